package live_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

func TestLatestRunOfAName(t *testing.T) {
	w := newWorld(t)
	var ids []string
	for n, name := range []string{"load-orders", "load-orders-0a1b2c3d", "load-orders-99ff00aa", "load-orders-backfill", "load-orders-eu-12345678"} {
		w.job = fakecloud.NewJob(time.Now().Add(time.Duration(n-10)*day), n)
		w.job.Name = name
		w.fail(workflowFailed)
		ids = append(ids, w.job.ID)
	}
	for _, status := range []int{0, http.StatusForbidden} {
		w.Dataflow.Fail(status)
		for name, want := range map[string]string{"load-orders": ids[2], "Load_Orders": ids[2], "load-orders-0a1b2c3d": ids[1], "load-orders-eu": ids[4], "load": ""} {
			if ref, err := w.client.Latest(t.Context(), w.scope(), name); ref.ID != want || (err != nil) != (want == "") {
				t.Errorf("status %d: %s gave %+v, %v; want %q", status, name, ref, err, want)
			}
		}
	}
}

func TestSilentRegionIsNotAMissingJob(t *testing.T) {
	w := newWorld(t)
	w.Dataflow.Put(w.job.Resource(time.Hour, "FAILED"))
	w.Dataflow.LoseRegion(w.job.Region)
	_, byName := w.client.Latest(t.Context(), w.scope(), w.job.Name)
	_, byID := w.client.State(t.Context(), w.ref())
	_, diagnosis := w.client.Job(t.Context(), w.ref(), nil)
	for _, err := range []error{byName, byID, diagnosis} {
		if err == nil || fault.Is(err, fault.NotFound) || !strings.Contains(err.Error(), `did not answer for the regions ["europe-west1"]`) {
			t.Errorf("got %v", err)
		}
	}
	w.log(3590, "worker", "ERROR", heapSpace) // which tells the region
	if job := w.diagnose(); job.State != "JOB_STATE_FAILED" {
		t.Errorf("state %q", job.State)
	}
}
