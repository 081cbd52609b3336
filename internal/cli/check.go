package cli

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/templatecheck"
	"github.com/logclassify/logclassify/logparse"
)

func (a *app) checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check FILE|IMAGE...",
		Short: "Find launch mistakes in a template's own files",
		Long: `Find the mistakes that make a Flex Template launch time out without a word.
It reads Dockerfiles, the output of "docker inspect", requirements.txt,
metadata.json and the template spec, each recognised by content, and says what
they cannot show. "-" is standard input. An image in Artifact Registry or gcr.io
is read by its name, without a pull.`,
		Example: `  logclassify check Dockerfile metadata.json
  logclassify check europe-docker.pkg.dev/my-project/templates/orders:41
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
	checker, damage := templatecheck.New(options.Rules), classify.New(options)
	var files []string
	for i, arg := range args {
		if !isImageName(arg) {
			files = append(files, arg)
		} else if !slices.Contains(args[:i], arg) {
			if err := a.addImage(cmd.Context(), checker, arg); err != nil {
				damage.AddError(arg, err)
			}
		}
	}
	var sources []logparse.Source
	if len(files) > 0 {
		if sources, err = a.sources(cmd.Context(), "check", files); err != nil {
			return err
		}
	}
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
	} else if len(files) == 0 {
		a.subject = "the image's manifest and config"
	}
	return a.report(report)
}
