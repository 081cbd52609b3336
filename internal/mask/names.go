package mask

import (
	"slices"
	"strings"
)

// A kind is what a name says about its value.
type kind int

const (
	notSecret     kind = iota
	maybeSecret        // stripe_key, session: only if the value looks generated
	token              // api_key, client_secret: one word
	password           // chosen by a person, so it may be plain words
	authorization      // a scheme, then credentials
	cookie             // a list of name=value
	webhook            // a URL whose path is secret
)

// nameStems are parts of every name that [kindOf] takes for a secret's.
const nameStems = `pass pwd _pw -pw .pw pw= pw: pw" pw' secret token key cred sig= signature auth cookie user.info userinfo user_info ` +
	`sess sid= hook _pat -pat sas= _sas bearer jwt assertion code= verifier hmac salt pin= psk login appid upload_id honeycomb`

var (
	isPasswordWord = oneOf("pass pw pwd passcode pin psk dbpass dbpw storepass keypass srcstorepass deststorepass sshpass passin passout userpass requirepass bindpw rootpw")
	isTokenWord    = oneOf("credential credentials creds secrets apikey apikeys accesskey secretkey privatekey accountkey appkey authkey masterkey sslkey userinfo jwt bearer masterauth")
	isMaybeWord    = oneOf("auth cred tokens signature session sessionid sessid jsessionid phpsessid sid pat sas assertion verifier hmac salt keytab login")
	isMaybePair    = oneOf("session_id secret_id auth_code authorization_code auth_provider honeycomb_team")
	// isKeyKind tells the keys that open something from those of maps, rows and shards.
	isKeyKind = oneOf(`access account admin api app application auth client consumer decryption developer encryption fernet functions hmac insert
		integration licence license master priv private sas secret security shared signing ssh subscription write aes`)
	// isPlainKind is for the keys and tokens that identify data or a position in it.
	isPlainKind = oneOf(`blob business cache cancellation change composite continuation crypto cryptokey dedup dedupe duplicate end entity fencing filter first for
		foreign group grouping hash hot id idempotency illegal index input job join json kms label last lease lock lookup map max message min missing natural next num object on ordering output override
		page partition primary public range record resume row shard sharded sharding shuffle sort split start state step sync table tag timer unexpected unique unknown unrecognized
		window work`)
	// isSwitch starts the names of options that are on or off.
	isSwitch = oneOf("allow ask disable enable has hide is mask no print prompt require requires show skip use using")
	// isForm ends a name without changing what it holds.
	isForm = oneOf("b base bytes content contents data encoded hash header hex info json pem plain plaintext raw str string text val value")
	// isAbout ends a name that says something about a secret, and does not hold it.
	isAbout = oneOf(`account age alg algorithm alias at attribute audience bucket cache callback class cmd column columns com command config count dir domain email enabled
		encoding encrypted encryption endpoint env error exception expiration expired expires expiry factor factory failed failure field fields file filename fingerprint
		format go handler helper host id ids in index interval issuer jar java key kind label length lifetime limit location manager max mechanism method min mode module ms name names
		option options param parameter path policy port prefix project prompt properties protocol provider py range ref region required retries scala scope scopes seconds server service
		size source state status stdin store strategy supplier table time timeout topic ttl txt type uri url user username var version yaml`)
)

// kindOf judges a name by its last word that means anything: db_password_prod is a password, password_file is not.
func kindOf(words []string) kind {
	for len(words) > 1 && isForm(words[len(words)-1]) && !slices.Equal(words[len(words)-2:], []string{"user", "info"}) {
		words = words[:len(words)-1]
	}
	if len(words) == 0 || len(words) > 1 && isSwitch(words[0]) {
		return notSecret
	}
	last := len(words) - 1
	if k := kindOfLast(words); k != notSecret || last == 0 {
		return k
	}
	switch previous := kindOfLast(words[:last]); {
	case previous == webhook && (words[last] == "url" || words[last] == "uri"):
		return webhook
	case isMaybePair(words[last-1] + "_" + words[last]):
		return maybeSecret
	case isAbout(words[last]):
		return notSecret
	}
	for ; last > 0; last-- {
		if k := kindOfLast(words[:last]); k == password && len(words[last-1]) > len("pass") {
			return password
		} else if k == password || k == token {
			return maybeSecret
		}
	}
	return notSecret
}

