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

const (
	// auditDelay is how long after a change of state its request is sure to be in the audit log.
	auditDelay = 4 * time.Minute
	// clockSkew is how much later than that change the request may be stamped.
	clockSkew = 5 * time.Second
	// shortestPause is the least time after which a pause expires.
	shortestPause = time.Hour
)

// isUnreviewed reports whether a batch job has a state before which pauses may have come and gone unseen.
func (r *record) isUnreviewed(info logparse.JobInfo) bool {
	isStarting := info.State == "" || info.State == dataflow.Queued || info.State == dataflow.Pending
	isBeforeSweeps := r.State.Name == "" && time.Since(info.StateTime) > failureAge
	return info.Batch && !isStarting && !isBeforeSweeps && info.StateTime.After(r.Reviewed)
}

func (j *job) needsLookBack(t *trigger) bool { return t.isReview && j.record.isUnreviewed(j.info) }

// isFirstRun reports whether a sweep is the first to see a batch job, and finds it running.
func (j *job) isFirstRun(t *trigger) bool {
	return t.isSweep() && j.info.Batch && j.info.State == dataflow.Running && j.record.lastState().Name == ""
}

func (r *record) noteFirstRun(info logparse.JobInfo) {
	if !r.isUnreviewed(info) {
		r.Reviewed, r.RanFrom = info.StateTime.UTC(), info.StateTime.UTC()
	}
	r.State = knownState{Name: dataflow.Running, Since: info.StateTime.UTC()}
}

// review has the past of the visited jobs looked over, where that is due. They share one query of the
// audit log. A pause that is over can wait, so a fault is left to the next sweep.
func (s *Sink) review(ctx context.Context, scope live.Scope, visited []*trigger) error {
	due := slices.DeleteFunc(visited, func(t *trigger) bool {
		return t.unreviewedFrom.IsZero() || time.Since(t.time) < s.scaled(auditDelay)
	})
	if len(due) == 0 {
		return nil
	}
	since := time.Now()
	for _, t := range due {
		since = order.Earlier(since, t.unreviewedFrom)
	}
	queryCtx, cancel := context.WithTimeout(ctx, readTimeout)
	defer cancel()
	requests, err := s.cloud.StateRequests(queryCtx, scope, since)
	if isPassing(err) {
		return err
	}
	for _, t := range due {
		t.isReview, t.requests = true, requests[t.ref.ID]
	}
	return cmp.Or(err, s.visit(ctx, due))
}

// lookBack alerts the pauses that came and went unseen. Each began with a request or with a work item's last attempt,
// and ended with a request or by expiring. After a passing fault it returns the alerts so far, and a later sweep goes on.
func (s *Sink) lookBack(ctx context.Context, r *record, t *trigger) (alerts []*alert) {
	info := t.listed.Info
	isRunning, isCancelled := info.State == dataflow.Running, info.State == dataflow.Cancelled
	requests := slices.DeleteFunc(slices.Clone(t.requests), func(at time.Time) bool {
		return !at.After(r.RanFrom) || at.After(info.StateTime.Add(clockSkew))
	})
	if len(requests) > 0 || isCancelled {
		if mayPause, err := s.mayPause(ctx, t); err != nil {
			return nil
		} else if !mayPause {
			requests, isCancelled = nil, false
		}
	}

	// settle finds out whether a pause ended at that time, and reports whether it could.
	settle := func(at time.Time, wasPaused bool) bool {
		// A job that pauses logs what one that fails does, so a cancelled one may have been alerted as failed.
		if r.hasToldEnd(paused, at) || isCancelled && r.hasToldEnd(failed, at) {
			r.RanFrom = at.UTC()
			return true
		}
		if !wasPaused && !at.After(r.Reviewed) {
			return true
		}
		d, err := s.readBetween(ctx, t, r.RanFrom, at)
		if err == nil && (wasPaused || d.isExhausted()) {
			alerts, r.RanFrom = append(alerts, r.add(d.pastPause(r.RanFrom, at))), at.UTC()
		}
		return err == nil
	}
	var last time.Time
	askedToPause := func() bool { return last.After(r.RanFrom) } // the last request ended no pause
	for _, at := range requests {
		if !settle(at, askedToPause()) {
			return alerts
		}
		last = at
	}
	// Only a pause leads from running back to running, whatever the audit log lacks.
	ranBefore := len(requests) == 0 && r.State.Name == dataflow.Running && r.State.Since.Before(info.StateTime)
	hasExpired := isCancelled && info.StateTime.Sub(last) >= shortestPause
	if (isRunning && (askedToPause() || ranBefore) || hasExpired) && !settle(info.StateTime, isRunning || askedToPause()) {
		return alerts
	}

	r.Reviewed = info.StateTime.UTC()
	if isRunning {
		r.RanFrom = order.Later(r.Reviewed, last).UTC()
	}
	// Without this, a new pause could pass for the last stage of the one before.
	if (isRunning || len(requests) > 0 && dataflow.IsPaused(info.State)) && !r.hasToldEnd(paused, time.Now()) {
		r.State = knownState{Name: dataflow.Running, Since: r.RanFrom}
	}
	return alerts
}

// mayPause is false for a job that is known to lack the option. Its error is a passing fault.
func (s *Sink) mayPause(ctx context.Context, t *trigger) (bool, error) {
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	info, err := s.cloud.Describe(ctx, t.ref)
	if isPassing(err) {
		return false, err
	}
	return !info.OptionsKnown || info.CanPause(), nil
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

// isExhausted reports whether a work item used up its attempts.
func (d *diagnosis) isExhausted() bool {
	return d.job.Pause != nil && d.job.Pause.MaxItemFailures >= dataflow.Attempts
}

// pastPause returns the alert for a pause that ended at until, of a job that had run from since.
func (d *diagnosis) pastPause(since, until time.Time) *alert {
	switch top := d.job.RootCause; {
	case top == nil && d.isExhausted(): // the engine sets aside an error that the job has overcome
		d.blame(since)
	case top != nil && !d.isExhausted(): // it was paused by hand
		top.Confidence = classify.Low
	}
	d.job.State, d.job.Pause = d.info.State, nil
	a := d.endAlert(followUp, paused)
	a.during, a.isOver = until, true
	return a
}
