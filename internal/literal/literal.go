// Package literal finds any of a large set of strings in a text, ignoring ASCII case.
//
// It samples the text every few bytes and looks each sample up in a Bloom filter
// that fits the first-level cache, so the cost hardly grows with the set.
package literal

import (
	"encoding/binary"
	"math"
	"math/bits"
	"slices"
	"unsafe"

	"github.com/logclassify/logclassify/internal/swar"
)

const foldBits = 0x2020202020202020 // cleared in a sample, so that case does not matter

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
	samples, keys filter
}

// A gram says that a literal has a sample at an offset. Its key is the hash of the
// sample, and of the eight bytes after it if the literal has them: few texts share that many.
type gram struct {
	key                   uint64
	literal, offset, next int32
}

// New returns the set of the given non-empty literals.
func New(literals []string) *Set {
	s := &Set{literals: make([]string, len(literals))}
	var common commonness
	long, short := &tier{width: 8, stride: 4}, new(tier)
	shortest := long.span()
	for i, literal := range literals {
		s.literals[i], shortest = Lower(literal), min(shortest, len(literal))
		common.count(s.literals[i])
	}
	short.width = min(shortest, max(3, shortest-2), 4)
	short.stride = shortest - short.width + 1
	long.grams = make([]gram, 0, len(literals)*long.stride) // where nearly all go
	for i, literal := range s.literals {
		if len(literal) >= long.span() {
			long.add(int32(i), literal, &common)
		} else {
			short.add(int32(i), literal, &common)
		}
	}
	for _, t := range []*tier{long, short} {
		if len(t.grams) > 0 {
			t.index(s.literals)
			s.tiers = append(s.tiers, t)
		}
	}
	return s
}

func (t *tier) span() int { return t.width + t.stride - 1 }

func (t *tier) add(index int32, literal string, common *commonness) {
	room := literal
	if len(literal) >= t.span()+8 {
		room = literal[:len(literal)-8]
	}
	start := common.rarest(room, t.span())
	for offset := start; offset < start+t.stride; offset++ {
		t.grams = append(t.grams, gram{literal: index, offset: int32(offset)})
	}
}

