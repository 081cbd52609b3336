package mask

import "iter"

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

// isWords reports whether name could be one that a programmer chose.
func isWords(name string) bool {
	return len(name) > 1 && (!traitsOf(name).all(hasBothCases) || oddPieces(name)*4 < len(name))
}

// turnsOf returns the traits of a word, and how often it turns from small letters to
// capitals or between letters and digits. Words and numbers have no turn, and a random text has many.
func turnsOf(word string) (t traits, turns int) {
	var previous traits
	for i := range len(word) {
		next := byteTraits[word[i]]
		turns += int(isTurn[previous&7<<3|next&7])
		t, previous = t|next, next
	}
	return t, turns
}

var isTurn = [64]uint8{
	hasSmall<<3 | hasCapital: 1, hasSmall<<3 | hasDigit: 1, hasCapital<<3 | hasDigit: 1, hasDigit<<3 | hasSmall: 1, hasDigit<<3 | hasCapital: 1,
}
