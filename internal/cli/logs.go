package cli

import (
	"bufio"
	"context"
	"fmt"
	"io/fs"
	"iter"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/logparse"
)

func (a *app) logsCommand() *cobra.Command {
	var job, minimum string
	cmd := &cobra.Command{
		Use:   "logs [FILE...|--job JOB_ID]",
		Short: "Print the log itself, with true severities and traces joined",
		Long: `Print the log itself, in input order, with true severities, stack traces
joined and secrets masked. --format json writes JSON Lines.`,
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
				return a.printLog(entries, floor, true)
			}
			sources, err := a.sources(cmd.Context(), "logs", args)
			if err != nil {
				return err
			}
			return a.printLog(readAll(cmd.Context(), sources), floor, false)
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
			for e, err := range logparse.Entries(file, &logparse.Options{Name: sources[i].Name}) {
				if more = yield(e, err); !more {
					break
				}
			}
			file.Close()
		}
	}
}

// printLog writes entries as they come. A slow source is flushed after each.
func (a *app) printLog(entries iter.Seq2[logparse.Entry, error], floor logparse.Severity, slow bool) error {
	out := bufio.NewWriterSize(a.stdout, 64<<10)
	format := render.AppendEntryText
	if a.writesJSON() {
		format = render.AppendEntryJSON
	}
	var line []byte
	problems := 0
	for e, err := range logparse.Join(maskAcrossEntries(entries)) {
		if err != nil {
			if problems++; problems <= problemsShown {
				a.warn("%v", err)
			}
			a.status = statusUnreadable
			continue
		}
		if e.Severity < floor || e.Job != nil {
			continue
		}
		line = format(line[:0], &e)
		if _, err = out.Write(line); err == nil && slow {
			err = out.Flush()
		}
		if err != nil {
			return err
		}
	}
	if problems > problemsShown {
		a.warn("and %d more that could not be read", problems-problemsShown)
	}
	return out.Flush()
}
