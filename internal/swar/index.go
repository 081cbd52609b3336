package swar

import (
	"encoding/binary"
	"unsafe"
)

// Index is [strings.Index] for a short word of common letters. That stops at each
// occurrence of the word's first byte, and this only where its last byte fits too.
func Index(s, word string) int {
	if word == "" {
		return 0
	}
	const block = 16
	starts, last := len(s)-len(word)+1, len(word)-1
	for at := 0; at < starts; {
		at = nextPair(unsafe.StringData(s), at, starts-block, last, uint64(word[0])*ones, uint64(word[last])*ones)
		for end := min(at+block, starts); at < end; at++ {
			if (s[at]^word[0])|(s[at+last]^word[last]) == 0 && s[at:at+len(word)] == word {
				return at
			}
		}
	}
	return -1
}

// nextPair returns the first of at, at+16 and so on whose 16 bytes hold a, with b at the given
// distance, or one past end. The text must have all those bytes up to end.
func nextPair(text *byte, at, end, distance int, a, b uint64) int {
	word := func(i int) uint64 {
		return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(text), i))[:])
	}
	for ; at <= end; at += 16 {
		x, y := (word(at)^a)|(word(at+distance)^b), (word(at+8)^a)|(word(at+8+distance)^b)
		if ((x-ones)&^x|(y-ones)&^y)&All != 0 {
			break
		}
	}
	return at
}
