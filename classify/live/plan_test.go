package live_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	dataflow "google.golang.org/api/dataflow/v1b3"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

var caught = troubleFloods[0]

func (w *world) generator() *generator {
	return &generator{Rand: rand.New(rand.NewPCG(1, 2)), cloud: w.Cloud, job: w.job}
}

// vary logs n copies with their own values, over the ten seconds from the given one.
func (w *world) vary(second, n int, m message) {
	g := w.generator()
	for i := range n {
		w.Logging.Add(g.entry(time.Duration(second)*time.Second+time.Duration(i)*10*time.Second/time.Duration(n), m, ""))
	}
}

func TestFailedJobTakesAtMostThreeRoundTrips(t *testing.T) {
	const latency = 400 * time.Millisecond
	for name, c := range map[string]struct {
		rule  string
		build func(*world)
	}{
		"small": {heapRule, func(w *world) { w.log(3590, "worker", "ERROR", heapSpace) }},
		"a million routine entries": {heapRule, func(w *world) {
			w.log(3500, "worker", "ERROR", heapSpace)
			w.flood(3510, 1_000_000, "worker", "INFO", "processed a bundle")
		}},
		"3,100 caught errors on each side": {heapRule, func(w *world) {
			w.vary(3500, 3100, caught)
			w.log(3520, "worker", "ERROR", heapSpace)
			w.vary(3530, 3100, caught)
		}},
		"another flood on each side": {heapRule, func(w *world) {
			w.vary(3500, 3100, troubleFloods[2])
			w.log(3520, "worker", "ERROR", heapSpace)
			w.vary(3530, 3100, caught)
			w.flood(3550, 1_000_000, "worker", "INFO", "processed a bundle")
		}},
		"uncaught at INFO amid 10,000 lines": {noModuleRule, func(w *world) {
			w.vary(3500, 5000, routineFloods[4])
			w.log(3520, "worker", "INFO", strings.Join(traceback, "\n"))
			w.vary(3530, 5000, routineFloods[4])
		}},
		"a launch with a million lines": {diskRule, func(w *world) {
			w.flood(1, 1_000_000, "launcher", "INFO", "Collecting numpy")
			w.Logging.Add(w.job.Serial(time.Minute, diskFull))
			w.log(700, "job-message", "ERROR", launchTimeout)
		}},
	} {
		for _, pools := range [][]*dataflow.WorkerPool{nil, {{MachineType: "n2-standard-4", Zone: "europe-west1-b"}}} {
			t.Run(fmt.Sprintf("%s, %d worker pools", name, len(pools)), func(t *testing.T) {
				w := newWorld(t)
				c.build(w)
				w.fail(workflowFailed)
				resource := w.job.Resource(time.Hour, "FAILED")
				resource.Environment.WorkerPools = pools
				w.Dataflow.Put(resource)
				w.Logging.SetLatency(latency)
				job := w.diagnose()
				w.wantCause(job, c.rule)
				w.wantCallsAtMost(10)
				if t.Logf("%d round trips, partial %v", w.Logging.RoundTrips(), job.Partial); w.Logging.RoundTrips() > 3 || job.Partial {
					t.Error("want at most 3, and a whole verdict")
				}
				for _, call := range w.Logging.Calls() {
					if f := call.Request.Filter; !strings.Contains(f, "timestamp>=") || !strings.Contains(f, "timestamp<=") {
						t.Errorf("a query has an open end: %.300s", f)
					}
				}
			})
		}
	}
}

func TestRareErrorOfEachJobInAFleet(t *testing.T) {
	w := newWorld(t)
	want := map[string]string{}
	for n := range 20 {
		w.job = fakecloud.NewJob(lateEvening.Add(time.Duration(n)*time.Minute), n)
		w.vary(3500, 600, caught)
		w.log(3520, "worker", "ERROR", heapSpace)
		w.vary(3530, 600, caught)
		w.fail(workflowFailed)
		want[w.job.ID] = heapRule
	}
	report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
	w.wantCauses(report, err, want)
	w.wantCallsAtMost(30)
	for _, job := range report.Jobs {
		if job.Partial {
			t.Errorf("job %s: %+v", job.ID, job.Missing[0])
		}
	}
}

