package main

import (
	"encoding/json"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/cli"
	"github.com/logclassify/logclassify/internal/testkit/bqtest"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/internal/testkit/genlog"
	"github.com/logclassify/logclassify/logparse"
)

func decode[T any](t interface{ Fatalf(string, ...any) }, text string) (v T) {
	if err := json.Unmarshal([]byte(text), &v); err != nil {
		t.Fatalf("%.200q: %v", text, err)
	}
	return v
}

func TestEveryReportCanBeJSONLines(t *testing.T) {
	t.Chdir("../../testdata")
	created := time.Now().Add(-time.Hour)
	cloud, job := fakecloud.Start(t), fakecloud.NewJob(created, 1)
	cloud.Logging.Add(job.Entry(time.Minute, "job-message", "ERROR", "Workflow failed. Causes: No space left on device"), job.Serial(time.Second, "No space left on device"))
	cloud.Dataflow.Put(job.Resource(2*time.Minute, "FAILED"))
	output := func(args string) string {
		var stdout, stderr strings.Builder
		if status := cli.Run(t.Context(), strings.Fields(args), strings.NewReader(""), &stdout, &stderr, cloud.Getenv); status != 0 {
			t.Fatalf("%s: status %d, stderr %q", args, status, stderr.String())
		}
		return stdout.String()
	}
	project := " --project " + job.Project
	for _, args := range []string{"scan launch-failed.json formats/messages.txt", "check template/inspect-bad.json", "job " + job.ID + project,
		"job --follow " + job.ID + project, "jobs" + project, "serial --date " + created.In(logparse.Pacific()).Format("20060102") + project} {
		rows := output(args + " --format jsonl")
		bqtest.WantLoadable(t, []byte(output("schema")), []byte(rows))
		var got []classify.Job
		for line := range strings.Lines(rows) {
			got = append(got, decode[classify.Job](t, line))
		}
		if diff := cmp.Diff(decode[classify.Report](t, output(args+" --format json")).Jobs, got); diff != "" {
			t.Errorf("%s (-json +jsonl):\n%s", args, diff)
		}
	}
	for _, args := range []string{"rules list", "explain disk/full", "logs launch-failed.json"} {
		for line := range strings.Lines(output(args + " --format jsonl")) {
			decode[map[string]any](t, line)
		}
	}
}

