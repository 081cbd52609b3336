package main

import (
	"encoding/json"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/internal/testkit/genlog"
	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
)

var loggedTexts = []string{
	"", "Worker 2 of 8 is ready", "WARNING:root:retrying after an error", "ERROR:root:the ledger said no", "py: INFO:root:Starting",
	"Traceback (most recent call last):\n  File \"/template/main.py\", line 3, in <module>\n    import pycountry\n" + noModule,
	"Traceback (most recent call last):\n  File \"/app/etl.py\", line 9, in process\n\nKeyError: 'id'",
	"java.lang.RuntimeException: posting\n\tat com.acme.Post.apply(Post.java:7)\nCaused by: java.lang.OutOfMemoryError: Java heap space",
	"panic: runtime error: index out of range [3] with length 2\n\ngoroutine 1 [running]:\nmain.main()\n\t/app/main.go:9 +0x1d",
	`{"severity":"WARNING","message":"No space left on device"}`, "python failed with exit status 1", stockout, "Workflow failed.",
	"Error occurred in the launcher container: Template launch failed. See console logs.", "Timeout in polling result file: gs://b/operation_result.",
	"Worker pool stopped.", "ERROR: cannot reach postgresql://etl:hunter@db/orders: Connection refused",
}

// An input is the content of a file: an export in any order, a job's description, a paste, or a long generated log.
var input = rapid.Custom(func(t *rapid.T) string {
	job := fakecloud.NewJob(time.Date(2026, 3, 4, 9, 0, 0, 0, time.UTC), rapid.IntRange(1, 2).Draw(t, "job"))
	texts := rapid.SampledFrom(loggedTexts)
	switch rapid.IntRange(0, 5).Draw(t, "kind") {
	case 0:
		data, _ := json.Marshal(job.Resource(time.Hour, rapid.SampledFrom([]string{"FAILED", "DONE", "RUNNING", "PAUSED"}).Draw(t, "state"), "pause_on_failure"))
		return string(data)
	case 1:
		lead := rapid.SampledFrom([]string{"", "2026-03-04 09:00:01 ", "2026-03-04T09:00:01Z ERROR "}).Draw(t, "lead")
		title := rapid.SampledFrom([]string{"Starting", "Created job " + job.ID}).Draw(t, "title")
		return title + "\n" + lead + strings.Join(rapid.SliceOfN(texts, 1, 5).Draw(t, "paste"), "\n"+lead)
	case 2:
		var b strings.Builder
		options := genlog.Options{Bytes: 20e3, Seed: rapid.Int64().Draw(t, "seed"), Jobs: 3, Errors: 0.2, Format: rapid.SampledFrom(genlog.Formats()).Draw(t, "format")}
		if _, err := genlog.Write(&b, options); err != nil {
			t.Fatal(err)
		}
		return b.String()
	}
	var lines []string
	for _, text := range rapid.SliceOfN(texts, 1, 8).Draw(t, "texts") {
		stream := rapid.SampledFrom([]string{"launcher", "serial", "worker", "worker-startup", "job-message"}).Draw(t, "stream")
		severity := rapid.SampledFrom([]string{"INFO", "WARNING", "ERROR"}).Draw(t, "severity")
		parts := []string{text}
		if stream != "job-message" && rapid.Bool().Draw(t, "an entry a line") {
			parts = strings.Split(text, "\n")
		}
		for _, part := range parts {
			after := time.Duration(len(lines)) * time.Millisecond
			e := job.Entry(after, stream, severity, part)
			if stream == "serial" {
				e = job.Serial(after, part)
			}
			lines = append(lines, string(fakecloud.JSON(e)))
		}
	}
	switch rapid.IntRange(0, 2).Draw(t, "order") {
	case 0:
		slices.Reverse(lines)
	case 1:
		lines = rapid.Permutation(lines).Draw(t, "lines")
	}
	return strings.Join(lines, "\n")
})

func TestLogsThenScanGivesTheSameReport(t *testing.T) {
	dir := t.TempDir()
	rapid.Check(t, func(rt *rapid.T) {
		var files []string
		for i, content := range rapid.SliceOfN(input, 1, 3).Draw(rt, "files") {
			files = append(files, filepath.Join(dir, strconv.Itoa(i)))
			if err := os.WriteFile(files[i], []byte(content), 0o644); err != nil {
				rt.Fatal(err)
			}
		}
		output := func(stdin, command string, files ...string) string {
			status, stdout, stderr := run(t, stdin, append([]string{command, "--format", "json"}, files...)...)
			if status != 0 || strings.Contains(stdout, "hunter") {
				rt.Fatalf("%s: status %d, stderr %q, stdout %s", command, status, stderr, stdout)
			}
			return stdout
		}
		direct, piped := output("", "scan", files...), output(output("", "logs", files...), "scan")
		// Either copy of a repeated entry may be quoted. A fingerprint is made from words that masking may change.
		ignored := []cmp.Option{cmpopts.IgnoreFields(classify.Evidence{}, "Source", "Line")}
		if strings.Contains(direct, mask.Placeholder) {
			ignored = append(ignored, cmpopts.IgnoreFields(classify.Finding{}, "Fingerprint"))
		}
		if diff := cmp.Diff(decode[classify.Report](rt, direct), decode[classify.Report](rt, piped), ignored...); diff != "" {
			rt.Fatalf("(-scan +logs | scan):\n%s", diff)
		}
	})
}
