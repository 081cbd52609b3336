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

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
)

// MaxRecordBytes is the size of the largest record that is read.
const MaxRecordBytes = 8 << 20

const (
	chunkBytes = 256 << 10 // fits the second-level cache
	// Workers decompress in turn, and longer turns waste less in the hand-over.
	compressedChunkBytes = 1 << 20
)

// Errors about an input as a whole.
var (
	ErrNoEntries = errors.New("holds no log entries")
	ErrBinary    = errors.New("is binary, not a log (gzip and zstd are read; unpack other archives, and save spreadsheets as CSV)")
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
	return func(yield func(Entry, error) bool) {
		reader := NewReader(r, opts)
		var chunk Chunk
		for reader.Next(&chunk) {
			for e, err := range chunk.Entries() {
				var owned Entry
				if err == nil {
					owned = e.Clone()
				}
				if !yield(owned, err) {
					return
				}
			}
		}
		if err := reader.Err(); err != nil {
			yield(Entry{}, err)
		}
	}
}

// A Reader cuts an input into chunks of whole records, which several goroutines
// can parse side by side. Most programs want [Entries] instead.
type Reader struct {
	options Options
	records atomic.Int64

	mu        sync.Mutex
	input     io.Reader
	format    format
	chunkSize int
	rest      []byte // read, but not yet in a chunk
	line      int64
	offset    int64
	stamp     stamp // the last one in the text so far
	drained   bool
	err       error
}

// NewReader returns a Reader of r; opts may be nil.
func NewReader(r io.Reader, opts *Options) *Reader {
	options := *cmp.Or(opts, new(Options))
	options.Name = cmp.Or(options.Name, "<input>")
	return &Reader{options: options, input: r, line: 1, offset: options.Offset}
}

// Err returns the error that ended the input, if any, once every chunk has been read.
func (r *Reader) Err() error {
	r.mu.Lock()
	defer r.mu.Unlock()
	switch {
	case r.err == ErrBinary:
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
	if r.format == nil && !r.drained {
		if r.start(c) {
			return true
		}
	} else {
		c.buffer = r.fill(append(c.buffer[:0], r.rest...), len(r.rest)+r.chunkSize)
	}
	r.rest = r.rest[:0]
	if len(c.buffer) == 0 {
		return false
	}
	*c = Chunk{reader: r, format: r.format, buffer: c.buffer, record: c.record, line: r.line, offset: r.offset, stamp: r.stamp}
	end := r.cut(c)
	if end == 0 {
		c.oversized = true
		r.discardRecord(c.buffer)
		return true
	}
	c.text, c.last = view(c.buffer[:end]), r.drained && end == len(c.buffer)
	r.advance(c.buffer[:end])
	r.rest = append(r.rest, c.buffer[end:]...)
	if _, isText := r.format.(textFormat); isText {
		r.stamp = cmp.Or(lastStamp(c.text), r.stamp)
	}
	return true
}

// start opens the input, recognises its format and leaves its first bytes in c's
// buffer. If log text stands above the records, it makes c that text and returns true.
func (r *Reader) start(c *Chunk) bool {
	if r.input, r.chunkSize, r.err = decode(r.input); r.err != nil {
		c.buffer, r.drained = c.buffer[:0], true
		return false
	}
	head := r.fill(c.buffer[:0], chunkBytes)
	if !bytes.Contains(head, []byte("\n")) && bytes.Contains(head, []byte("\r")) { // lines end as on an old Mac
		head, r.input = bytes.ReplaceAll(head, []byte("\r"), []byte("\n")), transform.NewReader(r.input, runes.Map(carriageReturnAsNewline))
	}
	for len(head) <= MaxRecordBytes && !r.drained && bytes.Count(head, []byte("\n{")) == 0 && endsInFirstRecord(view(head)) {
		head = r.fill(head, 2*len(head))
	}
	lead, start := 0, 0
	if r.options.Part {
		r.format = &jsonFormat{lines: true, boundary: "\n"}
	} else if r.format, lead, start = detect(view(head), r.drained); r.format == nil {
		head, r.drained, r.err = head[:0], true, ErrBinary
	}
	r.advance(head[:start])
	if lead > 0 {
		*c, r.rest = Chunk{reader: r, format: textFormat{}, buffer: head, text: view(head[:lead]), line: 1}, bytes.Clone(head[start:])
		return true
	}
	c.buffer = head[:copy(head, head[start:])]
	return false
}

// fill reads until b holds size bytes or the input ends.
func (r *Reader) fill(b []byte, size int) []byte {
	for len(b) < size && !r.drained {
		if len(b) == cap(b) { // in steps, so that a short input takes little memory
			b = slices.Grow(b, min(size-len(b), max(7*len(b), 4<<10)))
		}
		n, err := r.input.Read(b[len(b):min(size, cap(b))])
		b = b[:len(b)+n]
		if r.drained = err != nil; err != io.EOF {
			r.err = err
		}
	}
	return b
}

// cut returns the length of the whole records in c's buffer, reading on while
// there is none. It returns 0 if the first record is over the limit.
func (r *Reader) cut(c *Chunk) int {
	const limit = MaxRecordBytes + 64 // room for the next record's first bytes
	for {
		if r.drained && len(c.buffer) <= limit {
			return len(c.buffer)
		}
		if end := r.format.cut(view(c.buffer[:min(len(c.buffer), limit)])); end > 0 || len(c.buffer) >= limit {
			return end
		}
		c.buffer = r.fill(c.buffer, min(2*len(c.buffer), limit))
	}
}

// discardRecord reads past the record that starts in b.
func (r *Reader) discardRecord(b []byte) {
	const overlap = 64
	for {
		if next := r.format.resume(view(b)); next > 0 || r.drained {
			next = cmp.Or(next, len(b))
			r.advance(b[:next])
			r.rest = append(r.rest, b[next:]...)
			return
		}
		r.advance(b[:len(b)-overlap])
		b = r.fill(b[:copy(b, b[len(b)-overlap:])], chunkBytes)
	}
}

func (r *Reader) advance(b []byte) {
	r.line += int64(bytes.Count(b, []byte("\n")))
	r.offset += int64(len(b))
}
