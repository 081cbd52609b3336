package mask

import (
	"strings"
)

// What a secret looks like. Beside a secret's name, [isGenerated] or [isPasswordLike] is enough.
// The other tests are for a value that has no such name, so they must also spare ids and class names.

// longestJudged is how much of a value its looks are judged by.
const longestJudged = 200

// shortestRandom is the fewest letters and digits that can be told from a word by their looks alone.
const shortestRandom = 10

// isGenerated tells a value that a machine made up from a word, a number or a name.
func isGenerated(value string) bool {
	const shortestRun, shortestHex = 8, 32
	value = value[:min(len(value), longestJudged)]
	for run := range alnums.runs(value, span{0, len(value)}, shortestRun) {
		text, numbers := run.of(value), 0
		for p := range pieces(text) {
			numbers += digits.count(text[p.start : p.start+1])
		}
		if !digits.all(text) && (numbers >= 2 || digits.count(text) >= 3 && len(text) >= shortestRandom) {
			return true
		}
	}
	isHex := len(value) >= shortestHex && hexDigits.all(strings.ReplaceAll(value, "-", ""))
	return isHex || hasRandomCase(value) || hasRandomRun(value)
}

// hasRandomCase goes by the capitals, of which class names and paths have far fewer.
func hasRandomCase(value string) bool {
	const shortest = 16
	value = value[:min(len(value), longestJudged)]
	upper, lower := capitals.count(value), smalls.count(value)
	return len(value) >= shortest && upper*4 >= len(value) && lower*5 >= len(value) && base64Bytes.all(strings.TrimRight(value, "="))
}

// isPasswordLike reports whether a word mixes letters with digits or symbols as people do, and as db01prod and AES256 do not.
func isPasswordLike(word string) bool {
	const shortest = 6
	word = strings.TrimSuffix(word, ".")
	t, turns := turnsOf(strings.TrimSuffix(word, "!"))
	isMixed := t.any(hasSmall) && (t.any(hasDigit) || t.any(hasSymbol) && alnums.at(word, 0))
	isName := strings.ContainsAny(word, "-_") && !t.all(hasBothCases) || letters.at(word, len(word)-1) && turns <= 2 && !t.any(hasSymbol)
	return len(word) >= shortest && isMixed && !isName && !strings.ContainsAny(word, " /:=.(") && oddPieces(word) > 0
}

// isStrongPassword tells P@ssw0rd and Summer#2026 from Java's Order@1a2b3c, Worker#12 and OrderReader@493.
func isStrongPassword(word string) bool {
	const shortest = 8
	if len(word) < shortest || !alnums.at(word, 0) || strings.ContainsAny(word, "/.%") || !traitsOf(word).all(hasBothCases|hasDigit|hasSymbol) {
		return false
	}
	if last := strings.LastIndexAny(word, "@#"); last > 0 {
		class, instance := word[:last], word[last+1:]
		if traitsOf(class[1:]).all(hasBothCases) && isWords(class) || hexDigits.all(instance) && (len(instance) < 3 || len(instance) > 4) {
			return false
		}
	}
	return true
}

// isLongToken recognises the keys that are in one case, such as 32 hexadecimal digits.
func isLongToken(word string) bool {
	const shortest = 20
	t, turns := turnsOf(word)
	return len(word) >= shortest && turns > 3 && (!t.all(hasBothCases) || hexDigits.all(word[:shortest])) && !strings.HasPrefix(word, "0x")
}

func isUUID(word string) bool {
	return len(word) == 36 && strings.Count(word, "-") == 4 && hexDigits.count(word) == 32
}

// hasRandomRun reports whether word has a run of capitals, small letters and perhaps digits that does not read as words.
func hasRandomRun(word string) bool {
	for run := range alnums.runs(word, span{0, min(len(word), longestJudged)}, shortestRandom) {
		text := run.of(word)
		t, turns := turnsOf(text)
		isNumber := digits.count(text)*3 >= len(text)*2 || strings.HasPrefix(text, "0x")
		isName := turns*8 < len(text) || !t.any(hasDigit) && capitals.count(text)*4 < len(text)
		if !t.all(hasBothCases) || isNumber || isName {
			continue
		}
		if odd := oddPieces(text); odd*4 >= len(text) && (odd > 3 || odd == 3 && t.any(hasDigit)) {
			return true
		}
	}
	return false
}

// isRandomBase64 recognises random bytes in base64, whose signs would pass for those of a path.
func isRandomBase64(word string) bool {
	const shortest = 20
	word = word[:min(len(word), longestJudged)]
	if len(word) < shortest || !keyBytes.all(word) || !hasRandomCase(word) {
		return false
	}
	folder, _, _ := strings.Cut(strings.TrimLeft(word, "/"), "/")
	isPadded := strings.HasSuffix(word, "=") && len(word)%4 == 0
	return isPadded || oddPieces(word)*5 >= len(word) && !smalls.all(folder)
}

// isQualifiedName recognises paths, file names, hosts and class names, which start or end with a word.
func isQualifiedName(word string) bool {
	first := qualifiers.next(word, 0)
	if first == len(word) {
		return false
	}
	last := len(word) - 1
	for !qualifiers[word[last]] {
		last--
	}
	return first == 0 || word[last] == '.' && isWords(word[last+1:]) || isWords(word[:first])
}

var qualifiers = bytesOf("./$@")
