package render

import (
	"strconv"
	"time"

	"github.com/tidwall/gjson"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
)

// AppendEntryText appends e, with secrets masked, as a line of time, true
// severity, job, stream and text. Further lines of the text follow as they are.
func AppendEntryText(dst []byte, e *logparse.Entry) []byte {
	if !e.Time.IsZero() {
		dst = append(appendTime(dst, e, "2006-01-02T15:04:05.000000"), ' ')
	}
	dst = append(append(dst, e.Severity.String()...), ' ')
	for _, column := range [...]string{e.JobID, e.Stream} {
		if column != "" && !e.Unlabelled {
			dst = append(append(dst, mask.Line(column)...), ' ')
		}
	}
	return append(append(dst, mask.Text(e.Text)...), '\n')
}

// AppendEntryJSON appends e, with secrets masked, as one line of JSON. Empty fields are left out.
func AppendEntryJSON(dst []byte, e *logparse.Entry) []byte {
	dst = append(append(append(dst, `{"severity":"`...), e.Severity.String()...), '"')
	dst = append(append(append(dst, `,"logged_severity":"`...), e.Logged.String()...), '"')
	if !e.Time.IsZero() {
		dst = append(appendTime(append(dst, `,"time":"`...), e, "2006-01-02T15:04:05.999999999"), '"')
	}
	for _, f := range [...]struct{ key, value string }{
		{`,"job_id":`, e.JobID}, {`,"stream":`, e.Stream}, {`,"vm":`, e.VM}, {`,"step":`, e.Step}, {`,"source":`, e.Source},
	} {
		if f.value != "" {
			dst = gjson.AppendJSONString(append(dst, f.key...), mask.Line(f.value))
		}
	}
	if e.Line > 0 {
		dst = strconv.AppendInt(append(dst, `,"line":`...), e.Line, 10)
	}
	return append(gjson.AppendJSONString(append(dst, `,"message":`...), mask.Text(e.Text)), "}\n"...)
}

func appendTime(dst []byte, e *logparse.Entry, layout string) []byte {
	if dst = e.Time.In(time.UTC).AppendFormat(dst, layout); !e.LocalTime {
		dst = append(dst, 'Z')
	}
	return dst
}
