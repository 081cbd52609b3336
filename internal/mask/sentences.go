package mask

import (
	"strings"

	"github.com/logclassify/logclassify/internal/literal"
)

var (
	isCopula   = oneOf("is was ist lautet es est e")
	isFiller   = oneOf("as changed for given has been now of payload provided received reset set supplied to used value")
	isUserWord = oneOf("-u as user username login")
	isPlace    = oneOf("at from in on to")
	// isIntroduction is for the words after which "password X" gives the password.
	isIntroduction = oneOf("with using and trying mit con com avec")
)

// valueInProse finds X in "token X has expired", "the password is X" and "PASSWORD 'X'".
func (n name) valueInProse(s string, at int, isQuoted bool) []span {
	if n.kind == maybeSecret && n.isWord || n.kind == webhook || n.before == '/' {
		return nil
	}
	line := lineBefore(s, n.start, margin)
	at, isStated := n.afterFillers(s, at, line)
	value, _, ok := quoted(s, at)
	switch {
	case ok && (n.kind == password || !n.isWord || isStated) && !isQuoted && !isSecretName(value.of(s)),
		// In a Dockerfile, a space is all that ties a value to its name.
		strings.HasSuffix(line, "ENV "):
		return n.value(s, at, likely)
	case !ok && isStated && !isQuoted && n.kind != maybeSecret:
		if word := trimClosers(s, span{at, at + len(strings.TrimRight(s[at:blanks.next(s, at)], "."))}); endsClause(s, word) && !isRemark(word.of(s)) {
			return n.judge(s, word, likely)
		}
	}
	return n.value(s, at, possible)
}

// afterFillers skips the words between a name and its value, and reports whether the
// sentence states that a value comes next. The name stands at the end of line.
func (n name) afterFillers(s string, at int, line string) (next int, isStated bool) {
	isSetting := (!n.isWord || strings.TrimSpace(line) == "" || len(n.of(s)) > len("pass") && strings.HasSuffix(n.of(s), "pass")) && byteAt(s, blanks.next(s, at)) == '\n'
	isStated = n.kind == password && (isSetting || isIntroduction(lastWord(line)) || followsUser(line))
	const mostFillers = 4
	for range mostFillers {
		end := letters.skip(s, at)
		word := strings.ToLower(s[at:end])
		if !isFiller(word) && !isCopula(word) || !isIn(byteAt(s, end), " :=") {
			break
		}
		if word == "for" || word == "of" { // password for user etl: X
			if end = ownerEnd(s, end); end < 0 {
				return len(s), false
			}
		}
		sign := prefixIn(s[end:], ":", "=")
		isPlainName := n.kind != password && n.isWord && !isKeyKind(lastWord(line))
		isStated = isCopula(word) || sign != "" && !isPlainName || word == "to" && hasSuffixIn(s[:at], "set ", "changed ")
		at = spaces.skip(s, end+len(sign))
	}
	return at, isStated
}

// followsUser reports whether a line ends with a user's name: -u etl, login etl.
func followsUser(line string) bool {
	words := strings.Fields(line)
	return len(words) >= 2 && isUserWord(words[len(words)-2])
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

var isQuality = oneOf(`about absent ambiguous auth blank close correct corrupt fine going good insecure known long necessary new ok old optional outside pending present right safe secure sent short stale strong
	unusable valid variable setting entry property weak falsch incorrecta incorreta errata`)

// isRemark reports whether word says something about a secret: the password is incorrect, with password authentication.
func isRemark(word string) bool {
	const shortestSecret, shortestNoun = 4, 8
	isDerived := isPlainWord(word) && (hasSuffixIn(word, "ed", "ble", "fully", "tly") || len(word) >= shortestNoun && hasSuffixIn(word, "ion", "ment"))
	isName := strings.HasSuffix(word, ":") || startsField(word, 0) || isSecretName(word) && word != "secret" && !isPasswordLike(word)
	return len(word) < shortestSecret || isDerived || isName || isProseWord(word) || isAbout(word) || isQuality(word) || isForm(word)
}

// valueNearby finds a value that no sign ties to its name, as in "invalid value 'X' for option password".
// Near the name of a secret, a word need only look like one.
func (n name) valueNearby(s string) (found []span) {
	const before, after, shortest = 60, 120, 6
	if n.kind == webhook || n.isWord && n.kind != password && n.kind != token && !capitals.all(n.of(s)) || n.before == '/' || n.before == '.' {
		return nil
	}
	near := span{n.start - len(lineBefore(s, n.start, before)), min(len(s), n.end+after)}
	if byteAt(s, n.start-1) != '\n' || byteAt(s, n.end) != '\n' { // a name on a line of its own is a heading
		near.end = newline.next(s[:near.end], n.end)
	}
	for word := range wordBytes.runs(s, near, shortest) {
		if wordBytes.at(s, word.start-1) || word.start <= n.start && n.start < word.end {
			continue
		}
		if word = wordAround(s, word.start); n.mayOwn(s, word, near) {
			found = append(found, word)
		}
	}
	return found
}

// mayOwn reports whether a word in the text near the name looks like its value.
func (n name) mayOwn(s string, word, near span) bool {
	text, label := word.of(s), lastWord(nameBefore(s, word.start).of(s))
	switch {
	case digits.count(text) == 0 && !isGenerated(text), isHarmless(text), isIn(byteAt(s, word.end), "=("), isLabelled(s, word.start):
		return false
	case isValueWord(label) && n.kind != maybeSecret && (n.kind == password || !n.isWord) && !strings.Contains(near.of(s), "name"):
		return isGenerated(text) || n.kind == password && !digits.all(text) && !isQualifiedName(text)
	case word.start < n.end, isSecretName(text), isQualifiedName(text), isPlace(label):
		return false
	}
	mayBeChosen := n.kind == password || n.holdsLogin(s) || strings.HasSuffix(s[:word.start], " = ")
	return alnums.all(text) && isLongToken(text) || mayBeChosen && isPasswordLike(text)
}

// passwordAfterUser finds X in Db2's "user NAME using X".
func passwordAfterUser(s string, at int) []span {
	if line := lineBefore(s, at, margin); !strings.Contains(literal.Lower(line), "connect to ") || !followsUser(line) {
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
