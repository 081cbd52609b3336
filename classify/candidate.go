package classify

import (
	"cmp"
	"slices"
	"time"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A candidate is one distinct error of a job, which may become its root cause.
type candidate struct {
	rule     *rules.Rule
	identity match.Identity
	// Tally holds its occurrences of the gravest impact, by which it is judged.
	// all holds every one, and shown those that tell it best: with times, then in most detail.
	*gather.Tally
	all, shown *gather.Tally
	// lastError is its latest occurrence as an error of any impact, or zero.
	lastError time.Time
	standing

	// A candidate is inferred if no message says so. It then has the rule that did match its proof, and values.
	inferred bool
	located  *rules.Rule
	values   rules.Values
}

func (c *candidate) isUnknown() bool { return c.rule.ID == UnknownRule }

func (c *candidate) isCause() bool { return c.rule.Role == rules.Cause }

// recurs reports whether the error occurred more than once, and was not just exported or pasted twice.
func (c *candidate) recurs() bool {
	return !c.First.Time.Equal(c.Last.Time) || c.First.Text != c.Last.Text
}

// distinctErrors returns a candidate for each, however many tallies hold its occurrences.
func (d *diagnosis) distinctErrors() []*candidate {
	type telling struct {
		*sighting
		identity match.Identity
	}
	var tellings []telling
	_, failed := d.failure()
	for _, s := range d.sightings {
		// What merely reads like an error is of interest only beside a failure.
		onlyWording := s.Impact > gather.Error && (s.Rule == "" && s.First.Severity < logparse.Error && !gather.IsPasted(&s.First.Entry) ||
			s.rule.IsFamily() && s.First.Stated && s.First.Severity < logparse.Warning)
		if s.rule.Role != rules.Marker && (failed || !onlyWording) {
			tellings = append(tellings, telling{s, s.identity()})
		}
	}
	// The fullest telling of an error comes first, and takes in the others.
	slices.SortStableFunc(tellings, func(a, b telling) int {
		return cmp.Or(cmp.Compare(b.identity.Parts(), a.identity.Parts()), b.Last.Compare(a.Last))
	})
	var candidates []*candidate
	for _, t := range tellings {
		i := slices.IndexFunc(candidates, func(c *candidate) bool {
			return c.rule == t.rule && (c.all.Fingerprint == t.Fingerprint || t.Fingerprint != 0 && c.identity.Includes(t.identity))
		})
		if i < 0 {
			i = len(candidates)
			candidates = append(candidates, &candidate{rule: t.rule, identity: t.identity, all: &gather.Tally{Key: t.Key}})
		}
		candidates[i].take(t.Tally)
	}
	return candidates
}

func (c *candidate) take(t *gather.Tally) {
	if c.Tally == nil || t.Impact < c.Impact {
		c.Tally = &gather.Tally{Key: t.Key}
	}
	if t.Impact == c.Impact {
		c.Merge(t)
	}
	if c.all.Merge(t); t.Impact <= gather.Error && t.Last.Time.After(c.lastError) {
		c.lastError = t.Last.Time
	}
	if c.shown == nil || cmp.Or(order.FalseFirst(t.First.Time.IsZero(), c.shown.First.Time.IsZero()),
		order.FalseFirst(t.Impact > gather.Error, c.shown.Impact > gather.Error),
		order.FalseFirst(t.Fingerprint != c.all.Fingerprint, c.shown.Fingerprint != c.all.Fingerprint), cmp.Compare(t.Impact, c.shown.Impact)) < 0 {
		c.shown = t
	}
}

func (s *sighting) identity() match.Identity {
	if s.Fingerprint == 0 {
		return match.Identity{Rule: s.Rule}
	}
	id := s.First.Identity
	id.Rule = s.Rule
	return id
}

// infer returns a candidate for a rule that no message matched, with what points to it.
func (d *diagnosis) infer(r *rules.Rule, proof *gather.Sample) *candidate {
	t := &gather.Tally{Key: gather.Key{Rule: r.ID, Impact: gather.Fatal}, Count: 1, First: proof, Last: proof}
	return &candidate{rule: r, identity: match.Identity{Rule: r.ID}, Tally: t, all: t, shown: t, standing: standing{endedJob: true}, inferred: true}
}

// include adds an inferred candidate in its place.
func (d *diagnosis) include(c *candidate) {
	at, _ := slices.BinarySearchFunc(d.candidates, c, compare)
	d.candidates = slices.Insert(d.candidates, at, c)
}
