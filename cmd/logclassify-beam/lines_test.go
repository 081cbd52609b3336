package main

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

func FuzzRangesShareOutWholeLines(f *testing.F) {
	long := strings.Repeat("x", 10_000) // more than the buffer
	for _, text := range []string{"a\nbb\nccc\n", "no end", "\n\n\n", "a\r\nb\r\n", long + "\nb\n" + long} {
		for _, size := range []uint16{0, 1, 2, 3, 4095, 10_000} {
			f.Add(text, size)
		}
	}
	f.Fuzz(func(t *testing.T, text string, size uint16) {
		var done int64
		for start, length := int64(0), int64(len(text)); start < length; start += int64(size) + 1 {
			end := min(start+int64(size)+1, length)
			lines, err := newLineRange(iotest.DataErrReader(strings.NewReader(text[leadIn(start):])), start, end)
			if err != nil {
				t.Fatal(err)
			}
			offset := lines.offset
			got, err := io.ReadAll(lines)
			if err != nil {
				t.Fatal(err)
			}
			var want strings.Builder
			for line := range strings.Lines(text[done:]) {
				if done+int64(want.Len()) >= end {
					break
				}
				want.WriteString(line)
			}
			if string(got) != want.String() || len(got) > 0 && offset != done {
				t.Fatalf("[%d, %d): got %q at %d, want %q at %d", start, end, got, offset, &want, done)
			}
			done += int64(len(got))
		}
	})
}
