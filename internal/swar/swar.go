// Package swar looks at eight bytes of text at once, as one word. That beats a
// call to package strings over short distances, and a loop over longer ones.
//
// A mask has the high bit set in each byte that passed a test, and no other bit.
package swar

import (
	"encoding/binary"
	"math/bits"
	"unsafe"
)

const ones, lows = 0x0101010101010101, 0x7f7f7f7f7f7f7f7f

// All is the mask of every byte.
const All = 0x8080808080808080

// Word returns the first eight bytes of s.
func Word(s string) uint64 { return At(s, 0) }

// At returns the eight bytes from s[i] on. It takes fewer checks than slicing s would.
func At(s string, i int) uint64 {
	_, _ = s[i], s[i+7]
	return binary.LittleEndian.Uint64((*[8]byte)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))[:])
}

// Not returns the mask of the bytes that are not c.
func Not(w uint64, c byte) uint64 {
	w ^= uint64(c) * ones
	return (w&lows + lows | w) & All
}

// Is returns the mask of the bytes that are c.
func Is(w uint64, c byte) uint64 { return Not(w, c) ^ All }

// FirstOf returns a mask that starts with the first byte that is a or b, both ASCII. What follows in it means nothing.
func FirstOf(w uint64, a, b byte) uint64 {
	return ((w ^ uint64(a)*ones - ones) | (w ^ uint64(b)*ones - ones)) &^ w & All
}

// NotDigit returns the mask of the bytes that are not ASCII digits.
func NotDigit(w uint64) uint64 {
	w ^= '0' * ones
	return (w&lows + (0x80-10)*ones | w) & All
}

// First returns the index of a mask's first byte, or 8 if it has none.
func First(mask uint64) int { return bits.TrailingZeros64(mask) >> 3 }

// Below returns the mask of the bytes that are less than c, which is ASCII.
func Below(w uint64, c byte) uint64 { return ^(w&lows + (0x80-uint64(c))*ones | w) & All }

// Lower returns w with its ASCII letters in lower case.
func Lower(w uint64) uint64 { return w | (Below(w, 'Z'+1)&^Below(w, 'A'))>>2 }
