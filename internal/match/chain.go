package match

import (
	"strings"

	"github.com/logclassify/logclassify/logparse"
)

// A link is one error in a chain. The links of a message run from the root
// outwards, and the last is the text around the exceptions: the log message itself.
type link struct {
	exception *logparse.Exception // nil for the last
	// span is the exception's type and its own message in the prose, up to any exception that it quotes.
	span   logparse.Span
	fields []foundField
	parsed bool // fields has been filled in
}

// longestChain bounds the work on a message that names hundreds of exceptions.
const longestChain = 16

func (m *Matcher) buildLinks() {
	m.chain, m.links = m.trace.Chain(m.chain[:0]), m.links[:0]
	for _, e := range m.chain[:min(len(m.chain), longestChain)] {
		end := e.End
		for _, other := range m.chain {
			if other.Start > e.Start {
				end = min(end, other.Start)
			}
		}
		m.links = append(m.links, link{exception: e, span: logparse.Span{Start: m.prose.fromMessage(e.Start), End: m.prose.fromMessage(end)}})
	}
	head := link{span: logparse.Span{End: len(m.prose.cased)}}
	for _, l := range m.links {
		head.span.End = min(head.span.End, l.span.Start)
	}
	m.links = append(m.links, head)
}

// linkAt returns the index of the link in which a phrase ends.
func (m *Matcher) linkAt(at logparse.Span) int {
	for i, l := range m.links {
		if l.span.Start < at.End && at.End <= l.span.End {
			return i
		}
	}
	return len(m.links) - 1
}

// message returns what a link says, without its type.
func (m *Matcher) message(l *link) logparse.Span {
	s, text := l.span, m.prose.original()
	if l.exception != nil && strings.HasPrefix(text[s.Start:s.End], l.exception.Type) {
		s.Start += len(l.exception.Type)
	}
	s.Start = s.End - len(strings.TrimLeft(text[s.Start:s.End], ": "))
	s.End = s.Start + len(strings.TrimRight(strings.TrimSuffix(text[s.Start:s.End], "Caused by: "), " "))
	return s
}

func (m *Matcher) isBare(l *link) bool {
	s := m.message(l)
	return s.Start == s.End || m.prose.original()[s.Start:s.End] == "null"
}

// headline returns the first line of a link that says something.
func (m *Matcher) headline(l *link) logparse.Span {
	s := m.message(l)
	return logparse.Span{Start: l.span.Start, End: max(l.span.Start, min(s.End, m.prose.line(s.Start).End-1))}
}

// wrapping counts the "context: " prefixes before a place in a link, as Go
// programs and plain messages wrap one error in another.
func (m *Matcher) wrapping(l *link, at logparse.Span) int {
	if l.exception != nil && l.exception.SDK != logparse.Go || at.End < l.span.Start {
		return 0
	}
	return strings.Count(m.prose.text()[l.span.Start:at.End], ": ")
}

func isOneOf(name string, types []string) bool {
	for _, pattern := range types {
		if typeMatches(pattern, name) {
			return true
		}
	}
	return false
}

func typeMatches(pattern, name string) bool {
	pattern, anyStart := strings.CutPrefix(pattern, "*")
	pattern, anyEnd := strings.CutSuffix(pattern, "*")
	switch {
	case anyStart && anyEnd:
		return strings.Contains(name, pattern)
	case anyEnd:
		return strings.HasPrefix(name, pattern)
	}
	outer, found := strings.CutSuffix(name, pattern)
	return found && (anyStart || outer == "" || outer[len(outer)-1] == '.' || outer[len(outer)-1] == '$')
}
