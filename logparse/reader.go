package logparse

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/logclassify/logclassify/internal/idle"
)

// MaxRecordBytes is the size of the largest record that is read.
const MaxRecordBytes = 8 << 20

const chunkBytes = 256 << 10 // fits the second-level cache

// Errors about an input as a whole.
var (
	ErrNoEntries = errors.New("holds no log entries")
	ErrBinary    = errors.New("is binary, not a log (gzip and zstd are read; unpack other archives, and save spreadsheets as CSV)")
	ErrReport    = errors.New("is a report by logclassify, not a log")
	errTooLarge  = errors.New("the record is larger than the limit of 8 MiB")
)

// Options configures reading. The zero value works.
type Options struct {
	// Name labels positions; empty means "<input>".
	Name string
	// Part says that the input is whole lines of a file for which [Splittable] is
	// true, starting at byte Offset. Entries then carry an Offset in place of a Line.
	Part   bool
	Offset int64
}

// A SyntaxError is a damaged record. Reading goes on after it.
type SyntaxError struct {
	Source       string
	Line, Offset int64
	Err          error
}

func (e *SyntaxError) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: at byte %d: %v", e.Source, e.Offset, e.Err)
	}
	return fmt.Sprintf("%s:%d: %v", e.Source, e.Line, e.Err)
}

func (e *SyntaxError) Unwrap() error { return e.Err }

// Entries returns a single-use iterator over the entries in r; opts may be nil.
// It continues after a [*SyntaxError] and stops after any other error. An input
// with no records at all is an error too.
func Entries(r io.Reader, opts *Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) { NewReader(r, opts).entries(yield) }
}

func (r *Reader) entries(yield func(Entry, error) bool) {
	var chunk Chunk
	for r.Next(&chunk) {
		for e, err := range chunk.Entries() {
			var owned Entry
			if err == nil {
				owned = e.Clone()
			}
			if !yield(owned, err) {
				return
			}
		}
		if r.idle != nil && !yield(Entry{}, r.idle) {
			return
		}
	}
	if err := r.Err(); err != nil {
		yield(Entry{}, err)
	}
}

// A Reader cuts an input into chunks of whole records, which several goroutines
// can parse side by side. Most programs want [Entries] instead.
type Reader struct {
	options Options
	records atomic.Int64

	mu                 sync.Mutex
	input              io.Reader
	opened, compressed bool
	readsAhead         bool
	ahead              *aheadReader
	format             format // nil before each of the exports that the input holds
	start              int64  // the offset of that export's first record
	rest               []byte // read, but not yet in a chunk
	line               int64
	offset             int64
	stamp              stamp // the last one in the text so far
	above              Entry // the last record so far of a program's own JSON log
	oldMac             bool  // lines end in a carriage return
	drained            bool
	err                error

	// For Follow.
	follow  bool
	watched *idle.Reader
	idle    *Idle // set when reading gave up waiting
	owed    bool  // the export's last chunk is still to come, even if empty
}

// NewReader returns a Reader of r; opts may be nil.
func NewReader(r io.Reader, opts *Options) *Reader {
	options := *cmp.Or(opts, new(Options))
	options.Name = cmp.Or(options.Name, "<input>")
	return &Reader{options: options, input: r, line: 1, offset: options.Offset}
}

// DecompressAhead has a compressed input decompressed by a goroutine of its own, which then
// never waits for a chunk to be parsed. Call it before Next, and stop after the last Next.
// Once stop returns, the input is no longer being read.
func (r *Reader) DecompressAhead() (stop func()) {
	r.readsAhead = true
	return sync.OnceFunc(func() {
		if r.ahead != nil {
			r.ahead.close()
		}
	})
}

