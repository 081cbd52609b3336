package main

import (
	"net/http"
	"os"
	"strings"
	"syscall"
	"testing"
	"time"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

const bucket = "LOGCLASSIFY_BUCKET=alerts"

// These run what "go build" makes, with its real waits.
func TestTheBinary(t *testing.T) {
	t.Parallel()
	binary := build(t)

	t.Run("storm", func(t *testing.T) {
		const events = 10_000
		w := newWorld(t, binary)
		p, event := w.start(), w.storm(events)
		st.Each(events, parallelPosts, func(i int) { w.wantAck(p, event(i), true) })
		w.wantOneAlert("errors", 10)
	})

	t.Run("two instances and a restart", func(t *testing.T) {
		const events = 2000
		w := newWorld(t, binary)
		pair, event := []*process{w.start(bucket), w.start(bucket)}, w.storm(events)
		st.Each(events, parallelPosts, func(i int) { w.wantAck(pair[i%2], event(i), true) })
		w.wantAck(w.start(bucket), event(0), true)
		if a := w.wantOneAlert("errors", 2*10); !strings.HasSuffix(a.Report, "/report-1.json") {
			t.Errorf("report %q", a.Report)
		}
	})

	t.Run("sweeps, with a restart before each", func(t *testing.T) {
		w, job := newWorld(t, binary), fakecloud.NewJob(time.Now().Add(-time.Hour), 1)
		w.Logging.Add(job.Entry(0, "worker", "INFO", "Finished a bundle"))
		for i, state := range []string{"RUNNING", "RUNNING", "PAUSED", "RUNNING", "FAILED"} {
			w.Dataflow.Put(job.Resource(time.Duration(i)*10*time.Minute, state, "pause_on_failure"))
			p := w.start(bucket)
			w.wantAck(p, st.Sweep, true)
			p.kill()
		}
		w.out.WantAlerts(t, "first paused none", "follow-up paused none", "follow-up failed "+st.FailedRule)
		if texts := w.chat.Texts(); len(texts) != 3 || !strings.Contains(texts[0], "has been resumed") || w.Storage.Throttled() > 0 {
			t.Errorf("%d writes were throttled; chat messages %q", w.Storage.Throttled(), texts)
		}
	})

	t.Run("the sample event, with no right to read the log", func(t *testing.T) {
		sample, err := os.ReadFile("event.json")
		if err != nil {
			t.Fatal(err)
		}
		w := newWorld(t, binary)
		w.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
		w.wantAck(w.start("DATAFLOW_EMULATOR_HOST=", "STORAGE_EMULATOR_HOST="), string(sample), true)
		if a := w.wantOneAlert("failed", 1); !strings.Contains(a.Job.Missing[0].Command, "--member=serviceAccount:") {
			t.Errorf("missing: %+v", a.Job.Missing)
		}
	})

	t.Run("its own line is not diagnosed", func(t *testing.T) {
		w := newWorld(t, binary)
		p := w.start()
		w.wantAck(p, st.Push(st.Fail(w.Cloud, st.OldJob(1))), true)
		w.wantOneAlert("failed", 1)
		w.wantAck(p, st.PushData(`{"resource":{"type":"cloud_run_revision"},"severity":"ERROR","jsonPayload":`+w.out.String()+`}`), true)
		w.wantAck(p, "not JSON", true)
		p.kill()
		w.out.WantNote(t, "WARNING", "cloud_run_revision")
		w.out.WantNote(t, "WARNING", "not JSON")
		w.wantOneAlert("failed", 1)
	})

	t.Run("SIGTERM hands waiting messages back", func(t *testing.T) {
		w := newWorld(t, binary)
		p, job := w.start(), fakecloud.NewJob(time.Now(), 1)
		acked := make(chan bool)
		go func() { acked <- p.post(st.Push(job.Entry(0, "job-message", "ERROR", st.WorkflowFailed))) }()
		st.Await(t, "the message to arrive", func() bool { return len(w.Dataflow.Requests()) > 0 })
		p.Process.Signal(syscall.SIGTERM)
		if err := p.Wait(); <-acked || err != nil {
			t.Errorf("the message was acknowledged, or the exit was %v", err)
		}
	})
}

func TestAFaultLeadsToRedeliveryAndThenToTheAlert(t *testing.T) {
	for name, test := range map[string]struct {
		set  func(w *world)
		note string
	}{
		"webhook": {func(w *world) { w.chat.Answer(func(*http.Request) int { return http.StatusBadGateway }) }, "the webhook answered 502"},
		"Logging": {func(w *world) { w.Logging.Fail(status.Error(codes.Unavailable, "down")) }, "Cloud Logging"},
		"storage": {func(w *world) { w.Storage.Fail(http.StatusServiceUnavailable) }, "gs://alerts/jobs/"},
	} {
		t.Run(name, func(t *testing.T) {
			w := quickWorld(t)
			p, event := w.start(bucket), st.Push(st.Fail(w.Cloud, st.OldJob(1)))
			test.set(w)
			w.wantAck(p, event, false)
			w.chat.Answer(nil)
			w.Logging.Fail(nil)
			w.Storage.Fail(0)
			w.wantAck(p, event, true)
			w.wantOneAlert("failed", 30)
			p.kill()
			w.out.WantNote(t, "ERROR", test.note)
		})
	}
}

func TestACrashBeforeSending(t *testing.T) {
	w := quickWorld(t)
	doomed, event := w.start(bucket), st.Push(st.Fail(w.Cloud, st.OldJob(1)))
	w.Storage.Intercept(func(r *http.Request) int {
		if strings.Contains(r.RequestURI, "report-1") {
			doomed.Process.Kill()
			return http.StatusServiceUnavailable
		}
		return 0
	})
	w.wantAck(doomed, event, false)
	w.Storage.Intercept(nil)
	w.wantAck(w.start(bucket), event, true)
	w.wantOneAlert("failed", 20)
}

func TestACrashWhilePostingLosesNothingAndDoesNotRepeatTheLine(t *testing.T) {
	w := quickWorld(t)
	doomed, event := w.start(bucket), st.Push(st.Fail(w.Cloud, st.OldJob(1)))
	w.chat.Answer(func(*http.Request) int {
		doomed.Process.Kill()
		return http.StatusBadGateway
	})
	w.wantAck(doomed, event, false)
	doomed.kill()
	w.chat.Answer(nil)
	heir := w.start(bucket)
	w.wantAck(heir, event, true)
	heir.kill()
	w.out.WantAlerts(t, "first failed "+st.HeapRule)
	if texts := w.chat.Texts(); len(texts) != 1 {
		t.Errorf("chat messages %q", texts)
	}
}

func TestATeamsRules(t *testing.T) {
	w := quickWorld(t)
	file := t.TempDir() + "/team.yaml"
	const rules = `{version: 1, rules: [{id: team/ledger, role: cause, category: data, action: retry, title: The ledger is locked,
  keywords: [ledger is locked], fixes: [{text: Wait for the audit.}], examples: [the ledger is locked]}]}`
	if err := os.WriteFile(file, []byte(rules), 0o600); err != nil {
		t.Fatal(err)
	}
	p := w.start("LOGCLASSIFY_RULES=" + file)
	last := st.OldJob(1).Entry(0, "job-message", "ERROR", "Workflow failed. Causes: the ledger is locked")
	w.Logging.Add(last)
	w.wantAck(p, st.Push(last), true)
	p.kill()
	w.out.WantAlerts(t, "first failed team/ledger")
}

func TestABadSettingStopsTheStart(t *testing.T) {
	w := quickWorld(t)
	for _, setting := range []string{"LOGCLASSIFY_RULES=absent.yaml", "LOGCLASSIFY_BUCKET=Not A Bucket", "LOGCLASSIFY_WEBHOOK_URL=" + st.Secret, "LOGCLASSIFY_LOG_VIEWS=central"} {
		p := w.command(setting)
		p.Run()
		name, _, _ := strings.Cut(setting, "=")
		if said := p.stderr.String(); p.ProcessState.ExitCode() != 1 || !strings.Contains(said, name) || strings.Contains(said, st.Secret) {
			t.Errorf("%s: %v, standard error %q", name, p.ProcessState, said)
		}
	}
}

func TestAddress(t *testing.T) {
	for want, env := range map[string]map[string]string{
		"127.0.0.1:8080": nil,
		"127.0.0.1:9":    {"PORT": "9"},
		"[::1]:8080":     {"HOST": "::1", "K_SERVICE": "logclassify"},
		":8080":          {"K_SERVICE": "logclassify"},
	} {
		if got := address(func(name string) string { return env[name] }); got != want {
			t.Errorf("%v: got %q, want %q", env, got, want)
		}
	}
}
