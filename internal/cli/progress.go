package cli

import (
	"context"
	"fmt"
	"io"
	"sync"
	"sync/atomic"
	"time"

	"github.com/logclassify/logclassify/logparse"
)

// progress shows what describe returns on standard error once work has taken a
// second, until stop is called: in place on a terminal, and every ten seconds elsewhere.
func (a *app) progress(describe func() string) (stop func()) {
	inPlace := isTerminal(a.stderr) && a.getenv("TERM") != "dumb"
	interval := 10 * time.Second
	if inPlace {
		interval = 200 * time.Millisecond
	}
	done := make(chan struct{})
	var shower sync.WaitGroup
	shower.Go(func() {
		for wait := time.Second; ; wait = interval {
			select {
			case <-done:
				if inPlace && wait == interval {
					fmt.Fprint(a.stderr, "\r\x1b[K")
				}
				return
			case <-time.After(wait):
			}
			if text := describe(); inPlace {
				fmt.Fprint(a.stderr, "\r\x1b[K"+text)
			} else {
				a.warn("%s", text)
			}
		}
	})
	return func() {
		close(done)
		shower.Wait()
	}
}

// A meter counts what has been read from sources.
type meter struct{ files, bytes atomic.Int64 }

func (m *meter) watch(sources []logparse.Source) {
	for i, s := range sources {
		sources[i].Open = func(ctx context.Context) (io.ReadCloser, error) {
			m.files.Add(1)
			file, err := s.Open(ctx)
			return meteredFile{file, m}, err
		}
	}
}

type meteredFile struct {
	io.ReadCloser
	meter *meter
}

func (f meteredFile) Read(p []byte) (int, error) {
	n, err := f.ReadCloser.Read(p)
	f.meter.bytes.Add(int64(n))
	return n, err
}
