package logparse

import (
	"fmt"
	"io"
	"strings"
	"testing"
)

func TestDecompressingAheadChangesNothing(t *testing.T) {
	var lines strings.Builder
	for i := range 7 * chunkBytes / 64 {
		fmt.Fprintf(&lines, `{"insertId":"%016d","textPayload":"%014d"}`+"\n", i, i)
	}
	zipped := gzipped(lines.String())
	for name, input := range map[string]string{"whole": zipped, "twice": zipped + zipped, "cut short": zipped[:len(zipped)*2/3]} {
		var results [2]strings.Builder
		for i := range results {
			r := NewReader(strings.NewReader(input), nil)
			if i == 1 {
				defer r.DecompressAhead()()
			}
			for e, err := range r.entries {
				fmt.Fprintln(&results[i], e.Line, e.Text, err)
			}
			if (r.ahead != nil) != (i == 1) {
				t.Errorf("%s: reading %d went the wrong way", name, i)
			}
		}
		if results[0].String() != results[1].String() {
			t.Errorf("%s: the entries differ", name)
		}
	}
}

func TestDecompressingAheadCanBeStopped(t *testing.T) {
	input := strings.NewReader(strings.Repeat(gzipped(strings.Repeat("INFO: a line\n", 1e5)), 200))
	r := NewReader(input, nil)
	stop := r.DecompressAhead()
	var c Chunk
	for range 2 {
		if !r.Next(&c) {
			t.Fatal(r.Err())
		}
	}
	stop()
	if left, _ := io.Copy(io.Discard, input); left < input.Size()/2 {
		t.Errorf("%d of %d bytes are left", left, input.Size())
	}
}
