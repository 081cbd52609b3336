package live

import (
	"strings"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

func TestSearchLeavesRoomForATeamsRules(t *testing.T) {
	s := newSearch(rules.Builtin())
	size := len(strings.Join(s.phrases, "|"))
	if t.Logf("%d phrases in %d bytes, for a filter of %d", len(s.phrases), size, len(s.filter)); s.cut || size > maxSearchBytes-500 {
		t.Error("the built-in rules leave too little room")
	}
}
