// Package literal finds any of a large set of strings in a text, ignoring ASCII case.
//
// It samples the text every few bytes and looks each sample up in a bit table
// that fits the first-level cache, so the cost hardly grows with the set.
package literal

import (
	"cmp"
	"slices"
)

const tableBits = 16

// A Set is an immutable set of literals, safe for concurrent use.
type Set struct {
	literals []string
	tiers    []*tier
}

// A tier holds the literals long enough that one of any stride consecutive
// width-byte samples must lie inside them.
type tier struct {
	width, stride int
	mask          uint64
	present       [1 << tableBits / 64]uint64
	grams         []gram // sorted by hash
}

// A gram says that a literal has the sample at an offset.
type gram struct {
	hash            uint16
	literal, offset int32
	sample          uint64
}

// New returns the set of the given non-empty literals.
func New(literals []string) *Set {
	s := &Set{}
	tiers := []*tier{{width: 8, stride: 4}, {width: 4, stride: 4}, {width: 3, stride: 1}, {width: 1, stride: 1}}
	for _, t := range tiers {
		t.mask = ^uint64(0) >> (64 - 8*t.width)
	}
	for i, literal := range literals {
		literal = Lower(literal)
		s.literals = append(s.literals, literal)
		t := tiers[slices.IndexFunc(tiers, func(t *tier) bool { return len(literal) >= t.span() })]
		start := rarestWindow(literal, t.span())
		for offset := start; offset < start+t.stride; offset++ {
			sample := t.sample(literal, offset)
			h := hash(sample)
			t.present[h/64] |= 1 << (h % 64)
			t.grams = append(t.grams, gram{h, int32(i), int32(offset), sample})
		}
	}
	for _, t := range tiers {
		if len(t.grams) > 0 {
			slices.SortFunc(t.grams, func(a, b gram) int { return cmp.Compare(a.hash, b.hash) })
			s.tiers = append(s.tiers, t)
		}
	}
	return s
}

func (t *tier) span() int { return t.width + t.stride - 1 }

// rarestWindow returns the start of the n bytes of s least likely to occur in ordinary prose.
func rarestWindow(s string, n int) int {
	best, bestScore, score := 0, -1, 0
	for i := range len(s) {
		score += rarity(s[i])
		if i >= n {
			score -= rarity(s[i-n])
		}
		if i >= n-1 && score > bestScore {
			best, bestScore = i-n+1, score
		}
	}
	return best
}

func rarity(c byte) int {
	switch c {
	case 'e', 't', 'a', 'o', 'i', 'n', 'r', 's':
		return 1
	case ' ', 'l', 'c', 'd', 'p', '.':
		return 2
	}
	return 3
}

// sample returns the tier's width of bytes at s[i:], folded so that case does not matter.
func (t *tier) sample(s string, i int) uint64 {
	var w uint64
	for j := t.width - 1; j >= 0; j-- {
		w = w<<8 | uint64(s[i+j])
	}
	return (w | foldBits) & t.mask
}

const foldBits = 0x2020202020202020

func hash(sample uint64) uint16 { return uint16(sample * 0x9E3779B97F4A7C15 >> (64 - tableBits)) }

// Any reports whether text contains one of the literals.
func (s *Set) Any(text string) bool {
	return !s.Each(text, func(int, int) bool { return false })
}

// Each calls found with the literal's index and offset for each occurrence in text,
// in no particular order. It stops, and returns false, when found does.
func (s *Set) Each(text string, found func(literal, at int) bool) bool {
	for _, t := range s.tiers {
		i, mask, stride := 0, t.mask, t.stride
		for ; i+8 <= len(text); i += stride {
			b := text[i : i+8]
			w := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
				uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
			sample := (w | foldBits) & mask
			if h := hash(sample); t.present[h/64]>>(h%64)&1 != 0 && !s.verify(t, text, i, sample, found) {
				return false
			}
		}
		for ; i+t.width <= len(text); i += stride {
			sample := t.sample(text, i)
			if h := hash(sample); t.present[h/64]>>(h%64)&1 != 0 && !s.verify(t, text, i, sample, found) {
				return false
			}
		}
	}
	return true
}

func (s *Set) verify(t *tier, text string, at int, sample uint64, found func(int, int) bool) bool {
	h := hash(sample)
	first, _ := slices.BinarySearchFunc(t.grams, h, func(g gram, h uint16) int { return int(g.hash) - int(h) })
	for _, g := range t.grams[first:] {
		if g.hash != h {
			break
		}
		start := at - int(g.offset)
		if g.sample == sample && start >= 0 && hasLowerPrefix(text[start:], s.literals[g.literal]) && !found(int(g.literal), start) {
			return false
		}
	}
	return true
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
func LowerByte(c byte) byte {
	if c-'A' < 26 {
		return c | 0x20
	}
	return c
}

// Lower returns s with ASCII letters in lower case. Unlike strings.ToLower, it keeps every offset.
func Lower(s string) string {
	b := []byte(s)
	for i, c := range b {
		b[i] = LowerByte(c)
	}
	return string(b)
}
