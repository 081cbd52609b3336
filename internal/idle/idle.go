// Package idle tells the reader of a slow source that it is waiting, so that it can pass on what it holds.
package idle

import (
	"bytes"
	"io"
	"iter"
	"time"
)

const (
	tick = 100 * time.Millisecond
	// Short is the silence after which a line is taken to be the last of its message,
	// and Long the same for a line of a stack trace. No notice comes after one of Long.
	Short, Long = 2 * tick, 10 * tick
)

// A Notice stands in a stream, in the place of an error, for a time spent waiting.
type Notice struct {
	// Silence is how long nothing has arrived.
	Silence time.Duration
}

func (*Notice) Error() string { return "waiting for input" }

// Watch returns the items of source, and a [*Notice] for each tenth of a second
// spent waiting for them. It reads source in a goroutine, which ends with the
// first item that arrives after the caller has stopped.
func Watch[T any](source iter.Seq2[T, error]) iter.Seq2[T, error] {
	type item struct {
		value T
		err   error
	}
	return func(yield func(T, error) bool) {
		items, stopped := make(chan item, 4), make(chan struct{})
		defer close(stopped)
		go func() {
			defer close(items)
			for value, err := range source {
				select {
				case items <- item{value, err}:
				case <-stopped:
					return
				}
			}
		}()
		var waited, silence time.Duration // since the last notice, and since the last item
		timer := time.NewTimer(tick)
		for {
			start := time.Now()
			if timer.Reset(tick - waited); silence >= Long || len(items) > 0 {
				timer.Stop()
			}
			select {
			case next, more := <-items:
				if waited, silence = waited+time.Since(start), 0; !more || !yield(next.value, next.err) {
					return
				}
			case <-timer.C:
				waited, silence = 0, silence+time.Since(start)
				if !yield(*new(T), &Notice{silence}) {
					return
				}
			}
		}
	}
}

// A Reader is an [io.Reader] that can say when a Read would wait.
type Reader struct {
	next func() ([]byte, error, bool)
	stop func()
	data []byte
	err  error
}

// NewReader returns a Reader of r. Close it when done.
func NewReader(r io.Reader) *Reader {
	next, stop := iter.Pull2(Watch(func(yield func([]byte, error) bool) {
		buffer := make([]byte, 64<<10)
		for {
			if n, err := r.Read(buffer); (n > 0 || err != nil) && !yield(bytes.Clone(buffer[:n]), err) || err != nil {
				return
			}
		}
	}))
	return &Reader{next: next, stop: stop}
}

// Wait returns nil once Read is ready, or else the next notice.
func (r *Reader) Wait() *Notice {
	if len(r.data) > 0 || r.err != nil {
		return nil
	}
	data, err, _ := r.next()
	notice, waiting := err.(*Notice)
	if !waiting {
		r.data, r.err = data, err
	}
	return notice
}

func (r *Reader) Read(p []byte) (int, error) {
	for r.Wait() != nil {
	}
	n := copy(p, r.data)
	if r.data = r.data[n:]; n > 0 {
		return n, nil
	}
	return 0, r.err
}

// Close stops the reading. It does not close the underlying reader.
func (r *Reader) Close() { r.stop() }
