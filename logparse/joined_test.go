package logparse

import (
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/logclassify/logclassify/internal/testkit/genlog"
)

func sample(t *testing.T, name string) string {
	data, err := os.ReadFile("../testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

// exports returns a short export of each kind.
func exports(t *testing.T) map[string]string {
	indented := strings.ReplaceAll(strings.Replace(logEntry, "{", "{\n  ", 1), `,"`, ",\n  \"")
	indented = strings.TrimSuffix(indented, "}") + "\n}"
	return map[string]string{
		"JSON Lines": sample(t, "formats/sink.jsonl"), "one line": logEntry + "\n", "console_logs": sample(t, "formats/console_logs") + "plain\n",
		"array": sample(t, "launch-failed.json"), "compact array": "[" + logEntry + "," + logEntry + "]\n", "array of lines": "[\n" + logEntry + ",\n" + logEntry + "\n]\n",
		"API reply": "{\n  \"entries\": [\n    " + logEntry + "\n  ],\n  \"nextPageToken\": \"x\"\n}\n", "indented object": indented + "\n",
		"YAML": sample(t, "formats/gcloud.yaml"), "one document": "---\ninsertId: a\ntextPayload: one\ntimestamp: '2026-03-04T09:00:01Z'\n",
		"description": "createTime: '2026-03-04T09:00:01Z'\ncurrentState: JOB_STATE_FAILED\nid: " + testJob + "\ntype: JOB_TYPE_BATCH\n",
		"CSV":         sample(t, "formats/explorer.csv"), "other CSV": "severity,textPayload,timestamp\nERROR,\"one\n---\n{\",2026-03-04T09:00:01Z\n",
		"text": "2026-03-04 09:00:01.000 UTC One\n2026-03-04 09:00:02.000 UTC Two\n",
	}
}

func wantJoined(t *testing.T, name string, files ...string) {
	t.Helper()
	var want []string
	for _, file := range files {
		want = append(want, read(file)...)
	}
	if diff := cmp.Diff(want, read(strings.Join(files, ""))); diff != "" {
		t.Errorf("%s (-apart +joined):\n%.1500s", name, diff)
	}
}

func TestJoinedExportsAreReadWhole(t *testing.T) {
	all := exports(t)
	for a, first := range all {
		for b, second := range all {
			name := a + ", then " + b
			utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(second)
			wantJoined(t, name+", with marks", byteOrderMark+first, byteOrderMark+second, byteOrderMark+first)
			wantJoined(t, name+" in UTF-16", first, utf16)
			wantJoined(t, name+" in gzip", first, gzipped(second))
			if a == "console_logs" && b == "text" || b == "console_logs" && (a == "text" || a == "indented object") {
				continue // JSON among plain lines is one log, or one paste
			}
			wantJoined(t, name, first, second)
			wantJoined(t, name+", with CRLF", strings.ReplaceAll(first, "\n", "\r\n"), strings.ReplaceAll(second, "\n", "\r\n"))
			if hasAnyPrefix(first, "[", "{") && b != "text" && a != "console_logs" {
				wantJoined(t, name+", with no line break", strings.TrimSpace(first), second)
			}
		}
	}
}

func TestLongExportsAreJoinedAtAnyPlaceInAChunk(t *testing.T) {
	generate := func(format string, size int) string {
		var b strings.Builder
		if _, err := genlog.Write(&b, genlog.Options{Bytes: int64(size), Seed: 3, Jobs: 6, Format: format, Errors: 0.2}); err != nil {
			t.Fatal(err)
		}
		return b.String()
	}
	formats := genlog.Formats()
	for i, a := range formats {
		for j, b := range formats {
			if a != b || a != "text" {
				wantJoined(t, a+", then "+b, generate(a, chunkBytes-2000+100*(5*i+j)), generate(b, chunkBytes+lookahead))
			}
		}
	}
}

func TestPositionsAndDamageInJoinedExports(t *testing.T) {
	input := "[\n" + logEntry + ",\n" + exports(t)["one document"] + logEntry + "\n\xff\xfe junk\n" + logEntry
	want := []string{theEntry, "in:3: " + errUnclosedList.Error(), "09:00:01 DEFAULT / one", theEntry, "in:8: invalid JSON", theEntry}
	if diff := cmp.Diff(want, read(input)); diff != "" {
		t.Errorf("(-want +got):\n%s", diff)
	}
}
