package rules

import (
	"bytes"
	"encoding/gob"
	"flag"
	"os"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
)

var update = flag.Bool("update", false, "rewrite catalogue.gob")

func TestCacheIsCurrent(t *testing.T) {
	docs, err := parseAll(builtinFiles(), nil)
	if err != nil {
		t.Fatal(err)
	}
	want := cache{checksum(), docs}
	if cmp.Equal(want, readCache(), cmpopts.EquateEmpty()) {
		return
	}
	if !*update {
		t.Fatal(`catalogue.gob is out of date; run "go generate ./..."`)
	}
	encode := func(value any) []byte {
		var b bytes.Buffer
		if err := gob.NewEncoder(&b).Encode(value); err != nil {
			t.Fatal(err)
		}
		return b.Bytes()
	}
	const parts = 4
	header, body := cacheHeader{Checksum: want.Checksum}, []byte(nil)
	for part := range slices.Chunk(docs, (len(docs)+parts-1)/parts) {
		data := encode(part)
		header.Sizes, body = append(header.Sizes, len(data)), append(body, data...)
	}
	if err := os.WriteFile("catalogue.gob", append(encode(header), body...), 0o644); err != nil {
		t.Fatal(err)
	}
}
