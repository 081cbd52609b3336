package sink

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/tidwall/gjson"

	"github.com/logclassify/logclassify/logparse"
)

const stateObject = "state.json"

// errConflict has the work on a job start again.
var errConflict = errors.New("the job or its record changed meanwhile")

// tolerate notes a lasting fault of the bucket, and returns a passing one. Alerts
// go out without a bucket that refuses them; the record then lives in memory.
func (s *Sink) tolerate(j *job, err error) error {
	if err == nil || isPassing(err) {
		return err
	}
	s.out.note(logparse.Error, j.key.id, "going on without the bucket, so a restart may repeat alerts: "+err.Error())
	return nil
}

// load brings j's record up to date.
func (s *Sink) load(ctx context.Context, j *job) error {
	if s.bucket == nil {
		return nil
	}
	return s.tolerate(j, s.fetch(ctx, j))
}

func (s *Sink) fetch(ctx context.Context, j *job) error {
	name := j.key.object(stateObject)
	data, generation, err := s.bucket.read(ctx, name)
	if err != nil || generation == j.generation {
		return err
	}
	if version := gjson.GetBytes(data, "version").Int(); version > formatVersion {
		return fmt.Errorf("%s has format version %d, and this release reads up to %d; deploy a newer one", s.bucket.uri(name), version, formatVersion)
	}
	var stored record
	if err := json.Unmarshal(data, &stored); err != nil && generation != 0 {
		s.out.note(logparse.Warning, j.key.id, fmt.Sprintf("%s is damaged and is taken as empty: %v", s.bucket.uri(name), err))
		stored = record{}
	}
	if isAhead := j.isUnsaved && (stored.Lease.Holder == j.holder || stored.count() < j.record.count()); !isAhead {
		j.record, j.isUnsaved = stored, false
	}
	j.generation, j.written = generation, time.Now()
	return nil
}

// loadWhenFree loads j's record once no other instance is sending its alerts. A
// lease lapses only after this instance has seen it go unrenewed, so its holder
// keeps it through an outage of the bucket, and clocks need not agree.
func (s *Sink) loadWhenFree(ctx context.Context, j *job) error {
	var (
		generation int64
		since      time.Time
	)
	for {
		start := time.Now()
		if err := s.load(ctx, j); err != nil {
			return err
		}
		if j.generation != generation || time.Since(start) > s.lease/8 { // a slow answer may end an outage
			generation, since = j.generation, time.Now()
		}
		if j.record.Lease.Holder == "" || j.holdsLease() || time.Since(since) > s.lease {
			return nil
		}
		if err := sleepUntil(ctx, time.Now().Add(s.lease/40)); err != nil {
			return err
		}
	}
}

func (j *job) holdsLease() bool { return j.record.Lease.Holder == j.holder }

// release gives up a lease that a failed save has left with j.
func (s *Sink) release(ctx context.Context, j *job) error {
	if !j.holdsLease() {
		return nil
	}
	return s.save(ctx, j, j.record, false)
}

// awaitWrite waits until j's record may be written again.
func (s *Sink) awaitWrite(j *job) {
	time.Sleep(time.Until(j.written.Add(s.scaled(writeInterval))))
}

// save makes r j's record, unless another instance has changed that. It takes or
// renews the lease if isSending, and otherwise gives it up.
func (s *Sink) save(ctx context.Context, j *job, r record, isSending bool) error {
	s.awaitWrite(j)
	if r.Version, r.Lease = formatVersion, (lease{}); isSending {
		r.Lease = lease{j.holder, time.Now().Add(s.lease).UTC()}
	}
	if !r.owesAlerts() {
		r.Retrier = ""
	}
	if s.bucket == nil {
		j.record = r
		return nil
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	replaces := j.generation
	generation, err := s.bucket.write(ctx, j.key.object(stateObject), "application/json", data, replaces)
	if j.written = time.Now(); err == nil {
		j.generation = generation
	} else if statusOf(err) == http.StatusPreconditionFailed {
		if err = s.fetch(ctx, j); err == nil && j.isUnsaved && j.generation != replaces {
			return s.save(ctx, j, r, isSending) // it met an earlier write of its own, whose answer was lost
		} else if err == nil {
			return errConflict
		}
	}
	if !isPassing(err) {
		j.record, j.isUnsaved = r, err != nil
	}
	return s.tolerate(j, err)
}
