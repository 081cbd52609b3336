package render

import (
	"regexp"
	"strings"
	"sync"
)

// A phrase is a run of ordinary words, or one word to set as code: a flag, a path, an address.
type phrase struct {
	Text string
	Code bool
}

// ordinaryWord matches words and numbers in which no Markdown dialect finds mark-up, a link or a reference.
var ordinaryWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[\pL\pN][\pL\pM\pN]*(?:['’/-]\pL+)*|\d+(?:[.,:-]\d+){0,2}%?|…)$`)
})

// phrases splits prose, which may hold values from a log, and puts it on one line.
// All but ordinary words and the punctuation around them is code.
func phrases(prose string) []phrase {
	var list []phrase
	var plain strings.Builder
	for i, word := range strings.Fields(prose) {
		if i > 0 {
			plain.WriteByte(' ')
		}
		before, core, after := splitPunctuation(word)
		if ordinaryWord().MatchString(core) {
			plain.WriteString(word)
			continue
		}
		list = append(list, phrase{Text: plain.String() + before}, phrase{Text: core, Code: true})
		plain.Reset()
		plain.WriteString(after)
	}
	return append(list, phrase{Text: plain.String()})
}

// splitPunctuation parts a word from the sentence's punctuation. Brackets and quotes that open inside it stay with it.
func splitPunctuation(word string) (before, core, after string) {
	rest := strings.TrimLeft(word, `("'`)
	core = strings.TrimRight(rest, `.,;:!?)"'`)
	if core == "" {
		return "", word, ""
	}
	for _, next := range rest[len(core):] {
		unclosed := next == ')' && strings.Count(core, "(") > strings.Count(core, ")") ||
			(next == '"' || next == '\'') && strings.Count(core, string(next))%2 == 1 && strings.ContainsAny(core, "=(")
		if !unclosed {
			break
		}
		core = rest[:len(core)+1]
	}
	return word[:len(word)-len(rest)], core, rest[len(core):]
}
