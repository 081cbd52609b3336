package gather

import (
	"cmp"
	"slices"
	"sort"
	"time"
	"unsafe"

	"github.com/logclassify/logclassify/logparse"
)

// A lineList holds entries in order. A long output drops one for each that it keeps, so
// their strings share one buffer, which gives the garbage collector nothing to do.
type lineList struct {
	Lines []line
	Bytes []byte
	Size  int    // the sum of the lines' sizes
	room  []line // the array that Lines moves along
}

// A line is an entry without the fields that its job and window hold.
type line struct {
	Seconds int64
	Nanos   int32
	// Its insert id, text, VM and step lie between these offsets in its list's Bytes.
	Start, Text, VM, Step, End              int32
	Source                                  string
	Line, Offset                            int64
	Severity, Logged                        logparse.Severity
	Stated, LocalTime, Unlabelled, Verbatim bool
	Weight
}

// A Weight says what a kept entry counts for.
type Weight struct {
	Count int64
	Plain bool // it holds no known message, and counts only if it is kept
}

// size is about the memory that the line takes.
func (l *line) size() int { return int(l.VM-l.Text) + 200 }

// read fills e, whose strings are valid until the next insert.
func (list *lineList) read(i int, stream string, e *logparse.Entry) *logparse.Entry {
	l, all := &list.Lines[i], unsafe.String(unsafe.SliceData(list.Bytes), len(list.Bytes))
	*e = logparse.Entry{Time: time.Unix(l.Seconds, int64(l.Nanos)).UTC(), InsertID: all[l.Start:l.Text], Text: all[l.Text:l.VM], VM: all[l.VM:l.Step], Step: all[l.Step:l.End],
		Source: l.Source, Line: l.Line, Offset: l.Offset, Stream: stream,
		Severity: l.Severity, Logged: l.Logged, Stated: l.Stated, LocalTime: l.LocalTime, Unlabelled: l.Unlabelled, Verbatim: l.Verbatim}
	return e
}

// compare is [logparse.Compare] of e and the line of the given index.
func (list *lineList) compare(e *logparse.Entry, i int) int {
	l := &list.Lines[i]
	if c := cmp.Or(cmp.Compare(e.Time.Unix(), l.Seconds), e.Time.Nanosecond()-int(l.Nanos)); c != 0 {
		return c
	}
	return logparse.Compare(e, list.read(i, e.Stream, new(logparse.Entry)))
}

// find returns where e belongs, and whether it is there already.
func (list *lineList) find(e *logparse.Entry) (at int, found bool) {
	switch n := len(list.Lines); {
	case n == 0 || list.compare(e, n-1) > 0:
		return n, false
	case list.compare(e, 0) < 0:
		return 0, false
	}
	return sort.Find(len(list.Lines), func(i int) int { return list.compare(e, i) })
}

// insert copies e to the given index. It may use the spare buffer.
func (list *lineList) insert(at int, e *logparse.Entry, weight Weight, spare *[]byte) {
	if need := len(e.InsertID) + len(e.Text) + len(e.VM) + len(e.Step); need > cap(list.Bytes)-len(list.Bytes) {
		list.compact(need, spare)
	}
	n := len(list.Lines)
	if n == cap(list.Lines) {
		list.room = append(slices.Grow(list.room[:0], n+n/4+1), list.Lines...)
		list.Lines = list.room
	}
	if list.Lines = list.Lines[:n+1]; at < n {
		copy(list.Lines[at+1:], list.Lines[at:])
	}
	l, b := &list.Lines[at], list.Bytes
	add := func(s string) (start int32) {
		start, b = int32(len(b)), append(b, s...)
		return start
	}
	l.Start, l.Text, l.VM, l.Step = add(e.InsertID), add(e.Text), add(e.VM), add(e.Step)
	l.End, l.Seconds, l.Nanos, l.Source, l.Line, l.Offset = int32(len(b)), e.Time.Unix(), int32(e.Time.Nanosecond()), e.Source, e.Line, e.Offset
	l.Severity, l.Logged, l.Stated, l.LocalTime, l.Unlabelled, l.Verbatim, l.Weight = e.Severity, e.Logged, e.Stated, e.LocalTime, e.Unlabelled, e.Verbatim, weight
	list.Bytes, list.Size = list.Bytes[:len(b)], list.Size+l.size()
}

// repeat counts e, which is the line of the given index again, and keeps the one whose place is first.
func (list *lineList) repeat(at int, e *logparse.Entry, weight Weight, spare *[]byte) {
	l := &list.Lines[at]
	if l.Count += weight.Count; comparePlaces(e, list.read(at, e.Stream, new(logparse.Entry))) < 0 {
		weight.Count, list.Size = l.Count, list.Size-l.size()
		list.Lines = slices.Delete(list.Lines, at, at+1)
		list.insert(at, e, weight, spare)
	}
}

// compact frees the bytes of dropped lines, and makes room for need more and for some lines after that.
func (list *lineList) compact(need int, spare *[]byte) {
	kept := (*spare)[:0]
	for i := range list.Lines {
		l := &list.Lines[i]
		shift := int32(len(kept)) - l.Start
		kept = append(kept, list.Bytes[l.Start:l.End]...)
		l.Start, l.Text, l.VM, l.Step, l.End = l.Start+shift, l.Text+shift, l.VM+shift, l.Step+shift, l.End+shift
	}
	if need += len(kept); need+need/8 > cap(list.Bytes) {
		size := need + len(kept)/2
		if len(kept) < len(list.Bytes) { // it will go on dropping lines
			size += 1 << 10
		}
		list.Bytes = make([]byte, size)
	}
	*spare, list.Bytes = kept, append(list.Bytes[:0], kept...)
}

// A keptLine is a line made whole again.
type keptLine struct {
	logparse.Entry
	Weight
}

// appendTo appends the lines to all. Their strings are valid until the next insert.
func (list *lineList) appendTo(all []keptLine, stream string) []keptLine {
	start := len(all)
	all = slices.Grow(all, len(list.Lines))[:start+len(list.Lines)]
	for i := range list.Lines {
		list.read(i, stream, &all[start+i].Entry)
		all[start+i].Weight = list.Lines[i].Weight
	}
	return all
}
