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
	userStart, hostEnd := nameBytes.skipBack(login, userEnd, 0), nameBytes.skip(address, 0)
	l := possibleLogin{login, login[userStart:userEnd], login[userEnd+1:], address[:hostEnd], address[hostEnd:], userStart, login[userEnd] == ':'}
	if l.hasDescriptor() || !l.isPathOrModule() && (l.namesServer() || l.looksLikeSetting() || l.hasGeneratedPassword()) {
		return span{userEnd + 1, at}
	}
	return span{}
}

// A possibleLogin is a word of the form user:password@host, or with a slash. So are modules, paths and IAM members.
type possibleLogin struct {
	beforeAt, user, password, host, afterHost string
	userStart                                 int
	hasColon                                  bool
}

// hasDescriptor recognises @tcp(host) and @(DESCRIPTION=.
func (l possibleLogin) hasDescriptor() bool {
	return strings.HasPrefix(l.afterHost, "(") && (l.hasColon || l.host == "")
}

func (l possibleLogin) isPathOrModule() bool {
	return strings.Contains(l.password, "/") && !hasRandomCase(l.password) || isVersion(strings.TrimPrefix(l.host, "v")) && strings.Count(l.host, ".") != 3
}

// namesServer reports whether the word is given as a connection, or has a port, a database or an IP address.
func (l possibleLogin) namesServer() bool {
	return isConnection(lastWord(nameBefore(l.beforeAt, l.userStart).of(l.beforeAt))) ||
		strings.HasPrefix(l.afterHost, "/") || strings.HasPrefix(l.afterHost, ":") && digits.at(l.afterHost, 1) || isVersion(l.host)
}

// looksLikeSetting recognises user:password@a.host and name=user:password@host, but not user:ada@example.com.
func (l possibleLogin) looksLikeSetting() bool {
	isMember := isPrincipalType(lastWord(l.user)) || isLabel(lastWord(l.user)) || strings.Contains(l.host+l.afterHost, "gserviceaccount")
	isAssigned := byteAt(l.beforeAt, l.userStart-1) == '=' && !hexDigits.all(l.host)
	return l.hasColon && (isAddress(l.host) || isAssigned) && wordBytes.all(l.password) && !isMember
}

func (l possibleLogin) hasGeneratedPassword() bool {
	return isGenerated(l.password) && !strings.ContainsAny(l.password, ":=.") && !(isPrincipalType(l.user) && l.password == strings.ToLower(l.password))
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
