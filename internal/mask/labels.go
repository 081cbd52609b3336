package mask

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/literal"
)

// What stands before a value says whether its looks count against it.

var labelGaps = bytesOf(" \t:=>([{\\" + quoteChars)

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
	name := nameBefore(s, at)
	if name.of(s) == "value" && isIn(byteAt(s, name.start-1), "{(") { // ClusterId{value=X}
		name = nameBefore(s, name.start)
	}
	words := wordsOfName(s, name)
	if last := len(words) - 1; last >= 0 && identifies(words[last]) {
		return s[name.end:at] != ":" || !isUserWord(words[last]) // user:X may be a login
	} else if last > 0 && slices.Contains([]string{"key", "keys", "token"}, words[last]) {
		return isPlainKind(words[last-1]) && !isFailureWord(words[last-1]) && kindOf(words) == notSecret
	}
	return strings.Contains(literal.Lower(lineBefore(s, at, margin/2)), "checksum")
}

// isValue reports whether s[at] starts the value of a field or a setting, a call's later argument, or what is called a key.
func isValue(s string, at int) bool {
	name := nameBefore(s, at)
	isField := letters.at(s, name.start) && name.end > name.start+1 && byteAt(s, name.start-1) != '/' && strings.ContainsAny(s[name.end:at], ":=")
	return isField || isSettingValue(s, at) || name.of(s) == "key" || isValueWord(name.of(s)) || hasSuffixIn(s[:at], `", "`, `', '`)
}

// isSettingValue reports whether s[at] starts the value of an option or an environment variable.
func isSettingValue(s string, at int) bool {
	name := nameBefore(s, at)
	return startsOption(s, name.start) || envBytes.all(name.of(s)) && s[name.end:at] == "="
}
