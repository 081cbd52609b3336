package mask

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/literal"
)

// How sure the way that a name is tied to a text makes it that the text is its value.
type certainty int

const (
	possible certainty = iota // with token X: only a generated value
	likely                    // password: X, --password X: unless it reads as prose
	certain                   // password=X, "password": "X"
)

func nameTriggers() []trigger {
	var list []trigger
	for stem := range strings.FieldsSeq(nameStems) {
		list = append(list, trigger{stem, namedSecrets})
	}
	return append(list, trigger{"pw ", namedSecrets}, trigger{"identified ", sqlPassword})
}

var nameClosers = bytesOf(quoteChars + "]")

// namedSecrets finds the value of the name that s[at] is in, if that is the name of a secret.
func namedSecrets(s string, at int) []span {
	p := nameAround(s, at)
	if p.end == at || s[p.end-1] == '.' || !isIn(byteAt(s, p.end), " \t\n=:,(<>{[]|-"+quoteChars) || isFrame(s, p.end) || strings.HasSuffix(s[:p.start], "://") {
		return nil
	}
	n := readName(s, p)
	if n.kind == notSecret {
		return nil
	}
	end := n.end
	if strings.HasSuffix(s[:n.start], "beam:option:") {
		end += len(prefixIn(s[end:], ":v1"))
		n.start -= len("beam:option:")
		n.before = byteAt(s, n.start-1)
	}
	if isIn(n.before, "[:/"+quoteChars) {
		end = nameClosers.skip(s, end)
	}
	return slices.Concat(n.adjacentValue(s, end), n.pairedValue(s, end), n.valueInSentence(s))
}

// isFrame reports whether s[at:] is the position in a Java stack frame: (Main.java:12).
func isFrame(s string, at int) bool {
	if byteAt(s, at) != '(' {
		return false
	}
	end := nameBytes.skip(s, at+1)
	return byteAt(s, end) == ':' && isFileName(s[at+1:end])
}

// adjacentValue finds the value that follows the name, whose closing quote ends at s[end].
func (n name) adjacentValue(s string, end int) []span {
	next := spaces.skip(s, end)
	isQuoted := end > n.end
	switch sign := prefixIn(s[next:], "==", "=>", "->", ":=", "::", "=", ":", ",", ">", "(", "{", "[", "|"); {
	case n.before == '<', n.before == ':' && byteAt(s, nameBytes.skipBack(s, n.start-1, n.start-longestName)-1) == '<':
		return n.elementValue(s, end)
	case sign == "==", sign == "::":
		return n.value(s, next+len(sign), possible)
	case sign == "=" && next == end && spaces.at(s, next+1) && startsField(s, spaces.skip(s, next+1)):
		return nil // it is empty
	case sign == "=", sign == ":=", sign == "=>":
		return n.value(s, next+len(sign), certain)
	case sign == "->":
		return n.value(s, next+len(sign), likely)
	case sign == ":" && n.before == '/' && n.kind != password && !spaces.at(s, next+1):
		return nil // an image and its tag
	case sign == ":":
		return n.value(s, next+1, n.colonCertainty(s, isQuoted, next))
	case sign == "," && n.isFlag: // a list of arguments
		return n.value(s, next+1, likely)
	case sign == ",":
		return n.tupleValue(s, next+1)
	case isIn(byteAt(s, end), "({[") && !isQuoted:
		return n.arguments(s, end)
	case sign == "|":
		return n.value(s, next+1, possible)
	case next == end && byteAt(s, end) != '\n':
		return nil
	case n.isFlag:
		return n.value(s, next, likely)
	}
	return n.valueInProse(s, next, isQuoted)
}

// colonCertainty tells a field from the colon of a message, a path or a coordinate.
func (n name) colonCertainty(s string, isQuoted bool, colon int) certainty {
	_, _, valueIsQuoted := quoted(s, spaces.skip(s, colon+1))
	inSentence := n.before == ' ' && letters.at(s, n.start-2)
	switch {
	case isQuoted && valueIsQuoted:
		return certain
	case n.before == '/', n.before == ':' && !isQuoted && n.kind != password, n.kind == token && n.isWord && inSentence,
		n.of(s) == "PASS", n.of(s) == "pass" && inSentence:
		return possible
	}
	return likely
}

