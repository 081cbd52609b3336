package cli

import (
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
)

func (a *app) scanCommand() *cobra.Command {
	cmd := &cobra.Command{
		Use:   "scan [FILE|DIR|gs://PREFIX|-]...",
		Short: "Diagnose saved logs",
		Long: `Diagnose saved logs, or standard input when none is named.

The format is recognised by content: Logs Explorer JSON or CSV, gcloud's YAML or
JSON, sink exports, console_logs, or any pasted text, also in gzip or zstd. Give
the output of "gcloud dataflow jobs describe --full" too, for the job's state.`,
		Example: `  logclassify scan downloaded-logs.json
  gcloud logging read 'resource.labels.job_id="JOB_ID"' --freshness=30d --format=json | logclassify scan
  logclassify scan gs://my-sink/dataflow.googleapis.com/ --format html > report.html
  logclassify scan exports/ --job 2026-03-04_01_00_07-4417000000000000001`,
		RunE: a.scan,
	}
	cmd.Flags().StringVar(&a.onlyJob, "job", "", "report only on the job with this `id` or name")
	a.addPeriodFlags(cmd)
	a.addBaselineFlag(cmd)
	a.addCloudFlags(cmd)
	return cmd
}

func (a *app) scan(cmd *cobra.Command, args []string) error {
	options, err := a.options()
	if err != nil {
		return err
	}
	sources, err := a.sources(cmd.Context(), "scan", args)
	if err != nil {
		return err
	}
	good, err := a.readBaseline(cmd.Context(), options)
	if err != nil {
		return err
	}
	stop := func() {}
	if pasting := slices.Contains(args, "-") && isTerminal(a.stdin); !pasting {
		var read meter
		read.watch(sources)
		stop = a.progress(func() string {
			return fmt.Sprintf("reading input %d of %d, %d MB so far", read.files.Load(), len(sources), read.bytes.Load()/1e6)
		})
	}
	analyzer := classify.New(options)
	var report *classify.Report
	if err = analyzer.Scan(cmd.Context(), sources...); err == nil && good != nil {
		report = analyzer.ReportAgainst(good)
	} else if err == nil {
		report = analyzer.Report()
	}
	if stop(); err != nil {
		return err
	}
	if len(report.Jobs) == 0 && len(report.Problems) == 0 && a.period != (period{}) {
		return errors.New("no entry lies between --since and --until; a period such as 24h counts back from now")
	}
	if id := options.Baseline; id != "" && id != classify.NoBaseline && !slices.ContainsFunc(report.Jobs, func(j classify.Job) bool { return j.ID == id }) {
		return usagef("--baseline: job %s is not in the input; add its log, or give that file to --baseline", id)
	}
	return a.report(report)
}
