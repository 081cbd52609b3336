package render

import (
	"regexp"
	"strings"
	"sync"
)

// A phrase is a run of ordinary words, or something to set as code: a flag, a path, an address.
type phrase struct {
	Text string
	Code bool
}

// ordinaryWord matches words and numbers in which no Markdown dialect finds mark-up, a link or a reference.
var ordinaryWord = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`^(?:[\pL\pN][\pL\pM\pN]*(?:['’/-]\pL+)*|\d+(?:[.,:-]\d+){0,2}%?|\d\d:\d\d:\d\dZ|->|…)$`)
})

// mayNameCommit reports whether a code host could take word for a commit's hash, and link it.
func mayNameCommit(word string) bool {
	return len(word) >= 7 && strings.Trim(word, "0123456789abcdef") == ""
}

// phrases splits prose, which may hold values from a log, and puts it on one line.
// All but ordinary words and the punctuation around them is code.
func phrases(prose string) []phrase {
	var list []phrase
	var plain strings.Builder
	for i, word := range bracketedWords(prose) {
		if i > 0 {
			plain.WriteByte(' ')
		}
		before, core, after := splitPunctuation(word)
		if ordinaryWord().MatchString(core) && !mayNameCommit(core) {
			plain.WriteString(word)
			continue
		}
		list = append(list, phrase{Text: plain.String() + before}, phrase{Text: core, Code: true})
		plain.Reset()
		plain.WriteString(after)
	}
	return append(list, phrase{Text: plain.String()})
}

// bracketedWords splits prose at spaces, except those inside a short literal such as {"a": 1} or Tuple[str, int].
func bracketedWords(prose string) []string {
	const longestLiteral = 16 // words
	var list []string
	for rest := strings.Fields(prose); len(rest) > 0; {
		n, depth := 1, 0
		for i, word := range rest[:min(len(rest), longestLiteral)] {
			depth += strings.Count(word, "{") + strings.Count(word, "[") - strings.Count(word, "}") - strings.Count(word, "]")
			if depth <= 0 {
				n = i + 1
				break
			}
		}
		list, rest = append(list, strings.Join(rest[:n], " ")), rest[n:]
	}
	return list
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
