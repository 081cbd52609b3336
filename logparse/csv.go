package logparse

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
)

// csvFormat reads a table whose header names the fields by their dotted paths.
type csvFormat struct {
	separator rune
	padded    bool // a space follows each separator
	columns   []column
}

type column struct {
	in  section
	key string
}

func detectCSV(header string) *csvFormat {
	for _, separator := range ",;\t|" {
		if !strings.ContainsRune(header, separator) {
			continue
		}
		f := &csvFormat{separator: separator, padded: separator != '\t' && strings.Contains(header, string(separator)+" ")}
		names, _ := f.reader(header).Read()
		var r record
		for _, name := range names {
			c := r.column(name)
			f.columns = append(f.columns, c)
			if slot, inner := r.slot(c.in, c.key); slot != nil {
				*slot = "x"
			} else if inner == inPayload {
				r.payload = "x"
			}
		}
		if r.isEntry() && r.text()+r.payload != "" {
			return f
		}
	}
	return nil
}

// column follows a path such as labels."dataflow.googleapis.com/job_id" to its last section.
func (r *record) column(path string) column {
	c := column{inEntry, strings.ToLower(strings.TrimSpace(strings.ReplaceAll(path, `"`, "")))}
	for {
		first, rest, dotted := strings.Cut(c.key, ".")
		_, inner := r.slot(c.in, first)
		if !dotted || inner == unknown {
			return column{c.in, strings.Clone(c.key)}
		}
		c = column{inner, rest}
	}
}

func (f *csvFormat) reader(text string) *csv.Reader {
	r := csv.NewReader(strings.NewReader(text))
	r.Comma, r.FieldsPerRecord, r.ReuseRecord = f.separator, -1, true
	r.TrimLeadingSpace = f.padded
	return r
}

// cut finds the last line break outside quotes.
func (*csvFormat) cut(text string) int {
	quotes := strings.Count(text, `"`)
	for end := len(text); ; {
		i := strings.LastIndexByte(text[:end], '\n')
		if i < 0 {
			return 0
		}
		if quotes -= strings.Count(text[i:end], `"`); quotes%2 == 0 {
			return i + 1
		}
		if end = i; len(text)-end > MaxRecordBytes/2 && strings.Count(text[end:], `"`) > 1000 {
			return strings.LastIndexByte(text, '\n') + 1 // a stray quote has turned the count inside out
		}
	}
}

func (*csvFormat) resume(text string) int { return strings.IndexByte(text, '\n') + 1 }

func (f *csvFormat) parse(c *Chunk) {
	rows, r := f.reader(c.text), &c.record
	for !c.stopped {
		at := int(rows.InputOffset())
		at += run(c.text[at:], func(c byte) bool { return c == '\n' || c == '\r' })
		row, err := rows.Read()
		if err == io.EOF {
			return
		}
		r.reset()
		for i, value := range row[:min(len(row), len(f.columns))] {
			slot, inner := r.slot(f.columns[i].in, f.columns[i].key)
			r.set(slot, inner, value)
		}
		switch {
		case err != nil:
			c.fail(at, fmt.Errorf("invalid CSV, or a truncated export: %w", errors.Unwrap(err))) // without its position in the chunk
		case !slices.ContainsFunc(row, func(cell string) bool { return strings.TrimSpace(cell) != "" }), len(row) == 1 && isPrompt(row[0]):
		case len(row) < len(f.columns) && !r.isEntry(), len(row) < len(f.columns) && !strings.HasSuffix(c.text[:rows.InputOffset()], "\n"),
			len(row) > len(f.columns) && strings.Join(row[len(f.columns):], "") != "":
			c.fail(at, fmt.Errorf("the row has %d columns and the header %d; the export may be truncated", len(row), len(f.columns)))
		default:
			r.time = strings.TrimSpace(r.time)
			if r.entry(&c.entry); r.time != "" && c.entry.Time.IsZero() {
				c.fail(at, fmt.Errorf("cannot read the timestamp %.40q; a spreadsheet may have rewritten it, so use the file as downloaded", r.time))
			} else {
				c.emit(at, &c.entry)
			}
		}
	}
}
