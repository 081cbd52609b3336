package logparse

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"
)

func TestBatchesKeepTextAndOrderAndStopWhenTold(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var (
			input strings.Builder
			want  []string
		)
		damaged := rapid.SliceOfN(rapid.IntRange(2, 3*batchEntries), 0, 3).Draw(t, "damaged lines")
		padding := rapid.MapOfN(rapid.IntRange(1, 3*batchEntries), rapid.IntRange(batchBytes/2, batchBytes), 0, 3).Draw(t, "long lines")
		for line := 1; line <= 3*batchEntries; line++ {
			if slices.Contains(damaged, line) {
				input.WriteString("{\"insertId\" 1}\n")
				want = append(want, fmt.Sprintf("<input>:%d: invalid JSON", line))
				continue
			}
			// Text with escapes is decoded in the parser's own memory.
			text := fmt.Sprintf("read \"part-%d\"", line) + strings.Repeat(".", padding[line])
			fmt.Fprintf(&input, `{"insertId":"%d","textPayload":%q}`+"\n", line, text)
			want = append(want, text)
		}
		want = want[:rapid.IntRange(1, len(want)).Draw(t, "wanted")]

		var got []string
		for e, err := range Entries(strings.NewReader(input.String()), nil) {
			if err != nil {
				e.Text = err.Error()
			}
			if got = append(got, e.Text); len(got) == len(want) {
				break
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Fatalf("(-want +got):\n%s", diff)
		}
	})
}
