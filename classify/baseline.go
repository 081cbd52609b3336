package classify

import (
	"maps"
	"slices"
	"sort"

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
	// isGood reports that it succeeded, or ran without a failure until it was drained or replaced.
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

func pipelineOf(j *gather.Job) pipeline {
	return pipeline{j.Project, dataflow.Pipeline(mask.Line(j.Name))}
}

func (d *diagnosis) asPastRun() *pastRun {
	r := &pastRun{id: d.id, pipeline: d.pipeline, isGood: dataflow.EndedWell(d.state) && d.blamed() == nil, listings: d.listings()}
	for _, c := range d.candidates {
		// An error that ended a drained or replaced run is no sign of health.
		if c != d.blamed() && c.all.Fingerprint != 0 {
			r.usual = append(r.usual, usualError{c.rule, c.identity, c.all.Fingerprint})
		}
	}
	return r
}

// baselines returns a function that gives the run to compare one of the jobs with, or nil. The given Analyzer may be nil.
func (a *Analyzer) baselines(jobs map[string][]*gather.Job, given *Analyzer) func(*diagnosis) *pastRun {
	switch id := a.state().Options().Baseline; {
	case given != nil:
		return chosenRuns(a.runs(given.state().Parts()))
	case id == "":
		return lastGoodRuns(a.runs(possibleGoodRuns(jobs)))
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

// possibleGoodRuns returns the jobs that a later one of the same pipeline may be compared with.
func possibleGoodRuns(jobs map[string][]*gather.Job) map[string][]*gather.Job {
	earlier, latest := map[string][]*gather.Job{}, map[pipeline]string{}
	for id, parts := range jobs {
		if p := pipelineOf(gather.Names(parts)); id != "" && p.name != "" {
			if other, found := latest[p]; found {
				earlier[min(id, other)] = jobs[min(id, other)]
			}
			latest[p] = max(id, latest[p])
		}
	}
	return earlier
}

// lastGoodRuns gives a job the latest good run of its pipeline before it.
func lastGoodRuns(latestFirst []*pastRun) func(*diagnosis) *pastRun {
	good := map[pipeline][]*pastRun{}
	for _, r := range latestFirst {
		if r.isGood {
			good[r.pipeline] = append(good[r.pipeline], r)
		}
	}
	return func(d *diagnosis) *pastRun {
		runs := good[d.pipeline]
		if i := sort.Search(len(runs), func(i int) bool { return runs[i].id < d.id }); i < len(runs) {
			return runs[i]
		}
		return nil
	}
}

// chosenRuns gives a job one of the runs that the user gave: the latest
// of its own pipeline, in any project, or else the latest of all. Good ones come first.
func chosenRuns(latestFirst []*pastRun) func(*diagnosis) *pastRun {
	all := slices.SortedStableFunc(slices.Values(latestFirst), func(a, b *pastRun) int { return order.FalseFirst(!a.isGood, !b.isGood) })
	byName := map[string][]*pastRun{}
	for _, r := range all {
		byName[r.pipeline.name] = append(byName[r.pipeline.name], r)
	}
	return func(d *diagnosis) *pastRun {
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
