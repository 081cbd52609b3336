package gather

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"
)

func TestTheFirstPackagesAreKeptInTheirLastVersions(t *testing.T) {
	var offered, want []Package
	for i := range maxPackages + 50 {
		old := Package{Name: fmt.Sprintf("p%04d", i), Version: "2.0", Time: time.Unix(1, 0)}
		latest := Package{Name: old.Name, Version: "1.0", Time: time.Unix(2, 0)}
		offered, want = append(offered, old, latest), append(want, latest)
	}
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(offered), func(a, b int) { offered[a], offered[b] = offered[b], offered[a] })
	var halves [2]Job
	for i, p := range offered {
		halves[i%2].addPackage(p)
	}
	var whole Job
	whole.mergeSummary(&halves[0])
	whole.mergeSummary(&halves[1])
	if !slices.Equal(whole.Packages, want[:maxPackages]) {
		t.Errorf("got %d, from %v to %v", len(whole.Packages), whole.Packages[0], whole.Packages[len(whole.Packages)-1])
	}
}
