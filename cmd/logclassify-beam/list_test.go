package main

import (
	"os"
	"slices"
	"strings"
	"testing"
)

func TestInputs(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{
		"a.json": nil, "b.txt": nil, "logs [1].json": nil, ".hidden/c.json": nil,
		"sink/09:00_S0.json": nil, "sink/2026/03/10:00_S1.json": nil, "sink/2026/03/notes.txt": nil,
		"out/summary.json": nil, "out/jobs-00000-of-00001.jsonl": nil,
	})
	w.must(os.Symlink("..", w.path("sink/2026/loop")))
	for pattern, want := range map[string][]string{
		"*.json":          {"a.json", "logs [1].json"},
		"[!al]*.*":        {"b.txt"},
		"logs [1].json":   {"logs [1].json"},
		"s*/*.json":       {"sink/09:00_S0.json"},
		"sink/2026/0?":    {"sink/2026/03/10:00_S1.json", "sink/2026/03/notes.txt"},
		"sink/2026/03/":   {"sink/2026/03/10:00_S1.json", "sink/2026/03/notes.txt"},
		"**/*_S?.json":    {"sink/09:00_S0.json", "sink/2026/03/10:00_S1.json", "sink/2026/loop"},
		"sink/**.txt":     {"sink/2026/03/notes.txt", "sink/2026/loop"},
		".hidden/*":       {".hidden/c.json"},
		"out":             nil,
		"nowhere/**/*.gz": nil,
	} {
		var got []string
		for f, err := range inputs(t.Context(), w.dir+"/"+pattern, outputDir(w.path("out"))) {
			w.must(err)
			got = append(got, strings.TrimPrefix(f.Name, w.dir+"/"))
		}
		if !slices.Equal(got, want) {
			t.Errorf("%s: got %q, want %q", pattern, got, want)
		}
	}
}
