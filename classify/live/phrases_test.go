package live

import (
	"slices"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

func TestStartupSearchFindsTheCausesOfAFailedStart(t *testing.T) {
	phrases := signs(logparse.StreamStartup)(New(nil).newInquiry(Scope{}), nil)
	for _, r := range rules.Builtin().Rules() {
		if r.Role != rules.Cause || r.IsFamily() || !r.Stream.Allows(logparse.StreamStartup) || !slices.Contains(earlyCategories, r.Category) {
			continue
		}
		for _, example := range r.Examples {
			if !allMention([]string{strings.ToLower(example.Text)}, phrases) {
				t.Errorf("%s: the search misses %q", r.ID, example.Text)
			}
		}
	}
}
