package gather

import (
	"slices"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// readWindows joins the kept lines of each program into messages, and tallies them.
func (s *State) readWindows(j *Job) {
	for _, w := range j.Windows.List {
		program := windowKey{Stream: w.Key.Stream, VM: w.Key.VM}
		switch {
		case w.Key.Kind == warnings:
			s.run = w.Tail.appendTo(s.run[:0], program.Stream)
			for i := range s.run {
				s.examine(j, &s.run[i].Entry, s.run[i].Count, anywhere)
			}
		case w.Key.Kind == routineLines && j.Windows.find(program) != nil: // read with that one
		default:
			if w.Key.Kind == errorLines && w.Gapped {
				s.run = w.Head.appendTo(s.run[:0], program.Stream)
				s.readRun(j, program, inWrittenOrder(s.run), true)
			}
			s.run = j.appendLastRun(s.run[:0], program)
			s.readRun(j, program, inWrittenOrder(s.run), false)
		}
	}
}

// appendLastRun appends a program's kept lines in order, from where some that may be part of an error are missing.
func (j *Job) appendLastRun(run []keptLine, program windowKey) []keptLine {
	if w := j.Windows.find(program); w != nil {
		if !w.Gapped {
			run = w.Head.appendTo(run, program.Stream)
		}
		run = w.Tail.appendTo(run, program.Stream)
	}
	program.Kind = routineLines
	if w, mixed := j.Windows.find(program), len(run) > 0; w != nil {
		if run = w.Tail.appendTo(run, program.Stream); mixed {
			slices.SortFunc(run, func(a, b keptLine) int { return logparse.Compare(&a.Entry, &b.Entry) })
		}
	}
	return run
}

// readRun tallies the messages in consecutive lines. goesOn says that the program logged more after them.
func (s *State) readRun(j *Job, program windowKey, run []keptLine, goesOn bool) {
	s.entries = s.entries[:0]
	for i := range run {
		s.entries = append(s.entries, run[i].Entry)
	}
	s.messages = logparse.MessagesInto(s.messages, s.entries)
	o := output{s, make([]position, len(s.messages))}
	if program.isMain() {
		o.markPassed(o.markExits(), len(o.messages), goesOn)
	}
	if !goesOn {
		o.markLastLogged()
	}
	for i := range o.messages {
		m, at := &o.messages[i], o.positions[i]
		if at == lastLogged || !s.isRoutine(&m.Entry) {
			s.record(j, &m.Entry, m.Parts, run[0].Count, at)
		}
		run = run[len(m.Parts):]
	}
}

// An output is a program's messages, which the State holds, with what their neighbours say of each.
type output struct {
	*State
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
		if IsRemark(e) && !e.IsFromMachine() && o.readsAsError(e) {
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
	return (result.IsError || result.Cause != nil) && !result.Wording().Handled && !slices.ContainsFunc(result.Others, func(r *rules.Rule) bool { return r.Role != rules.Marker })
}

// inWrittenOrder reverses the lines that share a time stamp, if they come from
// text that runs newest first and have nothing else to order them by.
func inWrittenOrder(run []keptLine) []keptLine {
	backwards := 0
	for i := 1; i < len(run); i++ {
		if a, b := &run[i-1], &run[i]; b.InsertID == "" && a.Source == b.Source && !a.Time.IsZero() && !a.Time.Equal(b.Time) {
			if backwards++; a.Line < b.Line {
				return run
			}
		}
	}
	if backwards == 0 {
		return run
	}
	slices.Reverse(run)
	slices.SortStableFunc(run, func(a, b keptLine) int { return a.Time.Compare(b.Time) })
	return run
}
