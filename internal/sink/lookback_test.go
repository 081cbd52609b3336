package sink

import (
	"strings"
	"testing"
	"time"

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

func TestAPauseBetweenTwoSweeps(t *testing.T) {
	const blamed = "first paused " + st.ModuleRule
	for name, test := range map[string]struct {
		before      string
		attempts    int
		after       string
		want, words string
	}{
		"resumed":                     {"RUNNING", 4, "RUNNING", blamed, "was paused, and has been resumed. Root cause: "},
		"by hand":                     {"RUNNING", 0, "RUNNING", "first paused none", "has been resumed. No error was found."},
		"perhaps by hand":             {"RUNNING", 2, "RUNNING", blamed, "has been resumed. Possible cause: "},
		"before the first sweep":      {"", 4, "RUNNING", blamed, "has been resumed"},
		"cancelled":                   {"RUNNING", 4, "CANCELLED", blamed, "was paused, and has since been cancelled. Root cause: "},
		"succeeded":                   {"RUNNING", 4, "DONE", blamed, "was paused, and has since succeeded. Root cause: "},
		"no pause, only a slow start": {"", 0, "RUNNING", "", ""},
		"no pause, only retries":      {"RUNNING", 3, "DONE", "", ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, withBucket)
			r.startedAgo(time.Hour)
			r.Logging.Add(r.job.Entry(time.Minute, "worker", "INFO", "Finished a bundle"))
			if test.before != "" {
				r.sweepAt(20*time.Second, test.before)
			}
			r.failItem(10*time.Minute, test.attempts)
			if test.after == "DONE" {
				r.Logging.Add(r.job.Entry(13*time.Minute, "job-message", "DEBUG", "Executing success step success12"))
			}
			if r.sweepAt(14*time.Minute, test.after); test.want == "" {
				r.wantAlerts()
				return
			}
			wantText(t, r.wantAlerts(test.want)[0].Message, test.words)
			if text := r.chat.Texts()[0]; strings.Contains(text, "jobs resume") || strings.Contains(text, "jobs cancel") {
				t.Errorf("advice for a pause that is over:\n%s", text)
			}
		})
	}
}

func TestAPauseThatWasSeenIsNotAlertedAgainWhenItIsOver(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.sweepAt(0, "RUNNING")
	r.failItem(10*time.Minute, 4)
	r.sweepAt(11*time.Minute, "PAUSED")
	r.sweepAt(20*time.Minute, "RUNNING")
	r.sweepAt(30*time.Minute, "DONE")
	r.wantAlerts("first paused " + st.ModuleRule)
}

func TestAPauseRightAfterAResume(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.failItem(10*time.Minute, 4)
	r.sweepAt(11*time.Minute, "PAUSED")
	r.failItem(20*time.Minute, 4)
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
