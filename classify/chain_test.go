package classify

import (
	"strings"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

const (
	inUserCode = "\n\tat com.acme.Post.apply(Post.java:7)"
	inBeam     = "\n\tat org.apache.beam.sdk.io.Ledger.add(Ledger.java:9)"
	inRunner   = "\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.run(FnApiDoFnRunner.java:3)"
)

func TestTheInnermostLinkThatSaysSomethingWins(t *testing.T) {
	reply := "com.google.api.client.googleapis.json.GoogleJsonResponseException: 400 Bad Request\n{\n  \"code\" : 400,\n" +
		strings.Repeat("  \"domain\" : \"global\",\n", 60) + "  \"message\" : \"The suffix is not a date\"\n}" + inUserCode
	for _, c := range []struct{ text, rule, evidence string }{
		{"a.PostException: the batch is too large?" + inUserCode + "\nCaused by: java.lang.ArithmeticException: / by zero" + inUserCode, "family/programming-error", "java.lang.ArithmeticException: / by zero"},
		{"a.PostException: quota exceeded\nCaused by: a.LedgerException: the book is closed", "family/exception", "a.LedgerException: the book is closed"},
		{"java.io.IOException: Connection refused\nCaused by: a.LedgerException: the book is closed" + inUserCode, "family/exception", "a.LedgerException: the book is closed"},
		{"java.io.IOException: is there No space left on device?\nCaused by: io.grpc.StatusRuntimeException: UNAUTHENTICATED: who are you", "family/permission", "UNAUTHENTICATED"},
		{"a.PostException: the batch is too large\nCaused by: java.lang.InterruptedOddException", "family/too-large", "too large"},
		{"java.net.SocketException: it broke\nCaused by: io.netty.OddException: -104", "family/connection", "java.net.SocketException: it broke"},
		{"java.io.IOException: No space left on device\nCaused by: io.netty.OddException: -28", "disk/full", "No space left on device"},
		{"a.PostException: no" + inUserCode + "\n\tSuppressed: java.net.SocketException: closed\nCaused by: a.LedgerException: shut" + inUserCode, "family/exception", "a.LedgerException: shut"},
		{"Error: the batch is too large to retry: posting to the ledger: connection reset", "family/connection-wording", "connection reset"},
		{traceback("f", "g()", "ConnectionResetError: [Errno 104]") + "\n\nThe above exception was the direct cause of the following exception:\n\n" +
			traceback("f", "g()", "RuntimeError: is the quota exceeded?"), "family/connection", "ConnectionResetError: [Errno 104]"},
		{"Error: \tinvalid bundle desc: 7\n\t" + strings.Repeat("id:1 ", 300) + "\nthe coder is odd", "platform/bad-plan", "the coder is odd"},
		{"Error: the write failed (is there no space left on device?): rpc error: code = PermissionDenied desc = no", "family/permission", "PermissionDenied"},
		{"Error: reading the quota exceeded flag: runtime error: integer divide by zero", "family/go-runtime-error", "runtime error: integer divide by zero"},
		{"Timeout in polling result file: gs://b/r. Possible causes are: 1. It is slow. 2. Transient errors occurred, please try again.", "launch/polling-timeout", "Timeout in polling"},
		{reply, "family/invalid-request", "The suffix is not a date"},
	} {
		if f := Message(c.text, nil); f == nil || f.Rule != c.rule || f.Evidence[0].Match != c.evidence {
			t.Errorf("%.70q:\n got %+v\nwant %s on %q", c.text, f, c.rule, c.evidence)
		}
	}
}

func TestAStatusIsReadInAnySpelling(t *testing.T) {
	for _, text := range []string{
		`a.ApiException: {"code" : 404}`, `a.ApiException: {'code': 404}`, "a.ApiException: 404 Not Found", "a.ApiException: statusCode=404", "a.ApiException: <HttpError 404 when requesting x>",
		"Error: rpc error: code = NotFound desc = it is gone", "grpc.RpcError: status = StatusCode.NOT_FOUND", "com.google.api.gax.rpc.NotFoundException: it is gone",
		"google.api_core.exceptions.GoogleAPICallError: 404 it is gone", `a.ApiException: {"reason": "notFound"}`,
	} {
		if f := Message(text, nil); f == nil || f.Rule != "family/not-found" || f.Origin != "service" {
			t.Errorf("%q: got %+v", text, f)
		}
	}
	for _, text := range []string{"a.PostException: 404 rows are late", "a.PostException: line 404 is odd", `ValueError: bad Row(state='NOT_FOUND', code=404)`} {
		if f := Message(text, nil); f == nil || f.Rule != "family/exception" {
			t.Errorf("%q: got %+v", text, f)
		}
	}
}

func TestWhoseFaultFollowsFromTheFrames(t *testing.T) {
	const packages = `  File "/usr/lib/python3.11/site-packages/`
	for _, c := range []struct{ text, category, origin, frame string }{
		{"java.lang.NullPointerException" + inUserCode + inRunner, "code", "user", "Post.java"},
		{"java.lang.NullPointerException\n\tat java.util.Objects.requireNonNull(Objects.java:1)\n\tat org.joda.time.Days.of(Days.java:1)" + inUserCode, "code", "user", "Post.java"},
		{"java.lang.NullPointerException" + inBeam + inRunner, "platform", "sdk", ""},
		{"java.lang.NullPointerException" + inBeam + "\n\tat org.apache.beam.sdk.io.Ledger$DoFnInvoker.invokeProcessElement(Unknown Source)" + inRunner + inUserCode, "platform", "sdk", ""},
		{"java.lang.NullPointerException" + inBeam + inUserCode, "code", "sdk", "Post.java"},
		{"java.lang.NullPointerException\n\tat org.apache.beam.sdk.coders.KvCoder.encode(KvCoder.java:1)" + inRunner, "code", "sdk", ""},
		{"org.apache.beam.sdk.util.UserCodeException: java.lang.NullPointerException" + inRunner, "code", "", ""},
		{packages + `apache_beam/runners/worker/data_plane.py", line 1, in get` + "\nKeyError: 7", "platform", "sdk", ""},
		{packages + `apache_beam/runners/common.py", line 1, in process` + "\n" + packages + `etl/fn.py", line 2, in process` + "\n" +
			packages + `etl/tax.py", line 3, in rate` + "\n" + packages + `babel/core.py", line 4, in parse` + "\nKeyError: 7", "code", "user", "tax.py"},
	} {
		f := Message(c.text, nil)
		if f == nil || f.Category != c.category || f.Origin != c.origin || !strings.Contains(f.Evidence[0].Frame, c.frame) || (c.frame == "") != (f.Evidence[0].Frame == "") {
			t.Errorf("%q:\n got %+v\nwant %s from %q at %q", c.text, f, c.category, c.origin, c.frame)
		}
	}
}

func TestFingerprints(t *testing.T) {
	denied := func(object string) string {
		return "Forbidden: 403 GET https://storage.googleapis.com/storage/v1/b/" + object + ": a@b.iam.gserviceaccount.com does not have storage.objects.get access"
	}
	for _, c := range []struct {
		a, b string
		same bool
	}{
		{"a.PostException: customer Ann has no book" + inUserCode, "a.PostException: customer Bob has no book" + inUserCode, true},
		{"a.PostException: order 17 of shop 'x' is late", "a.PostException: order 9f3 of shop 'y' is late", true},
		{denied("raw/o/1.csv"), denied("raw/o/other.csv"), true},
		{"Not found: Table acme-prod:tmp.load_20260304_a1", "Not found: Table acme-prod:tmp.load_20260305_a1", true},
		{`  File "/venv-0-1/etl/a.py", line 3, in f` + "\nKeyError: 'a'", `  File "/venv-0-2/etl/a.py", line 3, in f` + "\nKeyError: 'b' [while running '']", true},
		{"KeyError: 1 [while running 'Parse-ptransform-3']", "KeyError: 1 [while running 'Parse-ptransform-88']", true},
		{"KeyError: 1 [while running 'Parse']", "KeyError: 1 [while running 'Join']", false},
		{"java.lang.NullPointerException" + inUserCode, "java.lang.ArithmeticException" + inUserCode, false},
		{"java.lang.NullPointerException" + inUserCode, "java.lang.NullPointerException" + strings.Replace(inUserCode, ":7", ":8", 1), false},
		{denied("raw/o/1.csv"), denied("rates/o/1.csv"), false},
		{"Not found: Table acme-prod:sales.orders", "Not found: Table acme-prod:sales.refunds", false},
		{"ModuleNotFoundError: No module named 'pandas'", "ModuleNotFoundError: No module named 'scipy'", false},
		{"a.PostException: the book is closed", "a.PostException: the moon is full", false},
	} {
		if a, b := Message(c.a, nil), Message(c.b, nil); (a.Fingerprint == b.Fingerprint) != c.same {
			t.Errorf("%q and %q: same is %v", c.a, c.b, !c.same)
		}
	}
}

func TestATeamsRules(t *testing.T) {
	catalogue, err := rules.Parse(rules.File{Name: "team", Data: []byte(`version: 1
frames: [{owner: library, sdk: java, match: [com.acme.platform.]}]
rules:
  - {id: disk/full, extend: true, owner: storage, runbook: 'https://wiki.example.com/disks', action: retry}
  - {id: acme/metrics, role: noise, title: Metrics are down, keywords: [metrics push failed]}
  - {id: acme/cache, role: noise, title: The cache is cold, exception: [ColdCacheException]}
  - {id: acme/ledger, role: cause, category: config, action: retry, title: The ledger is shut, exception: [com.acme.LedgerException]}
  - {id: acme/first, role: cause, layer: family, category: data, action: retry, title: T, keywords: [odd]}
  - {id: acme/second, role: cause, layer: family, category: data, action: retry, title: T, keywords: [very odd indeed]}
`)})
	if err != nil {
		t.Fatal(err)
	}
	opts := &Options{Rules: catalogue}
	checkRules(t, opts, map[string]string{
		"ERROR: Error message from worker: metrics push failed\njava.net.ConnectException: Connection refused": "",
		"a.ColdCacheException: No space left on device":                                                        "",
		"Workflow failed. Causes: metrics push failed":                                                         "job/failed",
		"com.acme.LedgerException: shut\nCaused by: java.net.ConnectException: Connection refused":             "acme/ledger",
		"a.BException: very odd indeed\nCaused by: java.net.SocketException: closed":                           "acme/first",
		"a.BException: odd, there is No space left on device":                                                  "disk/full",
	})
	f, builtin := Message("No space left on device", opts), Message("No space left on device", nil)
	if f.Owner != "storage" || f.Runbook != "https://wiki.example.com/disks" || f.Action != "retry" || f.Title != builtin.Title || len(f.Fixes) == 0 || builtin.Owner != "" {
		t.Errorf("extended %+v, built-in %+v", f, builtin)
	}
	if f := Message("a.BException: no\n\tat com.acme.platform.Retry.run(Retry.java:1)"+inUserCode, opts); !strings.Contains(f.Evidence[0].Frame, "Post.java") {
		t.Errorf("the team's library is taken for the user's code: %+v", f.Evidence[0])
	}
}

func TestAPastedGoPanicKeepsItsFrames(t *testing.T) {
	const paste = "Error message from worker: process bundle failed : panic: no ledger\nFull error:\nwhile executing Process for Plan[p-5]:\n2: ParDo[main.post] Out:[]\n" +
		"1: DataSource[S[t@localhost:1], 0] Out:2\n\tcaused by:\npanic: no ledger goroutine 6 [running]:\nmain.post(0x1)\n\t/app/main.go:44 +0x65\n"
	report, err := Read(strings.NewReader(paste), nil)
	if err != nil {
		t.Fatal(err)
	}
	if job := report.Jobs[0]; job.RootCause.Count != 1 || job.RootCause.Evidence[0].Frame != "/app/main.go:44" || len(job.Findings) > 0 {
		t.Errorf("got %+v and %+v", job.RootCause, job.Findings)
	}
}
