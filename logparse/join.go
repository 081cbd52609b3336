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
	return strings.IndexByte(e.Text, '\n') < 0 && isTracePart(e.Text)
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
func Messages(lines []Entry) []Message {
	var (
		messages []Message
		j        joiner
		text     strings.Builder
		first    Entry
		start    int
	)
	finish := func(end int) {
		m := Message{first, lines[start:end]}
		m.Text = strings.TrimRight(text.String(), " \t\n")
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
		case i > 0 && text.Len() < MaxRecordBytes && (e.Time.Sub(lines[i-1].Time) <= longestPause || j.part == pythonFrames || j.part == pemBlock) && j.continues(&e, &first):
			text.WriteByte('\n')
		default:
			if i > 0 {
				finish(i)
			}
			first, start, j, text = e, i, joiner{}, strings.Builder{}
		}
		text.WriteString(e.Text)
		j.take(e.Text)
	}
	if len(lines) > 0 {
		finish(len(lines))
	}
	return messages
}

// Join returns the entries in their order, with adjacent lines of one trace
// joined into one entry, whether the input runs oldest or newest first.
// Errors pass through. It holds at most about a megabyte of lines.
func Join(entries iter.Seq2[Entry, error]) iter.Seq2[Entry, error] {
	const window = 1 << 20
	return func(yield func(Entry, error) bool) {
		var (
			lines []Entry
			size  int
		)
		// flush yields the lines; with more to come it holds back the last message, which may go on.
		flush := func(more bool) bool {
			reversed := len(lines) > 1 && Compare(&lines[0], &lines[len(lines)-1]) > 0
			if reversed {
				slices.Reverse(lines)
			}
			messages := Messages(lines)
			if reversed {
				slices.Reverse(messages)
			}
			held := 0
			for more && len(messages) > 1 && held+len(messages[len(messages)-1].Parts) < len(lines)/4 {
				held += len(messages[len(messages)-1].Parts)
				messages = messages[:len(messages)-1]
			}
			for _, m := range messages {
				if !yield(m.Entry, nil) {
					return false
				}
			}
			if reversed {
				slices.Reverse(lines)
			}
			lines, size = slices.Delete(lines, 0, len(lines)-held), 0
			return true
		}
		for e, err := range entries {
			isLine := err == nil && e.IsLine()
			if len(lines) > 0 && (!isLine || !sameProgram(&lines[0], &e)) && !flush(false) {
				return
			}
			if !isLine {
				if !yield(e, err) {
					return
				}
				continue
			}
			const overhead = 200
			lines = append(lines, e)
			if size += len(e.Text) + overhead; size > window && !flush(true) {
				return
			}
		}
		flush(false)
	}
}

func sameProgram(a, b *Entry) bool {
	return a.Stream == b.Stream && a.VM == b.VM && a.Source == b.Source && (a.JobID == b.JobID || a.Unlabelled && b.Unlabelled)
}
