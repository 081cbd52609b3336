package classify_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/genlog"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// export generates a log; fields of o that are zero get the usual values.
func export(t testing.TB, o genlog.Options) ([]byte, []genlog.Truth) {
	t.Helper()
	if o.Jobs == 0 {
		o.Jobs = 36
	}
	if o.Errors == 0 {
		o.Errors = 0.005
	}
	if o.Format == "" {
		o.Format = "jsonl"
	}
	var b bytes.Buffer
	truths, err := genlog.Write(&b, o)
	if err != nil {
		t.Fatal(err)
	}
	return b.Bytes(), truths
}

func BenchmarkRead(b *testing.B) {
	for _, c := range []struct {
		name string
		genlog.Options
	}{
		{"jsonl", genlog.Options{Bytes: 200e6}},
		{"array", genlog.Options{Bytes: 200e6, Format: "array"}},
		{"text", genlog.Options{Bytes: 100e6, Format: "text"}},
		{"csv", genlog.Options{Bytes: 100e6, Format: "csv"}},
		{"yaml", genlog.Options{Bytes: 10e6, Format: "yaml"}},
		{"storm", genlog.Options{Bytes: 200e6, Errors: 0.3}},
		{"shuffled-keys", genlog.Options{Bytes: 100e6, ShuffleKeys: true}},
		{"long-messages", genlog.Options{Bytes: 100e6, Repeat: 30}},
		{"huge-messages", genlog.Options{Bytes: 100e6, Repeat: 300}},
		{"launcher-only", genlog.Options{Bytes: 100e6, Stream: "launcher"}},
		{"10000-jobs", genlog.Options{Bytes: 200e6, Jobs: 10000, Errors: 0.05}},
		{"100-entries", genlog.Options{Bytes: 110e3, Jobs: 1, Errors: 0.05}},
	} {
		b.Run(c.name, func(b *testing.B) { benchmarkRead(b, c.Options, nil) })
	}
	b.Run("1000-team-rules", func(b *testing.B) {
		var file strings.Builder
		file.WriteString("version: 1\nrules:\n")
		for i := range 1000 {
			fmt.Fprintf(&file, "- {id: team/r%d, role: cause, category: code, action: retry, title: T, keywords: ['ledger batch %d was rejected by %x']}\n", i, i, i*7919)
		}
		catalogue, err := rules.Parse(rules.File{Name: "team.yaml", Data: []byte(file.String())})
		if err != nil {
			b.Fatal(err)
		}
		benchmarkRead(b, genlog.Options{Bytes: 200e6}, &classify.Options{Rules: catalogue})
	})
}

func benchmarkRead(b *testing.B, o genlog.Options, opts *classify.Options) {
	o.Seed = 7
	data, _ := export(b, o)
	b.SetBytes(int64(len(data)))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := classify.Read(bytes.NewReader(data), opts); err != nil {
			b.Fatal(err)
		}
	}
}

// BenchmarkEntries is the entry-by-entry way in, on one core.
func BenchmarkEntries(b *testing.B) {
	data, _ := export(b, genlog.Options{Bytes: 100e6, Seed: 7})
	b.SetBytes(int64(len(data)))
	for b.Loop() {
		a := classify.New(nil)
		for e, err := range logparse.Entries(bytes.NewReader(data), nil) {
			if err != nil || a.Add(e) != nil {
				b.Fatal(err)
			}
		}
		a.Report()
	}
}

func BenchmarkMessage(b *testing.B) {
	const trace = "Traceback (most recent call last):\n  File \"main.py\", line 3, in <module>\n    import yaml\nModuleNotFoundError: No module named 'yaml'"
	b.ReportAllocs()
	for b.Loop() {
		if classify.Message(trace, nil) == nil {
			b.Fatal("no finding")
		}
	}
}
