package gather

import (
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
	Plain                                   bool   // it holds no known message, and counts only if it is kept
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

// sizeClass returns the index of the least buffer size that holds n bytes. The sizes go up by halves.
func sizeClass(n int) (class, size int) {
	for size = 64; size < n; class++ {
		size += size / 2
	}
	return class, size
}

const sizeClasses = 16

// recycle keeps a dropped line for reuse, since a long output drops one for each that it keeps.
func (s *State) recycle(l *line) {
	const most = 32
	if class, _ := sizeClass(cap(l.buffer)); class < sizeClasses && len(s.spare[class]) < most {
		s.spare[class] = append(s.spare[class], l)
	}
}

// copyLine returns a line that owns its strings.
func (s *State) copyLine(l *line) *line {
	class, size := sizeClass(len(l.InsertID) + len(l.Text) + len(l.VM) + len(l.Step))
	var kept *line
	if class < sizeClasses && len(s.spare[class]) > 0 {
		last := len(s.spare[class]) - 1
		kept, s.spare[class] = s.spare[class][last], s.spare[class][:last]
	} else {
		kept = &line{buffer: make([]byte, 0, size)}
	}
	buffer := kept.buffer
	*kept = *l
	kept.buffer = ownStrings(buffer, &kept.InsertID, &kept.Text, &kept.VM, &kept.Step)
	return kept
}

// ownStrings copies the strings into buffer, which it overwrites and returns, and points them at the copies.
func ownStrings(buffer []byte, fields ...*string) []byte {
	size := 0
	for _, field := range fields {
		size += len(*field)
	}
	buffer = slices.Grow(buffer[:0], size)
	for _, field := range fields {
		start := len(buffer)
		buffer = append(buffer, *field...)
		*field = unsafe.String(unsafe.SliceData(buffer), len(buffer))[start:]
	}
	return buffer
}
