package classify

import (
	"math/bits"
	"slices"
	"sort"
	"strings"
	"time"
	"unsafe"

	"github.com/logclassify/logclassify/logparse"
)

// Output that is logged one line to an entry is kept until the report is made,
// and then joined into messages. A line that there is no room for is matched
// alone, as it is dropped, so each line is counted exactly once.
const (
	longestLine  = 16 << 10 // a longer entry is a message of its own
	lineOverhead = 180
	headBytes    = 16 << 10 // the earliest lines of a launcher, a serial port or a text
	tailBytes    = 96 << 10
	workerShift  = 3 // a worker's streams get an eighth of that
	vmsPerStream = 3
	lineBudget   = 16 << 20 // for all jobs; the allowance is halved to stay within it
	maxSqueeze   = 9
)

type groupKey struct{ Stream, VM string }

// A lineGroup holds the earliest and the latest lines of one program, each in order.
type lineGroup struct {
	Key                groupKey
	Head, Tail         []*line
	HeadSize, TailSize int
	Gapped             bool // lines between Head and Tail were dropped
}

// A line is an entry without the fields that its job and group hold.
type line struct {
	Time                                    time.Time
	InsertID, Text, Source                  string
	Line, Offset, Count                     int64
	Severity, Logged                        logparse.Severity
	Stated, LocalTime, Unlabelled, Verbatim bool
	buffer                                  []byte // holds InsertID and Text, and is reused once the line is dropped
}

func (l *line) entry(key groupKey) logparse.Entry {
	return logparse.Entry{Time: l.Time, InsertID: l.InsertID, Text: l.Text, Source: l.Source, Line: l.Line, Offset: l.Offset, Stream: key.Stream,
		Severity: l.Severity, Logged: l.Logged, Stated: l.Stated, LocalTime: l.LocalTime, Unlabelled: l.Unlabelled, Verbatim: l.Verbatim}
}

func (l *line) size() int { return len(l.Text) + lineOverhead }

func compareLines(a, b *line) int {
	if c := a.Time.Compare(b.Time); c != 0 {
		return c
	}
	x, y := a.entry(groupKey{}), b.entry(groupKey{})
	return logparse.Compare(&x, &y)
}

func (a *Analyzer) keep(j *job, e *logparse.Entry) {
	key := groupKey{e.Stream, e.VM}
	if e.Stream == logparse.StreamLauncher {
		key.VM = "" // a job has one, and console_logs does not name it
	}
	l := line{Time: e.Time, InsertID: e.InsertID, Text: e.Text, Source: e.Source, Line: e.Line, Offset: e.Offset, Count: 1,
		Severity: e.Severity, Logged: e.Logged, Stated: e.Stated, LocalTime: e.LocalTime, Unlabelled: e.Unlabelled, Verbatim: e.Verbatim}
	a.bill(j, int64(l.size()))
	a.offer(j, key, &l)
}

// offer keeps a copy of l if it is among the earliest or latest of a group that is kept.
func (a *Analyzer) offer(j *job, key groupKey, l *line) {
	g := a.groupFor(j, key)
	if g == nil {
		a.drop(j, key, l)
		return
	}
	head, tail := a.allowance(key)
	list, size := &g.Tail, &g.TailSize
	if g.HeadSize < head || len(g.Head) > 0 && compareLines(l, g.Head[len(g.Head)-1]) <= 0 {
		list, size = &g.Head, &g.HeadSize
	}
	at, repeat := len(*list), false
	if at > 0 && compareLines(l, (*list)[at-1]) <= 0 {
		at, repeat = sort.Find(at, func(i int) int { return compareLines(l, (*list)[i]) })
	}
	switch {
	case repeat:
		(*list)[at].Count += l.Count
	case list == &g.Tail && g.TailSize >= tail && (at == 0 || tail == 0):
		g.Gapped = true
		a.drop(j, key, l)
	default:
		*list = slices.Insert(*list, at, a.copyLine(l))
		*size += l.size()
		a.trim(j, g, head, tail)
	}
}

// copyLine reuses a dropped line of about the same size, since a long output drops one for each that it keeps.
func (a *Analyzer) copyLine(l *line) *line {
	size := len(l.InsertID) + len(l.Text)
	spare := &a.dropped[sizeClass(size)]
	kept := *spare
	if *spare = nil; kept == nil {
		kept = new(line)
	}
	buffer := append(append(slices.Grow(kept.buffer[:0], size), l.InsertID...), l.Text...)
	*kept = *l
	both := unsafe.String(unsafe.SliceData(buffer), size)
	kept.buffer, kept.InsertID, kept.Text = buffer, both[:len(l.InsertID)], both[len(l.InsertID):]
	return kept
}

