package live_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

const (
	minute = 200 * time.Millisecond

	workflowFailed = "Workflow failed."
	launchFailed   = "Error occurred in the launcher container: Template launch failed. See console logs."
	launchTimeout  = "Timeout in polling result file: gs://staging/tmp/template_launches/JOB/operation_result."
	lostContact    = "The worker lost contact with the service."

	noModule  = "ModuleNotFoundError: No module named 'pandas'"
	heapSpace = "java.lang.OutOfMemoryError: Java heap space"
	diskFull  = "write /var/lib/docker/tmp/layer: no space left on device"
	oomKill   = "Out of memory: Killed process 4242 (python) total-vm:9000000kB, anon-rss:7000000kB"

	noModuleRule, heapRule, diskRule, oomRule = "deps/python-module", "memory/java-heap", "disk/full", "memory/kernel-kill"
)

// lateEvening is on 4 March in Pacific time, and 5 March in UTC.
var lateEvening = time.Date(2026, 3, 5, 7, 38, 29, 0, time.UTC)

// A world is the fake cloud, one job in it, and a client.
type world struct {
	*testing.T
	*fakecloud.Cloud
	job    fakecloud.Job
	client *live.Client
}

func newWorld(t *testing.T, changes ...func(*live.Options)) *world {
	t.Parallel()
	cloud := fakecloud.Start(t)
	cloud.Logging.SetQuota(60, minute)
	opts := &live.Options{Endpoints: live.EndpointsFromEnv(cloud.Getenv), Minute: minute}
	for _, change := range changes {
		change(opts)
	}
	w := &world{t, cloud, fakecloud.NewJob(lateEvening, 1), live.New(opts)}
	t.Cleanup(func() { w.client.Close() })
	return w
}

func (w *world) ref() live.Ref { return live.Ref{Project: w.job.Project, ID: w.job.ID} }

func (w *world) scope() live.Scope { return live.Scope{Project: w.job.Project} }

// log adds an entry, that many seconds into the job.
func (w *world) log(second int, stream, severity, text string) {
	w.flood(second, 1, stream, severity, text)
}

// flood adds n entries, a microsecond apart.
func (w *world) flood(second, n int, stream, severity, text string) {
	text = strings.ReplaceAll(text, "/JOB/", "/"+w.job.ID+"/")
	w.Logging.Repeat(w.job.Entry(time.Duration(second)*time.Second, stream, severity, text), n, time.Microsecond)
}

// fail ends the job with a job message, after an hour.
func (w *world) fail(message string) {
	w.log(3600, "job-message", "ERROR", message)
	w.Dataflow.Put(w.job.Resource(time.Hour, "FAILED"))
}

func (w *world) diagnose() classify.Job {
	w.Helper()
	return w.only(w.client.Job(w.Context(), w.ref(), nil))
}

func (w *world) only(report *classify.Report, err error) classify.Job {
	w.Helper()
	if err != nil || len(report.Jobs) != 1 || report.Jobs[0].ID != w.job.ID {
		w.Fatalf("got %+v, %v; want a report on job %s alone", report, err, w.job.ID)
	}
	return report.Jobs[0]
}

func (w *world) wantCause(job classify.Job, rule string) {
	w.Helper()
	if job.Verdict != classify.VerdictCause || job.RootCause.Rule != rule {
		w.Fatalf("job %s: verdict %s, root cause %+v; want %s", job.ID, job.Verdict, job.RootCause, rule)
	}
}

func (w *world) wantCallsAtMost(most int) {
	w.Helper()
	calls := len(w.Logging.Calls())
	if w.Logf("%d list calls", calls); calls > most {
		w.Errorf("want at most %d", most)
	}
}

func mentions(job classify.Job, text string) bool {
	return slices.ContainsFunc(job.Missing, func(m classify.Missing) bool { return strings.Contains(m.What+"\n"+m.Command, text) })
}

func (w *world) wantMissing(job classify.Job, texts ...string) {
	w.Helper()
	for _, text := range texts {
		if !mentions(job, text) {
			w.Errorf("no missing item has %q: %+v", text, job.Missing)
		}
	}
}

// await waits for something that another goroutine will bring about.
func (w *world) await(what string, done func() bool) {
	w.Helper()
	for deadline := time.Now().Add(time.Minute); !done(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			w.Fatalf("still waiting for %s", what)
		}
	}
}
