package logparse

import (
	"iter"
	"strings"

	"github.com/logclassify/logclassify/internal/jsonwalk"
	"github.com/logclassify/logclassify/internal/swar"
)

// An input may be several exports joined, as by cat. Each format names, at little
// cost, the places that do not look like its own, and then judges each of them.

// lookahead is how much of what follows a place is read to judge it.
const lookahead = 64 << 10

// strayPlaces yields, for each line of text that is not indented, the place in it that stray returns, unless that is -1.
func strayPlaces(text string, stray func(line string) int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for at := 0; at < len(text); {
			if text[at] == ' ' {
				at += indentedRun(text[at:])
			}
			line := firstLine(text[at:])
			if line != "" && !isSpace(line[0]) {
				if i := stray(strings.TrimSuffix(line, "\r")); i >= 0 && !yield(at+i) {
					return
				}
			}
			at += len(line) + 1
		}
	}
}

// indentedRun returns the start of the first line, after text's first, that does not start with a space, or the end.
func indentedRun(text string) int {
	const block = 32
	for at := 0; at < len(text); at += block {
		if len(text)-at > block {
			s := text[at : at+block+1]
			if (mayEndIndent(s)|mayEndIndent(s[8:])|mayEndIndent(s[16:])|mayEndIndent(s[24:]))&swar.All == 0 {
				continue
			}
		}
		for i := at; i < min(at+block, len(text)-1); i++ {
			if text[i] == '\n' && text[i+1] != ' ' {
				return i + 1
			}
		}
	}
	return len(text)
}

// mayEndIndent sets the high bit for each of the first eight bytes of s that is a line break
// with no space after it. It is rough, to be quick, and sets it for some others too.
func mayEndIndent(s string) uint64 {
	const ones = 0x0101010101010101
	next := swar.Word(s[1:])
	return ((0x81+'\n')*ones - swar.Word(s)) & (next ^ ' '*ones + 0x7f*ones | next)
}

// nextExport recognises an export within an input. It takes only the openings that Google's tools write.
func nextExport(rest string) format {
	const longestOpening = 256
	opening := rest[:min(len(rest), longestOpening)]
	switch line := strings.TrimSpace(firstLine(rest)); {
	case hasAnyPrefix(line, "{", "["):
		if skipToRecord(opening, 0) == longestOpening {
			return nil
		} else if f := detectJSON(rest, false); f != nil {
			return f
		}
	case startsYAML(opening):
		if detectYAML(rest) {
			return yamlFormat{}
		}
	case mayBeHeader(line):
		if f := detectCSV(line); f != nil {
			return f
		}
	}
	return nil
}

// mayBeHeader reports whether line names a column of text, and has no time in it.
func mayBeHeader(line string) bool {
	return strings.IndexByte(line, ':') < 0 && containsAny(line, "ayload", "essage", "AYLOAD", "ESSAGE")
}

// isLogText reports whether a line is log text, and neither a heading nor the remains of a record.
func isLogText(line string) bool {
	line = strings.TrimSpace(line)
	v, rest := parseEnvelope(line)
	_, stated := statedLevel(rest)
	return v.present || stated || !isTitle(line) && !isPrompt(line) && !strings.Contains(line, `":`) && !strings.HasSuffix(line, "}")
}

func (f *jsonFormat) strays(text string) iter.Seq[int] { return strayPlaces(text, f.stray) }

// stray returns where in line something starts that is not laid out as this export's records are, or -1.
func (f *jsonFormat) stray(line string) int {
	first, last := line[0], line[len(line)-1]
	switch {
	case first == '{' && (last == '}' && f.lines || last == ','), line == "{" && !f.lines && !f.listed:
		return -1
	case first == '{' && f.lines || first == '[' && f.listed && f.boundary == "": // a file with no final line break may end here
		c := jsonwalk.Cursor{Text: line}
		if c.Skip(); c.Err == nil && c.Peek() != 0 {
			return c.Pos
		} else if c.Err != nil && len(line) > 1 {
			return -1
		}
	}
	at := run(line, func(c byte) bool { return c == ']' || c == '}' || isBlank(c) })
	if at == len(line) || line[at] == ',' {
		return -1
	}
	return at
}

