package sink

import (
	"cmp"
	"context"
	"errors"
	"reflect"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

// handle returns nil once t needs nothing more, and otherwise the passing fault that is in the way.
func (s *Sink) handle(ctx context.Context, t *trigger) error {
	j := s.job(t.ref)
	done := j.admit(t)
	if done == nil {
		return nil
	}
	defer done()
	ctx, cancel := context.WithTimeout(ctx, queueTimeout)
	defer cancel()
	err := j.turn.Acquire(ctx, 1)
	if err == nil {
		defer j.endTurn()
		err = s.advance(ctx, j, t)
	}
	if err != nil && !errors.Is(ctx.Err(), context.Canceled) {
		s.out.note(logparse.Error, j.key.id, "this will be tried again: "+err.Error())
	}
	return err
}

// advance brings what has been said of j up to date, as far as t gives reason to.
// The cheap checks come first: they are all that a storm's messages cost.
func (s *Sink) advance(ctx context.Context, j *job, t *trigger) error {
	switch {
	case t.isSweep() && j.isClosed:
		return nil
	case t.isSweep():
		j.setInfo(t.listed.Info)
		if err := s.load(ctx, j); err != nil {
			return err
		}
		if j.record.isUnreviewed(j.info) {
			t.unreviewedFrom = cmp.Or(j.record.RanFrom, j.info.Created, t.time.Add(-retryAge))
		}
	case j.refreshes.Allow():
		// If either fails and there is work to do, it is tried again below.
		s.refreshState(ctx, j, t)
		s.load(ctx, j)
		fallthrough
	default:
		j.lastError = order.Later(j.lastError, t.time)
	}
	for j.needsLookBack(t) || j.isFirstRun(t) || j.needsLook(t) || j.needsHold(t) || j.needsRetry(t) {
		if err := s.update(ctx, j, t); !errors.Is(err, errConflict) {
			return err
		}
	}
	j.isClosed = t.isSweep() && dataflow.HasEnded(j.info.State) && time.Since(t.time) > outageGrace && !j.record.isUnreviewed(j.info)
	return nil
}

// update changes j's record as t calls for, and sends the alerts that follow.
func (s *Sink) update(ctx context.Context, j *job, t *trigger) (err error) {
	// A lease would lapse in the waits below, and another instance repeat what was sent.
	if err := s.release(ctx, j); err != nil {
		return err
	}
	if !t.isSweep() && j.needsLook(t) {
		if err := sleepUntil(ctx, t.time.Add(s.scaled(settleTime))); err != nil {
			return err
		}
	}
	if err := s.loadWhenFree(ctx, j); err != nil {
		return err
	}
	var (
		r      = j.record.clone()
		d      *diagnosis
		alerts []*alert
	)
	if j.needsHold(t) {
		r.hold(t.time)
	}
	if j.isFirstRun(t) {
		r.noteFirstRun(j.info)
	}
	if j.needsLookBack(t) {
		alerts = s.lookBack(ctx, &r, t)
	}
	if j.needsLook(t) {
		if d, err = s.diagnose(ctx, j, t); err != nil {
			return err
		}
		alerts = append(alerts, decide(&r, d, t)...)
	}
	for _, a := range alerts {
		if err := s.enqueue(ctx, j, &r, a); err != nil {
			return err
		}
	}
	if s.webhook == nil {
		r.Unsent = nil
	}
	if !reflect.DeepEqual(r, j.record) || j.needsRetry(t) {
		if r.Retrier == "" || len(alerts) > 0 {
			r.Retrier = t.id
		}
		if err := s.send(ctx, j, r, t); err != nil {
			return err
		}
	}
	if d != nil {
		j.dismiss(t, d)
	}
	return nil
}

// refreshState asks the Dataflow API about j. On failure the last answer stands.
func (s *Sink) refreshState(ctx context.Context, j *job, t *trigger) error {
	if dataflow.HasEnded(j.info.State) {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout)
	defer cancel()
	info, err := s.cloud.State(ctx, t.ref)
	if err == nil {
		j.setInfo(info)
	}
	return err
}

// setInfo keeps what is needed of info.
func (j *job) setInfo(info logparse.JobInfo) {
	if info.State != j.info.State || !info.StateTime.Equal(j.info.StateTime) {
		j.dismissed = nil
	}
	// The strings would keep the whole resource in memory.
	j.info = logparse.JobInfo{
		State: strings.Clone(info.State), StateTime: info.StateTime, Created: info.Created,
		Streaming: info.Streaming, Batch: info.Batch, Pausable: info.Pausable,
	}
	if info.State == dataflow.Unknown {
		j.info.State = ""
	}
}

// needsRetry reports whether it is up to t to send what an earlier attempt could not.
func (j *job) needsRetry(t *trigger) bool {
	r := &j.record
	return r.owesAlerts() && (t.isSweep() || r.Retrier == t.id || r.Retrier == "")
}
