package mask

import (
	"cmp"
	"strings"
)

// logins finds the passwords that stand before an @, in URLs and connection strings.
func logins(s string) (found []span) {
	for end := 0; ; {
		i := strings.IndexByte(s[end:], '@')
		if i < 0 {
			return found
		}
		start := end + i
		for start > end && !endsLogin(s, start-1) {
			start--
		}
		start = end + urlStart(s[end:start])
		for end += i; end < len(s) && !endsLogin(s, end); {
			end++
		}
		scheme := ""
		for part := range strings.SplitSeq(s[start:end], "://") {
			password := cmp.Or(mistakenHost(s[:start], part), bareLogin(part), loginAfterSlash(part))
			if scheme != "" {
				password = urlLogin(part, scheme[addressBytes.skipBack(scheme, len(scheme), 0):])
			}
			if !isHarmless(password.of(part)) {
				found = append(found, span{start + password.start, start + password.end})
			}
			scheme, start = part, start+len(part)+len("://")
		}
	}
}

// urlStart returns the start of the URL that before ends in the password of, as when that has spaces. If there is none, it returns len(before).
func urlStart(before string) int {
	const longestLogin = 48
	line := lineBefore(before, len(before), longestLogin)
	scheme := strings.LastIndex(line, "://")
	if scheme < 0 {
		return len(before)
	}
	user, password, _ := strings.Cut(line[scheme+len("://"):], ":")
	if !nameBytes.all(user) || isAddress(user) || password == "" || blanks.at(password, 0) || digits.at(password, 0) && !letters.at(password, digits.skip(password, 0)) || strings.ContainsAny(password, "/{") {
		return len(before)
	}
	return letters.skipBack(before, len(before)-len(line)+scheme, 0)
}

// endsLogin reports whether s[i] is a blank or a quote. A quote is part of a password
// between letters or digits, and in Oracle's user/"password"@address.
func endsLogin(s string, i int) bool {
	return wordEnds[s[i]] && !(quotes[s[i]] && (alnums.at(s, i-1) && alnums.at(s, i+1) || byteAt(s, i-1) == '/' || byteAt(s, i+1) == '@'))
}

// urlLogin finds the password in user:password@host/path, or a token in the user's place.
// People leave @, /, ? and # unescaped in passwords, so no URL parser serves.
func urlLogin(url, scheme string) span {
	isWeb := hasSuffixIn(scheme, "http", "https")
	userEnd := strings.IndexAny(url, ":/;?[")
	if userEnd < 0 || url[userEnd] != ':' || !strings.Contains(url[userEnd:], "@") {
		const shortestToken = 12
		if userEnd < 0 {
			userEnd = len(url)
		}
		if at := strings.LastIndexByte(url[:userEnd], '@'); at >= shortestToken && (isWeb || isGenerated(url[:at])) || at > 0 && strings.Contains(scheme, "redis") {
			return span{0, at}
		}
		return span{}
	}
	password := span{userEnd + 1, userEnd + strings.IndexByte(url[userEnd:], '@')}
	portEnd := digits.skip(url, password.start)
	if isPort := portEnd > password.start && isIn(url[portEnd], "/;?,"); isPort && (isWeb || strings.Contains(password.of(url), "=")) || isDigest(url[password.end:]) {
		return span{}
	}
	beyondHost := "=,"
	if isWeb {
		beyondHost = "/?,"
	}
	rest := url[password.end:]
	if i := strings.IndexAny(rest, beyondHost); i >= 0 {
		rest = rest[:i]
	}
	password.end += strings.LastIndexByte(rest, '@')
	if isToken := password.start == password.end || strings.HasPrefix(password.of(url), "x-oauth") || password.of(url) == "X"; isToken && isGenerated(url[:userEnd]) {
		password.start = 0
	}
	return password
}

func isDigest(s string) bool { return strings.HasPrefix(s, "@sha256:") }

var isConnection = oneOf("conn connect connection connstr dsn login logon string userid")

