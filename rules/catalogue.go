package rules

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"sync"

	"github.com/logclassify/logclassify/internal/literal"
)

// A Catalogue is an immutable set of rules, safe for concurrent use.
type Catalogue struct {
	rules, suspects []*Rule
	byID            map[string]*Rule
	quoting         []string // the exception types whose messages quote data
	values          map[string][]string
	tables          tables

	known, inert, wording, families func() *index
	expressions                     sync.Map // source to *regexp.Regexp, compiled on first use
	wantedBy                        sync.Map // *Rule to the names of the values that it uses
}

// newCatalogue lays docs over base, which may be nil. New rules go first, so
// that a team's families are tried before the built-in ones.
func newCatalogue(base *Catalogue, docs []*document) *Catalogue {
	base = cmp.Or(base, new(Catalogue))
	c := &Catalogue{byID: map[string]*Rule{}, values: map[string][]string{}}
	maps.Copy(c.byID, base.byID)
	maps.Copy(c.values, base.values)
	c.tables = base.tables.with(docs)
	c.values[wordsValue] = []string{c.tables.wordsExpression()}
	var order []*Rule
	for _, doc := range docs {
		maps.Copy(c.values, doc.Values)
		for _, r := range doc.Rules {
			r.Layer = cmp.Or(r.Layer, Message)
			if c.byID[r.ID] == nil {
				order = append(order, r)
			}
			c.byID[r.ID] = r
		}
	}
	for _, r := range slices.Concat(order, base.rules) {
		if r = c.byID[r.ID]; r.Disabled {
			delete(c.byID, r.ID)
		} else {
			c.rules = append(c.rules, r)
		}
		if r.Has(QuotesData) && !r.Disabled {
			c.quoting = append(c.quoting, r.Exception...)
		}
		if r.Suspect != nil && !r.Disabled {
			c.suspects = append(c.suspects, r)
		}
	}
	isWording := func(r *Rule) bool { return r.Has(Handled) || r.Has(ErrorWording) }
	c.known = c.lazyIndex(func(r *Rule) bool { return !r.IsFamily() && !r.Has(Inert) && !isWording(r) })
	c.inert = c.lazyIndex(func(r *Rule) bool { return r.Has(Inert) })
	c.wording = c.lazyIndex(isWording)
	c.families = c.lazyIndex((*Rule).IsFamily)
	return c
}

// Rules returns the rules in the order in which families are tried.
func (c *Catalogue) Rules() []*Rule { return slices.Clone(c.rules) }

// Suspects returns the rules that have a [Suspect].
func (c *Catalogue) Suspects() []*Rule { return slices.Clone(c.suspects) }

// Rule returns the rule with the given id, or nil.
func (c *Catalogue) Rule(id string) *Rule { return c.byID[id] }

// Lookup is [Catalogue.Rule] for an id that a person typed: the error suggests a near one.
func (c *Catalogue) Lookup(id string) (*Rule, error) {
	if r := c.byID[id]; r != nil {
		return r, nil
	}
	return nil, fmt.Errorf("there is no rule %q%s", id, suggestion(id, slices.Sorted(maps.Keys(c.byID))))
}

func (c *Catalogue) regexp(expr string) *regexp.Regexp {
	re, ok := c.expressions.Load(expr)
	if !ok {
		re, _ = c.expressions.LoadOrStore(expr, regexp.MustCompile(expr)) // checked on loading
	}
	return re.(*regexp.Regexp)
}

// An index finds the rules of one kind whose keywords may be in a text.
type index struct {
	rules    []*compiled
	keywords []keyword // in the order of rules
	anchors  *literal.Set
}

type keyword struct {
	phrase
	rule *compiled
}

type compiled struct {
	*Rule
	with, unless []phrase
}

func compile(r *Rule) *compiled { return &compiled{r, newPhrases(r.With), newPhrases(r.Unless)} }

func (c *Catalogue) lazyIndex(include func(*Rule) bool) func() *index {
	return sync.OnceValue(func() *index {
		included, size := slices.DeleteFunc(c.Rules(), func(r *Rule) bool { return !include(r) }), 0
		for _, r := range included {
			size += len(r.Keywords)
		}
		x, anchors := &index{keywords: make([]keyword, 0, size)}, make([]string, 0, size)
		for _, r := range included {
			rule := compile(r)
			x.rules = append(x.rules, rule)
			for _, text := range r.Keywords {
				p := newPhrase(text)
				x.keywords = append(x.keywords, keyword{p, rule})
				anchors = append(anchors, p.anchor())
			}
		}
		x.anchors = literal.New(anchors)
		return x
	})
}
