package sink

import (
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/reporttime"
	"github.com/logclassify/logclassify/rules"
)

// findings returns all of a job's findings, the top one first.
func findings(job *classify.Job) []classify.Finding {
	if job.RootCause == nil {
		return slices.Clone(job.Findings)
	}
	return append([]classify.Finding{*job.RootCause}, job.Findings...)
}

func (d *diagnosis) filter(keep func(classify.Finding) bool) []classify.Finding {
	return slices.DeleteFunc(findings(&d.job), func(f classify.Finding) bool { return !keep(f) })
}

func (d *diagnosis) has(match func(classify.Finding) bool) bool {
	return slices.ContainsFunc(findings(&d.job), match)
}

// blame takes back the errors since that time which the engine set aside, and puts the first cause on top.
func (d *diagnosis) blame(since time.Time) {
	isRecent := func(f classify.Finding) bool { return !isNoise(f) && lastSeen(f).After(since) }
	for i, f := range d.job.Findings {
		if isRecent(f) {
			d.job.Findings[i].SetAside = ""
		}
	}
	if recent := d.filter(isRecent); len(recent) > 0 {
		d.job = promote(d.job, recent[max(0, slices.IndexFunc(recent, isCause))])
	}
}

func isSymptom(f classify.Finding) bool {
	return f.Role == string(rules.Symptom) && f.Rule != classify.UnknownRule
}

func isNoise(f classify.Finding) bool { return f.Role == string(rules.Noise) }

// promote returns job with one of its findings on top.
func promote(job classify.Job, top classify.Finding) classify.Job {
	if job.RootCause == nil || job.RootCause.Fingerprint != top.Fingerprint {
		job.Pause, job.Retries = nil, nil // their advice follows from the old top finding
	}
	job.Findings = slices.DeleteFunc(findings(&job), func(f classify.Finding) bool { return f.Fingerprint == top.Fingerprint })
	switch job.RootCause = &top; {
	case top.Rule == classify.UnknownRule:
		job.Verdict = classify.VerdictUnknown
	case isCause(top):
		job.Verdict = classify.VerdictCause
	default:
		job.Verdict = classify.VerdictSymptom
	}
	return job
}

func isCause(f classify.Finding) bool {
	return f.Role == string(rules.Cause) && f.Rule != classify.UnknownRule
}

func firstSeen(f classify.Finding) time.Time { return reporttime.Parse(f.FirstSeen) }
func lastSeen(f classify.Finding) time.Time  { return reporttime.Parse(f.LastSeen) }

func evidenceOf(f classify.Finding) classify.Evidence {
	if len(f.Evidence) == 0 {
		return classify.Evidence{}
	}
	return f.Evidence[0]
}
