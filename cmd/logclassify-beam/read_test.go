package main

import (
	"testing"

	"github.com/logclassify/logclassify/classify"
)

func TestABundleMergesStatesUntilTheyGrowTooLarge(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{"a.json": append(failure(1, heapSpace), failure(2, heapSpace)...)})
	for limit, want := range map[int]int{heldBytes: 2, 1: 6} {
		fn, states := &readFn{HeldBytes: limit}, 0
		emit, ignore := func(string, []byte) { states++ }, func(classify.Problem) {}
		w.must(fn.Setup())
		fn.StartBundle(t.Context(), emit, nil, ignore)
		for range 3 {
			w.must(fn.ProcessElement(t.Context(), piece{Name: w.path("a.json")}, emit, nil, ignore))
		}
		if w.must(fn.FinishBundle(t.Context(), emit, func(receipt) {}, ignore)); states != want {
			t.Errorf("holding %d bytes, two jobs in three pieces give %d states, want %d", limit, states, want)
		}
	}
}
