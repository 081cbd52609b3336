package sink

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"google.golang.org/genproto/googleapis/cloud/audit"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/internal/dataflow"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

// sweepAt has a pausable job enter a state, and be swept before and after a restart.
func (r *rig) sweepAt(after time.Duration, state string) {
	r.Helper()
	resource := r.job.Resource(after, state, "pause_on_failure")
	resource.Pausable = state == "RUNNING"
	r.Dataflow.Put(resource)
	r.sweep(ack)
	r.restart()
	r.sweep(ack)
}

// failItem logs attempts at one work item, a second apart.
func (r *rig) failItem(after time.Duration, attempts int) {
	for i := range time.Duration(attempts) {
		r.Logging.Add(r.job.Entry(after+i*time.Second, "harness", "INFO", st.ItemFailed(int64(after))))
		r.log(after+i*time.Second, st.NoModule)
	}
}

// request logs calls that change the job's state, ten seconds apart up to that time.
func (r *rig) request(until time.Duration, calls int) {
	for i := range time.Duration(calls) {
		r.Logging.Add(r.job.Audit(until-i*10*time.Second, "dataflow.jobs.updateContents", "ops@example.com"))
	}
}

func TestAPauseBetweenTwoSweeps(t *testing.T) {
	const blamed, unblamed = "first paused " + st.ModuleRule, "first paused none"
	for name, test := range map[string]struct {
		before             string
		attempts, requests int
		after              string
		want, words        string
	}{
		"resumed":                         {"RUNNING", 4, 1, "RUNNING", blamed, " UTC, and has been resumed. Root cause: "},
		"missing from the audit log":      {"RUNNING", 4, 0, "RUNNING", blamed, "has been resumed. Root cause: "},
		"before the first sweep":          {"", 4, 1, "RUNNING", blamed, "has been resumed"},
		"cancelled":                       {"RUNNING", 4, 1, "CANCELLED", blamed, "has been cancelled. Root cause: "},
		"succeeded":                       {"RUNNING", 4, 1, "DONE", blamed, "has since succeeded. Root cause: "},
		"by hand":                         {"RUNNING", 0, 2, "RUNNING", unblamed, "has been resumed. No error was found."},
		"by hand, after errors":           {"RUNNING", 2, 2, "RUNNING", blamed, "has been resumed. Possible cause: "},
		"by hand, before the first sweep": {"", 0, 2, "RUNNING", unblamed, "has been resumed"},
		"by hand, and succeeded":          {"", 0, 2, "DONE", unblamed, "has since succeeded"},
		"by hand, and cancelled":          {"", 0, 2, "CANCELLED", unblamed, "has been cancelled"},
		"no pause, only a slow start":     {"", 0, 0, "RUNNING", "", ""},
		"no pause, only retries":          {"RUNNING", 3, 0, "DONE", "", ""},
		"no pause, only cancelled":        {"RUNNING", 3, 1, "CANCELLED", "", ""},
		"no pause, as it came too late":   {"RUNNING", 0, 1, "DONE", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, withBucket)
			r.startedAgo(time.Hour)
			r.Logging.Add(r.job.Audit(0, "dataflow.jobs.create", "ops@example.com"), r.job.Entry(time.Minute, "worker", "INFO", "Finished a bundle"))
			if test.before != "" {
				r.sweepAt(20*time.Second, test.before)
			}
			r.failItem(10*time.Minute, test.attempts)
			if r.request(12*time.Minute, test.requests); test.after == "DONE" {
				r.Logging.Add(r.job.Entry(13*time.Minute, "job-message", "DEBUG", "Executing success step success12"))
			}
			if r.sweepAt(14*time.Minute, test.after); test.want == "" {
				r.wantAlerts()
				return
			}
			wantText(t, r.wantAlerts(test.want)[0].Message, "was paused until ", test.words)
			if text := r.chat.Texts()[0]; strings.Contains(text, "jobs resume") || strings.Contains(text, "jobs cancel") {
				t.Errorf("advice for a pause that is over:\n%s", text)
			}
		})
	}
}

func TestEachQuickPauseHasItsAlert(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.failItem(10*time.Minute, 4)
	r.request(11*time.Minute, 1)
	r.request(12*time.Minute, 2)
	r.sweepAt(12*time.Minute, "RUNNING")
	r.wantAlerts("first paused "+st.ModuleRule, "follow-up paused none")
}

func TestAPastPauseDoesNotRepeatTheFailureAfterIt(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.request(5*time.Minute, 2)
	r.failItem(10*time.Minute, 4)
	r.sweepAt(11*time.Minute, "FAILED")
	wantText(t, r.wantAlerts("first failed "+st.ModuleRule, "follow-up paused none")[1].Message, "has since failed")
}

func TestRequestsThatAreNoPause(t *testing.T) {
	for name, arrange := range map[string]func(*rig){
		"cancelled twice": func(r *rig) {
			r.request(11*time.Minute, 1)
			r.Logging.Add(r.job.Entry(11*time.Minute+time.Second, "job-message", "INFO", "Cancel request is committed for workflow job: "+r.job.ID+"."))
		},
		"refused": func(r *rig) {
			e := r.job.Audit(11*time.Minute, "dataflow.jobs.cancel", "ops@example.com")
			if err := e.GetProtoPayload().MarshalFrom(&audit.AuditLog{MethodName: "dataflow.jobs.cancel", Status: status.New(codes.PermissionDenied, "no").Proto()}); err != nil {
				r.Fatal(err)
			}
			r.Logging.Add(e)
		},
		"of a job that cannot pause": func(r *rig) {
			r.request(11*time.Minute, 1)
			r.Dataflow.Put(r.job.Resource(14*time.Minute, "CANCELLED", "use_runner_v2"))
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, withBucket)
			r.startedAgo(time.Hour)
			r.request(12*time.Minute, 1)
			r.Dataflow.Put(r.job.Resource(14*time.Minute, "CANCELLED", "pause_on_failure"))
			arrange(r)
			r.sweep(ack)
			r.wantAlerts()
		})
	}
}

