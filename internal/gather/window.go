package gather

import (
	"slices"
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
const longestLine = 16 << 10 // a longer entry is a message of its own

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
	Key        windowKey
	Gapped     bool // lines between Head and Tail were dropped
	Tail, Head lineList
}

// isMain reports whether the window is for a launch or a text, of which a job has few.
func (k *windowKey) isMain() bool {
	return k.Stream == "" || k.Stream == logparse.StreamLauncher || k.Stream == logparse.StreamSerial
}

// allowance returns how many bytes of the earliest and of the latest lines are kept.
func (k *windowKey) allowance() (head, tail int) {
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
		s.record(j, e, nil, 1, anywhere)
		return
	case e.Severity == logparse.Warning:
		key.Kind = warnings
	}
	s.offer(j, key, e, Weight{Count: 1, Plain: key.Kind != errorLines && glance == match.Nothing})
}

// offer keeps a copy of e if it is among the earliest or latest of a window that is kept.
func (s *State) offer(j *Job, key windowKey, e *logparse.Entry, weight Weight) {
	w := s.windowFor(j, key)
	if w == nil {
		s.drop(j, key, e, weight)
		return
	}
	head, tail := key.allowance()
	list := &w.Tail
	if head > 0 && (w.Head.Size < head || w.Head.compare(e, len(w.Head.Lines)-1) <= 0) {
		list = &w.Head
	}
	switch at, repeat := list.find(e); {
	case repeat:
		list.repeat(at, e, weight, &s.spare)
	case list == &w.Tail && list.Size >= tail && at == 0:
		w.Gapped = true
		s.drop(j, key, e, weight)
	default:
		if list.insert(at, e, weight, &s.spare); list == &w.Head {
			s.trimHead(w, head)
		}
		s.trimTail(j, w, tail)
	}
}

// trimHead moves a line to the tail once those before it take up the allowance.
func (s *State) trimHead(w *window, allowance int) {
	for head := &w.Head; len(head.Lines) > 0; {
		last := len(head.Lines) - 1
		l := &head.Lines[last]
		if head.Size-l.size() < allowance {
			return
		}
		w.Tail.insert(0, head.read(last, w.Key.Stream, &s.scratch), l.Weight, &s.spare)
		head.Lines, head.Size = head.Lines[:last], head.Size-l.size()
	}
}

// trimTail drops a line once those after it take up the allowance.
func (s *State) trimTail(j *Job, w *window, allowance int) {
	for tail := &w.Tail; len(tail.Lines) > 0; {
		l := &tail.Lines[0]
		if tail.Size-l.size() < allowance {
			return
		}
		if !l.Plain {
			s.drop(j, w.Key, tail.read(0, w.Key.Stream, &s.scratch), l.Weight)
		}
		tail.Lines, tail.Size, w.Gapped = tail.Lines[1:], tail.Size-l.size(), true
	}
}

// drop judges a line that there is no room for.
func (s *State) drop(j *Job, key windowKey, e *logparse.Entry, weight Weight) {
	switch {
	case weight.Plain:
	case key.Kind != errorLines: // so it holds a known message
		s.record(j, e, nil, weight.Count, anywhere)
	case e.Stated || strings.Contains(e.Text, "\n"): // a message in itself
		s.examine(j, e, weight.Count, anywhere)
	case e.IsSourceLine():
	case e.Stream == logparse.StreamLauncher: // it logged a whole window more
		s.examine(j, e, weight.Count, passed)
	default:
		s.examine(j, e, weight.Count, alone)
	}
}

// HasGap reports whether a launch or a text had more lines about errors than could be joined.
func (j *Job) HasGap() bool {
	return slices.ContainsFunc(j.Windows.List, func(w *window) bool { return w.Gapped && w.Key.isMain() && w.Key.Kind == errorLines })
}

// LastOutput returns the launcher's last line, and false if it logged none.
func (j *Job) LastOutput() (logparse.Entry, bool) {
	var (
		last, other logparse.Entry
		found       bool
	)
	for _, w := range j.Windows.List {
		for _, list := range [...]*lineList{&w.Head, &w.Tail} {
			if n := len(list.Lines); n > 0 && w.Key.Stream == logparse.StreamLauncher {
				if list.read(n-1, w.Key.Stream, &other); !found || logparse.Compare(&other, &last) > 0 {
					last, found = other, true
				}
			}
		}
	}
	return last, found
}
