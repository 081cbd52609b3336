package stated

import "strings"

const (
	omitted        = "…"  // stands for a record
	longestMessage = 2000 // remedies come before what a message dumps
	mostSentences  = 8
	wordsInAName   = 3 // a longer quotation is data
)

// sentences splits a message, and puts omitted in place of each record that it quotes.
func sentences(message string) []string {
	cut := len(message) > longestMessage
	if cut {
		message = strings.ToValidUTF8(message[:longestMessage], "")
	}
	message, _, _ = strings.Cut(message, "[while running")
	message = unwrap(strings.TrimSpace(message))
	var list []string
	var sentence strings.Builder
	end := func() {
		if s := strings.Trim(sentence.String(), " \n\t.,!"); s != "" {
			list = append(list, s)
		}
		sentence.Reset()
	}
	for i := 0; i < len(message) && len(list) < mostSentences; {
		if n, isRecord := enclosed(message, i); n > 0 {
			if isRecord {
				sentence.WriteString(omitted)
			} else {
				sentence.WriteString(message[i : i+n])
			}
			i += n
			continue
		}
		sentence.WriteByte(message[i])
		if i++; endsSentence(message[:i], message[i:]) {
			end()
		}
	}
	if !cut {
		end()
	}
	return list
}

// unwrap takes the text out of a Python repr such as ('text',), or out of the quotes that a KeyError puts round it.
func unwrap(message string) string {
	for _, quote := range []string{`'`, `"`} {
		if text, ok := strings.CutPrefix(message, "("+quote); ok {
			if end := strings.LastIndex(text, quote); end > 0 && !strings.Contains(text[:end], quote) {
				return text[:end]
			}
		}
		if text, ok := strings.CutPrefix(message, quote); ok && isProse(text) {
			if end := strings.Index(text, quote); end < 0 || end == len(text)-1 {
				return strings.TrimSuffix(text, quote)
			}
		}
	}
	return message
}

// isProse tells a sentence from a key that was looked up.
func isProse(text string) bool {
	sentence, _, ends := strings.Cut(text, ".")
	return ends && strings.Count(sentence, " ") > wordsInAName
}

func endsSentence(before, after string) bool {
	after = strings.TrimPrefix(after, ",")
	isBreak := strings.HasPrefix(after, " ") || strings.HasPrefix(after, "\n") || strings.HasPrefix(after, "'") // a value may be appended with no space
	return isBreak && strings.IndexByte(".!?", before[len(before)-1]) >= 0 &&
		!strings.HasSuffix(before, "e.g.") && !strings.HasSuffix(before, "i.e.") && !strings.HasSuffix(before, "..")
}

// enclosed returns the length of the quotation or bracket that opens at text[at], or 0, and whether it holds data.
func enclosed(text string, at int) (length int, isRecord bool) {
	open, rest := text[at], text[at+1:]
	switch open {
	case '\'', '"', '`':
		if at > 0 && isWordByte(text[at-1]) && !isStringPrefix(text[:at]) {
			return 0, false // an apostrophe
		}
		end := closingQuote(rest, open)
		if end < 0 {
			return len(rest) + 1, true
		}
		return end + 2, open != '`' && (strings.Count(rest[:end], " ") >= wordsInAName || strings.ContainsAny(rest[:end], "{") || end > 120)
	case '{', '[', '(':
		end := closingBracket(rest, open, "}])"[strings.IndexByte("{[(", open)])
		if end < 0 {
			return len(rest) + 1, true
		}
		inner := rest[:end]
		isCall := at > 0 && isWordByte(text[at-1])
		return end + 2, end > 120 || open == '{' && strings.ContainsAny(inner, ":=") || strings.Contains(inner, "{") ||
			(isCall || open == '[') && strings.ContainsAny(inner, `='"`) && strings.Count(inner, " ") >= wordsInAName-1 && strings.ContainsAny(inner, "=:")
	}
	return 0, false
}

// isStringPrefix reports whether text ends with the b or u of a Python literal.
func isStringPrefix(text string) bool {
	n := len(text)
	return (text[n-1] == 'b' || text[n-1] == 'u') && (n == 1 || !isWordByte(text[n-2]))
}

func closingQuote(text string, quote byte) int {
	for i := range len(text) {
		if text[i] == quote && (i+1 == len(text) || !isWordByte(text[i+1])) {
			return i
		}
	}
	return -1
}

func closingBracket(text string, open, closing byte) int {
	depth := 1
	for i := range len(text) {
		switch text[i] {
		case open:
			depth++
		case closing:
			if depth--; depth == 0 {
				return i
			}
		}
	}
	return -1
}

func isWordByte(c byte) bool { return c >= '0' && c <= '9' || c|0x20 >= 'a' && c|0x20 <= 'z' }
