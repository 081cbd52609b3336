// Command genlog writes a synthetic Cloud Logging export of Dataflow jobs to standard output.
package main

import (
	"flag"
	"log"
	"os"
	"strings"

	"github.com/logclassify/logclassify/internal/testkit/genlog"
)

func main() {
	var o genlog.Options
	size := flag.Float64("size", 100, "output size in MB (10^6 bytes)")
	flag.Int64Var(&o.Seed, "seed", 1, "random seed")
	flag.IntVar(&o.Jobs, "jobs", 36, "number of jobs; every third one is healthy")
	flag.StringVar(&o.Format, "format", "jsonl", strings.Join(genlog.Formats(), ", "))
	flag.Float64Var(&o.Errors, "errors", 0.005, "share of entries that are failures, 0 to 1")
	flag.StringVar(&o.Stream, "stream", "", "the only stream of routine entries, such as launcher")
	flag.IntVar(&o.Repeat, "repeat", 1, "make routine messages this many times as long")
	flag.BoolVar(&o.ShuffleKeys, "shuffle", false, "put JSON members in random order")
	flag.Parse()
	o.Bytes = int64(*size * 1e6)
	if _, err := genlog.Write(os.Stdout, o); err != nil {
		log.Fatal(err)
	}
}
