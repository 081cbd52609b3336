package live

import (
	"slices"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// A skip is a kind of message that a query leaves out in one place.
type skip struct {
	*kind
	place
}

// skipping returns a filter of at most room bytes that leaves out the first of
// the kinds in the jobs' logs, and what it leaves out.
func skipping(kinds []*kind, how pass, jobs []*subject, room int) (cloudlog.Filter, []skip) {
	const punctuation = len(" AND NOT ((() AND ()) OR ")
	var (
		scopes  []cloudlog.Filter // kinds that are skipped in the same places share that part of the filter
		byScope = map[cloudlog.Filter][]cloudlog.Filter{}
		skipped []skip
	)
	for _, k := range kinds {
		where, skips := k.where(how, jobs)
		scope := cloudlog.And(k.envelope(), where)
		size := len(k.filter) + punctuation
		if byScope[scope] == nil {
			size += len(scope) + punctuation
		}
		if len(skips) == 0 || size > room {
			continue
		}
		if byScope[scope] == nil {
			scopes = append(scopes, scope)
		}
		room, byScope[scope], skipped = room-size, append(byScope[scope], k.filter), append(skipped, skips...)
	}
	if len(scopes) == 0 {
		return "", nil
	}
	for i, scope := range scopes {
		scopes[i] = cloudlog.And(scope, cloudlog.Or(byScope[scope]...))
	}
	return cloudlog.Not(cloudlog.Or(scopes...)), skipped
}

// where returns a filter for the places in which a pass over the jobs may skip the kind, and those places.
func (k *kind) where(how pass, jobs []*subject) (_ cloudlog.Filter, skips []skip) {
	var (
		parts []cloudlog.Filter
		ids   = map[cloudlog.Filter][]string{} // by their steps
	)
	for _, s := range jobs {
		if k.isRoutine() || how == anyJob && k.floodsSomewhere() {
			skips = append(skips, skip{k, place{job: s.ID}})
			continue
		}
		steps := k.steps(s.ID)
		if len(steps) == 0 {
			continue
		}
		for _, step := range steps {
			skips = append(skips, skip{k, place{s.ID, step}})
		}
		inSteps := cloudlog.Steps(steps...)
		if ids[inSteps] == nil {
			parts = append(parts, inSteps)
		}
		ids[inSteps] = append(ids[inSteps], s.ID)
	}
	for i, inSteps := range parts {
		if len(ids[inSteps]) < len(jobs) {
			parts[i] = cloudlog.And(cloudlog.JobIDs(ids[inSteps]...), inSteps)
		}
	}
	return cloudlog.Or(parts...), skips
}

// noteSkips records what a page has left out of a part of the job's log.
func (s *subject) noteSkips(c *coverage, skips []skip, page cloudlog.Page) {
	// A trace is not to be judged by some of its lines.
	hasTraceLines := slices.ContainsFunc(page.Entries, func(e logparse.Entry) bool { return e.JobID == s.ID && isTraceLine(e) })
	for _, skip := range skips {
		if skip.job == s.ID {
			c.skipped, c.blurred = true, c.blurred || !skip.tight || skip.isTraceLine && hasTraceLines
			s.noteFlood(skip, c.unread)
		}
	}
}
