package live_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

func TestSourcesReadASinkExport(t *testing.T) {
	w := newWorld(t)
	const dir = "dataflow.googleapis.com/worker/2026/03/05/"
	w.Storage.Put("sink", dir, nil)
	w.Storage.Put("sink", "other.json", fakecloud.JSON(w.job.Entry(0, "worker", "ERROR", diskFull)))
	for shard := range 30 {
		w.Storage.Put("sink", fmt.Sprintf("%s07:00:00_07:59:59_S%d.json", dir, shard), fakecloud.JSON(w.job.Entry(0, "worker", "ERROR", heapSpace)))
	}
	sources, err := w.client.Sources(t.Context(), "gs://sink/dataflow.googleapis.com/*")
	if err != nil || len(sources) != 30 {
		t.Fatalf("%d sources, %v", len(sources), err)
	}
	analyzer := classify.New(nil)
	err = analyzer.Scan(t.Context(), sources...)
	job := w.only(analyzer.Report(), err)
	if w.wantCause(job, heapRule); job.Entries != 30 {
		t.Errorf("%d entries", job.Entries)
	}
}

func TestAnObjectsNameSelectsItAlone(t *testing.T) {
	w := newWorld(t)
	w.Storage.Put("sink", "job.log", nil)
	w.Storage.Put("sink", "job.log.old", nil)
	for _, listing := range []int{0, http.StatusForbidden} {
		w.Storage.Intercept(func(r *http.Request) int {
			if strings.HasSuffix(r.URL.Path, "/o") {
				return listing
			}
			return 0
		})
		if sources, err := w.client.Sources(t.Context(), "gs://sink/job.log"); err != nil || len(sources) != 1 || sources[0].Name != "gs://sink/job.log" {
			t.Errorf("listing status %d: got %v, %v", listing, sources, err)
		}
	}
}

func TestSourcesExplainFailures(t *testing.T) {
	w := newWorld(t)
	for _, c := range []struct {
		url    string
		status int
		kind   fault.Kind
	}{
		{"gs://", 0, fault.Invalid},
		{"gs://sink/nothing", 0, fault.NotFound},
		{"gs://sink", http.StatusNotFound, fault.NotFound},
		{"gs://sink/x", http.StatusForbidden, fault.Denied},
		{"gs://sink/x", http.StatusServiceUnavailable, fault.Unavailable},
	} {
		w.Storage.Fail(c.status)
		if _, err := w.client.Sources(t.Context(), c.url); !fault.Is(err, c.kind) {
			t.Errorf("%+v: got %v", c, err)
		}
	}
}
