package sink

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func TestTheCauseComesFromTheLogAndNotTheTrigger(t *testing.T) {
	r := newRig(t)
	last := st.Fail(r.Cloud, r.job)
	r.push(last, ack)
	r.push(last, ack)
	r.push(r.job.Entry(time.Minute, "job-message", "ERROR", st.HeapSpace), ack)

	a := r.wantAlerts("first failed " + st.HeapRule)[0]
	r.wantCalls(1)
	want := map[string]string{
		"job_id": r.job.ID, "job_name": "orders-1", "rule": st.HeapRule, "category": "resource", "action": "fix-pipeline",
		"verdict": "cause", "confidence": "high", "outcome": "failed", "alert": "first",
	}
	if diff := cmp.Diff(want, a.Labels); diff != "" || a.Severity != "ERROR" || a.Job.State != stateFailed {
		t.Errorf("severity %s, state %s, labels (-want +got):\n%s", a.Severity, a.Job.State, diff)
	}
	wantText(t, a.Message, "Dataflow job orders-1 "+r.job.ID+" failed. Root cause: "+a.Job.RootCause.Title)
	wantText(t, r.chat.Texts()[0], "Java heap space", "Fix: ", "https://console.cloud.google.com/dataflow/jobs/europe-west1/"+r.job.ID+"?project=acme-prod")
}

func TestSeverityIsTheTrueOne(t *testing.T) {
	r := newRig(t, withoutDataflow)
	r.Logging.Add(r.job.Entry(time.Minute, "launcher", "INFO", "CRITICAL:root:ModuleNotFoundError: No module named 'pandas'"))
	r.push(r.log(2*time.Minute, "Error occurred in the launcher container: Template launch failed. See console logs."), ack)
	if a := r.wantAlerts("first failed " + st.ModuleRule)[0]; a.Severity != "CRITICAL" {
		t.Errorf("severity %s, want CRITICAL", a.Severity)
	}
}

func TestWaitsForLateEntries(t *testing.T) {
	const minute = 600 * time.Millisecond
	r := newRig(t, minuteOf(minute), withoutDataflow)
	r.startedAgo(time.Hour)
	last := r.logNow(st.WorkflowFailed)
	r.push(last, ack)
	if age := r.Logging.Calls()[0].Time.Sub(last.Timestamp.AsTime()); age < minute/2 {
		t.Errorf("the log was read when the trigger was %v old, want at least %v", age, minute/2)
	}
}

func TestAStampInTheFutureIsNotWaitedFor(t *testing.T) {
	r := newRig(t, minuteOf(100*time.Millisecond), withoutDataflow)
	r.startedAgo(-24 * time.Hour)
	r.push(r.log(0, st.WorkflowFailed), ack)
	r.wantAlerts("first failed " + st.FailedRule)
}

func TestABetterDiagnosisFollowsUpOnce(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	r.push(r.log(time.Minute, st.LostContact), ack)
	r.push(r.log(2*time.Minute, st.HeapSpace), ack)
	r.setState("FAILED")
	r.push(r.log(3*time.Minute, st.WorkflowFailed), ack)
	r.wantAlerts("first errors "+st.LostRule, "follow-up errors "+st.HeapRule)
	wantText(t, r.chat.Texts()[1], "Update: ", "was   "+st.LostRule)
}

func TestTheEndFollowsUp(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	r.push(r.log(time.Minute, st.HeapSpace), ack)
	r.setState("FAILED")
	last := r.log(2*time.Minute, st.WorkflowFailed)
	r.push(last, ack)
	r.push(last, ack)
	r.wantAlerts("first errors "+st.HeapRule, "follow-up failed "+st.HeapRule)
}

func TestARepeatedSymptomFindsALaterCause(t *testing.T) {
	r := newRig(t, minuteOf(50*time.Millisecond))
	r.startedAgo(time.Hour)
	st.Stream(r.Cloud, r.job)
	r.push(r.logNow(st.LostContact), ack)
	r.Logging.Add(r.job.Entry(time.Hour, "worker", "ERROR", st.HeapSpace)) // not a job message, so never pushed
	st.Await(t, "the follow-up", func() bool {
		r.push(r.logNow(st.LostContact), ack)
		return len(r.chat.Texts()) > 1
	})
	r.wantAlerts("first errors "+st.LostRule, "follow-up errors "+st.HeapRule)
}

