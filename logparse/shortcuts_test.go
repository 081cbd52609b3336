package logparse

import (
	"bytes"
	"regexp"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"github.com/logclassify/logclassify/internal/jsonwalk"
	"github.com/logclassify/logclassify/internal/testkit/genlog"
	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

// drawObject draws from few keys, so that runs of them repeat, with other values and spacing.
func drawObject(t *rapid.T, depth int) string {
	pick := func(from ...string) string { return rapid.SampledFrom(from).Draw(t, "") }
	var members []string
	for range rapid.IntRange(0, 4).Draw(t, "members") {
		value := pick(`"a"`, `""`, `"b\"\n"`, `"`+strings.Repeat("long ", 20)+`"`, `"\\"`, "null", "17", "[]", `"{\"job_id\":\"c\"}"`, "{", "{", "{")
		if value == "{" && depth < 4 {
			value = drawObject(t, depth+1)
		}
		key := pick("labels", "resource", "jsonPayload", "message", "job_id", "id", "protoPayload", "request", "entries",
			"compute.googleapis.com/resource_name", "compute.googleapis.org/resource_name", "compute.googleapis.com/x/resource_name")
		members = append(members, pick("", "", "", "\n  ")+`"`+key+`":`+pick("", "", "", " ")+value)
	}
	return "{" + strings.Join(members, ",") + "}"
}

// damaged returns s, or s cut or with one byte changed.
func damaged(t *rapid.T, s string) string {
	at := rapid.IntRange(0, len(s)-1).Draw(t, "at")
	return rapid.SampledFrom([]string{s, s[:at], s[:at] + rapid.StringMatching(`[ ",:}{x7/.-]`).Draw(t, "byte") + s[at+1:]}).Draw(t, "damage")
}

func TestLayoutsChangeNoRecord(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		practised := &record{layouts: new(layouts)}
		for range 10 {
			object := drawObject(t, 0)
			for _, text := range []string{object, object, damaged(t, object), damaged(t, object)} {
				var fresh record
				wantEnd, wantErr := fresh.readAt(text, 0)
				end, err := practised.readAt(text, 0)
				fresh.readLabels()
				if practised.readLabels(); end != wantEnd || err != wantErr || practised.fields != fresh.fields {
					t.Fatalf("%s: got %+v, %d, %v; want %+v, %d, %v", text, practised.fields, end, err, fresh.fields, wantEnd, wantErr)
				}
			}
		}
	})
}

func TestAPractisedRecordKeepsAValueAndTheDepthLimit(t *testing.T) {
	deepest := strings.Repeat("[", jsonwalk.MaxDepth-1) + strings.Repeat("]", jsonwalk.MaxDepth-1)
	text := `{"resource":{"labels":{"job_id":"a"}},"job_id":"","nested":` + deepest + "}"
	r := &record{layouts: new(layouts)}
	for range 2 {
		if _, err := r.readAt(text, 0); err != nil || r.jobID != "a" {
			t.Errorf("job %q, %v", r.jobID, err)
		}
	}
}

func TestLayoutsAreBounded(t *testing.T) {
	r := &record{layouts: new(layouts)}
	if _, err := r.readAt("{"+strings.Repeat(`"a":1,`, 3*maxLayoutMembers)+`"id":"b"}`, 0); err != nil || r.id != "b" || r.layouts.members != maxLayoutMembers {
		t.Errorf("id %q, %d members, %v", r.id, r.layouts.members, err)
	}
}

func TestAClocksMemoryChangesNoStamp(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		var c clock
		remembered := func(text string) (at stamp) {
			at.read(text, &c)
			return at
		}
		for range 20 {
			at := time.Unix(1718816400+rapid.Int64Range(0, 130).Draw(t, "second"), 123e6).UTC()
			text := at.Format(rapid.SampledFrom([]string{time.RFC3339Nano, "2006-01-02 15:04:05.000 MST", "2006-01-02, 15:04:05,000 -0700", "2006/01/02 15:04:05.000"}).Draw(t, "layout"))
			if got := remembered(text); got.time != at || got.length != len(text) {
				t.Fatalf("%s: got %+v", text, got)
			}
			if text = damaged(t, text); remembered(text) != parseStamp(text) {
				t.Fatalf("%s: got %+v, want %+v", text, remembered(text), parseStamp(text))
			}
		}
	})
}

func TestWordWideSearchesAgreeWithPlainOnes(t *testing.T) {
	id, unindented := regexp.MustCompile(`^`+strings.ReplaceAll(jobIDShape, "9", `\d`)+`+`), regexp.MustCompile(`\n[^ ]`)
	rapid.Check(t, func(t *rapid.T) {
		if s := damaged(t, "2024-06-19_09_38_46-2184302455902443631 and so on"); leadingJobID(s) != id.FindString(s) {
			t.Fatalf("%q: got the id %q", s, leadingJobID(s))
		}
		s := rapid.StringMatching(` ([xé\t]{0,20}\n {1,3}){0,6}\n?[xé\t\x1f\n]{0,20}`).Draw(t, "lines")
		want := len(s)
		if at := unindented.FindStringIndex(s); at != nil {
			want = at[0] + 1
		}
		if got := indentedRun(s); got != want {
			t.Fatalf("%q: got %d, want %d", s, got, want)
		}
	})
}

// BenchmarkChunks is reading alone, on one core.
func BenchmarkChunks(b *testing.B) {
	for _, c := range []struct {
		name, format string
		jobs         int
		shuffled     bool
	}{{"jsonl", "jsonl", 36, false}, {"array", "array", 36, false}, {"text", "text", 36, false}, {"shuffled-keys", "jsonl", 36, true}, {"10000-jobs", "jsonl", 10000, false}} {
		b.Run(c.name, func(b *testing.B) {
			var data bytes.Buffer
			if _, err := genlog.Write(&data, genlog.Options{Bytes: 40e6, Seed: 7, Errors: 0.005, Format: c.format, Jobs: c.jobs, ShuffleKeys: c.shuffled}); err != nil {
				b.Fatal(err)
			}
			b.SetBytes(int64(data.Len()))
			var chunk Chunk
			for b.Loop() {
				for r := NewReader(bytes.NewReader(data.Bytes()), nil); r.Next(&chunk); {
					for _, err := range chunk.Entries() {
						if err != nil {
							b.Fatal(err)
						}
					}
				}
			}
		})
	}
}
