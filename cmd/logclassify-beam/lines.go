package main

import (
	"bufio"
	"bytes"
	"io"
)

// A lineRange reads the lines that start within a byte range, each to its end,
// so that adjacent ranges share out a file's lines exactly.
type lineRange struct {
	input       *bufio.Reader
	offset, end int64 // offset is that of the next byte
	inLine      bool
}

// leadIn returns where the input of a range must begin: the byte before it tells whether a line starts with it.
func leadIn(start int64) int64 { return max(start-1, 0) }

// newLineRange takes a reader that is at leadIn(start), and moves on to the first line.
func newLineRange(r io.Reader, start, end int64) (*lineRange, error) {
	lines := &lineRange{input: bufio.NewReader(r), offset: leadIn(start), end: end}
	for skipping := start > 0; skipping && lines.offset < end; {
		skipped, err := lines.input.ReadSlice('\n')
		lines.offset += int64(len(skipped))
		if skipping = err == bufio.ErrBufferFull; err != nil && !skipping && err != io.EOF {
			return nil, err
		}
	}
	return lines, nil
}

func (r *lineRange) Read(p []byte) (int, error) {
	left := r.end - r.offset
	if left > 0 {
		p = p[:min(int64(len(p)), left)]
	} else if !r.inLine {
		return 0, io.EOF
	}
	n, err := r.input.Read(p)
	if left <= 0 {
		if at := bytes.IndexByte(p[:n], '\n'); at >= 0 {
			n, err = at+1, io.EOF
		}
	}
	if n > 0 {
		r.offset, r.inLine = r.offset+int64(n), p[n-1] != '\n'
	}
	return n, err
}
