package match

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A hit is a rule that fits one link of a message.
type hit struct {
	rule   *compiled
	link   int           // 0 is the root
	at     logparse.Span // in the prose
	by     proof
	length int // of its phrase
}

// A proof is the part of a link that a rule was found by, the most telling first.
type proof uint8

const (
	byReason proof = iota // "reason": "rateLimitExceeded"
	byPhrase              // quota exceeded
	byStatus              // 403, PERMISSION_DENIED
	byType                // java.net.ConnectException
)

// find adds the hits of a set of rules.
func (m *Matcher) find(set *ruleSet) {
	for _, i := range m.nominate(set) {
		m.findPhrase(set.keywords[i])
	}
	for i := range m.links {
		add := func(r *compiled, at logparse.Span, by proof) {
			if m.holds(r, at, i) {
				m.hits = append(m.hits, hit{rule: r, link: i, at: at, by: by})
			}
		}
		if len(set.byField) > 0 {
			for _, f := range m.fields(i) {
				for _, r := range set.byField[f.field] {
					add(r, f.at, f.kind)
				}
			}
		}
		l := &m.links[i]
		if l.exception == nil || m.prose.isBlanked(l.span.Start) {
			continue
		}
		headline := m.headline(l)
		for _, r := range recall(m.types, set, l.exception.Type, func() []*compiled { return set.ofType(l.exception.Type) }) {
			if i == 0 || !r.catchAll { // what catches all says nothing of a wrapper
				add(r, headline, byType)
			}
		}
	}
}

// findPhrase adds a hit for the innermost link in which k occurs and its rule's conditions hold.
func (m *Matcher) findPhrase(k keyword) {
	const maxTries = 16
	best, from := hit{link: len(m.links)}, 0
	for range maxTries {
		at, found := k.find(m.prose.text(), from)
		if !found {
			break
		}
		from = at.End
		link := m.linkAt(at)
		if link >= best.link || m.isQuoted(at.Start) || k.rule.IsFamily() && !m.isWholeWords(at, link) || !m.holds(k.rule, at, link) {
			continue
		}
		if best = (hit{k.rule, link, at, byPhrase, k.length()}); link == 0 {
			break
		}
	}
	if best.rule != nil {
		m.hits = append(m.hits, best)
	}
}

// isWholeWords reports whether a phrase is within one link, and is not part of a longer word or a name.
func (m *Matcher) isWholeWords(at logparse.Span, link int) bool {
	text, cased := m.prose.text(), m.prose.original()
	end := at.End
	for end < len(text) && isLetter(cased[end]) && isLetter(text[at.End-1]) {
		end++
	}
	endings := []string{"", "s", "es", "d", "ed", "e", "ing", "ion", "ions", "ly"}
	return at.Start >= m.links[link].span.Start && slices.Contains(endings, text[at.End:end]) && (isUpper(cased[at.Start]) || !isPartOfName(text, at))
}

// isPartOfName reports whether a word is part of a name, such as "replay-failed-rows" or "errors/2026".
func isPartOfName(text string, at logparse.Span) bool {
	joins := func(c byte) bool { return strings.IndexByte("-_/", c) >= 0 }
	if isLetter(text[at.Start]) && at.Start > 0 && joins(text[at.Start-1]) {
		return true
	}
	if !isLetter(text[at.End-1]) {
		return false
	}
	for at.End < len(text) && isLetter(text[at.End]) {
		at.End++
	}
	return at.End < len(text) && joins(text[at.End])
}

// rootIsKnown reports whether a known message explains the root, so that no family could win.
func (m *Matcher) rootIsKnown() bool {
	return slices.ContainsFunc(m.hits, func(h hit) bool { return h.link == 0 && h.rule.Role == rules.Cause && !h.rule.IsVague() })
}

// findFamilies adds the hits of the families. A symptom's own words are no
// evidence for one, and an exception that only carries a symptom says nothing of its own.
func (m *Matcher) findFamilies() {
	root, carrier := m.headline(&m.links[0]), false
	if e := m.links[0].exception; e != nil && e.SDK == logparse.Go {
		root = m.links[0].span // its first line may only say where
	}
	for _, h := range m.hits {
		if h.rule.Role == rules.Symptom {
			carrier = carrier || h.at.End > root.Start && h.at.Start < root.End
			m.noteWording() // while the words are there
			m.prose.blank(h.at)
		}
	}
	m.find(m.index.families())
	if carrier {
		m.hits = slices.DeleteFunc(m.hits, func(h hit) bool {
			goesByPlace := len(h.rule.RaisedAt) > 0 // of the root, whichever link it is on
			return h.by == byType && h.rule.IsFamily() && (goesByPlace || h.link == 0 && h.strength() >= broadFamily)
		})
	}
}
