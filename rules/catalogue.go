package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"sync"
)

// A Catalogue is an immutable set of rules, safe for concurrent use.
type Catalogue struct {
	rules, suspects []*Rule
	byID            map[string]*Rule
	values          map[string][]string
	tables          tables

	wantedBy sync.Map // *Rule to the names of the values that it uses
}

// newCatalogue lays docs over base, which may be nil.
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
		if r.Suspect != nil && !r.Disabled {
			c.suspects = append(c.suspects, r)
		}
	}
	return c
}

// Rules returns the rules, with those that a team added first.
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

// Expressions returns those that extract the named value for any rule. The caller must not change the result.
func (c *Catalogue) Expressions(name string) []string { return c.values[name] }
