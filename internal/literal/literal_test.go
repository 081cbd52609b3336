package literal

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

func plainLower(s string) string {
	b := []byte(s)
	for i, c := range b {
		if c >= 'A' && c <= 'Z' {
			b[i] += 'a' - 'A'
		}
	}
	return string(b)
}

// compare checks the set against its plain twin, strings.HasPrefix at every offset.
func compare(t interface{ Fatalf(string, ...any) }, literals []string, text string) {
	var got, want [][2]int
	set := New(literals)
	set.Each(text, func(literal, at int) bool {
		got = append(got, [2]int{literal, at})
		return true
	})
	contains, lower := false, plainLower(text)
	for i, literal := range literals {
		contains = contains || strings.Contains(lower, plainLower(literal))
		for at := range len(text) {
			if strings.HasPrefix(lower[at:], plainLower(literal)) {
				want = append(want, [2]int{i, at})
			}
		}
	}
	slices.SortFunc(got, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	if !slices.Equal(got, want) || set.Any(text) != contains || Lower(text) != lower {
		t.Fatalf("%q in %q: got %v, want %v", literals, text, got, want)
	}
}

func TestFindsWhatAPlainSearchFinds(t *testing.T) {
	word := rapid.StringOfN(rapid.RuneFrom([]rune("abAZ @`[é\n*")), 1, 32, -1)
	rapid.Check(t, func(t *rapid.T) {
		literals := rapid.SliceOfN(word, 1, 12).Draw(t, "literals")
		// How often the text is sampled depends on the shortest literal.
		padding := strings.Repeat("a", rapid.IntRange(0, 20).Draw(t, "padding"))
		for i := range literals {
			literals[i] += padding
		}
		parts := rapid.SliceOfN(rapid.OneOf(word, rapid.SampledFrom(literals), rapid.Map(rapid.SampledFrom(literals), strings.ToUpper)), 0, 40)
		compare(t, literals, strings.Join(parts.Draw(t, "text"), ""))
	})
}

func FuzzSet(f *testing.F) {
	f.Add("No space left|oom|x|PERMISSION_DENIED", "write: no SPACE left on device; permission_denied")
	f.Fuzz(func(t *testing.T, literals, text string) {
		compare(t, strings.FieldsFunc(literals, func(r rune) bool { return r == '|' }), text[:min(len(text), 300)])
	})
}
