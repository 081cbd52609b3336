package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
)

func (a *app) addBaselineFlag(cmd *cobra.Command) {
	cmd.Flags().StringVar(&a.baseline, "baseline", "", "the good run to compare with: a `file` of its log, its job id, or none (default: the pipeline's last good run)")
}

// baselineID returns --baseline as [classify.Options] takes it, or "" if it names a file.
func (a *app) baselineID() string {
	if a.baseline == classify.NoBaseline || logparse.FindJobID(a.baseline) == a.baseline {
		return a.baseline
	}
	return ""
}

// readBaseline returns the log that --baseline names, or nil if it names none. All of it is read, whatever the period.
func (a *app) readBaseline(ctx context.Context, opts *classify.Options) (*classify.Analyzer, error) {
	if a.baseline == a.baselineID() {
		return nil, nil
	}
	sources, err := a.sources(ctx, "scan", []string{a.baseline})
	if err != nil {
		return nil, fmt.Errorf("--baseline: %w", err)
	}
	good := classify.New(&classify.Options{Rules: opts.Rules})
	if err := good.Scan(ctx, sources...); err != nil {
		return nil, err
	}
	state := (*gather.State)(good)
	read := state.Reading() // a report would diagnose every job
	var problems []classify.Problem
	for _, p := range read.Problems {
		problems = append(problems, classify.Problem(p))
	}
	if len(problems) > 0 && len(state.Parts()) == 0 {
		return nil, usagef("--baseline: %v", problems[0])
	}
	a.warnOfDamage(classify.Stats{Skipped: read.Skipped, Unreadable: read.Unreadable, Reports: read.Reports}, problems)
	return good, nil
}

// setBaseline passes --baseline on to a live diagnosis.
func (a *app) setBaseline(ctx context.Context, job *live.JobOptions) error {
	opts, err := a.options()
	if err == nil {
		job.Baseline = opts.Baseline
		job.BaselineLog, err = a.readBaseline(ctx, opts)
	}
	return err
}
