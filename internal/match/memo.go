package match

import "strings"

// A memo remembers what was worked out for a text, such as a frame, since logs repeat few of them.
// It forgets everything when it is full.
type memo[V any] map[string]V

const memoSize = 2048

// recall returns what compute gives for text, from the memo of the given kind if it is there.
func recall[K comparable, V any](memos map[K]*memo[V], kind K, text string, compute func() V) V {
	m := memos[kind]
	if m == nil {
		m = new(memo[V])
		memos[kind] = m
	}
	value, known := (*m)[text]
	if !known {
		if *m == nil || len(*m) >= memoSize {
			*m = memo[V]{}
		}
		const longest = 512
		if value = compute(); len(text) <= longest {
			(*m)[strings.Clone(text)] = value
		}
	}
	return value
}
