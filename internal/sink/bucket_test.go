package sink

import (
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/logclassify/logclassify/classify"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func TestTheReportIsStoredAndLinked(t *testing.T) {
	r := newRig(t, func(o *Options) { o.Bucket = "gs://" + testBucket + "/team/" })
	r.push(st.Fail(r.Cloud, r.job), ack)
	a := r.wantAlerts("first failed " + st.HeapRule)[0]

	dir := "team/jobs/acme-prod/" + r.job.ID + "/"
	if diff := cmp.Diff([]string{dir + "report-1.html", dir + "report-1.json", dir + "state.json"}, r.Storage.Names(testBucket)); diff != "" {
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

func TestABucketOfTheFirstRelease(t *testing.T) {
	r := newRig(t, withBucket)
	archive, err := txtar.ParseFile("testdata/first-release.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		r.Storage.Put(testBucket, file.Name, file.Data)
	}
	// It alerted a failure, a streaming job, a pause, and a failure whose chat message was refused.
	// Job 4 got an alert and a follow-up, and nothing when it then failed.
	entries := []*loggingpb.LogEntry{st.Fail(r.Cloud, st.OldJob(1)), st.Fail(r.Cloud, st.OldJob(5))}
	r.job = st.OldJob(2)
	st.Stream(r.Cloud, r.job)
	entries = append(entries, r.log(time.Minute, st.HeapSpace))
	r.job = st.OldJob(3)
	r.Dataflow.Put(r.job.Resource(2*time.Minute, "PAUSING"))
	entries = append(entries, r.log(time.Minute, st.NoModule))
	for range 2 {
		for _, e := range entries {
			r.push(e, ack)
		}
		r.sweep(ack)
		r.restart()
	}
	if texts := r.chat.Texts(); r.out.String() != "" || len(texts) != 1 || !strings.HasPrefix(texts[0], "Dataflow job orders-5 failed.") {
		t.Fatalf("output %s\nchat messages %q; want only the one that was owed", r.out, texts)
	}

	r.job = st.OldJob(4)
	r.log(time.Minute, st.LostContact)
	r.push(st.Fail(r.Cloud, r.job), ack)
	r.job = st.OldJob(2)
	r.push(r.log(time.Hour, st.NoModule), ack)
	alerts := r.out.WantAlerts(t, "follow-up failed "+st.HeapRule, "new-cause errors "+st.ModuleRule)
	if !strings.HasSuffix(alerts[0].Report, "/report-3.json") || !strings.HasSuffix(alerts[1].Report, "/report-2.json") {
		t.Errorf("the reports %s and %s overwrite earlier ones", alerts[0].Report, alerts[1].Report)
	}
}

func (r *rig) putFirstReleasePause(after time.Duration) {
	sent := r.job.Created.Add(after).UTC().Format(time.RFC3339)
	r.Storage.Put(testBucket, statePath(r.job), []byte(`{"version":1,"told":["deps/python-module"],
		"alerts":[{"time":"`+sent+`","reason":"first","rule":"deps/python-module","verdict":"cause","end":"paused"}]}`))
}

func TestAPauseOfTheFirstRelease(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.putFirstReleasePause(2 * time.Minute)
	r.log(time.Minute, st.NoModule)
	r.Dataflow.Put(r.job.Resource(5*time.Minute, "PAUSED")) // it was pausing then
	r.sweep(ack)
	r.wantAlerts()
	r.setState("PAUSED")
	r.sweep(ack)
	r.wantAlerts("follow-up paused " + st.ModuleRule)
}

func TestAPauseOfTheFirstReleaseThatIsOver(t *testing.T) {
	r := newRig(t, withBucket)
	r.startedAgo(time.Hour)
	r.failItem(time.Minute, 4)
	r.putFirstReleasePause(2 * time.Minute)
	r.sweepAt(10*time.Minute, "RUNNING")
	r.sweepAt(20*time.Minute, "DONE")
	r.wantAlerts()
}

func TestANewerFormatIsLeftAlone(t *testing.T) {
	r := newRig(t, withBucket)
	const newer = `{"version":2,"alerts":"elsewhere"}`
	r.Storage.Put(testBucket, statePath(r.job), []byte(newer))
	r.push(st.Fail(r.Cloud, r.job), nack)
	r.out.WantNote(t, "ERROR", "format version 2")
	if data, _ := r.Storage.Get(testBucket, statePath(r.job)); string(data) != newer {
		t.Errorf("it now holds %s", data)
	}
}

func TestADamagedRecordDoesNotSilenceItsJob(t *testing.T) {
	r := newRig(t, withBucket)
	r.Storage.Put(testBucket, statePath(r.job), []byte(`{"version":1,"ale`))
	r.push(st.Fail(r.Cloud, r.job), ack)
	r.wantAlerts("first failed " + st.HeapRule)
	r.out.WantNote(t, "WARNING", "is damaged")
}

// Whichever call to the bucket is the first to be denied, the alert goes out once.
func TestTheBucketRefusesAtEachStep(t *testing.T) {
	for step := range int64(7) {
		t.Run("", func(t *testing.T) {
			r := newRig(t, withBucket)
			var calls atomic.Int64
			r.Storage.Intercept(func(*http.Request) int {
				if calls.Add(1) > step {
					return http.StatusForbidden
				}
				return 0
			})
			last := st.Fail(r.Cloud, r.job)
			r.push(last, ack)
			r.push(last, ack)
			r.Storage.Fail(0)
			r.push(last, ack)
			r.wantAlerts("first failed " + st.HeapRule)
			if step < 6 {
				r.out.WantNote(t, "ERROR", "going on without the bucket")
			}
		})
	}
}

// Two instances may store the same report at once.
func TestAWriteThatCameTooSoonWaitsOutTheLimit(t *testing.T) {
	const reports = 30
	r := newRig(t, withBucket, minuteOf(15*time.Second))
	st.Each(reports, reports, func(i int) {
		for range 2 {
			if _, err := r.sink.bucket.write(t.Context(), fmt.Sprint("report-", i), "text/plain", []byte("same"), anyGeneration); err != nil {
				t.Error(err)
			}
		}
	})
	if throttled := r.Storage.Throttled(); throttled > reports {
		t.Errorf("%d second writes were throttled %d times, want once each at most", reports, throttled)
	}
}

func TestAThrottledWriteIsRepeated(t *testing.T) {
	r := newRig(t, withBucket)
	var uploads atomic.Int64
	r.Storage.Intercept(func(request *http.Request) int {
		if request.Method == http.MethodPost && uploads.Add(1)%2 == 1 {
			return http.StatusTooManyRequests
		}
		return 0
	})
	r.push(st.Fail(r.Cloud, r.job), ack)
	r.wantAlerts("first failed " + st.HeapRule)
	st.Await(t, "the alert to be struck off", func() bool {
		data, _ := r.Storage.Get(testBucket, statePath(r.job))
		return !strings.Contains(string(data), "unsent")
	})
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
}
