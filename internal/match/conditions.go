package match

import (
	"cmp"
	"slices"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// unknown is the origin, or the caller, of an error that shows none.
const unknown = "unknown"

// holds tests a rule's conditions, for a hit at the given place in the given link.
func (m *Matcher) holds(r *compiled, at logparse.Span, link int) bool {
	text := m.prose.text()
	return r.Stream.Allows(m.entry.Stream) &&
		(len(r.Exception) == 0 || m.hasException(r.Exception)) &&
		(len(r.SDK) == 0 || r.SDK.Allows(m.trace.SDK())) &&
		(r.Phase == "" || (r.Phase == "launch") == m.launching()) &&
		(len(r.with) == 0 || anyIn(r.with, text)) &&
		!anyIn(r.unless, text) &&
		(!r.Bare || m.isBare(&m.links[link])) &&
		(len(r.Frames) == 0 || m.hasFrame(r.Frames)) &&
		(len(r.RaisedAt) == 0 || m.isRaisedAt(r.RaisedAt)) &&
		(len(r.RaisedIn) == 0 || slices.Contains(r.RaisedIn, string(m.raisedIn(0)))) &&
		(len(r.Origin) == 0 || slices.Contains(r.Origin, cmp.Or(string(m.origin(link)), unknown))) &&
		(len(r.CalledFrom) == 0 || slices.Contains(r.CalledFrom, m.calledFrom())) &&
		(r.Match == "" || m.index.regexp(r.Match).Match(m.near(at)))
}

func (m *Matcher) near(at logparse.Span) []byte {
	return m.prose.cased[max(0, at.Start-maxGap):min(len(m.prose.cased), at.End+maxGap)]
}

func (m *Matcher) hasException(types []string) bool {
	return slices.ContainsFunc(m.links, func(l link) bool { return m.hasType(&l, types) })
}

// hasType is false for an exception that is named inside a quoted record.
func (m *Matcher) hasType(l *link, types []string) bool {
	return l.exception != nil && isOneOf(l.exception.Type, types) && !m.prose.isBlanked(l.span.Start)
}

func (m *Matcher) isRaisedAt(parts []string) bool {
	i := m.innermost(0, rules.Runtime)
	return i >= 0 && holdsAny(m.trace.Frames[i], parts)
}
