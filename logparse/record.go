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
	"github.com/logclassify/logclassify/internal/mask"
)

var errNotAnEntry = errors.New("the record is not a log entry")

// A record collects the fields of one structured log record, whatever its format.
type record struct {
	fields
	scratch []byte // decoded strings, reused from record to record
}

type fields struct {
	time, insertID, severity, logName      string
	message, exception, level, payload     string
	jobID, jobName, project, region        string
	vm, step, escaped, labels              string
	container, serialDump, jobMessage      string
	pubsubData, currentState, airflowError string
	id, ignored                            string
	list                                   bool // the record only wraps a list of records
}

// A section is an object within a record.
type section uint8

const (
	unknown section = iota
	inEntry
	inPayload
	inResource
	inLabels
	inLateLabels // entry labels, which mostly repeat the resource's and are read only if needed
	inAudit
	inStatus
	inList
)

// slot is the one mapping from field names to entries. It returns where the
// value of a key goes if it is text, and the section that it is if it is an object.
// Lower-case spellings serve BigQuery and CSV headers.
func (r *record) slot(in section, key string) (*string, section) {
	switch in {
	case inEntry:
		switch key {
		case "timestamp", "time", "@timestamp":
			return &r.time, unknown
		case "insertId", "insert_id", "insertid":
			return &r.insertID, unknown
		case "severity":
			return &r.severity, unknown
		case "logName", "log_name", "logname":
			return &r.logName, unknown
		case "textPayload", "text_payload", "textpayload", "event":
			return &r.message, unknown
		case "jsonPayload", "json_payload", "jsonpayload":
			return nil, inPayload
		case "resource":
			return nil, inResource
		case "labels":
			return nil, inLateLabels
		case "receiveTimestamp", "receiveLocation", "errorGroups", "payload", "httpRequest", "sourceLocation":
			return &r.ignored, unknown
		case "protoPayload", "proto_payload", "protopayload", "protopayload_auditlog":
			return nil, inAudit
		case "message":
			return &r.message, inEntry // an object in a Pub/Sub envelope
		case "data":
			return &r.pubsubData, unknown
		case "container_id":
			return &r.container, unknown
		case "contents":
			return &r.serialDump, unknown
		case "messageText", "messagetext":
			return &r.jobMessage, unknown
		case "messageImportance", "messageimportance":
			return &r.severity, unknown
		case "id":
			return &r.id, unknown
		case "currentState":
			return &r.currentState, unknown
		case "error_detail":
			return &r.airflowError, unknown
		case "entries", "jobMessages", "receivedMessages", "jobs":
			return nil, inList
		}
		if strings.HasPrefix(key, "jsonpayload_") {
			return nil, inPayload
		}
		fallthrough // a program's own JSON log has the payload's fields at the top
	case inPayload:
		switch key {
		case "message", "msg":
			return &r.message, unknown
		case "exception", "stack_trace", "stacktrace", "stackTrace", "exc_info":
			return &r.exception, unknown
		case "severity", "level", "levelname":
			return &r.level, unknown
		case "worker":
			return &r.vm, unknown
		case "job", "job_id":
			return &r.jobID, unknown
		case "step":
			return &r.step, unknown
		case "line", "logger", "thread", "stage", "work", "instruction", "portability_worker_id":
			return &r.ignored, unknown
		}
	case inResource:
		if key == "labels" {
			return nil, inLabels
		} else if key == "type" {
			return &r.ignored, unknown
		}
	case inLabels, inLateLabels:
		switch labelName(key) {
		case "job_id":
			return &r.jobID, unknown
		case "job_name":
			return &r.jobName, unknown
		case "project_id":
			return &r.project, unknown
		case "region":
			return &r.region, unknown
		case "step_id":
			return &r.step, unknown
		case "resource_name":
			return &r.vm, unknown
		case "is_text_escaped":
			return &r.escaped, unknown
		case "resource_id", "resource_type", "log_type":
			return &r.ignored, unknown
		}
	case inAudit:
		if key == "status" {
			return nil, inStatus
		}
	case inStatus:
		if key == "message" {
			return &r.message, unknown
		}
	}
	return nil, unknown
}

// labelName drops the service from a label's key, also in BigQuery's spelling.
func labelName(key string) string {
	const dataflow, compute = "dataflow.googleapis.com/", "compute.googleapis.com/"
	switch {
	case len(key) > len(dataflow) && key[:len("dataflow")] == "dataflow":
		key = key[len(dataflow):]
	case len(key) > len(compute) && key[:len("compute")] == "compute":
		key = key[len(compute):]
	default:
		return key
	}
	return strings.TrimPrefix(key, "/") // after an escaped slash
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
	for key, ok := c.Next(); ok; key, ok = c.Next() {
		slot, inner := r.slot(in, key)
		switch kind := c.Peek(); {
		case kind == '"' && (slot == &r.ignored || slot == nil && inner == unknown):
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
	return r.logName != "" || r.currentState != "" || r.serialDump != "" || r.payload != "" || r.jobMessage != "" ||
		r.time != "" && (r.insertID != "" || r.container != "") ||
		hasText && (r.time != "" || r.severity != "" || r.level != "" || r.insertID != "" || r.jobID != "" || r.labels != "")
}

// entryFromJSON finishes a record that was read from raw.
func (r *record) entryFromJSON(e *Entry, raw string) error {
	if r.pubsubData != "" && !r.isEntry() {
		data, err := base64.StdEncoding.DecodeString(strings.NewReplacer("-", "+", "_", "/").Replace(r.pubsubData))
		if r.reset(); err != nil || r.readJSON(view(data), inEntry) != nil {
			return errNotAnEntry
		}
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
	if r.labels != "" && (r.jobID == "" || r.vm == "" && stream != StreamJob) {
		r.readLabels()
	}
	*e = Entry{InsertID: r.insertID, JobID: r.jobID, JobName: r.jobName, Project: cmp.Or(project, r.project),
		Region: r.region, Stream: stream, VM: r.vm, Step: r.step, Time: parseTime(r.time)}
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
	for key, ok := c.Next(); ok && !(hadJob && r.vm != ""); key, ok = c.Next() {
		if slot, _ := r.slot(inLabels, key); c.Peek() == '"' && slot != nil && *slot == "" {
			*slot = r.decode(c.Quoted())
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
func parseTime(s string) time.Time {
	if at := parseStamp(s); at.length > 0 || s == "" {
		return at.time
	}
	if seconds, err := strconv.ParseFloat(s, 64); err == nil && seconds > 1e9 && seconds < 1e10 {
		return time.UnixMicro(int64(seconds * 1e6)).UTC()
	}
	return time.Time{}
}

// serialText undoes the second escaping of serial port output, and drops its terminal codes.
func serialText(s string, escaped bool) string {
	if escaped {
		var b []byte
		for s != "" {
			r, wide, rest, err := strconv.UnquoteChar(s, 0)
			switch {
			case err != nil && hasAnyPrefix(s, `\"`, `\'`):
				b, s = append(b, s[1]), s[2:]
			case err != nil:
				b, s = append(b, s[0]), s[1:]
			case wide:
				b, s = append(b, string(r)...), rest
			default:
				b, s = append(b, byte(r)), rest
			}
		}
		s = view(b)
	}
	return strings.TrimRight(mask.Printable(s), "\n")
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