func TestAPauseThatWasSeenIsNotAlertedAgainWhenItIsOver(t *testing.T) {
	const resumed = 20 * time.Minute
	for name, resume := range map[string]func(*rig){
		"as usual":                    func(r *rig) { r.request(resumed-time.Second, 1) },
		"missing from the audit log":  func(*rig) {},
		"stamped after the new state": func(r *rig) { r.request(resumed+time.Second, 1) },
		"with another state in between": func(r *rig) {
			r.request(resumed-time.Minute, 1)
			r.sweepAt(resumed-time.Minute, "PENDING")
		},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, withBucket, minuteOf(300*time.Millisecond))
			r.startedAgo(time.Hour)
			r.sweepAt(0, "RUNNING")
			r.request(10*time.Minute, 1)
			r.sweepAt(11*time.Minute, "PAUSED")
			resume(r)
			r.sweepAt(resumed, "RUNNING")
			r.request(30*time.Minute, 1)
			r.sweepAt(31*time.Minute, "CANCELLED")
			r.wantAlerts("first paused none")
		})
	}
}

func TestAPauseThatExpiredWhileNoSweepRan(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(3 * failureAge)
	r.sweepAt(0, "RUNNING")
	r.failItem(10*time.Minute, 4)
	r.restart()
	r.sweepAt(75*time.Minute, "CANCELLED")
	wantText(t, r.wantAlerts("first paused " + st.ModuleRule)[0].Message, "has been cancelled")
}

func TestAPauseThatTheFirstReleaseAlertedIsNotAlertedAgain(t *testing.T) {
	for _, sent := range []time.Duration{12 * time.Minute, 20*time.Minute + 10*time.Second} {
		t.Run(sent.String(), func(t *testing.T) {
			r := newRig(t, withBucket)
			r.startedAgo(time.Hour)
			r.failItem(10*time.Minute, 4)
			r.request(20*time.Minute, 1)
			r.Storage.Put(testBucket, statePath(r.job), fmt.Appendf(nil, `{"version":1,"alerts":[{"time":%q,"reason":"first","rule":%[2]q,"verdict":"cause","end":"paused"}],"told":[%[2]q]}`,
				r.job.Created.Add(sent).Format(time.RFC3339), st.ModuleRule))
			r.sweepAt(21*time.Minute, "RUNNING")
			r.wantAlerts()
		})
	}
}

// Without the Dataflow API, the log of a job that pauses reads as that of one that fails.
func TestAPauseThatWasTakenForAFailureDoesNotHideTheRealOne(t *testing.T) {
	for _, length := range []time.Duration{0, 10 * time.Minute} {
		synctest.Test(t, func(t *testing.T) {
			w := newWorld(t, 1, 1, nil)
			w.startSweeps()
			j := w.startJob(false)
			time.Sleep(5*time.Minute + 30*time.Second)
			w.locked(func() { w.down = "dataflow" })
			w.instances[0].crash()
			j.failItem(st.NoModule, dataflow.Attempts, time.Second)
			j.logError(st.WorkflowFailed)
			j.enter(dataflow.Paused)
			time.Sleep(2 * time.Minute)
			w.locked(func() { w.down = "" })
			time.Sleep(length)
			j.request(dataflow.Running)
			time.Sleep(15 * time.Minute)
			j.failItem(st.HeapSpace, dataflow.Attempts, time.Second)
			j.logError(st.WorkflowFailed)
			j.enter(dataflow.Failed)
			time.Sleep(time.Hour)
			w.wantAlerts("first failed "+st.ModuleRule, "follow-up paused "+st.ModuleRule, "follow-up failed "+st.HeapRule)
		})
	}
}

func TestAPauseRightAfterAResume(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.failItem(10*time.Minute, 4)
	r.sweepAt(11*time.Minute, "PAUSED")
	r.request(19*time.Minute, 1)
	r.failItem(20*time.Minute, 4)
	r.request(22*time.Minute, 1)
	r.sweepAt(22*time.Minute, "RUNNING")
	r.wantAlerts("first paused "+st.ModuleRule, "follow-up paused "+st.ModuleRule)
}

func TestAPastPauseWithoutTheLog(t *testing.T) {
	r := newRig(t, withBucket, minuteOf(100*time.Millisecond))
	r.startedAgo(time.Hour)
	r.sweepAt(0, "RUNNING")
	r.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
	r.sweepAt(20*time.Minute, "RUNNING")
	wantText(t, r.wantAlerts("first paused none")[0].Message, "has been resumed. This diagnosis rests on the job's state alone")
}

func TestAnOldFailureOfAJobThatWasSeenRunning(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(3 * failureAge)
	r.sweepAt(0, "RUNNING")
	st.Fail(r.Cloud, r.job)
	r.sweep(ack)
	r.wantAlerts("first failed " + st.HeapRule)
}
