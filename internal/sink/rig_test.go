package sink

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/internal/testkit/sinktest"
)

const (
	ack  = http.StatusOK
	nack = http.StatusServiceUnavailable

	testBucket = "alerts"
)

// A rig is the fake cloud, a job in it, and a sink with a webhook.
type rig struct {
	testing.TB
	*fakecloud.Cloud
	job  fakecloud.Job
	opts Options
	sink *Sink
	out  *sinktest.Output
	chat *sinktest.Webhook
}

func minuteOf(d time.Duration) func(*Options) { return func(o *Options) { o.Minute = d } }
func withBucket(o *Options)                   { o.Bucket = testBucket }
func withoutDataflow(o *Options)              { o.Endpoints.Dataflow = "" }

// newRig shortens the waits, and the servers' limits with them.
func newRig(t testing.TB, changes ...func(*Options)) *rig {
	if t, ok := t.(*testing.T); ok {
		t.Parallel()
	}
	r := &rig{TB: t, Cloud: fakecloud.Start(t), job: sinktest.OldJob(1), out: new(sinktest.Output), chat: sinktest.StartWebhook(t)}
	r.opts = Options{Endpoints: live.EndpointsFromEnv(r.Getenv), WebhookURL: r.chat.URL, Minute: 1200 * time.Millisecond}
	for _, change := range changes {
		change(&r.opts)
	}
	r.Storage.SetWriteInterval(r.opts.Minute / 60)
	r.Logging.SetQuota(60, r.opts.Minute)
	r.restart()
	return r
}

// restart replaces the sink by a new instance, and returns the old one.
func (r *rig) restart() *Sink {
	s, err := New(r.out, r.opts)
	if err != nil {
		r.Fatal(err)
	}
	r.Cleanup(func() { s.Close() })
	old := r.sink
	r.sink = s
	return old
}

// startedAgo replaces the job by one that was created that long ago.
func (r *rig) startedAgo(d time.Duration) { r.job = fakecloud.NewJob(time.Now().Add(-d), 1) }

// log stores and returns an error among the job messages.
func (r *rig) log(after time.Duration, text string) *loggingpb.LogEntry {
	e := r.job.Entry(after, "job-message", "ERROR", text)
	r.Logging.Add(e)
	return e
}

func (r *rig) logNow(text string) *loggingpb.LogEntry { return r.log(time.Since(r.job.Created), text) }

func (r *rig) setState(state string, options ...string) {
	after := time.Since(r.job.Created)
	if state == "RUNNING" {
		after = 0
	}
	r.Dataflow.Put(r.job.Resource(after, state, options...))
}

func (r *rig) postTo(s *Sink, body string) int {
	response := httptest.NewRecorder()
	s.ServeHTTP(response, httptest.NewRequestWithContext(r.Context(), http.MethodPost, "/", strings.NewReader(body)))
	return response.Code
}

// push delivers an entry once and checks the answer.
func (r *rig) push(e *loggingpb.LogEntry, want int) {
	r.Helper()
	if got := r.postTo(r.sink, sinktest.Push(e)); got != want {
		r.Errorf("status %d, want %d; output:\n%.2000s", got, want, r.out)
	}
}

func (r *rig) sweep(want int) {
	r.Helper()
	if got := r.postTo(r.sink, sinktest.Sweep); got != want {
		r.Errorf("the sweep got status %d, want %d; output:\n%.2000s", got, want, r.out)
	}
}

// deliver delivers an entry until it is acknowledged.
func (r *rig) deliver(e *loggingpb.LogEntry) {
	r.Helper()
	sinktest.Await(r, "an acknowledgement", func() bool { return r.postTo(r.sink, sinktest.Push(e)) == ack })
}

// wantAlerts checks the lines, and that the webhook has as many messages.
func (r *rig) wantAlerts(want ...string) []sinktest.Line {
	r.Helper()
	alerts := r.out.WantAlerts(r, want...)
	if texts := r.chat.Texts(); len(texts) != len(want) {
		r.Fatalf("%d chat messages, want %d: %q", len(texts), len(want), texts)
	}
	return alerts
}

// wantNoCalls checks that f does not read the log.
func (r *rig) wantNoCalls(f func()) {
	r.Helper()
	before := len(r.Logging.Calls())
	if f(); len(r.Logging.Calls()) > before {
		r.Errorf("%d list calls, want none", len(r.Logging.Calls())-before)
	}
}

func statePath(job fakecloud.Job) string { return "jobs/acme-prod/" + job.ID + "/state.json" }

func wantText(t testing.TB, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("no %q in:\n%s", part, text)
		}
	}
}
