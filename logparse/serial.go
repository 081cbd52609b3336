package logparse

import (
	"strconv"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
)

// serialText undoes the second escaping of serial port output, and drops its terminal codes.
func serialText(s string, escaped bool) string {
	if escaped {
		var b []byte
		for s != "" {
			r, wide, rest, err := strconv.UnquoteChar(s, 0)
			switch {
			case err != nil && hasAnyPrefix(s, `\"`, `\'`):
				b, s = append(b, s[1]), s[2:]
			case err != nil:
				b, s = append(b, s[0]), s[1:]
			case wide:
				b, s = append(b, string(r)...), rest
			default:
				b, s = append(b, byte(r)), rest
			}
		}
		s = view(b)
	}
	return strings.TrimRight(mask.Printable(s), "\n")
}

// serialPiece is the length at which the serial port cuts a line into several entries.
const serialPiece = 515

// withoutCollector returns e's text without what a launcher or a VM's console put
// before the program's own line, and reports whether there was nothing:
//
//	py: text    [   12.345678] docker[456]: text
func (e *Entry) withoutCollector() (text string, bare bool) {
	text = strings.TrimPrefix(e.Text, "py: ")
	if e.Stream == StreamSerial && strings.HasPrefix(text, "[") {
		if _, rest, found := strings.Cut(text, "] "); found && strings.Trim(text[:len(text)-len(rest)], "[] .0123456789") == "" {
			text = rest
			if unit, rest, found := strings.Cut(text+" ", "]: "); found && !strings.Contains(unit, " ") {
				text = strings.TrimSuffix(rest, " ")
			}
		}
	}
	return text, len(text) == len(e.Text)
}
