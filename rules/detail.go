package rules

import (
	"maps"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/logparse"
)

// Values maps a name to its distinct captures, in the order found.
type Values map[string][]string

// Set gives name a value, unless it has one or value is empty.
func (v Values) Set(name, value string) {
	if len(v[name]) == 0 && value != "" {
		v[name] = []string{value}
	}
}

// A Detail says where a rule matches a message and what it extracts.
type Detail struct {
	// Match is the decisive phrase, and Line the start of the run of prose that holds it.
	Match logparse.Span
	Line  int
	// Wraps reports that the match is only in an exception that wraps another, with a stack of its own.
	Wraps  bool
	Values Values
	Trace  *logparse.Trace
}

var noRule = new(Rule)

// Detail locates r in e, which it is known to match. With a nil rule it locates
// the exception that matters, or else the start of the message.
func (m *Matcher) Detail(r *Rule, e *logparse.Entry) Detail {
	if r == nil {
		r = noRule
	}
	rule := compile(r)
	at, found := m.place(rule, e, false)
	if !found {
		if at, found = m.place(rule, e, true); !found {
			m.read(e, false)
			at = logparse.Span{Start: m.rootSpan().Start, End: m.rootSpan().Start}
		}
	}
	line := m.prose.line(at.Start).Start
	d := Detail{Line: m.prose.toMessage(line), Values: Values{}, Trace: &m.trace}
	d.Match = logparse.Span{Start: m.prose.toMessage(at.Start), End: m.prose.toMessage(at.Start)}
	if at.End > at.Start {
		d.Match.End = min(m.prose.toMessage(at.End-1)+1, len(e.Text))
	}
	d.Wraps = found && len(m.trace.Exceptions) > 1 && len(m.trace.Frames) > 0 && len(r.Keywords) > 0 &&
		!slices.ContainsFunc(newPhrases(r.Keywords), func(p phrase) bool { return m.inRoot(hit{keyword: keyword{phrase: p}}) })
	expressions := r.Extract
	if r.Match != "" {
		expressions = slices.Concat([]string{r.Match}, expressions)
	}
	for _, expr := range expressions {
		m.capture(d.Values, expr, line)
	}
	for _, name := range m.catalogue.Wanted(r) {
		for _, expr := range m.catalogue.values[name] {
			if len(d.Values[name]) == 0 {
				m.capture(d.Values, expr, line)
			}
		}
	}
	return d
}

// place returns the best place in the prose of e at which r matches: the
// first keyword listed that occurs, since rules list the decisive ones first.
func (m *Matcher) place(r *compiled, e *logparse.Entry, glue bool) (logparse.Span, bool) {
	m.read(e, glue)
	for _, p := range newPhrases(r.Keywords) {
		if h, found := m.locate(keyword{p, r}); found {
			return h.at, true
		}
	}
	if x := m.exception(r.Exception); x != nil && len(r.Keywords) == 0 {
		start := m.prose.fromMessage(x.Start)
		return logparse.Span{Start: start, End: max(start, m.prose.line(start).End-1)}, true
	}
	return logparse.Span{}, false
}

// capture adds the named captures of expr to values, looking from the matched line first.
func (m *Matcher) capture(values Values, expr string, line int) {
	const maxCaptures, reach, longestValue = 20, 16 << 10, 300
	re, text := m.catalogue.regexp(expr), m.prose.cased
	text = text[:min(len(text), line+reach)]
	matches := re.FindAllSubmatch(text[line:], maxCaptures)
	if matches == nil && line > 0 {
		matches = re.FindAllSubmatch(text[max(0, line-reach):], maxCaptures)
	}
	settled := maps.Clone(values)
	for _, match := range matches {
		for i, name := range re.SubexpNames() {
			value := strings.TrimSpace(string(match[i]))
			if name != "" && value != "" && len(value) <= longestValue && settled[name] == nil && !slices.Contains(values[name], value) {
				values[name] = append(values[name], value)
			}
		}
	}
}
