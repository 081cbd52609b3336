// Package match finds what a catalogue knows about one message.
//
// A message is taken apart into the links of its error chain (chain.go), every
// rule that fits a link is a hit (hits.go), and the hits compete for the cause (choose.go).
package match

import (
	"slices"

	"github.com/logclassify/logclassify/internal/pattern"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A Matcher matches messages against a catalogue. It reuses its memory, so it
// is not safe for concurrent use.
type Matcher struct {
	index       *index
	entry       *logparse.Entry
	trace       logparse.Trace
	prose       prose
	forPatterns pattern.Text
	chain       []*logparse.Exception
	links       []link
	placed      []frameFacts // of trace.Frames; each is zero until it is needed
	noted       notes
	hits        []hit
	result      Result
	nominees    []int
	gaps        []logparse.Span

	frames map[string]*memo[frameFacts] // by SDK
	types  map[*ruleSet]*memo[[]*compiled]
}

// notes holds what has been worked out for the current message. Each is zero until it is needed.
type notes struct {
	searchable         bool // Matcher.forPatterns is ready
	raisedAt, inFrames []*rules.Rule
	calledFrom, phase  string
	wording            Wording
	hasWording         bool
}

// A Result is what a catalogue makes of one message. It is valid until its Matcher's next match.
type Result struct {
	// Cause is the best cause, or nil.
	Cause *rules.Rule
	// Others holds the symptoms, noise and markers.
	Others []*rules.Rule
	Trace  *logparse.Trace
	// IsError reports that the message is an error by its severity, its
	// exception or, where its author stated no severity, its wording.
	IsError bool

	matcher *Matcher
	winner  *hit
}

// Has reports whether one of the other rules has the role.
func (r *Result) Has(role rules.Role) bool {
	return slices.ContainsFunc(r.Others, func(o *rules.Rule) bool { return o.Role == role })
}

// Marked returns a rule that matched and has the mark, or nil.
func (r *Result) Marked(mark rules.Mark) *rules.Rule {
	if r.Cause != nil && r.Cause.Has(mark) {
		return r.Cause
	}
	if i := slices.IndexFunc(r.Others, func(o *rules.Rule) bool { return o.Has(mark) }); i >= 0 {
		return r.Others[i]
	}
	return nil
}

// IsFinal reports whether the message ends a job or its launch in failure.
func (r *Result) IsFinal() bool {
	return r.Cause != nil && r.Cause.IsFinal() || slices.ContainsFunc(r.Others, (*rules.Rule).IsFinal)
}

// New returns a matcher for the catalogue.
func New(c *rules.Catalogue) *Matcher {
	return &Matcher{index: indexOf(c), frames: map[string]*memo[frameFacts]{}, types: map[*ruleSet]*memo[[]*compiled]{}}
}

// A Glance is what one quick pass over a message suggests.
type Glance uint8

// The glances, each of which includes those before it.
const (
	Nothing  Glance = iota
	Harmless        // a marker or noise
	Trouble         // a cause or a symptom
)

// Glance says what kind of known message e may hold. It can miss one that is
// wrapped over lines, has escaped quotes or is known only by a field.
func (m *Matcher) Glance(e *logparse.Entry) (seen Glance) {
	set := m.index.known()
	set.anchors.Each(e.Text, func(i, _ int) bool {
		if r := set.keywords[i].rule; r.Stream.Allows(e.Stream) {
			if seen = Harmless; r.isTrouble() {
				seen = Trouble
			}
		}
		return seen != Trouble
	})
	return seen
}

// MayBeError is a quick test of whether text holds a word that errors use.
func (m *Matcher) MayBeError(text string) bool { return m.index.wording().anchors.Any(text) }

// Match matches e against the known messages and, if it is an error, against
// the families. Without useFamilies they are tried only on a message that counts at any level.
func (m *Matcher) Match(e *logparse.Entry, useFamilies bool) *Result {
	m.read(e, false)
	if len(m.hits) == 0 && e.Stream == "" && len(m.trace.Prose) > 1 {
		if m.read(e, true); len(m.hits) == 0 {
			m.read(e, false)
		}
	}
	r := &m.result
	*r = Result{Others: r.Others[:0], Trace: &m.trace, matcher: m}
	m.noted.hasWording = m.isPlainNews() // plain news keeps the empty wording, and is never read for one
	silenced := slices.ContainsFunc(m.hits, func(h hit) bool { return h.rule.Role == rules.Noise && h.rule.IsTeams() })
	for _, h := range m.hits {
		// A team's noise rule silences the built-in rules, but not the news that the job failed.
		quiet := silenced && h.rule.Role == rules.Symptom && !h.rule.IsTeams() && !h.rule.IsFinal()
		if h.rule.Role != rules.Cause && !quiet && !isWording(h.rule.Rule) && !slices.Contains(r.Others, h.rule.Rule) {
			r.Others = append(r.Others, h.rule.Rule)
			useFamilies = useFamilies || h.rule.Role == rules.Symptom && h.rule.AnyLevel
		}
	}
	r.IsError = e.Severity >= logparse.Error || r.Has(rules.Symptom) || m.trace.Root() != nil && (len(m.trace.Frames) > 0 || !e.Stated) ||
		r.Wording().GivesUp || r.Wording().Alarming && (!e.Stated || r.Wording().Retrying)
	if silenced {
		m.hits = slices.DeleteFunc(m.hits, func(h hit) bool { return h.rule.Role == rules.Cause && !h.rule.IsTeams() })
	}
	if r.IsError && !r.Has(rules.Noise) && !m.rootIsKnown() && (useFamilies || r.Wording().GivesUp) {
		m.findFamilies()
	}
	if r.winner = m.choose(); r.winner != nil {
		r.Cause = r.winner.rule.Rule
	}
	return r
}

// isPlainNews reports whether the message is information that matches only markers and noise, so that its wording cannot matter.
func (m *Matcher) isPlainNews() bool {
	return m.entry.Stated && m.entry.Severity < logparse.Warning && len(m.links) == 1 && len(m.hits) > 0 &&
		!slices.ContainsFunc(m.hits, func(h hit) bool { return h.rule.isTrouble() })
}

// read takes e apart, blanks the parts in which nothing may match, and finds the known messages.
func (m *Matcher) read(e *logparse.Entry, glue bool) {
	m.entry, m.hits, m.placed, m.noted = e, m.hits[:0], m.placed[:0], notes{}
	m.trace.Parse(e.Text)
	m.prose.build(e.Text, m.trace.Prose, glue)
	m.buildLinks()
	m.blankInert()
	m.find(m.index.known())
}

func (m *Matcher) blankInert() {
	const longestInert = 16 << 10 // fused stage names run to kilobytes
	set, text := m.index.inert(), m.prose.text()
	for _, i := range m.nominate(set) {
		k := set.keywords[i]
		for from := 0; ; {
			at, found := k.findWithin(text, from, longestInert, &m.gaps)
			if !found || !m.holds(k.rule, at, m.linkAt(at)) {
				break
			}
			if from = at.End; k.open {
				from = m.prose.line(at.End - 1).End
				m.gaps = append(m.gaps, logparse.Span{Start: at.End, End: from})
			} else if len(m.gaps) == 0 {
				m.gaps = append(m.gaps, at)
			}
			for _, g := range m.gaps {
				m.prose.blank(g)
			}
		}
	}
}

// nominate returns the keywords of set whose anchor is in the prose, in the order of their rules.
func (m *Matcher) nominate(set *ruleSet) []int {
	m.nominees = m.nominees[:0]
	set.anchors.Each(m.prose.text(), func(i, _ int) bool {
		if at, found := slices.BinarySearch(m.nominees, i); !found {
			m.nominees = slices.Insert(m.nominees, at, i)
		}
		return true
	})
	return m.nominees
}
