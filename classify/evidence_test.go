package classify

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/logparse"
)

func TestEvidenceSaysWhereItWasCut(t *testing.T) {
	const full = "No space left on device"
	padding, lines := strings.Repeat("row ", 300), strings.Repeat("a row\n", 300)
	for name, test := range map[string]struct {
		text          string
		before, after bool
	}{
		"whole":                {"write: " + full + "\n", false, false},
		"long start":           {padding + full, true, false},
		"long end":             {full + " " + padding, false, true},
		"many lines":           {lines + full + "\n" + lines, true, true},
		"only frames left out": {"java.io.IOException: " + full + "\n\tat a.B.c(B.java:1)", false, false},
		"after a traceback":    {traceback("f", "g()", "OSError: "+full), false, false},
	} {
		e := diagnoseRows(t, "1 worker ERROR "+test.text).RootCause.Evidence[0]
		if e.CutBefore != test.before || e.CutAfter != test.after || !strings.Contains(test.text, e.Text) {
			t.Errorf("%s: cut before %t, after %t: %q", name, e.CutBefore, e.CutAfter, e.Text)
		}
	}
}

func TestAPasteDoesNotDisplaceEvidenceWithTimes(t *testing.T) {
	const full = "java.io.IOException: No space left on device"
	for name, test := range map[string]struct{ logged, pasted string }{
		"the same error":      {"worker ERROR " + full, full},
		"the same, and final": {"job-message ERROR Workflow failed. Causes: " + full, "Workflow failed. Causes: " + full},
		"a graver telling":    {"worker ERROR " + full, "Workflow failed. Causes: " + full},
		"a longer stall":      {"worker WARNING Operation ongoing in step A for at least 10m00s", "Operation ongoing in step A for at least 50m00s"},
		"an equal error":      {"worker ERROR ModuleNotFoundError: No module named 'babel'", "ModuleNotFoundError: No module named 'lxml'"},
	} {
		log := entries("10 "+test.logged, "20 "+test.logged)
		want := analyze(t, log).Report().Jobs[0].RootCause
		log = append(log, logparse.Entry{JobID: testJob, Source: "paste.txt", Line: 1, Logged: log[0].Logged, Text: test.pasted})
		report := analyze(t, log).Report()
		got := report.Jobs[0].RootCause
		if got.FirstSeen != want.FirstSeen || got.LastSeen != want.LastSeen || !slices.Equal(got.Evidence, want.Evidence) {
			t.Errorf("%s (-alone +with the paste):\n%s", name, cmp.Diff(want, got))
		}
		for seed := range uint64(12) {
			if diff := cmp.Diff(report, splitAndMerge(t, rand.New(rand.NewPCG(seed, 0)), log, 1+int(seed%4)).Report()); diff != "" {
				t.Fatalf("%s (-in order +split):\n%s", name, diff)
			}
		}
	}
}
