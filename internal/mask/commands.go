package mask

import (
	"slices"
	"strings"
)

// A program takes a secret in an option whose name does not say so.
type program struct {
	names   string
	options []string
	// after, if set, is what parts the user from the password in the option's value.
	after string
	// joined reports that the value must touch the option.
	joined bool
}

var programs = []program{
	{names: "curl", options: []string{"-u", "-U", "--user", "--proxy-user"}, after: ":"},
	{names: "curl", options: []string{"-b"}, after: "="},
	{names: "mysql mysqldump mysqladmin mariadb", options: []string{"-p"}, joined: true},
	{names: "sshpass mongo mongosh mongodump mongoexport mongoimport mongorestore cqlsh beeline cypher-shell twine login", options: []string{"-p"}},
	{names: "sqlcmd bcp mosquitto_pub mosquitto_sub", options: []string{"-P"}},
	{names: "redis-cli", options: []string{"-a"}},
	{names: "ldapsearch ldapmodify", options: []string{"-w"}},
	{names: "unzip", options: []string{"-P"}},
	{names: "openssl", options: []string{"-k", "-K"}},
	{names: "smbclient", options: []string{"-U"}, after: "%"},
	{names: "sqlplus sqlldr expdp impdp", options: []string{""}, after: "/", joined: true},
}

func commandTriggers() []trigger {
	list := []trigger{{"--password-stdin", pipedPassword}, {"--user", userOption}, {"jdbc:", positionalLogin}}
	for _, p := range programs {
		for name := range strings.FieldsSeq(p.names) {
			list = append(list, trigger{name, func(s string, at int) []span {
				if end := at + len(name); startsWord(s, at, name) && argumentGaps.at(s, end) {
					return p.secrets(s, end+len(prefixIn(s[end:], `"`, "'")))
				}
				return nil
			}})
		}
	}
	return list
}

var argumentGaps = bytesOf(" \t,\\" + quoteChars)

// argument returns the next argument of a command, which may be printed as a list, and where it ends.
func argument(s string, at int) (arg span, end int) {
	for spaces.at(s, at) || isIn(byteAt(s, at), `,\`) {
		at += max(1, len(prefixIn(s[at:], "\\\n")))
	}
	if arg, end, ok := quoted(s, at); ok {
		return arg, end
	}
	end = blanks.next(s, at)
	return trimClosers(s, span{at, end}), end
}

// secrets reads the arguments that start at s[at].
func (p program) secrets(s string, at int) (found []span) {
	const mostArguments = 40
	for range mostArguments {
		arg, end := argument(s, at)
		text := arg.of(s)
		if end == at || text == "|" || text == "&&" {
			break
		}
		at = end
		if isCluster := len(text) > 2 && len(text) <= 5 && text[0] == '-' && letters.all(text[1:]); isCluster && p.after != "" {
			arg.start, text = arg.end-2, "-"+text[len(text)-1:] // -su is -s -u
		}
		i := slices.IndexFunc(p.options, func(option string) bool {
			return text == option || strings.HasPrefix(text, option) && (len(option) <= 2 || text[len(option)] == '=')
		})
		if i < 0 {
			continue
		}
		value := span{arg.start + len(p.options[i]), arg.end}
		if inner, end, ok := quoted(s, value.start); ok && value.start < arg.end {
			value, at = inner, end
		} else if value.start == value.end && !p.joined {
			value, at = argument(s, at)
		}
		user, password, _ := strings.Cut(value.of(s), p.after)
		if password == "" && isGenerated(user) && p.after == ":" { // a token in the user's place
			password = value.of(s)
		}
		if value.start = value.end - len(password); p.after == "/" {
			password, _, _ = strings.Cut(password, "@")
			value.end = value.start + len(password)
		}
		if password == "" || password[0] == '-' || p.after == "/" && user == "" {
			continue
		}
		if !isHarmless(password) && !isProseWord(password) {
			found = append(found, value)
		}
		if len(p.options) == 1 {
			break // a later one is another program's
		}
	}
	return found
}

// userOption finds the password in any program's --user=NAME:PASSWORD.
func userOption(s string, at int) []span {
	end := letters.skip(s, at+len("--"))
	if !isIn(byteAt(s, end), "= ") {
		return nil
	}
	login, _ := argument(s, end+1)
	if _, password, _ := strings.Cut(login.of(s), ":"); isPasswordLike(password) || isGenerated(password) && !strings.Contains(password, "@") {
		return []span{{login.end - len(password), login.end}}
	}
	return nil
}

// pipedPassword finds the password in "echo PASSWORD | docker login --password-stdin".
func pipedPassword(s string, at int) []span {
	from := max(0, at-window/4)
	echo := strings.LastIndex(s[from:at], "echo ")
	if echo < 0 {
		return nil
	}
	value, end := argument(s, from+echo+len("echo "))
	if value.of(s) == "-n" {
		value, end = argument(s, end)
	}
	if byteAt(s, spaces.skip(s, end)) != '|' || isHarmless(value.of(s)) {
		return nil
	}
	return []span{value}
}

// positionalLogin finds the password in (URL, user, password), as in a call or a Scala case class.
func positionalLogin(s string, at int) []span {
	if open := quotes.skipBack(s, at, at-1); !isIn(byteAt(s, open-1), "(,") {
		return nil
	} else if items := groupItems(s, open); len(items) >= 3 && !items[1].keyed() && !items[2].keyed() {
		if password := items[2].value.of(s); !isHarmless(password) && !strings.ContainsAny(password, " :") && (len(items) == 3 || isGenerated(password)) {
			return []span{items[2].value}
		}
	}
	return nil
}
