package sink

import (
	"cmp"
	"context"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

// shortestRun is less than a new job needs to start workers, pause and be resumed.
const shortestRun = time.Minute

// needsLookBack reports whether a sweep has found a batch job in a new state, which a pause may have come before.
func (j *job) needsLookBack(t *trigger) bool {
	last, state := j.record.lastState(), j.info.State
	return t.isSweep() && j.info.Batch && last.precedes(j.info) &&
		(state == dataflow.Running || last.CanPause && (state == dataflow.Done || state == dataflow.Cancelled))
}

// lookBack moves r on to the job's state, and alerts a pause that came and went since the
// last one. Two things show it. Only a pause leads from RUNNING back to RUNNING. And
// a job that did not fail when a work item had used up its attempts has paused.
func (s *Sink) lookBack(ctx context.Context, r *record, info logparse.JobInfo, t *trigger) ([]*alert, error) {
	last := r.lastState()
	r.enter(info)
	isResumed := last.Name == dataflow.Running && info.State == dataflow.Running
	isOld := last.Name == "" && (info.StateTime.Sub(info.Created) < shortestRun || time.Since(info.StateTime) > failureAge)
	if !isResumed && (!r.State.CanPause || isOld || r.lastEnd().End == failed) {
		return nil, nil
	}
	ctx, done, err := s.startRead(ctx)
	if err != nil {
		return nil, err
	}
	defer done()
	d := s.read(ctx, t, info, &live.JobOptions{
		Since: last.Since, Until: info.StateTime.Add(-time.Microsecond), NoChecks: true, Baseline: classify.NoBaseline,
	})
	if isPassing(d.readErr) {
		return nil, d.readErr // the pause is over, so its alert can wait
	}
	isExhausted := cmp.Or(d.job.Pause, new(classify.Pause)).MaxItemFailures >= dataflow.Attempts
	if !isResumed && !isExhausted {
		return nil, nil
	}
	switch top := d.job.RootCause; {
	case top == nil && isExhausted: // the engine sets aside an error that the job has overcome
		d.blame(last.Since)
	case top != nil && !isExhausted: // it may have been paused by hand
		top.Confidence = classify.Low
	}
	d.job.State, d.job.Pause = info.State, nil
	a := d.endAlert(followUp, paused)
	a.isOver = true
	return []*alert{r.add(a)}, nil
}
