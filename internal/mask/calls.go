package mask

import (
	"slices"
	"strings"
)

// A traceback quotes the line of source that failed, and a database the statement, with the literals in it.

func callTriggers() []trigger {
	return slices.Concat(
		triggersOf("connect( connection( login( logon( authenticate( auth( basic( bind_s( ftp( ftp_tls(", loginCall),
		triggersOf("crypt( cipher( fernet( hmac( hmac.new( aes.new( keyspec( hashpw( checkpw( unlock( redis( jwt.encode( jwt.decode(", keyedCall))
}

// operands returns the items without a name in the brackets that open first from s[at] on, but for ports and subscripts.
func operands(s string, at int) []item {
	open := openers.next(s, at)
	return slices.DeleteFunc(groupItems(s[:newline.next(s, open)], open+1), func(i item) bool {
		return i.keyed() || !i.isQuoted && digits.all(i.value.of(s)) || i.value.start > open+2 && s[i.value.start-2] == '[' && alnums.at(s, i.value.start-3)
	})
}

// loginCall finds the password in connect(HOST, USER, PASSWORD, DATABASE) and login(USER, PASSWORD).
func loginCall(s string, at int) []span {
	items := operands(s, at)
	if len(items) > 2 && !isAddress(items[2].value.of(s)) || len(items) > 0 && isAddress(items[0].value.of(s)) {
		items = items[1:]
	}
	if len(items) > 2 && byteAt(s, items[1].value.start-2) == '[' { // a list of the user and the password
		items = items[1:]
	}
	if len(items) < 2 || !items[1].isQuoted || !mayBePassword(items[1].value.of(s)) {
		return nil
	}
	return []span{items[1].value}
}

// loginTuples finds the password in any (ADDRESS, USER, PASSWORD), as in a list of arguments or a Scala case class.
func loginTuples(s string) (found []span) {
	for at := openers.next(s, 0) + 1; at < len(s); at = openers.next(s, at) + 1 {
		near := s[:min(len(s), at+window/2)]
		if first := quotes.skip(near, at); first == at && !strings.HasPrefix(near[at:], "jdbc:") || !isAddress(near[first:addressBytes.skip(near, first)]) {
			continue
		}
		items := operands(near, at-1)
		if len(items) < 3 || !isUser(items[1].value.of(s)) {
			continue
		}
		password := items[2]
		if len(items) == 5 && items[4].isQuoted && !isGenerated(password.value.of(s)) && !isPasswordLike(password.value.of(s)) {
			password = items[4] // after a database and a table
		}
		if text := password.value.of(s); mayBePassword(text) && !isAddress(text) && !strings.Contains(text, " ") && password.isQuoted == items[0].isQuoted {
			found = append(found, password.value)
		}
		at = max(at, password.value.end)
	}
	return found
}

var (
	openers      = bytesOf("([")
	addressBytes = bytesOf(alnumChars + "_.-:/")
)

// isAddress recognises the ways to name a server.
func isAddress(value string) bool {
	host, port, _ := strings.Cut(value, ":")
	port, _, _ = strings.Cut(port, "/")
	return host == "localhost" || host == "jdbc" || strings.Contains(value, "://") && host != "gs" || nameBytes.all(host) && letters.at(host, 0) && digits.all(port) ||
		versionBytes.all(host) && strings.Count(host, ".") == 3 || nameBytes.all(host) && hasSuffixIn(host, ".com", ".net", ".org", ".io", ".internal", ".local")
}

func isUser(value string) bool {
	return letters.at(value, 0) && wordBytes.all(value) && !isAddress(value) && !isLocation(value) && !isHTTPMethod(value)
}

var isHTTPMethod = oneOf("get head post put patch delete")

// mayBePassword judges a value that stands in a password's place.
func mayBePassword(value string) bool {
	return !isHarmless(value) && !isLocation(value) && !isProseWord(value) && !startsOption(value, 0)
}

var isAlgorithm = oneOf("aes ascii bf cbc des gcm hmacsha hs latin md rs rsa sha utf")

// keyedCall finds the strings given to a call that takes a key and no user, such as a cipher. What it encrypts is as secret.
func keyedCall(s string, at int) (found []span) {
	for _, i := range operands(s, at) {
		if text := i.value.of(s); i.isQuoted && mayBePassword(text) && !isAddress(text) && !isAlgorithm(text[:letters.skip(text, 0)]) {
			found = append(found, i.value)
		}
	}
	return found
}
