package classify

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

func TestRulesThatTheCodeNamesExist(t *testing.T) {
	found := 0
	for _, pattern := range []string{"*.go", "*/*.go", "../internal/templatecheck/*.go"} {
		paths, _ := filepath.Glob(pattern)
		for _, path := range paths {
			source, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			for _, id := range regexp.MustCompile(`"((?:missing|pause|launch|check|job|unknown)/[a-z-]+)"`).FindAllSubmatch(source, -1) {
				if found++; rules.Builtin().Rule(string(id[1])) == nil && !strings.HasSuffix(path, "_test.go") {
					t.Errorf("%s names the rule %s, which does not exist", path, id[1])
				}
			}
		}
	}
	if found == 0 {
		t.Error("no rule ids found")
	}
}
