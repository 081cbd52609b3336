package mask

import (
	"cmp"
	"slices"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/internal/literal"
)

// deepestEncoding is how many encodings, one inside another, are undone.
const deepestEncoding = 5

// secrets returns the united spans of all secrets in s, under at most depth encodings.
func secrets(s string, depth int) []span { return secretsByTraits(s, traitsOf(s), depth) }

func secretsByTraits(s string, t traits, depth int) (found []span) {
	if t.any(hasBothCases) {
		found = append(triggered(s), shapedSecrets(s, depth)...)
	}
	if t.any(hasCapital) {
		found = append(found, privateKeys(s)...)
	}
	if t.all(hasBothCases | hasDigit | hasSymbol) {
		found = append(found, strongPasswords(s)...)
	}
	if t.any(hasAt) {
		found = append(found, logins(s)...)
	}
	if t.any(hasQuery) {
		found = append(found, querySecrets(s)...)
	}
	if t.all(hasComma | hasBracket) {
		found = append(found, loginTuples(s)...)
	}
	if t.any(hasEscape|hasUnusual) && depth > 0 {
		if view, differs := unescape(s); differs {
			found = append(found, escapedSpans(s, secrets(view, depth-1))...)
		}
	}
	return unite(found)
}

// A finder returns the secrets that go with the trigger at s[at].
// It may take time in proportion to len(s)-at, and look back a bounded way.
type finder func(s string, at int) []span

// A trigger is a text, in any case, at which a finder is called.
type trigger struct {
	text string
	find finder
}

// triggersOf returns a trigger for each word of the list.
func triggersOf(list string, find finder) (triggers []trigger) {
	for text := range strings.FieldsSeq(list) {
		triggers = append(triggers, trigger{text, find})
	}
	return triggers
}

var triggers = sync.OnceValues(func() ([]trigger, *literal.Set) {
	list := slices.Concat(nameTriggers(), tokenTriggers(), webhookTriggers(), commandTriggers(), callTriggers(), replyTriggers())
	texts := make([]string, len(list))
	for i, t := range list {
		texts[i] = t.text
	}
	return list, literal.New(texts)
})

const (
	// shortestTrigger keeps the search for triggers from stopping at every byte.
	shortestTrigger = 3
	// window is how much text a finder is shown at first.
	window = 1024
	// margin is the end of a window or of a secret, where another may begin.
	margin = 128
)

// triggered runs each finder wherever its trigger occurs. A trigger is passed
// over only deep inside a secret that the same trigger has led to.
func triggered(s string) (found []span) {
	list, set := triggers()
	type hit struct{ trigger, at int }
	hits := make([]hit, 0, 16)
	set.Each(s, func(trigger, at int) bool {
		hits = append(hits, hit{trigger, at})
		return true
	})
	slices.SortFunc(hits, func(a, b hit) int { return cmp.Or(a.trigger-b.trigger, a.at-b.at) })
	var longest span
	for i, h := range hits {
		if i > 0 && h.trigger != hits[i-1].trigger {
			longest = span{}
		}
		if longest.start <= h.at && h.at < longest.end-margin {
			continue
		}
		for _, p := range follow(list[h.trigger].find, s, h.at) {
			if found = append(found, p); p.end > longest.end {
				longest = p
			}
		}
	}
	return found
}

// follow calls find on a window that doubles while a secret runs on to its
// end. So a secret of any length is found whole, and only a secret costs more than a window.
func follow(find finder, s string, at int) (found []span) {
	for size := window; ; size *= 2 {
		end := min(len(s), at+size)
		more := find(s[:end], at)
		found = append(found, more...)
		if end == len(s) || !slices.ContainsFunc(more, func(p span) bool { return p.start < at+window && p.end > end-margin }) {
			return found
		}
	}
}
