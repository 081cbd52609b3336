package sink

import (
	"cmp"
	"io"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

func TestAKeptJudgementIsThatOfAWholeDiagnosis(t *testing.T) {
	t.Parallel()
	s, err := New(io.Discard, Options{})
	if err != nil {
		t.Fatal(err)
	}
	defer s.Close()
	for n, rule := range rules.Builtin().Rules() {
		for _, example := range rule.Examples {
			for i, text := range []string{example.Text, example.Text + "\nin bundle 4417", "Error message from worker: " + example.Text} {
				after := time.Duration(n+i) * time.Minute
				m, err := parseMessage([]byte(st.Push(st.OldJob(n+i).Entry(after, logparse.StreamJob, "ERROR", text))))
				if err != nil {
					t.Fatal(err)
				}
				got, job := s.triggerOf(m), s.analyze(*m.entry)
				want := cmp.Or(job.RootCause, new(classify.Finding))
				if got == nil && job.RootCause == nil {
					continue
				}
				if got == nil || got.errors[0].Fingerprint != want.Fingerprint || got.errors[0].Rule != want.Rule ||
					!lastSeen(got.errors[0]).Equal(lastSeen(*want)) || got.isFinal != (job.State == dataflow.Failed) {
					t.Errorf("%q: got %+v, want %s %s in state %q", text, got, want.Rule, want.Fingerprint, job.State)
				}
			}
		}
	}
}
