package classify

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"github.com/logclassify/logclassify/internal/gather"
	_ "github.com/logclassify/logclassify/internal/testkit/seeded"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// randomLog returns a log of the given number of messages for each job.
func randomLog(r *rand.Rand, jobs, messages int) []logparse.Entry {
	letters := func() string { return string(rune('a'+r.IntN(26))) + string(rune('a'+r.IntN(4))) }
	rows := []func() string{
		func() string { return "launcher INFO Copying " + strings.Repeat("x", r.IntN(4000)) },
		func() string { return "launcher INFO " + strings.Repeat("y", r.IntN(9000)) },
		func() string { return "worker-startup INFO Collecting " + strings.Repeat("z", r.IntN(3000)) },
		func() string { return "worker-startup INFO " + traceback("<module>", "f()", "KeyError: "+letters()) },
		func() string {
			return "launcher INFO " + traceback("f", `raise E("No space left on device")`, "TypeError: "+letters())
		},
		func() string { return "launcher INFO flag provided but not defined: -" + letters() },
		func() string { return "worker ERROR the " + letters() + " sulked" },
		func() string { return "worker ERROR a.X" + letters() + "Exception: no\n\tat a.B.c(B.java:1)" },
		func() string { return "worker WARNING Connection refused" },
		func() string { return letters() + " INFO \tat a.B.c(B.java:1)" },
		func() string { return fmt.Sprintf("harness WARNING Completed work item %d UNSUCCESSFULLY", r.IntN(50)) },
		func() string { return "job-message DEBUG Workers have started successfully." },
		func() string { return "worker INFO could not reach the " + letters() },
		func() string { return "launcher INFO INFO:root:step " + letters() },
		func() string {
			return fmt.Sprintf("worker ERROR Execution of work for computation 'P1' on key '%d' failed with uncaught exception.\na.BException: no", r.IntN(3))
		},
		func() string {
			return fmt.Sprintf("worker WARNING Operation ongoing in step A for at least %dm", r.IntN(9))
		},
		func() string { return "job-message INFO Finished operation " + letters() },
		func() string { return "worker-startup INFO No space left on device" },
		func() string { return fmt.Sprintf("worker DEBUG %s%s==%d", letters(), letters(), r.IntN(3)) },
		func() string { return stockout[3:] },
		func() string { return exited[3:] },
	}
	var log []logparse.Entry
	for job := range jobs {
		var picked []string
		for range messages {
			picked = append(picked, fmt.Sprint(r.IntN(1+messages/2)*23, " ", rows[r.IntN(len(rows))]()))
		}
		for _, e := range entries(picked...) {
			e.JobID, e.VM = fmt.Sprint(testJob, job), fmt.Sprint("vm", e.Time.Unix()%12)
			log = append(log, e)
		}
	}
	return log
}