// Err returns the error that ended the input, if any, once every chunk has been read.
func (r *Reader) Err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.err == ErrBinary, r.err == ErrReport:
		return fmt.Errorf("%s %w", r.options.Name, r.err)
	case r.err == io.ErrUnexpectedEOF:
		return fmt.Errorf("%s: the data is cut short: %w", r.options.Name, r.err)
	case r.err != nil:
		return fmt.Errorf("%s: %w", r.options.Name, r.err)
	case r.records.Load() > 0 || r.options.Part:
		return nil
	case r.offset == 0:
		return fmt.Errorf("%s is empty: it %w", r.options.Name, ErrNoEntries)
	}
	return fmt.Errorf("%s %w", r.options.Name, ErrNoEntries)
}

// Next fills c with the next chunk, and returns false at the end. It is safe for concurrent use.
func (r *Reader) Next(c *Chunk) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.idle = nil
	if r.readsAhead && r.compressed && r.ahead == nil && r.canRead() { // so not for an input of one chunk
		r.ahead = newAheadReader(r.input)
		r.input = r.ahead
	}
	c.buffer, r.rest = append(c.buffer[:0], r.rest...), r.rest[:0]
	if r.format == nil && r.begin(c) {
		return true
	}
	if c.buffer = r.fill(c.buffer, chunkBytes); len(c.buffer) == 0 && r.drained && !r.owed {
		return false
	}
	r.reset(c, r.format)
	end, last := r.cut(c)
	if r.owed = !last && r.follow; end == 0 && !last && r.idle == nil {
		c.damage = errTooLarge
		r.discardRecord(c.buffer)
		return true
	}
	c.text, c.last = view(c.buffer[:end]), last
	r.consume(c.buffer, end)
	if last {
		r.format, r.stamp, r.above = nil, stamp{}, Entry{}
	}
	r.remember(c.text)
	return true
}

// remember keeps what the lines of the next chunk may inherit from those of text.
func (r *Reader) remember(text string) {
	switch f := r.format.(type) {
	case textFormat:
		r.stamp = cmp.Or(lastStamp(text), r.stamp)
	case *jsonFormat:
		if f.lines && f.unlabelled {
			if e, ok := lastRecord(text); ok {
				r.above = e
			}
		}
	}
}

// reset makes c an empty chunk at the current position.
func (r *Reader) reset(c *Chunk, f format) {
	if c.record == nil {
		c.record = new(record)
	}
	*c = Chunk{reader: r, format: f, buffer: c.buffer, record: c.record, blocks: c.blocks, batch: c.batch, line: r.line, offset: r.offset, stamp: r.stamp, entry: r.above}
}

// begin recognises the export that starts in c's buffer, and leaves its first records there. It
// returns true if it has made c a chunk: of the log text above the records, or of nothing, to wait for more.
func (r *Reader) begin(c *Chunk) bool {
	head := r.readHead(c.buffer)
	if c.buffer = head; len(head) == 0 && r.drained {
		return false
	}
	r.reset(c, textFormat{})
	if r.idle != nil && isUndecided(view(head)) {
		r.consume(head, 0)
		return true
	}
	var above preamble
	if r.options.Part {
		r.format = &jsonFormat{lines: true, boundary: "\n"}
	} else if r.offset == 0 && isReport(view(head)) {
		c.buffer, r.drained, r.err = head[:0], true, ErrReport
		return false
	} else if r.format, above = detect(view(head), r.drained); r.format == nil {
		c.buffer, r.drained, r.err = head[:0], true, ErrBinary
		return false
	}
	if r.start = r.offset + int64(above.length); above.logText > 0 || above.damage != nil {
		c.text, c.damage = view(head[:above.logText]), above.damage
		r.consume(head, above.length)
		return true
	}
	r.advance(head[:above.length])
	c.buffer = head[:copy(head, head[above.length:])]
	return false
}

// readHead adds to the first bytes of an export until they are enough to recognise it, and decodes them.
func (r *Reader) readHead(head []byte) []byte {
	if head = bytes.TrimPrefix(head, []byte(byteOrderMark)); !r.opened || startsWithMark(view(head)) {
		r.open(bytes.Clone(head))
		head = head[:0]
	}
	head = r.fill(head, chunkBytes)
	if r.offset == 0 && r.idle == nil && endsLinesInReturns(view(head)) {
		r.oldMac = true
		returnsToNewlines(head)
	}
	for len(head) <= MaxRecordBytes && r.canRead() && !bytes.Contains(head, []byte("\n{")) && endsInFirstRecord(view(head)) {
		head = r.fill(head, 2*len(head))
	}
	return head
}

