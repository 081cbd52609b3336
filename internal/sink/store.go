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
	name := j.key.object(stateObject)
	data, generation, err := s.bucket.read(ctx, name)
	if err != nil || generation == j.generation {
		return s.tolerate(j, err)
	}
	if version := gjson.GetBytes(data, "version").Int(); version > formatVersion {
		return fmt.Errorf("%s has format version %d, and this release reads up to %d; deploy a newer one", s.bucket.uri(name), version, formatVersion)
	}
	var stored record
	if err := json.Unmarshal(data, &stored); err != nil && generation != 0 {
		s.out.note(logparse.Warning, j.key.id, fmt.Sprintf("%s is damaged and is taken as empty: %v", s.bucket.uri(name), err))
		stored = record{}
	}
	if !j.isUnsaved || stored.Lease.Instance != s.instance && stored.count() >= j.record.count() {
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
		if holder := j.record.Lease.Instance; holder == "" || holder == s.instance || time.Since(since) > s.lease {
			return nil
		}
		if err := sleepUntil(ctx, time.Now().Add(s.lease/40)); err != nil {
			return err
		}
	}
}

// save makes r j's record, unless another instance has changed that. It takes or
// renews the lease if isSending, and otherwise gives it up.
func (s *Sink) save(ctx context.Context, j *job, r record, isSending bool) error {
	if r.Version, r.Lease = formatVersion, (lease{}); !r.owesAlerts() {
		r.Retrier = ""
	}
	if s.bucket == nil {
		j.record = r
		return nil
	}
	time.Sleep(time.Until(j.written.Add(s.bucket.interval)))
	if isSending {
		r.Lease = lease{s.instance, time.Now().Add(s.lease).UTC()}
	}
	data, err := json.Marshal(r)
	if err != nil {
		return err
	}
	name := j.key.object(stateObject)
	generation, err := s.bucket.write(ctx, name, "application/json", data, j.generation)
	j.written = time.Now()
	if statusOf(err) == http.StatusPreconditionFailed {
		// A write whose answer was lost conflicts with its own repeat, and with the next one.
		var stored []byte
		if stored, generation, err = s.bucket.read(ctx, name); err == nil {
			if !j.isUnsaved || generation == j.generation || gjson.GetBytes(stored, "lease.instance").Str != s.instance {
				return errConflict
			}
			j.generation = generation
			return s.save(ctx, j, r, isSending)
		}
	}
	if err == nil {
		j.generation = generation
	}
	if !isPassing(err) {
		j.record, j.isUnsaved = r, err != nil
	}
	return s.tolerate(j, err)
}
