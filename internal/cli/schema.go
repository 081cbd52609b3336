package cli

import (
	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/classify/render"
)

func (a *app) schemaCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "schema",
		Short: "Print the BigQuery schema of --format jsonl",
		Example: `  logclassify schema > schema.json
  logclassify jobs --project my-project --format jsonl > jobs.jsonl
  bq load --source_format=NEWLINE_DELIMITED_JSON my_dataset.jobs jobs.jsonl schema.json`,
		Args:              cobra.NoArgs,
		ValidArgsFunction: cobra.NoFileCompletions,
		RunE:              func(*cobra.Command, []string) error { return render.BigQuerySchema(a.stdout) },
	}
}
