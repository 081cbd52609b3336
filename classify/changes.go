package classify

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/rules"
)

// A change is a [Change] with what decides whether it bears on the cause.
type change struct {
	Change
	kind    rules.ChangeKind
	named   bool // in the error
	related bool // of a kind that brings about such errors
}

// changes returns what differs from the last good run, with what bears on the cause
// first, and the names of the kinds that could be compared.
func (d *diagnosis) changes() (list []change, compared []string) {
	then, now := d.good.listings, d.listings()
	for _, source := range slices.Sorted(maps.Keys(now)) {
		before, after := then[source], now[source]
		kind, known := d.catalogue.Changes()[after.kind]
		if before.settings == nil || !known {
			continue
		}
		if !slices.Contains(compared, kind.Name) {
			compared = append(compared, kind.Name)
		}
		for _, c := range differences(kind, before, after) {
			if !slices.ContainsFunc(list, func(other change) bool { return other.What == c.What && other.After == c.After }) {
				list = append(list, d.weigh(change{Change: c, kind: kind}))
			}
		}
	}
	// Of many changes that only might be at fault, none is singled out.
	const few = 3
	anyNamed := slices.ContainsFunc(list, func(c change) bool { return c.named })
	related := len(slices.DeleteFunc(slices.Clone(list), func(c change) bool { return !c.related }))
	for i, c := range list {
		list[i].Relevant = c.named || c.related && !anyNamed && related <= few
	}
	slices.SortStableFunc(list, func(a, b change) int {
		return cmp.Or(order.FalseFirst(!a.named, !b.named), order.FalseFirst(!a.related, !b.related))
	})
	return list, compared
}

// differences compares two listings of one source, and masks what it returns.
func differences(kind rules.ChangeKind, then, now listing) (list []Change) {
	names := maps.Clone(now.settings)
	maps.Copy(names, then.settings)
	for _, name := range slices.Sorted(maps.Keys(names)) {
		before, after := then.settings[name], now.settings[name]
		switch {
		case before == after, slices.Contains(kind.Ignore, snakeCase(name)):
		case before == "" && !then.lacks(name), after == "" && !now.lacks(name):
		case now.kind == rules.OptionChange && isSameButForTheRun(before, after) && maskValue(name, after) == after:
		case now.kind == rules.OptionChange:
			list = append(list, Change{Kind: now.kind, What: mask.Line(name), Before: maskValue(name, before), After: maskValue(name, after)})
		default:
			list = append(list, Change{Kind: now.kind, What: cmp.Or(name, kind.Name), Before: before, After: after})
		}
	}
	return list
}

// maskValue masks a value together with its name, which may tell that it is a secret.
func maskValue(name, value string) string {
	if value == "" {
		return ""
	}
	_, masked, _ := strings.Cut(mask.Line("--"+name+"="+value), "=")
	return shorten(masked, longestValue)
}

// weigh relates a change to the error that is blamed.
func (d *diagnosis) weigh(c change) change {
	top := d.blamed()
	if top == nil || !top.isCause() {
		return c
	}
	decisive, _ := top.samples()
	text := strings.ToLower(decisive.Text)
	mentions := func(words ...string) bool {
		return slices.ContainsFunc(words, func(w string) bool { return len(w) >= len("six") && hasWord(text, strings.ToLower(w)) })
	}
	c.related = slices.Contains(c.kind.BearsOn, top.rule.Category)
	switch c.Kind {
	case rules.PackageChange:
		// Beam is on every stack. For other packages, google-cloud-storage is also google/cloud/storage.
		c.named = c.What != "apache-beam" && mentions(c.What, strings.ReplaceAll(c.What, "-", "_"), strings.ReplaceAll(c.What, "-", "/"), strings.ReplaceAll(c.What, "-", "."))
	case rules.OptionChange:
		const telling = 6 // a shorter value or name, such as "true" or "input", is in any text
		c.named = mentions("--"+c.What) || len(c.What) > telling && mentions(c.What) || len(c.After) >= telling && mentions(strings.TrimRight(c.After, "/*"))
	default:
		c.named = c.Kind != "sdk_version" && c.Kind != "python_version" && mentions(c.After)
	}
	return c
}

// hasWord reports whether word is in text, and not as part of a longer one.
func hasWord(text, word string) bool {
	inWord := func(at int) bool {
		return at >= 0 && at < len(text) && (text[at] >= 'a' && text[at] <= 'z' || text[at] >= '0' && text[at] <= '9')
	}
	for from := 0; ; from++ {
		i := strings.Index(text[from:], word)
		if i < 0 {
			return false
		}
		if from += i; !inWord(from-1) && !inWord(from+len(word)) {
			return true
		}
	}
}

// addChanges puts the comparison with the last good run into a job's report, and into its cause's fixes.
func (d *diagnosis) addChanges(job *Job) {
	const inFixes = 3
	if d.good == nil {
		return
	}
	list, compared := d.changes()
	job.Baseline = cmp.Or(mask.Line(d.good.id), "the given log")
	var fixes []Fix
	for _, c := range list {
		job.Changes = append(job.Changes, c.Change)
		if c.Relevant && len(fixes) < inFixes {
			values := rules.Values{"what": {c.What}}
			values.Set("before", c.Before)
			values.Set("after", c.After)
			fixes = append(fixes, d.advise(c.kind.Fixes, values)...)
		}
	}
	if len(fixes) > 0 {
		job.RootCause.Fixes = append(fixes, job.RootCause.Fixes...)
	}
	if len(list) == 0 {
		values := rules.Values{}
		values.Set("baseline", mask.Line(d.good.id))
		values.Set("compared", strings.Join(compared, ", "))
		job.Unchanged = &d.advise(d.builtin("changes/none").Fixes, values)[0]
	}
}
