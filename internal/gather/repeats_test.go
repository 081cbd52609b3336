package gather

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

func TestRepeatsChangeNoJudgement(t *testing.T) {
	var texts []string
	for _, r := range rules.Builtin().Rules() {
		for _, example := range r.Examples {
			texts = append(texts, example.Text)
		}
	}
	practised, fresh := New(Options{}), New(Options{})
	severity := rapid.SampledFrom([]logparse.Severity{logparse.Info, logparse.Warning, logparse.Error})
	rapid.Check(t, func(t *rapid.T) {
		text := rapid.SampledFrom(texts).Draw(t, "text")
		for range 200 {
			e := logparse.Entry{
				Text: text, Step: rapid.SampledFrom([]string{"", "Parse"}).Draw(t, "step"),
				Stream:   rapid.SampledFrom([]string{"", logparse.StreamJob, logparse.StreamWorker, logparse.StreamLauncher}).Draw(t, "stream"),
				Severity: severity.Draw(t, "severity"), Logged: severity.Draw(t, "logged"),
				Stated: rapid.Bool().Draw(t, "stated"), Unlabelled: rapid.Bool().Draw(t, "unlabelled"), Verbatim: rapid.Bool().Draw(t, "verbatim"),
			}
			at := rapid.SampledFrom([]position{anywhere, lastLogged, beforeExit}).Draw(t, "position")
			var want judgement
			fresh.judge(&want, &e, at)

			// A reader uses the memory of an entry again.
			buffer := ownStrings(nil, &e.Text, &e.Step, &e.Stream)
			got := practised.recall(&e, at)
			if clear(buffer); !slices.Equal(got.hits, want.hits) || got.stalled != want.stalled {
				t.Fatalf("got %+v, want %+v", *got, want)
			}
		}
	})
	if len(practised.repeats.known) == 0 {
		t.Error("nothing was remembered")
	}
}

func TestRepeatsAreBounded(t *testing.T) {
	const length = 10 << 10
	s := New(Options{})
	for i := range 4 * repeatBytes / length {
		e := logparse.Entry{Text: fmt.Sprint("failed: ", i, strings.Repeat(" ", length)), Severity: logparse.Error}
		s.recall(&e, anywhere)
		s.recall(&e, anywhere)
		if n := len(s.repeats.known); n > repeatBytes/length {
			t.Fatalf("%d messages are remembered", n)
		}
	}
}
