package classify

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// ranking is the whole of how findings are ordered. The first row that holds
// for one of two candidates, and not for the other, puts that one lower.
// If none does, the earlier comes first. docs/architecture.md repeats this table.
var ranking = []struct {
	why   string
	holds func(*candidate) bool
}{
	// Could it be the answer?
	{"it is harmless", func(c *candidate) bool { return c.rule.Role == rules.Noise }},
	{"it was set aside", func(c *candidate) bool { return c.setAside != "" }},
	{"the last good run logged it too, and it failed nothing", (*candidate).isBackground},
	{"no rule recognises it", (*candidate).isUnknown},
	{"it is a symptom, not a cause", func(c *candidate) bool { return !c.isCause() }},
	{"another finding explains it", func(c *candidate) bool { return c.explained }},

	// How much does its message show?
	{"it is only a guess", func(c *candidate) bool { return c.isGuess() && !c.endedJob }},
	{"it is rare, while another error keeps coming back", func(c *candidate) bool { return c.passing }},
	{"its message is vague, and did not end the job", func(c *candidate) bool { return c.rule.IsVague() && !c.endedJob }},
	{"it was only a warning, or the program went on", func(c *candidate) bool { return c.Impact >= gather.Warning && !c.endedJob }},
	{"its message is vague", func(c *candidate) bool { return c.rule.IsVague() }},

	// Is it what made the job fail?
	{"it did not end the job or the program", func(c *candidate) bool { return !c.endedJob }},
	{"the last good run got past it", func(c *candidate) bool { return c.usual }},
	{"a worker only logged it, while another error failed the work", func(c *candidate) bool { return c.caught && !takesDownWorker(c) }},
	{"it is not in the stage that failed", func(c *candidate) bool { return c.otherStage }},
	{"it was not among the last errors before the failure", func(c *candidate) bool { return c.early }},

	// Which is the surer?
	{"only its kind is known, not its message", func(c *candidate) bool { return c.rule.IsFamily() }},
	{"it failed no work", func(c *candidate) bool { return c.Impact > gather.FailedWork }},
	{"it was logged below ERROR", func(c *candidate) bool { return c.First.Severity < logparse.Error }},
	{"it has no time, while the other has", func(c *candidate) bool { return c.all.First.Time.IsZero() }},
	{"a likelier suspect was confirmed too", func(c *candidate) bool { return c.lessLikely }},
}

// compare orders candidates, best first.
func compare(a, b *candidate) int {
	if i := decidingRow(a, b); i >= 0 {
		return order.FalseFirst(ranking[i].holds(a), ranking[i].holds(b))
	}
	return cmp.Or(a.First.CompareEarliest(b.First), cmp.Compare(a.rule.ID, b.rule.ID), cmp.Compare(a.all.Fingerprint, b.all.Fingerprint))
}

// whyLower says why the lower of two candidates is lower.
func whyLower(a, b *candidate) string {
	if i := decidingRow(a, b); i >= 0 {
		return fmt.Sprintf("%s (row %d)", ranking[i].why, i+1)
	}
	return "it came later, and the first of several errors often causes the rest"
}

// decidingRow returns the index of the first row that tells two candidates apart, or -1.
func decidingRow(a, b *candidate) int {
	for i, row := range ranking {
		if row.holds(a) != row.holds(b) {
			return i
		}
	}
	return -1
}

// rank gives the candidates their standing, and returns them best first.
func (d *diagnosis) rank(candidates []*candidate) []*candidate {
	for i, s := range d.standings(candidates) {
		candidates[i].standing = s
	}
	return slices.SortedFunc(slices.Values(candidates), compare)
}

// isBackground reports whether c is an error that this pipeline logs when all is well.
func (c *candidate) isBackground() bool { return c.usual && c.Impact >= gather.Error && !c.endedJob }

// isGuess reports whether c rests on loose words, or on a family in what was no error.
func (c *candidate) isGuess() bool {
	return c.rule.Layer == rules.Guess || c.rule.IsFamily() && c.isWeak()
}

// isWeak reports whether c was less than an error, or was judged without its context.
// A denial that is retried for good is not.
func (c *candidate) isWeak() bool {
	return c.Impact == gather.Warning || c.Impact == gather.Handled || c.Last.Alone
}

func (d *diagnosis) confidence(c *candidate) Confidence {
	_, failed := d.failure()
	switch {
	case c.isUnknown(), c.isGuess(), c.isBackground():
		return Low
	case !c.isCause() && !c.inferred:
		return High
	case c.rule.Layer != rules.Message, c.inferred, c.Impact >= gather.Warning, c.Last.Alone, c.otherStage, c.caught, c.usual && !c.endedJob,
		failed && !c.endedJob && !d.precedesFailure(c.Last.Time, longBefore):
		return Medium
	}
	return High
}
