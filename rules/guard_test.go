package rules

import (
	"slices"
	"strings"
	"testing"
)

// An error may come with no stack, step or type, and the fix would then read "At FRAME".
func TestFixesTestForWhatAnErrorMayLack(t *testing.T) {
	for _, r := range Builtin().Rules() {
		for _, f := range r.Fixes {
			for _, name := range placeholders(f.Text + f.Command) {
				if slices.Contains([]string{"frame", "step", "exception"}, name) && !slices.Contains(strings.Fields(f.If), name) {
					t.Errorf("rule %q needs \"if: %s\" on: %s", r.ID, name, f.Text)
				}
			}
		}
	}
}
