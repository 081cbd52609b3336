package sink

import (
	"context"
	"crypto/rand"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/semaphore"
)

const (
	// callsPerMinute is the function's third of a project's quota of list calls.
	callsPerMinute = 20
	// lookCalls is the most that one look costs, retries and empty pages aside.
	lookCalls = 10
	// parallelLooks is small so that looks end one after another, rather than all
	// starving together, and above 1 so that a slow one does not hold up the rest.
	parallelLooks = callsPerMinute / lookCalls

	budgetObject = "budget.json"
)

// A spend is list calls that count against a limit until a given time.
type spend struct {
	Instance string    `json:"instance,omitempty"`
	Look     string    `json:"look,omitempty"`
	Calls    int       `json:"calls"`
	Until    time.Time `json:"until"`
}

type spending []spend

func (s spending) current(now time.Time) spending {
	return slices.DeleteFunc(slices.Clone(s), func(p spend) bool { return !p.Until.After(now) })
}

// with returns the current spends and p, which replaces an earlier spend of its look.
func (s spending) with(p spend) spending {
	p.Until = p.Until.UTC()
	return append(slices.DeleteFunc(s.current(time.Now()), func(old spend) bool { return p.Look != "" && old.Look == p.Look }), p)
}

func (s spending) hasRoomForLook(now time.Time) bool {
	calls := 0
	for _, p := range s.current(now) {
		calls += p.Calls
	}
	return calls+lookCalls <= callsPerMinute
}

// nextExpiry returns when the first of the current spends ends, or now if there are none.
func (s spending) nextExpiry(now time.Time) time.Time {
	if s = s.current(now); len(s) == 0 {
		return now
	}
	return slices.MinFunc(s, func(a, b spend) int { return a.Until.Compare(b.Until) }).Until
}

// A storedBudget is the list calls of all instances.
type storedBudget struct {
	header
	Spending spending `json:"spending"`
}

// A budget lets looks run in their order of arrival. The Logging client keeps one
// instance within the limit; with a bucket, the budget does so for all together.
type budget struct {
	calls  func() int64
	bucket *bucket // or nil
	minute time.Duration
	turns  *semaphore.Weighted

	mu      sync.Mutex
	charged int64 // the calls that the bucket has been told of
}

func newBudget(calls func() int64, b *bucket, minute time.Duration) *budget {
	return &budget{calls: calls, bucket: b, minute: minute, turns: semaphore.NewWeighted(parallelLooks)}
}

// spend runs look when its turn comes, and returns an upper bound on its calls.
// ctx limits only the wait: a look cut short would waste what it had spent.
func (b *budget) spend(ctx context.Context, look func(context.Context)) (calls int, err error) {
	if err := b.turns.Acquire(ctx, 1); err != nil {
		return 0, err
	}
	defer b.turns.Release(1)
	if b.bucket != nil {
		settle, err := b.reserve(ctx)
		if err != nil {
			return 0, err
		}
		defer settle()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), lookTimeout)
	defer cancel()
	before := b.calls()
	look(ctx)
	return int(b.calls() - before), nil
}

// reserve sets a look's calls aside in the bucket. settle replaces them by those that were made.
func (b *budget) reserve(ctx context.Context) (settle func(), err error) {
	id := rand.Text()
	enter := func(stored *storedBudget, calls int, lasting time.Duration) {
		stored.Spending = stored.Spending.with(spend{b.bucket.instance, id, calls, time.Now().Add(lasting)})
	}
	reserved := b.bucket.lease + b.minute
	err = updateWhenFree(ctx, b.bucket, budgetObject, func(stored *storedBudget) error {
		now := time.Now()
		shared := slices.ContainsFunc(stored.Spending.current(now), func(p spend) bool { return p.Instance != b.bucket.instance })
		if shared && !stored.Spending.hasRoomForLook(now) {
			return errBusy
		}
		enter(stored, lookCalls, reserved)
		return nil
	})
	if err != nil {
		return nil, err
	}
	amend := func(calls int, lasting time.Duration) {
		b.bucket.noteFailure(update(context.WithoutCancel(ctx), b.bucket, budgetObject, func(stored *storedBudget) error {
			enter(stored, calls, lasting)
			return nil
		}))
	}
	stop := b.bucket.keepRenewing(func() { amend(lookCalls, reserved) })
	return func() {
		stop()
		amend(b.charge(), b.minute)
	}, nil
}

// charge returns the calls made since it was last called.
func (b *budget) charge() int {
	b.mu.Lock()
	defer b.mu.Unlock()
	before := b.charged
	b.charged = b.calls()
	return int(b.charged - before)
}
