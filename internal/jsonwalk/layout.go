package jsonwalk

import (
	"strings"

	"github.com/logclassify/logclassify/internal/swar"
)

// A Layout remembers how objects have gone on from one member, or from their start:
// the exact bytes up to the next value. Records repeat their keys, order and
// indentation, and comparing those bytes is quicker than reading them again.
// Each member carries what its reader made of the key. The zero value is an object's start.
type Layout[T any] struct {
	Meaning T
	lead    string // from the end of the member before to the first byte of this one's value
	// The lead's first and last eight bytes, if it has that many.
	head, tail  uint64
	next, other *Layout[T] // the first way to go on, and the next way to go on from the member before
}

// Follow is [Cursor.Next] and [Cursor.Peek] for a member that has come after l before.
// It returns that member, or else nil and leaves c as it was. l may be nil.
func (l *Layout[T]) Follow(c *Cursor) *Layout[T] {
	if l == nil {
		return nil
	}
	rest := c.Text[c.Pos:]
	for m := l.next; m != nil; m = m.other {
		n := len(m.lead)
		if n > len(rest) || n >= 8 && (swar.Word(rest[n-8:n]) != m.tail || swar.Word(rest) != m.head) {
			continue
		}
		if n >= 8 && n <= 16 || rest[:n] == m.lead {
			c.Pos, c.first = c.Pos+n-1, false
			return m
		}
	}
	return nil
}

// Learn adds the member that c has passed through since start, up to its value, and returns it.
// It returns nil if l is nil or has too many ways to go on.
func (l *Layout[T]) Learn(c *Cursor, start int, meaning T) *Layout[T] {
	const mostWays, longestLead = 6, 80
	if l == nil || c.Peek() == 0 || c.Pos-start >= longestLead {
		return nil
	}
	last := &l.next
	for ways := 1; *last != nil; ways++ {
		if last = &(*last).other; ways == mostWays {
			return nil
		}
	}
	m := &Layout[T]{Meaning: meaning, lead: strings.Clone(c.Text[start : c.Pos+1])}
	if n := len(m.lead); n >= 8 {
		m.head, m.tail = swar.Word(m.lead), swar.Word(m.lead[n-8:])
	}
	*last = m
	return m
}
