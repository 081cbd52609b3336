// Package literal finds any of a large set of strings in a text, ignoring ASCII case.
//
// It samples the text every few bytes and looks each sample up in a Bloom filter
// that fits the first-level cache, so the cost hardly grows with the set.
package literal

import (
	"slices"
	"strings"
)

const (
	filterBits = 12                 // of a word's index in the filter
	foldBits   = 0x2020202020202020 // set in a sample, so that case does not matter
)

// A Set is an immutable set of literals, safe for concurrent use.
type Set struct {
	literals []string
	tiers    []*tier
}

// A tier holds the literals so long that, of the samples of width bytes taken
// every stride bytes, one must lie inside each occurrence.
type tier struct {
	width, stride int
	mask          uint64
	grams         []gram
	buckets       []int32 // 1 + the index of the first gram of each chain
	filter        *[1 << filterBits]uint64
}

// A gram says that a literal has the sample at an offset.
type gram struct {
	sample                uint64
	start                 uint64 // the literal's first sample, which rules out most places without reading the literal
	literal, offset, next int32
}

// New returns the set of the given non-empty literals.
func New(literals []string) *Set {
	s := &Set{literals: make([]string, len(literals))}
	tiers := []*tier{{width: 8, stride: 4}, {width: 4, stride: 4}, {width: 3, stride: 1}, {width: 1, stride: 1}}
	for _, t := range tiers {
		t.mask = ^uint64(0) >> (64 - 8*t.width)
	}
	tiers[0].grams = make([]gram, 0, len(literals)*tiers[0].stride) // where nearly all go
	var common commonness
	for i, literal := range literals {
		s.literals[i] = Lower(literal)
		common.count(s.literals[i])
	}
	for i, literal := range s.literals {
		t := tiers[slices.IndexFunc(tiers, func(t *tier) bool { return len(literal) >= t.span() })]
		start := common.rarest(literal, t.span())
		for offset := start; offset < start+t.stride; offset++ {
			t.grams = append(t.grams, gram{sample: t.sample(literal, offset), start: t.sample(literal, 0), literal: int32(i), offset: int32(offset)})
		}
	}
	for _, t := range tiers {
		if len(t.grams) > 0 {
			t.index()
			s.tiers = append(s.tiers, t)
		}
	}
	return s
}

func (t *tier) span() int { return t.width + t.stride - 1 }

func (t *tier) index() {
	size := 1
	for size < len(t.grams) {
		size *= 2
	}
	t.buckets, t.filter = make([]int32, size), new([1 << filterBits]uint64)
	for i := range t.grams {
		h := hash(t.grams[i].sample)
		t.filter[h>>(64-filterBits)] |= bloom(h)
		bucket := t.bucket(h)
		t.grams[i].next, *bucket = *bucket, int32(i+1)
	}
}

// commonness counts the trigrams of the literals. They are in the language of
// the text, so what is rare among them is rare in it.
type commonness [1 << 13]uint16

func trigram(s string) uint64 {
	return hash(uint64(s[0])|uint64(s[1])<<8|uint64(s[2])<<16) >> (64 - 13)
}

func (c *commonness) count(s string) {
	for ; len(s) >= 3; s = s[1:] {
		c[trigram(s)]++
	}
}

// rarest returns the start of the n bytes of s that are least common.
func (c *commonness) rarest(s string, n int) int {
	best, least, sum := 0, -1, 0
	for i := 0; i+3 <= len(s) && n >= 3; i++ {
		sum += int(c[trigram(s[i:])])
		if start := i + 3 - n; start >= 0 {
			if least < 0 || sum < least {
				best, least = start, sum
			}
			sum -= int(c[trigram(s[start:])])
		}
	}
	return best
}

// sample returns the tier's width of bytes at s[i:], folded.
func (t *tier) sample(s string, i int) uint64 {
	var w uint64
	if last := len(s) - 8; last >= 0 {
		w = load(s[min(i, last):]) >> (8 * max(0, i-last))
	} else {
		for j := len(s) - 1; j >= i; j-- {
			w = w<<8 | uint64(s[j])
		}
	}
	return (w | foldBits) & t.mask
}

func load(s string) uint64 {
	_ = s[7]
	return uint64(s[0]) | uint64(s[1])<<8 | uint64(s[2])<<16 | uint64(s[3])<<24 |
		uint64(s[4])<<32 | uint64(s[5])<<40 | uint64(s[6])<<48 | uint64(s[7])<<56
}

func hash(sample uint64) uint64 { return sample * 0x9E3779B97F4A7C15 }

// bloom returns the bits that stand for a hash in its word of the filter.
func bloom(h uint64) uint64 { return 1<<(h>>47&63) | 1<<(h>>41&63) }

func (t *tier) bucket(h uint64) *int32 { return &t.buckets[int(h>>40)&(len(t.buckets)-1)] }

// Any reports whether text contains one of the literals.
func (s *Set) Any(text string) bool {
	return !s.Each(text, func(int, int) bool { return false })
}

// Each calls found with the literal's index and offset for each occurrence in
// text, in no particular order. It stops, and returns false, when found does.
func (s *Set) Each(text string, found func(literal, at int) bool) bool {
	for _, t := range s.tiers {
		for i := t.skip(text, 0); i+t.width <= len(text); i = t.skip(text, i+t.stride) {
			sample := t.sample(text, i)
			for next := *t.bucket(hash(sample)); next != 0; {
				g := &t.grams[next-1]
				start := i - int(g.offset)
				if g.sample == sample && start >= 0 && t.sample(text, start) == g.start && hasLowerPrefix(text[start:], s.literals[g.literal]) && !found(int(g.literal), start) {
					return false
				}
				next = g.next
			}
		}
	}
	return true
}

// skip returns the first place from i on whose sample passes the filter.
func (t *tier) skip(text string, i int) int {
	filter, mask, stride := t.filter, t.mask, t.stride
	for last := len(text) - 8; i >= 0 && i <= last; i += stride {
		if h := hash((load(text[i:i+8]) | foldBits) & mask); bloom(h)&^filter[h>>(64-filterBits)] == 0 {
			return i
		}
	}
	for ; i+t.width <= len(text); i += stride {
		if h := hash(t.sample(text, i)); bloom(h)&^filter[h>>(64-filterBits)] == 0 {
			break
		}
	}
	return i
}

func hasLowerPrefix(s, lower string) bool {
	if len(s) < len(lower) {
		return false
	}
	for i := range len(lower) {
		if LowerByte(s[i]) != lower[i] {
			return false
		}
	}
	return true
}

// LowerByte returns c in lower case if it is an ASCII letter.
func LowerByte(c byte) byte { return lowerCase[c] }

var lowerCase = func() (table [256]byte) {
	for c := range table {
		if table[c] = byte(c); c >= 'A' && c <= 'Z' {
			table[c] |= 0x20
		}
	}
	return table
}()

// Lower returns s with ASCII letters in lower case. Unlike strings.ToLower, it keeps every offset.
func Lower(s string) string {
	if !strings.ContainsFunc(s, func(r rune) bool { return r >= 'A' && r <= 'Z' }) {
		return s
	}
	b := []byte(s)
	for i, c := range b {
		b[i] = LowerByte(c)
	}
	return string(b)
}
