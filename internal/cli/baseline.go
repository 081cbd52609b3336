package cli

import (
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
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
	stats, problems := good.Stats()
	if len(problems) > 0 && stats.Entries == 0 && len(good.Report().Jobs) == 0 { // a description is a job, but no entry
		return nil, usagef("--baseline: %v", problems[0])
	}
	a.warnOfDamage(stats, problems)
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
