package mask

import (
	"iter"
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
	for start := alnums.next(value, 0); start < len(value); {
		end := alnums.skip(value, start)
		run, numbers, numerals := value[start:end], 0, 0
		for i := digits.next(run, 0); i < len(run); {
			after := digits.skip(run, i)
			numbers, numerals, i = numbers+1, numerals+after-i, digits.next(run, after)
		}
		if len(run) >= shortestRun && numerals < len(run) && (numbers >= 2 || numerals >= 3 && len(run) > shortestRun+1) {
			return true
		}
		start = alnums.next(value, end)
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
	isJoined := strings.ContainsAny(word, "-_") && !t.all(hasBothCases)
	return len(word) >= shortest && t.any(hasSmall) && (t.any(hasDigit) || t.any(hasSymbol) && alnums.at(word, 0)) && !isJoined && !strings.ContainsAny(word, " /:=.(") &&
		(!letters.at(word, len(word)-1) || turns > 2 || t.any(hasSymbol)) && oddPieces(word) > 0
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

// pieces yields the words and numbers of a name in any style: getAPIKey_2 has get, API, Key and 2.
func pieces(name string) iter.Seq[span] {
	return func(yield func(span) bool) {
		for start := alnums.next(name, 0); start < len(name); {
			end := capitals.skip(name, start)
			switch {
			case digits[name[start]]:
				end = digits.skip(name, start)
			case end-start > 2 && smalls.at(name, end):
				end--
			default:
				end = smalls.skip(name, end)
			}
			if !yield(span{start, end}) {
				return
			}
			start = alnums.next(name, end)
		}
	}
}

var (
	vowels      = bytesOf("aeiouyAEIOUY")
	isShortWord = oneOf("as at bq by db do fn id if in io ip is kv my no of ok on or to up api aws cdc csv ddl dlq dml gcp gcs grpc http https jdbc jvm kms rpc sdk sql ssl tcp tls udf url xml")
	// isTerm is for the words that have a number in them.
	isTerm = oneOf(`v1 v2 v3 v4 p1 s3 g1 ec2 db2 md5 sha1 sha256 sha512 crc32 utf8 utf16 base32 base64 int8 int16 int32 int64 uint8 uint16 uint32 uint64 float32 float64
		auth2 oauth2 alpha1 alpha2 beta1 beta2 beta3 log4 slf4 neo4 py4 http2 ipv4 ipv6 pkcs1 pkcs8 pkcs12 x509 x86 amd64 arm64 lz4 iso8601 rfc3339
		python2 python3 psycopg2 urllib2 urllib3 sqlite3 jinja2 ojdbc8 pg8000`)
)

// oddPieces counts the pieces of a name that are no words.
func oddPieces(name string) (odd int) {
	previous, wasOdd := span{}, false
	for p := range pieces(name) {
		text := p.of(name)
		isWord := len(text) > 2 && smalls.at(text, 2) && vowels.next(text, 0) < min(len(text), 4) || isShortWord(text)
		switch {
		case digits[text[0]] && isTerm(name[previous.start:p.end]):
			if wasOdd {
				odd--
			}
		case !isWord:
			odd++
		}
		previous, wasOdd = p, !isWord
	}
	return odd
}

// hasRandomRun reports whether word has a run of capitals, small letters and perhaps digits that does not read as words.
func hasRandomRun(word string) bool {
	for run := range alnums.runs(word, span{0, min(len(word), longestJudged)}, shortestRandom) {
		text := run.of(word)
		t, turns := turnsOf(text)
		fewestOdd := 3
		if !t.any(hasDigit) {
			fewestOdd = 4
		}
		if !t.all(hasBothCases) || turns*8 < len(text) || !t.any(hasDigit) && capitals.count(text)*4 < len(text) || digits.count(text)*3 >= len(text)*2 || strings.HasPrefix(text, "0x") {
			continue
		}
		if odd := oddPieces(text); odd >= fewestOdd && odd*4 >= len(text) || odd >= 2*fewestOdd-2 && odd*6 >= len(text) && hasRandomCase(text) {
			return true
		}
	}
	return false
}

// isRandomBase64 recognises random bytes in base64, whose signs would pass for those of a path.
func isRandomBase64(word string) bool {
	const shortest = 24
	isPadded := strings.HasSuffix(word, "=") && len(word)%4 == 0
	judged := word[:min(len(word), longestJudged)]
	return len(word) >= shortest && keyBytes.all(word) && hasRandomCase(word) && oddPieces(judged)*8 >= len(judged) && (isPadded || oddPieces(judged)*4 >= len(judged) && !startsWithName(word))
}

func startsWithName(path string) bool {
	first, _, _ := strings.Cut(strings.TrimLeft(path, "/"), "/")
	return len(first) > 2 && smalls.all(first)
}

// isQualifiedName recognises paths, file names, hosts and class names, which start or end with a word.
func isQualifiedName(word string) bool {
	first, last := strings.IndexAny(word, "./$@"), strings.LastIndexAny(word, "./$@")
	if first < 0 {
		return false
	}
	return first == 0 || isWords(word[:first]) || word[last] == '.' && isWords(word[last+1:])
}

func isWords(name string) bool {
	return len(name) > 1 && (!traitsOf(name).all(hasBothCases) || oddPieces(name)*4 < len(name))
}

// isWordsAndNumbers reports whether value is made only of words, numbers and dates, and the marks that join them.
func isWordsAndNumbers(value string) bool {
	const shortestSecret = 6
	if unescaped, differs := unescape(value); differs {
		value = unescaped
	}
	for run := range alnums.runs(value, span{0, len(value)}, shortestSecret) {
		const mostLetters = 2 // of a number such as C1029384, or a time
		text := run.of(value)
		if (letters.count(text) > mostLetters || smalls.count(text) > 0) && oddPieces(run.of(value)) > 0 && (!letters.all(text) || hasRandomCase(text)) {
			return false
		}
	}
	return !strings.ContainsAny(value, "!^")
}

// isLogin recognises user:password.
func isLogin(text string) bool {
	end := strings.IndexAny(text, ":/")
	password := strings.TrimSuffix(text[end+1:], "\n")
	return end > 0 && wordBytes.all(text[:end]) && wordBytes.all(password) && !digits.all(password) && !strings.Contains(password, "/") && !isRemark(password) && !isLocation(text)
}
