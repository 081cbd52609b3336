package match

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/pattern"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A Detail says where a rule matches a message, and what the message tells besides.
type Detail struct {
	// Match is the decisive phrase, in the entry's text.
	Match logparse.Span
	// Wraps reports that the match is only in a wrapper, whose root may tell another story.
	Wraps  bool
	Origin rules.Origin
	// Message is the start of what the decisive link says, without its type.
	Message string
	// RaisedAt is the innermost frame outside the language's runtime. SDKFrame and
	// TemplateFrame are the innermost of Beam and of a Google-provided template.
	RaisedAt, SDKFrame, TemplateFrame string
}

// hitOf returns the best hit of a rule. For nil, or a rule that did not match, it stands for the root.
func (r *Result) hitOf(rule *rules.Rule) hit {
	if r.winner != nil && r.Cause == rule && rule.IsFamily() {
		return *r.winner
	}
	m := r.matcher
	best := hit{link: len(m.links)}
	for _, h := range m.hits { // rules list their decisive keywords first
		if h.rule.Rule == rule && h.link < best.link {
			best = h
		}
	}
	if best.rule == nil {
		start := m.links[0].span.Start
		return hit{at: logparse.Span{Start: start, End: start}}
	}
	return best
}

// Detail locates a rule that matched. With nil it locates the root exception, or else the start of the message.
func (r *Result) Detail(rule *rules.Rule) Detail {
	m, h := r.matcher, r.hitOf(rule)
	l := &m.links[h.link]
	d := Detail{Origin: m.origin(min(h.link, max(0, len(m.links)-2))), SDKFrame: m.frameOf(rules.SDK), TemplateFrame: m.frameOf(rules.Template)}
	d.Wraps = h.link > 0 && (l.exception != nil || m.links[0].exception.SDK == logparse.Go) && !m.isBare(&m.links[0]) &&
		!slices.ContainsFunc(m.hits, func(o hit) bool { return o.link == 0 && o.rule.Category == rule.Category })
	if i := m.innermost(0, rules.Runtime); i >= 0 {
		d.RaisedAt = m.trace.Frames[i].Text
	}
	at, says := h.at, m.message(l)
	if root := &m.links[0]; h.link > 0 && root.exception.SDK == logparse.Go && root.exception.Type == "error" {
		at, says = m.headline(root), m.message(root) // a Go wrapper only says where, and may quote a whole plan
	} else if reply := m.replyMessage(l); reply.End > reply.Start && (rule == nil || rule.IsFamily() && (h.by != byPhrase || at.Start < reply.Start)) {
		at, says = reply, reply
	}
	d.Message = string(m.prose.cased[says.Start:says.End])
	d.Match = logparse.Span{Start: m.prose.toMessage(at.Start), End: m.prose.toMessage(at.Start)}
	if at.End > at.Start {
		d.Match.End = min(m.prose.toMessage(at.End-1)+1, len(m.entry.Text))
	}
	return d
}

// Captures returns what a rule's own expressions extract from the message.
func (r *Result) Captures(rule *rules.Rule) rules.Values {
	values, line := rules.Values{}, r.matcher.prose.line(r.hitOf(rule).at.Start).Start
	if rule.Match != "" {
		r.matcher.capture(values, rule.Match, line)
	}
	for _, expr := range rule.Extract {
		r.matcher.capture(values, expr, line)
	}
	return values
}

// AddValues adds the catalogue's values of the given names, where values lacks them.
// They are looked for first where the rule matched.
func (r *Result) AddValues(values rules.Values, rule *rules.Rule, names []string) {
	m := r.matcher
	line := m.prose.line(r.hitOf(rule).at.Start).Start
	for _, name := range names {
		for _, expr := range m.index.catalogue.Expressions(name) {
			if len(values[name]) == 0 {
				m.capture(values, expr, line)
			}
		}
	}
}

// Extract adds to values what a rule's expressions capture in text.
func (m *Matcher) Extract(values rules.Values, rule *rules.Rule, text string) {
	m.forPatterns.Reset(text)
	m.noted.searchable = false
	for _, expr := range rule.Extract {
		captureIn(values, expr, m.forPatterns)
	}
}

// capture adds the named captures of expr in the prose to values, looking from the matched line first.
func (m *Matcher) capture(values rules.Values, expr string, line int) {
	const reach = 16 << 10
	text, end := m.searchable(), min(len(m.prose.cased), line+reach)
	if !captureIn(values, expr, text.Slice(line, end)) && line > 0 {
		captureIn(values, expr, text.Slice(max(0, line-reach), end))
	}
}

// searchable returns the prose, with its inert parts, for regular expressions.
func (m *Matcher) searchable() pattern.Text {
	if !m.noted.searchable {
		m.forPatterns.Reset(m.prose.original())
		m.noted.searchable = true
	}
	return m.forPatterns
}

// captureIn adds the captures of the names that values lacks, and reports whether expr matched.
func captureIn(values rules.Values, expr string, text pattern.Text) bool {
	const maxCaptures = 20
	matches, names := text.Find(expr, maxCaptures)
	if matches == nil {
		return false
	}
	settled := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return values[name] == nil })
	for _, match := range matches {
		for i, name := range names {
			value := strings.TrimSpace(match[i])
			if name != "" && value != "" && !slices.Contains(settled, name) && !slices.Contains(values[name], value) {
				values[name] = append(values[name], strings.Clone(value))
			}
		}
	}
	return true
}
