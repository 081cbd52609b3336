package sink

import (
	"crypto/rand"
	"fmt"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse"
)

const (
	jobsKept = 10_000
	// refreshBurst is the number of a job's messages that are checked at once, before the rest are paced.
	refreshBurst = 5
	// maxKinds is the number of a job's distinct errors that may wait at once.
	maxKinds = 6
)

// A job is what this instance knows of one Dataflow job.
type job struct {
	key jobKey
	// holder names it in a lease. So one that is forgotten while in use acts as another instance would.
	holder string

	// turn is held by the one request that works on the job, and guards the fields below.
	turn *semaphore.Weighted
	// record is replaced by every load, unless it holds what is not yet saved.
	record     record
	generation int64 // of the stored record, or 0 if there is none
	isUnsaved  bool
	written    time.Time
	// info is the Dataflow API's last answer, and is zero if there was none.
	info      logparse.JobInfo
	refreshes *rate.Limiter
	// dismissed holds the kinds of error that a read of the log has dealt with, and up to what time.
	dismissed map[dismissal]time.Time
	// lastError is the time of the latest pushed error.
	lastError time.Time
	// isClosed reports that the job has ended and that a sweep found nothing left to do.
	isClosed bool
	outage   outage

	// swept is when a sweep last read the job's log, in Unix nanoseconds.
	swept atomic.Int64

	mu      sync.Mutex
	waiting map[string]string // the id of the message in progress for each kind of error
	// retrier and told are from the record, as it was when the turn was last given up.
	retrier string
	told    []string
}

type jobKey struct{ project, id string }

func (s *Sink) job(ref live.Ref) *job {
	if j, ok := s.jobs.Get(jobKey{ref.Project, ref.ID}); ok {
		return j
	}
	j := &job{
		key: jobKey{strings.Clone(ref.Project), strings.Clone(ref.ID)}, holder: rand.Text(),
		turn: semaphore.NewWeighted(1), refreshes: rate.NewLimiter(rate.Every(s.scaled(refreshInterval)), refreshBurst),
		waiting: map[string]string{},
	}
	if other, ok, _ := s.jobs.PeekOrAdd(j.key, j); ok {
		return other
	}
	return j
}

// admit notes that t is in progress, until done is called.
//
// It returns nil if another message with the same error is. That one stands for
// both: it is not acknowledged before the work is done. So a storm occupies few
// of the deliveries that Pub/Sub keeps open.
func (j *job) admit(t *trigger) (done func()) {
	j.mu.Lock()
	defer j.mu.Unlock()
	kind := t.kind()
	if _, known := j.waiting[kind]; !known && len(j.waiting) >= maxKinds && !t.isSweep() && !t.isFinal {
		t.isOverflow = !slices.Contains(j.told, kind)
		kind = fmt.Sprint("overflow ", t.isOverflow)
	}
	switch other, taken := j.waiting[kind]; {
	case taken && (t.id == other || t.id == j.retrier):
		return func() {}
	case taken:
		return nil
	}
	j.waiting[kind] = t.id
	return func() {
		j.mu.Lock()
		defer j.mu.Unlock()
		delete(j.waiting, kind)
	}
}

func (j *job) endTurn() {
	j.mu.Lock()
	defer j.mu.Unlock()
	j.retrier, j.told = j.record.Retrier, j.record.Fingerprints
	j.turn.Release(1)
}