// open starts to decode the input, from the bytes that have been read already.
func (r *Reader) open(read []byte) {
	if r.err != nil {
		return
	}
	input := io.Reader(bytes.NewReader(read))
	if !r.drained {
		input = io.MultiReader(input, r.input)
	}
	r.input, r.compressed, r.err = decode(input)
	r.opened = true
	if r.drained = r.err != nil; r.follow && !r.drained {
		r.watched = idle.NewReader(r.input)
		r.input = r.watched
	}
}

func (r *Reader) canRead() bool { return !r.drained && r.idle == nil }

// fill reads until b holds size bytes, or the input ends or is idle.
func (r *Reader) fill(b []byte, size int) []byte {
	for len(b) < size && r.canRead() {
		if r.follow {
			if r.idle = r.watched.Wait(); r.idle != nil {
				break
			}
		}
		if len(b) == cap(b) { // in steps, so that a short input takes little memory
			b = slices.Grow(b, min(size-len(b), max(7*len(b), 4<<10)))
		}
		n, err := r.input.Read(b[len(b):min(size, cap(b))])
		if r.oldMac {
			returnsToNewlines(b[len(b) : len(b)+n])
		}
		b = b[:len(b)+n]
		if r.drained = err != nil; err != io.EOF {
			r.err = err
		}
	}
	return b
}

// cut returns the length of the whole records in c's buffer, reading on while there is none, and
// whether they end their export. It returns 0 and false if the first record is over the limit or still to come.
func (r *Reader) cut(c *Chunk) (end int, last bool) {
	const limit = MaxRecordBytes + 64 // room for the next record's first bytes
	for {
		size := min(len(c.buffer), limit)
		own, ended := r.exportEnd(c, size)
		switch text := view(c.buffer[:own]); {
		case ended, r.drained && own == len(c.buffer):
			return own, true
		case r.idle != nil && size < limit:
			return r.format.arrived(text, r.idle.Silence), false
		default:
			if end := r.format.cut(text); end > 0 || size == limit {
				r.idle = nil
				return end, false
			}
		}
		c.buffer = r.fill(c.buffer, min(2*len(c.buffer)+1, limit))
	}
}

// exportEnd returns how many of the first size bytes of c's buffer belong to the current export, and whether another follows them.
func (r *Reader) exportEnd(c *Chunk, size int) (own int, ended bool) {
	if r.options.Part {
		return size, false
	}
	for at := range r.format.strays(view(c.buffer[:size])) {
		if r.offset+int64(at) == r.start && !startsWithMark(view(c.buffer)) {
			continue // it was recognised there
		}
		c.buffer = r.fill(c.buffer, at+lookahead)
		before, rest := view(c.buffer[:at]), view(c.buffer[at:])
		if r.idle != nil && isUndecided(rest) {
			return at, false
		}
		if startsWithMark(rest) || r.format.endsAt(before, rest) {
			return at, true
		}
	}
	return size, false
}

// discardRecord reads past the record that starts in b.
func (r *Reader) discardRecord(b []byte) {
	const overlap = 64
	for {
		if next := r.format.resume(view(b)); next > 0 || r.drained {
			r.consume(b, cmp.Or(next, len(b)))
			return
		}
		r.advance(b[:len(b)-overlap])
		b = r.fill(b[:copy(b, b[len(b)-overlap:])], chunkBytes)
		r.idle = nil
	}
}

// consume moves past b[:n], and keeps the rest for the next chunk.
func (r *Reader) consume(b []byte, n int) {
	r.advance(b[:n])
	r.rest = append(r.rest, b[n:]...)
}

func (r *Reader) advance(b []byte) {
	r.line += int64(bytes.Count(b, []byte("\n")))
	r.offset += int64(len(b))
}
