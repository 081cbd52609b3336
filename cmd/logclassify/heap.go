package main

import (
	"math"
	"runtime"
	"runtime/debug"
)

// paceCollector puts off the first garbage collection, which most scans then
// never need, and makes later ones a little earlier than usual: a scan is meant
// to stay within 64 MiB, half of which the linked Google clients take.
func paceCollector() {
	const firstAt, laterPercent = 29 << 20, 45
	debug.SetGCPercent(-1)
	debug.SetMemoryLimit(firstAt)
	runtime.AddCleanup(new([32]byte), func(struct{}) { // runs after the first collection
		debug.SetGCPercent(laterPercent)
		debug.SetMemoryLimit(math.MaxInt64)
	}, struct{}{})
}
