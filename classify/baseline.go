package classify

import (
	"maps"
	"slices"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/rules"
)

// NoBaseline, as [Options.Baseline], compares no job with another.
const NoBaseline = "none"

// A pastRun is what other jobs are compared with. It is only read, by many of them at once.
type pastRun struct {
	id       string
	pipeline pipeline
	isGood   bool
	usual    []usualError
	listings map[string]listing
}

// A usualError is one that a run logged and did not end with.
type usualError struct {
	rule        *rules.Rule
	identity    match.Identity
	fingerprint uint64
}

type pipeline struct{ project, name string }

func pipelineOf(jobName, project string) pipeline {
	return pipeline{project, dataflow.Pipeline(mask.Line(jobName))}
}

// isGoodRun reports whether the job succeeded, or ran without a failure until it was drained or replaced.
func (d *diagnosis) isGoodRun() bool { return dataflow.EndedWell(d.state) && d.blamed() == nil }

func (d *diagnosis) asPastRun() *pastRun {
	r := &pastRun{id: d.id, pipeline: d.pipeline, isGood: d.isGoodRun(), listings: d.listings()}
	for _, c := range d.candidates {
		// An error that ended a drained or replaced run is no sign of health.
		if c != d.blamed() && c.all.Fingerprint != 0 {
			r.usual = append(r.usual, usualError{c.rule, c.identity, c.all.Fingerprint})
		}
	}
	return r
}

// A baselineFinder returns the run that a job is compared with, or nil. It is called once for each job, perhaps concurrently.
type baselineFinder func(worker *gather.State, d *diagnosis) *pastRun

// baselines finds them among the runs that the user chose, or else in the jobs' own history. The given Analyzer may be nil.
func (a *Analyzer) baselines(ids []string, jobs map[string][]*gather.Job, given *Analyzer) baselineFinder {
	switch id := a.state().Options().Baseline; {
	case given != nil:
		return chosenRuns(a.runs(given.state().Parts()))
	case id == "":
		return ownHistory(ids, jobs)
	case id != NoBaseline && jobs[id] != nil:
		return chosenRuns(a.runs(map[string][]*gather.Job{id: jobs[id]}))
	}
	return chosenRuns(nil)
}

// runs diagnoses the jobs, and returns the latest first: an id starts with the time.
func (a *Analyzer) runs(jobs map[string][]*gather.Job) []*pastRun {
	ids := slices.Sorted(maps.Keys(jobs))
	slices.Reverse(ids)
	runs := make([]*pastRun, len(ids))
	a.state().InParallel(len(ids), func(w *gather.State, i int) { runs[i] = diagnose(w, ids[i], w.Finish(jobs[ids[i]]), nil).asPastRun() })
	return runs
}

// chosenRuns gives a job one of the runs that the user gave: the latest
// of its own pipeline, in any project, or else the latest of all. Good ones come first.
func chosenRuns(latestFirst []*pastRun) baselineFinder {
	all := slices.SortedStableFunc(slices.Values(latestFirst), func(a, b *pastRun) int { return order.FalseFirst(!a.isGood, !b.isGood) })
	byName := map[string][]*pastRun{}
	for _, r := range all {
		byName[r.pipeline.name] = append(byName[r.pipeline.name], r)
	}
	return func(_ *gather.State, d *diagnosis) *pastRun {
		for _, runs := range [...][]*pastRun{byName[d.pipeline.name], all} {
			if i := slices.IndexFunc(runs, func(r *pastRun) bool { return r.id != d.id || d.id == "" }); i >= 0 {
				return runs[i]
			}
		}
		return nil
	}
}

// isUsual reports whether the last good run logged c too.
func (d *diagnosis) isUsual(c *candidate) bool {
	return d.good != nil && c.all.Fingerprint != 0 && slices.ContainsFunc(d.good.usual, func(then usualError) bool {
		return then.rule == c.rule && (then.identity.Includes(c.identity) || c.identity.Includes(then.identity) || then.fingerprint == c.all.Fingerprint)
	})
}
