package mask

import (
	"iter"
	"slices"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/internal/literal"
)

// A byteSet is a class of bytes.
type byteSet [256]bool

func bytesOf(members string) *byteSet {
	var set byteSet
	for i := range len(members) {
		set[members[i]] = true
	}
	return &set
}

const (
	digitChars   = "0123456789"
	capitalChars = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	smallChars   = "abcdefghijklmnopqrstuvwxyz"
	alnumChars   = capitalChars + smallChars + digitChars
	symbolChars  = "!@#^&*"
	quoteChars   = "\"'`"
)

var (
	digits    = bytesOf(digitChars)
	capitals  = bytesOf(capitalChars)
	smalls    = bytesOf(smallChars)
	letters   = bytesOf(capitalChars + smallChars)
	alnums    = bytesOf(alnumChars)
	nameBytes = bytesOf(alnumChars + "_.-")
	spaces    = bytesOf(" \t")
	blanks    = bytesOf(" \t\n")
	newline   = bytesOf("\n")
	quotes    = bytesOf(quoteChars)
	wordEnds  = bytesOf(" \t\n" + quoteChars)
)

// at reports whether s[i] exists and is in the set.
func (set *byteSet) at(s string, i int) bool { return i >= 0 && i < len(s) && set[s[i]] }

// skip returns the first offset from i on that is not in the set, or len(s).
func (set *byteSet) skip(s string, i int) int {
	for i < len(s) && set[s[i]] {
		i++
	}
	return i
}

// next returns the first offset from i on that is in the set, or len(s).
func (set *byteSet) next(s string, i int) int {
	for i < len(s) && !set[s[i]] {
		i++
	}
	return i
}

// skipBack returns the start of the run of members that ends at i, but no less than limit.
func (set *byteSet) skipBack(s string, i, limit int) int {
	for i > max(0, limit) && set[s[i-1]] {
		i--
	}
	return i
}

// runs yields the runs of members in a span of s that have at least the given length.
func (set *byteSet) runs(s string, within span, shortest int) iter.Seq[span] {
	return func(yield func(span) bool) {
		s = s[:within.end]
		for from := within.start; from+shortest <= len(s); {
			// Reading backwards from where the shortest run would end skips most of a text.
			if start := set.skipBack(s, from+shortest, from); start > from {
				from = start
				continue
			}
			run := span{from, set.skip(s, from+shortest)}
			if from = run.end + 1; !yield(run) {
				return
			}
		}
	}
}

func (set *byteSet) count(s string) (n int) {
	for i := range len(s) {
		if set[s[i]] {
			n++
		}
	}
	return n
}

// all reports whether s has bytes, and only members.
func (set *byteSet) all(s string) bool { return s != "" && set.skip(s, 0) == len(s) }

// byteAt returns s[i], or a line break beyond either end.
func byteAt(s string, i int) byte {
	if i < 0 || i >= len(s) {
		return '\n'
	}
	return s[i]
}

func isIn(c byte, chars string) bool { return strings.IndexByte(chars, c) >= 0 }

// prefixIn returns the first of the prefixes that s starts with, or "".
func prefixIn(s string, prefixes ...string) string {
	for _, prefix := range prefixes {
		if strings.HasPrefix(s, prefix) {
			return prefix
		}
	}
	return ""
}

func hasSuffixIn(s string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(s, suffix) })
}

// lineBefore returns what precedes s[at] on its line, but at most reach bytes.
func lineBefore(s string, at, reach int) string {
	before := s[max(0, at-reach):at]
	return before[strings.LastIndexByte(before, '\n')+1:]
}

// oneOf returns a test for the words of list, in any case.
func oneOf(list string) func(word string) bool {
	set := sync.OnceValue(func() map[string]bool {
		set := map[string]bool{}
		for word := range strings.FieldsSeq(list) {
			set[word] = true
		}
		return set
	})
	const longestWord = 32
	return func(word string) bool {
		var lower [longestWord]byte
		if len(word) > len(lower) {
			return false
		}
		return set()[string(literal.AppendLower(lower[:0], word))]
	}
}
