package sink

import (
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func TestTheCauseComesFromTheLogAndNotTheTrigger(t *testing.T) {
	r := newRig(t)
	last := st.Fail(r.Cloud, r.job)
	r.push(last, ack)
	r.wantNoCalls(func() {
		r.push(last, ack)
		r.push(r.job.Entry(time.Minute, "job-message", "ERROR", st.HeapSpace), ack)
	})

	a := r.wantAlerts("first failed " + st.HeapRule)[0]
	want := map[string]string{
		"job_id": r.job.ID, "job_name": "orders-1", "rule": st.HeapRule, "category": "resource", "action": "fix-pipeline",
		"verdict": "cause", "confidence": "high", "outcome": "failed", "alert": "first", "owner": "none",
	}
	if diff := cmp.Diff(want, a.Labels); diff != "" || a.Severity != "ERROR" || a.Job.State != dataflow.Failed {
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

func TestASymptomThenItsCauseThenTheFailure(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	r.push(r.log(time.Minute, st.LostContact), ack)
	r.push(r.log(2*time.Minute, st.HeapSpace), ack)
	r.setState("FAILED")
	last := r.log(3*time.Minute, st.WorkflowFailed)
	r.push(last, ack)
	r.push(last, ack)
	r.wantAlerts("first errors "+st.LostRule, "follow-up errors "+st.HeapRule, "follow-up failed "+st.HeapRule)
	wantText(t, r.chat.Texts()[1], "Update: ", "was   "+st.LostRule)
}

func TestEachExceptionOfAFamilyIsAlertedOnce(t *testing.T) {
	r := newRig(t)
	r.startedAgo(time.Hour)
	st.Stream(r.Cloud, r.job)
	for range 2 {
		r.push(r.logNow(st.Exception("KeyError", "parse")), ack)
		r.push(r.logNow(st.Exception("KeyError", "enrich")), ack)
	}
	alerts, _ := r.out.Lines(t)
	if len(alerts) != 2 || alerts[1].Labels["alert"] != "new-cause" {
		t.Fatalf("want two alerts:\n%s", r.out)
	}
	wantText(t, r.chat.Texts()[0], "in parse")
	wantText(t, r.chat.Texts()[1], "in enrich")
}

func TestTheServicesCopyOfAWorkersErrorIsNoOtherError(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	st.Stream(r.Cloud, r.job)
	text := st.Exception("KeyError", "parse")
	original := r.job.Entry(time.Hour, "worker", "ERROR", strings.TrimPrefix(text, "Error message from worker: "))
	original.Resource.Labels["step_id"] = "ParseOrders"
	r.Logging.Add(original)
	r.push(r.logNow(text), ack)
	r.wantNoCalls(func() { r.push(r.logNow(text), ack) })
	r.restart()
	r.push(r.logNow(text), ack)
	r.sweep(ack)
	if a := r.wantAlerts("first errors family/programming-error")[0]; strings.Contains(a.Message, "alone") {
		t.Errorf("the log was not used: %s", a.Message)
	}
}

func TestErrorsThatStartTogetherShareAnAlert(t *testing.T) {
	r := newRig(t)
	r.startedAgo(time.Hour)
	st.Stream(r.Cloud, r.job)
	heap, module := r.logNow(st.HeapSpace), r.logNow(st.NoModule)
	r.push(heap, ack)
	r.wantNoCalls(func() { r.push(module, ack) })
	if texts := r.chat.Texts(); len(texts) != 1 {
		t.Fatalf("chat messages %q", texts)
	}
	wantText(t, r.chat.Texts()[0], "Java heap space", "pandas", "Also:")
}

func TestALateErrorIsAlertedUnlessTheJobWentOn(t *testing.T) {
	r := newRig(t)
	r.startedAgo(5 * time.Hour)
	st.Stream(r.Cloud, r.job)
	r.Logging.Add(r.job.Entry(time.Minute, "worker", "ERROR", st.HeapSpace))
	r.push(r.log(2*time.Minute, st.LostContact), ack)
	r.wantAlerts("first errors " + st.HeapRule)

	r.Logging.Repeat(r.job.Entry(time.Hour, "worker", "INFO", "Finished a bundle"), 240, time.Minute)
	r.push(r.log(time.Hour, st.NoModule), ack)
	r.wantAlerts("first errors " + st.HeapRule)
}

func TestABatchJobsErrorIsAcknowledgedAndCostsNoListCall(t *testing.T) {
	for _, state := range []string{"RUNNING", "QUEUED", "DONE", "CANCELLED"} {
		t.Run(state, func(t *testing.T) {
			r := newRig(t)
			r.setState(state)
			r.wantNoCalls(func() { r.push(r.log(time.Minute, st.HeapSpace), ack) })
			r.wantAlerts()
		})
	}
}

func TestALaunchIsReportedWhenItHasFailed(t *testing.T) {
	r := newRig(t)
	r.startedAgo(5 * time.Minute)
	r.setState("QUEUED")
	r.push(r.log(time.Minute, st.NoModule), ack)
	last := r.log(2*time.Minute, "Error occurred in the launcher container: Template launch failed. See console logs.")
	r.push(last, ack) // the state lags
	r.setState("FAILED")
	r.push(last, ack)
	r.wantAlerts("first failed " + st.ModuleRule)
}

func TestAFinalMessageAheadOfTheState(t *testing.T) {
	for state, options := range map[string][]string{"FAILED": nil, "PAUSED": {"pause_on_failure"}} {
		t.Run(state, func(t *testing.T) {
			r := newRig(t)
			last := st.Fail(r.Cloud, r.job)
			r.setState("RUNNING", options...)
			r.push(last, ack)
			r.setState(state, options...)
			r.sweep(ack)
			r.push(last, ack)
			r.wantAlerts("first " + strings.ToLower(state) + " " + st.HeapRule)
		})
	}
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

func TestOneMessageRetriesAFailingWebhook(t *testing.T) {
	r := newRig(t)
	st.Stream(r.Cloud, r.job)
	var posts atomic.Int64
	r.chat.Answer(func(*http.Request) int {
		posts.Add(1)
		return http.StatusBadGateway
	})
	symptom := r.log(time.Minute, st.LostContact)
	r.push(symptom, nack)
	st.Each(50, 10, func(int) { r.push(r.log(time.Minute, st.LostContact), ack) })
	if r.push(symptom, nack); posts.Load() != 2 {
		t.Errorf("%d posts to the webhook, want 2", posts.Load())
	}

	cause := r.log(2*time.Minute, st.HeapSpace)
	r.push(cause, nack)
	r.push(symptom, ack)
	want := []string{"first errors " + st.LostRule, "follow-up errors " + st.HeapRule}
	r.out.WantAlerts(t, want...)
	r.chat.Answer(nil)
	r.wantNoCalls(func() { r.push(cause, ack) })
	r.wantAlerts(want...)
	wantText(t, r.chat.Texts()[1], "Update: ")
}

func TestARevokedWebhookIsNotedAndAcknowledged(t *testing.T) {
	for _, code := range []int{http.StatusFound, http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound, http.StatusGone} {
		t.Run(fmt.Sprint(code), func(t *testing.T) {
			r := newRig(t)
			r.chat.Answer(func(*http.Request) int { return code })
			r.push(st.Fail(r.Cloud, r.job), ack)
			r.out.WantAlerts(t, "first failed "+st.HeapRule)
			r.out.WantNote(t, "ERROR", fmt.Sprint("the webhook answered ", code))
		})
	}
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
	if alerts, _ := r.out.Lines(t); len(alerts) != 1 || len(r.Logging.Calls()) > 10 {
		t.Errorf("%d alerts and %d list calls, want 1 and at most 10", len(alerts), len(r.Logging.Calls()))
	}
}

func TestAJobThatIsForgottenWhileItSendsRepeatsNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 1, 1, nil)
		j := w.startJob(false)
		j.enter(dataflow.Failed)
		w.every(100*time.Millisecond, w.instances[0].jobs.Purge)
		for range 40 {
			j.logError(st.WorkflowFailed)
			time.Sleep(time.Second)
		}
		time.Sleep(5 * time.Minute)
		w.wantAlerts("first failed " + st.FailedRule)
	})
}

func TestAFailedJobStaysFailedWithoutLogOrState(t *testing.T) {
	r := newRig(t, withoutDataflow)
	r.Logging.Fail(status.Error(codes.PermissionDenied, "denied"))
	r.push(r.log(2*time.Minute, st.WorkflowFailed), ack)
	r.push(r.log(time.Minute, st.NoModule), ack)
	r.wantAlerts("first failed "+st.FailedRule, "follow-up failed "+st.ModuleRule)
}

func TestLogViewsAreRead(t *testing.T) {
	r := newRig(t)
	views := []string{"projects/central/locations/global/buckets/all/views/a", "projects/central/locations/global/buckets/all/views/b"}
	s, err := FromEnv(r.out, func(name string) string {
		return map[string]string{"LOGCLASSIFY_LOG_VIEWS": strings.Join(views, ", ")}[name] + r.Getenv(name)
	}, r.opts)
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	r.postTo(s, st.Push(st.Fail(r.Cloud, r.job)))
	if diff := cmp.Diff(views, r.Logging.Calls()[0].Request.ResourceNames); diff != "" {
		t.Errorf("resources (-want +got):\n%s", diff)
	}
}
