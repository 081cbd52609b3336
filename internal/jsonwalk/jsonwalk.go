// Package jsonwalk steps through the members of JSON objects without allocating.
//
// It checks structure (quotes, brackets, separators) but not the spelling of
// numbers and escapes, and not the inside of the values that it skips.
package jsonwalk

import (
	"errors"
	"strings"
)

// MaxDepth is the deepest nesting that is read.
const MaxDepth = 1000

// The ways in which a walk can fail.
var (
	ErrTruncated = errors.New("the JSON ends too soon")
	ErrSyntax    = errors.New("invalid JSON")
	ErrDepth     = errors.New("the JSON is nested deeper than the limit of 1,000")
)

// A Cursor is a position in a JSON text. After a failure, Err is set and the cursor is at the end.
type Cursor struct {
	Text  string
	Pos   int
	Err   error
	depth int
	first bool
}

func (c *Cursor) fail(err error) {
	if c.Err == nil {
		c.Err = err
		if err == ErrSyntax && c.Pos >= len(c.Text) {
			c.Err = ErrTruncated
		}
	}
	c.Pos = len(c.Text)
}

// Peek skips white space and returns the next byte, or 0 at the end.
func (c *Cursor) Peek() byte {
	if c.Pos = skipSpace(c.Text, c.Pos); c.Pos < len(c.Text) {
		return c.Text[c.Pos]
	}
	return 0
}

func skipSpace(s string, i int) int {
	for i < len(s) && s[i] <= ' ' {
		i++
	}
	return i
}

// Enter steps into the object at the cursor, and reports whether there is one.
func (c *Cursor) Enter() bool {
	if c.Peek() != '{' {
		return false
	}
	c.Pos++
	c.depth++
	c.first = true
	return true
}

// Next moves to the value of the next member and returns its key, undecoded.
// The caller must then consume the value. At the object's end Next steps out and returns false.
func (c *Cursor) Next() (key string, ok bool) {
	s, first := c.Text, c.first
	c.first = false
	i := skipSpace(s, c.Pos)
	switch {
	case i == len(s):
	case s[i] == '}':
		c.Pos = i + 1
		c.depth--
		return "", false
	case first || s[i] == ',':
		if !first {
			i = skipSpace(s, i+1)
		}
		if i == len(s) || s[i] != '"' {
			break
		}
		c.Pos = i
		key, _ = c.Quoted()
		if i = skipSpace(s, c.Pos); i < len(s) && s[i] == ':' {
			c.Pos = i + 1
			return key, true
		}
	}
	c.Pos = i
	c.fail(ErrSyntax)
	return "", false
}

// Quoted consumes the string whose quote is at the cursor. It returns its
// undecoded content, and whether that holds an escape.
func (c *Cursor) Quoted() (content string, escaped bool) {
	s := c.Text[c.Pos+1:]
	n, escaped := stringEnd(s)
	if c.Pos += n + len(`""`); n == len(s) {
		c.fail(ErrTruncated)
	}
	return s[:n], escaped
}

// stringEnd returns the offset of the quote that closes the string whose content s starts with, or len(s).
func stringEnd(s string) (end int, escaped bool) {
	for i := 0; ; i++ {
		n := strings.IndexByte(s[i:], '"')
		if n < 0 {
			return len(s), false
		}
		i += n
		before := i
		for before > 0 && s[before-1] == '\\' {
			before--
		}
		if (i-before)%2 == 0 {
			return i, strings.IndexByte(s[:i], '\\') >= 0
		}
	}
}

// Skip consumes the next value and returns its text.
func (c *Cursor) Skip() string {
	b, start := c.Peek(), c.Pos
	switch b {
	case '"':
		c.Quoted()
	case '{', '[':
		if b == '[' || !c.skipFlatObject() {
			c.skipNested()
		}
	default:
		for c.Pos < len(c.Text) && inScalar(c.Text[c.Pos]) {
			c.Pos++
		}
		if c.Pos == start {
			c.fail(ErrSyntax)
		}
	}
	return c.Text[start:c.Pos]
}

func inScalar(b byte) bool {
	return (b|0x20)-'a' < 26 || b-'0' < 10 || b == '-' || b == '+' || b == '.'
}

// skipFlatObject jumps to the first closing brace when nothing before it can hide another.
func (c *Cursor) skipFlatObject() bool {
	body := c.Text[c.Pos+1:]
	n := strings.IndexByte(body, '}')
	if n < 0 {
		return false
	}
	body = body[:n]
	if strings.IndexByte(body, '{') >= 0 || strings.IndexByte(body, '\\') >= 0 || strings.Count(body, `"`)%2 != 0 ||
		n > MaxDepth && strings.IndexByte(body, '[') >= 0 {
		return false
	}
	c.Pos += n + 2
	return true
}

func (c *Cursor) skipNested() {
	for depth := 0; c.Pos < len(c.Text); {
		switch c.Text[c.Pos] {
		case '"':
			c.Quoted()
			continue
		case '{', '[':
			if depth++; c.depth+depth > MaxDepth {
				c.fail(ErrDepth)
				return
			}
		case '}', ']':
			depth--
		}
		if c.Pos++; depth == 0 {
			return
		}
	}
	c.fail(ErrTruncated)
}
