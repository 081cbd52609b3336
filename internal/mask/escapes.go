package mask

import (
	"html"
	"iter"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"
)

// An escape is a span of text that stands for another, plainer text.
type escape struct {
	span
	text string
}

var (
	formBytes = bytesOf(alnumChars + "_.-~*%+")
	hexDigits = bytesOf(digitChars + "abcdefABCDEF")
)

// escapes yields the URL, backslash and HTML escapes of s, and what has a translation, in order.
func escapes(s string) iter.Seq[escape] {
	return func(yield func(escape) bool) {
		formEnd, isForm := 0, false // a plus is a space only among URL escapes, or before an option
		for i := 0; i < len(s); i++ {
			if !byteTraits[s[i]].any(hasEscape | hasUnusual) {
				continue
			}
			text, size := escapeAt(s, i)
			if s[i] == '+' {
				if i >= formEnd {
					start := formBytes.skipBack(s, i, formEnd)
					formEnd = formBytes.skip(s, i)
					isForm = strings.Contains(s[start:formEnd], "%") || strings.Contains(s[start:formEnd], "+-")
				}
				if isForm {
					text, size = " ", 1
				}
			}
			if size > 0 && !yield(escape{span{i, i + size}, text}) {
				return
			}
			i += max(size-1, 0)
		}
	}
}

// escapeAt decodes the escape at s[i]. The size is zero if there is none.
func escapeAt(s string, i int) (text string, size int) {
	switch c, next := byteAt(s, i), byteAt(s, i+1); {
	case c >= utf8.RuneSelf:
		return translation(s[i:])
	case c == '%':
		if size = len("%00"); i+size > len(s) || !hexDigits.all(s[i+1:i+size]) {
			return "", 0
		}
		text, _ = url.PathUnescape(s[i : i+size])
	case c == '&':
		const longestEntity = len("&percnt;")
		entity := s[i : i+1+strings.IndexByte(s[i:min(len(s), i+longestEntity)], ';')]
		if decoded := html.UnescapeString(entity); utf8.RuneCountInString(decoded) == 1 {
			text, size = decoded, len(entity)
		}
	case c == '\\' && isIn(next, `\"'/:=`):
		text, size = s[i+1:i+2], 2
	case c == '\\' && isIn(next, "nrtux0123"):
		if r, isRune, rest, err := strconv.UnquoteChar(s[i:], 0); err == nil {
			if text, size = string(r), len(s[i:])-len(rest); !isRune {
				text = string([]byte{byte(r)})
			}
		}
	}
	if text == "\r" {
		text = " "
	}
	return text, size
}

// unescape returns s with one layer of escapes decoded.
func unescape(s string) (view string, differs bool) {
	var b strings.Builder
	end := 0
	for e := range escapes(s) {
		if end == 0 {
			b.Grow(len(s))
		}
		b.WriteString(s[end:e.start])
		b.WriteString(e.text)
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
		for ; len(offsets) > 0 && *offsets[0]+shift < e.start+len(e.text); offsets = offsets[1:] {
			if *offsets[0] += shift; *offsets[0] > e.start {
				*offsets[0] = e.end // it is inside a translation
			}
		}
		shift += e.end - e.start - len(e.text)
	}
	for _, offset := range offsets {
		*offset += shift
	}
	return spans
}
