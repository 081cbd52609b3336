package logparse

import (
	"strings"

	"github.com/logclassify/logclassify/internal/swar"
)

func isDigit(c byte) bool  { return c-'0' < 10 }
func isUpper(c byte) bool  { return c-'A' < 26 }
func isLower(c byte) bool  { return c-'a' < 26 }
func isLetter(c byte) bool { return isLower(c | 0x20) }
func isBlank(c byte) bool  { return c == ' ' || c == '\t' }
func isSpace(c byte) bool  { return c == ' ' || c == '\t' || c == '\n' || c == '\r' }

// isName reports whether c can be part of a dotted class or module name.
func isName(c byte) bool { return nameBytes[c] }

var nameBytes = func() (table [256]bool) {
	for i := range table {
		c := byte(i)
		table[i] = isLetter(c) || isDigit(c) || c == '_' || c == '.' || c == '$'
	}
	return table
}()

// A pairSet finds where one of a few pairs of bytes occurs, without stopping at each word or common letter.
type pairSet struct{ first, second [256]uint8 }

// pairsOf takes up to eight pairs. A single byte stands for a pair with any second byte.
func pairsOf(pairs ...string) *pairSet {
	p := new(pairSet)
	for i, pair := range pairs {
		p.first[pair[0]] |= 1 << i
		for c := range p.second {
			if len(pair) == 1 || byte(c) == pair[1] {
				p.second[c] |= 1 << i
			}
		}
	}
	return p
}

// next returns the offset of the first pair in s from i on, or len(s).
func (p *pairSet) next(s string, i int) int {
	for ; i < len(s)-8; i += 8 {
		t := s[i : i+9]
		if p.at(t, 0)|p.at(t, 1)|p.at(t, 2)|p.at(t, 3)|p.at(t, 4)|p.at(t, 5)|p.at(t, 6)|p.at(t, 7) != 0 {
			break
		}
	}
	for ; i >= 0 && i < len(s)-1; i++ {
		if p.at(s, i) != 0 {
			return i
		}
	}
	return len(s)
}

func (p *pairSet) at(s string, i int) uint8 { return p.first[s[i]] & p.second[s[i+1]] }

// longDigits is [digits] for runs that are mostly long.
func longDigits(s string) int {
	n := 0
	for len(s)-n >= 8 {
		if other := swar.NotDigit(swar.Word(s[n:])); other != 0 {
			return n + swar.First(other)
		}
		n += 8
	}
	return n + digits(s[n:])
}

// run returns the length of the prefix of s whose bytes all satisfy is.
func run(s string, is func(byte) bool) int {
	n := 0
	for n < len(s) && is(s[n]) {
		n++
	}
	return n
}

func digits(s string) int { return run(s, isDigit) }

func trimBlanks(s string) string { return s[run(s, isBlank):] }

func firstLine(s string) string {
	if i := strings.IndexByte(s, '\n'); i >= 0 {
		return s[:i]
	}
	return s
}

// hasAnyPrefix takes prefixes that are not empty.
func hasAnyPrefix(s string, prefixes ...string) bool {
	for _, p := range prefixes {
		if len(s) >= len(p) && s[0] == p[0] && s[:len(p)] == p {
			return true
		}
	}
	return false
}

func containsAny(s string, parts ...string) bool {
	for _, p := range parts {
		if strings.Contains(s, p) {
			return true
		}
	}
	return false
}

// fits reports whether s starts with the given shape, in which 9 stands for any digit.
func fits(s, shape string) bool {
	if len(s) < len(shape) {
		return false
	}
	for at, last := 0, len(shape)-8; last >= 0; at = min(at+8, last) {
		w, want := swar.At(s, at), swar.At(shape, at)
		if digit := swar.Is(want, '9'); swar.NotDigit(w)&digit|swar.Not(w^want, 0)&^digit != 0 {
			return false
		} else if at == last {
			return true
		}
	}
	for i := range len(shape) {
		if shape[i] != s[i] && (shape[i] != '9' || !isDigit(s[i])) {
			return false
		}
	}
	return true
}
