package sink

import (
	"strings"
	"testing"
	"time"

	"google.golang.org/genproto/googleapis/cloud/audit"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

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
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.sweepAt(0, "RUNNING")
	r.failItem(10*time.Minute, 4)
	r.sweepAt(11*time.Minute, "PAUSED")
	r.request(20*time.Minute, 1)
	r.sweepAt(20*time.Minute, "RUNNING")
	r.sweepAt(30*time.Minute, "DONE")
	r.wantAlerts("first paused " + st.ModuleRule)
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
