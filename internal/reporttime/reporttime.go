// Package reporttime writes and reads the times of reports and printed logs.
// They are in UTC, and end in Z unless the log gave no zone.
package reporttime

import (
	"strconv"
	"strings"
	"time"

	"github.com/logclassify/logclassify/logparse"
)

// Format returns e's time in RFC 3339, or "" if it has none.
func Format(e *logparse.Entry) string {
	if e.Time.IsZero() {
		return ""
	}
	text := e.Time.UTC().Format(time.RFC3339Nano)
	if e.LocalTime {
		return strings.TrimSuffix(text, "Z")
	}
	return text
}

// AppendColumn appends e's time with six decimals, so that times line up.
func AppendColumn(dst []byte, e *logparse.Entry) []byte {
	dst = e.Time.UTC().AppendFormat(dst, time.RFC3339) // several times as fast as a layout of our own
	point := len(dst) - len("Z")
	dst = strconv.AppendInt(dst[:point], int64(1e6+e.Time.Nanosecond()/1e3), 10) // the 1 keeps the zeros after it
	if dst[point] = '.'; e.LocalTime {
		return dst
	}
	return append(dst, 'Z')
}

// Parse reads what [Format] wrote. A time without a zone is read as UTC.
func Parse(text string) time.Time {
	t, _ := time.Parse(time.RFC3339Nano, strings.TrimSuffix(text, "Z")+"Z")
	return t
}