// splitAndMerge shuffles log, deals it to several Analyzers and merges those, half of them through their binary form.
func splitAndMerge(t testing.TB, r *rand.Rand, log []logparse.Entry, parts int) *Analyzer {
	log = slices.Clone(log)
	r.Shuffle(len(log), func(i, j int) { log[i], log[j] = log[j], log[i] })
	merged := New(nil)
	for part := range slices.Chunk(log, 1+len(log)/parts) {
		other := analyze(t, part)
		data, err := other.state().Encode()
		if err == nil && r.IntN(2) == 0 {
			err = merged.state().MergeEncoded(data)
		} else if err == nil {
			err = merged.Merge(other)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return merged
}

func TestAnyOrderAndSplitGiveTheSameReport(t *testing.T) {
	rapid.Check(t, func(rt *rapid.T) {
		r := rand.New(rand.NewPCG(rapid.Uint64().Draw(rt, "seed"), 0))
		log := randomLog(r, rapid.IntRange(1, 2).Draw(rt, "jobs"), rapid.IntRange(1, 400).Draw(rt, "messages"))
		for range len(log) / 3 { // as in exports that overlap
			repeat := log[r.IntN(len(log))]
			repeat.Source, repeat.Line = fmt.Sprint("export", r.IntN(3)), r.Int64N(3)
			log = append(log, repeat)
		}
		if diff := cmp.Diff(analyze(t, log).Report(), splitAndMerge(t, r, log, rapid.IntRange(1, 5).Draw(rt, "parts")).Report()); diff != "" {
			rt.Fatalf("(-in order +split):\n%.3000s", diff)
		}
	})
}

func TestOrderDoesNotMatterPastEveryCap(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	log := append(randomLog(r, 10, 250), randomLog(r, 1, 6000)...)
	for i := range gather.MaxFailures + 100 {
		log = append(log, entries(fmt.Sprintf("%d harness WARNING Completed work item %d UNSUCCESSFULLY", i, i%900))...)
	}
	a := analyze(t, log)
	busy := a.state().Finish(a.state().Parts()[testJob+"0"])
	tallies := slices.Collect(maps.Values(busy.Tallies))
	some := func(holds func(*gather.Tally) bool) bool { return slices.ContainsFunc(tallies, holds) }
	for limit, reached := range map[string]bool{
		"distinct errors":   some(func(t *gather.Tally) bool { return t.Rule == "" && t.Fingerprint == 0 }),
		"lines of a window": busy.HasGap(),
		"windows":           some(func(t *gather.Tally) bool { return t.Rule == "disk/full" && len(t.Workers) == 12 }),
		"recent slots":      some(func(t *gather.Tally) bool { return len(t.Recent) > 0 && t.Recent[0].Time.After(t.First.Time) }),
		"attempts":          some(func(t *gather.Tally) bool { return len(t.Attempts) > 0 && t.Attempts[0].Time.After(t.First.Time) }),
		"item failures":     len(a.state().Parts()[testJob][0].Failures) == gather.MaxFailures,
	} {
		if !reached {
			t.Errorf("the log does not reach the cap on %s", limit)
		}
	}
	want, split := a.Report(), splitAndMerge(t, r, log, 7)
	if diff := cmp.Diff(want, split.Report()); diff != "" {
		t.Errorf("(-in order +split):\n%.3000s", diff)
	}
	for id, one := range split.state().ByJob() {
		i := slices.IndexFunc(want.Jobs, func(j Job) bool { return j.ID == id })
		if diff := cmp.Diff(want.Jobs[i], (*Analyzer)(one).Report().Jobs[0]); diff != "" {
			t.Fatalf("(-together +alone):\n%.3000s", diff)
		}
	}
}

// A retried error is revived by one that it explains, and may in turn revive another.
func TestOrderDoesNotMatterToAChainOfExplanations(t *testing.T) {
	const rule = "- {id: t/%[1]s, role: cause, category: code, action: retry, title: T, keywords: [ledger fault %[1]s], explains: [%[2]s]}\n"
	file := "version: 1\nrules:\n" + fmt.Sprintf(rule, "a", "t/b") + fmt.Sprintf(rule, "b", "t/c") + fmt.Sprintf(rule, "c", "")
	catalogue, err := rules.Parse(rules.File{Name: "team", Data: []byte(file)})
	if err != nil {
		t.Fatal(err)
	}
	log := entries("1 worker WARNING retrying after ledger fault a", "2 worker WARNING retrying after ledger fault b", "3 worker ERROR ledger fault c")
	var reports []*Report
	for range 2 {
		a := New(&Options{Rules: catalogue})
		for _, e := range log {
			a.Add(e)
		}
		reports = append(reports, a.Report())
		slices.Reverse(log)
	}
	if diff := cmp.Diff(reports[0], reports[1]); diff != "" {
		t.Errorf("(-oldest first +newest first):\n%s", diff)
	}
}

func TestRepeatsChangeOnlyCounts(t *testing.T) {
	log := entries("1 launcher INFO "+traceback("<module>", "f()", "KeyError: 1"), exited, "70 harness WARNING Completed work item 5 UNSUCCESSFULLY")
	once, twice := analyze(t, log).Report().Jobs[0], analyze(t, slices.Concat(log, log)).Report().Jobs[0]
	if twice.RootCause.Count != 2 || twice.Entries != 2*once.Entries || twice.Pause.MaxItemFailures != 1 || !cmp.Equal(once.RootCause.Evidence, twice.RootCause.Evidence) {
		t.Errorf("once %+v, twice %+v", once, twice)
	}
}

func TestRepeatsAreNoFurtherAttempts(t *testing.T) {
	const retry = " worker WARNING Will retry after 5s: PERMISSION_DENIED: Permission 'pubsub.topics.publish' denied"
	for want, log := range map[Verdict][]logparse.Entry{
		VerdictNoFailure: entries("1"+retry, "20"+retry, "25 worker INFO Finished a bundle"),
		VerdictCause:     entries("1"+retry, "10"+retry, "20"+retry, "25 worker INFO Finished a bundle"),
	} {
		for copies := 1; copies <= 3; copies++ {
			if got := analyze(t, slices.Repeat(log, copies)).Report().Jobs[0].Verdict; got != want {
				t.Errorf("%d copies of %d entries: got %s, want %s", copies, len(log), got, want)
			}
		}
	}
}

// The state's size stands for memory here: ten times the input must not need twice the state.
func TestStateDoesNotGrowWithTheInput(t *testing.T) {
	word := func(i int) string {
		return strings.Map(func(r rune) rune { return r - '0' + 'a' }, fmt.Sprintf("%06d", i))
	}
	for name, entry := range map[string]func(i int) logparse.Entry{
		"distinct errors": func(i int) logparse.Entry {
			return logparse.Entry{Stream: "worker", Logged: logparse.Error, Text: word(i)}
		},
		"distinct exceptions": func(i int) logparse.Entry {
			return logparse.Entry{Stream: "worker", Logged: logparse.Error, Text: "a.X" + word(i) + "Exception: no"}
		},
		"workers": func(i int) logparse.Entry { return logparse.Entry{Stream: "worker-startup", VM: word(i), Text: "up"} },
		"streams": func(i int) logparse.Entry { return logparse.Entry{Stream: word(i), Text: "  up"} },
		"endless traceback": func(i int) logparse.Entry {
			return logparse.Entry{Stream: "launcher", Text: `  File "a.py", line 1, in f`}
		},
	} {
		size := func(n int) int {
			a := New(nil)
			for i := range n {
				e := entry(i)
				e.JobID, e.Time = testJob, jobStart.Add(time.Duration(i)*time.Second)
				a.Add(e)
			}
			data, _ := a.state().Encode()
			return len(data)
		}
		if small, large := size(1500), size(15000); large > 2*small {
			t.Errorf("%s: the state grew from %d to %d bytes", name, small, large)
		}
	}
}

func TestJobLimit(t *testing.T) {
	a := New(nil)
	for i := range MaxJobs {
		if err := a.Add(logparse.Entry{JobID: fmt.Sprint(i), Stream: "worker"}); err != nil {
			t.Fatalf("job %d: %v", i+1, err)
		}
	}
	if err := a.Add(logparse.Entry{JobID: "one more"}); err != ErrTooManyJobs {
		t.Errorf("got %v", err)
	}
}

func TestLaterEntriesChangeNoEarlierReportOrMerge(t *testing.T) {
	log := randomLog(rand.New(rand.NewPCG(3, 0)), 3, 600)
	slices.SortFunc(log, func(a, b logparse.Entry) int { return logparse.Compare(&a, &b) })
	half := len(log) / 2
	add := func(a *Analyzer, entries []logparse.Entry) {
		for _, e := range entries {
			if err := a.Add(e); err != nil {
				t.Fatal(err)
			}
		}
	}
	asJSON := func(r *Report) string {
		text, _ := json.Marshal(r)
		return string(text)
	}
	a, merged := New(nil), New(nil)
	add(a, log[:half])
	if err := merged.Merge(a); err != nil {
		t.Fatal(err)
	}
	early := a.Report()
	want := asJSON(early)
	if add(a, log[half:]); asJSON(a.Report()) == want {
		t.Fatal("the second half changes nothing, so the test shows nothing")
	}
	if asJSON(early) != want || asJSON(merged.Report()) != want {
		t.Error("entries that were added later changed a report or another Analyzer")
	}
}
