package cli

import (
	"io/fs"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/templatecheck"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Find launch mistakes in a template's own files",
		Long: `Find the mistakes that make a Flex Template launch time out without a word.
It reads Dockerfiles, the output of "docker inspect", requirements.txt,
metadata.json and the template spec, each recognised by content, and says what
they cannot show. "-" is standard input.`,
		Example: `  logclassify check Dockerfile metadata.json
  docker inspect IMAGE | logclassify check -`,
		Args: cobra.MinimumNArgs(1),
		RunE: a.check,
	}
}

func (a *app) check(cmd *cobra.Command, args []string) error {
	options, err := a.options()
	if err != nil {
		return err
	}
	sources, err := a.sources(cmd.Context(), "check", args)
	if err != nil {
		return err
	}
	checker, damage := templatecheck.New(options.Rules), classify.New(options)
	for _, source := range sources {
		var dir fs.FS
		if _, err := os.Stat(source.Name); err == nil { // not standard input, and not in a bucket
			if root, err := os.OpenRoot(filepath.Dir(source.Name)); err == nil {
				defer root.Close()
				dir = root.FS()
			}
		}
		file, err := source.Open(cmd.Context())
		if err == nil {
			err = checker.Add(source.Name, file, dir)
			file.Close()
		}
		if err != nil {
			damage.AddError(source.Name, err)
		}
	}
	report := damage.Report()
	report.Jobs = []classify.Job{}
	if !checker.Empty() {
		report.Jobs = append(report.Jobs, checker.Result().Job())
	}
	if a.subject = "these files"; len(report.Problems) > 0 {
		a.subject = "the files that could be read"
	} else if checker.LacksArchitecture() {
		a.subject = "these files, which do not show the CPU architecture"
	}
	return a.report(report)
}
