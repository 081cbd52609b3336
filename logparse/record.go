package logparse

import (
	"cmp"
	"encoding/base64"
	"errors"
	"strconv"
	"strings"
	"time"
	"unsafe"

	"github.com/logclassify/logclassify/internal/jsonwalk"
)

var errNotAnEntry = errors.New("the record is not a log entry")

// A record collects the fields of one structured log record, whatever its format.
type record struct {
	fields
	parts   []Entry // see readLogLine
	scratch []byte  // decoded strings, reused from record to record

	layouts *layouts // nil until there have been enough records to pay for it
	parsed  int      // bytes since layouts was made
	clock   clock
}

func (r *record) reset() { r.fields, r.scratch = fields{}, r.scratch[:0] }

// readJSON reads text, which must be one JSON object, as the given section.
func (r *record) readJSON(text string, in section) error {
	c := jsonwalk.Cursor{Text: text}
	if !c.Enter() {
		return jsonwalk.ErrSyntax
	}
	r.walk(&c, in, 0)
	if c.Err == nil && !r.list && c.Peek() != 0 {
		return jsonwalk.ErrSyntax
	}
	return c.Err
}

// walk reads the members of the object that c has entered. At a list of records it stops, before the list.
func (r *record) walk(c *jsonwalk.Cursor, in section, depth int) {
	const deepestSection = 3
	for last := r.layouts.start(in); ; {
		var m meaning
		if last, m = r.nextMember(c, in, last); m.inner == ended {
			return
		}
		slot, inner := m.slot, m.inner
		switch kind := c.Peek(); {
		case kind == '"' && r.skips(m):
			c.Quoted()
		case kind == '"' && slot != nil:
			if value := r.decode(c.Quoted()); value != "" {
				*slot = value
			}
		case kind == '"':
			r.set(nil, inner, r.decode(c.Quoted()))
		case kind == '{' && inner == inLateLabels:
			r.labels = c.Skip()
		case kind == '{' && inner != unknown && depth < deepestSection:
			start := c.Pos
			c.Enter()
			if r.walk(c, inner, depth+1); inner == inPayload {
				r.payload = c.Text[start:c.Pos]
			}
		case kind == '[' && inner == inList && depth == 0:
			r.list = true
			return
		default:
			if value := c.Skip(); value != "null" {
				r.set(slot, unknown, value)
			}
		}
	}
}

// set stores a value that came as text. Table exports hold whole sections that way.
func (r *record) set(slot *string, inner section, value string) {
	if slot != nil && value != "" {
		*slot = value
	} else if slot == nil && inner != unknown && strings.HasPrefix(value, "{") {
		if r.readJSON(value, inner) == nil && inner == inPayload {
			r.payload = value
		}
	}
}

func (r *record) decode(s string, escaped bool) string {
	if !escaped {
		return s
	}
	return r.unescape(s)
}

func (r *record) unescape(s string) string {
	start := len(r.scratch)
	r.scratch = jsonwalk.AppendUnescaped(r.scratch, s)
	return view(r.scratch[start:])
}

// view returns b as a string without copying it. The string is valid until b is written to.
func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }

func (r *record) text() string {
	message, exception := cmp.Or(r.message, r.jobMessage, r.serialDump), r.exception
	if message == "" && r.method != "" && r.caller != "" { // an audited call that succeeded
		return r.method + " called by " + r.caller
	}
	if r.airflowError != "" {
		exception = airflowException(r.airflowError)
	}
	if message == "" || exception == "" {
		return cmp.Or(message, exception)
	}
	start := len(r.scratch)
	r.scratch = append(append(append(r.scratch, message...), '\n'), exception...)
	return view(r.scratch[start:])
}

// isEntry reports whether the fields are those of a log record, and not of any JSON with a message.
func (r *record) isEntry() bool {
	hasText := r.message != "" || r.jobMessage != "" || r.exception != "" || r.payload != ""
	return r.logName != "" || r.loggedSeverity != "" || r.currentState != "" || r.serialDump != "" || r.payload != "" || r.jobMessage != "" ||
		r.time != "" && (r.insertID != "" || r.container != "") ||
		hasText && (r.time != "" || r.severity != "" || r.level != "" || r.insertID != "" || r.jobID != "" || r.requestedJob != "" || r.labels != "")
}