var isPrincipalType = oneOf("user serviceaccount group mailto email principal account member owner author sender from to cc by as contact editor viewer")

// bareLogin finds the password in user:password@address and in Oracle's user/password@address.
func bareLogin(word string) span {
	at := strings.LastIndexByte(word, '@')
	if at < 0 || isDigest(word[at:]) {
		return span{}
	}
	login, address := word[:at], word[at+1:]
	if oracle := strings.Index(login, "jdbc:oracle:"); oracle >= 0 {
		_, password, _ := strings.Cut(login[oracle:], "/")
		return span{at - len(password), at}
	}
	if strings.HasPrefix(login, `/"`) { // after a user in quotes
		return span{1, at}
	}
	userEnd := strings.IndexAny(login, ":/")
	if userEnd < 0 || !nameBytes.at(login, userEnd-1) {
		return span{}
	}
	user, password := login[nameBytes.skipBack(login, userEnd, 0):userEnd], login[userEnd+1:]
	hostEnd := nameBytes.skip(address, 0)
	after := byteAt(address, hostEnd)
	switch {
	case after == '(' && (login[userEnd] == ':' || hostEnd == 0): // tcp(host), (DESCRIPTION=
	case strings.Contains(password, "/") && !hasRandomCase(password), isVersion(strings.TrimPrefix(address[:hostEnd], "v")) && strings.Count(address[:hostEnd], ".") != 3:
		return span{} // a path, a module
	case isConnection(lastWord(nameBefore(login, userEnd-len(user)).of(login))), after == '/', after == ':' && digits.at(address, hostEnd+1), isVersion(address[:hostEnd]):
	case login[userEnd] == ':' && (isAddress(address[:hostEnd]) || byteAt(login, userEnd-len(user)-1) == '=' && !hexDigits.all(address[:hostEnd])) &&
		wordBytes.all(password) && !isPrincipalType(lastWord(user)) && !isLabel(lastWord(user)) && !strings.Contains(address, "gserviceaccount"):
	case !isGenerated(password) || strings.ContainsAny(password, ":=.") || isPrincipalType(user) && password == strings.ToLower(password):
		return span{}
	}
	return span{userEnd + 1, at}
}

// mistakenHost finds the end of a password that a client took for part of the host, since the password had an @ in it.
func mistakenHost(before, word string) span {
	start := len(prefixIn(word, "_mongodb._tcp."))
	at := strings.LastIndexByte(word, '@')
	if at <= start || start == 0 && !hasSuffixIn(strings.TrimRight(before, " :="+quoteChars), "host name", "hostname", "server on", "UnknownHostException", "nonnumeric port") {
		return span{}
	}
	return span{start, at}
}

// loginAfterSlash finds the password in a URL that is refused for its scheme, as mysql//user:password@host/db is.
func loginAfterSlash(word string) span {
	start := strings.LastIndexByte(word[:max(0, strings.LastIndexByte(word, '@'))], '/') + 1
	if start < 2 || !isIn(word[start-2], ":/") {
		return span{}
	}
	password := urlLogin(word[start:], "")
	return span{start + password.start, start + password.end}
}

// passwordFileLine finds the password in PostgreSQL's host:5432:database:user:password.
func passwordFileLine(s string, at int) []span {
	end := wordEnds.next(s, at)
	if fields := strings.SplitN(s[at:end], ":", 5); len(fields) == 5 && isUser(fields[3]) && mayBePassword(fields[4]) {
		return []span{{end - len(fields[4]), end}}
	}
	return nil
}

// isLogin recognises user:password.
func isLogin(text string) bool {
	end := strings.IndexAny(text, ":/")
	password := strings.TrimSuffix(text[end+1:], "\n")
	return end > 0 && wordBytes.all(text[:end]) && wordBytes.all(password) && !digits.all(password) && !strings.Contains(password, "/") && !isRemark(password) && !isLocation(text)
}
