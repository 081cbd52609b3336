package match

import (
	"sort"
	"unsafe"

	"github.com/logclassify/logclassify/internal/literal"
	"github.com/logclassify/logclassify/internal/swar"
	"github.com/logclassify/logclassify/logparse"
)

// prose is the part of a message that rules see, with white space collapsed and
// quotes unescaped. It is rebuilt in place for each message.
type prose struct {
	cased, folded []byte // the same length; folded has inert parts blanked
	lineEnds      []int
	jumps         []jump
}

// A jump says that the prose from offset at continues the message at offset from.
type jump struct{ at, from int }

// build fills p from the given spans of text. With glue, a line that ends in a
// letter runs on into one that starts with a small letter, which undoes a terminal's wrapping.
func (p *prose) build(text string, spans []logparse.Span, glue bool) {
	p.cased, p.lineEnds, p.jumps = p.cased[:0], p.lineEnds[:0], p.jumps[:0]
	for _, s := range spans {
		if n := len(p.cased); glue && n > 1 && isLetter(p.cased[n-2]|0x20) && isLetter(text[s.Start]) {
			p.cased, p.lineEnds = p.cased[:n-1], p.lineEnds[:len(p.lineEnds)-1]
		}
		for i := s.Start; i < s.End; {
			start := i
			if i += plainRun(text[i:s.End]); i > start {
				p.jumps = append(p.jumps, jump{len(p.cased), start})
				p.cased = append(p.cased, text[start:i]...)
			}
			if i < s.End {
				i += p.special(text[i:s.End], i)
			}
		}
		p.space()
		p.lineEnds = append(p.lineEnds, len(p.cased))
	}
	p.folded = literal.AppendLower(p.folded[:0], p.original())
}

// plainRun returns the length of the start of s that stays as it is: words with single spaces between them.
func plainRun(s string) int {
	n := 0
	for spaced := uint64(0x80); len(s)-n >= 8; n += 8 { // the mask of the bytes after a space
		w := swar.Word(s[n:])
		spaces := swar.Is(w, ' ')
		if other := swar.Below(w, ' ') | swar.Is(w, '\\') | swar.Is(w, 0xC2) | spaces&(spaced|spaces<<8); other != 0 {
			return n + swar.First(other)
		}
		spaced = spaces >> 56
	}
	for n < len(s) && (plain[s[n]] || s[n] == ' ' && n > 0 && s[n-1] != ' ') {
		n++
	}
	return n
}

var plain = func() (table [256]bool) {
	for c := range table {
		table[c] = c > ' ' && c != '\\' && c != 0xC2
	}
	return table
}()

// special copies what the escape or white space at the start of s stands for, and returns its length.
func (p *prose) special(s string, offset int) int {
	switch {
	case s[0] <= ' ':
		p.space()
		return 1
	case len(s) > 1 && (s[:2] == "\u00a0" || s[:2] == `\r`):
		p.space()
		return 2
	case s[0] == '\\' && len(s) > 1 && (s[1] == '\\' || s[1] == '"' || s[1] == '\''):
		return 1
	}
	p.jumps = append(p.jumps, jump{len(p.cased), offset})
	p.cased = append(p.cased, s[0])
	return 1
}

func (p *prose) space() {
	if n := len(p.cased); n > 0 && p.cased[n-1] != ' ' {
		p.cased = append(p.cased, ' ')
	}
}

// text returns the folded prose, valid until p changes.
func (p *prose) text() string { return unsafe.String(unsafe.SliceData(p.folded), len(p.folded)) }

func (p *prose) blank(s logparse.Span) { clear(p.folded[s.Start:s.End]) }

// line returns the line of prose that holds offset at.
func (p *prose) line(at int) logparse.Span {
	i := sort.SearchInts(p.lineEnds, at+1)
	line := logparse.Span{End: len(p.cased)}
	if i > 0 {
		line.Start = p.lineEnds[i-1]
	}
	if i < len(p.lineEnds) {
		line.End = p.lineEnds[i]
	}
	return line
}

// toMessage converts an offset in the prose to one in the message.
func (p *prose) toMessage(at int) int {
	i := sort.Search(len(p.jumps), func(i int) bool { return p.jumps[i].at > at })
	if i == 0 {
		return 0
	}
	return p.jumps[i-1].from + at - p.jumps[i-1].at
}

// fromMessage converts an offset in the message to the nearest one in the prose.
func (p *prose) fromMessage(offset int) int {
	i := sort.Search(len(p.jumps), func(i int) bool { return p.jumps[i].from > offset })
	if i == 0 {
		return 0
	}
	limit := len(p.cased)
	if i < len(p.jumps) {
		limit = p.jumps[i].at
	}
	return min(p.jumps[i-1].at+offset-p.jumps[i-1].from, limit)
}

// original returns the prose with its case and its inert parts, valid until p changes.
func (p *prose) original() string { return unsafe.String(unsafe.SliceData(p.cased), len(p.cased)) }

// isBlanked reports whether offset at is within an inert part.
func (p *prose) isBlanked(at int) bool {
	return at > 0 && at < len(p.folded) && p.folded[at-1]|p.folded[at] == 0
}
