package classify

import (
	"cmp"
	"maps"
	"slices"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// The job states that the diagnosis depends on.
const (
	stateDone      = "JOB_STATE_DONE"
	stateFailed    = "JOB_STATE_FAILED"
	stateCancelled = "JOB_STATE_CANCELLED"
	stateRunning   = "JOB_STATE_RUNNING"
	statePausing   = "JOB_STATE_PAUSING"
	statePaused    = "JOB_STATE_PAUSED"
)

// A diagnosis is the work of turning one job's state into its part of the report.
type diagnosis struct {
	*Analyzer
	*job
	id   string
	info logparse.JobInfo
	// matches holds every tally, and candidates those that may be findings.
	matches, candidates []*candidate
	state, sdk          string
	final               *sample // the first message that ends the job in failure
}

func (a *Analyzer) diagnose(id string, parts []*job) Job {
	d := &diagnosis{Analyzer: a, job: a.assemble(parts), id: id}
	if d.Description != nil {
		d.info = *d.Description.Job
	}
	d.gather()
	d.settleState()
	d.rank()
	d.sdk = d.findSDK()
	launch := d.launch()
	d.explainFailure()

	job := Job{ID: mask.Line(id), Name: mask.Line(d.Name), Project: mask.Line(d.Project), Region: mask.Line(d.Region),
		SDK: d.sdk, SDKVersion: mask.Line(d.info.SDKVersion), State: mask.Line(d.state), Entries: d.Entries,
		Verdict: d.verdict(), Findings: []Finding{}, Launch: launch, Pause: d.pause(), Missing: d.missing(), Timeline: d.Histogram.timeline()}
	for _, c := range d.candidates {
		job.Findings = append(job.Findings, d.finding(c))
	}
	if job.Verdict != VerdictNoFailure {
		job.RootCause, job.Findings = &job.Findings[0], job.Findings[1:]
	}
	return job
}

// assemble returns a copy of the job in which the kept lines have been matched too.
func (a *Analyzer) assemble(parts []*job) *job {
	whole := parts[0]
	if len(parts) > 1 {
		scratch := a.sibling()
		whole = new(job)
		for _, part := range parts {
			scratch.mergeJob(whole, part)
		}
	}
	j := &job{Groups: whole.Groups}
	j.mergeSummary(whole)
	for _, g := range whole.Groups {
		a.readOutput(j, g)
	}
	return j
}

// gather sorts the tallies, so that nothing later depends on the order in which they were made.
func (d *diagnosis) gather() {
	for _, t := range d.Tallies {
		// A tally has no rule if it was merged from an Analyzer with other rules.
		if r := d.builtin(cmp.Or(t.Key.Rule, UnknownRule)); r != nil {
			d.matches = append(d.matches, &candidate{tally: t, rule: r})
		}
	}
	slices.SortFunc(d.matches, func(a, b *candidate) int {
		return cmp.Or(logparse.Compare(&a.First.Entry, &b.First.Entry), compareCandidates(a, b))
	})
	failed := d.earliest((*rules.Rule).IsFinal) != nil
	for _, c := range d.matches {
		// Output with no severity that merely reads like an error is of interest only beside a failure.
		onlyWording := c.isUnknown() && c.Key.Standing == warned && c.First.Severity < logparse.Error
		if c.rule.Role != rules.Marker && (failed || !onlyWording) {
			d.candidates = append(d.candidates, c)
		}
	}
}

// builtin returns a rule that the analysis raises itself. A team can reword one, but not switch it off.
func (d *diagnosis) builtin(id string) *rules.Rule {
	if r := d.catalogue.Rule(id); r != nil {
		return r
	}
	return rules.Builtin().Rule(id)
}

// latest returns the last message with the mark, or nil.
func (d *diagnosis) latest(mark rules.Mark) *sample {
	var latest *sample
	for _, m := range d.matches {
		if m.rule.Has(mark) && (latest == nil || logparse.Compare(&m.Last.Entry, &latest.Entry) > 0) {
			latest = m.Last
		}
	}
	return latest
}

// earliest returns the earliest match of a rule that fits, or nil.
func (d *diagnosis) earliest(fits func(*rules.Rule) bool) *candidate {
	if i := slices.IndexFunc(d.matches, func(m *candidate) bool { return fits(m.rule) }); i >= 0 {
		return d.matches[i]
	}
	return nil
}

// found returns the earliest match of one of the rules, or nil.
func (d *diagnosis) found(ids []string) *candidate {
	return d.earliest(func(r *rules.Rule) bool { return r.In(ids) })
}

// firstOf returns the earliest match with the mark, or nil.
func (d *diagnosis) firstOf(mark rules.Mark) *candidate {
	return d.earliest(func(r *rules.Rule) bool { return r.Has(mark) })
}

// settleState takes the state from the API, or else from the last message that ends the job.
func (d *diagnosis) settleState() {
	done := d.latest(rules.Done)
	for _, m := range d.matches {
		// In a job's own log a failure is final. A paste may hold several runs.
		if m.rule.IsFinal() && (done == nil || d.id != "" && !m.Last.Unlabelled || logparse.Compare(&m.Last.Entry, &done.Entry) > 0) {
			d.final = cmp.Or(d.final, m.First)
		}
	}
	switch {
	case d.info.State != "" && !(d.final != nil && d.info.State == stateRunning && d.final.Time.After(d.info.StateTime) && !d.canPause()):
		d.state = d.info.State
	case d.final != nil:
		d.state = stateFailed
	case done != nil:
		d.state = stateDone
	case d.latest(rules.Cancelled) != nil:
		d.state = stateCancelled
	}
}

// findSDK trusts the API, then what a launcher or harness says of itself, then the stack traces.
func (d *diagnosis) findSDK() string {
	if d.info.SDK != "" {
		return d.info.SDK
	}
	for _, m := range d.matches {
		for _, sdk := range []string{logparse.Python, logparse.Java, logparse.Go} {
			if m.rule.Has(rules.Mark(sdk)) {
				return sdk
			}
		}
	}
	for _, c := range d.candidates {
		if sdk := logparse.ParseTrace(c.First.Text).SDK(); sdk != "" {
			return sdk
		}
	}
	return ""
}

// explainFailure makes sure that a job known to have failed has a finding that says so.
func (d *diagnosis) explainFailure() {
	if d.state != stateFailed || d.verdict() == VerdictCause || d.verdict() == VerdictSymptom {
		return
	}
	proof := sample{Entry: logparse.Entry{Text: "currentState: " + stateFailed}}
	if d.final != nil {
		proof = *d.final
	} else {
		proof.Source, proof.Line, proof.Time = d.Description.Source, d.Description.Line, d.Description.Time
	}
	d.candidates = slices.Insert(d.candidates, 0, d.infer(d.builtin("job/failed"), &proof))
}

// infer returns a candidate for a rule that no message matched, with what points to it.
func (d *diagnosis) infer(r *rules.Rule, proof *sample) *candidate {
	return &candidate{tally: &tally{Key: tallyKey{Rule: r.ID, Standing: live}, Count: 1, First: proof, Last: proof}, rule: r, inferred: true}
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

// jobValues returns a copy of values with those that every fix may use.
func (d *diagnosis) jobValues(values rules.Values) rules.Values {
	all := rules.Values{}
	maps.Copy(all, values)
	for name, value := range map[string]string{"job": d.id, "job_name": d.Name, "project": d.Project, "region": d.Region} {
		all.Set(name, mask.Line(value))
	}
	return all
}

// advise returns the fixes with this job's values in them.
func (d *diagnosis) advise(fixes []rules.Fix, values rules.Values) []Fix {
	return Advise(d.catalogue, fixes, d.jobValues(values), d.sdk)
}

// Advise returns a rule's fixes as a report holds them, with the values put in; see [rules.Catalogue.Advise].
func Advise(c *rules.Catalogue, fixes []rules.Fix, values rules.Values, sdk string) []Fix {
	out := []Fix{}
	for _, f := range c.Advise(fixes, values, sdk) {
		out = append(out, Fix{Text: f.Text, Command: f.Command})
	}
	return out
}