func kindOfLast(words []string) kind {
	word, qualifier := words[len(words)-1], ""
	if len(words) > 1 {
		qualifier = words[len(words)-2]
	}
	hasSuffix := func(suffixes ...string) bool {
		return slices.ContainsFunc(suffixes, func(suffix string) bool { return strings.HasSuffix(word, suffix) })
	}
	switch {
	case isPasswordWord(word), hasSuffix("password", "passwords", "passwd", "passwort", "passphrase", "pwd"), word == "phrase" && qualifier == "pass":
		return password
	case word == "authorization":
		return authorization
	case word == "cookie", word == "cookies":
		return cookie
	case hasSuffix("webhook"), word == "hook":
		return webhook
	case word == "key", word == "keys":
		if isKeyKind(qualifier) && !slices.Contains(words, "kms") {
			return token
		} else if qualifier != "" && !isPlainKind(qualifier) && !slices.Contains(words, "kms") {
			return maybeSecret
		}
	case hasSuffix("token"):
		if !isPlainKind(qualifier) || qualifier == "id" {
			return token
		}
	case isTokenWord(word), hasSuffix("secret", "apikey", "credentials"), word == "info" && qualifier == "user", word == "auth" && qualifier != "google":
		return token
	case isMaybeWord(word):
		return maybeSecret
	}
	return notSecret
}

// appendWords appends the words of a name in any style, in lower case and without digits.
func appendWords(words []string, name string) []string {
	lower := strings.ToLower(name)
	for start := letters.next(name, 0); start < len(name); {
		end := capitals.skip(name, start)
		if end-start > 2 && smalls.at(name, end) { // APIKey
			end--
		} else {
			end = smalls.skip(name, end)
		}
		words, start = append(words, lower[start:end]), letters.next(name, end)
	}
	return words
}

// A name is the name of a secret, where it stands in a text.
type name struct {
	span
	kind   kind
	before byte // the byte before it
	isFlag bool
	// isWord reports that the name is an ordinary word, and not an identifier.
	isWord bool
}

const longestName = 100

// nameAround returns the span of the name that s[at] is in.
func nameAround(s string, at int) span {
	start := nameBytes.skipBack(s, at, at-longestName)
	end := nameBytes.skip(s[:min(len(s), at+longestName)], at)
	return span{start, dashes.skipBack(s, end, at)}
}

func readName(s string, p span) name {
	text := p.of(s)
	n := name{span: p, before: byteAt(s, p.start-1), isFlag: strings.HasPrefix(text, "-"), isWord: isPlainWord(text) && letters.all(text)}
	words := make([]string, 0, 8)
	if n.isWord && n.before == ' ' { // API key, work token
		if previous := s[letters.skipBack(s, p.start-1, p.start-longestName) : p.start-1]; isKeyKind(previous) || isPlainKind(previous) {
			words = append(words, strings.ToLower(previous))
		}
	}
	n.kind = kindOf(appendWords(words, text))
	switch inQuery := n.before == '?' || n.before == '&'; {
	case inQuery && (text == "key" || text == "sig" || strings.HasSuffix(strings.ToLower(text), "signature")):
		n.kind = token
	case inQuery && (text == "code" || text == "appid" || text == "upload_id"), text == "sig", text == "--key":
		n.kind = maybeSecret
	case (text == "PWD" || text == "OLDPWD") && byteAt(s, fieldGaps.skip(s, p.end)) == '/' && n.before != ';': // the working directory
		n.kind = notSecret
	}
	return n
}
