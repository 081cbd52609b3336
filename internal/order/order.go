// Package order completes package cmp for ranking by several criteria, and for times.
package order

import (
	"slices"
	"time"
)

// FalseFirst compares a and b with false before true.
func FalseFirst(a, b bool) int {
	switch {
	case a == b:
		return 0
	case b:
		return -1
	}
	return 1
}

// Earlier returns the earliest of the times.
func Earlier(times ...time.Time) time.Time { return slices.MinFunc(times, time.Time.Compare) }

// Later returns the latest of the times.
func Later(times ...time.Time) time.Time { return slices.MaxFunc(times, time.Time.Compare) }
