package mask

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/literal"
)

// A value that no known name marks as a secret is still hidden if it looks like one,
// unless what stands before it says that it is something else.

var (
	wordBytes = bytesOf(alnumChars + "+/-_.~!@#$%^&*")
	symbols   = bytesOf(symbolChars)
	labelGaps = bytesOf(" \t:=>([{\\" + quoteChars)
)

// shapedSecrets finds the words that are secrets by their looks alone, or that hold one in base64.
func shapedSecrets(s string, depth int) (found []span) {
	end := 0
	for run := range alnums.runs(s, span{0, len(s)}, shortestRandom) {
		const longestMember, endOfUUID = 24, 12
		isMember := byteAt(s, run.start-1) == '.' && run.end-run.start < longestMember && letters.all(run.of(s)) // the bulk of a stack trace
		if run.end <= end || isMember {
			continue
		}
		if _, turns := turnsOf(run.of(s)); turns < 2 && (run.end-run.start != endOfUUID || byteAt(s, run.start-1) != '-') {
			continue
		}
		word := wordAround(s, run.start)
		end = word.end
		for _, p := range base64Secrets(s, word, depth) {
			found, end = append(found, p), max(end, p.end)
		}
		found = append(found, randomSecrets(s, word)...)
	}
	return found
}

func wordAround(s string, at int) span {
	word := span{wordBytes.skipBack(s, at, 0), wordBytes.skip(s, at)}
	return span{word.start, word.start + len(strings.TrimRight(word.of(s), "."))}
}

// strongPasswords finds the words that have all that a password policy asks for.
func strongPasswords(s string) (found []span) {
	for at := symbols.next(s, 0); at < len(s); at = symbols.next(s, at) {
		word := wordAround(s, at)
		if at = word.end; isStrongPassword(word.of(s)) && byteAt(s, at) != '=' && !isLabelled(s, word.start) {
			found = append(found, word)
		}
	}
	return found
}

func randomSecrets(s string, word span) []span {
	const sha256Digits = 64
	text := word.of(s)
	first := text[:alnums.skip(text, 0)]
	switch {
	case strings.HasPrefix(text, "/") && isWebPath(s, word.start):
		return pathSecrets(s, word)
	case isRandomBase64(s[word.start:padding.skip(s, word.end)]):
		word.end = padding.skip(s, word.end)
	case isQualifiedName(text), identifies(first):
		return nil
	case hasRandomRun(first) && isIn(byteAt(text, len(first)), "/@") && oddPieces(text[len(first):]) == 0:
		word.end = word.start + len(first) // a host or a path follows
	case hasRandomRun(text):
		word.end = padding.skip(s, word.end)
	case isSettingValue(s, word.start) && (isUUID(text) || isLongToken(text[strings.LastIndexAny(text, "-_")+1:])):
	case isLongToken(first) && len(text) < len(first)+len("-suffix") && (!hexDigits.all(first) || len(first) != sha256Digits && isValue(s, word.start)):
	default:
		return nil
	}
	if isLabelled(s, word.start) || isEncodedText(text) {
		return nil
	}
	return []span{word}
}

// nameBefore returns the name or the word that s[at] follows.
func nameBefore(s string, at int) span {
	if hasSuffixIn(s[:at], " b'", "=b'") { // Python's bytes
		at -= len("b'")
	}
	end := labelGaps.skipBack(s, at, at-8)
	return span{nameBytes.skipBack(s, end, end-longestName), end}
}

// isThing is for what has an id or a name that may look random. Unlike a label, it may also say whose a password is: password_db.
var isThing = oneOf(`address app archive blob build bundle charset cluster collation collection commit container crc cursor database dataset date db document entity filter folder function
	generation guid hash hexdigest identifier image instance instruction job kid md model namespace node number object offset operation package partition partuuid pod query queue request resource rev revision role
	row schema serial set sha shard sheet span spreadsheet stage step stream subscription tag task temp tenant thread tmp trace transaction tree uid uuid warehouse worker zone`)

