package classify

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

const maxProblems = 100

// Scan reads the sources, side by side and each on several cores. What cannot
// be read is listed in the report's Problems, and the rest is still diagnosed.
// The error is that of ctx, or [ErrTooManyJobs].
func (a *Analyzer) Scan(ctx context.Context, sources ...logparse.Source) error {
	queue := &sourceQueue{waiting: sources}
	group, ctx := errgroup.WithContext(ctx)
	workers := a.crew(math.MaxInt)
	for _, w := range workers {
		group.Go(func() error { return w.work(ctx, queue) })
	}
	err := group.Wait()
	for _, w := range workers[1:] {
		err = cmp.Or(err, a.Merge(w))
	}
	return err
}

func (a *Analyzer) work(ctx context.Context, queue *sourceQueue) (err error) {
	var chunk logparse.Chunk
	for err == nil {
		in := queue.join()
		if in == nil {
			return nil
		}
		in.open.Do(func() { in.start(ctx) })
		for err == nil && in.reader != nil && in.reader.Next(&chunk) {
			err = cmp.Or(a.addChunk(&chunk), ctx.Err())
		}
		if queue.leave(in) {
			if failure := in.finish(); failure != nil && err == nil {
				a.AddError(in.Name, failure)
			}
		}
	}
	return err
}

func (a *Analyzer) addChunk(chunk *logparse.Chunk) error {
	for e, damage := range chunk.Entries() {
		if damage != nil {
			a.AddError("", damage)
		} else if err := a.add(e); err != nil {
			return err
		}
	}
	return nil
}

// An input is a source that one or more workers are reading.
type input struct {
	logparse.Source
	open    sync.Once
	file    io.Closer
	reader  *logparse.Reader
	err     error
	readers int
}

func (in *input) start(ctx context.Context) {
	file, err := in.Open(ctx)
	if in.err = err; err == nil {
		in.file, in.reader = file, logparse.NewReader(file, &logparse.Options{Name: in.Name})
	}
}

func (in *input) finish() error {
	if in.err != nil {
		return in.err
	}
	in.file.Close() // only read, so nothing is lost
	return in.reader.Err()
}

// A sourceQueue gives each worker a source of its own while there are any, and then a share in another's.
type sourceQueue struct {
	mu      sync.Mutex
	waiting []logparse.Source
	active  []*input
}

func (q *sourceQueue) join() *input {
	q.mu.Lock()
	defer q.mu.Unlock()
	if len(q.waiting) > 0 {
		q.active, q.waiting = append(q.active, &input{Source: q.waiting[0]}), q.waiting[1:]
	}
	if len(q.active) == 0 {
		return nil
	}
	in := slices.MinFunc(q.active, func(a, b *input) int { return a.readers - b.readers })
	in.readers++
	return in
}

// leave is for a worker that has reached the end of in. It reports whether that was the last one.
func (q *sourceQueue) leave(in *input) bool {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.active = slices.DeleteFunc(q.active, func(other *input) bool { return other == in })
	in.readers--
	return in.readers == 0
}

// AddError records, for the report, an error from reading the named source:
// a damaged record if it is a [*logparse.SyntaxError], or else an unreadable input.
func (a *Analyzer) AddError(source string, err error) {
	if damage, ok := errors.AsType[*logparse.SyntaxError](err); ok {
		a.Stats.Skipped++
		a.note(Problem{Source: damage.Source, Line: damage.Line, Offset: damage.Offset, Record: true, Message: damage.Err.Error()})
		return
	}
	a.Stats.Unreadable++
	a.unreadable = cmp.Or(a.unreadable, err)
	if path, ok := err.(*fs.PathError); ok && path.Path == source {
		err = path.Err
	}
	source = cmp.Or(source, "<input>")
	a.note(Problem{Source: source, Message: strings.TrimLeft(strings.TrimPrefix(err.Error(), source), ": ")})
}

// note keeps the first problems, with whole inputs before single records.
func (a *Analyzer) note(p Problem) {
	at, _ := slices.BinarySearchFunc(a.Problems, p, func(a, b Problem) int {
		return cmp.Or(order.FalseFirst(a.Record, b.Record), strings.Compare(a.Source, b.Source), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Offset, b.Offset))
	})
	if at < maxProblems {
		a.Problems = slices.Insert(a.Problems[:min(len(a.Problems), maxProblems-1)], at, p)
	}
}

// Damage returns the Stats and Problems of the report, without diagnosing the jobs.
func (a *Analyzer) Damage() (Stats, []Problem) {
	var problems []Problem
	for _, p := range a.Problems {
		p.Source, p.Message = mask.Line(p.Source), mask.Line(p.Message)
		problems = append(problems, p)
	}
	return a.Stats, problems
}

func (p Problem) String() string {
	switch {
	case !p.Record:
		return p.Source + ": " + p.Message
	case p.Line == 0:
		return fmt.Sprintf("%s: at byte %d: %s", p.Source, p.Offset, p.Message)
	}
	return fmt.Sprintf("%s:%d: %s", p.Source, p.Line, p.Message)
}
