package sink

import (
	"context"
	"errors"
	"time"
)

const stateObject = "state.json"

// A storedJob is a job's record in the bucket, and the lease of the instance that may change it.
type storedJob struct {
	header
	record
	Lease lease `json:"lease,omitzero"`
}

type lease struct {
	Instance string    `json:"instance"`
	Until    time.Time `json:"until"`
}

var (
	errNoWork    = errors.New("the work has been done")
	errClaimLost = errors.New("another instance has taken the job over")
)

// A claim is this instance's lease on a job. A nil one, for no bucket, is always valid.
type claim struct {
	bucket *bucket
	object string
}

// withClaim runs work while no other instance works on j, unless the record
// shows that it is no longer needed. What work leaves in the record is kept,
// whether or not it fails. The caller must have j's turn.
func (s *Sink) withClaim(ctx context.Context, j *job, needed func(*record) bool, work func(*record, *claim) error) error {
	if !needed(j.record.Load()) {
		return nil
	}
	var c *claim
	if s.bucket != nil {
		c = &claim{s.bucket, j.key.object(stateObject)}
		if err := c.take(ctx, j, needed); errors.Is(err, errNoWork) {
			return nil
		} else if err != nil {
			return err
		}
		ctx := context.WithoutCancel(ctx)
		stop := s.bucket.keepRenewing(func() { s.bucket.noteFailure(c.change(ctx, c.extend)) })
		defer func() {
			stop()
			// If this fails the record stays in memory, and the lease runs out.
			s.bucket.noteFailure(c.change(ctx, func(stored *storedJob) { stored.record, stored.Lease = *j.record.Load(), lease{} }))
		}()
	}
	r := j.record.Load().clone()
	defer j.record.Store(r)
	return work(r, c)
}

// take waits until the job is free and leases it. It brings j's record up to date.
func (c *claim) take(ctx context.Context, j *job, needed func(*record) bool) error {
	return updateWhenFree(ctx, c.bucket, c.object, func(stored *storedJob) error {
		r := j.record.Load().merged(stored.record.clone())
		j.record.Store(r)
		switch {
		case !needed(r):
			return errNoWork
		case !c.owns(stored) && stored.Lease.Until.After(time.Now()):
			return errBusy
		}
		c.extend(stored)
		return nil
	})
}

func (c *claim) owns(stored *storedJob) bool { return stored.Lease.Instance == c.bucket.instance }

func (c *claim) extend(stored *storedJob) {
	stored.Lease = lease{c.bucket.instance, time.Now().Add(c.bucket.lease).UTC()}
}

// change updates the stored job, provided that the lease has not been taken over.
func (c *claim) change(ctx context.Context, change func(*storedJob)) error {
	return update(ctx, c.bucket, c.object, func(stored *storedJob) error {
		if !c.owns(stored) {
			return errClaimLost
		}
		change(stored)
		return nil
	})
}

// confirm makes sure that the claim holds, and will for long enough to send an alert.
func (c *claim) confirm(ctx context.Context) error {
	if c == nil {
		return nil
	}
	stored, _, err := load[storedJob](ctx, c.bucket, c.object)
	if err != nil || c.owns(stored) && time.Until(stored.Lease.Until) > c.bucket.lease/2 {
		return err
	}
	return c.change(ctx, c.extend)
}
