package literal

import (
	"encoding/binary"
	"unsafe"

	"github.com/logclassify/logclassify/internal/swar"
)

// LowerByte returns c in lower case if it is an ASCII letter.
func LowerByte(c byte) byte { return lowerCase[c] }

var lowerCase = func() (table [256]byte) {
	for c := range table {
		if table[c] = byte(c); c >= 'A' && c <= 'Z' {
			table[c] |= 0x20
		}
	}
	return table
}()

// Lower returns s with ASCII letters in lower case. Unlike strings.ToLower, it keeps every offset.
func Lower(s string) string {
	if hasLowerPrefix(s, s) {
		return s
	}
	b := AppendLower(make([]byte, 0, len(s)), s)
	return unsafe.String(unsafe.SliceData(b), len(b))
}

// AppendLower appends [Lower] of s to dst.
func AppendLower(dst []byte, s string) []byte {
	for ; len(s) >= 8; s = s[8:] {
		dst = binary.LittleEndian.AppendUint64(dst, swar.Lower(swar.Word(s)))
	}
	for i := range len(s) {
		dst = append(dst, LowerByte(s[i]))
	}
	return dst
}

func hasLowerPrefix(s, lower string) bool {
	if len(s) < len(lower) {
		return false
	}
	for ; len(lower) >= 8; s, lower = s[8:], lower[8:] {
		if swar.Lower(swar.Word(s)) != swar.Word(lower) {
			return false
		}
	}
	for i := range len(lower) {
		if LowerByte(s[i]) != lower[i] {
			return false
		}
	}
	return true
}
