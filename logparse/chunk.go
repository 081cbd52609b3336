package logparse

import (
	"iter"
	"strings"
)

// A Chunk is a run of whole records. It can be reused.
type Chunk struct {
	reader       *Reader
	format       format
	buffer       []byte
	text         string
	line, offset int64
	stamp        stamp
	last         bool
	oversized    bool // it stands for one record that was too large to hold

	record  record
	entry   Entry
	counted int // text[:counted] is included in line
	yield   func(*Entry, error) bool
	stopped bool
	records int64
}

// Entries returns a single-use iterator over the chunk's entries and its
// damaged records, each a [*SyntaxError]. An entry and its strings are valid
// only until the next one: [Entry.Clone] keeps it.
func (c *Chunk) Entries() iter.Seq2[*Entry, error] {
	return func(yield func(*Entry, error) bool) {
		c.yield = yield
		if c.oversized {
			c.fail(0, errTooLarge)
		} else {
			c.format.parse(c)
		}
		c.reader.records.Add(c.records)
	}
}

// position returns the line or the offset of text[at]. Calls must not go backwards.
func (c *Chunk) position(at int) (line, offset int64) {
	if c.reader.options.Part {
		return 0, c.offset + int64(at)
	}
	c.line += int64(strings.Count(c.text[c.counted:at], "\n"))
	c.counted = at
	return c.line, 0
}

// emit yields e as the entry that starts at text[at].
func (c *Chunk) emit(at int, e *Entry) {
	e.Source = c.reader.options.Name
	e.Line, e.Offset = c.position(at)
	c.records++
	c.stopped = c.stopped || !c.yield(e, nil)
}

// fail yields the damage to the record that starts at text[at].
func (c *Chunk) fail(at int, cause error) {
	err := &SyntaxError{Source: c.reader.options.Name, Err: cause}
	err.Line, err.Offset = c.position(at)
	c.records++
	c.stopped = c.stopped || !c.yield(nil, err)
}
