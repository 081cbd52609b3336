package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/rules"
)

// A strength is how much a hit says, most first. It follows from the rule's own fields.
type strength uint8

const (
	knownMessage strength = iota // No module named 'pandas'
	family                       // PERMISSION_DENIED
	broadFamily                  // INVALID_ARGUMENT
	vagueMessage                 // CrashLoopBackOff
	anyException                 // com.acme.OddException
	guess                        // "is not allowed"
)

func (h *hit) strength() strength {
	switch r := h.rule; {
	case r.Layer == rules.Message:
		return knownMessage
	case r.Layer == rules.Fallback:
		return vagueMessage
	case r.Layer == rules.Guess:
		return guess
	case r.catchAll:
		return anyException
	case r.Broad:
		return broadFamily
	}
	return family
}

// isLooseWords reports whether h is a broad family's phrase, which says less than any field.
func (h *hit) isLooseWords() bool { return h.rule.Broad && h.by == byPhrase }

// choose returns the hit that names the message's cause, or nil.
func (m *Matcher) choose() *hit {
	var best, teams *hit
	for link := range m.links {
		var own *hit
		for i := range m.hits {
			if h := &m.hits[i]; h.link == link && h.rule.Role == rules.Cause && !m.isExplained(h) {
				if own == nil || m.compare(h, own) < 0 {
					own = h
				}
				if h.rule.IsTeams() && (teams == nil || compareTeams(h, teams) < 0) {
					teams = h
				}
			}
		}
		if own != nil && (best == nil || m.displaces(own, best)) {
			best = own
		}
	}
	// A team's rule comes first, but its families apply only where no message is known.
	if teams != nil && (!teams.rule.IsFamily() || best.strength() != knownMessage) {
		return teams
	}
	return best
}

func (m *Matcher) isExplained(h *hit) bool {
	return slices.ContainsFunc(m.hits, func(o hit) bool { return o.rule.Role == rules.Cause && o.rule.Outranks(h.rule.Rule) })
}

// compare orders the hits on one link, best first.
func (m *Matcher) compare(a, b *hit) int {
	if c := cmp.Compare(a.strength(), b.strength()); c != 0 {
		return c
	}
	depth := 0
	if l := &m.links[a.link]; a.rule.IsFamily() && a.by == byPhrase && b.by == byPhrase {
		depth = cmp.Compare(m.wrapping(l, b.at), m.wrapping(l, a.at))
	}
	return cmp.Or(
		order.FalseFirst(a.isLooseWords(), b.isLooseWords()),
		cmp.Compare(a.by, b.by),
		cmp.Compare(b.rule.conditions, a.rule.conditions),
		depth,
		cmp.Compare(b.length, a.length),
		strings.Compare(a.rule.ID, b.rule.ID))
}

// compareTeams orders a team's hits, on any links. A team lists its families in order of preference.
func compareTeams(a, b *hit) int {
	if a.rule.IsFamily() && b.rule.IsFamily() {
		return cmp.Compare(a.rule.position, b.rule.position)
	}
	return cmp.Or(order.FalseFirst(a.rule.IsFamily(), b.rule.IsFamily()), cmp.Compare(a.strength(), b.strength()), cmp.Compare(a.link, b.link),
		cmp.Compare(b.rule.conditions, a.rule.conditions), cmp.Compare(b.length, a.length))
}

// displaces reports whether a wrapper's hit is better than that on a link within it.
func (m *Matcher) displaces(wrapper, inner *hit) bool {
	outer, root := wrapper.strength(), inner.strength()
	silent := root >= anyException && m.isBare(&m.links[inner.link])
	switch {
	case outer >= root:
		return false
	case wrapper.rule.Category == inner.rule.Category:
		return true // it tells the same story in more detail
	case root <= family || m.raisedIn(inner.link) == rules.User && !silent:
		return false // the root says what went wrong
	case wrapper.rule.IsFamily() && wrapper.by == byPhrase:
		return silent // general words count only over silence
	}
	return outer != broadFamily || root != vagueMessage
}
