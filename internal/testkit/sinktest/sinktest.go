// Package sinktest holds what the tests of the function share: the messages that
// go in, a push subscription, a webhook server, and a reader of the lines that come out.
package sinktest

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

// Job messages, and the rules that they match.
const (
	WorkflowFailed = "Workflow failed."
	LostContact    = "The worker lost contact with the service."
	HeapSpace      = "Error message from worker: java.lang.OutOfMemoryError: Java heap space"
	NoModule       = "Error message from worker: ModuleNotFoundError: No module named 'pandas'"
	// Stuck is logged by a worker, as a warning.
	Stuck = "Operation ongoing in step Enrich for at least 25m00s without outputting or completing in state process"

	FailedRule, LostRule, HeapRule, ModuleRule = "job/failed", "job/worker-lost", "memory/java-heap", "deps/python-module"
)

// Exception returns the job message of an exception that a function of the pipeline raised.
func Exception(class, function string) string {
	return fmt.Sprintf("Error message from worker: Traceback (most recent call last):\n"+
		"  File \"/app/orders.py\", line 41, in %s\n    return convert(row)\n%s: 'sku'", function, class)
}

// ItemFailed returns what a worker logs for each failed attempt at a work item.
func ItemFailed(item int64) string { return fmt.Sprintf("Completed work item %d UNSUCCESSFULLY", item) }

// OldJob returns job number n, which was created long ago.
func OldJob(n int) fakecloud.Job {
	return fakecloud.NewJob(time.Date(2026, 3, 4, 9, 0, 7, 0, time.UTC), n)
}

// Fail logs a job that ran out of heap and failed, and returns its last entry, which names no cause.
func Fail(cloud *fakecloud.Cloud, job fakecloud.Job) *loggingpb.LogEntry {
	last := job.Entry(2*time.Minute, "job-message", "ERROR", WorkflowFailed)
	cloud.Logging.Add(job.Entry(time.Minute, "job-message", "ERROR", HeapSpace), last)
	cloud.Dataflow.Put(job.Resource(2*time.Minute, "FAILED"))
	return last
}

// Stream makes the job a streaming job that is running.
func Stream(cloud *fakecloud.Cloud, job fakecloud.Job) {
	resource := job.Resource(0, "RUNNING")
	resource.Type = "JOB_TYPE_STREAMING"
	cloud.Dataflow.Put(resource)
}

// Push returns the body with which Pub/Sub pushes an entry.
func Push(e *loggingpb.LogEntry) string { return PushData(string(fakecloud.JSON(e))) }

// Sweep is the body with which Pub/Sub pushes Cloud Scheduler's message.
var Sweep = PushData(`{"sweep": "acme-prod"}`)

// PushData returns the body with which Pub/Sub pushes any data.
func PushData(data string) string {
	return fmt.Sprintf(`{"message":{"data":%q,"messageId":"1"},"subscription":"projects/acme-prod/subscriptions/logclassify"}`,
		base64.StdEncoding.EncodeToString([]byte(data)))
}

// Each calls f with every number below n, that many calls at a time.
func Each(n, parallel int, f func(i int)) {
	var (
		next    atomic.Int64
		workers sync.WaitGroup
	)
	for range parallel {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < n; i = int(next.Add(1)) - 1 {
				f(i)
			}
		})
	}
	workers.Wait()
}

// Await waits for something that another goroutine or process will bring about.
func Await(t testing.TB, what string, done func() bool) {
	t.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(5 * time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("still waiting for %s", what)
		}
	}
}

// A Line is one line of the function's output.
type Line struct {
	Severity, Message, Report string
	Owner, Runbook            string
	Time                      time.Time
	Number                    int
	ReportURL                 string            `json:"report_url"`
	Labels                    map[string]string `json:"logging.googleapis.com/labels"`
	Job                       *classify.Job
}

// An Output collects what is written to it. It is safe for concurrent use.
type Output struct {
	mu   sync.Mutex
	data bytes.Buffer
}

func (o *Output) Write(p []byte) (int, error) {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.data.Write(p)
}

func (o *Output) String() string {
	o.mu.Lock()
	defer o.mu.Unlock()
	return o.data.String()
}

// Lines returns the alerts and the notes. It fails the test if a line is not JSON with a severity and a message.
func (o *Output) Lines(t testing.TB) (alerts, notes []Line) {
	t.Helper()
	for text := range strings.Lines(o.String()) {
		var l Line
		switch err := json.Unmarshal([]byte(text), &l); {
		case err != nil || l.Severity == "" || l.Message == "":
			t.Fatalf("not a structured line (%v): %s", err, text)
		case l.Job != nil:
			alerts = append(alerts, l)
		default:
			notes = append(notes, l)
		}
	}
	return alerts, notes
}

// WantAlerts checks the alerts, each given as "REASON OUTCOME RULE", and returns them.
func (o *Output) WantAlerts(t testing.TB, want ...string) []Line {
	t.Helper()
	alerts, _ := o.Lines(t)
	var got []string
	for _, a := range alerts {
		got = append(got, a.Labels["alert"]+" "+a.Labels["outcome"]+" "+a.Labels["rule"])
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Fatalf("alerts (-want +got):\n%s\noutput:\n%.3000s", diff, o)
	}
	return alerts
}

// WantNote checks that a note of that severity holds the text.
func (o *Output) WantNote(t testing.TB, severity, text string) {
	t.Helper()
	_, notes := o.Lines(t)
	if !slices.ContainsFunc(notes, func(l Line) bool { return l.Severity == severity && strings.Contains(l.Message, text) }) {
		t.Errorf("no %s note has %q: %+v", severity, text, notes)
	}
}
