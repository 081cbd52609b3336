package sink

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

const (
	// sweepAge is how long a sweep is retried, before it is left to the later ones.
	sweepAge = 10 * time.Minute
	// retryAge is how long after a job's failure a sweep still visits it.
	retryAge = 7 * 24 * time.Hour
	// parallelVisits is also the most jobs that a sweep puts ahead of a pushed error.
	parallelVisits = 4
	// jobsRead is how many running jobs a sweep has the calls to read. More take turns.
	jobsRead = 100
)

// sweep looks over a project's jobs for what no pushed error has told.
func (s *Sink) sweep(ctx context.Context, m *message) error {
	if _, busy := s.sweeping.LoadOrStore(m.sweep, nil); busy {
		return nil
	}
	defer s.sweeping.Delete(m.sweep)

	listed, listErr := s.cloud.List(ctx, m.sweep, time.Now().Add(-retryAge))
	// After a gap in the sweeps, or on a new instance, an older job may have something left to tell.
	began := time.Now()
	previous, _ := s.swept.Get(m.sweep)
	var running, others []*trigger
	for _, job := range listed {
		now := time.Now()
		t := &trigger{message: m, ref: job.Ref, listed: &job, time: order.Earlier(job.Info.StateTime, now), arrived: now}
		switch state := job.Info.State; {
		case state == dataflow.Running || state == dataflow.Draining:
			running = append(running, t)
		case dataflow.IsPaused(state) || state == dataflow.Failed || now.Sub(t.time) < failureAge || job.Info.Batch && previous.Sub(t.time) < failureAge:
			others = append(others, t)
		}
	}
	// Failures and pauses come first, and the latest of them, should the time run out.
	slices.SortFunc(others, func(a, b *trigger) int { return b.time.Compare(a.time) })
	othersErr := s.visit(ctx, others)
	readErr := s.findErrors(ctx, m.sweep, running)
	err := cmp.Or(othersErr, s.visit(ctx, running))
	reviewErr := s.review(ctx, m.sweep, slices.Concat(others, running))

	for _, fault := range []error{listErr, readErr, reviewErr} {
		if fault != nil {
			s.out.note(logparse.Error, "", "the sweep of "+m.sweep.Project+" is incomplete: "+fault.Error())
		}
	}
	for _, fault := range []error{listErr, readErr} {
		if isPassing(fault) {
			err = fault
		}
	}
	if cmp.Or(err, listErr, reviewErr) == nil {
		s.swept.Add(m.sweep, began)
	}
	if time.Since(m.published) > sweepAge {
		return nil
	}
	return err
}

// findErrors notes in each trigger what its running job is logging now. The jobs share the queries.
func (s *Sink) findErrors(ctx context.Context, scope live.Scope, running []*trigger) error {
	if len(running) == 0 {
		return nil
	}
	var jobs []live.Summary
	for _, t := range s.nextInTurn(running) {
		jobs, t.isRead = append(jobs, *t.listed), true
	}
	ctx, cancel := context.WithTimeout(ctx, queueTimeout)
	defer cancel()
	if err := s.reads.Acquire(ctx, 1); err != nil {
		return err
	}
	defer s.reads.Release(1)
	report, err := s.cloud.JobsAmong(ctx, scope, jobs)
	erring := map[string][]classify.Finding{}
	if report != nil {
		for _, job := range report.Jobs {
			if job.RootCause != nil {
				erring[job.ID] = slices.DeleteFunc(findings(&job), func(f classify.Finding) bool {
					return f.SetAside != "" || !isCause(f) && f.Fingerprint != job.RootCause.Fingerprint
				})
			}
		}
	}
	for _, t := range running {
		t.errors = erring[t.ref.ID]
	}
	return err
}

// nextInTurn returns the jobs that have waited longest to be read. Ties fall
// by chance, so that instances that start afresh do not all take the same.
func (s *Sink) nextInTurn(running []*trigger) []*trigger {
	next := slices.Clone(running)
	rand.Shuffle(len(next), func(a, b int) { next[a], next[b] = next[b], next[a] })
	slices.SortStableFunc(next, func(a, b *trigger) int { return cmp.Compare(s.job(a.ref).swept.Load(), s.job(b.ref).swept.Load()) })
	next = next[:min(len(next), jobsRead)]
	for _, t := range next {
		s.job(t.ref).swept.Store(t.arrived.UnixNano())
	}
	return next
}

// visit handles all the triggers, and returns the first passing fault.
func (s *Sink) visit(ctx context.Context, triggers []*trigger) error {
	var visits errgroup.Group
	visits.SetLimit(parallelVisits)
	for _, t := range triggers {
		visits.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return s.handle(ctx, t)
		})
	}
	return visits.Wait()
}
