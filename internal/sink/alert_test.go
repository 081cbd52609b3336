package sink

import (
	"errors"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func TestLogTextCannotBecomeMarkupOrLeakASecret(t *testing.T) {
	r := newRig(t, withoutDataflow)
	const markup = "``` <!channel> <users/all> <@U024> @here &lt;!everyone> <https://example.com|click> *bold* _it_ [a](b)"
	r.job.Name = markup
	r.push(r.log(time.Minute, "odd "+markup+" --password=hunter2xyz"), ack)
	r.wantAlerts("first errors unknown/error")

	text := r.chat.Texts()[0]
	parts := strings.Split(text, "```")
	if len(parts) != 3 || strings.ContainsAny(parts[0], "*_~`[@") || strings.Contains(parts[0], "https:") {
		t.Errorf("mark-up outside one code block:\n%s", text)
	}
	for _, live := range []string{"<", "&lt;", "@here", "hunter2xyz"} {
		if strings.Contains(text, live) {
			t.Errorf("%q in:\n%s", live, text)
		}
	}
	if wantText(t, parts[1], "odd ", "‹!channel>"); strings.Contains(r.out.String(), "hunter2xyz") {
		t.Error("the password is in the line")
	}
}

func hugeAlert() *alert {
	long := strings.Repeat("é<", 2000)
	finding := classify.Finding{Rule: st.HeapRule, Title: "Heap", Confidence: classify.High, Evidence: []classify.Evidence{{Text: long[:600], Trace: long}},
		Fixes: []classify.Fix{{Text: long}, {Text: "Feed it.", Command: "feed <input"}, {Text: "List them.", Command: "ls 'a>=b' x@y.z"}}}
	return &alert{reason: first, diagnosis: diagnosis{job: classify.Job{
		ID: "1", Name: long, Verdict: classify.VerdictCause, RootCause: &finding, Findings: slices.Repeat([]classify.Finding{finding}, 100),
	}}}
}

func TestAChatMessageFitsAndAltersNoCommand(t *testing.T) {
	text := chatMessage(hugeAlert())
	wantText(t, text, "Feed it.\n  (the command is in the function's log)", "ls 'a>=b' x@y.z\n```")
	if len(text) > maxChatBytes {
		t.Errorf("%d bytes", len(text))
	}
}

func TestALineFitsALogEntry(t *testing.T) {
	var out st.Output
	a := hugeAlert()
	line, err := alertLine(a)
	if out.Write(line); err != nil {
		t.Fatal(err)
	}
	job := out.WantAlerts(t, "first errors "+st.HeapRule)[0].Job
	if len(out.String()) > maxLineBytes || len(job.Findings) != 6 || len(a.job.Findings) != 100 {
		t.Errorf("%d bytes, %d findings", len(out.String()), len(job.Findings))
	}
	wantText(t, job.Missing[0].What, "94 lesser findings")
}

type brokenWriter struct{}

func (brokenWriter) Write([]byte) (int, error) { return 0, errors.New("broken pipe") }

func TestALineThatCannotBeWrittenIsNotAcknowledged(t *testing.T) {
	r := newRig(t)
	last := st.Fail(r.Cloud, r.job)
	r.sink.out.w = brokenWriter{}
	r.push(last, nack)
	r.sink.out.w = r.out
	r.push(last, ack)
	r.wantAlerts("first failed " + st.HeapRule)
}

func TestTheWebhookURLIsNeverShown(t *testing.T) {
	hangUp := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }))
	t.Cleanup(hangUp.Close)
	r := newRig(t, func(o *Options) { o.WebhookURL = hangUp.URL + "/" + st.Secret })
	r.push(st.Fail(r.Cloud, r.job), nack)
	r.out.WantNote(t, "ERROR", "cannot reach the webhook")

	r.opts.WebhookURL = "hooks.example/" + st.Secret
	_, err := New(r.out, r.opts)
	if err == nil || strings.Contains(err.Error()+r.out.String(), st.Secret) {
		t.Errorf("error %v, output %s", err, r.out)
	}
}
