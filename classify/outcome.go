package classify

import (
	"cmp"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/rules"
)

// stops lists the ends that are no failures, with the mark that shows each and the rule that words it.
var stops = []struct {
	state string
	mark  rules.Mark
	rule  string
}{
	{dataflow.Cancelled, rules.Cancelled, "ending/cancelled"},
	{dataflow.Drained, rules.Drained, "ending/drained"},
	{dataflow.Updated, rules.Updated, "ending/updated"},
}

// settleState takes the state from the API, or else from the last message that ends the job.
func (d *diagnosis) settleState() {
	done := d.latest(rules.Done)
	for _, s := range d.sightings {
		// In a job's own log a failure is final. A paste may hold several runs.
		if s.rule.IsFinal() && (done == nil || d.id != "" && !s.Last.Unlabelled || s.Last.Compare(done) >= 0) {
			// A job that pauses logs a failure too, and may be resumed.
			if d.final = cmp.Or(d.final, s.First); d.info.CanPause() && s.Last.Time.Sub(d.final.Time) > justBefore {
				d.final = s.Last
			}
		}
	}
	switch {
	case d.info.State != "" && !(d.final != nil && d.info.State == dataflow.Running && d.final.Time.After(d.info.StateTime) && !d.info.CanPause()):
		d.state = d.info.State
	case d.final != nil:
		d.state = dataflow.Failed
	case done != nil:
		d.state = dataflow.Done
	default:
		for _, stop := range stops {
			if d.latest(stop.mark) != nil {
				d.state = cmp.Or(d.state, stop.state)
			}
		}
		d.state = cmp.Or(d.state, d.drainState())
	}
}

// drainState returns how far a drain has got, or "" if the log shows none.
func (d *diagnosis) drainState() string {
	begun, stopped := d.latest(rules.Draining), d.latest(rules.WorkersStopped)
	switch {
	case begun == nil:
		return ""
	case stopped != nil && stopped.Compare(begun) > 0:
		return dataflow.Drained
	}
	return dataflow.Draining
}

// failure returns when the job failed or paused, if it did.
func (d *diagnosis) failure() (time.Time, bool) {
	if d.final != nil {
		return d.final.Time, true
	}
	return d.info.StateTime, d.state == dataflow.Failed || dataflow.IsPaused(d.state)
}

// precedesFailure reports whether t is within the given time of the job's failure, or after it.
func (d *diagnosis) precedesFailure(t time.Time, within time.Duration) bool {
	end, failed := d.failure()
	return failed && (t.IsZero() || !t.Before(end.Add(-within)))
}

// ending says how and by whom the job was stopped, or returns "".
func (d *diagnosis) ending() string {
	for _, stop := range stops {
		if d.state == stop.state {
			return joinTexts(d.advise(d.builtin(stop.rule).Fixes, nil))
		}
	}
	return ""
}

// endedByExpiry reports whether the job's last request is so old that it was to pause or resume, and a pause then ran out.
func (d *diagnosis) endedByExpiry() bool {
	request := d.found([]string{"ending/stopped-by"})
	return request != nil && d.info.CanPause() && d.info.StateTime.Sub(request.Last.Time) >= d.pauseDuration()
}
