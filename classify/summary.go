package classify

import (
	"cmp"
	"slices"
)

// A CauseGroup is the jobs whose top finding is the same error.
type CauseGroup struct {
	// Finding is the top finding of the first of the jobs.
	Finding *Finding
	Jobs    []*Job
}

// Size counts the jobs, leaving out the entries that name none.
func (g CauseGroup) Size() int {
	n := 0
	for _, job := range g.Jobs {
		if job.ID != "" {
			n++
		}
	}
	return n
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
		key := job.RootCause.Rule + " " + job.RootCause.Fingerprint
		at, known := index[key]
		if !known {
			at, groups = len(groups), append(groups, CauseGroup{Finding: job.RootCause})
			index[key] = at
		}
		groups[at].Jobs = append(groups[at].Jobs, job)
	}
	slices.SortStableFunc(groups, func(a, b CauseGroup) int { return cmp.Compare(b.Size(), a.Size()) })
	return groups
}
