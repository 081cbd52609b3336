package mask

import (
	"slices"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/internal/literal"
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
const nameStems = `pass _pw -pw .pw pw= pw: pw" pw' secret token key cred sig= signature auth cookie user.info userinfo user_info ` +
	`sess sid= hook _pat -pat sas= _sas bearer jwt assertion verifier _code hmac salt pin= psk login upload_id honeycomb otp= logdata psw pword phrase pepper -code sscode clave chave mdp heslo sifre geheim segredo`

var (
	isPasswordWord = oneOf("pw passcode pin psk otp dbpw passin passout bindpw rootpw logdata psw pswd pword passe pepper clave mdp heslo sifre")
	isOtherPass    = oneOf("bypass compass encompass getpass highpass lowpass multipass onepass overpass surpass trespass underpass")
	isTokenWord    = oneOf("credential credentials creds secrets apikey apikeys accesskey secretkey privatekey accountkey appkey authkey masterkey sslkey userinfo jwt bearer masterauth secreto secreta segredo geheimnis")
	isMaybeWord    = oneOf("auth cred tokens signature session sessionid sessid jsessionid phpsessid sid pat sas assertion verifier hmac salt keytab login chave")
	isLoginWord    = oneOf("auth cred credential credentials creds login")
	isMaybePair    = oneOf("session_id secret_id auth_code authorization_code auth_provider honeycomb_team")
	// isKeyKind tells the keys that open something from those of maps, rows and shards.
	isKeyKind = oneOf(`access account admin api app application auth client consumer crypt decrypt decryption developer encrypt encryption fernet functions hmac insert
		integration licence license master pragma priv private sas secret security shared signing ssh subscription write aes`)
	isPhraseKind = oneOf("gpg key pass pgp pin recovery seed unlock")
	// isPlainKind is for the keys and tokens that identify data or a position in it.
	isPlainKind = oneOf(`blob bos business cache cancellation change composite continuation crypto cryptokey dedup dedupe duplicate end entity eos fencing filter first for
		foreign group grouping hash hot id idempotency illegal index input job join json kms label last lease lock lookup map max message min missing natural next num object on ordering output override
		page partition primary public range record resume row shard sharded sharding shuffle sort split start state step sync table tag timer unexpected unique unk unknown unrecognized
		window work`)
	// isSwitch starts the names of options that are on or off.
	isSwitch = oneOf("allow ask disable enable has hide is mask no print prompt require requires show skip use using")
	// isForm ends a name without changing what it holds.
	isForm = oneOf("b base bytes content contents data encoded hash header hex info json pem plain plaintext raw str string text val value")
	// isLabel ends the name of a value that identifies or describes something, however random it looks.
	isLabel = oneOf(`account alg algorithm alias attribute audience bucket checksum class column columns digest dir domain email encoding endpoint etag factory field fields file filename
		fingerprint format host id ids index issuer kind label location mechanism method mode module name names path prefix project protocol ref region scope scopes server service
		table time timestamp topic type user username version`)
	isSetting = oneOf(`age at authentication cache callback cmd com command config count enabled encrypted encryption env error exception expiration expired expires expiry
		extension factor failed failure go handler helper in interval jar java key length lifetime limit manager max min ms option options param parameter policy port prompt properties
		protection provider py range required retries scala seconds size source state status stdin store strategy supplier timeout ttl txt uri url var yaml`)
)

var passwordSuffixes = sync.OnceValue(func() []string { return strings.Fields(passwordEndings) })

// isAbout reports whether word ends a name that says something about a secret, and does not hold it.
func isAbout(word string) bool { return isLabel(word) || isSetting(word) }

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
		if k := kindOfLast(words[:last]); k == password && words[last-1] != "pass" && words[last-1] != "pin" {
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
	switch {
	case isPasswordWord(word), strings.HasSuffix(word, "pass") && !isOtherPass(word), hasSuffixIn(word, passwordSuffixes()...), word == "phrase" && (isKeyKind(qualifier) || isPhraseKind(qualifier)),
		word == "code" && (qualifier == "access" || isPhraseKind(qualifier)):
		return password
	case word == "authorization":
		return authorization
	case word == "cookie", word == "cookies":
		return cookie
	case strings.HasSuffix(word, "webhook"), word == "hook":
		return webhook
	case word == "key", word == "keys":
		if isKeyKind(qualifier) && !slices.Contains(words, "kms") {
			return token
		} else if qualifier != "" && !isPlainKind(qualifier) && !slices.Contains(words, "kms") {
			return maybeSecret
		}
	case strings.HasSuffix(word, "token"):
		if !isPlainKind(qualifier) || qualifier == "id" {
			return token
		}
	case isTokenWord(word), hasSuffixIn(word, "secret", "apikey", "credentials"), word == "info" && qualifier == "user", word == "auth" && qualifier != "google", word == "salt" && qualifier != "":
		return token
	case isMaybeWord(word):
		return maybeSecret
	}
	return notSecret
}

// appendWords appends the words of a name in any style, in lower case and without digits.
func appendWords(words []string, name string) []string {
	lower := literal.Lower(name)
	for p := range pieces(name) {
		if !digits[name[p.start]] {
			words = append(words, p.of(lower))
		}
	}
	return words
}

// lastWord returns the last word of a name or a text, in the case that it has there.
func lastWord(text string) (word string) {
	end := len(text)
	for end > 0 && !letters[text[end-1]] {
		end--
	}
	text = text[letters.skipBack(text, end, 0):end]
	for p := range pieces(text) {
		word = p.of(text)
	}
	return word
}

// wordsOfName returns the words of the name at p. In prose, the word before may be one: API key, work token.
func wordsOfName(s string, p span) []string {
	words := make([]string, 0, 4)
	if byteAt(s, p.start-1) == ' ' && isOneWord(p.of(s)) {
		if previous := s[letters.skipBack(s, p.start-1, p.start-longestName) : p.start-1]; isKeyKind(previous) || isPlainKind(previous) && !(isLinkingWord(previous) && byteAt(s, p.end) == '=') {
			words = append(words, strings.ToLower(previous))
		}
	}
	return appendWords(words, p.of(s))
}

func isOneWord(text string) bool { return isPlainWord(text) && letters.all(text) }

func isSecretName(text string) bool { return kindOf(appendWords(nil, text)) != notSecret }

// A name is the name of a secret, where it stands in a text.
type name struct {
	span
	kind   kind
	before byte // the byte before it
	isFlag bool
	// isWord reports that the name is an ordinary word, and not an identifier.
	isWord bool
}

// holdsLogin reports whether the name's value may be user:password.
func (n name) holdsLogin(s string) bool {
	return isLoginWord(lastWord(n.of(s))) || hasSuffixIn(s[:n.start], "user/", "username/", "login/")
}

const longestName = 100

var nameJoints = bytesOf("-.")

// nameAround returns the span of the name that s[at] is in.
func nameAround(s string, at int) span {
	start := nameBytes.skipBack(s, at, at-longestName)
	end := nameBytes.skip(s[:min(len(s), at+longestName)], at)
	if leader := strings.Index(s[at:end], ".."); leader >= 0 {
		end = at + leader
	}
	return span{start, nameJoints.skipBack(s, end, at)}
}

func readName(s string, p span) name {
	text := p.of(s)
	n := name{span: p, kind: kindOf(wordsOfName(s, p)), before: byteAt(s, p.start-1), isFlag: strings.HasPrefix(text, "-"), isWord: isOneWord(text)}
	switch inQuery := n.before == '?' || n.before == '&'; {
	case inQuery && (text == "key" || text == "sig" || strings.HasSuffix(strings.ToLower(text), "signature")):
		n.kind = token
	case inQuery && text == "upload_id", text == "sig", text == "--key":
		n.kind = maybeSecret
	case (text == "PWD" || text == "OLDPWD") && byteAt(s, fieldGaps.skip(s, p.end)) == '/' && n.before != ';': // the working directory
		n.kind = notSecret
	}
	return n
}
