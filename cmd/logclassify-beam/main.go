// Command logclassify-beam diagnoses every Dataflow job in a log archive, as an
// Apache Beam pipeline.
//
//	logclassify-beam --input GLOB --output DIR
//
// It runs in this process, on the Prism runner, unless --runner says otherwise.
// It is a module of its own, so that importers of the library never depend on
// Beam. The manual is docs/beam.md.
package main

import (
	"context"
	"crypto/rand"
	"errors"
	"flag"
	"fmt"
	"log/slog"
	"os"
	"time"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/options/jobopts"
	_ "github.com/apache/beam/sdks/v2/go/pkg/beam/runners/dataflow"
	_ "github.com/apache/beam/sdks/v2/go/pkg/beam/runners/prism"

	"github.com/logclassify/logclassify/internal/mask"
)

const (
	statusFailed = 1
	statusUsage  = 2
)

func main() {
	opts := defineFlags()
	flag.Parse()
	beam.Init() // on a remote worker, this does not return
	if opts.runner() == prism {
		// Prism logs its every step, and a failure four times before it returns it.
		slog.SetDefault(slog.New(slog.DiscardHandler))
	}
	if err := opts.validate(flag.Args()); err != nil {
		exit(statusUsage, fmt.Errorf("%w; see logclassify-beam --help", err))
	}
	ctx := context.Background()
	team, err := readTeamRules(ctx, opts.rules)
	if err != nil {
		exit(statusUsage, err)
	}
	if err := run(ctx, opts, team); err != nil {
		exit(statusFailed, err)
	}
}

func exit(status int, err error) {
	fmt.Fprintln(os.Stderr, "logclassify-beam:", mask.Text(err.Error()))
	os.Exit(status)
}

func run(ctx context.Context, opts *options, team teamRules) error {
	started, runID := time.Now(), rand.Text()
	if err := checkInput(ctx, opts.input, opts.output); err != nil {
		return err
	}
	if err := opts.output.prepare(ctx); err != nil {
		return err
	}
	result, err := beam.Run(ctx, opts.runner(), newPipeline(opts, team, runID))
	// After staging a template, Beam returns a nil pointer in a result that is not nil.
	if err != nil || opts.templateLocation() != "" || result == nil || result.JobID() == "" || *jobopts.Async {
		return err // failed, or was only printed, staged or submitted
	}
	s, err := readSummary(ctx, opts.output, runID)
	if err != nil {
		return err
	}
	s.printCauses(os.Stdout)
	s.printWork(os.Stderr, opts.output, time.Since(started))
	if s.Jobs == 0 {
		return errors.New("no log entry could be read from the input")
	}
	return nil
}
