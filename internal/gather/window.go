package gather

import (
	"cmp"
	"slices"
	"sort"
	"strings"

	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
)

// Output that is logged one line to an entry is kept until the report is made,
// and then joined into messages. The lines that may be part of an error have
// windows of their own, so that no number of routine lines can push them out.
// Of routine lines only the last matter: they show that the program went on, and
// may hold its last words. A line is judged when it is dropped or when the report
// is made, so each is counted exactly once.
const (
	longestLine    = 16 << 10 // a longer entry is a message of its own
	programsOfKind = 8        // whose lines are kept, of the workers that log to one stream
)

// A windowKey names the output of one program, or one stream where that is not logged by line.
type windowKey struct {
	Stream, VM string
	Kind       kind
}

// A kind is the sort of lines that a window holds.
type kind uint8

const (
	errorLines   kind = iota // those that may be part of an error
	routineLines             // any others of a program, or a stream's information
	warnings                 // a stream's warnings that hold no known message, which matter only near its end
)

// A window holds the earliest and the latest of some lines, each in order.
type window struct {
	Key                windowKey
	Head, Tail         []*line
	HeadSize, TailSize int
	Gapped             bool // lines between Head and Tail were dropped
}

// isMain reports whether the window is for a launch or a text, of which a job has few.
func (k windowKey) isMain() bool {
	return k.Stream == "" || k.Stream == logparse.StreamLauncher || k.Stream == logparse.StreamSerial
}

// allowance returns how many bytes of the earliest and of the latest lines are kept.
func (k windowKey) allowance() (head, tail int) {
	switch {
	case k.Kind == warnings:
		return 0, 8 << 10
	case k.Kind == routineLines && k.isMain():
		return 0, 6 << 10
	case k.Kind == routineLines:
		return 0, 1 << 10
	case k.isMain():
		return 32 << 10, 128 << 10
	}
	return 4 << 10, 32 << 10
}

// rivals reports whether two windows count towards the same limit. Streams that
// seldom hold traces count together, since their number has no bound.
func (k windowKey) rivals(other windowKey) bool {
	return k.Kind == other.Kind && (k.Stream == other.Stream || !holdsTraces(k.Stream) && !holdsTraces(other.Stream))
}

func holdsTraces(stream string) bool {
	switch stream {
	case "", logparse.StreamJob, logparse.StreamLauncher, logparse.StreamSerial, logparse.StreamStartup, logparse.StreamWorker, logparse.StreamHarnessStartup, logparse.StreamDocker:
		return true
	}
	return false
}

func (k windowKey) compare(other windowKey) int {
	if c := strings.Compare(k.VM, other.VM); c != 0 {
		return c
	}
	return strings.Compare(k.Stream, other.Stream)
}

// take judges an entry now, or keeps it to be judged among its neighbours.
func (s *State) take(j *Job, e *logparse.Entry) {
	isLine := len(e.Text) <= longestLine && e.IsLine()
	// A worker's lesser entries matter only if they hold a known message, or are among its last.
	isLesser := !isLine && len(e.Text) <= longestLine && e.Severity < logparse.Error && !e.Unlabelled && !e.IsFromMachine() &&
		(e.Severity < logparse.Warning || e.Stream != logparse.StreamJob)
	if !isLine && !isLesser {
		s.examine(j, e, 1, anywhere)
		return
	}
	key, glance := windowKey{Stream: e.Stream, Kind: routineLines}, s.matcher.Glance(e)
	switch {
	case isLine:
		if glance == match.Trouble || e.Severity >= logparse.Warning || e.ShapesMessage() || s.mayBeTrouble(e) {
			key.Kind = errorLines
		}
		if e.Stream != logparse.StreamLauncher { // a job has one, and console_logs does not name it
			key.VM = e.VM
		}
	case glance == match.Harmless, glance == match.Trouble && e.Severity == logparse.Warning:
		s.record(j, e, nil, 1, anywhere, s.matchFully(e))
		return
	case e.Severity == logparse.Warning:
		key.Kind = warnings
	}
	l := lineOf(e)
	l.Plain = key.Kind != errorLines && glance == match.Nothing
	s.offer(j, key, &l)
}

