package gather

import (
	"math/bits"
	"slices"
	"time"
	"unsafe"

	"github.com/logclassify/logclassify/logparse"
)

// A line is an entry without the fields that its job and window hold.
type line struct {
	Time                                    time.Time
	InsertID, Text, VM, Step, Source        string
	Line, Offset, Count                     int64
	Severity, Logged                        logparse.Severity
	Stated, LocalTime, Unlabelled, Verbatim bool
	Plain                                   bool   // no rule can match it
	buffer                                  []byte // holds its strings but Source, and is reused once the line is dropped
}

func lineOf(e *logparse.Entry) line {
	return line{Time: e.Time, InsertID: e.InsertID, Text: e.Text, VM: e.VM, Step: e.Step, Source: e.Source, Line: e.Line, Offset: e.Offset, Count: 1,
		Severity: e.Severity, Logged: e.Logged, Stated: e.Stated, LocalTime: e.LocalTime, Unlabelled: e.Unlabelled, Verbatim: e.Verbatim}
}

func (l *line) entry(key windowKey) logparse.Entry {
	return logparse.Entry{Time: l.Time, InsertID: l.InsertID, Text: l.Text, VM: l.VM, Step: l.Step, Source: l.Source, Line: l.Line, Offset: l.Offset,
		Stream: key.Stream, Severity: l.Severity, Logged: l.Logged, Stated: l.Stated, LocalTime: l.LocalTime, Unlabelled: l.Unlabelled, Verbatim: l.Verbatim}
}

// size is about the memory that the line takes.
func (l *line) size() int { return len(l.Text) + 200 }

func (l *line) compare(other *line) int {
	if c := l.Time.Compare(other.Time); c != 0 {
		return c
	}
	a, b := l.entry(windowKey{}), other.entry(windowKey{})
	return logparse.Compare(&a, &b)
}

const sizeClasses = 16

func sizeClass(size int) int { return min(bits.Len(uint(size)), sizeClasses-1) }

// copyLine reuses a dropped line of about the same size, since a long output drops one for each that it keeps.
func (s *State) copyLine(l *line) *line {
	size := len(l.InsertID) + len(l.Text) + len(l.VM) + len(l.Step)
	spare := &s.spare[sizeClass(size)]
	kept := *spare
	if *spare = nil; kept == nil {
		kept = new(line)
	}
	buffer := slices.Grow(kept.buffer[:0], size)
	*kept = *l
	for _, field := range [...]*string{&kept.InsertID, &kept.Text, &kept.VM, &kept.Step} {
		start := len(buffer)
		buffer = append(buffer, *field...)
		*field = unsafe.String(unsafe.SliceData(buffer), len(buffer))[start:]
	}
	kept.buffer = buffer
	return kept
}
