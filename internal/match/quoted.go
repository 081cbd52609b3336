package match

import "strings"

// isQuoted reports whether an offset in the prose is within data that an exception's message
// quotes. In a repr such as ValueError('text'), the quotes hold the message itself.
func (m *Matcher) isQuoted(at int) bool {
	const longestChain = 16
	for _, e := range m.trace.Exceptions[:min(len(m.trace.Exceptions), longestChain)] {
		start := m.prose.fromMessage(e.Start)
		if start < at && at < m.prose.line(start).End && isOneOf(e.Type, m.index.quoting) &&
			!strings.HasPrefix(m.entry.Text[e.Start:], e.Type+"(") && !m.wrapsAnother(e.Start, e.End) && isEnclosed(m.prose.cased[start:at]) {
			return true
		}
	}
	return false
}

// wrapsAnother reports whether the message that spans start to end goes on with a cause, outside any quotes.
func (m *Matcher) wrapsAnother(start, end int) bool {
	root := m.trace.Root()
	return root.Start > start && root.Start < end && !isEnclosed(m.prose.cased[m.prose.fromMessage(start):m.prose.fromMessage(root.Start)])
}

// isEnclosed reports whether text leaves a quote, a bracket or a call's parenthesis open.
func isEnclosed(text []byte) bool {
	var quote byte
	depth, parentheses := 0, 0
	for i, c := range text {
		afterWord := i > 0 && isAlphanumeric(text[i-1]|0x20)
		bytesLiteral := afterWord && strings.IndexByte("bu", text[i-1]) >= 0 && (i < 2 || !isLetter(text[i-2]|0x20))
		switch {
		case c == quote:
			quote = 0
		case quote != 0:
		case (c == '\'' || c == '"') && (!afterWord || bytesLiteral):
			quote = c
		case c == '{', c == '[':
			depth++
		case c == '}', c == ']':
			depth = max(0, depth-1)
		case c == '(' && (afterWord || parentheses > 0):
			parentheses++
		case c == ')':
			parentheses = max(0, parentheses-1)
		}
	}
	return quote != 0 || depth > 0 || parentheses > 0
}
