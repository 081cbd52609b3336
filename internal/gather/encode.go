package gather

import (
	"bytes"
	"encoding/gob"
	"fmt"

	"github.com/klauspost/compress/zstd"
)

// Encode returns the state, to be merged in another process of the same build.
// It is no format to store, and the log text in it is not masked.
func (s *State) Encode() ([]byte, error) {
	for j := range s.stored.everyJob {
		for _, w := range j.Windows.List {
			w.Head.compact(0, &s.spare)
			w.Tail.compact(0, &s.spare)
		}
	}
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(&s.stored)
	return bytes.Clone(zstd.EncodeTo(nil, b.Bytes())), err // without the room to spare
}

// MergeEncoded is [State.Merge] for what [State.Encode] returned.
func (s *State) MergeEncoded(data []byte) error {
	var other State
	data, err := zstd.DecodeTo(nil, data)
	if err == nil {
		err = gob.NewDecoder(bytes.NewReader(data)).Decode(&other.stored)
	}
	if err != nil {
		return fmt.Errorf("decoding a state: %w", err)
	}
	return s.Absorb(&other)
}