func TestSavedReportsArePassedOver(t *testing.T) {
	t.Chdir("../../testdata")
	dir := t.TempDir()
	save := func(name, content string) string {
		path := filepath.Join(dir, name)
		if err := os.WriteFile(path, []byte(content), 0o644); err != nil {
			t.Fatal(err)
		}
		return path
	}
	log := save("log", readFile(t, "launch-failed.json"))
	_, want, _ := run(t, "", "scan", log, "--format", "jsonl")
	_, wantLog, _ := run(t, "", "logs", log)
	var fleet strings.Builder
	if _, err := genlog.Write(&fleet, genlog.Options{Bytes: 100e3, Jobs: 9, Format: "jsonl", Errors: 0.3}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct{ args, stdin string }{
		{"scan launch-failed.json", ""}, {"scan timeout/errors-only.jsonl", ""}, {"scan pause/code-bug.yaml pause/code-bug.jsonl", ""}, {"scan pause/quiet.jsonl", ""},
		{"scan fleet", ""}, {"scan pause/quiet.yaml pause/quiet.jsonl", ""}, {"scan", fleet.String()}, {"scan", "ERROR: the ledger said no"}, {"scan", "No space left on device"}, {"scan", "Worker pool stopped."},
		{"check template/inspect-good.json", ""}, {"check template/Dockerfile", ""}, {"check template/requirements.txt", ""}, {"schema", ""},
	} {
		for _, format := range []string{"text", "json", "jsonl", "markdown", "html"} {
			_, report, _ := run(t, c.stdin, append(strings.Fields(c.args), "--format", format)...)
			path := save("report", report)
			if status, got, stderr := run(t, "", "scan", dir, "--format", "jsonl"); status != 0 || got != want || !strings.Contains(stderr, "passed over 1 file") {
				t.Errorf("status %d, stderr %q, beside the report:\n%.400s", status, stderr, report)
			} else if status, got, _ := run(t, "", "logs", dir); status != 0 || got != wantLog {
				t.Errorf("logs: status %d beside the report:\n%.400s", status, report)
			}
			for _, command := range []string{"scan", "logs"} {
				if status, got, stderr := run(t, "", command, path); status != 1 || got != "" || !strings.Contains(stderr, "is a report") {
					t.Errorf("%s: status %d, stderr %q, for nothing but the report:\n%.400s", command, status, stderr, report)
				}
			}
		}
	}

	// The shell makes the file, still empty, before the command starts.
	output, err := os.Create(filepath.Join(dir, "report"))
	if err != nil {
		t.Fatal(err)
	}
	defer output.Close()
	status := cli.Run(t.Context(), []string{"scan", dir, "--format", "jsonl"}, nil, output, output, func(string) string { return "" })
	if got := readFile(t, output.Name()); status != 0 || got != want {
		t.Errorf("with its output in the folder: status %d, %.200q", status, got)
	}
}

type screen struct {
	sync.Mutex
	text string
}

func (s *screen) Write(p []byte) (int, error) {
	s.Lock()
	defer s.Unlock()
	s.text += string(p)
	return len(p), nil
}

func TestLogsPrintsAsEntriesArrive(t *testing.T) {
	type step struct {
		second     int // of the entry's time
		text       string
		pause      time.Duration
		wantScreen string // after the pause
	}
	const frame = `  File "a.py", line 1, in <module>`
	for name, steps := range map[string][]step{
		"slow":   {{1, "One is done", time.Second / 2, "One is done\n"}, {2, "Two", time.Second / 2, "One is done\nTwo\n"}},
		"steady": {{1, "One a", 90 * time.Millisecond, ""}, {2, "Two b", 90 * time.Millisecond, "One a\n"}, {3, "Three c", 90 * time.Millisecond, "One a\nTwo b\n"}},
		"a trace is still joined": {{1, "Traceback (most recent call last):", time.Second / 2, ""}, {2, frame, time.Second / 2, ""},
			{3, "KeyError: 1", 2 * time.Second, "Traceback (most recent call last):\n" + frame + "\nKeyError: 1\n"}},
		"a secret after its name": {{1, "password:", time.Minute, "password:\n"}, {2, "  hunter", time.Minute, "password:\n  [masked]\n"}},
		"a secret before its name": {{9, "It is up", time.Minute, "It is up\n"}, {8, `"value": "hunter"`, time.Minute, "It is up\n"}, {7, `"name": "DB_PASSWORD",`, 0, "It is up\n"},
			{6, "It starts", time.Minute, "It is up\n" + `"value": "[masked]"` + "\n" + `"name": "DB_PASSWORD",` + "\nIt starts\n"}},
	} {
		synctest.Test(t, func(t *testing.T) {
			stdin, pipe := io.Pipe()
			defer pipe.Close()
			var out screen
			go cli.Run(t.Context(), []string{"logs"}, stdin, &out, &out, func(string) string { return "" })
			for i, s := range steps {
				json.NewEncoder(pipe).Encode(map[string]any{"logName": "launcher", "timestamp": time.Unix(1e9+int64(s.second), 0).UTC(), "textPayload": s.text})
				time.Sleep(s.pause)
				synctest.Wait()
				out.Lock()
				if got := regexp.MustCompile(`(?m)^\S+Z [A-Z]+ launcher `).ReplaceAllString(out.text, ""); got != s.wantScreen {
					t.Errorf("%s: after entry %d the screen shows %q, not %q", name, i+1, got, s.wantScreen)
				}
				out.Unlock()
			}
		})
	}
}
