package classify

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/rules"
)

// A job that has not failed is judged by now, which is the end of its log.

// logEnd returns the time up to which the log is known.
func (d *diagnosis) logEnd() time.Time {
	if !dataflow.HasEnded(d.state) && d.info.Observed.After(d.Histogram.Last) {
		return d.info.Observed
	}
	return d.Histogram.Last
}

// isKnownToRun reports whether the job runs, or ran until someone stopped it. Of most pastes that is unknown.
func (d *diagnosis) isKnownToRun() bool {
	return d.isStreaming() || d.state == dataflow.Running || d.state == dataflow.Draining
}

// hasStopped reports whether c no longer occurs, although the log goes on.
func (d *diagnosis) hasStopped(c *candidate) bool {
	end, failed := d.failure()
	repeats := c.rule.Has(rules.Stalled) // is reported every few minutes for as long as it lasts
	switch {
	case c.Last.Time.IsZero(), c.Last.IsFromLaunch(), failed && !repeats:
		return false
	case !d.isKnownToRun() && d.Seen&gather.SawWorker == 0:
		return false // the workers may never have started
	case !failed:
		end = d.logEnd()
	}
	quiet := time.Hour
	if d.isStreaming() || repeats && !failed {
		quiet = longBefore
	}
	const longestQuiet = 3 * time.Hour
	return end.Sub(cmp.Or(c.lastError, c.Last.Time)) > min(max(quiet, 3*usualGap(c.all.Recent)), longestQuiet)
}

// usualGap returns the usual time between an error's latest occurrences, or 0 if there are too few to tell.
func usualGap(slots gather.Events) time.Duration {
	const looked = 6
	var gaps []time.Duration
	for i := max(1, len(slots)-looked); i < len(slots); i++ {
		gaps = append(gaps, slots[i].Time.Sub(slots[i-1].Time)-gather.Slot/2)
	}
	if len(gaps) < 2 {
		return 0
	}
	slices.Sort(gaps)
	return gaps[(len(gaps)-1)/2]
}

// isOngoing reports whether the job has not ended, and c still occurs at the end of its log.
func (d *diagnosis) isOngoing(c *candidate) bool {
	_, failed := d.failure()
	return !failed && !dataflow.HasEnded(d.state) && c.setAside == "" && !c.Last.Time.IsZero() && !c.Last.IsFromLaunch() &&
		(d.isKnownToRun() || c.recurs() && d.Seen&gather.SawWorker != 0)
}

// trend compares an error's rate in its latest hours with that in as long a time
// before. Both are zero if it has not lasted long enough to tell.
func trend(t *gather.Tally) (word string, perHour int64) {
	if len(t.Recent) < 2 {
		return "", 0
	}
	// The first slot and the last are only partly covered.
	start, end := t.Recent[0].Time.Add(gather.Slot), t.Recent[len(t.Recent)-1].Time
	half := min(end.Sub(start)/2, max(time.Hour, 4*usualGap(t.Recent))).Truncate(gather.Slot)
	var before, latest int64
	for _, slot := range t.Recent {
		if age := end.Sub(slot.Time); age > 0 && age <= half {
			latest += slot.Count
		} else if age > half && age <= 2*half {
			before += slot.Count
		}
	}
	if half <= 0 || before+latest < 4 {
		return "", 0
	}
	perHour = max(1, int64(float64(latest)/half.Hours()+0.5))
	switch {
	case latest > before*3/2+2:
		return "growing", perHour
	case before > latest*3/2+2:
		return "falling", perHour
	}
	return "steady", perHour
}

// retries describes the work that a streaming job fails again and again, or returns nil.
func (d *diagnosis) retries() *Retries {
	const least = 3
	c := d.blamed()
	if c == nil || !d.isStreaming() || !d.isOngoing(c) || len(c.Attempts) < least {
		return nil
	}
	r, values, failures := new(Retries), rules.Values{}, map[string]int{}
	for _, attempt := range c.Attempts {
		if attempt.Name != "" {
			failures[attempt.Name]++
		}
	}
	for work, n := range failures {
		if n >= least && 2*n > len(c.Attempts) {
			r.Computation, r.Key, _ = strings.Cut(mask.Line(work), " ")
		}
	}
	values.Set("computation", r.Computation)
	values.Set("work_key", r.Key)
	values.Set("step", mask.Line(c.identity.Step))
	if r.Key == "" && len(failures) > 1 {
		values.Set("keys", strconv.Itoa(len(failures)))
	}
	advice := "streaming/poison"
	if c.isCause() && (c.rule.Action == rules.Retry || c.rule.Action == rules.FixEnvironment) {
		advice = "streaming/waiting"
	}
	r.Advice = d.advise(d.builtin(advice).Fixes, values)
	return r
}
