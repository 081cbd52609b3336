package jsonwalk

import (
	"math"

	"github.com/logclassify/logclassify/internal/swar"
)

// A Layout remembers how objects have gone on from one member, or from their start:
// the exact bytes up to the next value, or to their end. Records repeat their keys, order and
// indentation, and comparing those bytes is quicker than reading them again.
// Each member carries what its reader made of the key. The zero value is an object's start.
type Layout[T any] struct {
	lead        string     // from the end of the member before to the first byte of this one's value, or to the closing brace
	tail, mask  uint64     // the lead's last eight bytes, and which of those it has
	next, other *Layout[T] // the first way to go on, and the next way to go on from the member before
	into        *string    // where its value goes, if that is a string
	closes      bool
	Meaning     T
}

// Follow moves on through members that have come after l before, and stores those of their
// strings that are short and plain. It stops at any other value, or past the object's end, and returns that
// member and true. Before a new member it returns the last that it passed, or l, and false. l may be nil.
func (l *Layout[T]) Follow(c *Cursor) (last *Layout[T], known bool) {
	if l == nil {
		return nil, false
	}
	text, at := c.Text, c.Pos // a loop without calls keeps these in registers
	for m := l.next; m != nil; {
		start := at + len(m.lead)
		if start < 8 || start > len(text) || swar.At(text, start-8)&m.mask != m.tail || !m.startsAt(text, at) {
			m = m.other
			continue
		}
		if c.first = false; m.closes {
			c.Pos, c.depth = start, c.depth-1
			return m, true
		}
		const short = 96
		end := len(text)
		for i, stop := start, min(len(text)-8, start+short); i <= stop && m.into != nil; i += 8 {
			if special := swar.FirstOf(swar.At(text, i), '"', '\\'); special != 0 {
				end = i + swar.First(special)
				break
			}
		}
		if end >= len(text) || text[end] != '"' {
			c.Pos = start - 1
			return m, true
		}
		if end > start {
			*m.into = text[start:end]
		}
		at, l, m = end+1, m, m.next
	}
	c.Pos = at
	return l, false
}

// startsAt reports whether text has the lead at an offset, given that it has the tail.
func (l *Layout[T]) startsAt(text string, at int) bool {
	for i := 0; i < len(l.lead)-8; i += 8 {
		if swar.At(text, at+i) != swar.At(l.lead, i) {
			return false
		}
	}
	return true
}

// Learn adds the member that c has passed through since start, up to its value, and returns it.
// Unless into is nil, [Layout.Follow] may store there a string that the member holds, if that is not empty.
// Learn returns nil if l has too many ways to go on.
func (l *Layout[T]) Learn(c *Cursor, start int, meaning T, into *string) *Layout[T] {
	kind := c.Peek()
	if kind == 0 {
		return nil
	} else if kind != '"' {
		into = nil
	}
	return l.add(Layout[T]{lead: c.Text[start : c.Pos+1], into: into, Meaning: meaning})
}

// LearnEnd is [Layout.Learn] for the end of the object, which c has just left.
func (l *Layout[T]) LearnEnd(c *Cursor, start int, meaning T) *Layout[T] {
	if c.Err != nil {
		return nil
	}
	return l.add(Layout[T]{lead: c.Text[start:c.Pos], closes: true, Meaning: meaning})
}

func (l *Layout[T]) add(m Layout[T]) *Layout[T] {
	const mostWays, longestLead = 6, 80
	last := &l.next
	for ways := 1; *last != nil; ways++ {
		if last = &(*last).other; ways == mostWays {
			return nil
		}
	}
	if len(m.lead) > longestLead {
		return nil
	}
	const padding = "\x00\x00\x00\x00\x00\x00\x00\x00"
	padded := padding + m.lead // a copy, too
	m.lead, m.tail = padded[len(padding):], swar.At(padded, len(m.lead))
	m.mask = math.MaxUint64 << (8 * max(0, 8-len(m.lead)))
	*last = new(m)
	return *last
}
