package mask

import "strings"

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

// isWordsAndNumbers reports whether value is made only of words, numbers and dates, and the marks that join them.
func isWordsAndNumbers(value string) bool {
	const shortestSecret = 6
	if unescaped, differs := unescape(value); differs {
		value = unescaped
	}
	for run := range alnums.runs(value, span{0, len(value)}, shortestSecret) {
		const mostLetters = 2 // of a number such as C1029384, or a time
		text := run.of(value)
		if (letters.count(text) > mostLetters || smalls.count(text) > 0) && oddPieces(text) > 0 && (!letters.all(text) || hasRandomCase(text)) {
			return false
		}
	}
	return !strings.ContainsAny(value, "!^")
}
