package logparse

import (
	"bufio"
	"bytes"
	"io"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

const (
	byteOrderMark = "\ufeff"
	gzipMagic     = "\x1f\x8b\x08"
	zstdMagic     = "\x28\xb5\x2f\xfd"
)

// startsWithMark reports whether s starts as only a file does: with what [decode] goes by.
func startsWithMark(s string) bool {
	// Damage may look like the mark of UTF-16, but is not followed by its zeros.
	return hasAnyPrefix(s, byteOrderMark, gzipMagic, zstdMagic) || len(s) > 3 && (s[:2] == "\xff\xfe" && s[2] != 0 && s[3] == 0 || s[:3] == "\xfe\xff\x00" && s[3] != 0)
}

func returnsToNewlines(b []byte) {
	for i, c := range b {
		if c == '\r' {
			b[i] = '\n'
		}
	}
}

// decode undoes compression, and any encoding that a byte order mark announces.
func decode(r io.Reader) (text io.Reader, compressed bool, err error) {
	buffered := bufio.NewReaderSize(r, 16)
	magic, _ := buffered.Peek(4) // an error comes again with the first read
	switch {
	case bytes.HasPrefix(magic, []byte(gzipMagic)):
		unzipped, err := gzip.NewReader(bufio.NewReaderSize(buffered, 64<<10))
		if err != nil {
			return nil, false, err
		}
		return decodeText(bufio.NewReaderSize(unzipped, 16)), true, nil
	case bytes.HasPrefix(magic, []byte(zstdMagic)):
		// One decoder starts no goroutines, so it needs no closing.
		unzipped, err := zstd.NewReader(buffered, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(128<<20))
		if err != nil {
			return nil, false, err
		}
		return decodeText(bufio.NewReaderSize(unzipped, 16)), true, nil
	}
	return decodeText(buffered), false, nil
}

func decodeText(r *bufio.Reader) io.Reader {
	if first, _ := r.Peek(1); len(first) == 1 && first[0] < 0x80 {
		return r // no mark, and the transformer would copy every byte
	}
	return transform.NewReader(r, unicode.BOMOverride(transform.Nop))
}
