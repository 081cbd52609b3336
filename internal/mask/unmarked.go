package mask

import "strings"

// A value that no known name marks as a secret is still hidden if it looks like one,
// unless what stands before it says that it is something else.

var (
	wordBytes = bytesOf(alnumChars + "+/-_.~!@#$%^&*")
	symbols   = bytesOf(symbolChars)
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
