package live_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

// wantCauses checks each job's cause, which is "" if it has none.
func (w *world) wantCauses(report *classify.Report, err error, want map[string]string) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
	got := map[string]string{}
	for _, job := range report.Jobs {
		if got[job.ID] = ""; job.Verdict == classify.VerdictCause {
			got[job.ID] = job.RootCause.Rule
		}
	}
	if diff := cmp.Diff(want, got); diff != "" {
		w.Errorf("causes (-want +got):\n%s", diff)
	}
}

// failMany fails n jobs of over 10,000 entries in five ways, and returns their causes.
func (w *world) failMany(n int) map[string]string {
	causes := map[string]string{}
	for i := range n {
		w.job = fakecloud.NewJob(lateEvening.Add(time.Duration(i)*time.Minute), i)
		w.job.Region = []string{"europe-west1", "us-east1"}[i%2]
		if i%5 < 3 {
			w.flood(1, 10_000, "worker", "INFO", "processed a bundle")
			w.flood(2, 15, "job-message", "INFO", "Autoscaling is enabled.")
			w.fail(workflowFailed)
		}
		switch i % 5 {
		case 0:
			w.log(9, "job-message", "ERROR", "Error message from worker: "+noModule)
		case 1:
			w.log(9, "worker", "ERROR", heapSpace)
		case 2:
			w.log(9, "system", "INFO", oomKill)
		case 3:
			w.log(9, "launcher", "INFO", noModule)
			w.fail(launchFailed)
		case 4:
			w.Logging.Add(w.job.Serial(time.Minute, diskFull))
			w.fail(launchTimeout)
		}
		causes[w.job.ID] = []string{noModuleRule, heapRule, oomRule, noModuleRule, diskRule}[i%5]
	}
	return causes
}

func TestHundredJobsShareQueries(t *testing.T) {
	w := newWorld(t)
	want := w.failMany(100)
	report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
	w.wantCauses(report, err, want)
	w.wantCallsAtMost(18)
}

func TestMoreJobsThanFitInAFilter(t *testing.T) {
	w := newWorld(t)
	want := w.failMany(320)
	report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
	w.wantCauses(report, err, want)
	w.wantCallsAtMost(41)
}

func TestHundredNoisyJobsStayWithinAMinutesQuota(t *testing.T) {
	w := newWorld(t)
	want := w.failMany(100)
	for i := range 100 {
		w.job = fakecloud.NewJob(lateEvening.Add(time.Duration(i)*time.Minute), i)
		if w.flood(3, 200, "job-message", "INFO", "Autoscaling is enabled."); i%5 < 3 {
			w.flood(10, 100_000, "worker", "ERROR", lostContact)
		}
	}
	report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
	if err != nil {
		t.Fatal(err)
	}
	partial := 0
	for _, job := range report.Jobs {
		if job.RootCause.Rule != want[job.ID] {
			t.Errorf("job %s is blamed on %s", job.ID, job.RootCause.Rule)
		}
		if job.Partial {
			partial++
		}
	}
	if t.Logf("%d of %d are partial", partial, len(report.Jobs)); partial > 52 {
		t.Error("want at most 52")
	}
	w.wantCallsAtMost(55)
}

func TestNoisyJobDoesNotStarveTheOthers(t *testing.T) {
	for name, status := range map[string]int{"with the API": 0, "from the logs alone": http.StatusForbidden} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			want := w.failMany(10)
			w.job = fakecloud.NewJob(lateEvening, 99)
			w.flood(0, 1_000_000, "worker", "ERROR", lostContact)
			w.flood(9000, 1_000_000, "job-message", "ERROR", workflowFailed)
			w.fail(workflowFailed)
			want[w.job.ID] = ""
			w.Dataflow.Fail(status)
			report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
			w.wantCauses(report, err, want)
			w.wantMissing(report.Jobs[len(report.Jobs)-1], "--all")
			w.wantCallsAtMost(18)
		})
	}
}

func TestWhichJobsAreListed(t *testing.T) {
	w := newWorld(t)
	add := func(n int, ended time.Duration, state, region string) string {
		w.job = fakecloud.NewJob(lateEvening, n)
		w.job.Region = region
		w.log(1, "job-message", "ERROR", heapSpace)
		w.Dataflow.Put(w.job.Resource(ended, state))
		return w.job.ID
	}
	failed, paused := add(1, 2*time.Hour, "FAILED", "us-east1"), add(2, time.Minute, "PAUSED", "asia-east1")
	add(3, time.Minute, "FAILED", "us-east1")
	add(4, 2*time.Hour, "DONE", "us-east1")
	add(5, 2*time.Hour, "RUNNING", "us-east1")
	since := lateEvening.Add(time.Hour)

	report, err := w.client.Jobs(t.Context(), live.Scope{Project: w.job.Project, Region: "us-east1"}, since)
	w.wantCauses(report, err, map[string]string{failed: heapRule})

	w.Dataflow.LoseRegion("us-west9")
	report, err = w.client.Jobs(t.Context(), w.scope(), since)
	w.wantCauses(report, err, map[string]string{failed: heapRule, paused: heapRule})
	if report.Stats.Unreadable != 1 || !strings.Contains(report.Problems[0].Message, "us-west9") {
		t.Errorf("the lost region is not reported: %+v", report.Problems)
	}

	w.Dataflow.Fail(http.StatusServiceUnavailable)
	report, err = w.client.Jobs(t.Context(), live.Scope{Project: w.job.Project, Region: "us-east1"}, since)
	if err != nil || report.Stats.Unreadable != 1 || !strings.Contains(report.Problems[0].Message, "us-east1") {
		t.Errorf("the only region did not answer, and gives %+v, %v", report, err)
	}

	w.Dataflow.Fail(http.StatusForbidden) // none of them logged that it failed
	report, err = w.client.Jobs(t.Context(), w.scope(), lateEvening)
	w.wantCauses(report, err, map[string]string{})
}

func TestJobsFindCausesLoggedAtInfo(t *testing.T) {
	w := newWorld(t)
	want := map[string]string{}
	for n, stream := range []string{"worker", "launcher"} {
		w.job = fakecloud.NewJob(lateEvening, n)
		for i, line := range traceback {
			w.log(10+i, stream, "INFO", line)
		}
		w.Dataflow.Put(w.job.Resource(time.Hour, "FAILED"))
		want[w.job.ID] = noModuleRule
	}
	w.log(20, "launcher", "ERROR", exited)
	report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
	w.wantCauses(report, err, want)
}

func TestItemFailuresAreCountedThoughTheCauseIsKnown(t *testing.T) {
	for name, status := range map[string]int{"with the API": 0, "from the logs alone": http.StatusForbidden} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.flood(1, 100_000, "worker", "INFO", "processed a bundle")
			w.log(10, "job-message", "ERROR", "Error message from worker: "+noModule)
			for attempt := range 4 {
				w.log(60+60*attempt, "harness", "WARNING", "Completed work item 3058811467209934 UNSUCCESSFULLY: UNKNOWN")
			}
			w.Dataflow.Put(w.job.Resource(time.Hour, "PAUSED", "pause_on_failure"))
			w.Dataflow.Fail(status)
			for _, job := range []classify.Job{w.diagnose(), w.only(w.client.Jobs(t.Context(), w.scope(), lateEvening))} {
				if job.Pause == nil || job.Pause.MaxItemFailures != 4 {
					t.Errorf("pause %+v, want four failures", job.Pause)
				}
			}
		})
	}
}
