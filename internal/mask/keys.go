package mask

import (
	"bytes"
	"strings"
)

// privateKeys finds the bodies of PEM private keys, also where either end was cut off.
func privateKeys(s string) (found []span) {
	const label = "PRIVATE KEY"
	body, isOpen := 0, false // where the last marker ended, and whether it began a key
	for {
		i := strings.Index(s[body:], label)
		if i < 0 {
			return found
		}
		at := body + i
		marker := span{markerBytes.skipBack(s, at, max(body, at-len("-----BEGIN ENCRYPTED "))), at + len(label)}
		marker.end += len(prefixIn(s[marker.end:], " BLOCK"))
		marker.end = dashes.skip(s, marker.end+len(prefixIn(s[marker.end:], " -")))
		if end := strings.Index(marker.of(s), "END "); end >= 0 {
			end = dashes.skipBack(s, marker.start+end, body)
			if isOpen && holdsKeyWord(s[body:end]) {
				found = append(found, span{body, end})
			} else {
				found = append(found, span{body + keyStart(s[body:end]), blanks.skipBack(s, end, body)})
			}
		}
		if body, isOpen = marker.end, strings.Contains(marker.of(s), "BEGIN "); isOpen {
			if headers := headersEnd(s, body); keyEnd(s, headers) > headers {
				found = append(found, span{body, keyEnd(s, headers)})
			}
		}
	}
}

var (
	markerBytes = bytesOf(capitalChars + digitChars + " -")
	dashes      = bytesOf("-")
	// keyGaps lie between the lines of a key, as text or as a list of strings.
	keyGaps = bytesOf(" \t\n,\"'")
)

// headersEnd returns the end of the headers, if any, of the encrypted or PGP key whose body starts at s[at].
func headersEnd(s string, at int) int {
	for {
		start := blanks.skip(s, at)
		header := prefixIn(s[start:], "Proc-Type: ", "DEK-Info: ", "Version: ")
		if header == "" {
			return at
		}
		at = blanks.next(s, start+len(header))
	}
}

var isPrivateMember = oneOf("d p q dp dq qi k")

// webKey finds the private members of the JSON web key that has its "kty" at s[at].
func webKey(s string, at int) (found []span) {
	from := max(0, at-window)
	if !quotes.at(s, at-1) || !quotes.at(s, at+len("kty")) {
		return nil
	}
	for _, i := range groupItems(s, from+strings.LastIndexByte(s[from:at], '{')+1) {
		if isPrivateMember(i.key) {
			found = append(found, i.value)
		}
	}
	return found
}

// isKeyWord reports whether word may be a line of a key, and is not prose.
func isKeyWord(word string) bool {
	body := strings.TrimRight(word, "=")
	if !keyBytes.all(body) || strings.Contains(body, "=") {
		return false
	}
	isPadded := body != word && len(word)%4 == 0
	return isPadded || isGenerated(word) || strings.HasPrefix(word, "MI") && !capitals.all(word)
}

func holdsKeyWord(s string) bool {
	for i := 0; i < len(s); i++ {
		end := keyBytes.skip(s, i)
		if isKeyWord(s[i:end]) || end-i >= 16 {
			return true
		}
		i = end
	}
	return false
}

// keyEnd returns the end of the lines of a key that follow s[:end].
func keyEnd(s string, end int) int {
	for {
		start := keyGaps.skip(s, end)
		next := keyBytes.skip(s, start)
		if !isKeyWord(s[start:next]) {
			return end
		}
		end = next
	}
}

// keyStart returns the start of the lines of a key that s ends with.
func keyStart(s string) int {
	for start := len(s); ; {
		end := keyGaps.skipBack(s, start, 0)
		previous := keyBytes.skipBack(s, end, 0)
		if !isKeyWord(s[previous:end]) {
			return start
		}
		start = previous
	}
}

// isKeyLine reports whether run ends a line and looks like a full line of a key,
// which may be logged apart from its header.
func isKeyLine(s string, run span) bool {
	const shortest, longest = 64, 76
	line := run.of(s)
	return len(line) >= shortest && len(line) <= longest && blanks[byteAt(s, run.start-1)] &&
		byteAt(s, spaces.skip(s, run.end)) == '\n' && keyBytes.all(line) && hasRandomCase(line) && !hasSuffixIn(s[:run.start], "ID: ", "Id: ")
}

// isKeyFile recognises the first bytes of a private key or a key store.
func isKeyFile(head []byte) bool {
	if bytes.HasPrefix(head, []byte("openssh-key")) || bytes.HasPrefix(head, []byte("\xfe\xed\xfe\xed")) {
		return true
	}
	if len(head) < 12 || head[0] != 0x30 || head[1] > 0x82 {
		return false
	}
	// After the length of the DER sequence, a key has its version or its cipher. A certificate has neither.
	content := head[2+max(0, int(head[1])-0x80):]
	const passwordCipher = "\x06\x09\x2a\x86\x48\x86\xf7\x0d\x01\x05"
	return content[0] == 0x02 && content[1] == 0x01 && content[2] <= 3 || bytes.Contains(content, []byte(passwordCipher))
}
