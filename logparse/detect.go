package logparse

import (
	"errors"
	"strings"

	"github.com/logclassify/logclassify/internal/jsonwalk"
)

// A format knows where its records begin and how to read them. It is immutable.
type format interface {
	// cut returns the start of the last record in text, which may be incomplete, or 0.
	cut(text string) int
	// resume returns the start of the first record after the one that text begins within, or 0.
	resume(text string) int
	parse(c *Chunk)
}

// detect tells the formats apart by the head of the input, which may be all of
// it. The records start at head[start], and head[:lead] is log text that stands
// above them, if it is more than a title. The format is nil for a binary file.
func detect(head string, whole bool) (f format, lead, start int) {
	// A log cut by a crash may hold a few NULs; binary files have them early and often.
	if first := head[:min(len(head), 1024)]; strings.Count(first, "\x00") > len(first)/100 || isRandom(first) {
		return nil, 0, 0
	}
	const maxLinesAbove = 10
	above := 0
	for line := range strings.Lines(head) {
		if trimmed := strings.TrimSpace(line); trimmed != "" {
			if f := detectJSON(head[start:], whole); f != nil {
				return f, lead, start
			}
			if detectYAML(head[start:]) {
				return yamlFormat{}, lead, start
			}
			if f := detectCSV(trimmed); f != nil {
				return f, lead, start + len(line)
			}
			if strings.HasPrefix(trimmed, `{"`) && above == 0 && isJSONLines(head[start+len(line):]) {
				return &jsonFormat{lines: true, boundary: "\n"}, 0, start // only its first record is damaged
			}
			if above++; above > maxLinesAbove || parseStamp(trimmed).length > 0 || hasAnyPrefix(trimmed, "{", "[") || startsPaste(trimmed) {
				break
			}
			if !isTitle(trimmed) {
				lead = start + len(line)
			}
		}
		start += len(line)
	}
	return textFormat{}, 0, 0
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
