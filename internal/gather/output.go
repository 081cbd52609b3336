package gather

import (
	"slices"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// readWindows joins the kept lines of each program into messages, and tallies them.
func (s *State) readWindows(j *Job) {
	for _, w := range j.Windows {
		program := windowKey{Stream: w.Key.Stream, VM: w.Key.VM}
		if w.Key.Kind == warnings {
			for _, l := range slices.Concat(w.Head, w.Tail) {
				e := l.entry(w.Key)
				s.examine(j, &e, l.Count, anywhere)
			}
			continue
		}
		if w.Key.Kind == routineLines && j.window(program) != nil {
			continue // read with that one
		}
		runs := j.runs(program)
		for i, run := range runs {
			s.readRun(j, program, inWrittenOrder(run), i < len(runs)-1)
		}
	}
}

// runs returns a program's kept lines in order, split where some that may be part of an error are missing.
func (j *Job) runs(program windowKey) [][]*line {
	var runs [][]*line
	var last []*line
	if w := j.window(program); w != nil && w.Gapped {
		runs, last = append(runs, w.Head), slices.Clone(w.Tail)
	} else if w != nil {
		last = slices.Concat(w.Head, w.Tail)
	}
	program.Kind = routineLines
	if w := j.window(program); w != nil {
		last = append(last, w.Tail...)
		slices.SortFunc(last, (*line).compare)
	}
	return append(runs, last)
}

// readRun tallies the messages in consecutive lines. goesOn says that the program logged more after them.
func (s *State) readRun(j *Job, program windowKey, run []*line, goesOn bool) {
	entries := make([]logparse.Entry, len(run))
	for i, l := range run {
		entries[i] = l.entry(program)
	}
	o := output{State: s, messages: logparse.Messages(entries)}
	o.positions = make([]position, len(o.messages))
	if program.isMain() {
		o.markPassed(o.markExits(), len(o.messages), goesOn)
	}
	if !goesOn {
		o.markLastLogged()
	}
	for i := range o.messages {
		m, at := &o.messages[i], o.positions[i]
		if at == lastLogged {
			s.record(j, &m.Entry, m.Parts, run[0].Count, at, o.matchAsError(&m.Entry))
		} else if result := s.match(&m.Entry); result != nil {
			s.record(j, &m.Entry, m.Parts, run[0].Count, at, result)
		}
		run = run[len(m.Parts):]
	}
}

// An output is a program's messages, with what their neighbours say of each.
type output struct {
	*State
	messages  []logparse.Message
	positions []position
}

// markPassed finds, among the messages from start to end, a launcher's bare
// tracebacks after which the program logged as usual.
func (o *output) markPassed(start, end int, goesOn bool) {
	for i := end - 1; i >= start; i-- {
		m := &o.messages[i]
		if goesOn && m.Stream == logparse.StreamLauncher && len(m.Parts) > 1 && !m.Stated {
			o.positions[i] = passed
		}
		goesOn = goesOn || m.Stated && m.Severity < logparse.Error
	}
}

// markLastLogged finds the last message that reads like an error although its author called it information.
func (o *output) markLastLogged() {
	for i := range slices.Backward(o.messages) {
		e := &o.messages[i].Entry
		if e.Severity >= logparse.Warning || o.positions[i] != anywhere {
			return
		}
		if isRemark(e) && !e.IsFromMachine() && o.readsAsError(e) {
			o.positions[i] = lastLogged
			return
		}
	}
}

// readsAsError recognises an error that is stated to be less, as Go's log.Fatal is when it goes through slog.
func (o *output) readsAsError(e *logparse.Entry) bool {
	if !o.matcher.MayBeError(e.Text) && o.match(e) == nil {
		return false
	}
	result := o.matchAsError(e)
	return (result.IsError || result.Cause != nil) && !result.Handled && !slices.ContainsFunc(result.Others, func(r *rules.Rule) bool { return r.Role != rules.Marker })
}

// inWrittenOrder reverses the lines that share a time stamp, if they come from
// text that runs newest first and have nothing else to order them by.
func inWrittenOrder(run []*line) []*line {
	backwards := 0
	for i := 1; i < len(run); i++ {
		if a, b := run[i-1], run[i]; b.InsertID == "" && a.Source == b.Source && !a.Time.IsZero() && !a.Time.Equal(b.Time) {
			if backwards++; a.Line < b.Line {
				return run
			}
		}
	}
	if backwards == 0 {
		return run
	}
	run = slices.Clone(run)
	slices.Reverse(run)
	slices.SortStableFunc(run, func(a, b *line) int { return a.Time.Compare(b.Time) })
	return run
}
