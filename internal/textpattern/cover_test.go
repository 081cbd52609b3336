package textpattern

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

func cover(t rapid.TB, messages ...string) (*regexp.Regexp, bool) {
	var texts []Text
	for _, message := range messages {
		text, ok := Parse(message)
		if !ok {
			t.Fatalf("cannot parse %q", message)
		}
		texts = append(texts, text)
	}
	pattern, tight := Cover(texts)
	re, err := regexp.Compile(pattern)
	if err != nil || strings.Contains(pattern, `\`) || strings.Contains(pattern, "--") {
		t.Fatalf("pattern %q: %v", pattern, err)
	}
	for _, message := range messages {
		if !re.MatchString(message) {
			t.Fatalf("%s does not match %q", re, message)
		}
	}
	return re, tight
}

func TestCoverAdmitsOtherValuesAndNoOtherMessage(t *testing.T) {
	names := []string{"ada", "bo", "cyril", "dee", "ed", "flo"}
	for _, c := range []struct {
		format     string // of a number and a name
		same, not  string
		admitsText bool
	}{
		{"record %d of %s is bad", "record 99999 of zoe is bad", "record 1 of zoe is bad: disk full", false},
		{"HTTP 503 for item-%d%.0s", "HTTP 503 for item-77777", "HTTP 403 for item-1", false},
		{"exit status 1 in run %d%.0s", "exit status 2 in run 4000", "exit status 137 in run 1", false},
		{"call %d failed: %s", "call 8 failed: zoe", "call 8 failed: PERMISSION_DENIED", false},
		{"KeyError: 'row %d of %s'", "KeyError: 'any other key'", "KeyError: no space left on device", false},
		{"Oops %d%.0s\n\tat a.B.c(B.java:1)", "Oops 9\n\tat a.B.c(B.java:1)\n\tat a.B.d(B.java:2)",
			"Oops 9\n\tat a.B.c(B.java:1)\nCaused by: java.lang.OutOfMemoryError", false},
		{"no customer %[2]s %[2]s here", "no customer zoe smith here", "no supplier zoe smith here", true},
	} {
		var messages []string
		for i, name := range names {
			messages = append(messages, fmt.Sprintf(c.format, 1000+i, name))
		}
		if re, tight := cover(t, messages...); !re.MatchString(c.same) || re.MatchString(c.not) || tight == c.admitsText {
			t.Errorf("%q: %s, tight %v", c.format, re, tight)
		}
	}
}

func TestCoverLeavesOutSecrets(t *testing.T) {
	if re, _ := cover(t, "cannot reach jdbc:mysql://db/x?password=swordfish&ssl=true"); strings.Contains(re.String(), "swordfish") {
		t.Error(re)
	}
}

func TestCoverMatchesWhatItWasMadeFrom(t *testing.T) {
	piece := rapid.SampledFrom(strings.Split(`a|Error|b|7|503|x9|é| | | |'|"|\|[|]|^|-|--|{|}|{2}|.|$|(|*|=|:|`+"\t|\r|\x1b[0m|"+strings.Repeat("long ", 200), "|"))
	line := rapid.Map(rapid.SliceOfN(piece, 0, 12), func(pieces []string) string { return strings.Join(pieces, "") })
	rapid.Check(t, func(t *rapid.T) { cover(t, rapid.SliceOfN(line, 1, 8).Draw(t, "messages")...) })
}
