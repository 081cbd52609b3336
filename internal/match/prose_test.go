package match

import (
	"testing"

	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

func TestPlainRunEndsAtTheFirstByteThatChanges(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := rapid.StringMatching(`([aé] ?){0,20}[ \t\\\x{a0}a]{0,2}[a ]{0,10}`).Draw(t, "text")
		want := 0
		for want < len(s) && (plain[s[want]] || s[want] == ' ' && want > 0 && s[want-1] != ' ') {
			want++
		}
		if got := plainRun(s); got != want {
			t.Fatalf("%q: got %d, want %d", s, got, want)
		}
	})
}
