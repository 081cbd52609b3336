package gather

import (
	"bytes"
	"encoding/binary"
	"encoding/gob"
	"fmt"
	"io"
	"slices"
	"sync"

	"github.com/klauspost/compress/zstd"
)

// Describing the types takes gob far longer than sending a small job, so encoders and decoders
// that have done so are used again. Each process numbers the types in its own way,
// so an encoded state still starts with that description: its length, it, and then the value.
var encoders, decoders sync.Pool

type encoder struct {
	*gob.Encoder
	out   bytes.Buffer
	types []byte // compressed
}

type decoder struct {
	*gob.Decoder
	in    bytes.Buffer
	types string // compressed
}

// Encode returns the state, to be merged in another process of the same build.
// It is no format to store, and the log text in it is not masked.
func (s *State) Encode() (data []byte, err error) {
	for j := range s.stored.everyJob {
		for _, w := range j.Windows.List {
			w.Head.compact(0, &s.spare)
			w.Tail.compact(0, &s.spare)
		}
	}
	e, _ := encoders.Get().(*encoder)
	if e == nil {
		e = new(encoder)
		e.Encoder = gob.NewEncoder(&e.out)
		if e.types, err = e.encode(new(stored)); err != nil {
			return nil, err
		}
	}
	if data, err = e.encode(&s.stored); err != nil {
		return nil, err
	}
	defer encoders.Put(e)
	return slices.Concat(binary.BigEndian.AppendUint32(nil, uint32(len(e.types))), e.types, data), nil
}

func (e *encoder) encode(value *stored) ([]byte, error) {
	e.out.Reset()
	err := e.Encode(value)
	return zstd.EncodeTo(nil, e.out.Bytes()), err
}

// MergeEncoded is [State.Merge] for what [State.Encode] returned.
func (s *State) MergeEncoded(data []byte) error {
	var other State
	if err := decode(data, &other.stored); err != nil {
		return fmt.Errorf("decoding a state: %w", err)
	}
	return s.Absorb(&other)
}

func decode(data []byte, into *stored) error {
	const header = 4
	if len(data) < header || uint64(len(data)-header) < uint64(binary.BigEndian.Uint32(data)) {
		return io.ErrUnexpectedEOF
	}
	end := header + int(binary.BigEndian.Uint32(data))
	types, value := data[header:end], data[end:]
	d, _ := decoders.Get().(*decoder)
	if d == nil || d.types != string(types) {
		d = &decoder{types: string(types)}
		d.Decoder = gob.NewDecoder(&d.in)
		if err := d.decode(types, new(stored)); err != nil {
			return err
		}
	}
	if err := d.decode(value, into); err != nil {
		return err
	}
	decoders.Put(d)
	return nil
}

func (d *decoder) decode(compressed []byte, into *stored) error {
	d.in.Reset()
	data, err := zstd.DecodeTo(d.in.AvailableBuffer(), compressed)
	if err != nil {
		return err
	}
	d.in.Write(data)
	return d.Decode(into)
}
