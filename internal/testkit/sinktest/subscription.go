package sinktest

import (
	"context"
	"math"
	"slices"
	"sync"
	"time"
)

const (
	firstWindow, widestWindow    = 4, 1000
	minRetryDelay, maxRetryDelay = 10 * time.Second, time.Minute
	refusalMemory                = 5 * time.Second
)

// A Subscription pushes messages in their order, within the limits that Google
// documents. Few deliveries are open at first; each acknowledgement allows one more
// and each refusal halves them. A refusal also holds back every message: for a
// third of a second at one refusal a second, and for nearly a minute at five.
//
// It waits in real time, so use it under [testing/synctest].
type Subscription struct {
	deliver func(body string) (acked bool)
	changed chan struct{}

	mu                    sync.Mutex
	queue                 []delivery
	window, open, unacked int
	refusals              []time.Time
	heldUntil, lastStart  time.Time
}

type delivery struct {
	body       string
	retryDelay time.Duration
}

// Subscribe calls deliver with what is published, until ctx ends.
func Subscribe(ctx context.Context, deliver func(body string) (acked bool)) *Subscription {
	s := &Subscription{deliver: deliver, changed: make(chan struct{}, 1), window: firstWindow}
	go func() {
		for {
			var release <-chan time.Time
			if wait := s.dispatch(); wait > 0 {
				release = time.After(wait)
			}
			select {
			case <-ctx.Done():
				return
			case <-s.changed:
			case <-release:
			}
		}
	}()
	return s
}

// Publish adds a message.
func (s *Subscription) Publish(body string) {
	s.change(func() {
		s.unacked++
		s.queue = append(s.queue, delivery{body, minRetryDelay})
	})
}

// Counts returns the number of messages not yet acknowledged, and of refusals so far.
func (s *Subscription) Counts() (unacked, refusals int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.unacked, len(s.refusals)
}

func (s *Subscription) change(f func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	f()
	select {
	case s.changed <- struct{}{}:
	default:
	}
}

// dispatch starts the deliveries that are allowed, or returns how long all are held back.
func (s *Subscription) dispatch() time.Duration {
	s.mu.Lock()
	defer s.mu.Unlock()
	if wait := time.Until(s.heldUntil); wait > 0 {
		return wait
	}
	for ; len(s.queue) > 0 && s.open < s.window; s.queue = s.queue[1:] {
		d := s.queue[0]
		s.open++
		// Deliveries are a microsecond apart, so the scheduler has no say in their order.
		s.lastStart = slices.MaxFunc([]time.Time{s.lastStart, time.Now()}, time.Time.Compare).Add(time.Microsecond)
		time.AfterFunc(time.Until(s.lastStart), func() { s.push(d) })
	}
	return 0
}

func (s *Subscription) push(d delivery) {
	acked := s.deliver(d.body)
	s.change(func() {
		if s.open--; acked {
			s.unacked, s.window = s.unacked-1, min(s.window+1, widestWindow)
			return
		}
		s.window, s.refusals = max(s.window/2, 1), append(s.refusals, time.Now())
		old, _ := slices.BinarySearchFunc(s.refusals, time.Now().Add(-refusalMemory), time.Time.Compare)
		perSecond := float64(len(s.refusals)-old) / refusalMemory.Seconds()
		s.heldUntil = time.Now().Add(time.Duration(min(0.1*math.Pow(3.5, perSecond), 60) * float64(time.Second)))
		time.AfterFunc(d.retryDelay, func() {
			s.change(func() { s.queue = append(s.queue, delivery{d.body, min(2*d.retryDelay, maxRetryDelay)}) })
		})
	})
}
