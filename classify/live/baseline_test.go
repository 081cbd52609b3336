package live_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

// earlierRun adds a run that used the given version of pandas, some days before the world's job.
func (w *world) earlierRun(days int, name, state, version string) fakecloud.Job {
	run := fakecloud.NewJob(lateEvening.Add(-time.Duration(days)*24*time.Hour), days+10)
	run.Name = name
	w.Dataflow.Put(run.Resource(time.Hour, state))
	w.Logging.Add(run.Entry(time.Minute, "worker", "DEBUG", "pandas=="+version), run.Entry(time.Minute, "worker", "ERROR", "metrics: Connection refused"))
	return run
}

func TestAJobIsComparedWithItsLastGoodRun(t *testing.T) {
	w := newWorld(t)
	w.job.Name = "orders-77b0e1d2"
	older, good := w.earlierRun(9, "orders-0a1b2c3d", "DONE", "1.0.0"), w.earlierRun(5, "orders-3fa91c07", "DONE", "1.5.3")
	w.earlierRun(2, "orders-11aa22bb", "FAILED", "2.0.0")
	w.earlierRun(1, "refunds", "DONE", "9.9.9")
	w.log(30, "worker", "DEBUG", "pandas==2.2.0")
	w.flood(40, 5000, "worker", "INFO", "a routine line")
	w.log(3590, "worker", "ERROR", "AttributeError: module 'pandas' has no attribute 'Int64Index'")
	w.log(3595, "worker", "ERROR", "metrics: Connection refused")
	w.fail(workflowFailed)

	diagnose := func(opts live.JobOptions) (classify.Job, int) {
		before := len(w.Logging.Calls())
		job := w.only(w.client.Job(t.Context(), w.ref(), &opts))
		return job, len(w.Logging.Calls()) - before
	}
	alone, calls := diagnose(live.JobOptions{Baseline: classify.NoBaseline})
	job, moreCalls := diagnose(live.JobOptions{})
	if alone.Baseline != "" || job.Baseline != good.ID || moreCalls > calls+3 || !strings.Contains(job.RootCause.Fixes[0].Text, "pin pandas==1.5.3") {
		t.Errorf("against %q, in %d calls and not %d: %+v and %+v", job.Baseline, moreCalls, calls, job.Changes, job.RootCause)
	}
	if findings := fmt.Sprintf("%+v", job.Findings); !strings.Contains(findings, "InBaseline:true") {
		t.Errorf("the good run's own error is not marked: %s", findings)
	}
	if job, _ := diagnose(live.JobOptions{Baseline: older.ID}); job.Baseline != older.ID || job.Changes[0].Before != "1.0.0" {
		t.Errorf("with a chosen run: %q and %+v", job.Baseline, job.Changes)
	}
	saved := classify.New(nil)
	for e, err := range w.client.Entries(t.Context(), live.Ref{Project: older.Project, ID: older.ID}) {
		if err != nil || saved.Add(e) != nil {
			t.Fatal(err)
		}
	}
	if job, fileCalls := diagnose(live.JobOptions{BaselineLog: saved}); job.Baseline != older.ID || job.Changes[0].Before != "1.0.0" || fileCalls > calls+1 {
		t.Errorf("with a saved log, in %d calls: %q and %+v", fileCalls, job.Baseline, job.Changes)
	}
	job, _ = diagnose(live.JobOptions{Baseline: fakecloud.NewJob(lateEvening, 99).ID})
	w.wantMissing(job, "The last good run was not read")
}

func TestWithoutAGoodRunNothingMoreIsRead(t *testing.T) {
	w := newWorld(t)
	w.earlierRun(1, w.job.Name, "FAILED", "1.0.0")
	w.log(60, "worker", "ERROR", noModule)
	w.fail(workflowFailed)
	if job := w.diagnose(); job.Baseline != "" {
		t.Errorf("compared with %s", job.Baseline)
	}
	w.wantCallsAtMost(1)
}
