package sink

import (
	"encoding/json"
	"net/http"
	"os"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func (r *rig) statePath() string { return "jobs/acme-prod/" + r.job.ID + "/state.json" }

func TestTheReportIsStoredAndLinked(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Bucket = "gs://" + testBucket + "/team/" })
	r.push(st.Fail(r.Cloud, r.job), ack)
	a := r.wantAlerts("first failed " + st.HeapRule)[0]

	dir := "team/jobs/acme-prod/" + r.job.ID + "/"
	if diff := cmp.Diff([]string{"team/budget.json", dir + "report-1.html", dir + "report-1.json", dir + "state.json"}, r.Storage.Names(testBucket)); diff != "" {
		t.Errorf("objects (-want +got):\n%s", diff)
	}
	link := "https://storage.cloud.google.com/alerts/" + dir + "report-1.html"
	if wantText(t, r.chat.Texts()[0], link); a.ReportURL != link || a.Report != "gs://alerts/"+dir+"report-1.json" {
		t.Errorf("report %q at %q", a.Report, a.ReportURL)
	}
	var report classify.Report
	data, _ := r.Storage.Get(testBucket, dir+"report-1.json")
	if err := json.Unmarshal(data, &report); err != nil || !cmp.Equal(report.Jobs, []classify.Job{*a.Job}) {
		t.Errorf("the stored report differs from the line (%v):\n%s", err, data)
	}
}

// The files are what release 1 wrote, and every later release must open them. Never change them.
func TestFormatVersion1(t *testing.T) {
	r := newRig(t, withBucket)
	for name, file := range map[string]string{r.statePath(): "testdata/v1/state.json", budgetObject: "testdata/v1/budget.json"} {
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		r.Storage.Put(testBucket, name, data)
	}
	st.Stream(r.Cloud, r.job)
	r.push(r.log(time.Minute, st.HeapSpace), ack)
	if r.wantCalls(0); !slices.Equal(r.chat.Texts(), []string{"left by an earlier release"}) {
		t.Errorf("chat messages %q", r.chat.Texts())
	}
	r.push(st.Fail(r.Cloud, r.job), ack)
	r.out.WantAlerts(t, "follow-up failed "+st.HeapRule)
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	r := newRig(t, withBucket)
	const newer = `{"version":2,"alerts":"elsewhere"}`
	r.Storage.Put(testBucket, r.statePath(), []byte(newer))
	r.push(st.Fail(r.Cloud, r.job), nack)
	r.out.WantNote(t, "ERROR", "format version 2")
	if data, _ := r.Storage.Get(testBucket, r.statePath()); string(data) != newer {
		t.Errorf("it now holds %s", data)
	}
}

func TestADamagedRecordDoesNotSilenceItsJob(t *testing.T) {
	r := newRig(t, withBucket)
	r.Storage.Put(testBucket, r.statePath(), []byte(`{"version":1,"ale`))
	r.push(st.Fail(r.Cloud, r.job), ack)
	r.wantAlerts("first failed " + st.HeapRule)
	r.out.WantNote(t, "WARNING", "is damaged")
}

// Whichever call to the bucket is the first to fail, the alert goes out once.
func TestTheBucketFailsAtEachStep(t *testing.T) {
	const steps = 12
	for step := range int64(steps) {
		t.Run("", func(t *testing.T) {
			r := newRig(t, withBucket, minuteOf(time.Second), func(o *Options) { o.Lease = time.Hour })
			var calls atomic.Int64
			r.Storage.Intercept(func(*http.Request) int {
				if calls.Add(1) > step {
					return http.StatusForbidden
				}
				return 0
			})
			last := st.Fail(r.Cloud, r.job)
			if r.postTo(r.sink, st.Push(last)) == ack {
				r.wantAlerts("first failed " + st.HeapRule)
			}
			r.Storage.Fail(0)
			r.push(last, ack)
			r.wantAlerts("first failed " + st.HeapRule)
		})
	}
}

func TestAnotherInstanceSendsWhatTheWebhookRefused(t *testing.T) {
	r := newRig(t, withBucket)
	r.chat.Answer(func(*http.Request) int { return http.StatusTooManyRequests })
	last := st.Fail(r.Cloud, r.job)
	r.push(last, nack)
	r.chat.Answer(nil)
	original := r.restart()
	r.push(last, ack)
	if got := r.postTo(original, st.Push(last)); got != ack {
		t.Errorf("status %d", got)
	}
	r.wantAlerts("first failed " + st.HeapRule)
	r.wantCalls(1)
}

func TestALeaseIsRenewedDuringSlowWork(t *testing.T) {
	r := newRig(t, withBucket, func(o *Options) { o.Lease = 200 * time.Millisecond })
	r.chat.Answer(func(*http.Request) int {
		leases := map[time.Time]bool{}
		for deadline := time.Now().Add(callTimeout / 2); len(leases) < 3 && time.Now().Before(deadline); time.Sleep(time.Millisecond) {
			var stored storedJob
			data, _ := r.Storage.Get(testBucket, r.statePath())
			json.Unmarshal(data, &stored)
			leases[stored.Lease.Until] = true
		}
		if len(leases) < 3 {
			t.Errorf("the lease ended at %v", leases)
		}
		return http.StatusOK
	})
	r.push(st.Fail(r.Cloud, r.job), ack)
	if data, _ := r.Storage.Get(testBucket, r.statePath()); strings.Contains(string(data), "lease") {
		t.Errorf("the lease was not given up: %s", data)
	}
}

func TestAnInstanceThatLostItsLeaseSendsNothing(t *testing.T) {
	r := newRig(t, withBucket)
	r.Dataflow.Intercept(func(*http.Request) int { // also asked during the look
		r.Storage.Put(testBucket, r.statePath(), []byte(`{"version":1,"lease":{"instance":"other","until":"2020-01-01T00:00:00Z"}}`))
		return 0
	})
	r.push(st.Fail(r.Cloud, r.job), nack)
	r.wantAlerts()
	r.out.WantNote(t, "ERROR", "taken the job over")
}
