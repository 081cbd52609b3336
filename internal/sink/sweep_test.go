package sink

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func TestASweepAlertsTheDaysFailuresOnce(t *testing.T) {
	r := newRig(t, withBucket)
	ago := func(d time.Duration, n int) fakecloud.Job { return fakecloud.NewJob(time.Now().Add(-d), n) }
	st.Fail(r.Cloud, ago(2*failureAge, 1))
	r.push(st.Fail(r.Cloud, ago(time.Hour, 2)), ack)
	missed := st.Fail(r.Cloud, ago(time.Hour, 3))
	r.Dataflow.Put(ago(time.Hour, 4).Resource(time.Minute, "DONE"))
	r.sweep(ack)
	r.restart()
	r.wantNoCalls(func() {
		r.sweep(ack)
		r.push(missed, ack)
	})
	if a := r.wantAlerts("first failed "+st.HeapRule, "first failed "+st.HeapRule)[1]; a.Job.Name != "orders-3" {
		t.Errorf("the sweep alerted %s", a.Job.Name)
	}
}

func TestASweepAlertsEachPause(t *testing.T) {
	r := newRig(t)
	r.startedAgo(3 * time.Hour)
	enter := func(after time.Duration, state string) {
		r.Dataflow.Put(r.job.Resource(after, state, "pause_on_failure"))
		r.sweep(ack)
		r.sweep(ack)
	}
	r.Logging.Add(r.job.Entry(0, "worker", "INFO", "Finished a bundle"))
	enter(time.Minute, "PAUSING")
	enter(5*time.Minute, "PAUSED")
	wantText(t, r.wantAlerts("first paused none")[0].Message, "paused. No error was found.")

	r.log(20*time.Minute, st.NoModule)
	enter(21*time.Minute, "PAUSED") // no sweep saw it run
	enter(time.Hour, "RUNNING")
	r.log(time.Hour+time.Minute, st.NoModule)
	enter(time.Hour+2*time.Minute, "PAUSED")
	enter(2*time.Hour, "PAUSED") // with no error since the last pause
	again := "follow-up paused " + st.ModuleRule
	r.wantAlerts("first paused none", again, again, again)
	wantText(t, r.chat.Texts()[2], "Root cause: ", "Pause: ")
	wantText(t, r.chat.Texts()[3], "Possible cause: ")
}

func TestAPauseFoundNearItsEndGetsOneAlert(t *testing.T) {
	r := newRig(t)
	r.startedAgo(time.Hour)
	r.log(time.Minute, st.NoModule)
	r.Dataflow.Put(r.job.Resource(5*time.Minute, "PAUSED", "pause_on_failure=pause_duration:1h"))
	r.sweep(ack)
	r.sweep(ack)
	expiry := r.job.Created.Add(65 * time.Minute).UTC().Format("2006-01-02 15:04 UTC")
	wantText(t, r.wantAlerts("first paused " + st.ModuleRule)[0].Message, "will be cancelled when the pause expires at "+expiry)
}

func TestASweepFindsStalledAndPoisonedJobs(t *testing.T) {
	for name, test := range map[string]struct {
		isStreaming    bool
		severity, text string
		want           string
	}{
		"stalled streaming": {true, "WARNING", st.Stuck, "has stalled"},
		"stalled batch":     {false, "WARNING", st.Stuck, "has stalled"},
		"poisoned":          {true, "ERROR", st.Exception("KeyError", "parse"), "is logging errors"},
		"batch with errors": {false, "ERROR", st.Exception("KeyError", "parse"), ""},
		"healthy":           {true, "INFO", "Finished a bundle", ""},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			r.startedAgo(3 * time.Hour)
			if r.setState("RUNNING"); test.isStreaming {
				st.Stream(r.Cloud, r.job)
			}
			r.Logging.Repeat(r.job.Entry(2*time.Hour, "worker", test.severity, test.text), 60, time.Minute)
			r.sweep(ack)
			r.sweep(ack)
			if alerts, _ := r.out.Lines(t); len(alerts) != min(1, len(test.want)) {
				t.Fatalf("%d alerts:\n%s", len(alerts), r.out)
			}
			wantText(t, r.out.String(), test.want)
		})
	}
}

