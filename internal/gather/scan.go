package gather

import (
	"cmp"
	"context"
	"io"
	"math"
	"runtime"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/logparse"
)

// Scan reads the sources, side by side and each on several cores. What cannot
// be read is listed in the [Reading], and the rest is still gathered.
// The error is that of ctx, or [ErrTooManyJobs].
func (s *State) Scan(ctx context.Context, sources ...logparse.Source) error {
	queue := &sourceQueue{waiting: sources}
	group, ctx := errgroup.WithContext(ctx)
	workers := s.workers(math.MaxInt)
	shared := &pool{jobs: map[string]*pooledJob{}}
	for _, w := range workers {
		w.pool, w.borrowed = shared, map[string]*pooledJob{}
		group.Go(func() error { return w.work(ctx, queue) })
	}
	err := group.Wait()
	s.pool, s.borrowed = nil, nil
	for _, other := range slices.Concat([]*State{shared.state()}, workers[1:]) {
		err = cmp.Or(err, s.Absorb(other))
	}
	return err
}

func (s *State) work(ctx context.Context, queue *sourceQueue) (err error) {
	var chunk logparse.Chunk
	for err == nil {
		in := queue.join()
		if in == nil {
			return nil
		}
		in.open.Do(func() { in.start(ctx) })
		for err == nil && in.reader != nil && in.reader.Next(&chunk) {
			err = cmp.Or(s.addChunk(&chunk), ctx.Err())
			runtime.Gosched() // with every core busy, a garbage collection would drag on, and slow each write of a pointer
		}
		if queue.leave(in) {
			if failure := in.finish(); failure != nil && err == nil {
				s.AddError(in.Name, failure)
			}
		}
	}
	return err
}

func (s *State) addChunk(chunk *logparse.Chunk) error {
	for e, damage := range chunk.Entries() {
		if damage != nil {
			s.AddError("", damage)
		} else if err := s.Add(e); err != nil {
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
	stop    func()
	err     error
	readers int
}

func (in *input) start(ctx context.Context) {
	file, err := in.Open(ctx)
	if in.err = err; err == nil {
		in.file, in.reader = file, logparse.NewReader(file, &logparse.Options{Name: in.Name})
		in.stop = in.reader.DecompressAhead()
	}
}

func (in *input) finish() error {
	if in.err != nil {
		return in.err
	}
	in.stop()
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