func TestANewCauseInARunningJobGetsItsOwnAlert(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	r.push(r.log(time.Minute, st.HeapSpace), ack)
	for day := range time.Duration(3) {
		r.push(r.log((day+1)*24*time.Hour, st.NoModule), ack)
	}
	a := r.wantAlerts("first errors "+st.HeapRule, "new-cause errors "+st.ModuleRule)[1]
	if r.wantCalls(2); !strings.Contains(fmt.Sprint(a.Job.Findings), st.HeapRule) {
		t.Errorf("the earlier cause is not listed: %+v", a.Job.Findings)
	}
}

func TestCausesThatAnAlertListedAreNotNew(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	heap, module := r.log(time.Minute, st.HeapSpace), r.log(2*time.Minute, st.NoModule)
	r.push(heap, ack)
	r.push(module, ack)
	r.wantAlerts("first errors " + st.HeapRule)
	r.wantCalls(1)
}

func TestAJobThatSucceededOrWasCancelledGetsNoAlert(t *testing.T) {
	for _, state := range []string{"DONE", "CANCELLED"} {
		t.Run(state, func(t *testing.T) {
			r := newRig(t)
			r.setState(state)
			r.push(r.log(time.Minute, st.HeapSpace), ack)
			r.wantAlerts()
			r.wantCalls(0)
		})
	}
}

func TestABatchJobIsWatchedUntilItEnds(t *testing.T) {
	for state, want := range map[string][]string{
		"DONE": nil, "FAILED": {"first failed " + st.HeapRule}, "PAUSING": {"first paused " + st.HeapRule}, "PAUSED": {"first paused " + st.HeapRule},
	} {
		t.Run(state, func(t *testing.T) {
			r := newRig(t)
			r.startedAgo(5 * time.Minute)
			r.setState("RUNNING")
			e := r.log(time.Minute, st.HeapSpace)
			r.push(e, nack)
			r.wantCalls(0)
			r.restart()
			r.push(e, nack)
			r.setState(state) // and nothing more is logged
			r.push(e, ack)
			r.wantAlerts(want...)
		})
	}
}

func TestAWatchKeepsFewMessagesButAlwaysOne(t *testing.T) {
	r := newRig(t)
	r.startedAgo(time.Since(time.Now().Add(-5 * time.Minute).Truncate(time.Minute)))
	r.setState("RUNNING")
	older, newer := r.log(10*time.Second, st.HeapSpace), r.log(70*time.Second, st.HeapSpace)
	r.push(older, nack)
	for i := range time.Duration(100) {
		r.push(r.log(11*time.Second+i*time.Millisecond, st.HeapSpace), ack)
	}
	if n := len(r.Dataflow.Requests()); n > 20 {
		t.Errorf("%d calls to the Dataflow API", n)
	}
	other := r.restart()
	r.push(newer, nack)
	r.push(older, ack)
	if got := r.postTo(other, st.Push(newer)); got != nack {
		t.Errorf("two instances let go of each other's message: status %d", got)
	}
}

func TestAWatchEnds(t *testing.T) {
	r := newRig(t)
	r.setState("RUNNING")
	for i := range time.Duration(2 * refreshBurst) {
		r.push(r.log(i*time.Second, st.HeapSpace), ack)
	}
	r.wantAlerts()
	r.setState("PAUSED")
	r.push(r.log(time.Minute, st.HeapSpace), ack)
	r.wantAlerts("first paused " + st.HeapRule)
}

func TestALaunchIsReportedWhenItHasFailed(t *testing.T) {
	r := newRig(t)
	r.startedAgo(5 * time.Minute)
	r.setState("QUEUED")
	r.push(r.log(time.Minute, st.NoModule), nack)
	last := r.log(2*time.Minute, "Error occurred in the launcher container: Template launch failed. See console logs.")
	r.push(last, ack) // the state lags
	r.setState("FAILED")
	r.push(last, ack)
	r.wantAlerts("first failed " + st.ModuleRule)
}

