package main

import (
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/sink"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/internal/testkit/sinktest"
)

const (
	// quickVariable makes the test binary run as logsink, with shorter waits.
	quickVariable = "LOGSINK_TEST_QUICK"
	quickMinute   = 2 * time.Second
	parallelPosts = 64
)

func TestMain(m *testing.M) {
	if os.Getenv(quickVariable) != "" {
		os.Exit(run(sink.Options{Minute: quickMinute}))
	}
	os.Exit(m.Run())
}

// build returns the path of the real binary.
func build(t testing.TB) string {
	binary := t.TempDir() + "/logsink"
	if out, err := exec.Command("go", "build", "-ldflags=-s", "-o", binary, ".").CombinedOutput(); err != nil {
		t.Fatalf("%v:\n%s", err, out)
	}
	return binary
}

// A world is the loopback servers, and the output of every process started in it.
type world struct {
	testing.TB
	*fakecloud.Cloud
	binary string
	chat   *sinktest.Webhook
	out    sinktest.Output
}

func newWorld(t testing.TB, binary string) *world {
	return &world{TB: t, Cloud: fakecloud.Start(t), binary: binary, chat: sinktest.StartWebhook(t)}
}

func quickWorld(t *testing.T) *world {
	t.Parallel()
	w := newWorld(t, os.Args[0])
	w.Storage.SetWriteInterval(quickMinute / 60)
	return w
}

// A process is a running logsink.
type process struct {
	*exec.Cmd
	url    string
	client *http.Client
	stderr sinktest.Output
}

func (w *world) command(variables ...string) *process {
	p := &process{Cmd: exec.Command(w.binary), client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: parallelPosts}}}
	p.Env = append(w.Environ(), "PORT=0", quickVariable+"=1", "GORACE=atexit_sleep_ms=0", "LOGCLASSIFY_WEBHOOK_URL="+w.chat.URL)
	p.Env, p.Stdout, p.Stderr = append(p.Env, variables...), &w.out, &p.stderr
	return p
}

var listening = regexp.MustCompile(`^logsink: listening on (http://127\.0\.0\.1:\d+/)\n$`)

// start starts a process. When the test ends, it must have said nothing else on standard error, and no secret.
func (w *world) start(variables ...string) *process {
	p := w.command(variables...)
	if err := p.Start(); err != nil {
		w.Fatal(err)
	}
	w.Cleanup(func() {
		p.kill()
		if !listening.MatchString(p.stderr.String()) || strings.Contains(w.out.String(), sinktest.Secret) {
			w.Errorf("standard error:\n%s\nstandard output:\n%.2000s", &p.stderr, &w.out)
		}
	})
	sinktest.Await(w, "the address", func() bool { return strings.Contains(p.stderr.String(), "\n") })
	match := listening.FindStringSubmatch(p.stderr.String())
	if match == nil {
		w.FailNow()
	}
	p.url = match[1]
	return p
}

func (p *process) kill() {
	p.Process.Kill()
	p.Wait()
}

// post sends a binary CloudEvent, and reports whether it was acknowledged.
func (p *process) post(body string) bool {
	request, _ := http.NewRequest(http.MethodPost, p.url, strings.NewReader(body))
	request.Header = http.Header{
		"Content-Type": {"application/json"}, "Ce-Specversion": {"1.0"}, "Ce-Id": {"1"},
		"Ce-Type": {"google.cloud.pubsub.topic.v1.messagePublished"}, "Ce-Source": {"//pubsub.googleapis.com/projects/acme-prod/topics/logclassify"},
	}
	response, err := p.client.Do(request)
	return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
}

func (w *world) wantAck(p *process, body string, want bool) {
	w.Helper()
	if got := p.post(body); got != want {
		w.Errorf("acknowledged: %t, want %t; output:\n%.2000s", got, want, &w.out)
	}
}

// wantOneAlert checks for one line and one chat message about the heap, at no more than so many list calls.
func (w *world) wantOneAlert(outcome string, mostCalls int) sinktest.Line {
	w.Helper()
	var alerts []sinktest.Line
	sinktest.Await(w, "the line to be read from the pipe", func() bool {
		alerts, _ = w.out.Lines(w)
		return len(alerts) > 0
	})
	w.out.WantAlerts(w, "first "+outcome+" "+sinktest.HeapRule)
	if texts, calls := w.chat.Texts(), len(w.Logging.Calls()); len(texts) != 1 || calls > mostCalls {
		w.Errorf("%d list calls and chat messages %q; want at most %d, and one", calls, texts, mostCalls)
	}
	return alerts[0]
}

// storm logs the n errors that a streaming job makes in a minute, and returns a maker of their events.
// No two of those have the same text.
func (w *world) storm(n int) (event func(i int) string) {
	job, every := sinktest.OldJob(1), time.Minute/time.Duration(n)
	sinktest.Stream(w.Cloud, job)
	w.Logging.Repeat(job.Entry(0, "job-message", "ERROR", sinktest.HeapSpace), n, every)
	return func(i int) string {
		return sinktest.Push(job.Entry(time.Duration(i)*every, "job-message", "ERROR", fmt.Sprint(sinktest.HeapSpace, "\nin bundle ", i)))
	}
}
