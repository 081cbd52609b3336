package sink

import (
	"context"
	"errors"
	"time"

	"github.com/logclassify/logclassify/logparse"
)

// send saves r, and then sends what it owes, with a save after each message. So
// none is lost, and a crash repeats at most the one that was in flight.
func (s *Sink) send(ctx context.Context, j *job, r record, t *trigger) error {
	if err := s.save(ctx, j, r, r.owesAlerts()); err != nil {
		return err
	}
	var failure error
	for j.holdsLease() {
		failure = s.sendNext(ctx, j)
		if err := s.save(ctx, j, j.record, failure == nil && j.record.owesAlerts()); errors.Is(err, errConflict) {
			return err
		} else if err != nil {
			s.out.note(logparse.Warning, j.key.id, "what was sent is not yet recorded: "+err.Error())
			go s.keepReleasing(j)
			failure = err
			break
		}
	}
	if !j.record.owesAlerts() || r.Retrier != t.id {
		return nil // the retrier comes back for what is left
	}
	return failure
}

// sendNext sends one message and strikes it off, unless the lease needs renewing first.
// Lines come before chat messages, so that a broken webhook cannot silence both.
func (s *Sink) sendNext(ctx context.Context, j *job) error {
	s.awaitWrite(j) // so that the save can follow at once
	r := &j.record
	if len(r.Unwritten) > 0 {
		if err := s.out.write([]byte(r.Unwritten[0])); err != nil {
			return err
		}
		r.Unwritten, j.isUnsaved = r.Unwritten[1:], true
		return nil
	}
	if !s.webhook.awaitTurn(s.lease / 8) {
		return ctx.Err()
	}
	if err := s.webhook.post(r.Unsent[0]); errors.Is(err, errRejected) {
		s.out.note(logparse.Error, j.key.id, err.Error())
	} else if err != nil {
		return err
	}
	r.Unsent, j.isUnsaved = r.Unsent[1:], true
	return nil
}

// keepReleasing tries to record what was sent before another instance sends it again.
// It outlives its request, so Cloud Run may slow it until the next one.
func (s *Sink) keepReleasing(j *job) {
	for ctx := s.lifetime; sleepUntil(ctx, time.Now().Add(s.lease/8)) == nil && j.turn.Acquire(ctx, 1) == nil; {
		err := s.release(ctx, j)
		if j.endTurn(); err == nil {
			return
		}
	}
}
