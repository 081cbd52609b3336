package sink

import (
	"context"
	"time"

	"github.com/googleapis/gax-go/v2"
)

// The time limits of a request's steps. Together they fit the deployment's 540 seconds.
const (
	queueTimeout = 5 * time.Minute
	lookTimeout  = 3 * time.Minute
	callTimeout  = 10 * time.Second // the job's state, the bucket, the webhook
	defaultLease = 20 * time.Second
)

// timing holds the waits, which are all in proportion to the quota's minute.
type timing struct {
	minute time.Duration
	// settle is the age at which the entries before a trigger have all arrived.
	settle time.Duration
	// recheck is the interval at which an erring job's state is asked for.
	recheck time.Duration
	// watchFor is how long after an error a batch job may still pause for it.
	watchFor time.Duration
	// stateGrace and logGrace are how long an outage of the Dataflow API, and of
	// Logging, delays an alert before that goes out without them.
	stateGrace, logGrace time.Duration
	// The log of a job that repeats itself is read again at doubling intervals between these.
	minRelook, maxRelook time.Duration
}

func newTiming(minute time.Duration) timing {
	return timing{
		minute: minute, settle: minute / 2, recheck: minute / 12, watchFor: 15 * minute,
		stateGrace: 2 * minute, logGrace: 15 * minute, minRelook: 2 * minute, maxRelook: 60 * minute,
	}
}

func sleepUntil(ctx context.Context, t time.Time) error {
	if wait := time.Until(t); wait > 0 {
		return gax.Sleep(ctx, wait)
	}
	return nil
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

// An outage tracks how long a service has been failing.
type outage struct{ since time.Time }

func (o *outage) observe(failing bool) {
	if !failing {
		o.since = time.Time{}
	} else if o.since.IsZero() {
		o.since = time.Now()
	}
}

func (o *outage) isOn() bool { return !o.since.IsZero() }

// isYounger reports whether there is an outage, and it has lasted less than grace.
func (o *outage) isYounger(grace time.Duration) bool { return o.isOn() && time.Since(o.since) < grace }
