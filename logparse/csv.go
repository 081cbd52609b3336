package logparse

import (
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"
)

var errUnknownHeader = errors.New("this looks like CSV, but no header names its columns, so it is read as plain text; " +
	"name them as in an export: timestamp, severity, textPayload, resource.labels.job_id, logName")

const separators = ",;\t|"

// csvFormat reads a table whose header names the fields by their dotted paths, or in words.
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
	for _, separator := range separators {
		if !strings.ContainsRune(header, separator) {
			continue
		}
		f := &csvFormat{separator: separator, padded: separator != '\t' && strings.Contains(header, string(separator)+" ")}
		names, _ := f.reader(header).Read()
		var r record
		for _, name := range names {
			c := r.column(name)
			if slot, inner := r.slot(c.in, c.key); slot == nil && inner == unknown {
				c = r.column(pathOf(name))
			}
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

// pathOf returns the path that a header such as "Json Payload Message" or "Job ID" stands for, or "".
func pathOf(words string) string { return pathsByLetters()[letters(words)] }

var pathsByLetters = sync.OnceValue(func() map[string]string {
	paths := map[string]string{}
	for _, path := range slices.Backward(columnPaths[:]) { // so that the first with a name has it
		paths[letters(path)], paths[letters(path[strings.LastIndexAny(path, "./")+1:])] = path, path
	}
	return paths
})

func letters(s string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsLetter(r) {
			return -1
		}
		return unicode.ToLower(r)
	}, s)
}

var columnPaths = [...]string{"timestamp", "insertId", "severity", "logName", "textPayload", "jsonPayload", "messageText", "messageImportance",
	"jsonPayload.message", "jsonPayload.exception", "jsonPayload.stack_trace", "jsonPayload.severity", "jsonPayload.level",
	"jsonPayload.worker", "jsonPayload.job", "jsonPayload.step", "protoPayload.status.message",
	"resource.labels.job_id", "resource.labels.job_name", "resource.labels.project_id", "resource.labels.region", "resource.labels.step_id",
	"labels.dataflow.googleapis.com/job_id", "labels.dataflow.googleapis.com/job_name", "labels.dataflow.googleapis.com/region",
	"labels.compute.googleapis.com/resource_name", "labels.is_text_escaped"}

// isTable reports whether head starts with rows of one width, in which a time has a cell of its own.
// Rows with no header that start with their time, or are parted by tabs or bars, are how text is laid out.
func isTable(head string) bool {
	const fewestColumns = 3
	head = head[:min(len(head), lookahead)]
	for _, separator := range ",;" {
		if strings.Count(head, string(separator)) < 2*(fewestColumns-1) { // which spares a short message the reader's buffers
			continue
		}
		rows := (&csvFormat{separator: separator}).reader(head)
		first, _ := rows.Read()
		if len(first) < fewestColumns || stampCell(first) == 0 {
			continue
		}
		if second, _ := rows.Read(); len(second) == len(first) && stampCell(second) >= 0 {
			return true
		}
	}
	return false
}

// stampCell returns the index of the cell that is a time, or -1.
func stampCell(row []string) int {
	i := slices.IndexFunc(row, func(cell string) bool {
		cell = strings.TrimSpace(cell)
		return cell != "" && parseStamp(cell).length == len(cell)
	})
	if i >= 0 && i+1 < len(row) && digits(row[i+1]) == len("000") { // the milliseconds of Python and Log4j
		return -1
	}
	return i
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
	rows, r := f.reader(c.text), c.record
	meanings := make([]meaning, len(f.columns))
	for i, column := range f.columns {
		meanings[i].slot, meanings[i].inner = r.slot(column.in, column.key)
	}
	for !c.stopped {
		at := int(rows.InputOffset())
		at += run(c.text[at:], func(c byte) bool { return c == '\n' || c == '\r' })
		row, err := rows.Read()
		if err == io.EOF {
			return
		}
		r.reset()
		for i, value := range row[:min(len(row), len(f.columns))] {
			r.set(meanings[i].slot, meanings[i].inner, value)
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
