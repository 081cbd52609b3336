package render

import (
	"errors"
	"io"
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
		{"no failures", reportOn(pausedByHand(), pausedByHand()), []string{"2 jobs: no failure in these entries", "is cancelled at 2026-03-04 09:00 UTC"}, nil},
		{"one failure", reportOn(outOfHeapJob(), pausedByHand()), []string{"1 of 2 jobs shows a failure", "A worker lost contact", "paused-one"}, nil},
		{"ranked causes", fleetOf(3), []string{"4 of 105 jobs show a failure", "Workers ran out of Java heap", "resource", "change and relaunch",
			"The launch timed out", "symptom", "paused-one", "quiet-0"}, nil},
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

func TestDocumentsReturnWriteErrors(t *testing.T) {
	reader, closed := io.Pipe()
	reader.Close()
	for _, write := range []func(io.Writer, *classify.Report) error{HTML, Markdown} {
		if err := write(closed, fleetOf(3)); !errors.Is(err, io.ErrClosedPipe) {
			t.Errorf("got %v, want the writer's error", err)
		}
	}
}
