package live_test

import (
	"context"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A watch is a call of Follow in progress.
type watch struct {
	*world
	interrupt context.CancelFunc
	done      chan struct{}
	report    *classify.Report
	err       error

	mu    sync.Mutex
	rules []string
}

// follow follows the job, which has logged one error, until it has announced that.
func (w *world) follow() *watch {
	w.log(1, "worker", "ERROR", heapSpace)
	w.Dataflow.Put(w.job.Resource(0, "RUNNING"))
	ctx, cancel := context.WithCancel(w.Context())
	f := &watch{world: w, interrupt: cancel, done: make(chan struct{})}
	go func() {
		defer close(f.done)
		f.report, f.err = w.client.Follow(ctx, w.ref(), nil, func(finding classify.Finding) {
			f.mu.Lock()
			defer f.mu.Unlock()
			f.rules = append(f.rules, finding.Rule)
		})
	}()
	f.awaitFinding(heapRule)
	return f
}

func (f *watch) awaitFinding(rule string) {
	f.Helper()
	f.await(rule, func() bool {
		f.mu.Lock()
		defer f.mu.Unlock()
		return slices.Contains(f.rules, rule)
	})
}

func (f *watch) awaitTail() { f.await("a tail", func() bool { return f.Logging.Tails() == 1 }) }

func (f *watch) wantEnd(state string, entries int64) classify.Job {
	f.Helper()
	<-f.done
	job := f.only(f.report, f.err)
	if job.State != "JOB_STATE_"+state || job.Entries != entries {
		f.Errorf("state %s with %d entries, want %s with %d", job.State, job.Entries, state, entries)
	}
	if len(slices.Compact(slices.Sorted(slices.Values(f.rules)))) != len(f.rules) {
		f.Errorf("a finding was announced twice: %q", f.rules)
	}
	return job
}

func TestFollowHasNoGapOrRepeatAcrossAReconnect(t *testing.T) {
	w := newWorld(t)
	w.flood(2, 1500, "worker", "INFO", "processed a bundle")
	f := w.follow()
	f.awaitTail()
	w.log(100, "worker", "ERROR", noModule)
	f.awaitFinding(noModuleRule)

	w.Logging.BreakTails(status.Error(codes.OutOfRange, "session too long"))
	w.log(80, "worker", "INFO", "twenty seconds late")
	w.flood(101, 1200, "worker", "INFO", "missed by the tail")
	w.Logging.BreakTails(nil)
	f.awaitTail()
	w.log(102, "worker", "ERROR", diskFull)
	f.awaitFinding(diskRule)

	w.fail(workflowFailed)
	if job := f.wantEnd("FAILED", 1500+1200+5); mentions(job, "--all") {
		t.Errorf("missing %+v", job.Missing)
	}
}

func TestFollowListsWhatATailSuppressed(t *testing.T) {
	w := newWorld(t)
	f := w.follow()
	f.awaitTail()
	w.flood(2, 1800, "worker", "INFO", "processed a bundle")
	w.Dataflow.Put(w.job.Resource(time.Hour, "PAUSED", "pause_on_failure"))
	f.wantEnd("PAUSED", 1801)
}

func TestFollowNarrowsWhenSwamped(t *testing.T) {
	w := newWorld(t)
	f := w.follow()
	f.awaitTail()
	w.flood(2, 100_000, "worker", "INFO", "processed a bundle")
	w.log(3, "worker", "ERROR", diskFull)
	f.awaitFinding(diskRule)
	w.fail(workflowFailed)
	<-f.done
	w.wantMissing(w.only(f.report, f.err), "partial")
}

func TestFollowNeedsNeitherTailNorDataflowAPI(t *testing.T) {
	w := newWorld(t)
	w.Logging.BreakTails(status.Error(codes.ResourceExhausted, "too many sessions"))
	w.Dataflow.Fail(http.StatusForbidden)
	f := w.follow()
	w.fail(workflowFailed)
	w.wantMissing(f.wantEnd("FAILED", 2), "roles/dataflow.viewer")
}

func TestFollowOutlastsAnOutage(t *testing.T) {
	w := newWorld(t)
	f := w.follow()
	outage := status.Error(codes.Unavailable, "outage")
	w.Logging.Fail(outage)
	w.Logging.BreakTails(outage)
	before := len(w.Logging.Calls())
	w.log(2, "worker", "ERROR", diskFull)
	w.await("a catch-up to give up", func() bool { return len(w.Logging.Calls()) > before+7 })
	w.Logging.Fail(nil)
	f.awaitFinding(diskRule)
	f.interrupt()
	f.wantEnd("RUNNING", 2)
}

func TestFollowReadsEntriesThatArriveAfterTheEnd(t *testing.T) {
	w := newWorld(t)
	w.job = fakecloud.NewJob(time.Now().Add(-time.Hour), 1)
	w.fail(workflowFailed)
	w.Logging.Intercept(func(*loggingpb.ListLogEntriesRequest) error {
		if len(w.Logging.Calls()) == 1 {
			w.log(3590, "system", "INFO", oomKill)
		}
		return nil
	})
	w.wantCause(w.only(w.client.Follow(t.Context(), w.ref(), nil, nil)), oomRule)
}

func TestFollowReturnsAtOnceWhenThereIsNothingToWaitFor(t *testing.T) {
	w := newWorld(t)
	if _, err := w.client.Follow(t.Context(), w.ref(), nil, nil); !fault.Is(err, fault.NoEntries) {
		t.Errorf("an unknown job gave %v", err)
	}
	before := len(w.Logging.Calls())
	w.log(1, "worker", "ERROR", heapSpace)
	w.fail(workflowFailed)
	w.wantCause(w.only(w.client.Follow(t.Context(), w.ref(), nil, nil)), heapRule)
	w.wantCallsAtMost(before + 1)
}
