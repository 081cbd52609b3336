package classify

import (
	"cmp"
	"slices"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A diagnosis is the work of turning one job's state into its part of the report.
type diagnosis struct {
	*gather.Job
	catalogue *rules.Catalogue
	matcher   *match.Matcher
	id        string
	pipeline  pipeline
	info      logparse.JobInfo
	good      *pastRun  // the last good one, or nil
	now       time.Time // zero if the caller gave no clock

	sightings  []*sighting  // the earliest first
	candidates []*candidate // the best first
	state, sdk string
	final      *gather.Sample // the first message that ends the job, or its last run, in failure
	facts      rules.Values   // of the job, for any fix to use
	launched   *Launch
}

// A sighting is a tally with its rule.
type sighting struct {
	*gather.Tally
	rule *rules.Rule
}

// diagnose judges a finished job, beside its last good run if that is not nil.
func diagnose(state *gather.State, id string, job *gather.Job, good *pastRun) *diagnosis {
	d := &diagnosis{Job: job, catalogue: state.Options().Rules, matcher: state.Matcher(), id: id, pipeline: pipelineOf(job.Name, job.Project), good: good, now: state.Options().Now}
	if d.Description != nil {
		d.info = *d.Description.Job
	}
	d.sortSightings()
	d.settleState()
	d.candidates = d.rank(d.distinctErrors())
	d.sdk, d.facts = d.findSDK(), d.findFacts()
	d.launched = d.launch()
	d.explainFailure()
	return d
}

func (d *diagnosis) report() Job {
	job := Job{ID: mask.Line(d.id), Name: mask.Line(d.Name), Pipeline: d.pipeline.name, Project: mask.Line(d.Project), Region: mask.Line(d.Region),
		SDK: d.sdk, SDKVersion: d.facts.Get("sdk_version"), Template: d.facts.Get("template_name"), TemplateVersion: d.facts.Get("template_version"),
		State: mask.Line(d.state), Type: d.jobType(), Labels: d.labels(), Entries: d.Entries, Verdict: d.verdict(), Findings: []Finding{},
		Ending: d.ending(), Retries: d.retries(), Launch: d.launched, Pause: d.pause(), Missing: d.missing(), Timeline: d.timeline()}
	job.SDKSupport, job.SDKBugs, job.Workers = mask.Line(d.info.SDKSupport), d.sdkBugs(), d.workers()
	for _, c := range d.candidates {
		job.Findings = append(job.Findings, d.finding(c))
	}
	if job.Verdict != VerdictNoFailure {
		job.RootCause, job.Findings = &job.Findings[0], job.Findings[1:]
	}
	d.addChanges(&job)
	return job
}

// sortSightings orders the tallies, so that nothing later depends on the order in which they were made.
func (d *diagnosis) sortSightings() {
	for _, t := range d.Tallies {
		// A tally has no rule if it was merged from an Analyzer with other rules.
		if r := d.builtin(cmp.Or(t.Rule, UnknownRule)); r != nil {
			d.sightings = append(d.sightings, &sighting{t, r})
		}
	}
	slices.SortFunc(d.sightings, func(a, b *sighting) int {
		return cmp.Or(a.First.CompareEarliest(b.First), cmp.Compare(a.Rule, b.Rule), cmp.Compare(a.Impact, b.Impact), cmp.Compare(a.Fingerprint, b.Fingerprint))
	})
}

// builtin returns a rule that the analysis raises itself. A team can reword one, but not switch it off.
func (d *diagnosis) builtin(id string) *rules.Rule {
	if r := d.catalogue.Rule(id); r != nil {
		return r
	}
	return rules.Builtin().Rule(id)
}

// latest returns the last message with the mark, or nil.
func (d *diagnosis) latest(mark rules.Mark) *gather.Sample {
	var latest *gather.Sample
	for _, s := range d.sightings {
		if s.rule.Has(mark) && (latest == nil || s.Last.Compare(latest) > 0) {
			latest = s.Last
		}
	}
	return latest
}

// earliest returns the earliest sighting of a rule that fits, or nil.
func (d *diagnosis) earliest(fits func(*rules.Rule) bool) *sighting {
	if i := slices.IndexFunc(d.sightings, func(s *sighting) bool { return fits(s.rule) }); i >= 0 {
		return d.sightings[i]
	}
	return nil
}

// found returns the earliest sighting of one of the rules, or nil.
func (d *diagnosis) found(ids []string) *sighting {
	return d.earliest(func(r *rules.Rule) bool { return r.In(ids) })
}

// firstOf returns the earliest sighting with the mark, or nil.
func (d *diagnosis) firstOf(mark rules.Mark) *sighting {
	return d.earliest(func(r *rules.Rule) bool { return r.Has(mark) })
}

// explainFailure makes sure that a job known to have failed has a finding that says so.
func (d *diagnosis) explainFailure() {
	if d.state != dataflow.Failed || d.verdict() == VerdictCause || d.verdict() == VerdictSymptom {
		return
	}
	proof := gather.Sample{Entry: logparse.Entry{Text: "currentState: " + dataflow.Failed}}
	if d.final != nil {
		proof = *d.final
	} else {
		proof.Source, proof.Line, proof.Time = d.Description.Source, d.Description.Line, d.Description.Time
	}
	d.include(d.infer(d.builtin("job/failed"), &proof))
}

// blamed returns the top candidate, or nil if every one is set aside.
func (d *diagnosis) blamed() *candidate {
	if len(d.candidates) == 0 || d.candidates[0].setAside != "" {
		return nil
	}
	return d.candidates[0]
}

func (d *diagnosis) verdict() Verdict {
	switch c := d.blamed(); {
	case c == nil:
		return VerdictNoFailure
	case c.isUnknown():
		return VerdictUnknown
	case c.rule.Role == rules.Cause:
		return VerdictCause
	}
	return VerdictSymptom
}

func (d *diagnosis) timeline() *Timeline {
	h := &d.Histogram
	if h.First.IsZero() {
		return nil
	}
	start, seconds, counts := h.Buckets()
	t := &Timeline{First: h.First, Last: h.Last, Start: start, BucketSeconds: seconds,
		Info: make([]int64, len(counts)), Warnings: make([]int64, len(counts)), Errors: make([]int64, len(counts))}
	for i, n := range counts {
		t.Info[i], t.Warnings[i], t.Errors[i] = int64(n[0]), int64(n[1]), int64(n[2])
	}
	return t
}
