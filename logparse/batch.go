package logparse

import "unsafe"

const batchEntries, batchBytes = 128, 64 << 10

// A batch holds entries until they are yielded, since a processor runs the parser
// and its caller faster in turns of many entries than in turns of one. It can be reused.
type batch struct {
	entries []Entry
	copies  []byte
}

func (b *batch) hasRoomFor(e *Entry) bool {
	return len(b.entries) < batchEntries && len(b.copies)+len(e.Text) <= batchBytes
}

// add keeps e, with copies of those of its strings that are not part of text, since parsers reuse their memory.
func (b *batch) add(e *Entry, text string) {
	b.entries = append(b.entries, *e)
	for _, s := range b.entries[len(b.entries)-1].strings() {
		if *s != "" && !isPartOf(*s, text) {
			start := len(b.copies)
			b.copies = append(b.copies, *s...)
			*s = view(b.copies[start:])
		}
	}
}

func (b *batch) reset() { b.entries, b.copies = b.entries[:0], b.copies[:0] }

// isPartOf reports whether s starts in the memory of text.
func isPartOf(s, text string) bool {
	return uintptr(unsafe.Pointer(unsafe.StringData(s)))-uintptr(unsafe.Pointer(unsafe.StringData(text))) < uintptr(len(text))
}
