package mask

import "strings"

// An item is a member of a list, a tuple, a call's arguments or an object.
type item struct {
	key      string
	value    span
	isQuoted bool
}

func (i item) keyed() bool { return i.key != "" }

var (
	itemGaps = bytesOf(" \t\n,;")
	itemEnds = bytesOf("\n,()[]{}")
)

// groupItems returns the items from s[at] to the bracket that closes their group, those of inner groups among them.
func groupItems(s string, at int) (items []item) {
	const mostItems = 16
	key := ""
	for depth, steps := 1, 0; depth > 0 && steps < 4*mostItems && len(items) < mostItems; steps++ {
		if at = itemGaps.skip(s, at); at == len(s) {
			break
		}
		if isIn(s[at], "([{") {
			depth, at = depth+1, at+1
			continue
		} else if isIn(s[at], ")]}") {
			depth, at, key = depth-1, at+1, ""
			continue
		}
		value, end, isQuoted := quoted(s, at)
		if !isQuoted {
			end = nameBytes.skip(s, at)
			value = span{at, end}
		}
		sign := spaces.skip(s, end)
		isKey := isIn(byteAt(s, sign), ":=") && value.end > value.start && !strings.HasPrefix(s[at:], "jdbc:") && !isIn(byteAt(s, sign+1), "=/,)]}")
		switch {
		case isKey:
			key, at = value.of(s), sign+1
			continue
		case !isQuoted && end > at && isIn(byteAt(s, sign), "([{"): // the name of a type
			at = sign
			continue
		case !isQuoted:
			end = itemEnds.next(s, at)
			value = span{at, spaces.skipBack(s, end, at)}
		}
		items, key, at = append(items, item{key, value, isQuoted}), "", end
	}
	return items
}

// groupSecrets finds the secrets in a value that opens with the bracket at s[open]:
// Some(X), ["X"], ("user", "X"), StaticValueProvider{value=X}. Other fields answer to their own names.
func (n name) groupSecrets(s string, open int, sure certainty) (found []span) {
	items := groupItems(s, open+1)
	if len(items) == 2 && s[open] == '(' && !items[0].keyed() && !items[1].keyed() && !isGenerated(items[0].value.of(s)) {
		items = items[1:] // a user, then the password
	}
	for _, i := range items {
		switch text := i.value.of(s); {
		case strings.HasPrefix(text, "0x"), !i.isQuoted && isCode(text): // an address in a Go stack trace, or a line of source
		case !i.keyed() && !i.isQuoted && isPlainWord(text) && len(items) > 1:
		case !i.keyed(), isValueField(i.key), isInitial(i.key), i.key == "key" && n.holdsLogin(s):
			found = append(found, n.judge(s, i.value, sure)...)
		case !isAbout(lastWord(i.key)):
			found = append(found, n.judge(s, i.value, possible)...)
		}
	}
	return found
}

// arguments finds the secrets given to a type or a setter that has the name:
// HTTPBasicAuth("user", "X"), withPassword("X"). Those of get_secret("name") are names.
func (n name) arguments(s string, open int) []span {
	callee := n.of(s)
	callee = callee[strings.LastIndexByte(callee, '.')+1:]
	items := groupItems(s, open+1)
	if strings.HasSuffix(callee, "AuthProvider") {
		n.kind = token
	}
	isType, isSetter := capitals.at(callee, 0), prefixIn(callee, "set", "with") != ""
	isQuoted := len(items) > 0 && items[0].isQuoted
	isPrintedLogin := len(items) == 2 && n.holdsLogin(s) && !items[1].keyed() && isUnquotedValue(items[1].value.of(s))
	if isQuoted && (isType || isSetter) || isType && isPrintedLogin {
		return n.groupSecrets(s, open, likely)
	}
	return n.groupSecrets(s, open, possible)
}

// isUnquotedValue reports whether text may be a value that was printed without its quotes.
func isUnquotedValue(text string) bool {
	return nameBytes.all(text) && !isRemark(text) && !isQualifiedName(text)
}
