package mask

import "strings"

// The secrets that are known by their shape or their place.

// A tokenShape is a kind of token that starts with a fixed prefix.
type tokenShape struct {
	prefix  string
	minimum int // its least length
}

var tokenShapes = []tokenShape{
	{"ya29.", 15}, {"AIza", 34}, {"GOCSPX-", 27}, {"1//0", 34}, {"AKIA", 20}, {"ASIA", 20}, {"ghp_", 34}, {"gho_", 34}, {"ghs_", 34},
	{"github_pat_", 41}, {"glpat-", 26}, {"xoxb-", 15}, {"xoxp-", 15}, {"xoxa-", 15}, {"sk-", 35}, {"hf_", 33}, {"SG.", 60}, {"sk_live_", 24}, {"eyJ", 30},
}

const tokenBytes = alphanum + "_-."

func (t tokenShape) find(s string, at int) span {
	if !strings.HasPrefix(s[at:], t.prefix) || at > 0 && isIn(s[at-1], alphanum+"-") && !strings.HasSuffix(s[:at], `\n`) {
		return nothing(at)
	}
	token := strings.TrimRight(s[at:skip(s, at+len(t.prefix), tokenBytes)], ".")
	// A JSON web token has three parts; an AWS key id has no small letters or dashes.
	if len(token) < t.minimum || t.prefix == "eyJ" && !strings.Contains(token, ".") || t.prefix[0] == 'A' && t.prefix != "AIza" && strings.Trim(token, capitals+digits) != "" {
		return nothing(at + len(token))
	}
	return span{at, at + len(token)}
}

func privateKey(s string, at int) span {
	header, _, found := strings.Cut(s[at+len("-----BEGIN "):min(len(s), at+60)], "-----")
	if !found || !strings.Contains(header, "PRIVATE KEY") {
		return nothing(at)
	}
	start := at + len("-----BEGIN ") + len(header) + len("-----")
	body, _, _ := strings.Cut(s[start:], "-----END")
	return span{start, start + len(body)}
}

// keyLines finds what look like lines of a PEM key, which may be logged apart from its header.
func keyLines(s string) (found []span) {
	const shortest, longest = 64, 76
	for start := 0; len(s)-start >= shortest; {
		end := until(s, start, "\n")
		line := strings.TrimRight(s[start:end], " ")
		if body := line[strings.LastIndexByte(line, ' ')+1:]; len(body) >= shortest && len(body) <= longest && isRandomBase64(body) {
			found = append(found, span{start + len(line) - len(body), start + len(line)})
		}
		start = end + 1
	}
	return found
}

// isRandomBase64 goes by the capitals and digits, of which class names and paths have far fewer.
func isRandomBase64(s string) bool {
	upper, numerals := 0, 0
	for i := range len(s) {
		if isIn(s[i], capitals) {
			upper++
		} else if isIn(s[i], digits) {
			numerals++
		}
	}
	return upper >= len(s)/4 && numerals >= 2 && skip(s, 0, alphanum+"+/=") == len(s)
}

const longestLogin = 512

// urlLogin finds the password in scheme://user:password@host, or a token that stands for both.
func urlLogin(s string, at int) span {
	start := at + len("://")
	url := s[start:until(s[:min(len(s), start+longestLogin)], start, blanks+quotes+"?")]
	host := until(url, 0, "/")
	end := strings.LastIndexByte(url[:host], '@')
	user, rest, hasPassword := strings.Cut(url, ":")
	web := strings.HasSuffix(s[:at], "http") || strings.HasSuffix(s[:at], "https")
	if end < 0 && hasPassword && len(user) < host && (!web || skip(rest, 0, digits) < host-len(user)-1) {
		end = strings.IndexByte(url, '@') // the password holds a slash
	}
	const shortestToken = 12
	switch {
	case hasPassword && len(user) < end:
		return span{start + len(user) + 1, start + end}
	case web && end >= shortestToken:
		return span{start, start + end}
	}
	return nothing(at)
}

// loginBefore finds the password in user:password@tcp(host).
func loginBefore(s string, at int) span {
	from := max(0, at-longestLogin)
	from += strings.LastIndexAny(s[from:at], blanks+quotes+"=") + 1
	return span{min(at, until(s[:at], from, ":")+1), at}
}

// oracleLogin finds the password in jdbc:oracle:thin:user/password@host.
func oracleLogin(s string, at int) span {
	s = s[:min(len(s), at+longestLogin)]
	end := until(s, at, blanks+"@")
	if slash := until(s, at, "/"); slash < end && end < len(s) && s[end] == '@' {
		return span{slash + 1, end}
	}
	return nothing(at)
}

// curlLogin finds the password in "curl -u user:password".
func curlLogin(s string, at int) span {
	s = s[:min(len(s), at+longestLogin)]
	start := until(s, at+1, " ")
	end := until(s, min(start+1, len(s)), blanks)
	if colon := until(s, start, ":"); colon < end && strings.Contains(s[max(0, at-longestLogin):at], "curl") {
		return span{colon + 1, end}
	}
	return nothing(at)
}

// mysqlLogin finds the password in "mysql -pPASSWORD".
func mysqlLogin(s string, at int) span {
	command := s[max(0, at-longestLogin):at]
	command = command[strings.LastIndexByte(command, '\n')+1:]
	if !strings.HasPrefix(s[at:], " -p") || !strings.Contains(command, "mysql ") && !strings.Contains(command, "mysqldump ") {
		return nothing(at)
	}
	return span{at + len(" -p"), until(s, at+len(" -p"), blanks)}
}

func authorization(s string, at int) span {
	separator := skip(s, at+len("authorization"), quotes+`\ `)
	if separator == len(s) || !isIn(s[separator], ":=") {
		return nothing(at)
	}
	start := skip(s, separator+1, quotes+`\ [`)
	end := skip(s, start, tokenBytes+"~+/=")
	switch strings.ToLower(s[start:end]) {
	case "bearer", "basic", "splunk", "token", "apikey":
		start = skip(s, end, " ")
		return span{start, skip(s, start, tokenBytes+"~+/=")}
	}
	if !isTokenLike(s[start:end]) {
		return nothing(end)
	}
	return span{start, end}
}

func bearer(s string, at int) span {
	start := at + len("bearer ")
	end := skip(s, start, tokenBytes+"~+/=")
	if !isTokenLike(s[start:end]) {
		return nothing(at)
	}
	return span{start, end}
}

func sqlLogin(s string, at int) span {
	if value, quoted := findValue(s, at+len("identified by "), ' ', " "); quoted {
		return value
	}
	return nothing(at)
}

func slackHook(s string, at int) span {
	start := min(len(s), skip(s, at+len("hooks.slack.com/"), alphanum)+1)
	return span{start, skip(s, start, alphanum+"/")}
}

// isTokenLike tells a generated value from a word, a number or a name.
func isTokenLike(value string) bool {
	const shortest = 10
	return len(value) >= shortest && strings.ContainsAny(value, digits) && (strings.ContainsAny(value, capitals) || len(value) >= 2*shortest)
}
