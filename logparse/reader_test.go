package logparse

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zstd"
	"golang.org/x/text/encoding/unicode"

	"github.com/logclassify/logclassify/internal/testkit/genlog"
)

func gzipped(s string) string {
	var b bytes.Buffer
	w := gzip.NewWriter(&b)
	io.WriteString(w, s)
	w.Close()
	return b.String()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	crlf := func(s string) string { return strings.ReplaceAll(s, "\n", "\r\n") }
	utf16 := func(s string) string {
		s, _ = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(crlf(s))
		return s
	}
	variants := map[string]func(string) string{
		"CRLF": crlf, "UTF-16": utf16, "gzip": gzipped,
		"UTF-16 in gzip":   func(s string) string { return gzipped(utf16(s)) },
		"zstd":             func(s string) string { return string(zstd.EncodeTo(nil, []byte(s))) },
		"byte order mark":  func(s string) string { return "\ufeff" + s },
		"blank lines":      func(s string) string { return "\n\n" + s + "\n\n" },
		"CR":               func(s string) string { return strings.ReplaceAll(s, "\n", "\r") },
		"Markdown fence":   func(s string) string { return "```json\n" + s + "```\n" },
		"no final newline": func(s string) string { return strings.TrimSuffix(s, "\n") },
	}
	paths, _ := filepath.Glob("../testdata/formats/*")
	for _, path := range append(paths, "../testdata/launch-failed.json") {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for name, save := range variants {
			if diff := cmp.Diff(read(string(data)), read(save(string(data)))); diff != "" {
				t.Errorf("%s with %s (-clean +saved):\n%s", path, name, diff)
			}
		}
	}
}

// Every format must give the same entries when its input spans several chunks.
func TestChunksLoseNothing(t *testing.T) {
	generate := func(format string) string {
		var b strings.Builder
		size := map[string]int64{"text": 600e3, "csv": 600e3}[format]
		if _, err := genlog.Write(&b, genlog.Options{Bytes: max(size, 900e3), Seed: 3, Jobs: 6, Format: format, Errors: 0.2}); err != nil {
			t.Fatal(err)
		}
		return b.String()
	}
	lines := generate("jsonl")
	want := read(lines)
	inputs := map[string]string{"one line": "[" + strings.ReplaceAll(strings.TrimSpace(lines), "\n", ",") + "]"}
	for _, format := range genlog.Formats() {
		inputs[format] = generate(format)
	}
	for name, input := range inputs {
		got := read(input)
		n := min(len(got), len(want)) // the same entries, cut off at the same size in bytes
		if diff := cmp.Diff(want[:n], got[:n]); diff != "" || n < 400 {
			t.Errorf("%s, %d entries (-jsonl +got):\n%.2000s", name, n, diff)
		}
	}
}

func TestLineNumbersHoldAcrossChunks(t *testing.T) {
	const n = 5000
	line := int64(0)
	for e, err := range Entries(iotest.HalfReader(strings.NewReader(strings.Repeat(logEntry+"\n", n))), nil) {
		if line++; err != nil || e.Line != line {
			t.Fatalf("entry %d is at line %d, error %v", line, e.Line, err)
		}
	}
	if line != n {
		t.Errorf("read %d entries, want %d", line, n)
	}
}

func TestPartsCarryOffsets(t *testing.T) {
	var got []int64
	for e := range Entries(strings.NewReader(logEntry+"\n"+logEntry), &Options{Part: true, Offset: 1000}) {
		got = append(got, e.Line, e.Offset)
	}
	if want := []int64{0, 1000, 0, 1001 + int64(len(logEntry))}; !slices.Equal(got, want) {
		t.Errorf("lines and offsets are %v, want %v", got, want)
	}
	if !Splittable([]byte(logEntry+"\n")) || Splittable([]byte("["+logEntry+"]")) || Splittable([]byte(gzipped(logEntry))) {
		t.Error("only plain JSON Lines can be split")
	}
}

func TestLimits(t *testing.T) {
	sized := func(n int) string {
		const before, after = `{"logName":"w","textPayload":"`, `"}`
		return before + strings.Repeat("x", n-len(before)-len(after)) + after
	}
	nested := func(n int) string {
		return `{"logName":"w","x":` + strings.Repeat("[", n-1) + strings.Repeat("]", n-1) + "}"
	}
	const large, deep = "in:2: the record is larger than the limit of 8 MiB", "in:2: the JSON is nested deeper than the limit of 1,000"
	between := func(record string) string { return logEntry + "\n" + record + "\n" + logEntry + "\n" }
	for _, c := range []struct {
		name, input, want string
	}{
		{"largest record", between(sized(MaxRecordBytes)), ""},
		{"a byte more", between(sized(MaxRecordBytes + 1)), large},
		{"far more", between(sized(2*MaxRecordBytes + 5)), large},
		{"far more, in an array", "[" + logEntry + ",\n" + sized(MaxRecordBytes+999) + "," + logEntry + "]", large},
		{"far more, first", "\n" + sized(MaxRecordBytes+999) + "\n" + logEntry + "\n" + logEntry, large},
		{"an endless line of text", "One\n" + strings.Repeat("x", MaxRecordBytes+999) + "\nTwo", large},
		{"deepest record", between(nested(1000)), ""},
		{"a level more", between(nested(1001)), deep},
		{"a level more, first", "\n" + nested(1001) + "\n" + logEntry + "\n" + logEntry, deep},
	} {
		got := read(c.input)
		errs := slices.DeleteFunc(slices.Clone(got), func(s string) bool { return !strings.HasPrefix(s, "in") })
		if len(got) != 3 || strings.Join(errs, "\n") != c.want {
			t.Errorf("%s: %d results, with errors %q; want 3, with %q", c.name, len(got), errs, c.want)
		}
	}
}

func TestWhatWasReadSurvivesAFailure(t *testing.T) {
	whole := gzipped(strings.Repeat(logEntry+"\n", 50))
	got := read(whole[:len(whole)-4])
	if len(got) != 51 || !strings.Contains(got[50], "cut short") {
		t.Errorf("got %d results, ending %q", len(got), got[len(got)-1])
	}
	broken := errors.New("disk on fire")
	var last error
	for _, last = range Entries(io.MultiReader(strings.NewReader(logEntry+"\n"), iotest.ErrReader(broken)), nil) {
	}
	if !errors.Is(last, broken) {
		t.Errorf("the last error is %v, want %v", last, broken)
	}
}
