package render

import (
	"bytes"
	"encoding/json"
	"slices"
	"strconv"
	"strings"

	"github.com/logclassify/logclassify/internal/logline"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/reporttime"
	"github.com/logclassify/logclassify/logparse"
)

// AppendEntryText appends e, with secrets masked, as a line of time, true
// severity, job, stream and text. Further lines of the text follow as they are.
func AppendEntryText(dst []byte, e *logparse.Entry) []byte {
	if !e.Time.IsZero() {
		dst = append(reporttime.AppendColumn(dst, e), ' ')
	}
	dst = append(append(dst, e.Severity.String()...), ' ')
	for _, column := range [...]string{e.JobID, e.Stream} {
		if column != "" && !e.Unlabelled {
			dst = append(append(dst, mask.Line(column)...), ' ')
		}
	}
	return append(append(dst, mask.Text(e.Text)...), '\n')
}

// AppendEntryJSON appends e, with secrets masked, as one line of JSON, which
// package logparse reads back as the same entry. Empty fields are left out.
func AppendEntryJSON(dst []byte, e *logparse.Entry) []byte {
	return AppendMessageJSON(dst, &logparse.Message{Entry: *e})
}

// AppendMessageJSON is [AppendEntryJSON] for a message, which is read back as its parts.
func AppendMessageJSON(dst []byte, m *logparse.Message) []byte {
	record := recordOf(&m.Entry)
	if isAsLogged := len(m.Parts) == 1 && m.Parts[0] == m.Entry; !isAsLogged {
		for _, part := range safeParts(m, record.Message) {
			record.Parts = append(record.Parts, recordOf(&part))
		}
	}
	return appendJSON(dst, &record)
}

// safeParts returns m's parts, or nil if they would show a secret that is found only in the whole message.
func safeParts(m *logparse.Message, masked string) []logparse.Entry {
	if masked == mask.Printable(m.Text) {
		return m.Parts
	}
	parts, texts := slices.Clone(m.Parts), make([]string, len(m.Parts))
	for i := range parts {
		texts[i] = parts[i].Text
	}
	mask.Lines(texts)
	for i := range parts {
		parts[i].Text = texts[i]
	}
	if again := logparse.Messages(parts); len(again) != 1 || again[0].Text != masked {
		return nil
	}
	return parts
}

func recordOf(e *logparse.Entry) logline.Record {
	record := logline.Record{Severity: e.Severity.String(), LoggedSeverity: e.Logged.String(), Message: mask.Text(e.Text),
		JobID: e.JobID, JobName: e.JobName, Project: e.Project, Region: e.Region, Stream: e.Stream, VM: e.VM, Step: e.Step,
		InsertID: maskID(e.InsertID), Source: e.Source, Stated: e.Stated, Unlabelled: e.Unlabelled, Verbatim: e.Verbatim}
	for _, name := range [...]*string{&record.JobID, &record.JobName, &record.Project, &record.Region, &record.Stream, &record.VM, &record.Step, &record.Source} {
		if *name != "" {
			*name = mask.Line(*name)
		}
	}
	if e.Line > 0 {
		record.Line = json.Number(strconv.FormatInt(e.Line, 10))
	}
	record.Time = reporttime.Format(e)
	if e.Job != nil {
		var description any
		_ = json.Unmarshal(appendJSON(nil, e.Job), &description) // without it the line is still an entry
		record.Description = appendJSON(nil, masked("", description))
	}
	return record
}

// maskID masks an id, but not for looking random: entries are told apart by it.
func maskID(id string) string {
	if mask.Text(id) == id && !strings.ContainsAny(id, "\n\t") { // not mask.Line, which remembers names
		return id
	}
	return strings.TrimPrefix(mask.Line("id="+id), "id=")
}

// masked masks every string in a decoded JSON value. The name that a value has may tell that it is a secret.
func masked(name string, value any) any {
	switch v := value.(type) {
	case string:
		if text, ok := strings.CutPrefix(mask.Line(name+"="+v), name+"="); ok {
			return mask.Line(text)
		}
		return mask.Placeholder
	case []any:
		for i := range v {
			v[i] = masked(name, v[i])
		}
	case map[string]any:
		members := make(map[string]any, len(v))
		for key, member := range v {
			members[mask.Line(key)] = masked(key, member)
		}
		return members
	}
	return value
}

// appendJSON appends v and a line break, or nothing if v cannot be encoded.
func appendJSON(dst []byte, v any) []byte {
	out := bytes.NewBuffer(dst)
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(v)
	return out.Bytes()
}
