package sink

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func TestStructuredCloudEvents(t *testing.T) {
	r := newRig(t)
	const event = `{"specversion":"1.0","id":"1","source":"//pubsub.googleapis.com/","type":"google.cloud.pubsub.topic.v1.messagePublished",%s}`
	r.postTo(r.sink, fmt.Sprintf(event, `"data":`+st.Push(st.Fail(r.Cloud, st.OldJob(1)))))
	r.postTo(r.sink, fmt.Sprintf(event, `"data_base64":"`+base64.StdEncoding.EncodeToString([]byte(st.Push(st.Fail(r.Cloud, st.OldJob(2)))))+`"`))
	r.wantAlerts("first failed "+st.HeapRule, "first failed "+st.HeapRule)
}

func TestMalformedAndForeignMessagesAreAcknowledgedAndNoted(t *testing.T) {
	entry := func(resource, jobID string) string {
		return st.PushData(fmt.Sprintf(`{"logName":"projects/acme-prod/logs/x","severity":"ERROR","textPayload":"Workflow failed.",
			"resource":{"type":%q,"labels":{"job_id":%q}}}`, resource, jobID))
	}
	for name, test := range map[string]struct{ body, note string }{
		"empty":       {"", "not JSON"},
		"cut short":   {`{"message":{"da`, "not JSON"},
		"deep":        {strings.Repeat("[", 100_000), "not JSON"},
		"no message":  {`[1]`, "no message.data"},
		"not base64":  {`{"message":{"data":"%%%"}}`, "no message.data"},
		"plain text":  {st.PushData("hello"), "not a log entry"},
		"own log":     {entry("cloud_run_revision", st.OldJob(1).ID), `"cloud_run_revision"`},
		"no job":      {entry("dataflow_step", ""), "names no Dataflow job"},
		"endless id":  {entry("dataflow_step", strings.Repeat("9", 500)), "longer than 128"},
		"bad sweep":   {st.PushData(`{"sweep": "a\" OR \"b"}`), "not a project id"},
		"empty sweep": {st.PushData(`{"sweep": true}`), "not a project id"},
		"over 12 MiB": {strings.Repeat(" ", maxBodyBytes+1), "larger than 12 MiB"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			if got := r.postTo(r.sink, test.body); got != ack {
				t.Errorf("status %d", got)
			}
			r.out.WantNote(t, "WARNING", test.note)
			r.wantAlerts()
		})
	}
}

func TestNotesAreLimited(t *testing.T) {
	r := newRig(t)
	for range 10 * noteBurst {
		r.postTo(r.sink, "{}")
	}
	if _, notes := r.out.Lines(t); len(notes) < noteBurst || len(notes) > 2*noteBurst {
		t.Errorf("%d notes, want about %d", len(notes), noteBurst)
	}
}

func TestARoutineEntryCostsNothing(t *testing.T) {
	r := newRig(t)
	r.push(r.job.Entry(0, "job-message", "INFO", "Worker configuration: n1-standard-1 in europe-west1-b."), ack)
	if r.out.String() != "" || len(r.Dataflow.Requests())+len(r.Logging.Calls()) > 0 {
		t.Errorf("output %q, requests %q", r.out, r.Dataflow.Requests())
	}
}

func TestOverloadIsHandedBack(t *testing.T) {
	r := newRig(t)
	last := st.Fail(r.Cloud, r.job)
	r.sink.memory.TryAcquire(maxHeldBytes)
	r.push(last, nack)
	r.sink.memory.Release(maxHeldBytes)
	r.push(last, ack)
}

func TestOnlyPOSTIsServed(t *testing.T) {
	response := httptest.NewRecorder()
	newRig(t).sink.ServeHTTP(response, httptest.NewRequest(http.MethodGet, "/", nil))
	if response.Code != http.StatusMethodNotAllowed {
		t.Errorf("status %d", response.Code)
	}
}

func FuzzParse(f *testing.F) {
	f.Add(st.Push(st.OldJob(1).Entry(0, "job-message", "ERROR", st.HeapSpace)))
	f.Add(`{"specversion":"1.0","data_base64":"e30="}`)
	f.Add(st.Sweep)
	f.Fuzz(func(t *testing.T, text string) {
		for _, body := range []string{text, st.PushData(text)} {
			if m, err := parseMessage([]byte(body)); err == nil && m.sweep.Project == "" && m.entry.JobID == "" {
				t.Errorf("got %+v", m)
			}
		}
	})
}
