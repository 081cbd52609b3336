package main

import (
	"context"
	"fmt"
	"path"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/glob"
	"github.com/logclassify/logclassify/rules"
)

// teamRules holds the content of the --rules files, which travels to the workers in the job's graph.
type teamRules []rules.File

// readTeamRules reads and checks the rule files at paths. A folder stands for the YAML files below it.
func readTeamRules(ctx context.Context, paths []string) (teamRules, error) {
	var team teamRules
	for _, root := range paths {
		if err := checkLocation(root); err != nil {
			return nil, err
		}
		before := len(team)
		for f, err := range storeOf(root).list(ctx, glob.Glob{Base: root}) {
			if err != nil {
				return nil, fmt.Errorf("reading rules: %w", err)
			}
			if ext := path.Ext(f.Name); f.Name != root && ext != ".yaml" && ext != ".yml" {
				continue
			}
			data, err := readHead(ctx, f.Name, rules.MaxFileBytes+1) // one more, for Parse to refuse
			if err != nil {
				return nil, fmt.Errorf("reading rules: %w", err)
			}
			team = append(team, rules.File{Name: f.Name, Data: data})
		}
		if len(team) == before {
			return nil, fmt.Errorf("--rules %q is neither a file nor a folder with .yaml or .yml files", root)
		}
	}
	_, err := team.options()
	return team, err
}

func (t teamRules) options() (*classify.Options, error) {
	if len(t) == 0 {
		return &classify.Options{}, nil
	}
	catalogue, err := rules.Parse(t...)
	return &classify.Options{Rules: catalogue}, err
}
