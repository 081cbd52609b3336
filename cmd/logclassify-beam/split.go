package main

import (
	"context"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/logclassify/logclassify/logparse"
)

func init() {
	register.DoFn4x0[context.Context, int64, file, func(piece)](&splitFn{})
	register.Emitter1[piece]()
}

// headBytes is how much of a file [logparse.Splittable] needs.
const headBytes = 256 << 10

// A piece is a whole file or, if Part is set, the lines of it that start in [Start, End).
type piece struct {
	Name       string
	Part       bool
	Start, End int64
	Lane       int64
}

// splitFn cuts files into pieces, and deals those out to the lanes in turn. The
// ranges are fixed, not split while they are read, so that the results do not
// depend on the runner's timing.
type splitFn struct {
	RangeBytes int64
	Lanes      int64
}

func (fn *splitFn) ProcessElement(ctx context.Context, number int64, f file, emit func(piece)) {
	if f.Size <= fn.RangeBytes || !isSplittable(ctx, f.Name) {
		emit(piece{Name: f.Name, Lane: number % fn.Lanes})
		return
	}
	for start := int64(0); start < f.Size; start += fn.RangeBytes {
		emit(piece{Name: f.Name, Part: true, Start: start, End: min(start+fn.RangeBytes, f.Size), Lane: number % fn.Lanes})
		number++
	}
}

// isSplittable is false for a file that cannot be read, which readFn then reports once.
func isSplittable(ctx context.Context, name string) bool {
	head, err := readHead(ctx, name, headBytes)
	return err == nil && logparse.Splittable(head)
}
