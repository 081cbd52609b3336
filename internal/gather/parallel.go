package gather

import (
	"runtime"
	"sync"
	"sync/atomic"
)

// workers returns s and an empty State for each further core, up to the given number in all.
func (s *State) workers(most int) []*State {
	const maxWorkers = 8 // each holds a state of its own
	workers := []*State{s}
	for len(workers) < min(runtime.GOMAXPROCS(0), maxWorkers, most) {
		workers = append(workers, New(s.options))
	}
	return workers
}

// InParallel calls do for each index below n, with a State that no other call is using.
// Indexes are given out in order, so a call may wait for an earlier one.
func (s *State) InParallel(n int, do func(*State, int)) {
	var (
		others sync.WaitGroup
		next   atomic.Int64
	)
	work := func(w *State) {
		for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
			do(w, i)
		}
	}
	for _, w := range s.workers(n)[1:] {
		others.Go(func() { work(w) })
	}
	work(s)
	others.Wait()
}
