package sink

import (
	"context"
	"errors"
	"time"

	"github.com/logclassify/logclassify/logparse"
)

// send saves r, and then sends the alerts that it owes. So they are never lost, and
// only a crash between sending one and the next save repeats it. Lines come first,
// so that a broken webhook cannot silence both.
func (s *Sink) send(ctx context.Context, j *job, r record, t *trigger) error {
	if err := s.save(ctx, j, r, r.owesAlerts()); err != nil || !r.owesAlerts() {
		return err
	}
	err := s.drain(ctx, j)
	if errors.Is(err, errConflict) {
		return err
	}
	if saveErr := s.save(ctx, j, j.record, false); saveErr != nil && !errors.Is(saveErr, errConflict) {
		s.out.note(logparse.Warning, j.key.id, "what was sent is not yet recorded: "+saveErr.Error())
		j.isUnsaved = true
		go s.keepSaving(j)
	}
	if r.Retrier != t.id {
		return nil // the retrier comes back for what is left
	}
	return err
}

// drain sends what j's record owes, under its lease.
func (s *Sink) drain(ctx context.Context, j *job) error {
	for r := &j.record; len(r.Unwritten) > 0; r.Unwritten, j.isUnsaved = r.Unwritten[1:], true {
		if err := s.out.write([]byte(r.Unwritten[0])); err != nil {
			return err
		}
	}
	for r := &j.record; s.webhook != nil && len(r.Unsent) > 0; r.Unsent, j.isUnsaved = r.Unsent[1:], true {
		if err := s.awaitWebhook(ctx, j); err != nil {
			return err
		}
		if err := s.webhook.post(context.WithoutCancel(ctx), r.Unsent[0]); errors.Is(err, errRejected) {
			s.out.note(logparse.Error, j.key.id, err.Error())
		} else if err != nil {
			return err
		}
	}
	j.record.Unsent = nil
	return nil
}

// awaitWebhook waits for a chat message's turn, and leaves enough of the lease to post it.
// The lease is never renewed just before the turn: a late message would crowd the next one.
func (s *Sink) awaitWebhook(ctx context.Context, j *job) error {
	renew := func() error {
		if s.bucket == nil || time.Since(j.written) <= s.lease/8 {
			return nil
		}
		return s.save(ctx, j, j.record, true)
	}
	if err := renew(); err != nil {
		return err
	}
	turn := s.webhook.pace.Reserve()
	due := time.Now().Add(turn.Delay())
	var err error
	for err == nil && time.Until(due) > s.lease/4 {
		if err = sleepUntil(ctx, time.Now().Add(s.lease/8)); err == nil {
			err = renew()
		}
	}
	if err == nil {
		err = sleepUntil(ctx, due)
	}
	if err != nil {
		turn.Cancel()
	}
	return err
}

// keepSaving tries to record what was sent before another instance sends it again.
// It outlives its request, so Cloud Run may slow it until the next one.
func (s *Sink) keepSaving(j *job) {
	for ctx := s.lifetime; sleepUntil(ctx, time.Now().Add(s.lease/8)) == nil && j.turn.Acquire(ctx, 1) == nil; {
		var err error
		if j.isUnsaved {
			err = s.save(ctx, j, j.record, false)
		}
		if s.jobs.endTurn(j); err == nil || errors.Is(err, errConflict) {
			return
		}
	}
}