var isFiller = oneOf("as is of provided set supplied to used value was given received for")

// valueInProse finds X in "token X has expired", "the password is 'X'" and "PASSWORD 'X'".
func (n name) valueInProse(s string, at int, isQuoted bool) []span {
	const mostFillers = 3
	for range mostFillers {
		end := letters.skip(s, at)
		if !isFiller(s[at:end]) || !isIn(byteAt(s, end), " :=") {
			break
		}
		if word := strings.ToLower(s[at:end]); word == "for" || word == "of" { // password for etl: X
			end = blanks.next(s, spaces.skip(s, end))
			if end += len(prefixIn(s[end:], " =")); !isIn(s[end-1], ":=") && !strings.HasPrefix(s[end:], " is ") {
				return nil
			}
		}
		at = spaces.skip(s, end+len(prefixIn(s[end:], ":", "=")))
	}
	if n.kind == maybeSecret && n.isWord || n.kind == webhook || n.before == '/' {
		return nil
	}
	value, _, ok := quoted(s, at)
	if ok && (n.kind == password || !n.isWord) && !isQuoted && kindOf(appendWords(nil, value.of(s))) == notSecret {
		return n.value(s, at, likely)
	}
	// In a Dockerfile or a .netrc file, a space is all that ties a value to its name.
	line := s[max(0, n.start-margin):n.start]
	if line = line[strings.LastIndexByte(line, '\n')+1:]; strings.HasSuffix(line, "ENV ") || strings.Contains(line, "machine ") && strings.Contains(line, " login ") {
		return n.value(s, at, likely)
	}
	return n.value(s, at, possible)
}

// tupleValue finds X in (name, X), but not in a longer list, which is one of names.
func (n name) tupleValue(s string, at int) []span {
	open := quotes.skipBack(s, n.start, n.start-1)
	if open < n.start && isIn(byteAt(s, open-1), "bu") {
		open--
	}
	if !isIn(byteAt(s, open-1), "([") {
		return nil
	}
	if items := groupItems(s, at); len(items) != 1 || isPlainWord(items[0].value.of(s)) && (s[open-1] == '[' || kindOf(appendWords(nil, items[0].value.of(s))) != notSecret) {
		return nil
	}
	return n.value(s, at, likely)
}

// elementValue finds the content of the XML element that has the name.
func (n name) elementValue(s string, at int) []span {
	tag, _, ok := strings.Cut(s[at:], ">")
	if !ok || tag != "" && !strings.Contains(tag, `="`) {
		return nil
	}
	if strings.HasSuffix(tag, "/") {
		return n.valueField(s[:at+len(tag)], at)
	}
	return n.content(s, at+len(tag)+1)
}

// content finds the text of an element, if an end tag follows it or the text was cut.
func (n name) content(s string, at int) []span {
	start, closer := blanks.skip(s, at), "<"
	if strings.HasPrefix(s[start:], "<![CDATA[") {
		start, closer = start+len("<![CDATA["), "]]>"
	}
	text, rest, _ := strings.Cut(s[start:], closer)
	if text = strings.TrimSpace(text); closer == "<" && !strings.HasPrefix(rest, "/") && (start > at || strings.ContainsAny(text, " \n")) {
		return nil // a placeholder, as in <password>
	}
	return n.judge(s, span{start, start + len(text)}, certain)
}

// sqlPassword finds X in IDENTIFIED [WITH plugin] BY X.
func sqlPassword(s string, at int) []span {
	at += len("identified")
	by := strings.Index(literal.Lower(s[at:min(len(s), at+len(" with caching_sha2_password by "))]), " by ")
	if by < 0 {
		return nil
	}
	start, sure := at+by+len(" by "), possible
	if quotes.at(s, start) || capitals.at(s, at-1) {
		sure = likely
	}
	return name{span: span{at, at}, kind: password}.value(s, start, sure)
}
