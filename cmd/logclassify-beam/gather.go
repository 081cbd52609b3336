package main

import (
	"context"
	"errors"
	"io"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
)

// A gatherer reads pieces into States. Each piece gets a new one, so that what
// is kept of it does not depend on which pieces the runner bundles together.
type gatherer struct {
	options *classify.Options
	chunk   logparse.Chunk
}

// gather reads p and returns its size. It hands done one State, or more if p
// has more jobs than one holds. What cannot be read is recorded there; the error is ctx's or done's.
func (g *gatherer) gather(ctx context.Context, p piece, done func(*gather.State) error) (size int64, err error) {
	state := gather.New(gather.Options(*g.options))
	input, options, err := openPiece(ctx, p)
	if err != nil {
		state.AddError(p.Name, err)
		return 0, errors.Join(ctx.Err(), done(state))
	}
	defer input.Close()
	reader := logparse.NewReader(input, options)
	for ctx.Err() == nil && reader.Next(&g.chunk) {
		for e, damage := range g.chunk.Entries() {
			if damage != nil {
				state.AddError(p.Name, damage)
				continue
			}
			for errors.Is(state.Add(e), classify.ErrTooManyJobs) {
				if err := done(state); err != nil {
					return 0, err
				}
				state = gather.New(gather.Options(*g.options))
			}
		}
	}
	if err := reader.Err(); err != nil {
		state.AddError(p.Name, err)
	}
	return input.count, errors.Join(ctx.Err(), done(state))
}

func openPiece(ctx context.Context, p piece) (*countingReader, *logparse.Options, error) {
	f, err := storeOf(p.Name).open(ctx, p.Name, leadIn(p.Start))
	if err != nil {
		return nil, nil, err
	}
	if !p.Part {
		return &countingReader{input: f, Closer: f}, &logparse.Options{Name: p.Name}, nil
	}
	lines, err := newLineRange(f, p.Start, p.End)
	if err != nil {
		f.Close()
		return nil, nil, err
	}
	return &countingReader{input: lines, Closer: f}, &logparse.Options{Name: p.Name, Part: true, Offset: lines.offset}, nil
}

type countingReader struct {
	io.Closer
	input io.Reader
	count int64
}

func (r *countingReader) Read(p []byte) (int, error) {
	n, err := r.input.Read(p)
	r.count += int64(n)
	return n, err
}
