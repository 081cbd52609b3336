package mask

import (
	"html"
	"iter"
	"slices"
	"strconv"
	"strings"
)

// An escape is a span of text that stands for one ASCII character. Others shape no secret.
type escape struct {
	span
	char byte
}

var (
	escapeStarts = bytesOf("\\%&+\xe2")
	formBytes    = bytesOf(alnumChars + "_.-~*%+")
)

// escapes yields the URL, backslash and HTML escapes of s in order.
func escapes(s string) iter.Seq[escape] {
	return func(yield func(escape) bool) {
		formEnd, isForm := 0, false // a plus is a space only among URL escapes, or before an option
		for i := escapeStarts.next(s, 0); i < len(s); {
			char, size := escapeAt(s, i)
			if s[i] == '+' {
				if i >= formEnd {
					start := formBytes.skipBack(s, i, formEnd)
					formEnd = formBytes.skip(s, i)
					isForm = strings.Contains(s[start:formEnd], "%") || strings.Contains(s[start:formEnd], "+-")
				}
				if isForm {
					char, size = ' ', 1
				}
			}
			if size > 0 && !yield(escape{span{i, i + size}, char}) {
				return
			}
			i = escapeStarts.next(s, i+max(size, 1))
		}
	}
}

// escapeAt decodes the escape at s[i]. The size is zero if there is none.
func escapeAt(s string, i int) (char byte, size int) {
	switch next := byteAt(s, i+1); byteAt(s, i) {
	case '%':
		char, size = hexChar(s[i:], len("%"), 2)
	case "“"[0]: // a chat program curls the quotes of what is pasted into it
		if quote := prefixIn(s[i:], "“", "”"); quote != "" {
			char, size = '"', len(quote)
		} else if quote := prefixIn(s[i:], "‘", "’"); quote != "" {
			char, size = '\'', len(quote)
		}
	case '&':
		const longestEntity = len("&percnt;")
		entity := s[i : i+1+strings.IndexByte(s[i:min(len(s), i+longestEntity)], ';')]
		if decoded := html.UnescapeString(entity); len(decoded) == 1 {
			char, size = decoded[0], len(entity)
		}
	case '\\':
		switch {
		case isIn(next, "01") && i+len(`\000`) <= len(s):
			if n, err := strconv.ParseUint(s[i+1:i+len(`\000`)], 8, 7); err == nil {
				char, size = byte(n), len(`\000`)
			}
		case next == 'u':
			char, size = hexChar(s[i:], len(`\u`), 4)
		case next == 'x':
			char, size = hexChar(s[i:], len(`\x`), 2)
		case isIn(next, "nrt"):
			char, size = "\n\r\t"[strings.IndexByte("nrt", next)], 2
		case isIn(next, `\"'/:=`):
			char, size = next, 2
		}
	}
	if char == '\r' {
		char = ' '
	}
	return char, size
}

func hexChar(s string, prefix, width int) (char byte, size int) {
	if size = prefix + width; size > len(s) || !hexDigits.all(s[prefix:size]) {
		return 0, 0
	}
	n, err := strconv.ParseUint(s[prefix:size], 16, 7)
	if err != nil {
		return 0, 0
	}
	return byte(n), size
}

var hexDigits = bytesOf(digitChars + "abcdefABCDEF")

// unescape returns s with one layer of escapes decoded.
func unescape(s string) (view string, differs bool) {
	if !slices.ContainsFunc([]string{`\`, "%", "&", "+-", "\xe2"}, func(start string) bool { return strings.Contains(s, start) }) {
		return s, false
	}
	var b strings.Builder
	end := 0
	for e := range escapes(s) {
		if end == 0 {
			b.Grow(len(s))
		}
		b.WriteString(s[end:e.start])
		b.WriteByte(e.char)
		end = e.end
	}
	if end == 0 {
		return s, false
	}
	b.WriteString(s[end:])
	return b.String(), true
}

// escapedSpans moves united spans of the unescaped view of s to where they are in s.
func escapedSpans(s string, spans []span) []span {
	if len(spans) == 0 {
		return nil
	}
	offsets := make([]*int, 0, 2*len(spans))
	for i := range spans {
		offsets = append(offsets, &spans[i].start, &spans[i].end)
	}
	shift := 0
	for e := range escapes(s) {
		for ; len(offsets) > 0 && *offsets[0]+shift <= e.start; offsets = offsets[1:] {
			*offsets[0] += shift
		}
		shift += e.end - e.start - 1
	}
	for _, offset := range offsets {
		*offset += shift
	}
	return spans
}
