package classify

import (
	"cmp"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

const testJob = "2026-03-04_01_00_07-4417"

var jobStart = time.Date(2026, 3, 4, 9, 0, 7, 0, time.UTC)

// entries builds a job's log from rows of "SECONDS STREAM[:STEP] SEVERITY text".
// Launcher and start-up text is split into one entry a line, as the service does.
func entries(rows ...string) []logparse.Entry {
	var list []logparse.Entry
	for _, row := range rows {
		f := strings.SplitN(row, " ", 4)
		after, _ := time.ParseDuration(f[0] + "s")
		severity, _ := logparse.ParseSeverity(f[2])
		stream, step, _ := strings.Cut(f[1], ":")
		texts := []string{f[3]}
		if stream == logparse.StreamLauncher || stream == logparse.StreamStartup {
			texts = strings.Split(f[3], "\n")
		}
		for _, text := range texts {
			list = append(list, logparse.Entry{JobID: testJob, Time: jobStart.Add(after), InsertID: fmt.Sprint("1:", len(list)), Stream: stream, Step: step, Logged: severity, Text: text})
		}
	}
	return list
}

func analyze(t testing.TB, list []logparse.Entry) *Analyzer {
	a := New(nil)
	for _, e := range list {
		if err := a.Add(e); err != nil {
			t.Fatal(err)
		}
	}
	return a
}

func traceback(function, source, exception string) string {
	return fmt.Sprintf("Traceback (most recent call last):\n  File \"/template/main.py\", line 7, in %s\n    %s\n%s", function, source, exception)
}

const (
	exited       = "60 launcher INFO python failed with exit status 1"
	launchFailed = "120 job-message ERROR Error occurred in the launcher container: Template launch failed. See console logs."
	fourFailures = "3000 job-message ERROR Workflow failed. Causes: S01:Check permission denied+Write failed., The job failed because a work item has failed 4 times."
	timedOut     = "720 job-message ERROR Timeout in polling result file: gs://b/operation_result."
	stockout     = "10 job-message ERROR ZONE_RESOURCE_POOL_EXHAUSTED: Instance creation failed"
)

// A scenario is a job's log, in the rows that [entries] takes, with its right answer.
type scenario struct {
	name string
	rows []string
	want answer
}

type answer struct {
	verdict         string // with the top finding's rule and confidence
	category, state string
	evidence        string // what is underlined
}

func answerOf(job *Job) answer {
	got := answer{verdict: string(job.Verdict), state: dataflow.ShortState(job.State)}
	if top := job.RootCause; top != nil {
		got.verdict += fmt.Sprintf(" %s %s", top.Rule, top.Confidence)
		got.category, got.evidence = top.Category, cmp.Or(top.Evidence[0].Match, top.Evidence[0].Text)
	}
	return got
}

func diagnoseRows(t testing.TB, rows ...string) *Job {
	return &analyze(t, entries(rows...)).Report().Jobs[0]
}

func check(t *testing.T, scenarios []scenario) {
	t.Helper()
	for _, s := range scenarios {
		if got := answerOf(diagnoseRows(t, s.rows...)); got != s.want {
			t.Errorf("%s:\n got %q\nwant %q", s.name, got, s.want)
		}
	}
}

// every returns a row for each step of seconds from first to last.
func every(first, last, step int, rest string) (rows []string) {
	for at := first; at <= last; at += step {
		rows = append(rows, fmt.Sprint(at, " ", rest))
	}
	return rows
}
