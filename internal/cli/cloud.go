package cli

import (
	"context"
	"errors"
	"iter"

	"github.com/spf13/cobra"

	"github.com/logclassify/logclassify/logparse"
)

// cloudFlags holds --project and --region.
type cloudFlags struct{}

// addCloudFlags adds --project and --region to a command that reads Google Cloud.
func (a *app) addCloudFlags(*cobra.Command) { _ = a.cloud }

// cloudCommands returns job, jobs and serial.
func (a *app) cloudCommands() []*cobra.Command { return nil }

// bucketSources lists the objects below a gs:// prefix.
func (a *app) bucketSources(context.Context, string) ([]logparse.Source, error) {
	return nil, errors.ErrUnsupported
}

// jobEntries reads the log of the job with the given id or console URL.
func (a *app) jobEntries(context.Context, string) (iter.Seq2[logparse.Entry, error], error) {
	return nil, errors.ErrUnsupported
}
