package logparse

import "io"

// An aheadReader reads its input in a goroutine, a few blocks ahead of its caller.
type aheadReader struct {
	full    chan aheadBlock
	free    chan []byte
	stop    chan struct{}
	current aheadBlock
	taken   int // of current
}

type aheadBlock struct {
	data []byte
	err  error
}

func newAheadReader(input io.Reader) *aheadReader {
	const blocks = 4
	a := &aheadReader{full: make(chan aheadBlock, blocks), free: make(chan []byte, blocks), stop: make(chan struct{})}
	for range blocks {
		a.free <- nil
	}
	go a.produce(input)
	return a
}

func (a *aheadReader) produce(input io.Reader) {
	defer close(a.full)
	for b := (aheadBlock{}); b.err == nil; a.full <- b {
		select {
		case <-a.stop:
			return
		case b.data = <-a.free:
		}
		if b.data == nil {
			b.data = make([]byte, chunkBytes)
		}
		// Not io.ReadFull, which would make the input's end look like data cut short.
		for b.data = b.data[:0]; len(b.data) < chunkBytes && b.err == nil; {
			var n int
			n, b.err = input.Read(b.data[len(b.data):chunkBytes])
			b.data = b.data[:len(b.data)+n]
		}
	}
}

func (a *aheadReader) Read(p []byte) (int, error) {
	if a.taken == len(a.current.data) {
		if a.current.err != nil {
			return 0, a.current.err
		}
		if a.current.data != nil {
			a.free <- a.current.data
		}
		a.current, a.taken = <-a.full, 0
	}
	n := copy(p, a.current.data[a.taken:])
	a.taken += n
	return n, nil
}

// close returns once the input is no longer being read.
func (a *aheadReader) close() {
	close(a.stop)
	for range a.full {
	}
	a.current, a.taken = aheadBlock{err: io.ErrClosedPipe}, 0
}
