package textpattern

import (
	"maps"
	"slices"
	"strings"
	"unicode"
)

const (
	newline = "[[:cntrl:]]"
	frames  = "(" + newline + "[[:blank:]].*)+"
	// quotedValue is a word with quoted parts, which may hold spaces.
	quotedValue = `('[^']*'|"[^"]*"|[^ ])+`

	// maxChoices is the most forms of a word that are listed one by one.
	maxChoices = 4
	// maxLineBytes bounds the expression for one line.
	maxLineBytes = 1200
)

// Cover returns an RE2 expression that matches the whole of each text, and of
// others with different values in the same places. The texts must have one
// [Text.Layout]. It is not tight if it admits free text outside quotes, so that
// it may also match a message which says something else.
func Cover(texts []Text) (pattern string, tight bool) {
	var b strings.Builder
	tight = true
	for i, line := range texts[0] {
		if line == nil {
			b.WriteString(frames)
			continue
		}
		if i > 0 {
			b.WriteString(newline)
		}
		pattern, ok := coverLine(column(texts, func(t Text) []string { return t[i] }))
		b.WriteString(pattern)
		tight = tight && ok
	}
	// Two hyphens start a comment in a filter.
	return "^" + strings.ReplaceAll(b.String(), "--", "-[-]") + "$", tight
}

func column[Row, Cell any](rows []Row, cell func(Row) Cell) []Cell {
	cells := make([]Cell, len(rows))
	for i, row := range rows {
		cells[i] = cell(row)
	}
	return cells
}

func coverLine(lines [][]string) (pattern string, tight bool) {
	head, tail := len(lines[0]), 0
	tight = !slices.ContainsFunc(lines, func(line []string) bool { return len(line) != head })
	if !tight {
		head, tail = commonEnds(lines, alike)
	}
	parts, wasFree := make([]string, head+tail), false
	for i := range parts {
		var free bool
		parts[i], free = coverWord(column(lines, func(line []string) string {
			if i < head {
				return line[i]
			}
			return line[len(line)-len(parts)+i]
		}))
		tight, wasFree = tight && !(free && wasFree), free
	}
	first, last := parts[:head], parts[head:]
	whole := strings.Join(parts, " +")
	if len(whole) > maxLineBytes {
		if len(last) == 0 {
			first, last = parts[:head/2], parts[head/2:]
		}
		first, last = firstParts(first), lastParts(last)
	} else if tail == 0 && !slices.ContainsFunc(lines, func(line []string) bool { return len(line) != head }) {
		return " *" + whole + " *", tight
	}
	return " *" + strings.Join(first, " +") + ".*" + strings.Join(last, " +") + " *", false
}

// firstParts returns as many as fit in half a line's expression.
func firstParts(parts []string) []string {
	size := 0
	for i, part := range parts {
		if size += len(part) + len(" +"); size > maxLineBytes/2 {
			return parts[:i]
		}
	}
	return parts
}

func lastParts(parts []string) []string {
	reversed := slices.Clone(parts)
	slices.Reverse(reversed)
	return parts[len(parts)-len(firstParts(reversed)):]
}

// coverWord matches the words that stand in one place. It reports whether that admits any plain word.
func coverWord(seen []string) (pattern string, free bool) {
	seen = distinct(seen)
	// A number that hardly varies may be a status, on which the meaning turns.
	keepStatus := len(seen) <= maxChoices
	forms := distinct(column(seen, func(word string) string { return form(word, keepStatus) }))
	switch {
	case len(forms) == 1:
		return forms[0], false
	case len(forms) <= maxChoices:
		return "(" + strings.Join(forms, "|") + ")", false
	}
	letters := column(seen, func(word string) []rune { return []rune(word) })
	head, _ := commonEnds(letters, func(a, b rune) bool { return a == b && a != '"' && a != '\'' && !isDigit(a) })
	lead := strings.TrimRightFunc(string(letters[0][:head]), isAlphanumeric)
	values := column(seen, func(word string) string { return word[len(lead):] })
	switch all := strings.Join(values, ""); {
	case strings.ContainsRune(all, hidden):
		return form(lead, false) + ".*", true
	case strings.ContainsAny(all, `'"`):
		return form(lead, false) + quotedValue, false
	default:
		return form(lead, false) + classOf(all) + "*", lead == "" && !hasDigit(all)
	}
}

func distinct(list []string) []string { return slices.Compact(slices.Sorted(slices.Values(list))) }

// classOf returns a character class that holds the kinds of character in text.
func classOf(text string) string {
	ranges := map[string]bool{}
	for _, c := range text {
		switch {
		case isDigit(c):
			ranges["0-9"] = true
		case 'a' <= c && c <= 'z':
			ranges["a-z"] = true
		case 'A' <= c && c <= 'Z':
			ranges["A-Z"] = true
		case '!' <= c && c <= '~':
			ranges["[:punct:]"] = true
		default:
			return "[^ ]"
		}
	}
	return "[" + strings.Join(slices.Sorted(maps.Keys(ranges)), "") + "]"
}

// form matches word with any other ids and numbers in it.
func form(word string, keepStatus bool) string {
	var b strings.Builder
	runs := strings.FieldsFunc(word, func(c rune) bool { return !isAlphanumeric(c) })
	keepStatus = keepStatus && len(slices.DeleteFunc(slices.Clone(runs), func(run string) bool { return !hasDigit(run) })) == 1
	for _, run := range runs {
		between, rest, _ := strings.Cut(word, run)
		b.WriteString(Literal(between))
		word = rest
		isNumber := strings.Trim(run, "0123456789") == ""
		switch isName := unicode.IsUpper(rune(run[0])) && strings.ToUpper(run) != run; {
		case !hasDigit(run), isName, isNumber && keepStatus && len(run) == 3:
			b.WriteString(run)
		case isNumber && keepStatus && len(run) < 3:
			b.WriteString("[0-9]{1,2}")
		case isNumber:
			b.WriteString("[0-9]+")
		default:
			b.WriteString("[[:alnum:]]+")
		}
	}
	return b.String() + Literal(word)
}

// Literal returns an expression for text. A character that cannot be written without a backslash matches any.
func Literal(text string) string {
	var b strings.Builder
	for _, c := range text {
		switch {
		case c == hidden:
			b.WriteString(".*")
		case c == '\\', c == '^', c == unicode.ReplacementChar, !unicode.IsPrint(c):
			b.WriteByte('.')
		case strings.ContainsRune(".+*?()|[{$", c):
			b.WriteString("[" + string(c) + "]")
		default:
			b.WriteRune(c)
		}
	}
	return b.String()
}
