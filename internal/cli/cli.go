// Package cli is the logclassify command.
package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"syscall"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/rules"
)

// Exit statuses.
const (
	statusOK         = 0
	statusUnreadable = 1
	statusUsage      = 2
	statusFailure    = 3
	statusRetry      = 4
)

// version is set when a release is built.
var version string

// An app is one run of the command.
type app struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	getenv         func(string) string

	format    string
	rulePaths []string
	exitCode  bool
	onlyJob   string // --job: report on this job alone
	subject   string // what was examined, if not log entries
	explain   bool
	period    period
	baseline  string
	cloud     cloudFlags

	started bool // the arguments were accepted
	status  int
}

// A usageError is a mistake in the command line, or in the rule files that it names.
type usageError struct{ error }

func usagef(format string, args ...any) error { return usageError{fmt.Errorf(format, args...)} }

// Run runs the command and returns its exit status.
func Run(ctx context.Context, args []string, stdin io.Reader, stdout, stderr io.Writer, getenv func(string) string) int {
	a := &app{stdin: stdin, stdout: stdout, stderr: stderr, getenv: getenv}
	root := a.rootCommand()
	root.SetArgs(append([]string{}, args...)) // nil would mean os.Args
	root.SetOut(stdout)
	root.SetErr(stderr)
	cmd, err := root.ExecuteContextC(ctx)
	if err == nil || errors.Is(err, syscall.EPIPE) {
		return a.status
	}
	a.warn("%v", err)
	if _, usage := errors.AsType[usageError](err); usage {
		return statusUsage
	} else if !a.started {
		fmt.Fprintf(stderr, "See '%s --help'.\n", cmd.CommandPath())
		return statusUsage
	}
	return statusUnreadable
}

func (a *app) rootCommand() *cobra.Command {
	root := &cobra.Command{
		Use:   "logclassify",
		Short: "Tell why a Dataflow job failed, and what to do about it",
		Long: `Tell why a Google Cloud Dataflow job failed, and what to do about it.

Exit status: 0 a report was made; 1 some input could not be read; 2 usage.
With --exit-code: 4 a plain retry may fix every failure found; 3 any other failure.`,
		Example: `  logclassify job 2026-03-04_01_00_07-4417000000000000001 --project my-project
  logclassify scan downloaded-logs.json
  pbpaste | logclassify scan`,
		Version:       buildVersion(),
		SilenceErrors: true,
		SilenceUsage:  true,
		PersistentPreRunE: func(cmd *cobra.Command, _ []string) error {
			if !slices.Contains(formats, a.format) {
				return fmt.Errorf("--format %q is not one of %s", a.format, strings.Join(formats, ", "))
			}
			err := errors.Join(cmd.ValidateRequiredFlags(), cmd.ValidateFlagGroups(), a.period.check())
			a.started = err == nil
			return err
		},
	}
	flags := root.PersistentFlags()
	flags.StringVar(&a.format, "format", "text", "output `format`: "+strings.Join(formats, ", "))
	flags.StringArrayVar(&a.rulePaths, "rules", nil, "add a team's rules from a `file` or directory (repeatable; default $LOGCLASSIFY_RULES)")
	flags.BoolVar(&a.exitCode, "exit-code", false, "exit 3 if a failure is found, or 4 if a plain retry may fix every one")
	flags.BoolVar(&a.explain, "explain", false, "in a text report, say why the top finding outranked the others")
	_ = root.RegisterFlagCompletionFunc("format", cobra.FixedCompletions(formats, cobra.ShellCompDirectiveNoFileComp)) // the flag exists
	root.AddCommand(a.scanCommand(), a.logsCommand(), a.checkCommand(), a.explainCommand(), a.rulesCommand(), a.schemaCommand())
	root.AddCommand(a.cloudCommands()...)
	return root
}

func buildVersion() string {
	if info, ok := debug.ReadBuildInfo(); ok {
		return cmp.Or(version, info.Main.Version, "(devel)")
	}
	return cmp.Or(version, "(devel)")
}

// teamRules returns the paths of --rules, or else those of LOGCLASSIFY_RULES.
func (a *app) teamRules() []string {
	if len(a.rulePaths) > 0 {
		return a.rulePaths
	}
	return filepath.SplitList(a.getenv("LOGCLASSIFY_RULES"))
}

// catalogue returns the built-in rules with the team's.
func (a *app) catalogue() (*rules.Catalogue, error) {
	catalogue, err := rules.Load(a.teamRules()...)
	if err != nil {
		return nil, usageError{err}
	}
	return catalogue, nil
}

// options returns what the common flags say about a diagnosis.
func (a *app) options() (*classify.Options, error) {
	catalogue, err := a.catalogue()
	return &classify.Options{Rules: catalogue, Since: a.period.since, Until: a.period.until, Baseline: a.baselineID(), Now: a.period.end()}, err
}

// warn writes a message to standard error. Its text may come from logs or servers.
func (a *app) warn(format string, args ...any) {
	fmt.Fprintln(a.stderr, "logclassify: "+strings.TrimSpace(mask.Text(fmt.Sprintf(format, args...))))
}

func isTerminal(stream any) bool {
	f, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(f.Fd()))
}
