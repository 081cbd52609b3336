package render

import (
	"errors"
	"io"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/classify"
)

func TestDocumentsSayTheSame(t *testing.T) {
	mistake := classify.Finding{Rule: "template/entrypoint", Role: "cause", Title: "The entrypoint is wrong", Confidence: classify.High}
	second := classify.Finding{Rule: "template/beam", Role: "cause", Title: "Beam is rebuilt", Fixes: []classify.Fix{{Text: "Install it in the image."}}}
	likely := outOfHeapJob()
	likely.RootCause.Confidence = classify.Medium
	settled := timedOutLaunch()
	settled.Verdict = classify.VerdictCause
	changed := outOfHeapJob()
	changed.Baseline, changed.Changes = "run-1", []classify.Change{{What: "numpy", Before: "1.26.4", After: "2.2.1", Relevant: true},
		{Kind: "option", What: "zone", After: "b"}, {Kind: "option", What: "url", Before: "[masked]", After: "[masked]"}}
	ongoing := outOfHeapJob()
	top := ongoing.RootCause
	top.Ongoing, top.FirstSeen, top.Owner, top.Runbook = true, top.Evidence[0].Time, "orders", "https://example.com/run"
	damaged := reportOn(outOfHeapJob())
	damaged.Stats = classify.Stats{Skipped: 3, Unreadable: 1}
	damaged.Problems = []classify.Problem{{Source: "a.json", Line: 7, Record: true, Message: "invalid JSON"}}

	tests := []struct {
		name         string
		report       *classify.Report
		want, absent []string
	}{
		{"cause", reportOn(outOfHeapJob()), []string{"Root cause", "Workers ran out of Java heap", "job.jsonl:8812", "2026-03-04 09:05:00Z",
			"ERROR, logged as INFO", "(12 times)", "JoinFn.java:88", "JoinOrders", "Relaunch with", "gcloud dataflow jobs describe",
			"A work item has failed 4 times", "A pause would not have helped.", "Which led to", "A worker lost contact", "+31s",
			"Also found", "The CPU quota is used up", "-4m", "Ask for more quota.", "Set aside", "No logger is bound", "It is harmless."},
			[]string{"not read", "Missing evidence"}},
		{"medium confidence", reportOn(likely), []string{"Likely cause", "medium"}, []string{"Root cause"}},
		{"suspects", reportOn(timedOutLaunch()), []string{"Symptom", "no cause that a rule knows", "The image is too large. The pull never ended.",
			"docker images", "The serial log is absent.", "logclassify serial"}, []string{"General advice."}},
		{"no suspects beside a cause", reportOn(settled), []string{"General advice."}, []string{"Suspects"}},
		{"stages", reportOn(timedOutLaunch()), []string{"queued", "10m", "image-pulling", "9m50s", "Last stage reached", "image-pulling"}, nil},
		{"paused", reportOn(pausedByHand()), []string{"No failure in these entries", "5 entries", "Resume it.", "jobs resume"}, []string{"Evidence", "explain"}},
		{"template mistakes", reportOn(classify.Job{Verdict: classify.VerdictCause, RootCause: &mistake, Findings: []classify.Finding{second}}),
			[]string{"Template mistake", "The entrypoint is wrong", "Beam is rebuilt", "Install it in the image."}, []string{"entries", "ERRORS", "Root cause"}},
		{"sound template", reportOn(classify.Job{Verdict: classify.VerdictNoFailure}), []string{"No mistake found in these files"}, []string{"entries"}},
		{"no jobs", reportOn(), []string{"No jobs to report on"}, nil},
		{"no failures", reportOn(pausedByHand(), pausedByHand()), []string{"2 jobs: no failure in these entries", "Deadline: 2026-03-04 09:00 UTC"}, nil},
		{"one failure", reportOn(outOfHeapJob(), pausedByHand()), []string{"1 of 2 jobs shows a failure", "paused-one", "A worker lost contact"}, nil},
		{"ranked causes", fleetOf(3), []string{"4 of 105 jobs show a failure", "paused-one", "Workers ran out of Java heap", "change and relaunch",
			"Symptom: The launch timed out", "resource", "quiet-0"}, nil},
		{"changes", reportOn(changed), []string{"What changed", "last good run", "run-1", "Last good run", "This run", "numpy", "may be the cause", "1.26.4", "2.2.1",
			"--zone", "(none)", "b", "--url", "a secret in it differs"}, nil},
		{"still happening", reportOn(ongoing), []string{"Still happening", "since 2026-03-04 09:05:00Z", "Owner", "orders", "https://example.com/run", "Evidence"}, nil},
		{"damage", damaged, []string{"3 damaged records were skipped and 1 input could not be read", "a.json:7: invalid JSON", "And 3 more."}, nil},
	}
	for _, test := range tests {
		t.Run(test.name, func(t *testing.T) {
			for _, text := range []string{document(t, Markdown, test.report), pageText(document(t, HTML, test.report))} {
				wantInOrder(t, text, test.want...)
				wantNone(t, text, test.absent...)
			}
		})
	}
}

func TestCutEvidenceHasAnEllipsis(t *testing.T) {
	job := outOfHeapJob()
	e := &job.RootCause.Evidence[0]
	for _, text := range forPeople(t, reportOn(job)) {
		wantNone(t, text, "…")
	}
	e.CutBefore, e.CutAfter = true, true
	for _, text := range forPeople(t, reportOn(job)) {
		wantInOrder(t, text, "… "+e.Text+" …")
	}
	e.CutBefore, e.CutAfter, e.Text = false, false, strings.Repeat("a row\n", 9)+e.Text
	wantInOrder(t, document(t, plainText, reportOn(job)), "| …\n", "| a row\n", "Java heap space\n")
}

func TestDocumentsReturnWriteErrors(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	for _, write := range []func(io.Writer, *classify.Report) error{HTML, Markdown} {
		if err := write(closed, fleetOf(3)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v, want the writer's error", err)
		}
	}
}
