package rules

import (
	"fmt"
	"slices"
)

// The keys of the table of changes that stand for many settings. Any other key is the name of a job's value.
const (
	PackageChange = "package"
	OptionChange  = "option"
)

// A ChangeKind is something that is compared between a run and the last good one.
type ChangeKind struct {
	// Name is what a report calls it.
	Name string `yaml:"name"`
	// BearsOn lists the categories of cause that such a change may bring about.
	BearsOn []string `yaml:"bears_on"`
	// Fixes go before those of a cause that it bears on, with {what}, {before} and {after}.
	Fixes []Fix `yaml:"fixes"`
	// Ignore lists the options or packages that differ in every run, or that another kind covers.
	Ignore []string `yaml:"ignore"`
}

// Changes returns the kinds of change by their keys. The caller must not change it.
func (c *Catalogue) Changes() map[string]ChangeKind { return c.tables.Changes }

func checkChanges(kinds map[string]ChangeKind) (mistakes []mistake) {
	for key, kind := range kinds {
		if kind.Name == "" {
			mistakes = append(mistakes, mistake{path: []any{"changes", key}, text: fmt.Sprintf("change %q: it needs a name", key)})
		}
		for _, category := range kind.BearsOn {
			if !slices.Contains(Categories(), category) {
				mistakes = append(mistakes, mistake{path: []any{"changes", key, "bears_on"}, text: fmt.Sprintf("change %q: there is no category %q", key, category)})
			}
		}
	}
	return mistakes
}
