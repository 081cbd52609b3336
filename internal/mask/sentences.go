package mask

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/literal"
)

var (
	isCopula = oneOf("is was ist lautet es est e")
	isFiller = oneOf("as changed for given has been now of provided received reset set supplied to used value")
	// isIntroduction is for the words after which "password X" gives the password.
	isIntroduction = oneOf("with using and trying mit con com avec")
)

// valueInProse finds X in "token X has expired", "the password is X" and "PASSWORD 'X'".
func (n name) valueInProse(s string, at int, isQuoted bool) []span {
	if n.kind == maybeSecret && n.isWord || n.kind == webhook || n.before == '/' {
		return nil
	}
	line := lineBefore(s, n.start, margin)
	isStated := n.kind == password && isIntroduction(lastWord(line))
	const mostFillers = 4
	for range mostFillers {
		end := letters.skip(s, at)
		word := s[at:end]
		if !isFiller(word) && !isCopula(word) || !isIn(byteAt(s, end), " :=") {
			break
		}
		if word == "for" || word == "of" || word == "FOR" { // password for user etl: X
			if end = ownerEnd(s, end); end < 0 {
				return nil
			}
		}
		sign := prefixIn(s[end:], ":", "=")
		at, isStated = spaces.skip(s, end+len(sign)), sign != "" && (n.kind == password || !n.isWord || isKeyKind(lastWord(line))) || isCopula(word) || word == "to" && hasSuffixIn(s[:at], "set ", "changed ")
	}
	value, _, ok := quoted(s, at)
	switch {
	case ok && (n.kind == password || !n.isWord || isStated) && !isQuoted && !isSecretName(value.of(s)),
		// In a Dockerfile or a .netrc file, a space is all that ties a value to its name.
		strings.HasSuffix(line, "ENV "), strings.Contains(line, "machine ") && strings.Contains(line, " login "):
		return n.value(s, at, likely)
	case !ok && isStated && n.kind != maybeSecret:
		if word := trimClosers(s, span{at, at + len(strings.TrimRight(s[at:blanks.next(s, at)], "."))}); endsClause(s, word) && !isRemark(word.of(s)) {
			return n.judge(s, word, likely)
		}
	}
	return n.value(s, at, possible)
}

// ownerEnd returns the end of the few words at s[at] that say whose password follows, or -1 if none does.
func ownerEnd(s string, at int) int {
	const mostWords = 3
	for range mostWords {
		at = blanks.next(s, spaces.skip(s, at))
		if at += len(prefixIn(s[at:], " =")); isIn(s[at-1], ":=") {
			return at - 1
		} else if strings.HasPrefix(s[at:], " is ") {
			return at
		}
	}
	return -1
}

// endsClause reports whether no more of a phrase follows the word.
func endsClause(s string, word span) bool {
	next := spaces.skip(s, word.end)
	return !letters.at(s, next) || isProseWord(s[next:letters.skip(s, next)])
}

var isQuality = oneOf(`about absent ambiguous auth blank close correct corrupt fine going good insecure known long necessary new ok old optional present right safe secure sent short stale strong
	unusable valid weak falsch incorrecta incorreta errata`)

// isRemark reports whether word says something about a secret: the password is incorrect, with password authentication.
func isRemark(word string) bool {
	return isProseWord(word) || isAbout(word) || isQuality(word) || isForm(word) || isPlainWord(word) && hasSuffixIn(word, "ed", "ble", "fully", "tly") ||
		strings.HasSuffix(word, ":") || isSecretName(word) && word != "secret" && !isPasswordLike(word) || startsField(word, 0) || len(word) < 4
}

// valueInSentence finds X in a message such as "invalid value 'X' for option password".
func (n name) valueInSentence(s string) []span {
	const reach = 60
	if n.kind == maybeSecret || n.isWord && n.kind != password {
		return nil
	}
	from := n.start - len(lineBefore(s, n.start, reach))
	i := strings.Index(s[from:newline.next(s[:min(len(s), n.end+reach)], n.end)], " value")
	if i < 0 {
		return nil
	}
	at := from + i + len(" value")
	if at += len(prefixIn(s[at:], ":")); !spaces.at(s, at) || n.start < from+i && strings.ContainsAny(s[n.end:from+i], ",;}") || strings.Contains(s[from:from+i], "name") {
		return nil // a field of some record
	}
	return n.value(s, at, possible)
}

// passwordAfterUser finds X in Db2's "user NAME using X".
func passwordAfterUser(s string, at int) []span {
	words := strings.Fields(literal.Lower(lineBefore(s, at, margin)))
	if len(words) < 3 || words[len(words)-2] != "user" || !slices.Contains(words, "connect") {
		return nil
	}
	if word, _ := argument(s, at+len(" using ")); !isRemark(word.of(s)) && !isMechanism(word.of(s)) && mayBePassword(word.of(s)) {
		return []span{word}
	}
	return nil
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
