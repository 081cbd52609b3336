package pattern

import (
	"iter"
	"regexp/syntax"

	"github.com/logclassify/logclassify/internal/literal"
	"github.com/logclassify/logclassify/internal/swar"
)

// openings holds the words, in lower case, with one of which every match starts. It is nil if they are not known.
type openings []string

func openingsOf(re *syntax.Regexp) (words openings) {
	switch re.Op {
	case syntax.OpLiteral:
		if word := asciiWord(re); word != "" {
			return openings{word}
		}
	case syntax.OpCapture, syntax.OpPlus:
		return openingsOf(re.Sub[0])
	case syntax.OpConcat:
		// The parser takes a shared start out of a choice of words, and this puts it back.
		if words = openingsOf(re.Sub[0]); words != nil && re.Sub[0].Op == syntax.OpLiteral {
			if rest := openingsOf(re.Sub[1]); rest != nil {
				for i := range rest {
					rest[i] = words[0] + rest[i]
				}
				return rest
			}
		}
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

// asciiWord returns a literal in lower case, or "" if folding it must be left to the expression.
func asciiWord(re *syntax.Regexp) string {
	if word := string(re.Rune); len(word) == len(re.Rune) {
		return literal.Lower(word)
	}
	return ""
}

// first returns the offset in folded text before which no match can start.
func (o openings) first(text string) int {
	if o == nil {
		return 0
	}
	first := len(text)
	for _, word := range o {
		if at := swar.Index(text[:min(len(text), first+len(word))], word); at >= 0 {
			first = at
		}
	}
	return first
}

// places yields each offset in folded text at which a word occurs, in no order.
func (o openings) places(text string) iter.Seq[int] {
	return func(yield func(int) bool) {
		for _, word := range o {
			for at := 0; ; at++ {
				i := swar.Index(text[at:], word)
				if i < 0 {
					break
				}
				if at += i; !yield(at) {
					return
				}
			}
		}
	}
}
