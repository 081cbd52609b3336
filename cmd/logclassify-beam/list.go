package main

import (
	"context"
	"fmt"
	"iter"
	"os"
	"path/filepath"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/logclassify/logclassify/internal/glob"
)

func init() {
	register.DoFn3x1[context.Context, []byte, func(int64, file), error](&listFn{})
	register.Emitter2[int64, file]()
}

// listFn emits the input files, numbered. It runs on a worker because a year's
// file names would not fit in a job's graph.
type listFn struct {
	Glob   string
	Output outputDir
}

func (fn *listFn) ProcessElement(ctx context.Context, _ []byte, emit func(int64, file)) error {
	var number int64
	for f, err := range inputs(ctx, fn.Glob, fn.Output) {
		if err != nil {
			return err
		}
		emit(number, f)
		number++
	}
	return nil
}

// checkInput finds out, before any result is removed or worker started, whether there is anything to read.
func checkInput(ctx context.Context, pattern string, output outputDir) error {
	for _, err := range inputs(ctx, pattern, output) {
		return err
	}
	return fmt.Errorf("no file matches %q (* stays within a folder; ** crosses folders)", pattern)
}

// inputs yields the files that match, apart from the pipeline's own results.
func inputs(ctx context.Context, pattern string, output outputDir) iter.Seq2[file, error] {
	return func(yield func(file, error) bool) {
		g, err := glob.Parse(filepath.ToSlash(pattern))
		if err != nil {
			yield(file{}, err)
			return
		}
		if _, err := os.Lstat(pattern); err == nil {
			g = glob.Glob{Base: pattern} // a name such as "logs [1].json"
		}
		for f, err := range storeOf(pattern).list(ctx, g) {
			if !output.owns(f.Name) && !yield(f, err) {
				return
			}
		}
	}
}
