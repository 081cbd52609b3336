package mask

import (
	"path"
	"strings"
)

// What a value looks like: prose, source code or a stand-in.

var plainBytes = bytesOf(smallChars + "'-_")

// isPlainWord reports whether word is letters in one case, but for its first, or such words joined.
func isPlainWord(word string) bool {
	return letters.at(word, 0) && (len(word) == 1 || plainBytes.all(word[1:]) || capitals.all(strings.ReplaceAll(word, "_", "")))
}

var (
	isLinkingWord = oneOf(`a an and are argument as at be been but by can could did do does flag for from had has have header here if in instead into is it its may no of on option or
		parameter please requires see set should that the then this to token use using value via was were when which while will with would you your`)
	isFailureWord = oneOf(`access already bad can't cannot changed closed connection couldn't deadline denied deprecated doesn't empty eof error exceeded exception exited expected
		expired failed failure forbidden found ignored illegal incorrect insufficient invalid malformed mandatory mismatch missing must not permission provided raised refused rejected required
		returned revoked specified timed timeout too unable unauthenticated unauthorized unavailable unexpected unknown unrecognized unrecognised unsupported wrong`)
)

func isProseWord(word string) bool {
	word = strings.TrimRight(word, ".,:;!")
	return isLinkingWord(word) || isFailureWord(word)
}

// isProse reports whether a message starts with the word that follows the name n.
func (n name) isProse(s string, first span) bool {
	word := first.of(s)
	head, _, _ := strings.Cut(word, "_")
	if isProseWord(head) && !isGenerated(word) || strings.HasSuffix(word, ":") && !isGenerated(word) || strings.HasSuffix(word, "Exception") {
		return true
	}
	if !isPlainWord(word) && !(digits.all(word) && len(word) == 3) || byteAt(s, first.end) != ' ' {
		return false
	}
	rest := strings.Fields(s[first.end:newline.next(s[:min(len(s), first.end+margin)], first.end)])
	if n.kind != password {
		return len(rest) > 0 && !startsField(rest[0], 0) && !n.isFlag
	}
	for _, word := range rest[:min(len(rest), 4)] {
		if startsField(word, 0) {
			break
		} else if isFailureWord(strings.TrimRight(word, ".,:;")) {
			return true
		}
	}
	return false
}

var isReceiver = oneOf("self cls this args known_args options opts config cfg conf settings params kwargs os ctx conn var")

// isCode recognises the expressions in a traceback's lines of source: self.password, cfg.db_password.
func isCode(word string) bool {
	receiver, member, ok := strings.Cut(word, ".")
	return ok && isReceiver(receiver) && nameBytes.all(member) && !isGenerated(member)
}

var (
	isNoValue    = oneOf(`none null nil <nil> true false yes no undefined unset empty eof n/a optional.empty masked redacted hidden sensitive`)
	isType       = oneOf("string str bytes varchar text int integer bool boolean secretstr optional[str]")
	standInBytes = bytesOf("*xX.#")
	envBytes     = bytesOf(capitalChars + "_")
)

// isHarmless recognises values that say there is no secret, stand in for one, or say where it is kept.
func isHarmless(value string) bool {
	value, _, _ = strings.Cut(value, `\n`)
	if len(value) > longestJudged {
		return false
	}
	inner := strings.Trim(value, "[]()<>{}*.: \t")
	isBracketed := len(value) > 1 && (prefixIn(value, "<", "{", "${") != "" && isIn(value[len(value)-1], ">}") || strings.HasPrefix(value, "%("))
	return inner == "" || isNoValue(inner) || isType(inner) || len(value) >= 3 && standInBytes.all(value) || value == "%s" || value == "?" || inner == "sensitive value" ||
		isBracketed && !isGenerated(inner) && digits.next(inner, 0) == len(inner) && !strings.ContainsAny(inner, `"'`) ||
		value[0] == '$' && envBytes.all(value[1:]) ||
		strings.HasPrefix(value, "projects/") && strings.Count(value, "/") >= 3 || prefixIn(value, "sm://", "arn:aws:", "gs://", "file:/", "/run/secrets/", "/var/run/secrets/") != ""
}

// isLocation reports whether value names a file, a URL or a class. A login in a URL has a finder of its own.
func isLocation(value string) bool {
	isPath := prefixIn(value, "/", "./", "~/") != "" && !hasRandomCase(value) && (strings.Count(value, "/") > 1 || !isGenerated(value))
	return isPath || isFileName(value) || prefixIn(value, "http://", "https://", "com.", "org.", "java.", "io.", "google.") != ""
}

var isMechanism = oneOf("adc basic default gssapi iam kerberos ldap mtls oauth oauth2 oauthbearer plain sasl scram-sha-256 scram-sha-512 ssl tls")

// isPythonObject reports whether s starts as <module.Class object at 0x1> does.
func isPythonObject(s string) bool {
	return strings.HasPrefix(s, "<") && strings.HasPrefix(s[typeBytes.skip(s, 1):], " object at ")
}

var isExtension = oneOf(".json .pem .p12 .p8 .jks .key .crt .txt .yaml .yml .properties .py .java .scala .kt .go .jar .html .keytab")

func isFileName(value string) bool { return isExtension(path.Ext(value)) }

var versionBytes = bytesOf(digitChars + ".")

// isVersion reports whether value starts with numbers joined by dots.
func isVersion(value string) bool {
	end := versionBytes.skip(value, 0)
	return digits.at(value, 0) && strings.Contains(strings.TrimRight(value[:end], "."), ".") && !alnums.at(value, end)
}