// offer keeps a copy of l if it is among the earliest or latest of a window that is kept.
func (s *State) offer(j *Job, key windowKey, l *line) {
	w := s.windowFor(j, key)
	if w == nil {
		s.drop(j, key, l)
		return
	}
	head, tail := key.allowance()
	list, size := &w.Tail, &w.TailSize
	if w.HeadSize < head || len(w.Head) > 0 && l.compare(w.Head[len(w.Head)-1]) <= 0 {
		list, size = &w.Head, &w.HeadSize
	}
	at, repeat := len(*list), false
	if at > 0 && l.compare((*list)[at-1]) <= 0 {
		at, repeat = sort.Find(at, func(i int) int { return l.compare((*list)[i]) })
	}
	switch {
	case repeat:
		(*list)[at].Count += l.Count
	case list == &w.Tail && w.TailSize >= tail && at == 0:
		w.Gapped = true
		s.drop(j, key, l)
	default:
		*list = slices.Insert(*list, at, s.copyLine(l))
		*size += l.size()
		s.trim(j, w, head, tail)
	}
}

// trim keeps a line as long as those nearer to its end of the window leave some of the allowance.
func (s *State) trim(j *Job, w *window, head, tail int) {
	for n := len(w.Head); n > 0 && w.HeadSize-w.Head[n-1].size() >= head; n-- {
		l := w.Head[n-1]
		w.Head, w.HeadSize = slices.Delete(w.Head, n-1, n), w.HeadSize-l.size()
		w.Tail, w.TailSize = slices.Insert(w.Tail, 0, l), w.TailSize+l.size()
	}
	const shortWindow = 64
	for len(w.Tail) > 0 && w.TailSize-w.Tail[0].size() >= tail {
		l := w.Tail[0]
		if len(w.Tail) <= shortWindow {
			w.Tail = slices.Delete(w.Tail, 0, 1) // which keeps its room
		} else {
			w.Tail[0], w.Tail = nil, w.Tail[1:]
		}
		w.TailSize, w.Gapped = w.TailSize-l.size(), true
		s.drop(j, w.Key, l)
		s.recycle(l)
	}
}

// drop judges a line that there is no room for.
func (s *State) drop(j *Job, key windowKey, l *line) {
	if l.Plain {
		return
	}
	s.scratch = l.entry(key)
	switch e := &s.scratch; {
	case key.Kind != errorLines || e.Stated || strings.Contains(e.Text, "\n"): // a message in itself
		s.examine(j, e, l.Count, anywhere)
	case e.IsSourceLine():
	case e.Stream == logparse.StreamLauncher: // it logged a whole window more
		s.examine(j, e, l.Count, passed)
	default:
		s.examine(j, e, l.Count, alone)
	}
}

func (j *Job) window(key windowKey) *window {
	for _, w := range j.Windows {
		if w.Key == key {
			return w
		}
	}
	return nil
}

// windowFor returns the window for key, making room for it if it is among the first of its rivals, and else nil.
func (s *State) windowFor(j *Job, key windowKey) *window {
	if w := j.window(key); w != nil {
		return w
	}
	var last *window
	rivals := 0
	for _, w := range j.Windows {
		if w.Key.rivals(key) {
			rivals, last = rivals+1, w
		}
	}
	if rivals >= programsOfKind {
		if key.compare(last.Key) > 0 {
			return nil
		}
		s.trim(j, last, 0, 0)
		j.Windows = slices.DeleteFunc(j.Windows, func(w *window) bool { return w == last })
	}
	w := &window{Key: windowKey{strings.Clone(key.Stream), strings.Clone(key.VM), key.Kind}}
	// In this order, the windows that most entries go to come first.
	at, _ := slices.BinarySearchFunc(j.Windows, w, func(a, b *window) int { return cmp.Or(a.Key.compare(b.Key), cmp.Compare(a.Key.Kind, b.Key.Kind)) })
	j.Windows = slices.Insert(j.Windows, at, w)
	return w
}

// HasGap reports whether a launch or a text had more lines about errors than could be joined.
func (j *Job) HasGap() bool {
	return slices.ContainsFunc(j.Windows, func(w *window) bool { return w.Gapped && w.Key.isMain() && w.Key.Kind == errorLines })
}

// LastOutput returns the launcher's last line, and false if it logged none.
func (j *Job) LastOutput() (logparse.Entry, bool) {
	key := windowKey{Stream: logparse.StreamLauncher}
	runs := j.runs(key)
	lines := runs[len(runs)-1]
	if len(lines) == 0 {
		return logparse.Entry{}, false
	}
	return lines[len(lines)-1].entry(key), true
}
