package match

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/literal"
	"github.com/logclassify/logclassify/internal/swar"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const maxGap = 1000

// A phrase is literal pieces, in lower case, with gaps between them.
type phrase struct {
	pieces []string
	open   bool // ends in a gap
}

func newPhrase(s string) phrase {
	for strings.Contains(s, "  ") {
		s = strings.ReplaceAll(s, "  ", " ")
	}
	pieces := strings.Split(literal.Lower(strings.ReplaceAll(s, "\n", " ")), rules.Gap)
	return phrase{slices.DeleteFunc(pieces, func(p string) bool { return p == "" }), strings.HasSuffix(s, rules.Gap)}
}

func newPhrases(list []string) []phrase {
	phrases := make([]phrase, len(list))
	for i, s := range list {
		phrases[i] = newPhrase(s)
	}
	return phrases
}

// anchor returns the piece by which the phrase is indexed.
func (p phrase) anchor() string {
	return slices.MaxFunc(p.pieces, func(a, b string) int { return len(a) - len(b) })
}

func (p phrase) length() int {
	n := 0
	for _, piece := range p.pieces {
		n += len(piece)
	}
	return n
}

// find returns the first occurrence of p in folded text at or after from.
func (p phrase) find(text string, from int) (logparse.Span, bool) {
	return p.findWithin(text, from, maxGap, nil)
}

// findWithin is find with gaps of up to reach bytes, which it appends to gaps if that is not nil.
func (p phrase) findWithin(text string, from, reach int, gaps *[]logparse.Span) (logparse.Span, bool) {
	first := p.pieces[0]
next:
	for ; from < len(text); from++ {
		i := swar.Index(text[from:], first)
		if i < 0 {
			break
		}
		from += i
		if from > 0 && (isLetter(first[0]) && isLetter(text[from-1]) || isDigit(first[0]) && isAlphanumeric(text[from-1])) {
			continue
		}
		if gaps != nil {
			*gaps = (*gaps)[:0]
		}
		end := from + len(first)
		for _, piece := range p.pieces[1:] {
			n := gapLength(text[end:min(len(text), end+reach+len(piece))], text[end-1], piece)
			if n < 0 {
				continue next
			}
			if gaps != nil {
				*gaps = append(*gaps, logparse.Span{Start: end, End: end + n})
			}
			end += n + len(piece)
		}
		if end == len(text) || !isDigit(text[end-1]) || !isAlphanumeric(text[end]) {
			return logparse.Span{Start: from, End: end}, true
		}
	}
	return logparse.Span{}, false
}

// gapLength returns the index of piece in s, or -1. A gap between braces takes in nested ones.
func gapLength(s string, before byte, piece string) int {
	if before != '{' || piece[0] != '}' {
		return swar.Index(s, piece)
	}
	depth := 0
	for i := range len(s) {
		switch {
		case s[i] == '{':
			depth++
		case s[i] == '}' && depth <= 0 && strings.HasPrefix(s[i:], piece):
			return i
		case s[i] == '}':
			depth--
		}
	}
	return -1
}

func anyIn(phrases []phrase, text string) bool {
	return slices.ContainsFunc(phrases, func(p phrase) bool {
		_, found := p.find(text, 0)
		return found
	})
}

func isLetter(c byte) bool       { return c-'a' < 26 }
func isDigit(c byte) bool        { return c-'0' < 10 }
func isAlphanumeric(c byte) bool { return isLetter(c) || isDigit(c) }
