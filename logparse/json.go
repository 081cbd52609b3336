package logparse

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/logclassify/logclassify/internal/jsonwalk"
	"github.com/logclassify/logclassify/internal/mask"
)

var errUnclosedList = errors.New("the export is truncated: its list of entries is never closed")

// jsonFormat reads objects that stand alone, on lines of their own, in arrays,
// or in the list of an API reply. All of these are one stream of records to it.
type jsonFormat struct {
	// boundary is the text before a record, if the layout has a reliable one.
	boundary   string
	lines      bool // one record a line
	listed     bool // the records are in an array
	unlabelled bool // a program's own log, where lines of plain text may stand between records
}

// A sighting is the first record of an input.
type sighting struct {
	Span
	listed bool
	entry  Entry
	known  bool // it has the fields of a log record
}

func firstRecord(head string) (first sighting, err error) {
	if !hasAnyPrefix(strings.TrimLeft(head, " \t\r\n"), "{", "[") {
		return first, jsonwalk.ErrSyntax
	}
	var r record
	const mostEmptyPages = 100
	for at, page := 0, 0; page < mostEmptyPages; page++ {
		first.Start = skipToRecord(head, at)
		first.listed = first.listed || strings.Contains(head[:first.Start], "[")
		if first.End, err = r.readAt(head, first.Start); err != nil {
			return first, err
		}
		if at = first.End; !r.list {
			if r.loggedSeverity != "" { // ours, even if it proves damaged
				first.known = true
				return first, nil
			}
			err = r.entryFromJSON(&first.entry, head[first.Start:first.End])
			first.known = r.isEntry() || strings.Contains(head[first.Start:first.End], `"textPayload"`)
			return first, err
		}
	}
	return first, errNotAnEntry
}

func detectJSON(head string, whole bool) *jsonFormat {
	first, err := firstRecord(head)
	if empty := strings.Join(strings.Fields(head[:min(len(head), 64)]), ""); empty == "[]" || empty == "{}" || empty == `{"entries":[]}` {
		return &jsonFormat{}
	}
	// A first record that breaks a limit, or is cut short in an array or before its message, is still an export.
	overLimit := errors.Is(err, jsonwalk.ErrDepth) || errors.Is(err, jsonwalk.ErrTruncated) &&
		(len(head) > MaxRecordBytes || strings.Contains(head[first.Start:], `"insertId"`) && (first.listed || !strings.Contains(head, `Payload"`)))
	if !overLimit && (err != nil || !first.known) {
		return nil
	}
	f := &jsonFormat{listed: first.listed, unlabelled: first.entry.Unlabelled}
	indent := head[strings.LastIndexByte(head[:first.Start], '\n')+1 : first.Start]
	if f.lines = !first.listed && !strings.Contains(head[first.Start:max(first.Start, first.End-1)], "\n") || overLimit && strings.HasPrefix(head, `{"`); f.lines {
		f.boundary = "\n"
	} else if trimBlanks(indent) == "" {
		f.boundary = strings.Clone("\n" + indent)
	}
	// A few entries with prose after them are a paste, not a damaged export.
	if whole && !overLimit && !first.listed && isFollowedByProse(head, first.End, f.lines) {
		return nil
	}
	return f
}

func isFollowedByProse(text string, at int, lines bool) bool {
	for !lines {
		c := jsonwalk.Cursor{Text: text, Pos: skipToRecord(text, at)}
		if c.Peek() != '{' {
			break
		}
		if c.Skip(); c.Err != nil {
			return false
		}
		at = c.Pos
	}
	rest := strings.TrimSpace(text[skipToRecord(text, at):])
	return rest != "" && !strings.HasPrefix(rest, "{") && !isPrompt(rest) && !(lines && strings.Contains(rest, "\n{")) &&
		nextExport(rest) == nil && !startsWithMark(rest)
}

// skipToRecord steps over the punctuation between records, and over the other
// members of an object that wraps them, such as "nextPageToken".
func skipToRecord(text string, at int) int {
	for {
		at += run(text[at:], func(c byte) bool { return c <= ' ' || c == ',' || c == '[' || c == ']' || c == '}' })
		if !hasAnyPrefix(text[at:], `"nextPageToken"`, `"autoscalingEvents"`, `"failedLocation"`) {
			return at
		}
		c := jsonwalk.Cursor{Text: text, Pos: at}
		if c.Quoted(); c.Peek() == ':' {
			c.Pos++
			c.Skip()
		}
		at = c.Pos
	}
}

// readAt reads the object at text[at] and returns its end, or the start of the list that it wraps.
func (r *record) readAt(text string, at int) (end int, err error) {
	r.reset()
	c := jsonwalk.Cursor{Text: text, Pos: at}
	if !c.Enter() {
		return at, jsonwalk.ErrSyntax
	}
	r.walk(&c, inEntry, 0)
	return c.Pos, c.Err
}

