package main

import (
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// paceCollector collects garbage at a fixed size of heap, for as long as the
// live data is well below it. The default would collect several times during
// start-up, and then pass the 64 MiB that a scan is meant to stay within, half
// of which the linked Google clients take.
func paceCollector() {
	const target, runtimeOverhead = 30 << 20, 6 << 20
	live := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	metrics.Read(live)
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(max(target, int64(live[0].Value.Uint64())*8/5+runtimeOverhead))
	runtime.AddCleanup(new([32]byte), func(struct{}) { paceCollector() }, struct{}{}) // runs after the next collection
}