func (t *tier) index(literals []string) {
	size := 1 << bits.Len(uint(len(t.grams)-1))
	t.mask, t.buckets = ^uint64(foldBits)&(1<<(8*t.width)-1), make([]int32, size)
	t.samples, t.keys = newFilter(size), newFilter(size)
	for i := range t.grams {
		g := &t.grams[i]
		literal, at := literals[g.literal], int(g.offset)
		g.key = t.hash(wordAt(literal, at))
		if t.samples.add(g.key); at+t.width+8 <= len(literal) {
			g.key = longKey(g.key, literal[at+t.width:])
		}
		t.keys.add(rehash(g.key))
		bucket := t.bucket(g.key)
		g.next, *bucket = *bucket, int32(i+1)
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
	best, least, sum := 0, math.MaxInt, 0
	for i := 0; i+3 <= len(s) && n >= 3; i++ {
		sum += int(c[trigram(s[i:])])
		if start := i + 3 - n; start >= 0 {
			if sum < least {
				best = start
			}
			least = min(least, sum)
			sum -= int(c[trigram(s[start:])])
		}
	}
	return best
}

// wordAt returns the bytes from s[i] on, up to eight.
func wordAt(s string, i int) (w uint64) {
	if last := len(s) - 8; last >= 0 {
		return swar.Word(s[min(i, last):]) >> (8 * max(0, i-last) & 63)
	}
	for j := len(s) - 1; j >= i; j-- {
		w = w<<8 | uint64(s[j])
	}
	return w
}

const multiplier = 0x9E3779B97F4A7C15

func hash(w uint64) uint64 { return w * multiplier }

func rehash(h uint64) uint64 { return hash(h ^ h>>32) }

// hash returns that of the sample at the start of w.
func (t *tier) hash(w uint64) uint64 { return hash(w & t.mask) }

func longKey(sample uint64, after string) uint64 {
	return hash(rehash(sample) ^ swar.Word(after)&^foldBits)
}

func (t *tier) bucket(key uint64) *int32 { return &t.buckets[int(key>>40)&(len(t.buckets)-1)] }

// A filter is a Bloom filter of hashes, with all the bits of each in one word. Adding one clears its bits.
type filter []uint32

// newFilter returns a filter for size hashes, which is a power of two. A small one gets more room, which costs little.
func newFilter(size int) filter {
	return slices.Repeat(filter{math.MaxUint32}, min(max(size/2, min(2*size, 1024)), 1<<16))
}

// patterns holds the bits that stand for a hash in its word. Looking them up is quicker than shifting.
var patterns = func() (table [1024]uint32) {
	for i := range table {
		h := rehash(hash(uint64(i + 1)))
		table[i] = 1<<(h>>59) | 1<<(h>>54&31) | 1<<(h>>49&31)
	}
	return table
}()

func (f filter) add(h uint64) { f[int(h>>38)&(len(f)-1)] &^= patterns[h>>54] }

func (f filter) has(h uint64) bool { return f.bit(h, &patterns) != 0 }

// bit is [filter.has] as 1 or 0, given the table of patterns.
func (f filter) bit(h uint64, table *[1024]uint32) uint64 {
	return (uint64(table[h>>54]&f[int(h>>38)&(len(f)-1)]) - 1) >> 63
}

// Any reports whether text contains one of the literals.
func (s *Set) Any(text string) bool {
	return !s.Each(text, func(int, int) bool { return false })
}

// Each calls found with the literal's index and offset for each occurrence in
// text, in no particular order. It stops, and returns false, when found does.
func (s *Set) Each(text string, found func(literal, at int) bool) bool {
	for _, t := range s.tiers {
		for from := 0; from+t.width <= len(text); from += 64 * t.stride {
			for passed, last := t.sift(text, from); passed != 0; passed &= passed - 1 {
				at := last - bits.TrailingZeros64(passed)*t.stride
				key := t.hash(wordAt(text, at))
				if t.keys.has(rehash(key)) && !s.confirm(t, key, text, at, found) {
					return false
				}
				if after := text[at+t.width:]; len(after) >= 8 {
					if key = longKey(key, after); t.keys.has(rehash(key)) && !s.confirm(t, key, text, at, found) {
						return false
					}
				}
			}
		}
	}
	return true
}

// sift takes up to 64 samples from an offset on. It returns a bit for each, set if it passes the
// filter, and the offset of the last, whose bit is the lowest. It does not branch on them, which no processor could predict.
func (t *tier) sift(text string, at int) (passed uint64, last int) {
	end := min(at+64*t.stride, len(text)-t.width+1)
	passed, at = t.samples.siftWords(unsafe.StringData(text), at, min(end, len(text)-7), t.stride, t.mask, multiplier, &patterns)
	for ; at < end; at += t.stride {
		passed = 2*passed + t.samples.bit(t.hash(wordAt(text, at)), &patterns)
	}
	return passed, at - t.stride
}

// siftWords is the part of sift where text has eight bytes at each offset before end.
// On its own, without bounds checks and with its constants as arguments, the loop keeps everything in registers.
//
//go:noinline
func (f filter) siftWords(text *byte, at, end, stride int, mask, factor uint64, table *[1024]uint32) (passed uint64, next int) {
	_, _ = f[len(f)-1], table[0]
	for ; at < end; at += stride {
		w := binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(text), at))[:])
		passed = 2*passed + f.bit((w&mask)*factor, table)
	}
	return passed, at
}

// confirm calls found for the literals that have the key, if they are in text with their sample at the offset.
func (s *Set) confirm(t *tier, key uint64, text string, at int, found func(literal, at int) bool) bool {
	for next := *t.bucket(key); next != 0; next = t.grams[next-1].next {
		g := &t.grams[next-1]
		if start := at - int(g.offset); g.key == key && start >= 0 && hasLowerPrefix(text[start:], s.literals[g.literal]) && !found(int(g.literal), start) {
			return false
		}
	}
	return true
}