func (f *jsonFormat) endsAt(before, rest string) bool {
	const longestEnding = 4 << 10 // room for a page token
	before = strings.TrimSpace(before[max(0, len(before)-longestEnding):])
	closed := f.listed && closesList(before) && !strings.HasSuffix(before, ",")
	line := firstLine(rest)
	switch next := nextExport(rest).(type) {
	case *jsonFormat:
		return closed || !f.listed && *next != *f
	case nil:
		resumes := strings.HasPrefix(rest[len(line):], "\n{")
		return !hasAnyPrefix(line, `"`, "{") && (closed && !isPrompt(strings.TrimSpace(line)) || !f.listed && !f.unlabelled && !resumes && isLogText(line))
	}
	return true
}

func (yamlFormat) strays(text string) iter.Seq[int] {
	return strayPlaces(text, func(line string) int {
		isMember := isLower(line[0]) && strings.HasPrefix(line[run(line, isLetter):], ":") && !hasAnyPrefix(line, "error:", "fatal:", "panic:")
		if isMember || hasAnyPrefix(line, "-", "#") {
			return -1
		}
		return 0
	})
}

func (yamlFormat) endsAt(before, rest string) bool {
	if nextExport(rest) != nil {
		return true
	}
	last := lastLine(before)
	return (endsYAMLEntry(last) || strings.HasPrefix(last, "type: JOB_TYPE_")) && !isPrompt(strings.TrimSpace(firstLine(rest)))
}

func (f *csvFormat) strays(text string) iter.Seq[int] {
	notRows := strayPlaces(text, func(line string) int {
		if strings.ContainsRune(line, f.separator) && !mayBeHeader(line) && !hasAnyPrefix(line, "{", "[") && !startsWithMark(line) {
			return -1
		}
		return 0
	})
	return func(yield func(int) bool) {
		quotes, counted := 0, 0
		for at := range notRows {
			quotes, counted = quotes+strings.Count(text[counted:at], `"`), at
			if inCell := quotes%2 == 1; !inCell && !yield(at) {
				return
			}
		}
	}
}

func (f *csvFormat) endsAt(_, rest string) bool {
	line := firstLine(rest)
	return nextExport(rest) != nil || !strings.ContainsRune(line, f.separator) && isLogText(line)
}

func (textFormat) strays(text string) iter.Seq[int] {
	return strayPlaces(text, func(line string) int {
		if isDigit(line[0]) && len(line) > 16 && line[16] == ':' { // a stamp, as on most lines
			return -1
		}
		line, marked := strings.CutPrefix(line, byteOrderMark) // some programs put one before every line
		if marked && hasAnyPrefix(line, "{") || line == "[" || line == "{" || line == "---" || hasAnyPrefix(line, "[{", `{"entries"`, `{"jobMessages"`) ||
			startsDescription(line) || startsWithMark(line) || mayBeHeader(line) {
			return 0
		}
		return -1
	})
}

// endsAt leaves to the text the JSON that it can read, since a few pasted entries belong with the words around them.
func (textFormat) endsAt(_, rest string) bool {
	switch next := nextExport(rest).(type) {
	case *jsonFormat:
		if !next.listed {
			return false
		}
		c := jsonwalk.Cursor{Text: rest[:min(len(rest), lookahead)]}
		c.Skip()
		return next.boundary == "" || rest[0] == '{' || c.Err != nil && len(rest) >= lookahead
	case *csvFormat:
		row, _ := next.reader(rest[len(firstLine(rest)):]).Read()
		return len(row) == len(next.columns) && stampCell(row) >= 0
	default:
		return next != nil
	}
}
