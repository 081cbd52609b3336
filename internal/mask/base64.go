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

// base64Secrets finds runs of base64 that are a private key or a line of one, or
// that decode to text with a secret in it. Such a run is masked whole.
func base64Secrets(s string, depth int) (found []span) {
	const shortest = 16
	for from := 0; from+shortest <= len(s); {
		// Reading backwards from where the shortest run would end skips most of a text.
		if start := base64Bytes.skipBack(s, from+shortest, from); start > from {
			from = start
			continue
		}
		run := span{from, padding.skip(s, base64Bytes.skip(s, from))}
		var buffer [24]byte
		switch head := decodeHead(&buffer, run.of(s)); {
		case isKeyFile(head), isKeyLine(s, run):
			run.end = keyEnd(s, run.end)
			found = append(found, run)
		case depth > 0 && isText(head) && len(secrets(decodeBase64(run.of(s)), depth-1)) > 0:
			found = append(found, run)
		}
		from = run.end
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

func isText(head []byte) bool {
	for _, c := range head {
		if c > '~' || c < ' ' && c != '\r' && !blanks[c] {
			return false
		}
	}
	return len(head) > 0
}
