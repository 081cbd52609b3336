package render

import (
	"fmt"
	"path"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/logclassify/logclassify/classify"
)

const (
	width       = 80
	unbreakable = "\x00" // a space at which wrap does not break
)

// ANSI graphic renditions.
const (
	bold  = "1"
	faint = "2"
	red   = "1;31"
	green = "1;32"
	cyan  = "36"
)

// A page is terminal text in the making.
type page struct {
	strings.Builder
	TextOptions
	onlySource string // the one input that the report quotes, if there is only one
	dated      bool   // times are shown with their dates
}

func (p *page) line(s string) { p.WriteString(strings.TrimRight(s, " ") + "\n") }

// gap ends a paragraph.
func (p *page) gap() {
	if p.Len() > 0 && !strings.HasSuffix(p.String(), "\n\n") {
		p.WriteByte('\n')
	}
}

func (p *page) paint(rendition, s string) string {
	if !p.Color || s == "" {
		return s
	}
	return "\x1b[" + rendition + "m" + s + "\x1b[0m"
}

func (p *page) hanging(indent, text string) {
	for _, line := range wrap(text, width-len(indent), width-len(indent)) {
		p.line(indent + line)
	}
}

func (p *page) steps(label string, list []classify.Fix) {
	if len(list) > 0 {
		p.gap()
		p.list(label, list, len(list) > 1)
	}
}

func (p *page) notes(label string, list []classify.Fix) {
	if len(list) > 0 {
		p.gap()
		p.list(label, list, false)
	}
}

// list writes items beside a label. Commands are never wrapped, so that they can be copied.
func (p *page) list(label string, items []classify.Fix, numbered bool) {
	margin := strings.Repeat(" ", len(label)+2)
	for i, item := range items {
		first, indent := margin, margin
		if i == 0 {
			first = p.paint(bold, label) + "  "
		}
		if numbered {
			number := strconv.Itoa(i+1) + ". "
			first, indent = first+number, indent+strings.Repeat(" ", len(number))
		}
		for _, line := range wrap(item.Text, width-len(indent), width-len(indent)) {
			p.line(first + line)
			first = indent
		}
		for line := range strings.Lines(item.Command) {
			p.line(indent + "  " + p.paint(cyan, strings.TrimRight(line, "\n")))
		}
	}
}

// evidence quotes the lines around the match, and underlines it.
func (p *page) evidence(f *classify.Finding) {
	const rows = 5
	e := f.Evidence[0]
	label := ""
	if e.Line > 0 {
		label = strconv.FormatInt(e.Line, 10)
	}
	margin := strings.Repeat(" ", max(len(label), 3))
	logged := ""
	if e.LoggedSeverity != "" {
		logged = "logged as " + e.LoggedSeverity
	}
	if place := join("  ", p.position(e), moment(e.Time, p.dated), logged, times(f.Count)); place != "" {
		p.line(margin + "--> " + place)
	}
	room := width - len(margin) - len(" | ")
	text := lessSpace.Replace(quoted(e))
	match := lessSpace.Replace(e.Match)
	from := strings.Index(text, match)
	to := from + len(match)
	spans := fold(text, room)
	at := 0
	for at < len(spans)-1 && spans[at][1] <= from {
		at++
	}
	first := max(0, min(at-1, len(spans)-rows))
	for i := first; i < min(len(spans), first+rows); i++ {
		start, end, gutter := spans[i][0], spans[i][1], margin
		if i == at {
			gutter = fmt.Sprintf("%*s", len(margin), label)
		}
		line := text[start:end]
		if i == first && first > 0 {
			p.line(margin + " | …")
		}
		if i == first+rows-1 && i < len(spans)-1 {
			line = clip(line+" …", room)
		}
		p.line(gutter + " | " + line)
		if a, b := max(from, start), min(to, end); from >= 0 && a < b && i == at && b-a < len(strings.TrimSpace(text)) {
			p.line(margin + " | " + strings.Repeat(" ", columns(text[start:a])) + p.paint(red, strings.Repeat("^", columns(text[a:b]))))
		}
	}
	for _, about := range slices.Concat(whereInCode(f, e), aboutFinding(f, p.dated)) {
		p.fact(margin+" = ", about)
	}
}

// position leaves out the folders of a long path, if the report quotes no other input.
func (p *page) position(e classify.Evidence) string {
	const longest = 48
	if e.Source == p.onlySource && len(e.Source) > longest && strings.Contains(e.Source, "/") {
		e.Source = "…/" + path.Base(e.Source)
	}
	return position(e)
}

// fact writes a named value. It shortens a frame or a step to one line, and never breaks a link.
func (p *page) fact(margin string, f fact) {
	name := strings.ToLower(f.Name[:1]) + f.Name[1:] + ": "
	room := width - len(margin) - len(name)
	switch {
	case isWebLink(f.Value):
		p.line(margin + name + f.Value)
	case f.Name == "Step":
		p.line(margin + name + clip(f.Value, room))
	case f.Literal:
		p.line(margin + name + clipStart(f.Value, room))
	default:
		for _, line := range wrap(name+f.Value, width-len(margin), width-len(margin)) {
			p.line(margin + line)
			margin = strings.Repeat(" ", len(margin))
		}
	}
}

func columns(s string) int { return utf8.RuneCountInString(s) }

// fold returns the bounds of rows of at most n columns, broken at spaces where that wastes little.
func fold(text string, n int) (rows [][2]int) {
	for start := 0; start < len(text); {
		line, _, _ := strings.Cut(text[start:], "\n")
		end, next := len(line), len(line)+1
		if columns(line) > n {
			end = len(string([]rune(line)[:n]))
			next = end
			if space := strings.LastIndexByte(line[:end+1], ' '); space > end/2 {
				end, next = space, space+1
			}
		}
		rows = append(rows, [2]int{start, start + end})
		start += next
	}
	return rows
}

// wrap breaks prose at spaces, into a first line and further lines of the given widths. It never breaks a word.
func wrap(text string, first, rest int) []string {
	var lines []string
	line, room := "", first
	for word := range strings.FieldsSeq(text) {
		if line != "" && columns(line)+1+columns(word) > room {
			lines, line, room = append(lines, line), "", rest
		}
		line = join(" ", line, strings.ReplaceAll(word, unbreakable, " "))
	}
	return append(lines, line)
}

func clip(s string, n int) string {
	if runes := []rune(s); len(runes) > n {
		return string(runes[:n-1]) + "…"
	}
	return s
}

func clipStart(s string, n int) string {
	if runes := []rune(s); len(runes) > n {
		return "…" + string(runes[len(runes)-n+1:])
	}
	return s
}

var lessSpace = strings.NewReplacer("\t", " ", "\n\n", "\n")