const sizeClasses = 16

func sizeClass(size int) int { return min(bits.Len(uint(size)), sizeClasses-1) }

// trim keeps a line as long as those nearer to its end of the group leave some of the allowance.
func (a *Analyzer) trim(j *job, g *lineGroup, head, tail int) {
	for n := len(g.Head); n > 0 && g.HeadSize-g.Head[n-1].size() >= head; n-- {
		l := g.Head[n-1]
		g.Head, g.HeadSize = slices.Delete(g.Head, n-1, n), g.HeadSize-l.size()
		g.Tail, g.TailSize = slices.Insert(g.Tail, 0, l), g.TailSize+l.size()
	}
	for len(g.Tail) > 0 && g.TailSize-g.Tail[0].size() >= tail {
		l := g.Tail[0]
		g.Tail[0] = nil
		g.Tail, g.TailSize, g.Gapped = g.Tail[1:], g.TailSize-l.size(), true
		a.drop(j, g.Key, l)
		a.dropped[sizeClass(cap(l.buffer))] = l
	}
}

func (a *Analyzer) drop(j *job, key groupKey, l *line) {
	a.scratch = l.entry(key)
	a.examine(j, &a.scratch, l.Count, alone)
}

func (j *job) group(key groupKey) *lineGroup {
	for _, g := range j.Groups {
		if g.Key == key {
			return g
		}
	}
	return nil
}

// groupFor returns the group for key, making room for it if it is among the first of its stream, and else nil.
func (a *Analyzer) groupFor(j *job, key groupKey) *lineGroup {
	if g := j.group(key); g != nil {
		return g
	}
	var last *lineGroup
	rivals := 0
	for _, g := range j.Groups {
		if streamClass(g.Key.Stream) == streamClass(key.Stream) {
			if rivals++; last == nil || g.Key.after(last.Key) {
				last = g
			}
		}
	}
	if rivals >= vmsPerStream {
		if key.after(last.Key) {
			return nil
		}
		a.trim(j, last, 0, 0)
		j.Groups = slices.DeleteFunc(j.Groups, func(g *lineGroup) bool { return g == last })
	}
	g := &lineGroup{Key: groupKey{strings.Clone(key.Stream), strings.Clone(key.VM)}}
	j.Groups = append(j.Groups, g)
	return g
}

// streamClass lumps together the streams that seldom hold traces, since their number has no bound.
func streamClass(stream string) string {
	switch stream {
	case "", logparse.StreamLauncher, logparse.StreamSerial, logparse.StreamStartup, logparse.StreamWorker, "harness-startup", "docker":
		return stream
	}
	return "other"
}

func (k groupKey) after(other groupKey) bool {
	return k.VM > other.VM || k.VM == other.VM && k.Stream > other.Stream
}

func (k groupKey) isMain() bool {
	return k.Stream == "" || k.Stream == logparse.StreamLauncher || k.Stream == logparse.StreamSerial
}

func (a *Analyzer) allowance(key groupKey) (head, tail int) {
	shift := a.Squeeze
	if !key.isMain() {
		shift += workerShift
	}
	if shift >= maxSqueeze {
		return 0, 0
	}
	return headBytes >> shift, tailBytes >> shift
}

// bill charges for lines offered, not lines kept. That only grows with the
// input, so the allowance that is reached does not depend on order.
func (a *Analyzer) bill(j *job, bytes int64) {
	a.charge -= a.share(j)
	j.LineBytes += bytes
	for a.charge += a.share(j); a.charge > lineBudget; {
		a.squeeze(a.Squeeze + 1)
	}
}

// share is a job's charge. One with far more output than is kept pays extra, since every worker then holds its fill.
func (a *Analyzer) share(j *job) int64 {
	head, tail := a.allowance(groupKey{})
	full := int64(head+tail) * 3 / 2
	return min(j.LineBytes, full) + min(max(0, j.LineBytes-2*(headBytes+tailBytes)), 3*full)
}

func (a *Analyzer) squeeze(level uint) {
	if level <= a.Squeeze {
		return
	}
	a.Squeeze, a.charge = level, 0
	for _, jobs := range []map[string]*job{a.Jobs, a.Orphans} {
		for _, j := range jobs {
			a.charge += a.share(j)
			for _, g := range j.Groups {
				head, tail := a.allowance(g.Key)
				a.trim(j, g, head, tail)
			}
		}
	}
}
