package classify

import (
	"cmp"
	"slices"
)

// A CauseGroup is the jobs whose top finding is of one rule.
type CauseGroup struct {
	// Finding is the top finding of the first of the jobs.
	Finding *Finding
	Jobs    []*Job
}

// ByCause groups the jobs that show a failure, with the most jobs first.
func (r *Report) ByCause() []CauseGroup {
	var groups []CauseGroup
	index := map[string]int{}
	for i := range r.Jobs {
		job := &r.Jobs[i]
		if job.RootCause == nil {
			continue
		}
		at, known := index[job.RootCause.Rule]
		if !known {
			at, groups = len(groups), append(groups, CauseGroup{Finding: job.RootCause})
			index[job.RootCause.Rule] = at
		}
		groups[at].Jobs = append(groups[at].Jobs, job)
	}
	slices.SortStableFunc(groups, func(a, b CauseGroup) int { return cmp.Compare(len(b.Jobs), len(a.Jobs)) })
	return groups
}