func TestAJobThatCanPauseIsWatchedHoweverLateTheMessage(t *testing.T) {
	r := newRig(t)
	resource := r.job.Resource(0, "RUNNING", "pause_on_failure")
	resource.Pausable = true
	r.Dataflow.Put(resource)
	e := r.log(time.Minute, st.HeapSpace)
	r.push(e, nack)
	r.setState("PAUSED", "pause_on_failure")
	r.push(e, ack)
	r.wantAlerts("first paused " + st.HeapRule)
	wantText(t, r.chat.Texts()[0], "Pause: ")
}

func TestAFinalMessageAheadOfTheState(t *testing.T) {
	start := func(t *testing.T, minute time.Duration, options ...string) (*rig, *loggingpb.LogEntry) {
		r := newRig(t, minuteOf(minute))
		last := st.Fail(r.Cloud, r.job)
		r.setState("RUNNING", options...)
		return r, last
	}
	t.Run("fails", func(t *testing.T) {
		r, last := start(t, time.Minute)
		r.push(last, ack)
		r.setState("FAILED")
		r.push(last, ack)
		r.wantAlerts("first failed " + st.HeapRule)
	})
	t.Run("pauses", func(t *testing.T) {
		r, last := start(t, time.Minute, "pause_on_failure")
		r.push(last, nack)
		r.push(last, nack)
		r.setState("PAUSED", "pause_on_failure")
		r.push(last, ack)
		r.wantAlerts("first paused " + st.HeapRule)
		r.wantCalls(2)
	})
	t.Run("never changes", func(t *testing.T) {
		r, last := start(t, 20*time.Millisecond, "pause_on_failure")
		r.deliver(last)
		r.wantAlerts("first failed " + st.HeapRule)
	})
}

func TestWithoutTheDataflowAPI(t *testing.T) {
	t.Run("errors are reported, with the doubt", func(t *testing.T) {
		r := newRig(t, withoutDataflow)
		r.push(r.log(time.Minute, st.HeapSpace), ack)
		wantText(t, r.wantAlerts("first errors " + st.HeapRule)[0].Message, "its state is unknown")
	})
	t.Run("success in the log counts", func(t *testing.T) {
		r := newRig(t, withoutDataflow)
		r.Logging.Add(r.job.Entry(time.Hour, "job-message", "DEBUG", "Executing success step success12"))
		r.push(r.log(time.Minute, st.HeapSpace), ack)
		r.wantAlerts()
	})
	t.Run("a work item has four attempts", func(t *testing.T) {
		r := newRig(t, withoutDataflow)
		for attempt := range time.Duration(4) {
			r.wantAlerts()
			r.Logging.Add(r.job.Entry(attempt*time.Minute, "harness", "INFO", "Completed work item 4417 UNSUCCESSFULLY"))
			r.push(r.log(attempt*time.Minute+time.Second, st.HeapSpace), ack)
		}
		r.wantAlerts("first errors " + st.HeapRule)
	})
}

func TestAnOutageOfTheDataflowAPI(t *testing.T) {
	start := func(t *testing.T, minute time.Duration) *rig {
		r := newRig(t, minuteOf(minute))
		r.Dataflow.Fail(http.StatusServiceUnavailable)
		return r
	}
	t.Run("does not delay a failure", func(t *testing.T) {
		r := start(t, time.Second)
		r.push(st.Fail(r.Cloud, r.job), ack)
		r.wantAlerts("first failed " + st.HeapRule)
	})
	t.Run("raises no false alarm while it is short", func(t *testing.T) {
		r := start(t, 15*time.Second)
		e := r.log(time.Minute, st.HeapSpace)
		r.push(e, nack)
		r.Dataflow.Fail(0)
		r.setState("DONE")
		r.push(e, ack)
		r.wantAlerts()
	})
	t.Run("loses no alert when it lasts", func(t *testing.T) {
		r := start(t, 50*time.Millisecond)
		r.deliver(r.log(time.Minute, st.HeapSpace))
		r.wantAlerts("first errors " + st.HeapRule)
	})
}

