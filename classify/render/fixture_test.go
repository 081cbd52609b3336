package render

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
)

// Reports and checks that the tests of HTML and Markdown share.

var nineOClock = time.Date(2026, 3, 4, 9, 0, 0, 0, time.UTC)

func foundAt(rule, role, title, text string, line int64, after time.Duration) classify.Finding {
	return classify.Finding{Rule: rule, Role: role, Title: title, Confidence: classify.High, Count: 1, Evidence: []classify.Evidence{
		{Source: "job.jsonl", Line: line, Time: nineOClock.Add(after).Format(time.RFC3339), Severity: "ERROR", Text: text}}}
}

// tenMinutes is a timeline of a bucket a minute from nine o'clock.
func tenMinutes() *classify.Timeline {
	return &classify.Timeline{First: nineOClock, Last: nineOClock.Add(590 * time.Second), Start: nineOClock, BucketSeconds: 60,
		Info: []int64{9000, 4500, 1, 0, 0, 0, 0, 0, 0, 0}, Warnings: make([]int64, 10), Errors: []int64{0, 0, 0, 0, 0, 12, 0, 0, 0, 1}}
}

func outOfHeapJob() classify.Job {
	cause := foundAt("memory/java-heap", "cause", "Workers ran out of Java heap", "java.lang.OutOfMemoryError: Java heap space", 8812, 5*time.Minute)
	cause.Category, cause.Action, cause.Count, cause.Docs = "resource", "fix-pipeline", 12, "https://example.com/oom"
	cause.Fixes = []classify.Fix{{Text: "Relaunch with --workerMachineType=n2-highmem-4."}, {Text: "See the options.", Command: "gcloud dataflow jobs describe 4417 \\\n  --full"}}
	e := &cause.Evidence[0]
	e.Match, e.LoggedSeverity, e.Step, e.Frame = "Java heap space", "INFO", "JoinOrders", "com.acme.JoinFn.process(JoinFn.java:88)"
	e.Trace = e.Text + "\n\tat java.util.Arrays.copyOf(Arrays.java:3745)"
	lost := foundAt("job/worker-lost", "symptom", "A worker lost contact", "The worker lost contact with the service.", 8901, 331*time.Second)
	quota := foundAt("quota/cpus", "cause", "The CPU quota is used up", "Quota 'CPUS' exceeded.", 40, time.Minute)
	quota.Fixes = []classify.Fix{{Text: "Ask for more quota."}}
	noise := foundAt("noise/slf4j", "noise", "No logger is bound", "SLF4J: Failed to load class", 3, 0)
	noise.SetAside = "It is harmless."
	return classify.Job{ID: "2026-03-04_01_00_07-4417", Name: "orders-nightly", Project: "acme", Region: "europe-west1", SDK: "java",
		State: "JOB_STATE_FAILED", Entries: 13514, Verdict: classify.VerdictCause, RootCause: &cause,
		Findings: []classify.Finding{quota, lost, noise}, Timeline: tenMinutes(),
		Pause: &classify.Pause{MaxItemFailures: 4, Items: []classify.WorkItem{{ID: "77", Failures: 4}}, Advice: []classify.Fix{{Text: "A pause would not have helped."}}}}
}

func timedOutLaunch() classify.Job {
	symptom := foundAt("launch/timeout", "symptom", "The launch timed out", "Timeout in polling result file", 90, 590*time.Second)
	symptom.Fixes = []classify.Fix{{Text: "General advice."}}
	return classify.Job{ID: "2026-03-04_00_50_00-1", State: "JOB_STATE_FAILED", Entries: 90, Verdict: classify.VerdictSymptom,
		RootCause: &symptom, Timeline: tenMinutes(),
		Missing: []classify.Missing{{What: "The serial log is absent.", Command: "logclassify serial"}},
		Launch: &classify.Launch{LastStage: "image-pulling",
			Stages:   []classify.Stage{{Name: "queued", Time: nineOClock.Add(-10 * time.Minute), Seconds: 600}, {Name: "image-pulling", Time: nineOClock, Seconds: 590}},
			Suspects: []classify.Suspect{{Rule: "launch/large-image", Title: "The image is too large", Why: "The pull never ended.", Command: "docker images"}}}}
}

func pausedByHand() classify.Job {
	return classify.Job{ID: "paused-one", State: "JOB_STATE_PAUSED", Entries: 5, Verdict: classify.VerdictNoFailure,
		Pause: &classify.Pause{Expires: nineOClock, Advice: []classify.Fix{{Text: "Resume it.", Command: "gcloud dataflow jobs resume paused-one"}}}}
}

