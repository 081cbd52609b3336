package classify

import (
	"cmp"
	"slices"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
)

// NoBaseline, as [Options.Baseline], compares no job with another.
const NoBaseline = "none"

// isGoodRun reports whether a job succeeded, or ran without a failure until it was drained or replaced.
func (j *Job) isGoodRun() bool { return dataflow.EndedWell(j.State) && j.Verdict == VerdictNoFailure }

// lastGoodRuns returns, for each job that shows a failure, the id of the latest good run of its pipeline before it.
func lastGoodRuns(jobs []Job) map[string]string {
	type pipeline struct{ project, name string }
	baselines, latest := map[string]string{}, map[pipeline]string{}
	for i := range jobs { // an id starts with the time, so these are in order
		job := &jobs[i]
		key := pipeline{job.Project, job.Pipeline}
		switch {
		case job.ID == "" || job.Pipeline == "":
		case job.isGoodRun():
			latest[key] = job.ID
		case job.RootCause != nil && latest[key] != "":
			baselines[job.ID] = latest[key]
		}
	}
	return baselines
}

// chosenRuns returns, for each job that shows a failure, the id of one of the runs that
// the user gave: the latest of its own pipeline, or else the latest of all. Good ones come first.
func chosenRuns(jobs, given []Job) map[string]string {
	baselines := map[string]string{}
	for _, job := range jobs {
		others := slices.DeleteFunc(slices.Clone(given), func(run Job) bool { return run.ID == job.ID && job.ID != "" })
		if job.RootCause == nil || len(others) == 0 {
			continue
		}
		fit := func(run Job) (n int) {
			if run.Pipeline == job.Pipeline {
				n += 2
			}
			if run.isGoodRun() {
				n++
			}
			return n
		}
		baselines[job.ID] = slices.MaxFunc(others, func(a, b Job) int { return cmp.Or(fit(a)-fit(b), cmp.Compare(a.ID, b.ID)) }).ID
	}
	return baselines
}

// reconsider diagnoses again the jobs that have a baseline, beside that run, which is among
// runs, and all that show a failure if there is an Observer.
func (a *Analyzer) reconsider(jobs []Job, baselines map[string]string, runs map[string][]*gather.Job, observe Observer) {
	if len(baselines) == 0 && observe == nil {
		return
	}
	parts := a.state().Parts()
	a.state().InParallel(len(jobs), func(w *gather.State, i int) {
		var good *diagnosis
		if id, found := baselines[jobs[i].ID]; found {
			good = diagnose(w, id, runs[id], nil)
		}
		if good != nil || observe != nil && jobs[i].RootCause != nil {
			jobs[i] = diagnose(w, jobs[i].ID, parts[jobs[i].ID], good).checkedReport(observe)
		}
	})
}

// isUsual reports whether the last good run logged c too.
func (d *diagnosis) isUsual(c *candidate) bool {
	// An error that ended a drained or replaced run is no sign of health.
	return d.good != nil && c.all.Fingerprint != 0 && slices.ContainsFunc(d.good.candidates, func(then *candidate) bool {
		return then.rule == c.rule && then != d.good.blamed() && then.all.Fingerprint != 0 && (then.identity.Includes(c.identity) || c.identity.Includes(then.identity) || then.all.Fingerprint == c.all.Fingerprint)
	})
}