// entryFromJSON finishes a record that was read from raw.
func (r *record) entryFromJSON(e *Entry, raw string) error {
	if r.pubsubData != "" && !r.isEntry() {
		data, err := base64.StdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/").Replace(r.pubsubData))
		if r.reset(); err != nil || r.readJSON(view(data), inEntry) != nil {
			return errNotAnEntry
		}
	}
	if r.loggedSeverity != "" {
		return r.readLogLine(e, raw)
	}
	if r.currentState != "" {
		*e = describedJob(raw)
		return nil
	}
	if !r.isEntry() && r.message == "" || r.list {
		return errNotAnEntry
	}
	r.entry(e)
	return nil
}

// entry turns the fields into e, which borrows their memory.
func (r *record) entry(e *Entry) {
	project, stream := splitLogName(r.logName)
	if r.jobID == "" {
		r.jobID = r.requestedJob
	}
	if r.labels != "" && (r.jobID == "" || r.vm == "" && stream != StreamJob) {
		r.readLabels()
	}
	*e = Entry{} // and then field by field, which spares a copy
	e.InsertID, e.JobID, e.JobName, e.Project = r.insertID, r.jobID, r.jobName, cmp.Or(project, r.project)
	e.Region, e.Stream, e.VM, e.Step, e.Time = r.region, stream, r.vm, r.step, r.clock.parseTime(r.time)
	if e.Text = r.text(); e.Text == "" && !strings.Contains(r.payload, `"message"`) {
		e.Text = r.payload
	}
	switch {
	case r.container != "":
		e.Stream = StreamLauncher
	case r.jobMessage != "":
		e.Stream, e.JobID, e.InsertID = StreamJob, leadingJobID(r.id), r.id
	case r.serialDump != "" || r.escaped == "true" || e.Stream == StreamSerial:
		e.Stream, e.Text = StreamSerial, serialText(e.Text, r.escaped == "true")
	}
	if e.JobID == "" {
		e.JobID = JobOfLauncher(e.VM)
	}
	if e.JobID == "" && r.logName == "" && r.project == "" {
		e.JobID, e.Unlabelled = FindJobID(e.Text), true
	}
	e.Logged, _ = ParseSeverity(r.severity)
	if level, ok := ParseSeverity(r.level); ok && level != Default {
		e.Severity, e.Stated = level, true
	}
	e.RestoreSeverity()
}

// readLabels reads the entry's labels, as far as is needed to know its job and VM.
func (r *record) readLabels() {
	c := jsonwalk.Cursor{Text: r.labels}
	c.Enter()
	hadJob := r.jobID != ""
	for last := r.layouts.start(inLateLabels); !hadJob || r.vm == ""; {
		var m meaning
		if last, m = r.nextMember(&c, inLateLabels, last); m.inner == ended {
			return
		}
		if c.Peek() == '"' && m.slot != nil && *m.slot == "" {
			*m.slot = r.decode(c.Quoted())
		} else {
			c.Skip()
		}
	}
}

// splitLogName reads "projects/P/logs/dataflow.googleapis.com%2FSTREAM".
func splitLogName(name string) (project, stream string) {
	if rest, ok := strings.CutPrefix(name, "projects/"); ok {
		project = rest[:max(0, strings.IndexByte(rest, '/'))]
	}
	start := len(name)
	for start > 0 && name[start-1] != '/' && name[start-1] != '%' {
		start--
	}
	if stream = name[start:]; start > 0 && name[start-1] == '%' && len(stream) >= len("2F") {
		stream = stream[len("2F"):]
	}
	if strings.HasPrefix(stream, "serial_port_") {
		stream = StreamSerial
	}
	return project, stream
}

// parseTime reads a field that holds a time. Exports that name no zone are in UTC.
func parseTime(s string) time.Time { return new(clock).parseTime(s) }

func (c *clock) parseTime(s string) time.Time {
	var at stamp
	if at.read(s, c); at.length > 0 || s == "" {
		return at.time
	}
	if seconds, err := strconv.ParseFloat(s, 64); err == nil && seconds > 1e9 && seconds < 1e10 {
		return time.UnixMicro(int64(seconds * 1e6)).UTC()
	}
	return time.Time{}
}

// ParseEntry reads one JSON object: a LogEntry, a record in any other JSON shape
// that [Entries] accepts, or a Dataflow job resource.
func ParseEntry(data []byte) (Entry, error) {
	var (
		r record
		e Entry
	)
	raw := string(data)
	err := r.readJSON(raw, inEntry)
	if err == nil {
		err = r.entryFromJSON(&e, raw)
	}
	return e, err
}
