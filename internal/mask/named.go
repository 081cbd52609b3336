package mask

import (
	"slices"
	"strings"
	"unicode"
)

// The secrets that are known by their name, as in --db_password=x or "apiKey": "x".

const (
	nameBytes    = alphanum + "_.-"
	longestName  = 80
	longestValue = 16 << 10
)

// namedValue finds the value of the name that s[at] is in, if that is the name of a secret.
func namedValue(s string, at int) span {
	s = s[:min(len(s), at+longestName+longestValue)]
	from := max(0, at-longestName)
	start, end := from+len(strings.TrimRight(s[from:at], nameBytes)), skip(s[:min(len(s), at+longestName)], at, nameBytes)
	before := byte(' ')
	if start > 0 {
		before = s[start-1]
	}
	name, isFlag := s[start:end], strings.HasPrefix(s[start:], "--")
	separator, valueAt := findSeparator(s, end, before, isFlag)
	if separator == "" {
		return nothing(end)
	}
	words := splitWords(name)
	if !isSecretName(words, before) {
		return nothing(end)
	}
	v, quoted := findValue(s, valueAt, before, separator)
	value := s[v.start:v.end]
	// After a bare name and a colon, or a space, prose is likelier than a value.
	prose := separator == ":" && !isIn(before, quotes)
	switch isPassword := strings.HasPrefix(words[0], "passw"); {
	case isHarmless(value, words),
		prose && len(words) == 1 && !isPassword && !isTokenLike(value),
		prose && !quoted && !strings.ContainsAny(value, digits) && strings.HasPrefix(s[v.end:], " ") && skip(value, 0, alphanum) == len(value),
		separator == " " && !quoted && (strings.HasPrefix(value, "-") || slices.Contains(linkingWords, value)):
		return nothing(end)
	}
	return v
}

var linkingWords = strings.Fields("and are can cannot for from has if in is must not of option or requires should to was when with")

// findSeparator returns what ties the name that ends at s[at] to a value, and where the value starts.
func findSeparator(s string, at int, before byte, isFlag bool) (separator string, value int) {
	closed := at
	if isIn(before, quotes) && strings.IndexByte(s[at:min(len(s), at+4)], before) >= 0 {
		closed = skip(s, at, quotes+`\`)
	}
	next := skip(s, closed, " \t")
	for _, spelling := range [...]string{"=>", "=", "%3D", "%3d", `\u003d`} {
		if strings.HasPrefix(s[next:], spelling) {
			return "=", next + len(spelling)
		}
	}
	switch {
	case next == len(s):
	case s[next] == ':', s[next] == '>' && before == '<', s[next] == ',' && (isFlag || closed > at && strings.HasSuffix(strings.TrimRight(s[:at], nameBytes+quotes), "(")):
		return s[next : next+1], next + 1
	case next > closed && (isFlag || isIn(s[next], quotes) && strings.HasSuffix(strings.ToLower(s[max(0, at-8):at]), "password")):
		return " ", next
	}
	return "", 0
}

// findValue returns the value at s[at], without its quotes.
func findValue(s string, at int, before byte, separator string) (value span, quoted bool) {
	start := skip(s, at, " \t")
	if start > at && separator == "=" && strings.HasPrefix(s[start:], "--") {
		return nothing(at), false // an empty value, and then the next flag
	}
	if strings.HasPrefix(s[start:], `["`) || strings.HasPrefix(s[start:], "['") {
		start++
	}
	open := skip(s, start, `\`)
	if open == start && start+1 < len(s) && isIn(s[start], "bu") && isIn(s[start+1], quotes) {
		start, open = start+1, start+1
	}
	switch {
	case open < len(s) && isIn(s[open], quotes):
		closer := s[start : open+1]
		end := open + 1
		for end < len(s) && s[end] != '\n' && (!strings.HasPrefix(s[end:], closer) || s[end-1] == '\\' && end > open+1) {
			end++
		}
		return span{open + 1, end}, true
	case strings.HasPrefix(s[start:], "{") && separator == "=":
		return span{start + 1, until(s, start, "}\n")}, true
	case strings.HasPrefix(s[start:], "(") && separator == "=": // a user and a password
		return span{start + 1, until(s, start, ")\n")}, true
	case separator == ":" && strings.HasPrefix(s[start:], "\n "):
		// YAML puts a value on the next line. More than one word there is a mapping or prose.
		start = skip(s, start+1, " ")
		if end := until(s, start, "\n"); end > start && !strings.Contains(s[start:end], " ") && s[end-1] != ':' {
			return span{start, end}, false
		}
		return nothing(at), false
	case separator == ">":
		return span{start, until(s, start, "<\n")}, true
	case separator == ":" && start < len(s) && isIn(s[start], "{[(<"):
		return nothing(at), false
	}
	stops := blanks
	if before == '?' || before == '&' {
		stops += "&"
	} else if before == ';' {
		stops += ";"
	}
	return span{start, start + len(strings.TrimRight(s[start:until(s, start, stops)], quotes+`\,;)]}`))}, false
}

// splitWords returns the words of a name in any style, in lower case and without digits.
func splitWords(name string) []string {
	var words []string
	start, previous := -1, ' '
	for i, c := range name + " " {
		if start >= 0 && (!unicode.IsLetter(c) || unicode.IsUpper(c) && unicode.IsLower(previous)) {
			words, start = append(words, strings.ToLower(name[start:i])), -1
		}
		if previous = c; start < 0 && unicode.IsLetter(c) {
			start = i
		}
	}
	return words
}

var (
	secretEndings = strings.Fields("password passwords passwd passphrase pwd secret token credential credentials apikey accesskey secretkey userinfo")
	keyKinds      = strings.Fields("api access account app auth client encryption hmac license master private sas secret shared signing subscription")
	// A name that ends in one of these says something about a secret, and does not hold it.
	aboutSecret = strings.Fields("algorithm class count dir enabled encrypted endpoint error exception expiry factory file format id interval java length limit " +
		"location manager mode name path provider py required scope seconds size source timeout ttl type uri url version")
)

func isSecretName(words []string, before byte) bool {
	if len(words) == 0 || slices.Contains(aboutSecret, words[len(words)-1]) {
		return false
	}
	inQuery := before == '?' || before == '&'
	for i, word := range words {
		switch {
		case word == "pass", word == "auth" && len(words) == 1, word == "cookie", slices.ContainsFunc(secretEndings, func(e string) bool { return strings.HasSuffix(word, e) }),
			(word == "key" || word == "keys") && (i > 0 && slices.Contains(keyKinds, words[i-1]) || inQuery && len(words) == 1),
			(word == "sig" || word == "signature") && inQuery,
			word == "info" && i > 0 && words[i-1] == "user":
			return true
		}
	}
	return false
}

// isHarmless recognises values that say there is no secret, or only where it is kept.
func isHarmless(value string, name []string) bool {
	switch strings.ToLower(strings.TrimRight(value, ".")) {
	case "", "none", "null", "true", "false", "yes", "no", Placeholder, strings.TrimRight(Placeholder, "]"):
		return true
	}
	isPath := strings.HasPrefix(value, "/") || strings.HasPrefix(value, "gs://") || strings.HasSuffix(value, ".json")
	return strings.HasPrefix(value, "projects/") && strings.Contains(value, "/secrets/") || isPath && slices.Contains(name, "credentials")
}
