package logparse

import (
	"iter"
	"slices"
	"strings"
	"time"
)

// IsLine reports whether e may be a single line of a program's output, and so
// only part of a message.
func (e *Entry) IsLine() bool {
	switch e.Stream {
	case "", StreamLauncher, StreamSerial, StreamStartup:
		return e.Job == nil
	case StreamJob:
		return false
	}
	return isTracePart(e.Text) && strings.IndexByte(e.Text, '\n') < 0
}

// A Message is one or more consecutive entries that make up one message.
type Message struct {
	// Entry is the first entry, with the joined text and its true severity.
	Entry
	Parts []Entry
}

// longestPause is how far apart two lines of one message may be, unless the first cannot end it.
const longestPause = 10 * time.Second

// Messages joins the lines of traces. The entries must be consecutive output of one program, oldest first.
func Messages(lines []Entry) []Message { return MessagesInto(make([]Message, 0, len(lines)), lines) }

// MessagesInto is [Messages] in the memory of buffer, which it overwrites.
func MessagesInto(buffer []Message, lines []Entry) []Message {
	var (
		messages = buffer[:0]
		j        joiner
		text     []byte
		first    Entry
		start    int
	)
	finish := func(end int) {
		m := Message{first, lines[start:end]}
		if end-start > 1 {
			m.Text = string(text)
		}
		m.Text = strings.TrimRight(m.Text, " \t\n")
		m.RestoreSeverity()
		if n := len(messages) - 1; n >= 0 && isTraceOf(&messages[n].Entry, &m.Entry) {
			messages[n].Text += "\n" + m.Text
			messages[n].Parts = lines[start-len(messages[n].Parts) : end]
		} else {
			messages = append(messages, m)
		}
	}
	for i, e := range lines {
		own, bare := e.withoutCollector()
		if !bare {
			e.Text = own
			e.RestoreSeverity()
		}
		switch {
		case i > 0 && e.Stream == StreamSerial && bare && len(lines[i-1].Text) >= serialPiece:
		case i > 0 && len(text) < MaxRecordBytes && (e.Time.Sub(lines[i-1].Time) <= longestPause || j.part == pythonFrames || j.part == pemBlock) && j.continues(&e, &first):
			text = append(text, '\n')
		default:
			if i > 0 {
				finish(i)
			}
			first, start, j, text = e, i, joiner{}, text[:0]
		}
		text = append(text, e.Text...)
		j.take(e.Text)
	}
	if len(lines) > 0 {
		finish(len(lines))
	}
	return messages
}

// Join returns the entries in their order, with adjacent lines of one trace
// joined into one entry, whether the input runs oldest or newest first.
// Errors pass through. It holds at most about a megabyte of lines, and after
// an [*Idle] only those that may still go on.
func Join(entries iter.Seq2[Entry, error]) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		for m, err := range JoinMessages(entries) {
			if !yield(m.Entry, err) {
				return
			}
		}
	}
}

// JoinMessages is [Join] with the Parts of each message, which are valid until the next one.
func JoinMessages(entries iter.Seq2[Entry, error]) iter.Seq2[Message, error] {
	const window = 1 << 20
	return func(yield func(Message, error) bool) {
		run := lineRun{yield: yield}
		for e, err := range entries {
			notice, waiting := err.(*Idle)
			isLine := err == nil && e.IsLine()
			more := true
			switch {
			case len(run.lines) == 0:
			case waiting && notice.Silence < patience(lastLine(run.lines[len(run.lines)-1].Text)):
				more = run.flush(1)
			case !isLine || !sameProgram(&run.lines[0], &e):
				more = run.flush(0)
			case run.size > window:
				more = run.flush(len(run.lines)/4) && (run.size <= window/2 || run.flush(0))
			}
			if !more {
				return
			}
			if isLine {
				run.lines, run.size = append(run.lines, e), run.size+sizeOf(&e)
			} else if !yield(Message{e, []Entry{e}}, err) {
				return
			}
		}
		run.flush(0)
	}
}

// A lineRun holds consecutive lines of one program, in the order of the input.
type lineRun struct {
	lines []Entry
	size  int
	yield func(Message, error) bool
}

// flush yields the messages but for the last ones, which may go on: enough of them to hold back that many lines.
func (r *lineRun) flush(hold int) bool {
	lines := r.lines
	reversed := len(lines) > 1 && Compare(&lines[0], &lines[len(lines)-1]) > 0
	if reversed {
		lines = slices.Clone(lines)
		slices.Reverse(lines)
	}
	messages := Messages(lines)
	if reversed {
		slices.Reverse(messages)
	}
	held := 0
	// The start of a trace may yet prove to belong to the message before it.
	for n := len(messages); n > 0 && (held < hold || hold > 0 && held == 1 && isTracePart(lastLine(r.lines[len(lines)-1].Text))); n-- {
		held, messages = held+len(messages[n-1].Parts), messages[:n-1]
	}
	for _, m := range messages {
		if !r.yield(m, nil) {
			return false
		}
	}
	r.lines, r.size = slices.Delete(r.lines, 0, len(lines)-held), 0
	for i := range r.lines {
		r.size += sizeOf(&r.lines[i])
	}
	return true
}

func sizeOf(e *Entry) int {
	const overhead = 200
	return len(e.Text) + overhead
}

func sameProgram(a, b *Entry) bool {
	return a.Stream == b.Stream && a.VM == b.VM && a.Source == b.Source && (a.JobID == b.JobID || a.Unlabelled && b.Unlabelled)
}
