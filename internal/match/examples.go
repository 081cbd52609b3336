package match

import (
	"fmt"
	"maps"
	"slices"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// Test runs the examples and counter-examples of r against the whole catalogue,
// and returns one error for each that fails.
func (m *Matcher) Test(r *rules.Rule) []error {
	var errs []error
	fail := func(text, format string, args ...any) {
		errs = append(errs, fmt.Errorf("rule %q: %s: %.200q", r.ID, fmt.Sprintf(format, args...), mask.Text(text)))
	}
	if len(r.Examples) == 0 && r.CanMatch() {
		errs = append(errs, fmt.Errorf("rule %q: it has no example", r.ID))
	}
	for _, x := range r.Examples {
		result := m.Match(entryOf(x), true)
		if won := m.wins(r); !won && result.Cause != nil {
			fail(x.Text, "an example goes to %q instead", result.Cause.ID)
		} else if !won {
			fail(x.Text, "an example does not match")
		}
		names, got := slices.Sorted(maps.Keys(x.Values)), result.Captures(r)
		result.AddValues(got, r, slices.Concat(m.index.catalogue.Wanted(r), names))
		for _, name := range names {
			if got.Get(name) != x.Values[name] {
				fail(x.Text, "value %s is %q, not %q", name, got[name], x.Values[name])
			}
		}
	}
	for _, x := range r.CounterExamples {
		if m.Match(entryOf(x), true); m.wins(r) {
			fail(x.Text, "a counter-example matches")
		}
	}
	return errs
}

func entryOf(x rules.Example) *logparse.Entry {
	return &logparse.Entry{Text: x.Text, Stream: x.Stream, Severity: logparse.Error, Stated: true}
}

// wins reports whether r had its effect on the message last matched.
func (m *Matcher) wins(r *rules.Rule) bool {
	switch result := &m.result; {
	case r.Has(rules.Inert):
		return slices.Contains(m.prose.folded, 0) && (result.Cause == nil || result.winner.strength() >= anyException)
	case r.Has(rules.QuotesData):
		return result.Cause == nil || result.Cause.IsFamily()
	case r.Has(rules.GivesUp):
		return result.Wording().GivesUp
	case r.Has(rules.Retrying):
		return result.Wording().Retrying
	case r.Has(rules.Handled):
		return result.Wording().Handled
	case r.Has(rules.ErrorWording):
		return result.Wording().Alarming
	default:
		return result.Cause == r || slices.Contains(result.Others, r)
	}
}
