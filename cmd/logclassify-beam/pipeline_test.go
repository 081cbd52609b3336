package main

import (
	"bytes"
	"context"
	"io"
	"net/http"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/bqtest"
	"github.com/logclassify/logclassify/logparse"
)

// wantScan requires the results that one Analyzer gives for the files, positions aside.
func (w workspace) wantScan(got results, prefix string, files map[string][]byte) {
	w.Helper()
	var sources []logparse.Source
	for name, data := range files {
		sources = append(sources, logparse.Source{Name: prefix + name, Open: func(context.Context) (io.ReadCloser, error) {
			return io.NopCloser(bytes.NewReader(data)), nil
		}})
	}
	analyzer := classify.New(nil)
	w.must(analyzer.Scan(w.Context(), sources...))
	want := analyzer.Report()
	sortJobs(want.Jobs)

	if diff := cmp.Diff(want.Jobs, got.jobs, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(classify.Evidence{}, "Line", "Offset")); diff != "" {
		w.Errorf("jobs (-scan +beam):\n%s", diff)
	}
	if got.Stats != want.Stats || got.Jobs != len(want.Jobs) || got.Work.Files != int64(len(files)) {
		w.Errorf("got %+v, want %+v, %d jobs and %d files", got.summary, want.Stats, len(want.Jobs), len(files))
	}
	bySource := cmpopts.SortSlices(func(a, b classify.Problem) bool { return a.Source < b.Source })
	if diff := cmp.Diff(want.Problems, got.problems, bySource, cmpopts.IgnoreFields(classify.Problem{}, "Line", "Offset", "Message")); diff != "" {
		w.Errorf("problems (-scan +beam):\n%s", diff)
	}
	for _, job := range want.Jobs {
		if job.RootCause != nil {
			job.RootCause.Fingerprint = "" // the summary counts by rule
		}
	}
	sameCause := func(group classify.CauseGroup, count causeCount) bool {
		return group.Finding.Rule == count.Rule && len(group.Jobs) == count.Jobs && group.Jobs[0].ID == count.Examples[0]
	}
	if !slices.EqualFunc(want.ByCause(), got.Causes, sameCause) {
		w.Errorf("causes: got %+v, want %+v", got.Causes, want.ByCause())
	}
}

func (r results) rootCause(t *testing.T, n int) *classify.Finding {
	t.Helper()
	at := slices.IndexFunc(r.jobs, func(j classify.Job) bool { return j.ID == testJob(n).ID })
	if at < 0 || r.jobs[at].Verdict != classify.VerdictCause {
		t.Fatalf("job %d has no cause", n)
	}
	return r.jobs[at].RootCause
}

func TestEachJobGetsTheDiagnosisOfScan(t *testing.T) {
	files := testArchive()
	w := newWorkspace(t, nil)
	var size int64
	for name, data := range files {
		w.put("logs/"+name, data)
		size += int64(len(data))
	}
	_, stderr := w.run(0, "--input", "logs/**", "--output", "out", "--range-bytes", "8192", "--shards", "3")
	w.wantText(stderr, "skipped 3 damaged records and could not read 2 inputs")
	got := w.results("out")
	w.wantScan(got, "logs/", files)

	if work := got.Work; work.Bundles < 4 || work.Pieces < work.Files+20 || work.States <= int64(got.Jobs) || work.Bytes != size {
		t.Errorf("the %d bytes were not shared out exactly, over many ranges and bundles: %+v", size, work)
	}
	for _, n := range []int{5, 6, 7, 8, 101} { // one for each format that is read whole
		if e := got.rootCause(t, n).Evidence[0]; e.Line == 0 || e.Offset != 0 {
			t.Errorf("job %d: got %+v, want a line number", n, e)
		}
	}
	if e := got.rootCause(t, tracebackJob).Evidence[0]; !strings.Contains(e.Frame, "quota.py") || !strings.Contains(e.Text, "KeyError") {
		t.Errorf("the traceback was not joined: %+v", e)
	}
	e := got.rootCause(t, 3).Evidence[0]
	if line, _, _ := strings.Cut(string(w.get(e.Source)[e.Offset:]), "\n"); !strings.HasPrefix(line, "{") || !strings.Contains(line, diskFull) {
		t.Errorf("offset %d is at %q", e.Offset, line)
	}
	if len(w.cloud.Storage.Requests()) > 0 {
		t.Error("a run on local files called Cloud Storage")
	}

	for _, shard := range got.Shards {
		bqtest.WantLoadable(t, w.get("out/"+schemaFile), w.get("out/"+shard))
	}
}

func TestBucketsAsInputAndOutput(t *testing.T) {
	files := testArchive()
	w := newWorkspace(t, nil)
	for name, data := range files {
		w.cloud.Storage.Put("sink", "logs/"+name, data)
	}
	w.cloud.Storage.Put("sink", "logs/downloads/", nil)
	w.cloud.Storage.Put("sink", "logs-old/a.json", failure(50, heapSpace))
	w.cloud.Storage.Put("sink", "logs/out/jobs-00007-of-00009.jsonl", []byte("{}\n"))
	w.run(0, "--input", "gs://sink/logs", "--output", "gs://sink/logs/out/", "--range-bytes", "8192")
	w.wantScan(w.results("gs://sink/logs/out"), "gs://sink/logs/", files)
	if _, stale := w.cloud.Storage.Get("sink", "logs/out/jobs-00007-of-00009.jsonl"); stale {
		t.Error("an earlier shard was left")
	}

	w.cloud.Storage.Intercept(func(r *http.Request) int {
		if strings.HasSuffix(r.URL.Path, "_S99.json") {
			return http.StatusForbidden
		}
		return 0
	})
	w.run(0, "--input", "gs://sink/logs/data*/**/*_S9*.json", "--output", "out", "--range-bytes", "8192")
	if got := w.results("out"); got.Work.Files != 3 || got.Stats.Unreadable != 1 || !strings.HasSuffix(got.problems[0].Source, "_S99.json") {
		t.Errorf("with one of three objects forbidden, got %+v and %+v", got.summary, got.problems)
	}
}

func TestManyJobsInSeveralFiles(t *testing.T) {
	files := map[string][]byte{}
	for n := range 300 {
		files["a.json"] = append(files["a.json"], failure(n, heapSpace)...)
		files["b.json"] = append(files["b.json"], record(n, 1, "worker", "INFO", "Starting")...)
	}
	w := newWorkspace(t, files)
	w.run(0, "--input", "*.json", "--output", "out")
	got := w.results("out")
	if w.wantScan(got, "", files); len(got.Causes[0].Examples) != maxExamples {
		t.Errorf("got %d examples", len(got.Causes[0].Examples))
	}
}

func TestAFileThatCannotBeOpenedIsListed(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{"logs/a.json": failure(1, heapSpace)})
	w.must(os.Symlink("gone", w.path("logs/b.json")))
	w.run(0, "--input", "logs/*.json", "--output", "out")
	if got := w.results("out"); got.Jobs != 1 || len(got.problems) != 1 || got.problems[0].Source != "logs/b.json" {
		t.Errorf("got %+v", got)
	}
}