func pausedOnQuota(id string, left time.Duration) classify.Job {
	cause := foundAt("quota/api", "cause", "An API's quota is used up", "Quota exceeded.", 7, 0)
	return classify.Job{ID: id, State: "JOB_STATE_PAUSED", Entries: 5, Verdict: classify.VerdictCause, RootCause: &cause,
		Pause: &classify.Pause{ResumeHelps: new(true), Expires: nineOClock.Add(left), Advice: []classify.Fix{{Text: "Mend it.", Command: "gcloud dataflow jobs resume " + id}}}}
}

func plainText(w io.Writer, r *classify.Report) error { return Text(w, r, nil) }

// forPeople returns the words of r in each format for people.
func forPeople(t *testing.T, r *classify.Report) []string {
	return []string{strings.Join(strings.Fields(document(t, plainText, r)), " "), document(t, Markdown, r), pageText(document(t, HTML, r))}
}

// fleetOf returns a launch that timed out, n jobs out of heap, 100 with no failure and a paused one.
func fleetOf(n int) *classify.Report {
	r := reportOn(timedOutLaunch())
	job := outOfHeapJob()
	for i := range n {
		job.ID = fmt.Sprintf("2026-03-04_01_00_07-%019d", i)
		r.Jobs = append(r.Jobs, job)
	}
	for i := range 100 {
		r.Jobs = append(r.Jobs, classify.Job{ID: fmt.Sprint("quiet-", i), Entries: 1, Verdict: classify.VerdictNoFailure})
	}
	r.Jobs = append(r.Jobs, pausedByHand())
	return r
}

// reportFullOf returns a report on the given number of jobs with s in every text.
func reportFullOf(s string, jobs int) *classify.Report {
	fixes := []classify.Fix{{Text: s, Command: s}, {Text: "Mend " + s + " now."}}
	finding := func(role, setAside string) classify.Finding {
		e := classify.Evidence{Source: s, Line: 1, Time: nineOClock.Format(time.RFC3339), Severity: s, LoggedSeverity: s, Step: s, Frame: s, Text: s + s, Match: s, Trace: s}
		return classify.Finding{Rule: s, Role: role, Category: s, Title: s, Confidence: classify.Confidence(s), Action: s, Docs: s,
			Fixes: fixes, Evidence: []classify.Evidence{e, e}, SetAside: setAside}
	}
	unknown := finding("symptom", "")
	unknown.Rule = classify.UnknownRule
	r := &classify.Report{Stats: classify.Stats{Skipped: 1}, Problems: []classify.Problem{{Source: s, Message: s}}}
	for range jobs {
		r.Jobs = append(r.Jobs, classify.Job{ID: s, Name: s, Project: s, Region: s, SDK: s, SDKVersion: s, State: s, Entries: 1,
			Verdict: classify.VerdictSymptom, RootCause: new(finding("cause", "")), Timeline: tenMinutes(),
			Findings: []classify.Finding{finding("symptom", ""), finding("cause", ""), unknown, finding("noise", s)},
			Missing:  []classify.Missing{{What: s, Command: s}},
			Checks:   []classify.Check{{What: s, Result: classify.Unknown, Detail: s, Rule: s, Command: s}},
			Pause:    &classify.Pause{MaxItemFailures: 1, Items: []classify.WorkItem{{ID: s}}, Advice: fixes, Expires: nineOClock},
			Launch: &classify.Launch{LastStage: s, Stages: []classify.Stage{{Name: s, Time: nineOClock, Seconds: 600}},
				Suspects: []classify.Suspect{{Rule: s, Title: s, Why: s, Command: s}}}})
	}
	return r
}

func reportOn(jobs ...classify.Job) *classify.Report { return &classify.Report{Jobs: jobs} }

func document(t *testing.T, write func(io.Writer, *classify.Report) error, r *classify.Report) string {
	t.Helper()
	var b strings.Builder
	if err := write(&b, r); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func wantInOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("%q is missing or out of order in:\n%.6000s", part, text)
		}
	}
}

func wantNone(t *testing.T, text string, parts ...string) {
	t.Helper()
	for _, part := range parts {
		if at := strings.Index(text, part); at >= 0 {
			t.Errorf("unwanted %q in: %.200s", part, text[max(0, at-80):])
		}
	}
}
