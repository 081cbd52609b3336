package classify

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

func pausedFor(id, duration string) logparse.Entry {
	return logparse.Entry{JobID: id, Time: jobStart, Job: &logparse.JobInfo{State: dataflow.Paused, StateTime: jobStart,
		OptionsKnown: true, Options: []string{"pause_on_failure=pause_duration:" + duration}}}
}

func TestADeadlineIsJudgedByTheGivenClock(t *testing.T) {
	later := jobStart.Add(2 * time.Hour)
	for name, test := range map[string]struct {
		now, observed time.Time
		expired       bool
	}{
		"no clock":       {},
		"before":         {now: jobStart.Add(time.Minute)},
		"after":          {now: later, expired: true},
		"observed after": {observed: later, expired: true},
	} {
		a, e := New(&Options{Now: test.now}), pausedFor(testJob, "1h")
		e.Job.Observed = test.observed
		a.Add(e)
		p := a.Report().Jobs[0].Pause
		advice := joinTexts(p.Advice)
		if p.Expired != test.expired || strings.HasPrefix(advice, "The pause was due to expire at 2026-03-04 10:00 UTC") != test.expired ||
			strings.Contains(advice, "is due to be cancelled at 2026-03-04 10:00 UTC") == test.expired {
			t.Errorf("%s: expired is %t, with %q", name, p.Expired, advice)
		}
	}
}

func TestPausedJobsComeFirst(t *testing.T) {
	a := New(&Options{Now: jobStart.Add(2 * time.Hour)})
	for _, e := range append(entries(stockout), pausedFor("a-expired", "1h"), pausedFor("b-later", "2d"), pausedFor("c-soon", "3h")) {
		a.Add(e)
	}
	var got []string
	for _, job := range a.Report().Jobs {
		got = append(got, job.ID)
	}
	if want := []string{"c-soon", "b-later", "a-expired", testJob}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
