package mask

import (
	"encoding/base64"
	"strings"
)

var (
	base64Bytes  = bytesOf(alnumChars + "+/-_") // both alphabets
	keyBytes     = bytesOf(alnumChars + "+/=")
	padding      = bytesOf("=")
	fromURLAlpha = strings.NewReplacer("-", "+", "_", "/")
)

// base64Secrets finds the runs of base64 in a word that are a private key or a line of one, or
// that decode to text with a secret in it. Such a run is masked whole.
func base64Secrets(s string, word span, depth int) (found []span) {
	const shortest = 16
	for run := range base64Bytes.runs(s, word, shortest) {
		run.end = padding.skip(s, run.end)
		var buffer [24]byte
		switch head := decodeHead(&buffer, run.of(s)); {
		case isKeyFile(head), isKeyLine(s, run):
			found = append(found, span{run.start, keyEnd(s, run.end)})
		case depth > 0 && isText(head):
			if text := decodeBase64(run.of(s)); isLogin(text) || len(secrets(text, depth-1)) > 0 {
				found = append(found, run)
			}
		}
	}
	return found
}

// decodeHead decodes the start of run, as far as it is in the standard alphabet.
func decodeHead(buffer *[24]byte, run string) []byte {
	run = run[:min(len(run), len(buffer)/3*4)]
	n, _ := base64.RawStdEncoding.Decode(buffer[:], []byte(run[:keyBytes.skip(run, 0)&^3])) // n counts what was good
	return buffer[:n]
}

// decodeBase64 decodes as much as it can, since a logged value may have been cut.
func decodeBase64(run string) string {
	decoded, _ := base64.RawStdEncoding.DecodeString(fromURLAlpha.Replace(strings.TrimRight(run, "=")))
	return string(decoded)
}

// isEncodedText reports whether word is text in base64, which is judged by what it says.
func isEncodedText(word string) bool {
	var buffer [24]byte
	head := decodeHead(&buffer, word)
	return len(head) >= len(buffer)/2 && isText(head)
}

func isText(head []byte) bool {
	for _, c := range head {
		if c > '~' || c < ' ' && c != '\r' && !blanks[c] {
			return false
		}
	}
	return len(head) > 0
}