func TestTheEntryAlone(t *testing.T) {
	for name, test := range map[string]struct {
		prepare func(*rig)
		why     string
	}{
		"denied":     {func(r *rig) { r.Logging.Fail(status.Error(codes.PermissionDenied, "no")) }, "roles/logging.viewer"},
		"outage":     {func(r *rig) { r.Logging.Fail(status.Error(codes.Unavailable, "down")) }, "down"},
		"no entries": {func(*rig) {}, "has no log entries"},
		"excluded":   {func(r *rig) { r.Logging.Add(r.job.Entry(0, "worker", "INFO", "hello")) }, "not among the entries read"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, minuteOf(20*time.Millisecond), withoutDataflow)
			test.prepare(r)
			r.deliver(r.job.Entry(time.Minute, "job-message", "ERROR", st.HeapSpace))
			a := r.wantAlerts("first errors " + st.HeapRule)[0]
			wantText(t, a.Message, "Likely cause", "one log entry alone")
			wantText(t, a.Job.Missing[0].What, "one log entry alone", test.why)
			wantText(t, r.chat.Texts()[0], "one log entry alone")
			if a.Job.RootCause.Confidence != classify.Medium {
				t.Errorf("confidence %s, want medium", a.Job.RootCause.Confidence)
			}
		})
	}
}

func TestABrokenWebhookHoldsUpNoLine(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	r.chat.Answer(func(*http.Request) int { return http.StatusFound })
	symptom := r.log(time.Minute, st.LostContact)
	st.Each(50, 10, func(int) { r.push(symptom, nack) })
	r.push(r.log(2*time.Minute, st.HeapSpace), nack)
	want := []string{"first errors " + st.LostRule, "follow-up errors " + st.HeapRule}
	r.out.WantAlerts(t, want...)

	r.chat.Answer(nil)
	r.push(symptom, ack)
	r.wantAlerts(want...)
	r.wantCalls(2)
	wantText(t, r.chat.Texts()[1], "Update: ")
}

func TestAStormOfManyKindsOnALargeLog(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	texts := []string{st.LostContact, st.HeapSpace, st.NoModule, "the frobnicator is upset"}
	for _, text := range texts {
		r.Logging.Repeat(r.job.Entry(time.Minute, "job-message", "ERROR", text), 1200, 20*time.Millisecond)
	}
	st.Each(400, 16, func(i int) {
		r.push(r.job.Entry(time.Minute+time.Duration(i)*time.Millisecond, "job-message", "ERROR", texts[i%len(texts)]), ack)
	})
	if alerts, _ := r.out.Lines(t); len(alerts) != 1 || len(r.Logging.Calls()) > lookCalls {
		t.Errorf("%d alerts and %d list calls, want 1 and at most %d", len(alerts), len(r.Logging.Calls()), lookCalls)
	}
}

func TestMemoryHoldsOnlyTheLatestIdleJobs(t *testing.T) {
	table := newJobTable(time.Second)
	var ref live.Ref
	busy := table.acquire(ref)
	for i := range maxIdleJobs + 100 {
		other := ref
		other.ID = fmt.Sprint(i)
		table.release(table.acquire(other))
	}
	if table.acquire(ref) != busy || len(table.active) != 1 || table.idle.Len() != maxIdleJobs {
		t.Errorf("%d active and %d idle jobs, or the busy one was forgotten", len(table.active), table.idle.Len())
	}
}

func TestAFailedJobStaysFailedWithoutLogOrState(t *testing.T) {
	r := newRig(t, withoutDataflow)
	r.Logging.Fail(status.Error(codes.PermissionDenied, "denied"))
	r.push(r.log(2*time.Minute, st.WorkflowFailed), ack)
	r.push(r.log(time.Minute, st.NoModule), ack)
	r.wantAlerts("first failed "+st.FailedRule, "follow-up failed "+st.ModuleRule)
}
