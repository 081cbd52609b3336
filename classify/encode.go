package classify

import (
	"bytes"
	"encoding/gob"
	"fmt"
)

// MarshalBinary returns the Analyzer's state, to be merged in another process of
// the same build. It is no format to store, and the log text in it is not masked.
func (a *Analyzer) MarshalBinary() ([]byte, error) {
	var b bytes.Buffer
	err := gob.NewEncoder(&b).Encode(&a.state)
	return b.Bytes(), err
}

// MergeBinary is [Analyzer.Merge] for a state that [Analyzer.MarshalBinary] returned.
func (a *Analyzer) MergeBinary(data []byte) error {
	var other Analyzer
	if err := gob.NewDecoder(bytes.NewReader(data)).Decode(&other.state); err != nil {
		return fmt.Errorf("decoding a state: %w", err)
	}
	return a.Merge(&other)
}
