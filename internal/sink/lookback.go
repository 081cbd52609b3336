package sink

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

// findRequests notes in the triggers of batch jobs when each was asked to change
// its state, and returns those whose past may hold a pause. The jobs share the query.
func (s *Sink) findRequests(ctx context.Context, scope live.Scope, batch []*trigger) ([]*trigger, error) {
	if len(batch) == 0 {
		return nil, nil
	}
	since := time.Now()
	settled := since.Add(-s.scaled(settleTime))
	for _, t := range batch {
		since = order.Earlier(since, t.listed.Info.Created)
	}
	ctx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	requests, err := s.cloud.StateRequests(ctx, scope, since)
	if isPassing(err) {
		return nil, err
	}
	return slices.DeleteFunc(batch, func(t *trigger) bool {
		t.requests, t.isAudited = requests[t.ref.ID], true
		return t.time.After(settled) || len(t.requests) == 0 && t.listed.Info.State != dataflow.Running
	}), err
}

// needsLookBack reports whether t's job has a new state, which pauses may have come before.
func (j *job) needsLookBack(t *trigger) bool {
	return t.isAudited && t.listed.Info.StateTime.After(j.record.Reviewed) && !(dataflow.HasEnded(t.listed.Info.State) && j.record.isBeforeFirstSweep(t.time))
}

// isBeforeFirstSweep reports whether that time is further back than a job that is new to the sweeps is alerted.
func (r *record) isBeforeFirstSweep(t time.Time) bool {
	return r.State.Name == "" && time.Since(t) > failureAge
}

// lookBack alerts the pauses that came and went unseen. Such a pause ended with a request,
// to resume or cancel. It began with the request before, or with a work item's last attempt.
// After a passing fault it returns the alerts so far, and the next sweep goes on from there.
func (s *Sink) lookBack(ctx context.Context, r *record, t *trigger) (alerts []*alert) {
	info := t.listed.Info
	requests := slices.DeleteFunc(slices.Clone(t.requests), func(at time.Time) bool { return !at.After(r.Resumed) || at.After(info.StateTime) })
	isRunning := info.State == dataflow.Running
	if len(requests) == 0 && isRunning && !r.Resumed.IsZero() {
		requests = []time.Time{info.StateTime} // only a pause leads back to running, whatever the audit log lacks
	} else if len(requests) > 0 && !s.mayPause(ctx, t) {
		requests = nil
	}
	for i, at := range requests {
		if !r.hasToldEnd(r.Resumed, at) {
			d, err := s.readBetween(ctx, t, r.Resumed, at)
			if err != nil {
				return alerts
			}
			isExhausted := cmp.Or(d.job.Pause, new(classify.Pause)).MaxItemFailures >= dataflow.Attempts
			followsRequest, isLastResume := i > 0 && requests[i-1].After(r.Resumed), isRunning && i == len(requests)-1
			if !isExhausted && !followsRequest && !isLastResume {
				continue
			}
			if !r.isBeforeFirstSweep(at) {
				alerts = append(alerts, r.add(d.pastPause(r.Resumed, at, isExhausted)))
			}
		}
		r.Resumed = at.UTC()
	}
	if r.Reviewed = info.StateTime.UTC(); isRunning {
		r.Resumed = r.Reviewed
	}
	// So a pause that was taken for the last stage of the one before gets its alert.
	if !r.Resumed.IsZero() && !r.hasToldEnd(r.Resumed, time.Now()) {
		r.State = knownState{Name: dataflow.Running, Since: r.Resumed}
	}
	return alerts
}

// mayPause spares the log a read for each cancelled job that is known to be unable to pause.
func (s *Sink) mayPause(ctx context.Context, t *trigger) bool {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	info, _ := s.cloud.Describe(ctx, t.ref)
	return !info.OptionsKnown || info.Pausable || dataflow.AllowsPause(info.Options)
}

// readBetween diagnoses a part of t's job's past. Its error is a passing fault.
func (s *Sink) readBetween(ctx context.Context, t *trigger, since, until time.Time) (*diagnosis, error) {
	ctx, done, err := s.startRead(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	d := s.read(ctx, t, logparse.JobInfo{}, &live.JobOptions{Since: since, Until: until.Add(-time.Microsecond), NoChecks: true, Baseline: classify.NoBaseline})
	if isPassing(d.readErr) {
		return nil, d.readErr
	}
	d.info = t.listed.Info
	return d, nil
}

// pastPause returns the alert for a pause that ended at until, of a job that had run since then.
func (d *diagnosis) pastPause(since, until time.Time, isExhausted bool) *alert {
	switch top := d.job.RootCause; {
	case top == nil && isExhausted: // the engine sets aside an error that the job has overcome
		d.blame(since)
	case top != nil && !isExhausted: // it was paused by hand
		top.Confidence = classify.Low
	}
	d.job.State, d.job.Pause = d.info.State, nil
	a := d.endAlert(followUp, paused)
	a.during, a.isOver = until, true
	return a
}
