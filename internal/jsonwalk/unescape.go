package jsonwalk

import (
	"strconv"
	"strings"
	"unicode/utf16"
	"unicode/utf8"
)

// AppendUnescaped appends the text that the content of a JSON string stands for.
// An escape that JSON does not define is kept as it is.
func AppendUnescaped(dst []byte, s string) []byte {
	for {
		i := strings.IndexByte(s, '\\')
		if i < 0 || i == len(s)-1 {
			return append(dst, s...)
		}
		dst, s = append(dst, s[:i]...), s[i:]
		if c := escapes[s[1]]; c != 0 {
			dst, s = append(dst, c), s[2:]
			continue
		}
		r, ok := codeUnit(s)
		if !ok {
			dst, s = append(dst, s[:2]...), s[2:]
			continue
		}
		s = s[len(`\u0000`):]
		if low, ok := codeUnit(s); ok && utf16.DecodeRune(r, low) != utf8.RuneError {
			r, s = utf16.DecodeRune(r, low), s[len(`\u0000`):]
		}
		dst = utf8.AppendRune(dst, r)
	}
}

var escapes = [256]byte{'"': '"', '\\': '\\', '/': '/', 'b': '\b', 'f': '\f', 'n': '\n', 'r': '\r', 't': '\t'}

func codeUnit(s string) (rune, bool) {
	if len(s) < len(`\u0000`) || s[:2] != `\u` {
		return 0, false
	}
	n, err := strconv.ParseUint(s[2:6], 16, 16)
	return rune(n), err == nil
}
