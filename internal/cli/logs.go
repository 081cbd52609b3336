package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"os"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/internal/idle"
	"github.com/logclassify/logclassify/logparse"
)

func (a *app) logsCommand() *cobra.Command {
	var job, minimum string
	cmd := &cobra.Command{
		Use:   "logs [FILE...|--job JOB_ID]",
		Short: "Print the log itself, with true severities and traces joined",
		Long: `Print the log itself, in input order, with true severities, stack traces
joined and secrets masked. Entries from a pipe are printed as they arrive.
--format json writes JSON Lines, in which "scan" finds the same diagnosis.`,
		Example: `  logclassify logs console_logs --min-severity error
  logclassify logs --job 2026-03-04_01_00_07-4417000000000000001 --project my-project --format json`,
		RunE: func(cmd *cobra.Command, args []string) error {
			floor, known := logparse.ParseSeverity(minimum)
			switch {
			case !known:
				return usagef("--min-severity %q is not a severity; try info, warning or error", minimum)
			case a.format != "text" && !a.writesJSON():
				return usagef("logs writes text, json or jsonl, not %s", a.format)
			case job != "" && len(args) > 0:
				return usagef("give logs either files or --job, not both")
			case job != "":
				entries, err := a.jobEntries(cmd.Context(), job)
				if err != nil {
					return err
				}
				return a.printLog(idle.Watch(entries), floor)
			}
			sources, err := a.sources(cmd.Context(), "logs", args)
			if err != nil {
				return err
			}
			return a.printLog(readAll(cmd.Context(), sources), floor)
		},
	}
	cmd.Flags().StringVar(&job, "job", "", "read this job's log from Cloud Logging (an `id` or a console URL)")
	cmd.Flags().StringVar(&minimum, "min-severity", "default", "leave out entries whose true severity is below this `level`")
	a.addCloudFlags(cmd)
	return cmd
}

// readAll returns the entries of each source in turn, and goes on after one that fails.
func readAll(ctx context.Context, sources []logparse.Source) iter.Seq2[logparse.Entry, error] {
	return func(yield func(logparse.Entry, error) bool) {
		more := true
		for i := 0; i < len(sources) && more; i++ {
			file, err := sources[i].Open(ctx)
			if err != nil {
				if path, ok := err.(*fs.PathError); ok && path.Path == sources[i].Name {
					err = path.Err
				}
				more = yield(logparse.Entry{}, fmt.Errorf("%s: %w", sources[i].Name, err))
				continue
			}
			read := logparse.Entries
			if info, err := os.Stat(sources[i].Name); sources[i].Name == stdinName || err == nil && !info.Mode().IsRegular() {
				read = logparse.Follow
			}
			for e, err := range read(file, &logparse.Options{Name: sources[i].Name}) {
				if more = yield(e, err); !more {
					break
				}
			}
			file.Close()
		}
	}
}

// printLog writes entries as they come, and flushes whenever their source is idle.
func (a *app) printLog(entries iter.Seq2[logparse.Entry, error], floor logparse.Severity) error {
	out := &logPrinter{out: a.stdout, asJSON: a.writesJSON()}
	var (
		reports        []error
		read, problems int
	)
	complain := func(err error) {
		if problems++; problems <= problemsShown {
			a.warn("%v", err)
		}
		a.status = statusUnreadable
	}
	for m, err := range logparse.JoinMessages(readAhead(maskAcrossEntries(entries))) {
		if _, waiting := err.(*logparse.Idle); waiting {
			if err := out.flush(); err != nil {
				return err
			}
			continue
		} else if errors.Is(err, logparse.ErrReport) {
			reports = append(reports, err)
			continue
		} else if err != nil {
			complain(err)
			continue
		}
		if read++; (m.Job == nil && m.Severity < floor) || (m.Job != nil && !out.asJSON) {
			continue
		}
		if err := out.print(m); err != nil {
			return err
		}
	}
	if read == 0 && len(reports) > 0 {
		complain(reports[0])
	} else {
		a.tellOfReports(int64(len(reports)))
	}
	if problems > problemsShown {
		a.warn("and %d more that could not be read", problems-problemsShown)
	}
	return out.flush()
}
