package rules

import (
	"bytes"
	"encoding/gob"
	"flag"
	"os"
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
	var b bytes.Buffer
	if err := gob.NewEncoder(&b).Encode(want); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile("catalogue.gob", b.Bytes(), 0o644); err != nil {
		t.Fatal(err)
	}
}
