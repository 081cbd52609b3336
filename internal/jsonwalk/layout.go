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
	store   *string // where its value goes, if that is a string and needs no decoding
	lead    string  // from the end of the member before to the first byte of this one's value
	// The lead's first and last eight bytes, if it has that many.
	head, tail  uint64
	next, other *Layout[T] // the first way to go on, and the next way to go on from the member before
}

// Follow steps through the members that have come after l before, and stores their values as it was taught.
// It stops at the first value that it does not store, and returns that member and true.
// Otherwise it stops after a value, and returns its member. l may be nil.
func (l *Layout[T]) Follow(c *Cursor) (last *Layout[T], atValue bool) {
	if l == nil {
		return nil, false
	}
	s, at := c.Text, c.Pos
	for m := l.next; m != nil; {
		rest, n := s[at:], len(m.lead)
		if n > len(rest) || n >= 8 && (swar.Word(rest[n-8:n]) != m.tail || swar.Word(rest) != m.head) || (n < 8 || n > 16) && rest[:n] != m.lead {
			m = m.other
			continue
		}
		c.first = false
		value := rest[n:]
		length := 0
		if m.store != nil {
			length = plainLength(value)
		}
		if m.store == nil || length == len(value) || value[length] != '"' {
			c.Pos = at + n - 1
			return m, true
		}
		if length > 0 {
			*m.store = value[:length]
		}
		at, l, m = at+n+length+1, m, m.next
	}
	c.Pos = at
	return l, false
}

// Learn adds the member that c has passed through since start, up to its value, and returns it.
// If store is not nil, Follow puts strings there that are not empty. It returns nil if l is nil or has too many ways to go on.
func (l *Layout[T]) Learn(c *Cursor, start int, meaning T, store *string) *Layout[T] {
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
	if c.Text[c.Pos] == '"' {
		m.store = store
	}
	if n := len(m.lead); n >= 8 {
		m.head, m.tail = swar.Word(m.lead), swar.Word(m.lead[n-8:])
	}
	*last = m
	return m
}
