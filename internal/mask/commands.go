package mask

import (
	"iter"
	"slices"
	"strings"
)

// A program takes a secret in an option whose name does not say so, or in an operand.
type program struct {
	names   string
	options string
	// after, if set, is what parts the user from the password in the option's value.
	after string
	// joined reports that the value must touch the option.
	joined bool
	// operands, if set, is how many there are at least when the last is a secret.
	operands int
}

var programs = []program{
	{names: "curl", options: "-u -U --user --proxy-user -E --cert", after: ":"},
	{names: "curl", options: "-b", after: "="},
	{names: "mysql mysqldump mysqladmin mysqlimport mysqlsh mariadb 7z 7za unrar", options: "-p", joined: true},
	{names: "sshpass mongo mongosh mongodump mongoexport mongoimport mongorestore cqlsh beeline cypher-shell twine login useradd", options: "-p"},
	{names: "sqlcmd bcp isql tsql mosquitto_pub mosquitto_sub unzip zip", options: "-P"},
	{names: "redis-cli valkey-cli", options: "-a"},
	{names: "ldapsearch ldapmodify ldapadd ldapwhoami beeline", options: "-w"},
	{names: "openssl", options: "-k -K"},
	{names: "ssh-keygen", options: "-N -P"},
	{names: "lftp", options: "-u", after: ","},
	{names: "smbclient", options: "-U", after: "%"},
	{names: "sqlplus sqlldr expdp impdp", after: "/", joined: true},
	{names: "AUTH PASS", operands: 1},
	{names: "LOGIN htpasswd add_user change_password authenticate_user http-basic.", operands: 2},
	{names: "mc", operands: 5},
}

func commandTriggers() []trigger {
	list := slices.Concat(triggersOf("--password-stdin --stdin --with-token chpasswd kinit --data-file=-", pipedSecret), triggersOf(`--user -u' -u"`, userOption))
	list = append(list, trigger{" -u", userOption}, trigger{"sudo -S", pipedSecret})
	for _, p := range programs {
		for name := range strings.FieldsSeq(p.names) {
			find := p.optionSecrets
			if p.operands > 0 {
				find = p.lastOperand
			}
			text := name
			if len(name) < shortestTrigger {
				text += " "
			}
			list = append(list, trigger{text, func(s string, at int) []span {
				end := at + len(name)
				if strings.HasSuffix(name, ".") { // the start of a setting's name
					end = nameBytes.skip(s, end)
				}
				if startsWord(s, at, name) && argumentGaps.at(s, end) {
					return find(s, quotes.skip(s, end))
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

// arguments yields those of the command that goes on at s[at].
func arguments(s string, at int) iter.Seq[span] {
	const most = 40
	return func(yield func(span) bool) {
		for range most {
			arg, end := argument(s, at)
			if text := arg.of(s); end == at || text == "|" || text == "&&" || !yield(arg) || isIn(byteAt(s, end), ")]") || end > arg.end && isIn(s[end-1], ";)]") {
				return
			}
			at = end
		}
	}
}

// optionSecrets reads the arguments that start at s[at].
func (p program) optionSecrets(s string, at int) (found []span) {
	options := strings.Split(p.options, " ")
	for arg := range arguments(s, at) {
		text := arg.of(s)
		if isCluster := len(text) > 2 && len(text) <= 5 && text[0] == '-' && letters.all(text[1:]); isCluster && p.after != "" {
			arg.start, text = arg.end-2, "-"+text[len(text)-1:] // -su is -s -u
		}
		i := slices.IndexFunc(options, func(option string) bool {
			return text == option || strings.HasPrefix(text, option) && (len(option) <= 2 || text[len(option)] == '=')
		})
		if i < 0 {
			continue
		}
		value := optionValue(s, arg, len(options[i]), p.joined)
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
		if len(options) == 1 {
			break // a later one is another program's
		}
	}
	return found
}

// optionValue returns the value of the option whose name is the first size bytes of arg.
func optionValue(s string, arg span, size int, mustTouch bool) span {
	value := span{arg.start + size, arg.end}
	if inner, _, ok := quoted(s, value.start); ok && value.start < arg.end {
		return inner
	} else if value.start == value.end && !mustTouch {
		value, _ = argument(s, quotes.skip(s, arg.end))
	}
	return value
}

// lastOperand finds the password that ends a command, such as AUTH USER PASSWORD, where a message may go on after it.
func (p program) lastOperand(s string, at int) []span {
	var operands []span
	for arg := range arguments(s, at) {
		if text := arg.of(s); isProseWord(text) && text != "set" || text == "" || isIn(text[0], ">(") {
			break
		} else if text[0] != '-' {
			operands = append(operands, arg)
		}
	}
	if len(operands) < p.operands || len(operands) > p.operands+1 {
		return nil
	}
	last := operands[len(operands)-1]
	if text := last.of(s); !mayBePassword(text) || isHarmless(operands[0].of(s)) || isRemark(text) || isMechanism(text) || capitals.all(text) || strings.Contains(text, " ") {
		return nil
	}
	return []span{last}
}

// userOption finds the password that any program takes with a user: --user NAME:PASSWORD, or -u NAME -p PASSWORD.
func userOption(s string, at int) []span {
	at = spaces.skip(s, at)
	end := letters.skip(s, dashes.skip(s, at))
	if !isIn(byteAt(s, end), "= "+quoteChars) || end-at > len("-u") && s[at+1] != '-' {
		return nil
	}
	login, end := argument(s, end+1)
	if _, password, _ := strings.Cut(login.of(s), ":"); isPasswordLike(password) || isGenerated(password) && !strings.Contains(password, "@") {
		return []span{{login.end - len(password), login.end}}
	}
	if option, _ := argument(s, end); strings.EqualFold(option.of(s), "-p") {
		value := optionValue(s, option, len("-p"), false)
		if text := value.of(s); !portBytes.all(text) && mayBePassword(text) && !isFileName(login.of(s)) {
			return []span{value}
		}
	}
	return nil
}

var portBytes = bytesOf(digitChars + ":.")

// pipedSecret finds X in "echo X | docker login --password-stdin".
func pipedSecret(s string, at int) []span {
	line := lineBefore(s, at, window/4)
	echo := max(strings.LastIndex(line, "echo "), strings.LastIndex(line, "printf "))
	if echo < 0 {
		return nil
	}
	var last span
	for last = range arguments(s[:at], letters.skip(s, at-len(line)+echo)) {
	}
	if byteAt(s, argumentGaps.skip(s, last.end)) != '|' || isHarmless(last.of(s)) {
		return nil
	}
	return []span{last}
}
