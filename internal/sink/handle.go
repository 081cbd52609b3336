package sink

import (
	"context"
	"errors"
	"reflect"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

// handle returns nil once t needs nothing more, and otherwise the passing fault that is in the way.
func (s *Sink) handle(ctx context.Context, t *trigger) error {
	j, release := s.jobs.admit(t)
	if j == nil {
		return nil
	}
	defer release()
	err := j.turn.Acquire(ctx, 1)
	if err == nil {
		err = s.advance(ctx, j, t)
		s.jobs.endTurn(j)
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
	case j.refreshes.Allow():
		// If either fails and there is work to do, it is tried again below.
		s.refreshState(ctx, j, t)
		s.load(ctx, j)
		fallthrough
	default:
		j.lastError = later(j.lastError, t.time)
	}
	for j.needsLook(t) || j.needsHold(t) || j.needsRetry(t) {
		if !t.isSweep() && j.needsLook(t) {
			if err := sleepUntil(ctx, t.time.Add(s.scaled(settleTime))); err != nil {
				return err
			}
		}
		if err := s.update(ctx, j, t); !errors.Is(err, errConflict) {
			return err
		}
	}
	j.isClosed = t.isSweep() && dataflow.HasEnded(j.info.State) && time.Since(t.time) > outageGrace
	return nil
}

// update changes j's record as t calls for, and sends the alerts that follow.
func (s *Sink) update(ctx context.Context, j *job, t *trigger) error {
	if err := s.loadWhenFree(ctx, j); err != nil {
		return err
	}
	r := j.record.clone()
	if j.needsHold(t) {
		r.hold(t.time)
	}
	var d *diagnosis
	if j.needsLook(t) {
		var err error
		if d, err = s.diagnose(ctx, j, t); err != nil {
			return err
		}
		for _, a := range decide(&r, d, t) {
			if err := s.enqueue(ctx, j, &r, a); err != nil {
				return err
			}
		}
	}
	if !reflect.DeepEqual(r, j.record) || j.needsRetry(t) {
		if r.Retrier == "" || r.count() > j.record.count() {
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
		State: strings.Clone(info.State), StateTime: info.StateTime, Streaming: info.Streaming, Batch: info.Batch, Pausable: info.Pausable,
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
