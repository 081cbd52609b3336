package mask

import (
	"slices"
	"strings"
)

// How sure the way that a name is tied to a text makes it that the text is its value.
type certainty int

const (
	possible certainty = iota // with token X: only a generated value
	likely                    // password: X, --password X: unless it reads as prose
	certain                   // password=X, "password": "X"
)

func nameTriggers() []trigger {
	return append(triggersOf(nameStems+" "+passwordEndings, namedSecrets), trigger{"pw ", namedSecrets}, trigger{"identified ", sqlPassword}, trigger{" using ", passwordAfterUser})
}

var nameClosers = bytesOf(quoteChars + "]")

// namedSecrets finds the value of the name that s[at] is in, if that is the name of a secret.
func namedSecrets(s string, at int) []span {
	p := nameAround(s, at)
	if p.end == at || !isIn(byteAt(s, p.end), " \t\n=:,(<>{[]|-."+quoteChars) || isFrame(s, p.end) || isFrame(s, p.start-1) || strings.HasSuffix(s[:p.start], "://") {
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
	found := slices.Concat(n.adjacentValue(s, end), n.pairedValue(s, end))
	if isIn(byteAt(s, end), "=(") || len(found) > 0 && !n.holdsLogin(s) {
		return found
	}
	return append(found, n.valueNearby(s)...)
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
	case strings.HasPrefix(s[next:], "...."): // the leader of a table
		return n.value(s, nameJoints.skip(s, next), likely)
	case sign == "|" && n.kind == password && isLastCell(s, next+1):
		return n.value(s, next+1, likely)
	case sign == "|":
		return n.value(s, next+1, possible)
	case next == end && byteAt(s, end) != '\n':
		return nil
	case n.isFlag:
		return n.value(s, next, likely)
	}
	return n.valueInProse(s, next, isQuoted)
}

// isLastCell reports whether s[at:] is the value in a table's row of name and value, and not a further heading.
func isLastCell(s string, at int) bool {
	cell, rest, _ := strings.Cut(s[at:newline.next(s, at)], "|")
	return strings.TrimSpace(rest) == "" && !isRemark(strings.TrimSpace(cell))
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

// tupleValue finds X in (name, X), but not in a longer list, which is one of names.
func (n name) tupleValue(s string, at int) []span {
	open := quotes.skipBack(s, n.start, n.start-1)
	if open < n.start && isIn(byteAt(s, open-1), "bu") {
		open--
	}
	if !isIn(byteAt(s, open-1), "([") {
		return nil
	}
	if items := groupItems(s, at); len(items) != 1 || isPlainWord(items[0].value.of(s)) && (s[open-1] == '[' || isSecretName(items[0].value.of(s))) {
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
