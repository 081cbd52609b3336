package mask

import (
	"regexp"
	"strings"
	"sync"
	"unicode"
)

var escapeSequence = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\))`)
})

// Printable returns s as valid UTF-8 without terminal escapes, direction
// overrides, or control characters other than tab and newline.
func Printable(s string) string {
	if !traitsOf(s).any(hasUnusual) {
		return s
	}
	if strings.Contains(s, "\x1b") {
		s = escapeSequence().ReplaceAllString(s, "")
	}
	return strings.Map(func(r rune) rune {
		if r != '\n' && r != '\t' && (unicode.IsControl(r) || r > 0x600 && unicode.Is(unicode.Bidi_Control, r)) {
			return -1
		}
		return r
	}, s)
}
