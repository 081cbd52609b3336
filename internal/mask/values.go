package mask

import "strings"

// value finds the secret in the value of n, which starts at s[at] or after blanks.
func (n name) value(s string, at int, sure certainty) []span {
	start := spaces.skip(s, at)
	if text, _ := escapeAt(s, start); wordEnds.at(text, 0) || strings.HasPrefix(s[start:], `\\`) && wordEnds.at(s, backslashes.skip(s, start)) {
		return nil // it is read where the escapes are decoded
	}
	if sign := prefixIn(s[start:], "|-\n", "|+\n", "|\n", ">-\n", ">\n"); sign != "" {
		return n.judge(s, indentedBlock(s, start+len(sign)), sure)
	}
	if sign := prefixIn(s[start:], "\n", "\\\n"); sign != "" {
		return n.valueOnNextLine(s, start+len(sign), sure)
	}
	if value, end, ok := quoted(s, start); ok {
		found := n.judge(s, value, sure)
		if strings.HasPrefix(s[end:], ` -> "`) { // a change in a Terraform plan
			value, _, _ = quoted(s, end+len(" -> "))
			found = append(found, n.judge(s, value, sure)...)
		}
		return found
	}
	if prefixIn(s[start:], "-----BEGIN", "{{", "${", "$(", "(sensitive", Placeholder) != "" || isPythonObject(s[start:]) {
		return nil
	}
	if open := typeBytes.skip(s, start); isIn(byteAt(s, open), "([{") {
		if found, isGroup := n.bracketed(s, start, open, sure); isGroup {
			return found
		}
	}
	return n.bareValue(s, start, sure)
}

