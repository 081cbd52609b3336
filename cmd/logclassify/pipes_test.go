package main

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/cli"
	"github.com/logclassify/logclassify/internal/testkit/bqtest"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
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