func identifies(word string) bool { return isLabel(word) || isThing(word) }

// isLabelled reports whether the name before s[at] says that its value is no secret: request_id, hot key, pageToken.
func isLabelled(s string, at int) bool {
	words := wordsOfName(s, nameBefore(s, at))
	if last := len(words) - 1; last >= 0 && identifies(words[last]) {
		return true
	} else if last > 0 && slices.Contains([]string{"key", "keys", "token"}, words[last]) {
		return isPlainKind(words[last-1]) && !isFailureWord(words[last-1]) && kindOf(words) == notSecret
	}
	return strings.Contains(literal.Lower(lineBefore(s, at, margin/2)), "checksum")
}

// isValue reports whether s[at] starts the value of a field or a setting, a call's later argument, or what is called a key.
func isValue(s string, at int) bool {
	name := nameBefore(s, at)
	return letters.at(s, name.start) && name.end > name.start+1 && byteAt(s, name.start-1) != '/' && strings.ContainsAny(s[name.end:at], ":=") || isSettingValue(s, at) || name.of(s) == "key" || isValueWord(name.of(s)) || hasSuffixIn(s[:at], `", "`, `', '`)
}

// isSettingValue reports whether s[at] starts the value of an option or an environment variable.
func isSettingValue(s string, at int) bool {
	name := nameBefore(s, at)
	return startsOption(s, name.start) || envBytes.all(name.of(s)) && s[name.end:at] == "="
}

// isWebPath reports whether s[at:] is a web address after its scheme, or a path that an HTTP client asked for.
func isWebPath(s string, at int) bool {
	return hasSuffixIn(s[:at], "http:", "https:", "wss:", "url: ", "GET ", "POST ", "PUT ")
}

// pathSecrets finds the random segments of a path, but for the ids of a collection's members, as in jobs/ID.
func pathSecrets(s string, path span) (found []span) {
	if host, _, _ := strings.Cut(strings.TrimPrefix(path.of(s), "//"), "/"); hasSuffixIn(host, ".googleapis.com", ".google.com") {
		return nil // Google takes no secret in a path
	}
	at, previous := path.start, ""
	for segment := range strings.SplitSeq(path.of(s), "/") {
		isRoot := len(previous) < 2 || previous[0] == 'v' && versionBytes.all(previous[1:]) // or /t/, or /v3/
		isID := identifies(previous) || strings.HasSuffix(previous, "s") || hexDigits.all(previous) && !isRoot
		if base64Bytes.all(segment) && !isID && (hasRandomRun(segment) || alnums.all(segment) && isLongToken(segment) || isRoot && len(segment) >= 20 && isGenerated(segment)) {
			found = append(found, span{at, at + len(segment)})
		}
		at, previous = at+len(segment)+1, segment
	}
	return found
}

var (
	queryStarts = bytesOf("?&")
	queryEnds   = bytesOf(" \t\n&?#;,\\<>)]}" + quoteChars)
)

// querySecrets finds the values in a URL's query that are not plainly harmless, whatever their names.
func querySecrets(s string) (found []span) {
	for at := queryStarts.next(s, 0); at < len(s); at = queryStarts.next(s, at) {
		name := span{at + 1, nameBytes.skip(s, at+1)}
		if at = name.end; byteAt(s, at) != '=' || !letters.at(s, name.start) {
			continue
		}
		value := span{at + 1, queryEnds.next(s, at+1)}
		text := value.of(s)
		isWords := isWordsAndNumbers(text) && (!isInitial(name.of(s)) || digits.all(text))
		if at = value.end; !isWords && !isHarmless(text) && !isLabelled(s, value.start) {
			found = append(found, value)
		}
	}
	return found
}

// isInitial is for the letters that stand for password, key, token and secret.
var isInitial = oneOf("p k t s")
