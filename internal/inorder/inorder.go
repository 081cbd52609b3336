// Package inorder encodes output on all cores, and writes it in its order.
package inorder

import (
	"bytes"
	"io"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// A Writer keeps its buffers from one call to the next. The zero value works.
type Writer struct{ buffers []bytes.Buffer }

// Write writes the items from 0 to n. Each core encodes a batch of them at a time, so that not all are held at once.
func (o *Writer) Write(w io.Writer, n, batch int, encode func(b *bytes.Buffer, i int) error) error {
	if o.buffers == nil {
		o.buffers = make([]bytes.Buffer, runtime.GOMAXPROCS(0))
	}
	for next := 0; next < n; {
		var group errgroup.Group
		used := 0
		for ; used < len(o.buffers) && next < n; used++ {
			b, start, end := &o.buffers[used], next, min(next+batch, n)
			next = end
			group.Go(func() (err error) {
				b.Reset()
				for i := start; i < end && err == nil; i++ {
					err = encode(b, i)
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for i := range used {
			if _, err := o.buffers[i].WriteTo(w); err != nil {
				return err
			}
		}
	}
	return nil
}
