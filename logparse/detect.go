package logparse

import (
	"errors"
	"iter"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/jsonwalk"
)

// A format knows where its records begin and how to read them. It is immutable.
type format interface {
	// cut returns the start of the last record in text, which may be incomplete, or 0.
	cut(text string) int
	// resume returns the start of the first record after the one that text begins within, or 0.
	resume(text string) int
	// arrived is cut for an input that has been silent for so long: it returns the end of the last record that is whole.
	arrived(text string, silence time.Duration) int
	// strays yields the places in text where another export may start, and endsAt reports whether one does.
	strays(text string) iter.Seq[int]
	endsAt(before, rest string) bool
	parse(c *Chunk)
}

// A preamble is what stands above the records of an export.
type preamble struct {
	length  int
	logText int   // the length of its part that is more than a title
	damage  error // why the records are not read as what they seem to be
}

// detect tells the formats apart by the head of an export, which may be all of
// the input. The format is nil for a binary file.
func detect(head string, whole bool) (f format, above preamble) {
	// A log cut by a crash may hold a few NULs; binary files have them early and often.
	if first := beforeMark(head[:min(len(head), 1024)]); strings.Count(first, "\x00") > len(first)/100 || isRandom(first) {
		return nil, preamble{}
	}
	const maxLinesAbove = 10
	lines := 0
	for line := range strings.Lines(head) {
		if trimmed, rest := strings.TrimSpace(line), head[above.length:]; trimmed != "" {
			if f, header := detectExport(rest, whole); f != nil {
				above.length += header
				return f, above
			}
			if strings.HasPrefix(trimmed, `{"`) && lines == 0 && isJSONLines(rest[len(line):]) {
				return &jsonFormat{lines: true, boundary: "\n"}, above // only its first record is damaged
			}
			if lines <= 1 && isTable(rest) {
				above.damage = errUnknownHeader
			}
			if lines++; lines > maxLinesAbove || parseStamp(trimmed).length > 0 || hasAnyPrefix(trimmed, "{", "[") || startsPaste(trimmed) || startsWithMark(line) {
				break
			}
			if !isTitle(trimmed) {
				above.logText = above.length + len(line)
			}
		}
		above.length += len(line)
	}
	return textFormat{}, preamble{damage: above.damage}
}

// detectExport recognises the records that start in the first line of head, and returns the length of their header.
func detectExport(head string, whole bool) (f format, header int) {
	if f := detectJSON(head, whole); f != nil {
		return f, 0
	}
	if detectYAML(head) {
		return yamlFormat{}, 0
	}
	line := firstLine(head)
	if f := detectCSV(strings.TrimSpace(line)); f != nil {
		return f, min(len(line)+1, len(head))
	}
	return nil, 0
}

// endsLinesInReturns recognises the line breaks of old Macs. A spreadsheet that
// ends its rows so still breaks the lines within a cell with line feeds.
func endsLinesInReturns(head string) bool {
	line := firstLine(head)
	header, rest, found := strings.Cut(line, "\r")
	return found && (len(line) == len(head) || rest != "" && detectCSV(header) != nil)
}

// beforeMark returns text up to the first line that starts another file.
func beforeMark(text string) string {
	end := 0
	for line := range strings.Lines(text) {
		if end > 0 && startsWithMark(line) {
			break
		}
		end += len(line)
	}
	return text[:end]
}

// isRandom reports whether s has more control characters than any text would.
func isRandom(s string) bool {
	controls := 0
	for i := range len(s) {
		if s[i] < ' ' && !isSpace(s[i]) && s[i] != 0x1b && s[i] != '\b' {
			controls++
		}
	}
	return controls > 2 && controls > len(s)/20
}

// isTitle reports whether a line above the data is a heading, a command or that command's own chatter.
func isTitle(line string) bool {
	const longestTitle = 80
	if level, stated := statedLevel(line); stated || isPrompt(line) || strings.HasPrefix(line, "#") {
		return level < Error
	}
	return len(line) <= longestTitle && !isTracePart(line) && !containsAny(line, ". ", "Error: ", "Exception") && !strings.HasSuffix(line, ".")
}

// isPrompt recognises what is copied along with a log: a shell prompt, with or without its command, or a Markdown fence.
func isPrompt(line string) bool {
	if line == "$" || hasAnyPrefix(line, "$ ", "% ", "❯ ") || hasAnyPrefix(line, "PS ", `C:\`) && strings.Contains(line, ">") ||
		strings.HasPrefix(line, "```") && len(line) < len("```plaintext\r\n") {
		return true
	}
	user := run(line, inLevelWord)
	if !strings.HasPrefix(line[user:], "@") {
		return false
	}
	place, _, found := strings.Cut(line, "$")
	return found && strings.Count(place, " ") <= 1 && strings.Contains(place, ":")
}

// endsInFirstRecord reports whether head is the start of a JSON record that is too long to judge yet.
func endsInFirstRecord(head string) bool {
	_, err := firstRecord(head)
	return errors.Is(err, jsonwalk.ErrTruncated)
}

// Splittable reports whether head, the first 256 KiB of a file, is uncompressed
// JSON Lines of labelled entries, whose lines can be read apart with [Options.Part].
func Splittable(head []byte) bool { return isJSONLines(string(head)) }

func isJSONLines(head string) bool {
	f := detectJSON(head, false)
	return f != nil && f.lines && !f.unlabelled
}
