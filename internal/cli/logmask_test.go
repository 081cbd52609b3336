package cli

import (
	"testing"

	"github.com/logclassify/logclassify/logparse"
)

func TestSecretIsMaskedAcrossBatches(t *testing.T) {
	const count = 3 * maskBatch
	for shift := range int64(2) { // a batch ends once after a name and once after a value
		texts, want := [2]string{"password:", "  hunter"}, [2]string{"password:", "  [masked]"}
		entries := func(yield func(logparse.Entry, error) bool) {
			for line := int64(0); line < count; line++ {
				if !yield(logparse.Entry{Line: line, Text: texts[(line+shift)%2]}, nil) {
					return
				}
			}
		}
		var line int64
		for e := range maskAcrossEntries(entries) {
			if e.Line != line || line > 0 && e.Text != want[(line+shift)%2] {
				t.Fatalf("entry %d is line %d, %q", line, e.Line, e.Text)
			}
			line++
		}
		if line != count {
			t.Errorf("%d entries came out of %d", line, count)
		}
	}
}
