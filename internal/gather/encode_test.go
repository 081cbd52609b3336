package gather

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"slices"
	"testing"

	"github.com/klauspost/compress/zstd"

	"github.com/logclassify/logclassify/logparse"
)

// fromElsewhere encodes as a process does that has given the types other numbers.
func fromElsewhere(t *testing.T, s *State) []byte {
	type renumbered stored
	var (
		out     bytes.Buffer
		encoder = gob.NewEncoder(&out)
		parts   [][]byte
	)
	for _, value := range []renumbered{{}, renumbered(s.stored)} {
		out.Reset()
		if err := encoder.Encode(value); err != nil {
			t.Fatal(err)
		}
		parts = append(parts, zstd.EncodeTo(nil, out.Bytes()))
	}
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(parts[0]))), parts[0], parts[1])
}

func TestStatesFromSeveralProcessesAreMergedAndCutOnesRefused(t *testing.T) {
	one, merged := New(Options{}), New(Options{})
	if err := one.Add(&logparse.Entry{JobID: "j", Severity: logparse.Error, Text: "java.lang.OutOfMemoryError: Java heap space"}); err != nil {
		t.Fatal(err)
	}
	own, err := one.Encode()
	if err != nil {
		t.Fatal(err)
	}
	foreign := fromElsewhere(t, one)
	all := [][]byte{own, own, foreign, foreign, own}
	for _, data := range all {
		for end := 0; end < len(data); end += 97 {
			if merged.MergeEncoded(data[:end]) == nil {
				t.Fatalf("%d of %d bytes were accepted", end, len(data))
			}
		}
		for range 2 {
			if err := merged.MergeEncoded(data); err != nil {
				t.Fatal(err)
			}
		}
	}
	job := merged.Finish(merged.Parts()["j"])
	if len(job.Tallies) != 1 {
		t.Fatalf("the tallies are %v", job.Tallies)
	}
	for key, tally := range job.Tallies {
		if key.Rule != "memory/java-heap" || tally.Count != int64(2*len(all)) {
			t.Errorf("got %d of %v", tally.Count, key)
		}
	}
}
