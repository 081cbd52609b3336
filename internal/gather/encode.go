package gather

import (
	"bytes"
	"encoding/gob"
	"fmt"
)

// Encode returns the state, to be merged in another process of the same build.
// It is no format to store, and the log text in it is not masked.
func (s *State) Encode() ([]byte, error) {
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(&s.stored)
	return b.Bytes(), err
}

// MergeEncoded is [State.Merge] for what [State.Encode] returned.
func (s *State) MergeEncoded(data []byte) error {
	var other State
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&other.stored); err != nil {
		return fmt.Errorf("decoding a state: %w", err)
	}
	return s.Merge(&other)
}
