package logparse

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	pythonTrace = `Traceback (most recent call last):
  File "apache_beam/runners/common.py", line 9, in process
  File "/app/etl.py", line 7, in post
    send(row)  # BAIT
    ^^^^^^^^^
  File "/usr/lib/python3.11/site-packages/ledger/api.py", line 3, in send
    raise ValueError("BAIT")
ValueError: no account

During handling of the above exception, another exception occurred:

Traceback (most recent call last):
  File "apache_beam/runners/worker/sdk_worker.py", line 5, in _execute
RuntimeError: ValueError: no account [while running 'Post']`
	pythonRoot = `python ValueError: no account @ File "/app/etl.py", line 7, in post [Post]`

	javaTrace = `Exception in thread "main" java.lang.RuntimeException: posting
	at org.apache.beam.BAIT.run(Runner.java:5)
Caused by: java.io.IOException: no account
	at java.base/java.io.BAIT.read(Native Method)
	at com.acme.Post.apply(Post.java:7)
	... 3 more`
	javaRoot = "java java.io.IOException: no account @ com.acme.Post.apply(Post.java:7) []"

	goTrace = `panic: no account

goroutine 1 [running]:
github.com/apache/beam/sdks/v2/go/pkg/beam.BAIT(...)
	/go/pkg/mod/github.com/apache/beam/sdks/v2/go/pkg/beam/util.go:104
main.post({0x1?, 0x2?})
	/app/main.go:7 +0x1aa`
)

func flatten(s string) string { return strings.Join(strings.Fields(s), " ") }

func unindent(s string) string {
	return strings.NewReplacer("\n    ", "\n", "\n  ", "\n", "\n\t", "\n").Replace(s)
}

var traces = []struct{ name, text, want string }{
	{"Python", pythonTrace, pythonRoot},
	{"Python without indentation", unindent(pythonTrace), pythonRoot},
	{"Python on one line", flatten(pythonTrace), pythonRoot},
	{"Python with literal escapes", strings.ReplaceAll(pythonTrace, "\n", `\n`), pythonRoot},
	{"Java around Python", "java.lang.RuntimeException: Error received from SDK harness: " + pythonTrace + "\n\tat java.util.Future.get(Future.java:1)", pythonRoot},
	{"Python, after a handled probe", "Traceback (most recent call last):\n  File \"a.py\", line 1, in f\nImportError: BAIT\n\n" + duringHandling +
		", another exception occurred:\n\nTraceback (most recent call last):\n  File \"a.py\", line 3, in f\nacme.Refused: no", `python acme.Refused: no @ File "a.py", line 3, in f []`},
	{"Python, with an explicit cause", "  File \"a.py\", line 1, in f\nKeyError: 1\n" + directCause + " of the following exception:\n  File \"a.py\", line 3, in g\nOSError: no",
		`python KeyError: 1 @ File "a.py", line 1, in f []`},
	{"Java", javaTrace, javaRoot},
	{"Java without at", strings.ReplaceAll(javaTrace, "at ", ""), javaRoot},
	{"Java on one line", strings.TrimSuffix(flatten(javaTrace), " ... 3 more"), javaRoot},
	{"Java chain on the first line", "com.WrapException: com.InnerException: gave up after IOException: 9 times\n\tat c.D.e (D.java:1)", "java com.InnerException: gave up after IOException: 9 times @ c.D.e (D.java:1) []"},
	{"Java, cut before a suppressed one", "Suppressed: com.AException: after BException: no", "java com.AException: after BException: no @  []"},
	{"Go", goTrace, "go panic: no account @ /app/main.go:7 []"},
	{"Go runtime", strings.Replace(goTrace, "panic", "fatal error", 1), "go fatal error: no account @ /app/main.go:7 []"},
	{"Go contexts", "building: \tadding a step\n\tid:7\n\t\nno account", "go error: no account @  []"},
	{"Go contexts in a cause", "posting\n\tcaused by:\n\tencoding an element\nno account", "go error: no account @  []"},
	{"Go harness", "process bundle failed\n2: ParDo[main.BAIT] Out:[1]\n\tcaused by:\nno account", "go error: no account @  []"},
}