func TestSkippingMakesNoLineTheLast(t *testing.T) {
	w := newWorld(t)
	w.flood(3400, 5000, "system", "INFO", "Started Session 4 of user root.")
	w.log(3550, "worker", "INFO", "dial tcp 10.0.0.7:5432: connect: connection refused")
	w.flood(3560, 5000, "worker", "INFO", "processed a bundle")
	w.log(3570, "worker", "INFO", "processed a bundle")
	w.fail(workflowFailed)
	other := w.job
	w.job = fakecloud.NewJob(lateEvening.Add(time.Hour), 2) // whose routine lines are then skipped for both
	w.flood(3560, 5000, "worker", "INFO", "processed a bundle")
	w.fail(workflowFailed)
	report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
	w.wantCauses(report, err, map[string]string{w.job.ID: "", other.ID: ""})
}

func TestCallsThatAreLeftReadWhatFreeTextHides(t *testing.T) {
	for copies, wantPartial := range map[int]bool{1200: false, 6000: true} {
		t.Run(fmt.Sprint(copies), func(t *testing.T) {
			w := newWorld(t)
			freeText := message{"worker", "ERROR", "Unexpected address format <words>"}
			w.vary(3500, copies, freeText)
			w.log(3520, "worker", "ERROR", "Unexpected address format "+heapSpace)
			w.log(3521, "system", "ERROR", diskFull)
			w.vary(3530, copies, freeText)
			w.fail(workflowFailed)
			job := w.diagnose()
			if w.wantCause(job, map[bool]string{false: heapRule, true: diskRule}[wantPartial]); job.Partial != wantPartial {
				t.Errorf("partial %v: %v", job.Partial, job.Missing)
			}
			w.wantCallsAtMost(10)
		})
	}
}

func TestRemarksInFreeTextMatterOnlyAtTheEndOfTheirStream(t *testing.T) {
	for second, rule := range map[int]string{3520: "job/failed", 3545: noModuleRule} {
		t.Run(rule, func(t *testing.T) {
			w := newWorld(t)
			w.vary(3500, 5000, routineFloods[4])
			w.vary(3530, 5000, routineFloods[4])
			w.log(second, "worker", "INFO", "Customer wrote: No module named 'pandas'")
			w.flood(3550, 5000, "harness", "INFO", "Requesting work")
			w.fail(workflowFailed)
			if job := w.diagnose(); job.RootCause.Rule != rule || job.Partial {
				t.Errorf("blamed on %s, partial %v: %v", job.RootCause.Rule, job.Partial, job.Missing)
			}
		})
	}
}

func TestEndOfTheBudgetIsNoConfidentCause(t *testing.T) {
	w := newWorld(t)
	for n := range 12 {
		w.flood(3400+n, 5000, "worker", "ERROR", fmt.Sprintf("ModuleNotFoundError: No module named 'plugin'\nwhile loading%s", strings.Repeat("\nmore", n)))
	}
	w.fail(workflowFailed)
	job := w.diagnose()
	if w.wantMissing(job, "partial", "not to the end: errors"); !job.Partial || job.RootCause.Confidence != classify.Low {
		t.Errorf("partial %v, confidence %s", job.Partial, job.RootCause.Confidence)
	}
	w.wantCallsAtMost(10)
}

func TestLogTextStaysTextInAFilter(t *testing.T) {
	w := newWorld(t)
	const hostile = `bad ") OR (severity>=DEFAULT -- \d [x] password=swordfish9 here`
	w.flood(3500, 5000, "worker", "ERROR", hostile)
	w.log(3520, "worker", "ERROR", heapSpace)
	w.flood(3530, 5000, "worker", "ERROR", hostile)
	w.fail(workflowFailed)
	w.wantCause(w.diagnose(), heapRule)
	for _, call := range w.Logging.Calls() {
		if call.Err != nil || strings.Contains(call.Request.Filter, "swordfish") {
			t.Errorf("%v: %s", call.Err, call.Request.Filter)
		}
	}
}
