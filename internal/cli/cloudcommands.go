package cli

import (
	"context"
	"fmt"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse"
)

// cloudCommands returns job, jobs and serial.
func (a *app) cloudCommands() []*cobra.Command {
	job, jobs, serial := a.jobCommand(), a.jobsCommand(), a.serialCommand()
	for _, cmd := range []*cobra.Command{jobs, serial} {
		cmd.Flags().StringVar(&a.onlyJob, "job", "", "report only on the job with this `id` or name")
	}
	commands := []*cobra.Command{job, jobs, serial}
	for _, cmd := range commands {
		a.addCloudFlags(cmd)
		cmd.ValidArgsFunction = cobra.NoFileCompletions
	}
	return commands
}

func (a *app) jobCommand() *cobra.Command {
	var (
		options live.JobOptions
		follow  bool
	)
	cmd := &cobra.Command{
		Use:   "job JOB_ID|NAME|CONSOLE_URL",
		Short: "Diagnose one job from Cloud Logging",
		Long: `Diagnose one job from Cloud Logging.

A name means the latest run of that name, with or without Airflow's suffix. A job
that has not ended is judged by what it does now.

A large job is read in at most 10 list calls, by skipping the repeats of what has
been seen. If those end before the verdict is sure, the report says that it is partial.
It needs roles/logging.viewer and roles/dataflow.viewer, and does what it can with either.

It also checks the likely causes by looking at the image, the subnet, permissions
and policies, as far as you may read them, and compares a failure with the
pipeline's last good run.`,
		Example: `  logclassify job 2026-03-04_01_00_07-4417000000000000001 --project my-project
  logclassify job orders-nightly
  logclassify job 'https://console.cloud.google.com/dataflow/jobs/us-east1/JOB_ID?project=my-project' --follow`,
		Args: func(_ *cobra.Command, args []string) error {
			if len(args) != 1 {
				return fmt.Errorf("give job one job id, name or console URL, not %d; \"logclassify jobs\" finds the ones that failed", len(args))
			}
			return nil
		},
		RunE: func(cmd *cobra.Command, args []string) error {
			find, err := a.jobFinder(args[0])
			if err != nil {
				return err
			}
			options.Since, options.Until = a.period.since, a.period.until
			if err := a.setBaseline(cmd.Context(), &options); err != nil {
				return err
			}
			if follow {
				return a.reportFromCloud(cmd.Context(), func(ctx context.Context, client *live.Client) (*classify.Report, error) {
					ref, err := find(ctx, client)
					if err != nil {
						return nil, err
					}
					a.warn("following job %s until it ends or pauses; press Ctrl-C for the report so far", ref.ID)
					return client.Follow(ctx, ref, &options, a.announce)
				})
			}
			return a.reportFromCloud(cmd.Context(), a.withProgress(func(ctx context.Context, client *live.Client) (*classify.Report, error) {
				ref, err := find(ctx, client)
				if err != nil {
					return nil, err
				}
				return client.Job(ctx, ref, &options)
			}))
		},
	}
	cmd.Flags().BoolVar(&options.All, "all", false, "read every entry (about 60,000 a minute)")
	cmd.Flags().BoolVar(&options.NoChecks, "no-checks", false, "do not look at the image, the subnet, permissions or policies")
	cmd.Flags().BoolVarP(&follow, "follow", "f", false, "print findings as they appear, and the report when the job ends or pauses")
	a.addPeriodFlags(cmd)
	a.addBaselineFlag(cmd)
	cmd.MarkFlagsMutuallyExclusive("follow", "until")
	return cmd
}

// announce shows a finding that has just appeared. Only text can share standard output with the report.
func (a *app) announce(f classify.Finding) {
	out := a.stderr
	if a.format == "text" {
		out = a.stdout
	}
	fmt.Fprintf(out, "seen %s[%s]: %s\n", f.Role, f.Rule, f.Title)
	if len(f.Evidence) > 0 {
		fmt.Fprintf(out, "     %s  %.160s\n\n", f.Evidence[0].Time, matchedLine(f.Evidence[0]))
	}
}

