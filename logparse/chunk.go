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
	last         bool  // of its export
	damage       error // what is wrong with the record at its start, which is not in text

	record  *record
	blocks  *[3]block // for text, kept for their memory
	entry   Entry
	batch   batch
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
		if c.damage != nil {
			c.fail(0, c.damage)
		}
		c.record.expect(len(c.text))
		c.format.parse(c)
		c.yieldBatch()
		c.reader.records.Add(c.records)
	}
}

// position returns the line or the offset of text[at]. Calls must not go backwards.
func (c *Chunk) position(at int) (line, offset int64) {
	if c.reader.options.Part {
		return 0, c.offset + int64(at)
	}
	if at == c.counted+1 && c.text[c.counted] == '\n' {
		c.line++
	} else if at > c.counted {
		c.line += int64(strings.Count(c.text[c.counted:at], "\n"))
	}
	c.counted = max(c.counted, at)
	return c.line, 0
}

// enterLine says that text[start:end] holds no line break, which spares position a search for one.
func (c *Chunk) enterLine(start, end int) {
	c.position(start)
	c.counted = end
}

// emitRecord yields the entry or entries of the JSON record that starts at text[at].
func (c *Chunk) emitRecord(at int) {
	if len(c.record.parts) == 0 {
		c.emit(at, &c.entry)
	}
	for i := range c.record.parts {
		c.emit(at, &c.record.parts[i])
	}
	c.record.parts = nil
}

// emit yields e as the entry that starts at text[at], unless it has a position from an earlier reading.
func (c *Chunk) emit(at int, e *Entry) {
	if e.Line <= 0 || e.Source == "" {
		e.Source = c.reader.options.Name
		e.Line, e.Offset = c.position(at)
	}
	c.records++
	if c.batch.hasRoomFor(e) {
		c.batch.add(e, c.text)
		return
	}
	c.yieldBatch()
	c.yieldOne(e, nil)
}

// fail yields the damage to the record that starts at text[at].
func (c *Chunk) fail(at int, cause error) {
	err := &SyntaxError{Source: c.reader.options.Name, Err: cause}
	err.Line, err.Offset = c.position(at)
	c.records++
	c.yieldBatch()
	c.yieldOne(nil, err)
}

func (c *Chunk) yieldBatch() {
	for i := range c.batch.entries {
		c.yieldOne(&c.batch.entries[i], nil)
	}
	c.batch.reset()
}

func (c *Chunk) yieldOne(e *Entry, err error) { c.stopped = c.stopped || !c.yield(e, err) }
