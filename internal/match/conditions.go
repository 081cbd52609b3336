package match

import (
	"cmp"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/literal"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// unknown is the origin, or the caller, of an error that shows none.
const unknown = "unknown"

// holds tests a rule's conditions, for a hit at the given place in the given link. The costly ones come last.
func (m *Matcher) holds(r *compiled, at logparse.Span, link int) bool {
	text := m.prose.text()
	return r.Stream.Allows(m.entry.Stream) &&
		(len(r.RaisedAt) == 0 || slices.Contains(m.raisedAt(), r.Rule)) &&
		(len(r.Exception) == 0 || m.hasException(r.Exception)) &&
		(len(r.SDK) == 0 || r.SDK.Allows(m.trace.SDK())) &&
		(r.Phase == "" || (r.Phase == "launch") == m.launching()) &&
		(len(r.with) == 0 || anyIn(r.with, text)) &&
		!anyIn(r.unless, text) &&
		(!r.Bare || m.isBare(&m.links[link])) &&
		(len(r.RaisedIn) == 0 || slices.Contains(r.RaisedIn, string(m.raisedIn(0)))) &&
		(len(r.Origin) == 0 || slices.Contains(r.Origin, cmp.Or(string(m.origin(link)), unknown))) &&
		(len(r.CalledFrom) == 0 || slices.Contains(r.CalledFrom, m.calledFrom())) &&
		(len(r.Frames) == 0 || slices.Contains(m.inFrames(), r.Rule)) &&
		(r.Match == "" || m.searchable().Slice(max(0, at.Start-maxGap), min(len(text), at.End+maxGap)).Matches(r.Match))
}

func (m *Matcher) hasException(types []string) bool {
	return slices.ContainsFunc(m.links, func(l link) bool { return m.hasType(&l, types) })
}

// hasType is false for an exception that is named inside a quoted record.
func (m *Matcher) hasType(l *link, types []string) bool {
	return l.exception != nil && isOneOf(l.exception.Type, types) && !m.prose.isBlanked(l.span.Start)
}

// raisedAt returns the rules whose condition "raised_at" holds.
func (m *Matcher) raisedAt() []*rules.Rule {
	if m.noted.raisedAt == nil {
		m.noted.raisedAt = []*rules.Rule{}
		if i := m.innermost(0, rules.Runtime); i >= 0 {
			m.noted.raisedAt = m.index.raisedAt().rulesIn(m.trace.Frames[i].Text, m.noted.raisedAt)
		}
	}
	return m.noted.raisedAt
}

// inFrames returns the rules whose condition "frames" holds.
func (m *Matcher) inFrames() []*rules.Rule {
	if m.noted.inFrames == nil {
		m.noted.inFrames = []*rules.Rule{}
		for _, f := range m.trace.Frames {
			m.noted.inFrames = m.index.inFrames().rulesIn(f.Text, m.noted.inFrames)
		}
	}
	return m.noted.inFrames
}

// A partSet finds, in one pass over a frame, the rules that list a part of it in a condition.
type partSet struct {
	parts []string
	rules []*rules.Rule // of each part
	set   *literal.Set
}

func newPartSet(all []*rules.Rule, parts func(*rules.Rule) []string) *partSet {
	p := new(partSet)
	for _, r := range all {
		for _, part := range parts(r) {
			p.parts, p.rules = append(p.parts, part), append(p.rules, r)
		}
	}
	p.set = literal.New(p.parts)
	return p
}

func (p *partSet) rulesIn(frame string, found []*rules.Rule) []*rules.Rule {
	p.set.Each(frame, func(i, at int) bool {
		if strings.HasPrefix(frame[at:], p.parts[i]) && !slices.Contains(found, p.rules[i]) { // the set ignores case
			found = append(found, p.rules[i])
		}
		return true
	})
	return found
}
