package match

import (
	"slices"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// Wording is what a message's words say of how grave it is.
type Wording struct {
	Alarming bool // "could not open", or any words if they were logged as an error
	Handled  bool // "falling back", or Retrying
	Retrying bool // "will retry"
	GivesUp  bool // "unrecoverable error, exiting"
}

func isWording(r *rules.Rule) bool {
	return slices.ContainsFunc(r.Marks, func(m rules.Mark) bool {
		return m == rules.ErrorWording || m == rules.Handled || m == rules.Retrying || m == rules.GivesUp
	})
}

// Wording returns that of the message. It is read only on demand, since a level of ERROR mostly says enough.
func (r *Result) Wording() Wording {
	r.matcher.noteWording()
	return r.matcher.noted.wording
}

func (m *Matcher) noteWording() {
	if !m.noted.hasWording {
		m.noted.wording, m.noted.hasWording = m.readWording(), true
	}
}

func (m *Matcher) readWording() (w Wording) {
	// Only the log message says what the program did about an exception that it prints.
	set, text, own := m.index.wording(), m.prose.text(), len(m.prose.folded)
	if len(m.trace.Exceptions) > 0 && len(m.trace.Frames) > 0 {
		own = m.prose.fromMessage(m.trace.Exceptions[0].Start)
	}
	w.Alarming = min(m.entry.Logged, m.entry.Severity) >= logparse.Error
	for _, i := range m.nominate(set) {
		k := set.keywords[i]
		if w.Alarming && k.rule.Has(rules.ErrorWording) {
			continue
		}
		at, found := k.find(text, 0)
		for found && isPartOfName(text, at) {
			at, found = k.find(text, at.End)
		}
		if !found || !m.holds(k.rule, at, m.linkAt(at)) {
			continue
		}
		says := func(mark rules.Mark) bool { return k.rule.Has(mark) && at.Start < own }
		w.Alarming = w.Alarming || k.rule.Has(rules.ErrorWording)
		w.Retrying = w.Retrying || says(rules.Retrying)
		w.Handled = w.Handled || says(rules.Handled) || w.Retrying
		w.GivesUp = w.GivesUp || says(rules.GivesUp) && !m.isQuoted(at.Start)
	}
	w.GivesUp = w.GivesUp && w.Alarming && !w.Handled && m.entry.Stream != logparse.StreamJob && !m.entry.IsFromMachine()
	return w
}
