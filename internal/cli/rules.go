package cli

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/rules"
)

func (a *app) explainCommand() *cobra.Command {
	return &cobra.Command{
		Use:               "explain RULE_ID",
		Short:             "Show what a rule matches and how to fix it",
		Example:           "  logclassify explain deps/python-module",
		Args:              cobra.ExactArgs(1),
		ValidArgsFunction: a.completeRule,
		RunE: func(_ *cobra.Command, args []string) error {
			catalogue, err := a.catalogue()
			if err != nil {
				return err
			}
			r, err := catalogue.Lookup(args[0])
			if err != nil {
				return usagef("%w\nSee 'logclassify rules list'.", err)
			}
			if a.writesJSON() {
				return a.printJSON(describe(catalogue, r))
			}
			return render.Rule(a.stdout, catalogue, r, a.textOptions())
		},
	}
}

func (a *app) completeRule(_ *cobra.Command, args []string, prefix string) ([]cobra.Completion, cobra.ShellCompDirective) {
	var ids []cobra.Completion
	if catalogue, err := a.catalogue(); err == nil && len(args) == 0 {
		for _, r := range sortedRules(catalogue) {
			if strings.HasPrefix(r.ID, prefix) {
				ids = append(ids, cobra.CompletionWithDesc(r.ID, r.Title))
			}
		}
	}
	return ids, cobra.ShellCompDirectiveNoFileComp
}

func (a *app) rulesCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules",
		Short:   "List the rules, or test a team's own",
		Example: "  logclassify rules list\n  logclassify rules test team-rules/",
		Args:    cobra.NoArgs,
		RunE:    func(*cobra.Command, []string) error { return usagef("say 'rules list' or 'rules test'") },
	}
	cmd.AddCommand(&cobra.Command{
		Use:     "list",
		Short:   "List the rules",
		Example: "  logclassify rules list | grep bigquery\n  logclassify rules list --rules team.yaml --format json",
		Args:    cobra.NoArgs,
		RunE:    a.listRules,
	}, &cobra.Command{
		Use:   "test [FILE|DIR]...",
		Short: "Check rule files and run their examples",
		Long: `Check rule files and run their examples against the whole catalogue. With no
files, run the examples of the built-in rules. The status is 2 for a mistake in
a file, and 1 for an example that fails.`,
		Example: "  logclassify rules test team.yaml",
		RunE:    a.testRules,
	})
	return cmd
}

func sortedRules(c *rules.Catalogue) []*rules.Rule {
	return slices.SortedFunc(slices.Values(c.Rules()), func(a, b *rules.Rule) int { return strings.Compare(a.ID, b.ID) })
}

func (a *app) listRules(*cobra.Command, []string) error {
	catalogue, err := a.catalogue()
	if err != nil {
		return err
	}
	list := sortedRules(catalogue)
	switch a.format {
	case "html":
		return usagef("rules list writes text, json, jsonl or markdown")
	case "markdown":
		return render.Catalogue(a.stdout, list)
	case "jsonl":
		for _, r := range list {
			if err := a.printJSON(describe(catalogue, r)); err != nil {
				return err
			}
		}
		return nil
	case "json":
		described := make([]ruleJSON, len(list))
		for i, r := range list {
			described[i] = describe(catalogue, r)
		}
		return a.printJSON(described)
	}
	table := tabwriter.NewWriter(a.stdout, 0, 0, 2, ' ', 0)
	for _, r := range list {
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", r.ID, r.Role, r.Category, r.Title)
	}
	return table.Flush()
}

func (a *app) testRules(_ *cobra.Command, args []string) error {
	a.rulePaths = append(a.rulePaths, args...)
	catalogue, err := a.catalogue()
	if err != nil {
		return err
	}
	passed, failed, matcher := 0, 0, match.New(catalogue)
	for _, r := range sortedRules(catalogue) {
		if r.File == "" && len(a.teamRules()) > 0 {
			continue
		}
		errs := matcher.Test(r)
		for _, err := range errs {
			a.warn("%v", err)
		}
		if len(errs) == 0 {
			passed++
		} else {
			failed, a.status = failed+1, statusUnreadable
		}
	}
	_, err = fmt.Fprintf(a.stdout, "rules: %d passed, %d failed\n", passed, failed)
	return err
}

type ruleJSON struct {
	ID       string         `json:"id"`
	Role     rules.Role     `json:"role"`
	Layer    rules.Layer    `json:"layer"`
	Category string         `json:"category,omitempty"`
	Action   string         `json:"action,omitempty"`
	Title    string         `json:"title"`
	About    string         `json:"about,omitempty"`
	Keywords []string       `json:"keywords,omitempty"`
	Fixes    []classify.Fix `json:"fixes"`
	Docs     string         `json:"docs,omitempty"`
	Wording  string         `json:"wording,omitempty"`
	File     string         `json:"file,omitempty"`
}

func describe(catalogue *rules.Catalogue, r *rules.Rule) ruleJSON {
	return ruleJSON{r.ID, r.Role, r.Layer, r.Category, r.Action, r.Title, r.About, r.Keywords, classify.Advise(catalogue, r.Fixes, nil, ""), r.Link, r.Wording, r.File}
}

func (a *app) printJSON(v any) error {
	encoder := json.NewEncoder(a.stdout)
	if a.format != "jsonl" {
		encoder.SetIndent("", "  ")
	}
	return encoder.Encode(v)
}
