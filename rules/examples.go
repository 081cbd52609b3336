package rules

import (
	"fmt"
	"maps"
	"slices"

	"github.com/logclassify/logclassify/logparse"
)

// Test runs the examples and counter-examples of r against the whole catalogue,
// and returns one error for each that fails.
func (c *Catalogue) Test(r *Rule) []error {
	var errs []error
	fail := func(text, format string, args ...any) {
		errs = append(errs, fmt.Errorf("rule %q: %s: %.200q", r.ID, fmt.Sprintf(format, args...), text))
	}
	if len(r.Examples) == 0 && len(r.Keywords)+len(r.Exception) > 0 {
		errs = append(errs, fmt.Errorf("rule %q: it has no example", r.ID))
	}
	m := c.NewMatcher()
	for _, x := range r.Examples {
		e := x.entry()
		if matched, winner := m.wins(r, e); !matched && winner != nil {
			fail(x.Text, "an example goes to %q instead", winner.ID)
		} else if !matched {
			fail(x.Text, "an example does not match")
		}
		got := m.Detail(r, e).Values
		for _, name := range slices.Sorted(maps.Keys(x.Values)) {
			for _, expr := range c.values[name] {
				m.capture(got, expr, 0)
			}
			if len(got[name]) == 0 || got[name][0] != x.Values[name] {
				fail(x.Text, "value %s is %q, not %q", name, got[name], x.Values[name])
			}
		}
	}
	for _, x := range r.CounterExamples {
		if matched, _ := m.wins(r, x.entry()); matched {
			fail(x.Text, "a counter-example matches")
		}
	}
	return errs
}

func (x Example) entry() *logparse.Entry {
	return &logparse.Entry{Text: x.Text, Stream: x.Stream, Severity: logparse.Error, Stated: true}
}

// wins reports whether r is among the results for e, and returns the cause that is.
func (m *Matcher) wins(r *Rule, e *logparse.Entry) (bool, *Rule) {
	result := m.Match(e, true)
	switch {
	case r.Has(Inert):
		return slices.Contains(m.prose.folded, 0) && result.Cause == nil, result.Cause
	case r.Has(QuotesData):
		return result.Cause == nil || result.Cause.IsFamily(), result.Cause
	case r.Has(Handled):
		return m.Handled(), nil
	case r.Has(ErrorWording):
		return m.worded(ErrorWording, len(m.prose.folded)), nil
	}
	return result.Cause == r || slices.Contains(result.Others, r), result.Cause
}
