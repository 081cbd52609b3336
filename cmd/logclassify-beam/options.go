package main

import (
	"cmp"
	"errors"
	"flag"
	"fmt"
	"runtime"
	"strings"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/runners"

	"github.com/logclassify/logclassify/internal/glob"
)

const usage = `Diagnose every Dataflow job in a log archive, with Apache Beam.

Usage:
  logclassify-beam --input GLOB --output DIR [flags]

Examples:
  logclassify-beam --input 'exports/**/*.json' --output results
  logclassify-beam --input gs://my-sink/dataflow.googleapis.com --output gs://my-bucket/results \
      --runner dataflow --worker_binary ./worker \
      --project PROJECT --region REGION --staging_location gs://my-bucket/staging

Flags:
  --input GLOB       the files to read, local or gs://; ** crosses folders, and
                     a folder stands for everything below it
  --output DIR       where jobs-*.jsonl, summary.json and problems.jsonl go;
                     an earlier run's results there are replaced
  --rules FILE|DIR   add a team's rules; may be repeated
  --range-bytes N    read larger JSON Lines files in ranges of N bytes (default 64 MiB)
  --shards N         write the jobs to at most N files (default 1)
  --runner NAME      prism, in this process (default), or dataflow
  --worker_binary FILE
                     for dataflow: this program, built with
                     CGO_ENABLED=0 GOOS=linux GOARCH=amd64
  --template_location gs://BUCKET/FILE
                     for dataflow: save the job as a template, and run nothing

Beam's own flags, such as --project and --max_num_workers, are accepted too.
`

const (
	prism    = "prism"
	dataflow = "dataflow"

	minRangeBytes = 1 << 10
	maxShards     = 10_000
	prismBundles  = 8 // how many it runs at a time
)

type options struct {
	input      string
	output     outputDir
	rules      []string
	rangeBytes int64
	shards     int
}

// defineFlags adds to the global flag set, where Beam keeps its own flags.
func defineFlags() *options {
	o := new(options)
	flag.StringVar(&o.input, "input", "", "")
	flag.StringVar((*string)(&o.output), "output", "", "")
	flag.Func("rules", "", func(path string) error {
		o.rules = append(o.rules, path)
		return nil
	})
	flag.Int64Var(&o.rangeBytes, "range-bytes", 64<<20, "")
	flag.IntVar(&o.shards, "shards", 1, "")
	flag.Usage = func() { fmt.Fprint(flag.CommandLine.Output(), usage) }
	return o
}

// runner accepts the spelling of the other SDKs too, such as DataflowRunner.
func (o *options) runner() string {
	return strings.TrimSuffix(strings.ToLower(cmp.Or(*runners.Runner, prism)), "runner")
}

// templateLocation is the value of a flag that Beam's Dataflow runner defines.
func (o *options) templateLocation() string { return flag.Lookup("template_location").Value.String() }

func (o *options) validate(args []string) error {
	switch runner := o.runner(); {
	case len(args) > 0:
		return fmt.Errorf("unexpected argument %q: put the glob in quotes, so that the shell does not expand it", args[0])
	case o.input == "" || o.output == "":
		return errors.New("both --input GLOB and --output DIR are needed")
	case o.rangeBytes < minRangeBytes:
		return fmt.Errorf("--range-bytes must be at least %d", minRangeBytes)
	case o.shards < 1 || o.shards > maxShards:
		return fmt.Errorf("--shards must be from 1 to %d", maxShards)
	case runner != prism && runner != dataflow:
		return fmt.Errorf("unknown runner %q: use prism or dataflow", *runners.Runner)
	case runner == dataflow && !(inBucket(o.input) && inBucket(string(o.output))):
		return errors.New("workers on Dataflow cannot reach local files: --input and --output must start with gs://")
	case o.templateLocation() != "" && (runner != dataflow || !inBucket(o.templateLocation())):
		return errors.New("--template_location needs --runner dataflow, and must start with gs://")
	}
	_, err := glob.Parse(o.input)
	return cmp.Or(checkLocation(o.input), checkLocation(string(o.output)), err)
}

// lanes is the number of copies of the reading step. Prism gives all of a step's
// input to one bundle, and divides that only when it stalls, so one copy would use one core.
func (o *options) lanes() int {
	if o.runner() == prism {
		return min(runtime.GOMAXPROCS(0), prismBundles)
	}
	return 1
}