// frameOf returns the root's frame that holds one of the parts.
func frameOf(t *Trace, parts ...string) string {
	for _, f := range t.Frames[t.Root().Frames.Start:t.Root().Frames.End] {
		if containsAny(f.Text, parts...) {
			return f.Text
		}
	}
	return ""
}

func TestChainRunsFromTheRootOutwards(t *testing.T) {
	for text, want := range map[string]string{
		javaTrace: "java.io.IOException java.lang.RuntimeException",
		"a.AException: a.BException: no\n\tat a.B.c(B.java:1)\n\tSuppressed: a.SException: x\nCaused by: a.CException: no": "a.CException a.BException a.AException",
		"java.lang.IOError: harness: " + pythonTrace: "ValueError RuntimeError ValueError java.lang.IOError",
	} {
		var got []string
		for _, e := range ParseTrace(text).Chain(nil) {
			got = append(got, e.Type)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%.40q: got %s, want %s", text, got, want)
		}
	}
}

func TestTraces(t *testing.T) {
	for _, c := range traces {
		trace := ParseTrace(c.text)
		root := trace.Root()
		if root == nil {
			t.Errorf("%s: no exception", c.name)
			continue
		}
		got := fmt.Sprintf("%s %s: %s @ %s [%s]", trace.SDK(), root.Type, strings.TrimSpace(trace.Message(root)), frameOf(trace, "etl.py", "a.py", "Post.java", "D.java", "/app/"), trace.Step())
		if got != c.want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, c.want)
		}
		for _, s := range trace.Prose {
			if strings.Contains(c.text[s.Start:s.End], "BAIT") {
				t.Errorf("%s: %q is taken for prose", c.name, c.text[s.Start:s.End])
			}
		}
	}
}

func TestJoinWorksInEitherDirection(t *testing.T) {
	messages := []string{"Started.", javaTrace, "java failed with exit status 1", goTrace, "Next.", unindent(pythonTrace), "Done."}
	// Enough to pass the window that Join holds.
	messages = slices.Repeat(messages, 400)
	var lines []Entry
	for i, line := range strings.Split(strings.Join(messages, "\n"), "\n") {
		lines = append(lines, Entry{Text: line, Stream: StreamLauncher, Logged: Info, Time: time.Unix(int64(1e9+i/3), 0), InsertID: fmt.Sprint("1:", i)})
		lines[i].RestoreSeverity()
	}
	for _, direction := range []string{"oldest first", "newest first"} {
		var got []string
		for e := range Join(func(yield func(Entry, error) bool) {
			for _, e := range lines {
				yield(e, nil)
			}
		}) {
			if got = append(got, e.Text); (e.Severity == Error) != strings.Contains(e.Text, "\n") {
				t.Fatalf("%s: %v for %q", direction, e.Severity, e.Text)
			}
		}
		if !slices.Equal(got, messages) {
			t.Errorf("%s: got %d messages, want %d; the first are %q", direction, len(got), len(messages), got[:8])
		}
		slices.Reverse(lines)
		slices.Reverse(messages)
	}
}

func TestSerialLinesAreJoined(t *testing.T) {
	long := "[   12.000000] docker[7]: " + strings.Repeat("x", serialPiece)
	var lines []Entry
	for _, text := range []string{long, "yz", "[   13.000000] docker[7]: panic: no", "[   13.000001] docker[7]: goroutine 1 [running]:"} {
		lines = append(lines, Entry{Stream: StreamSerial, Text: text})
	}
	got := Messages(lines)
	if len(got) != 2 || got[0].Text != strings.Repeat("x", serialPiece)+"yz" || got[1].Text != "panic: no\ngoroutine 1 [running]:" {
		t.Errorf("got %+v", got)
	}
}

func FuzzTrace(f *testing.F) {
	for _, c := range traces {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		trace, end := ParseTrace(text), 0
		for _, s := range trace.Prose {
			if s.Start < end || s.End <= s.Start || s.End > len(text) {
				t.Fatalf("prose %v is out of order in %q", trace.Prose, text)
			}
			end = s.End
		}
		for _, e := range trace.Chain(nil) {
			if e.Frames.Start > e.Frames.End || e.Frames.End > len(trace.Frames) {
				t.Errorf("%s has frames %v of %d in %q", e.Type, e.Frames, len(trace.Frames), text)
			}
		}
	})
}
