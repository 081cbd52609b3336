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
func skipping(kinds []*kind, st step, jobs []*subject, room int) (cloudlog.Filter, []skip) {
	const punctuation = len(" AND NOT ((() AND ()) OR ")
	var (
		scopes  []cloudlog.Filter // kinds that are skipped in the same places share that part of the filter
		byScope = map[cloudlog.Filter][]cloudlog.Filter{}
		skipped []skip
	)
	for _, k := range kinds {
		where, skips := k.where(st, jobs)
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

// isRisky reports whether skipping the kind in a part of the job's log could hide a cause.
func (s *subject) isRisky(k *kind, p part) bool {
	return k.isTraceLine && s.hasSplitTrace || !k.tight && !(k.isRemark && p == routinePart)
}

// where returns a filter for the places in which a step may skip the kind, and those places.
func (k *kind) where(st step, jobs []*subject) (_ cloudlog.Filter, skips []skip) {
	var (
		parts []cloudlog.Filter
		ids   = map[cloudlog.Filter][]string{} // by their steps
	)
	everywhere := k.isRoutine() && k.tight || st.how == scouting && len(jobs) > 1 && k.floodsSomewhere()
	for _, s := range jobs {
		if everywhere {
			skips = append(skips, skip{k, place{job: s.ID}})
			continue
		}
		steps := k.steps(s.ID)
		if len(steps) == 0 || st.how != scouting && s.isRisky(k, st.part) {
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

// cover records that a page of a step has been read, with some kinds left out.
func (s *subject) cover(st step, skips []skip, page cloudlog.Page) {
	c := &s.parts[st.part]
	skips = slices.DeleteFunc(slices.Clone(skips), func(k skip) bool { return k.job != s.ID })
	own := slices.DeleteFunc(slices.Clone(page.Entries), func(e logparse.Entry) bool { return e.JobID != s.ID })
	c.pages[st.how]++
	c.entries += len(own)
	switch {
	case st.how == scouting:
		c.advance(scouting, page)
	case slices.ContainsFunc(skips, func(k skip) bool { return k.isTraceLine }) && slices.ContainsFunc(own, isTraceLine):
		// A trace is not to be judged by some of its lines, so this page has only scouted.
		if s.hasSplitTrace = true; st.how == backwards {
			c.advance(scouting, page)
		}
	default:
		for _, k := range skips {
			c.skipped, s.reliesOnSearch = true, s.reliesOnSearch || !k.tight
			s.noteFlood(k, c.unread)
		}
		c.advance(st.how, page)
	}
}

// noteRiskyFloods marks the parts of the jobs' logs that hold one.
func (in *inquiry) noteRiskyFloods() {
	for _, p := range ownParts {
		kinds := in.kindsIn(p)
		for _, s := range in.jobs {
			s.parts[p].hasRiskyFlood = slices.ContainsFunc(kinds, func(k *kind) bool { return s.isRisky(k, p) && len(k.steps(s.ID)) > 0 })
		}
	}
}
