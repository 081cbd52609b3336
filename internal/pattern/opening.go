package pattern

import (
	"bytes"
	"regexp/syntax"

	"github.com/logclassify/logclassify/internal/literal"
)

// openings holds the words, in lower case, with one of which every match starts. It is nil if they are not known.
type openings [][]byte

func openingsOf(re *syntax.Regexp) (words openings) {
	switch re.Op {
	case syntax.OpLiteral:
		if word := asciiWord(re); word != nil {
			return openings{word}
		}
	case syntax.OpCapture, syntax.OpPlus, syntax.OpConcat:
		return openingsOf(re.Sub[0])
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			more := openingsOf(sub)
			if more == nil {
				return nil
			}
			words = append(words, more...)
		}
	}
	return words
}

// asciiWord returns a literal in lower case, or nil if folding it must be left to the expression.
func asciiWord(re *syntax.Regexp) []byte {
	if word := string(re.Rune); len(word) == len(re.Rune) {
		return literal.AppendLower(nil, word)
	}
	return nil
}

// first returns the offset in folded text before which no match can start.
func (o openings) first(text []byte) int {
	if o == nil {
		return 0
	}
	first := len(text)
	for _, word := range o {
		if at := bytes.Index(text[:min(len(text), first+len(word))], word); at >= 0 {
			first = at
		}
	}
	return first
}