// matchedLine returns the line of the evidence that holds its match, or else the first.
func matchedLine(e classify.Evidence) string {
	before := e.Text[:max(0, strings.Index(e.Text, e.Match))]
	line, _, _ := strings.Cut(e.Text[strings.LastIndexByte(before, '\n')+1:], "\n")
	return strings.TrimSpace(line)
}

func (a *app) jobsCommand() *cobra.Command {
	var period string
	cmd := &cobra.Command{
		Use:   "jobs",
		Short: "Diagnose the failed, paused and failing jobs, grouped by error",
		Long: `Diagnose the jobs that failed in a period, those that are paused now, and those that
are running with errors now, in every region. --project may be repeated. The jobs share
their queries; "logclassify job" reads one more deeply.`,
		Example: `  logclassify jobs --project my-project
  logclassify jobs --project orders --project billing --since 7d --format html > week.html`,
		Args: cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			since, ok := parseSince(period, time.Now())
			if !ok {
				return usagef("--since %q is neither a period, such as 90m, 24h or 7d, nor a past date or RFC 3339 time", period)
			}
			scopes, err := a.scopes(live.Scope{})
			if err != nil {
				return err
			}
			return a.reportFromCloud(cmd.Context(), a.withProgress(func(ctx context.Context, client *live.Client) (*classify.Report, error) {
				report, err := client.JobsIn(ctx, scopes, since)
				if err == nil && len(report.Jobs) == 0 && len(report.Problems) == 0 {
					for _, scope := range scopes {
						a.warn("no job in %s is paused or has failed since %s, and no running job has errors now", strings.TrimSpace(scope.Project+" "+scope.Region), since.UTC().Format(time.RFC3339))
					}
				}
				return report, err
			}))
		},
	}
	cmd.Flags().StringVar(&period, "since", "24h", "how far back to look: a `period` (90m, 24h, 7d), a UTC date or an RFC 3339 time")
	return cmd
}

// parseSince reads a period before now, or a time. It must lie in the past.
func parseSince(text string, now time.Time) (time.Time, bool) {
	var since time.Time
	if period, err := time.ParseDuration(text); err == nil {
		since = now.Add(-period)
	} else if days, err := strconv.ParseUint(strings.TrimSuffix(text, "d"), 10, 16); err == nil && strings.HasSuffix(text, "d") {
		since = now.AddDate(0, 0, -int(days))
	} else {
		since = parseAny(text, time.UTC, time.RFC3339, time.DateOnly)
	}
	return since, !since.IsZero() && since.Before(now)
}

// parseAny returns the zero time if text fits none of the layouts.
func parseAny(text string, zone *time.Location, layouts ...string) time.Time {
	for _, layout := range layouts {
		if t, err := time.ParseInLocation(layout, text, zone); err == nil {
			return t
		}
	}
	return time.Time{}
}

func (a *app) serialCommand() *cobra.Command {
	var date string
	cmd := &cobra.Command{
		Use:   "serial",
		Short: "Diagnose a day's launcher VMs from their serial output",
		Long: `Diagnose a day's Flex Template launcher VMs from their serial output.

The date is in Pacific time, as in job ids and VM names. Serial output is logged
only for launches with enable_launcher_vm_serial_port_logging=true (Java:
enableLauncherVmSerialPortLogging=true).`,
		Example: `  logclassify serial --project my-project --date 20260304`,
		Args:    cobra.NoArgs,
		RunE: func(cmd *cobra.Command, _ []string) error {
			day := time.Now()
			if created, isID := logparse.JobCreated(a.onlyJob); isID {
				day = created
			}
			if date != "" {
				if day = parseAny(date, logparse.Pacific(), "20060102", time.DateOnly); day.IsZero() {
					return usagef("--date %q is not a date of the form YYYYMMDD", date)
				}
			}
			scope, err := a.scope(live.Scope{})
			if err != nil {
				return err
			}
			return a.reportFromCloud(cmd.Context(), a.withProgress(func(ctx context.Context, client *live.Client) (*classify.Report, error) {
				return client.Launchers(ctx, scope, day)
			}))
		},
	}
	cmd.Flags().StringVar(&date, "date", "", "the day of the launches, as `YYYYMMDD` in Pacific time (default: that of --job's id, or today)")
	return cmd
}
