// Package order completes package cmp for ranking by several criteria.
package order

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
