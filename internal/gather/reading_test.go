package gather

import (
	"slices"
	"testing"
)

func TestProblemsOnOneLineHaveOneOrder(t *testing.T) {
	a, b := Problem{Source: "in", Line: 7, Record: true, Message: "a"}, Problem{Source: "in", Line: 7, Record: true, Message: "b"}
	for _, noted := range [][]Problem{{a, b}, {b, a}} {
		var r Reading
		for _, p := range noted {
			r.note(p)
		}
		if want := []Problem{a, b}; !slices.Equal(r.Problems, want) {
			t.Errorf("got %v, want %v", r.Problems, want)
		}
	}
}
