package swar

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

func TestEveryByteIsJudgedByItself(t *testing.T) {
	for c := range 256 {
		for other := range 256 {
			b := []byte{byte(other), byte(other), byte(other), byte(c), byte(other), byte(other), byte(other), byte(other)}
			var quotes, notDigits, controls uint64
			lower := slices.Clone(b)
			for i, c := range b {
				if c == '"' {
					quotes |= 0x80 << (8 * i)
				}
				if c < ' ' {
					controls |= 0x80 << (8 * i)
				}
				if c >= 'A' && c <= 'Z' {
					lower[i] += 'a' - 'A'
				}
				if c < '0' || c > '9' {
					notDigits |= 0x80 << (8 * i)
				}
			}
			if w := Word(string(b)); Is(w, '"') != quotes || Not(w, '"') != All^quotes || NotDigit(w) != notDigits {
				t.Fatalf("%q: quotes %x, not digits %x", b, Is(w, '"'), NotDigit(w))
			} else if Below(w, ' ') != controls || Lower(w) != Word(string(lower)) {
				t.Fatalf("%q: controls %x, in lower case %x", b, Below(w, ' '), Lower(w))
			} else if First(FirstOf(w, '"', '\\')) != First(quotes|Is(w, '\\')) {
				t.Fatalf("%q: the first quote or backslash is not at %d", b, First(FirstOf(w, '"', '\\')))
			}
		}
	}
	if got := [2]int{First(Is(Word("abc,e,gh"), ',')), First(0)}; got != [2]int{3, 8} {
		t.Errorf("got %v", got)
	}
}

func TestIndexIsThatOfStrings(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		letters := rapid.SampledFrom([]rune("aab\x00\x01é"))
		s, word := rapid.StringOfN(letters, 0, 100, -1).Draw(t, "s"), rapid.StringOfN(letters, 0, 6, -1).Draw(t, "word")
		s = strings.Repeat("-", rapid.IntRange(0, 40).Draw(t, "lead")) + s
		if got, want := Index(s, word), strings.Index(s, word); got != want {
			t.Fatalf("got %d, want %d", got, want)
		}
	})
}