func TestMoreRunningJobsThanASweepCanReadTakeTurns(t *testing.T) {
	const jobs, stalled = 2*jobsRead + 50, 10
	r := newRig(t)
	for n := range jobs {
		job := fakecloud.NewJob(time.Now().Add(-3*time.Hour), n)
		r.Dataflow.Put(job.Resource(time.Minute, "RUNNING"))
		if n%(jobs/stalled) == 0 {
			r.Logging.Repeat(job.Entry(2*time.Hour, "worker", "WARNING", st.Stuck), 12, 5*time.Minute)
		}
	}
	for range 3 {
		r.sweep(ack)
	}
	if alerts, _ := r.out.Lines(t); len(alerts) != stalled {
		t.Errorf("%d alerts after three sweeps, want %d", len(alerts), stalled)
	}
}

func TestARecoveryIsToldOnceAndARelapseAgain(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(3 * time.Hour)
	st.Stream(r.Cloud, r.job)
	old := r.log(time.Minute, st.HeapSpace)
	r.push(old, ack)
	r.Logging.Repeat(r.job.Entry(time.Hour, "worker", "INFO", "Finished a bundle"), 120, time.Minute)
	r.sweep(ack)
	r.restart()
	r.sweep(ack)
	r.push(old, ack)
	r.push(r.logNow(st.HeapSpace), ack)
	if a := r.wantAlerts("first errors "+st.HeapRule, "recovered recovered none", "new-cause errors "+st.HeapRule)[1]; a.Severity != "INFO" {
		t.Errorf("the recovery has severity %s", a.Severity)
	}
}

func TestASweepWithoutTheLogAlertsTheState(t *testing.T) {
	r := newRig(t)
	r.startedAgo(time.Hour)
	r.setState("FAILED")
	r.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
	r.sweep(ack)
	wantText(t, r.wantAlerts("first failed " + st.FailedRule)[0].Message, "orders-1")
}

func TestASweepAddsTheCauseAfterAnOutage(t *testing.T) {
	r := newRig(t, minuteOf(20*time.Millisecond))
	r.startedAgo(time.Hour)
	st.Fail(r.Cloud, r.job)
	r.Logging.Fail(status.Error(codes.Unavailable, "down"))
	st.Await(t, "the alert", func() bool { return r.postTo(r.sink, st.Sweep) == ack })
	r.Logging.Fail(nil)
	r.sweep(ack)
	r.wantNoCalls(func() { r.sweep(ack) })
	r.wantAlerts("first failed "+st.FailedRule, "follow-up failed "+st.HeapRule)
}

func TestASweepIsRefusedOnlyForAPassingFaultAndNotForLong(t *testing.T) {
	r := newRig(t)
	r.Dataflow.Fail(http.StatusForbidden)
	r.sweep(ack)
	r.out.WantNote(t, "ERROR", "the sweep of acme-prod is incomplete")
	r.Dataflow.Fail(http.StatusServiceUnavailable)
	r.sweep(nack)
	old := fmt.Sprintf(`{"message":{"data":"eyJzd2VlcCI6ImFjbWUtcHJvZCJ9","publishTime":%q}}`, time.Now().Add(-time.Hour).Format(time.RFC3339))
	if before := len(r.Dataflow.Requests()); r.postTo(r.sink, old) != ack || len(r.Dataflow.Requests()) == before {
		t.Error("an old sweep was refused, or not tried")
	}
}

func TestASweepSendsWhatTheWebhookHasNotTaken(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(3 * 24 * time.Hour)
	r.chat.Answer(func(*http.Request) int { return http.StatusBadGateway })
	r.push(st.Fail(r.Cloud, r.job), nack)
	r.sweep(ack) // that message is the one to be refused
	r.restart()
	r.chat.Answer(nil)
	r.sweep(ack)
	r.wantAlerts("first failed " + st.HeapRule)
}
