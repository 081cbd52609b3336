package logparse

import (
	"errors"
	"io"
	"iter"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/idle"
	"github.com/logclassify/logclassify/internal/jsonwalk"
)

// Idle stands in the place of an error to say that the input has nothing more for now.
type Idle = idle.Notice

// Follow is [Entries] for a pipe. It yields each entry soon after it arrives, and
// an [*Idle] while it waits, after which the caller should flush its own output.
// If the caller stops early, one read of r may still be under way.
func Follow(r io.Reader, opts *Options) iter.Seq2[Entry, error] {
	return func(yield func(Entry, error) bool) {
		reader := NewReader(r, opts)
		reader.follow = true
		defer func() {
			if reader.watched != nil {
				reader.watched.Close()
			}
		}()
		reader.entries(yield)
	}
}

// patience is how long to wait for more of a message whose latest line this is.
func patience(line string) time.Duration {
	if isTracePart(line) {
		return idle.Long
	}
	return idle.Short
}

// wholeLines returns text up to its last line break.
func wholeLines(text string) string { return text[:strings.LastIndexByte(text, '\n')+1] }

// lastLine returns the last line of text that is not blank.
func lastLine(text string) string {
	text = strings.TrimRight(text, " \t\r\n")
	return text[len(wholeLines(text)):]
}

// isUndecided reports whether head may start an export, but is too short to tell.
func isUndecided(head string) bool {
	if strings.TrimSpace(wholeLines(head)) == "---" || hasAnyPrefix(head, "---") && (startsYAML(head) || startsDescription(lastLine(head))) {
		return !detectYAML(head)
	}
	first, err := firstRecord(head)
	return err != nil && !strings.Contains(head, "\n") || errors.Is(err, jsonwalk.ErrTruncated) || skipToRecord(head, first.Start) == len(head)
}

func (f *jsonFormat) arrived(text string, _ time.Duration) int {
	if f.lines {
		return len(wholeLines(text))
	}
	last := f.cut(text)
	var r record
	if end, err := r.readAt(text, skipToRecord(text, last)); err == nil && !r.list {
		return end
	}
	return last
}

func (f yamlFormat) arrived(text string, silence time.Duration) int {
	if silence >= idle.Short && strings.HasSuffix(text, "\n") && endsYAMLEntry(lastLine(text)) {
		return len(text)
	}
	return f.cut(text)
}

func (f *csvFormat) arrived(text string, _ time.Duration) int { return f.cut(text) }

func (f textFormat) arrived(text string, silence time.Duration) int {
	text = wholeLines(text)
	if last := lastLine(text); silence >= patience(last) && !isBareStamp(last) {
		return len(text)
	}
	return f.cut(text)
}
