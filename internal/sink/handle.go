package sink

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"github.com/logclassify/logclassify/logparse"
)

var errStateUnknown = errors.New("the Dataflow API does not answer, so it is not known whether the job may yet succeed")

// handle returns nil once t needs nothing more, and otherwise why it must be delivered again.
func (s *Sink) handle(ctx context.Context, t *trigger) error {
	j := s.jobs.acquire(t.ref())
	defer s.jobs.release(j)
	if !j.turn.TryAcquire(1) {
		if r := j.record.Load(); len(r.Alerts) > 0 && !r.owesChat() && !r.needsLook(t, endOf("", t.isFinal), t.arrived) {
			return nil // a repeat does not queue behind the job's other work
		}
		if err := j.turn.Acquire(ctx, 1); err != nil {
			return err
		}
	}
	defer j.turn.Release(1)
	if j.failedAt.After(t.arrived) {
		return j.failure // those who waited for an attempt do not each repeat it
	}
	err := s.advance(ctx, j, t)
	switch {
	case err == nil, err == errWatching:
	case ctx.Err() == nil:
		j.failure, j.failedAt = err, time.Now()
		s.out.note(logparse.Error, j.key.id, "the message will be delivered again: "+err.Error())
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		s.out.note(logparse.Warning, j.key.id, "the message will be delivered again: its turn did not come in "+queueTimeout.String())
	}
	return err
}

// advance does what is owed for j, and then what t calls for.
func (s *Sink) advance(ctx context.Context, j *job, t *trigger) error {
	if j.refreshes.Allow() {
		s.refresh(ctx, j, t)
	} else if j.state.mayYetSucceed() && j.watch.until.Before(time.Now()) && j.state.asked.Before(t.arrived) {
		j.state.refresh(ctx, s.cloud, t.ref()) // with no watch to check later, an old answer will not do
	}
	sendOwed := func() error {
		return s.withClaim(ctx, j, (*record).owesChat, func(r *record, _ *claim) error { return s.sendChat(ctx, r) })
	}
	chatErr := sendOwed()
	// A broken webhook must not hold up the log line of a further alert.
	if err := cmp.Or(chatErr, s.consider(ctx, j, t)); err != nil {
		return err
	}
	return sendOwed() // a claim may have brought to light what another instance could not send
}

// consider decides from the job's state and record whether to wait for its end, read its log or do nothing.
func (s *Sink) consider(ctx context.Context, j *job, t *trigger) error {
	if needsNoAlert(j.state.State, t.isFinal) {
		return nil
	}
	r := j.record.Load()
	if j.state.mayYetSucceed() && !slices.Contains(r.Ends, failed) && (!t.isFinal || j.watch.doomed) {
		if s.keeps(j, t) {
			return errWatching
		} else if !t.isFinal {
			return nil
		}
	}
	needsLook := func(r *record) bool { return r.needsLook(t, endOf(j.state.State, t.isFinal), time.Now()) }
	if !needsLook(r) {
		return nil
	}
	if err := sleepUntil(ctx, t.time.Add(s.settle)); err != nil {
		return err
	}
	return s.withClaim(ctx, j, needsLook, func(r *record, c *claim) error { return s.look(ctx, j, t, r, c) })
}

// refresh learns the job's state, and what other instances have done.
func (s *Sink) refresh(ctx context.Context, j *job, t *trigger) {
	j.state.refresh(ctx, s.cloud, t.ref())
	if s.bucket != nil {
		// A failure is left to the claim, which reads the record again if there is work to do.
		if stored, _, err := load[storedJob](ctx, s.bucket, j.key.object(stateObject)); err == nil {
			j.record.Store(j.record.Load().merged(&stored.record))
		}
	}
}

// look reads the job's log, sends the alert that it deserves if any, and notes all that in r.
func (s *Sink) look(ctx context.Context, j *job, t *trigger, r *record, c *claim) error {
	for !r.Spending.hasRoomForLook(time.Now()) {
		if err := sleepUntil(ctx, r.Spending.nextExpiry(time.Now())); err != nil {
			return err
		}
	}
	d, err := s.diagnose(ctx, j, t)
	if err != nil {
		return err
	}
	// The calls are spent, so the alert goes out even if the caller has left.
	ctx = context.WithoutCancel(ctx)
	r.Spending = r.Spending.with(spend{Calls: d.calls, Until: time.Now().Add(s.minute)})

	job := d.job()
	// Messages come in any order, so the one that told of the failure may have been an earlier one.
	e := endOf(job.State, t.isFinal || job.State == "" && slices.Contains(r.Ends, failed))
	isOpen := e == "" && !j.state.Streaming // nothing rules out a batch job that will succeed
	r.Retrying = false
	switch {
	case job.RootCause == nil || needsNoAlert(job.State, t.isFinal):
	case t.isFinal && job.State == stateRunning && j.state.mayYetSucceed() && !j.watch.doomed:
		j.watch.doom(s.watchFor) // whether it fails or pauses decides the advice
		return errWatching
	case isOpen && j.state.outage.isYounger(s.stateGrace):
		return errStateUnknown
	case isOpen && d.showsRetries():
		r.Retrying = true
	default:
		if why := r.reasonFor(job, e); why != "" {
			if err := s.announce(ctx, j.key, r, c, &alert{report: d.report, reason: why, end: e}); err != nil {
				return err
			}
		}
	}
	r.addLook(t, d, endOf(j.state.State, t.isFinal), s.timing)
	return s.sendChat(ctx, r)
}