var (
	backslashes = bytesOf(`\`)
	typeBytes   = bytesOf(alnumChars + "_.$")
	closers     = bytesOf(`\,;)]}` + quoteChars)
	isWrapper   = oneOf("some optional optional.of enc option right success secret secretstr secretbytes secretstring list array arraybuffer wrappedarray seq vector string")
)

// bracketed finds the secrets in a value that has a bracket at s[open], unless that is part of a password.
func (n name) bracketed(s string, start, open int, sure certainty) (found []span, isGroup bool) {
	kind := s[start:open]
	length := strings.IndexByte(s[open:], ")]}"[strings.IndexByte("([{", s[open])])
	isClosed := length > 0 && isIn(byteAt(s, open+length+1), " \t\n.,;)]}\\"+quoteChars) || strings.HasPrefix(s[open:], "()[")
	first := s[open+1 : blanks.next(s, open)]
	hasParts := first == "" || quotes.at(first, 0) || strings.ContainsAny(first, ":=,") && (isClosed || letters.at(first, 0)) || letters.at(first, 0) && quotes.at(first, 1)
	switch {
	case kind == "" && s[open] == '{' && isClosed && (n.before == ';' || byteAt(s, open+length+1) == ';'): // ODBC's quotes
		value, _, _ := strings.Cut(s[open+1:newline.next(s, open)], "};")
		return n.judge(s, span{open + 1, open + 1 + len(strings.TrimSuffix(value, "}"))}, sure), true
	case isGenerated(kind), !isClosed && !hasParts:
		return nil, false
	case kind != "" && !isWrapper(kind) && !strings.HasSuffix(kind, "ValueProvider"): // a call in a line of source, or an object
		if !hasParts && (n.isFlag || n.kind == password && !strings.ContainsAny(kind, "._")) {
			return nil, false
		}
		return name{span: span{start, open}, kind: n.kind}.arguments(s, open), true
	}
	return n.groupSecrets(s, open, sure), true
}

// quoted returns the content of the string that opens at s[at], and where it
// ends. One that is not closed ends with its line.
func quoted(s string, at int) (content span, end int, ok bool) {
	if isIn(byteAt(s, at), "bfurN") && quotes.at(s, at+1) {
		at++
	}
	if !quotes.at(s, at) {
		return span{}, at, false
	}
	quote := s[at : at+1]
	if run := len(s[at:]) - len(strings.TrimLeft(s[at:], quote)); run == 3 || run == 2 && alnums.at(s, at+2) { // Python's three, CSV's two
		quote = s[at : at+run]
	}
	start := at + len(quote)
	for end = start; end < len(s) && (s[end] != '\n' || len(quote) == 3); end++ {
		switch {
		case s[end] == '\\' && byteAt(s, end+1) != '\n':
			end++
		case !strings.HasPrefix(s[end:], quote):
		case len(quote) == 1 && byteAt(s, end+1) == quote[0] && alnums.at(s, end+2): // SQL doubles a quote
			end++
		case !alnums.at(s, end+len(quote)):
			return span{start, end}, end + len(quote), true
		}
	}
	return span{start, end}, end, true
}

// indentedBlock returns the lines from s[at] on that are indented like the first.
func indentedBlock(s string, at int) span {
	start := spaces.skip(s, at)
	indent, end := s[at:start], start
	for indent != "" && strings.HasPrefix(s[at:], indent) {
		end = newline.next(s, at)
		at = min(len(s), end+1)
	}
	return span{start, end}
}

// valueOnNextLine finds a value that has the line at s[at] to itself. More there is a mapping or prose.
func (n name) valueOnNextLine(s string, at int, sure certainty) []span {
	start := spaces.skip(s, at)
	if start == at {
		sure = possible
	}
	isList := start > at && strings.HasPrefix(s[start:], "- ")
	if isList {
		start += len("- ")
	}
	if field := nameBytes.skip(s, start); isValueField(s[start:field]) {
		return n.valueField(s, start)
	}
	value, end, isQuoted := quoted(s, start)
	if !isQuoted {
		end = blanks.next(s, start)
		value = span{start, end}
	}
	if byteAt(s, end-1) == ':' || !isQuoted && startsField(s, start) || !isIn(byteAt(s, spaces.skip(s, end)), "\n,}\\-") || isProseWord(value.of(s)) {
		return nil
	}
	if isList {
		value = span{start, indentedBlock(s, at).end}
	}
	return n.judge(s, value, min(sure, likely))
}

func startsField(s string, at int) bool { return startsOption(s, at) || startsPair(s, at) }

func startsOption(s string, at int) bool {
	name := dashes.skip(s, at)
	return name > at && name <= at+len("--") && letters.at(s, name)
}

// startsPair reports whether s[at:] starts with name=value.
func startsPair(s string, at int) bool {
	end := nameBytes.skip(s, at)
	return end > at && s[at] != '-' && byteAt(s, end) == '=' && !isIn(byteAt(s, end+1), "=\n")
}

// bareValue finds the secret in a value that has no quotes.
func (n name) bareValue(s string, start int, sure certainty) []span {
	value := span{start, n.wordEnd(s, start)}
	word := value.of(s)
	switch {
	case sure < certain && (strings.HasPrefix(word, "-") && !isGenerated(word) || n.isFlag && strings.HasPrefix(word, "--")):
		return nil // the next option
	case sure == likely && isType(word) && strings.HasPrefix(s[value.end:], " = "): // a declaration
		return n.value(s, value.end+len(" = "), certain)
	case n.kind == cookie && startsPair(s, start):
		value.end = parametersEnd(s, start, ';')
	case byteAt(s, value.end) == ' ' && (isScheme(word) || n.kind == authorization && !isProseWord(word) && nameBytes.all(word) && !isGenerated(word)):
		return n.credentials(s, value, sure)
	case isCode(word), sure < certain && n.isProse(s, value), n.isOwnName(s, word):
		return nil
	case sure > possible && !isHarmless(word):
		value.end = n.phraseEnd(s, value)
	}
	return n.judge(s, value, sure)
}

// isOwnName recognises a name given as its own value: --db_password DB_PASSWORD, self.password = password, and SQL's token = :token.
func (n name) isOwnName(s, word string) bool {
	text := n.of(s)
	return n.isFlag && word == strings.ToUpper(strings.ReplaceAll(strings.TrimLeft(text, "-"), "-", "_")) ||
		isCode(text) && strings.HasSuffix(text, "."+word) || strings.HasPrefix(word, ":") && word[1:] == text
}

// wordEnd returns the end of the first word of a value. A password may hold any
// punctuation, so that ends it only where the next field or the end of a string is plain to see.
func (n name) wordEnd(s string, start int) int {
	end := start
	for ; end < len(s) && !blanks[s[end]]; end++ {
		c, next := s[end], byteAt(s, end+1)
		if quotes[c] && isIn(next, ",:;)]}>") || c == ')' && next == '.' && isNoValue(s[start:end]) || c == '<' && next == '/' || c == ',' && quotes[next] || strings.HasPrefix(s[end:], `\r\n`) {
			break
		}
		if isIn(c, "&;,") && !n.isFlag {
			field := nameBytes.skip(s, end+1)
			if startsPair(s, end+1) || c == ',' && letters[next] && byteAt(s, field) == ':' {
				break
			}
		}
	}
	return trimClosers(s, span{start, end}).end
}

// trimClosers drops the punctuation at the end of a word that belongs to what is around it.
func trimClosers(s string, word span) span {
	end := closers.skipBack(s, word.end, word.start)
	for _, pair := range [...]string{"()", "[]", "{}"} {
		if text := s[word.start:end]; end < word.end && s[end] == pair[1] && strings.Count(text, pair[:1]) > strings.Count(text, pair[1:]) {
			end++
		}
	}
	return span{word.start, end}
}

// phraseEnd returns the end of a value that may have spaces in it. The words
// after the first belong to it if they lead to where a value must end.
func (n name) phraseEnd(s string, first span) int {
	const mostWords = 8
	if n.kind != password && !n.isFlag {
		return first.end
	}
	startsLine := byteAt(s, spaces.skipBack(s, n.start, n.start-margin)-1) == '\n'
	isPhrase := n.kind == password && isPlainWord(first.of(s))
	end, hasProse := first.end, false
	for range mostWords {
		next := spaces.skip(s, end)
		switch c := byteAt(s, next); {
		case n.isFlag && (startsOption(s, next) || next == end && c == n.before && quotes[c]), next == end && c == ';' && n.before == ';':
			return end
		case hasProse && !isPhrase:
			return first.end
		case c == '\n' && (isPhrase || startsLine && strings.Contains(s[n.end:first.start], " ")), next == end && c != '\n', isPhrase && startsPair(s, next):
			return end
		case c == '\n', startsField(s, next), !alnums[c]:
			return first.end
		}
		end = n.wordEnd(s, next)
		word := s[next:end]
		if strings.HasSuffix(word, ":") || isFailureWord(word) || strings.Contains(word, "://") || !n.isFlag && strings.ContainsAny(word, ":/") {
			break
		}
		hasProse = hasProse || isProseWord(word)
		isPhrase = isPhrase && (!hasProse || n.isFlag || startsLine)
	}
	return first.end
}

var isScheme = oneOf("bearer basic digest negotiate ntlm token splunk apikey api-key oauth ssws")

// credentials finds what follows the scheme of an Authorization header.
func (n name) credentials(s string, scheme span, sure certainty) []span {
	start := spaces.skip(s, scheme.end)
	value := span{start, n.wordEnd(s, start)}
	if inner, _, ok := quoted(s, start); ok {
		value = inner
	} else if startsPair(s, start) {
		value.end = max(value.end, parametersEnd(s, start, ','))
	}
	if next := (span{value.end + 1, n.wordEnd(s, min(len(s), value.end+1))}); byteAt(s, value.end) == ' ' && !isScheme(scheme.of(s)) && !isGenerated(value.of(s)) && isGenerated(next.of(s)) {
		return []span{{value.start, next.end}} // a scheme of several words
	}
	text := strings.TrimRight(value.of(s), ".:")
	if isHarmless(text) || isProseWord(text) || isPlainWord(text) && (!isScheme(scheme.of(s)) || sure == possible) {
		return nil
	}
	return []span{value}
}

// parametersEnd returns the end of a list of name=value.
func parametersEnd(s string, at int, separator byte) int {
	for {
		end := nameBytes.skip(s, at) + 1
		if _, after, ok := quoted(s, end); ok && alnums.at(s, end+1) {
			end = after
		} else {
			end = wordEnds.next(s, end)
		}
		end += len(prefixIn(s[end:], string(separator)))
		if at = spaces.skip(s, end); s[end-1] != separator || !startsPair(s, at) {
			return end
		}
	}
}

// judge returns the part of a value that is secret, if any.
func (n name) judge(s string, value span, sure certainty) []span {
	text := value.of(s)
	first, rest, hasSpace := strings.Cut(text, " ")
	switch {
	case isHarmless(text), n.kind != password && n.kind != webhook && (isLocation(text) || isMechanism(text)):
		return nil
	case n.kind == webhook:
		return []span{urlPath(s, value)}
	case hasSpace && (isScheme(first) || n.kind == authorization && isPlainWord(first) && !isProseWord(first)):
		if value.start += len(first) + 1; isHarmless(rest) {
			return nil
		}
	case (sure == possible || n.kind == maybeSecret) && !isGenerated(first) && !((n.kind == password || n.isFlag) && isPasswordLike(text)) && !(n.holdsLogin(s) && isLogin(text)):
		return nil
	case sure < certain && n.kind != password && (isProseWord(first) || isVersion(first) || digits.all(first) && len(first) < 8):
		return nil
	}
	return []span{value}
}
