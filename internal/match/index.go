package match

import (
	"slices"
	"sync"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/logclassify/logclassify/internal/literal"
	"github.com/logclassify/logclassify/rules"
)

// An index is a catalogue made ready for matching. Building it takes longer than diagnosing
// a small log, so its parts are built side by side, or on first use. It is safe for concurrent use.
type index struct {
	catalogue                       *rules.Catalogue
	known, families, inert, wording func() *ruleSet
	quoting                         []string // the exception types whose messages quote data
	frames                          *frameTable
	raisedAt, inFrames              func() *partSet
}

// indexes holds those of the catalogues in use, of which a program seldom has more than one.
var indexes = sync.OnceValue(func() *lru.Cache[*rules.Catalogue, *index] {
	cache, _ := lru.New[*rules.Catalogue, *index](8) // fails only for a size below 1
	return cache
})

func indexOf(c *rules.Catalogue) *index {
	x, found := indexes().Get(c)
	if !found {
		x = newIndex(c, c.Rules())
		indexes().Add(c, x)
	}
	return x
}

func newIndex(c *rules.Catalogue, all []*rules.Rule) *index {
	x := &index{catalogue: c, frames: newFrameTable(c.Frames())}
	for _, r := range all {
		if r.Has(rules.QuotesData) {
			x.quoting = append(x.quoting, r.Exception...)
		}
	}
	x.known = lazySet(all, func(r *rules.Rule) bool {
		return !r.IsFamily() && !r.Has(rules.Inert) && !r.Has(rules.QuotesData) && (!isWording(r) || r.AnyLevel)
	})
	x.families = lazySet(all, (*rules.Rule).IsFamily)
	x.raisedAt = sync.OnceValue(func() *partSet { return newPartSet(all, func(r *rules.Rule) []string { return r.RaisedAt }) })
	x.inFrames = sync.OnceValue(func() *partSet { return newPartSet(all, func(r *rules.Rule) []string { return r.Frames }) })
	x.inert = lazySet(all, func(r *rules.Rule) bool { return r.Has(rules.Inert) })
	x.wording = lazySet(all, isWording)
	go func() { // while the caller builds the known messages
		x.inert()
		x.wording()
		x.families()
	}()
	return x
}

// A ruleSet finds the rules of one kind that may match a text.
type ruleSet struct {
	keywords []keyword // in the order of the rules
	anchors  *literal.Set
	byField  map[field][]*compiled
	byType   []*compiled // those that only name exceptions
}

// ofType returns the rules that are found by an exception of the given type alone.
func (s *ruleSet) ofType(name string) []*compiled {
	return slices.DeleteFunc(slices.Clone(s.byType), func(r *compiled) bool { return !isOneOf(name, r.Exception) })
}

type keyword struct {
	phrase
	rule *compiled
}

type compiled struct {
	*rules.Rule
	with, unless []phrase
	position     int // in the catalogue
	conditions   int // how many narrow it
	catchAll     bool
}

func compile(r *rules.Rule, position int) *compiled {
	c := &compiled{Rule: r, with: newPhrases(r.With), unless: newPhrases(r.Unless), position: position}
	c.catchAll = len(r.Keywords)+len(r.Status)+len(r.Reason) == 0 && slices.Contains(r.Exception, "*")
	for _, given := range []bool{len(r.With) > 0, r.Match != "", r.Bare, len(r.Frames) > 0, len(r.RaisedAt) > 0,
		len(r.RaisedIn) > 0, len(r.Origin) > 0, len(r.CalledFrom) > 0, r.Phase == "launch" && r.IsFamily()} {
		if given {
			c.conditions++
		}
	}
	return c
}

func (r *compiled) isTrouble() bool {
	return r.Role == rules.Cause || r.Role == rules.Symptom || r.AnyLevel
}

func lazySet(all []*rules.Rule, include func(*rules.Rule) bool) func() *ruleSet {
	return sync.OnceValue(func() *ruleSet {
		included, size := slices.DeleteFunc(slices.Clone(all), func(r *rules.Rule) bool { return !include(r) }), 0
		for _, r := range included {
			size += len(r.Keywords)
		}
		set, anchors := &ruleSet{keywords: make([]keyword, 0, size), byField: map[field][]*compiled{}}, make([]string, 0, size)
		for i, r := range included {
			rule, fields := compile(r, i), fieldsOf(r)
			for _, text := range r.Keywords {
				p := newPhrase(text)
				set.keywords, anchors = append(set.keywords, keyword{p, rule}), append(anchors, p.anchor())
			}
			for _, f := range fields {
				set.byField[f] = append(set.byField[f], rule)
			}
			if len(r.Keywords)+len(fields) == 0 && len(r.Exception) > 0 {
				set.byType = append(set.byType, rule)
			}
		}
		set.anchors = literal.New(anchors)
		return set
	})
}
