// Package textpattern writes regular expressions for log messages that repeat
// with other ids, numbers and record values in them.
//
// [Parse] the messages, sort them with [Text.Skeleton] and [Text.Resembles], and
// [Cover] each group. The expressions hold no backslash, whose meaning inside a
// Cloud Logging filter is not documented, and no secret that package mask knows.
package textpattern

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
)

// A Text is a message as lines of words. A nil line stands for a run of stack frames.
type Text [][]string

// hidden stands for the part of a line that masking would change.
const hidden = '\x00'

// Parse takes a message apart, and keeps no reference to it. It fails for one
// with a secret that spans lines.
func Parse(message string) (Text, bool) {
	lines, masked := strings.Split(message, "\n"), strings.Split(mask.Text(message), "\n")
	if len(lines) != len(masked) {
		return nil, false
	}
	var text Text
	for i, line := range lines {
		inFrames := i > 0 && text[len(text)-1] == nil
		switch {
		case inFrames && isIndented(line):
		case i > 0 && isFrame(line):
			text = append(text, nil)
		default:
			text = append(text, words(hide(line, masked[i])))
		}
	}
	return text, true
}

func isIndented(line string) bool {
	return strings.HasPrefix(line, " ") || strings.HasPrefix(line, "\t")
}

func isFrame(line string) bool {
	rest := strings.TrimLeft(line, " \t")
	return isIndented(line) && (strings.HasPrefix(rest, "at ") || strings.HasPrefix(rest, `File "`))
}

// hide returns a copy of line without the stretch in which it differs from its masked form.
func hide(line, masked string) string {
	if line == masked {
		return strings.Clone(line)
	}
	a, b := []rune(line), []rune(masked)
	head, tail := commonEnds([][]rune{a, b}, func(x, y rune) bool { return x == y })
	return string(a[:head]) + string(hidden) + string(a[len(a)-tail:])
}

// commonEnds returns how many items all the lists share at their start, and how many more at their end.
func commonEnds[T any](lists [][]T, same func(a, b T) bool) (head, tail int) {
	shortest := len(slices.MinFunc(lists, func(a, b []T) int { return len(a) - len(b) }))
	agree := func(item func([]T) T) bool {
		return !slices.ContainsFunc(lists, func(list []T) bool { return !same(item(list), item(lists[0])) })
	}
	for head < shortest && agree(func(list []T) T { return list[head] }) {
		head++
	}
	for head+tail < shortest && agree(func(list []T) T { return list[len(list)-1-tail] }) {
		tail++
	}
	return head, tail
}

// words splits a line at the spaces that are outside quotes. The result is never nil.
func words(line string) []string {
	list := []string{}
	for start, i := 0, 0; i <= len(line); i++ {
		switch {
		case i == len(line) || line[i] == ' ':
			if i > start {
				list = append(list, line[start:i])
			}
			start = i + 1
		case line[i] == '"', line[i] == '\'' && (i == start || !isAlphanumeric(rune(line[i-1])) || line[start:i] == "b"):
			i += 1 + strings.IndexByte(line[i+1:], line[i])
		}
	}
	return list
}

func isAlphanumeric(c rune) bool {
	return isDigit(c) || 'a' <= c && c <= 'z' || 'A' <= c && c <= 'Z'
}

func isDigit(c rune) bool { return '0' <= c && c <= '9' }

func hasDigit(word string) bool { return strings.ContainsFunc(word, isDigit) }

// alike reports whether two words are the same, or both an id or a number.
func alike(a, b string) bool { return a == b || hasDigit(a) && hasDigit(b) }

// Layout is the same for texts with as many lines, and frames in the same places.
func (t Text) Layout() string {
	layout := make([]byte, len(t))
	for i, line := range t {
		if layout[i] = 'l'; line == nil {
			layout[i] = 'f'
		}
	}
	return string(layout)
}

// Skeleton is the same for texts that differ only in frames, and in words that hold digits.
func (t Text) Skeleton() string {
	var b strings.Builder
	for _, line := range t {
		for _, word := range line {
			if hasDigit(word) {
				word = "#"
			}
			b.WriteString(word)
			b.WriteByte(' ')
		}
		b.WriteByte('\n')
	}
	return b.String()
}

// Resembles reports whether two texts of one layout agree word for word, except in a few.
func (t Text) Resembles(other Text) bool {
	all, different := 0, 0
	for i, line := range t {
		if all += len(line); len(line) != len(other[i]) {
			return false
		}
		for j, word := range line {
			if !alike(word, other[i][j]) {
				different++
			}
		}
	}
	return different <= max(min(1, all/2), all/4)
}
