package rules

import (
	"cmp"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

// A Matcher matches messages against a catalogue. It reuses its memory, so it
// is not safe for concurrent use, and a result is valid until the next call.
type Matcher struct {
	catalogue *Catalogue
	entry     *logparse.Entry
	trace     logparse.Trace
	prose     prose
	result    Result
	nominees  []int
	causes    []hit
	gaps      []logparse.Span
}

// A Result is what a catalogue makes of one message.
type Result struct {
	// Cause is the best cause, or nil.
	Cause *Rule
	// Others holds the symptoms, noise and markers.
	Others []*Rule
	Trace  *logparse.Trace
	// IsError reports that the message is an error by its severity, its
	// exception or, where its author stated no severity, its wording.
	IsError bool
}

// Has reports whether one of the other rules has the role.
func (r *Result) Has(role Role) bool {
	return slices.ContainsFunc(r.Others, func(o *Rule) bool { return o.Role == role })
}

// Marks reports whether one of the other rules has the mark.
func (r *Result) Marks(mark Mark) bool {
	return slices.ContainsFunc(r.Others, func(o *Rule) bool { return o.Has(mark) })
}

// IsFinal reports whether the message ends a job or its launch in failure.
func (r *Result) IsFinal() bool {
	return r.Cause != nil && r.Cause.IsFinal() || slices.ContainsFunc(r.Others, (*Rule).IsFinal)
}

// A hit is a rule's match, at a place in the prose.
type hit struct {
	keyword
	at logparse.Span
}

// NewMatcher returns a matcher for the catalogue.
func (c *Catalogue) NewMatcher() *Matcher { return &Matcher{catalogue: c} }

// MayKnow is a quick test of whether e holds a known message. It can miss one
// that is wrapped over lines or has escaped quotes.
func (m *Matcher) MayKnow(e *logparse.Entry) bool {
	x := m.catalogue.known()
	return !x.anchors.Each(e.Text, func(i, _ int) bool { return !x.keywords[i].rule.Stream.Allows(e.Stream) })
}

// MayBeError is a quick test of whether text holds a word that errors use.
func (m *Matcher) MayBeError(text string) bool { return m.catalogue.wording().anchors.Any(text) }

// Match matches e against the known messages and then, if it is an error that
// none of them explains and useFamilies is set, against the families.
func (m *Matcher) Match(e *logparse.Entry, useFamilies bool) *Result {
	m.read(e, false)
	symptoms := m.matchKnown()
	if m.result.Cause == nil && len(m.result.Others) == 0 && e.Stream == "" && len(m.trace.Prose) > 1 {
		m.read(e, true)
		if symptoms = m.matchKnown(); m.result.Cause == nil && len(m.result.Others) == 0 {
			m.read(e, false)
		}
	}
	r := &m.result
	r.IsError = e.Severity >= logparse.Error || r.Has(Symptom) || m.trace.Root() != nil && (len(m.trace.Frames) > 0 || !e.Stated) ||
		!e.Stated && m.worded(ErrorWording, len(m.prose.folded))
	if useFamilies && r.IsError && (r.Cause == nil || r.Cause.IsVague()) && !r.Has(Noise) {
		r.Cause = cmp.Or(m.matchFamily(symptoms), r.Cause)
	}
	return r
}

// Handled reports whether the message last matched says that its error was caught.
func (m *Matcher) Handled() bool {
	head := len(m.prose.folded)
	if len(m.trace.Exceptions) > 0 && len(m.trace.Frames) > 0 {
		head = m.prose.fromMessage(m.trace.Exceptions[0].Start)
	}
	return m.worded(Handled, head)
}

// read takes e apart and blanks the parts in which nothing may match.
func (m *Matcher) read(e *logparse.Entry, glue bool) {
	m.entry = e
	m.trace.Parse(e.Text)
	m.prose.build(e.Text, m.trace.Prose, glue)
	m.result = Result{Others: m.result.Others[:0], Trace: &m.trace}
	x, text := m.catalogue.inert(), m.prose.text()
	for _, i := range m.nominate(x) {
		k := x.keywords[i]
		for from := 0; ; {
			const longestInert = 16 << 10 // fused stage names run to kilobytes
			at, found := k.findWithin(text, from, longestInert, &m.gaps)
			if !found || !m.holds(k.rule, at) {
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

// nominate returns the keywords of x whose anchor is in the prose, in the order of their rules.
func (m *Matcher) nominate(x *index) []int {
	m.nominees = m.nominees[:0]
	x.anchors.Each(m.prose.text(), func(i, _ int) bool {
		if at, found := slices.BinarySearch(m.nominees, i); !found {
			m.nominees = slices.Insert(m.nominees, at, i)
		}
		return true
	})
	return m.nominees
}

// locate finds the first place where k occurs and its rule's conditions hold.
func (m *Matcher) locate(k keyword) (hit, bool) {
	const maxTries = 8 // only quoting and "match" depend on the place
	from := 0
	for range maxTries {
		at, found := k.find(m.prose.text(), from)
		if !found {
			break
		}
		if m.isQuoted(at.Start) {
			from = at.End
			continue
		}
		if m.holds(k.rule, at) {
			return hit{k, at}, true
		}
		if from = at.End + maxGap; k.rule.Match == "" {
			break
		}
	}
	return hit{}, false
}

// matchKnown fills in the result from the known messages, and returns where its symptoms are.
func (m *Matcher) matchKnown() (symptoms []logparse.Span) {
	x := m.catalogue.known()
	m.causes, symptoms = m.causes[:0], m.gaps[:0]
	for _, i := range m.nominate(x) {
		h, found := m.locate(x.keywords[i])
		switch {
		case !found:
		case h.rule.Role == Cause:
			m.causes = append(m.causes, h)
		default:
			if !slices.Contains(m.result.Others, h.rule.Rule) {
				m.result.Others = append(m.result.Others, h.rule.Rule)
			}
			if h.rule.Role == Symptom {
				symptoms = append(symptoms, h.at)
			}
		}
	}
	if len(m.causes) > 0 {
		m.result.Cause = slices.MinFunc(m.causes, m.compareCauses).rule.Rule
	}
	m.gaps = symptoms
	return symptoms
}

// compareCauses orders the causes found in one message, best first.
func (m *Matcher) compareCauses(a, b hit) int {
	explained := func(h hit) bool {
		return slices.ContainsFunc(m.causes, func(o hit) bool { return o.rule.Outranks(h.rule.Rule) })
	}
	return cmp.Or(
		order.FalseFirst(explained(a), explained(b)),
		order.FalseFirst(a.rule.File == "", b.rule.File == ""),
		order.FalseFirst(a.rule.IsVague(), b.rule.IsVague()),
		order.FalseFirst(!m.inRoot(a), !m.inRoot(b)),
		order.FalseFirst(!a.rule.isNarrowed(), !b.rule.isNarrowed()),
		cmp.Compare(b.length(), a.length()),
		strings.Compare(a.rule.ID, b.rule.ID))
}

func (r *compiled) isNarrowed() bool { return len(r.with)+len(r.Frames) > 0 || r.Match != "" }

// rootSpan returns the place in the prose of the exception that matters.
func (m *Matcher) rootSpan() logparse.Span {
	root := m.trace.Root()
	if root == nil {
		return logparse.Span{}
	}
	return logparse.Span{Start: m.prose.fromMessage(root.Start), End: m.prose.fromMessage(root.End)}
}

func (m *Matcher) inRoot(h hit) bool {
	root := m.rootSpan()
	_, found := h.find(m.prose.text()[:root.End], root.Start)
	return found
}

// matchFamily returns the first family that fits. The symptoms' own words are no evidence for one.
func (m *Matcher) matchFamily(symptoms []logparse.Span) *Rule {
	root := m.rootSpan()
	// An exception that only carries a symptom or a vague cause says nothing of its own.
	carrier := m.result.Cause != nil
	message := logparse.Span{Start: root.Start, End: m.prose.line(root.Start).End}
	if e := m.trace.Root(); e != nil && message.End-root.Start <= len(e.Type)+len(": ") {
		message = root // it starts on the next line
	}
	for _, s := range symptoms {
		carrier = carrier || s.End > message.Start && s.Start < message.End
		m.prose.blank(s)
	}
	x := m.catalogue.families()
	nominees := m.nominate(x)
	for _, r := range x.rules {
		fits := len(r.Keywords) == 0 && !(carrier && slices.Contains(r.Exception, "*")) && m.holds(r, root)
		for ; len(nominees) > 0 && x.keywords[nominees[0]].rule == r; nominees = nominees[1:] {
			if !fits {
				_, fits = m.locate(x.keywords[nominees[0]])
			}
		}
		if fits && !(r.Layer == Guess && m.result.Cause != nil) {
			return r.Rule
		}
	}
	return nil
}

// worded reports whether a rule with the mark matches in the first n bytes of the prose.
func (m *Matcher) worded(mark Mark, n int) bool {
	x := m.catalogue.wording()
	return slices.ContainsFunc(m.nominate(x), func(i int) bool {
		k, text := x.keywords[i], m.prose.text()
		at, found := k.find(text, 0)
		for found && isPartOfName(text, at) {
			at, found = k.find(text, at.End)
		}
		return found && k.rule.Has(mark) && at.Start < n && m.holds(k.rule, at)
	})
}

// isPartOfName reports whether a word is part of a name, such as "replay-failed-rows" or "errors/2026".
func isPartOfName(text string, at logparse.Span) bool {
	for at.End < len(text) && isLetter(text[at.End]) {
		at.End++
	}
	return at.Start > 0 && strings.IndexByte("-_/", text[at.Start-1]) >= 0 || at.End < len(text) && strings.IndexByte("-_/", text[at.End]) >= 0
}
