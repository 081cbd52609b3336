package cli

import (
	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/templatecheck"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE...",
		Short: "Find launch mistakes in a template's own files",
		Long: `Find the mistakes that make a Flex Template launch time out without a word.
It reads the output of "docker inspect", requirements.txt, metadata.json and the
template spec, each recognised by content. "-" is standard input.`,
		Example: `  logclassify check requirements.txt metadata.json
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
		file, err := source.Open(cmd.Context())
		if err == nil {
			err = checker.Add(source.Name, file)
			file.Close()
		}
		if err != nil {
			damage.AddError(source.Name, err)
		}
	}
	report := damage.Report()
	report.Jobs, a.subject = checker.Jobs(), "these files"
	return a.report(report)
}
