package main

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

func TestARerunReplacesTheResults(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{
		"old/a.json":    slices.Concat(failure(1, heapSpace), failure(2, heapSpace), failure(3, heapSpace), []byte("{damaged\n")),
		"new/a.json":    failure(4, diskFull),
		"new/out/.keep": nil,
	})
	w.run(0, "--input", "old", "--output", "new/out", "--shards", "5")
	w.run(0, "--input", w.path("new"), "--output", "new/out") // which must not read the first results
	w.run(statusFailed, "--input", "typo", "--output", "new/out")

	want := []string{".keep", schemaFile, "jobs-00000-of-00001.jsonl", problemsFile, summaryFile}
	if got := w.names("new/out"); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
	if got := w.results("new/out"); len(got.jobs) != 1 || got.jobs[0].ID != testJob(4).ID || len(got.problems) != 0 {
		t.Errorf("got %+v", got)
	}
}

func TestAUsersFileIsNeitherRemovedNorMixedIn(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{"jobs-export.jsonl": failure(1, heapSpace)})
	_, stderr := w.run(statusFailed, "--input", "*.jsonl", "--output", ".")
	w.wantText(stderr, "jobs-export.jsonl would be taken for a result")
	w.get("jobs-export.jsonl")
}

func TestAFailedRunLeavesNoSummary(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{"a.json": failure(1, heapSpace)})
	w.run(0, "--input", "a.json", "--output", "gs://results")
	w.cloud.Storage.Intercept(func(r *http.Request) int {
		if r.Method == http.MethodPost && strings.HasPrefix(r.URL.Query().Get("name"), "jobs-") {
			return http.StatusForbidden
		}
		return 0
	})
	_, stderr := w.run(statusFailed, "--input", "a.json", "--output", "gs://results")
	w.wantText(stderr, "writing gs://results/jobs-00000-of-00001.jsonl")
	if got := w.cloud.Storage.Names("results"); !slices.Equal(got, []string{schemaFile}) {
		t.Errorf("the bucket holds %q", got)
	}
}

// The pauses between retries are random, so it takes several objects to show that they can be too short.
func TestRetriesOutlastTheLimitOfOneWriteASecond(t *testing.T) {
	var log []byte
	for i := range 40 {
		log = append(log, failure(i, heapSpace)...)
	}
	w := newWorkspace(t, map[string][]byte{"a.json": log})
	var firstTries sync.Map
	w.cloud.Storage.Intercept(func(r *http.Request) int {
		if r.Method == http.MethodPost {
			if first, _ := firstTries.LoadOrStore(r.URL.Query().Get("name"), time.Now()); time.Since(first.(time.Time)) < time.Second {
				return http.StatusTooManyRequests
			}
		}
		return 0
	})
	w.run(0, "--input", "a.json", "--output", "gs://results", "--shards", "8")
	if got := w.results("gs://results"); len(got.jobs) != 40 {
		t.Errorf("got %d jobs", len(got.jobs))
	}
}

func TestTheSummaryOfAnotherRunIsRefused(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{summaryFile: []byte(`{"run_id":"earlier"}`)})
	if _, err := readSummary(t.Context(), outputDir(w.dir), "this"); err == nil || !strings.Contains(err.Error(), "another run") {
		t.Errorf("got %v", err)
	}
}