func (f *jsonFormat) cut(text string) int {
	if i := strings.LastIndex(text, f.boundary+"{"); f.boundary != "" && i > 0 {
		return i + 1
	}
	if f.lines && strings.Contains(text, "\n") {
		return strings.LastIndexByte(text, '\n') + 1
	}
	// With no line breaks to go by, walk the records.
	var r record
	last := 0
	for at := skipToRecord(text, 0); at < len(text); {
		end, err := r.readAt(text, at)
		if errors.Is(err, jsonwalk.ErrTruncated) {
			break
		}
		if err != nil {
			end = at + cmp.Or(f.resume(text[at:]), len(text)-at)
		}
		if at = skipToRecord(text, end); at < len(text) && text[at] == '{' && !r.list {
			last = at
		}
	}
	return last
}

func (f *jsonFormat) resume(text string) int {
	switch {
	case f.lines:
		return strings.IndexByte(text, '\n') + 1
	case f.boundary != "":
		return strings.Index(text, f.boundary+"{") + 1
	}
	for at := 0; ; {
		i := strings.Index(text[at:], "},")
		if i < 0 {
			return 0
		}
		at += i + len("},")
		if strings.HasPrefix(strings.TrimLeft(text[at:], " \r\n"), "{") {
			return at
		}
	}
}

func (f *jsonFormat) parse(c *Chunk) {
	damaged := false
	for at := 0; !c.stopped; {
		at += run(c.text[at:], isSpace)
		if strings.HasPrefix(c.text[at:], byteOrderMark) { // within a line, or in a part of a file
			at += len(byteOrderMark)
		}
		text := c.text
		if f.lines {
			line := firstLine(text[at:])
			if line != "" && line[0] != '{' && strings.Trim(line, "[], \r") != "" && !strings.HasPrefix(line, "[{") && !strings.HasPrefix(line, ",") {
				f.foreignLine(c, at, strings.TrimSpace(line))
				at += len(line)
				continue
			}
			if len(line) > len("{\r") {
				text = text[:at+len(line)] // so that a cut record cannot swallow the next
				c.enterLine(at, len(text))
			}
		}
		if at = skipToRecord(text, at); at == len(c.text) {
			break
		} else if at == len(text) {
			continue
		}
		end, err := c.record.readAt(text, at)
		if damaged = err != nil; damaged {
			end = at + cmp.Or(f.resume(c.text[at:]), len(c.text)-at)
		} else if end-at > MaxRecordBytes {
			err = errTooLarge
		} else if !c.record.list {
			err = c.record.entryFromJSON(&c.entry, text[at:end])
		}
		switch {
		case err == nil && !c.record.list:
			c.emitRecord(at)
		case err == nil, end-at <= len("{ }") && !damaged, damaged && isPrompt(strings.TrimSpace(firstLine(text[at:]))):
		case errors.Is(err, jsonwalk.ErrTruncated) && c.last && end == len(c.text) && !c.reader.options.Part:
			c.fail(at, fmt.Errorf("the export is truncated: %w", err))
		default:
			c.fail(at, err)
		}
		at = end
	}
	if rest := strings.TrimSpace(c.text); f.listed && c.last && !damaged && !c.stopped && !closesList(rest) {
		c.fail(len(c.text), errUnclosedList)
	}
}

// lastRecord returns the time and stream that plain lines after text inherit.
func lastRecord(text string) (Entry, bool) {
	e, err := ParseEntry([]byte(firstLine(text[strings.LastIndex(text, "\n{")+1:])))
	return Entry{Time: e.Time, Stream: e.Stream}, err == nil
}

func closesList(text string) bool {
	rest := text[strings.LastIndexByte(text, ']')+1:]
	return len(rest) < len(text) && skipToRecord(rest, 0) == len(rest) && strings.Count(rest, "}") <= 1
}

// foreignLine deals with a line of JSON Lines that is not JSON.
func (f *jsonFormat) foreignLine(c *Chunk, at int, line string) {
	if plain := mask.Printable(line); plain != line { // as from a program that colours its output
		if e, err := ParseEntry([]byte(plain)); err == nil {
			c.entry = e
			c.emit(at, &c.entry)
			return
		}
	}
	switch {
	case isPrompt(line):
	case f.unlabelled || c.entry.Unlabelled:
		c.entry = Entry{Text: line, Time: c.entry.Time, Stream: c.entry.Stream, JobID: FindJobID(line), Unlabelled: true}
		c.entry.Stream = strings.Clone(c.entry.Stream)
		c.entry.RestoreSeverity()
		c.emit(at, &c.entry)
	default:
		c.fail(at, jsonwalk.ErrSyntax)
	}
}
