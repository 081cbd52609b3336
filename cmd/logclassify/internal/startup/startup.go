// Package startup readies the process for the command. It does so in init, and not in
// main, to overlap the initialisation of the Google clients, which takes a quarter of a short run.
package startup

import (
	"math"
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"

	"github.com/logclassify/logclassify/rules"
)

func init() {
	if os.Getenv("GOGC")+os.Getenv("GOMEMLIMIT") == "" {
		paceCollector()
	}
	go rules.Builtin()
}

// paceCollector puts off garbage collections while the heap is small, and has them a little earlier than
// usual once it is not: a scan is meant to stay within 64 MiB, half of which the linked Google clients take.
func paceCollector() {
	const small, limitWhileSmall, laterPercent = 13 << 20, 29 << 20, 45
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(live); live[0].Value.Uint64() > small {
		debug.SetGCPercent(laterPercent)
		debug.SetMemoryLimit(math.MaxInt64)
	} else {
		debug.SetMemoryLimit(limitWhileSmall)
		debug.SetGCPercent(-1)
	}
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // runs after the next collection
}
