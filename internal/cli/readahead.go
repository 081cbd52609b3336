package cli

import (
	"iter"

	"github.com/logclassify/logclassify/logparse"
)

// readAhead reads entries on another core, and hands them over in batches. An error, which may
// say that the source is idle, ends a batch. The goroutine ends with the first batch after the caller has stopped.
func readAhead(entries iter.Seq2[logparse.Entry, error]) iter.Seq2[logparse.Entry, error] {
	const batchEntries, batchText = 512, 256 << 10
	type batch struct {
		entries []logparse.Entry
		text    int
		err     error
	}
	return func(yield func(logparse.Entry, error) bool) {
		const inUse = 4
		full, free, stopped := make(chan batch, inUse), make(chan []logparse.Entry, inUse), make(chan struct{})
		defer close(stopped)
		for range inUse - 1 {
			free <- nil
		}
		go func() {
			defer close(full)
			var b batch
			for e, err := range entries {
				if b.err = err; err == nil {
					b.entries, b.text = append(b.entries, e), b.text+len(e.Text)
				}
				if err != nil || len(b.entries) == batchEntries || b.text >= batchText {
					full <- b
					select {
					case room := <-free:
						b = batch{entries: room}
					case <-stopped:
						return
					}
				}
			}
			full <- b
		}()
		for b := range full {
			for _, e := range b.entries {
				if !yield(e, nil) {
					return
				}
			}
			if b.err != nil && !yield(logparse.Entry{}, b.err) {
				return
			}
			free <- b.entries[:0]
		}
	}
}
