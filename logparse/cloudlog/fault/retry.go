package fault

import (
	"cmp"
	"context"
	"time"

	"github.com/googleapis/gax-go/v2"
)

const (
	maxAttempts = 6
	// patience ends the retries of a service that is slow to fail.
	patience = 20 * time.Second
)

// A Retrier repeats calls that fail for a passing reason. The zero value is ready for use.
type Retrier struct {
	// Minute is the length of a quota minute, of which all pauses are fractions.
	// Zero means time.Minute.
	Minute time.Duration
	// OnQuota, if set, is called when a call first has to wait for quota.
	OnQuota func()
}

// Do runs call until it succeeds. It waits out two minutes of quota errors, and
// a few seconds of outage. The error is ctx's, or else an [*Error].
func (r Retrier) Do(ctx context.Context, target Target, call func(context.Context) error) error {
	minute := cmp.Or(r.Minute, time.Minute)
	policy := &retryPolicy{
		Retrier: r,
		outage:  gax.Backoff{Initial: minute / 300, Max: minute / 20, Multiplier: 2},
		quota:   gax.Backoff{Initial: minute / 60, Max: minute / 4, Multiplier: 2},
		left:    2 * minute,
	}
	err := gax.Invoke(ctx, func(ctx context.Context, _ gax.CallSettings) error {
		start := time.Now()
		defer func() { policy.spent += time.Since(start) }()
		return call(ctx)
	}, gax.WithRetry(func() gax.Retryer { return policy }))
	switch {
	case err == nil:
		return nil
	case ctx.Err() != nil:
		return ctx.Err()
	}
	return target.Explain(err)
}

// A retryPolicy keeps separate accounts of outages and quota errors.
type retryPolicy struct {
	Retrier
	outage, quota gax.Backoff
	outages       int
	spent         time.Duration // in calls
	left          time.Duration // of the wait for quota
}

func (p *retryPolicy) Retry(err error) (time.Duration, bool) {
	switch kindOf(err) {
	case Unavailable:
		p.outages++
		return p.outage.Pause(), p.outages < maxAttempts && p.spent < patience
	case Quota:
		if p.OnQuota != nil {
			p.OnQuota()
			p.OnQuota = nil
		}
		// The pause is random, and one near zero would only be refused again.
		pause := max(p.quota.Pause(), p.quota.Initial)
		p.left -= pause
		return pause, p.left > 0
	}
	return 0, false
}
