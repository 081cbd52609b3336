package sink

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/logclassify/logclassify/logparse"
)

const (
	maxIdleJobs = 10_000
	// refreshBurst is the number of a job's messages that are checked at once, before the rest are paced.
	refreshBurst = 5
	// maxKinds is the number of a job's distinct errors that may wait at once.
	maxKinds = 6
)

// A job is what this instance knows of one Dataflow job.
type job struct {
	key jobKey

	// turn is held by the one request that works on the job, and guards the fields below.
	turn *semaphore.Weighted
	// record is replaced by every load, unless it holds what could not be saved.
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

	// These are guarded by the table.
	users   int
	waiting map[string]string // the id of the message in progress for each kind of error
	// retrier and told are from the record, as it was when the turn was last given up.
	retrier string
	told    []string
}

type jobKey struct{ project, id string }

// A jobTable holds the jobs that have requests in progress, and the latest of the rest.
type jobTable struct {
	refresh time.Duration

	mu     sync.Mutex
	active map[jobKey]*job
	idle   *simplelru.LRU[jobKey, *job]
}

func newJobTable(refresh time.Duration) *jobTable {
	idle, _ := simplelru.NewLRU[jobKey, *job](maxIdleJobs, nil) // fails only for a size below 1
	return &jobTable{refresh: refresh, active: map[jobKey]*job{}, idle: idle}
}

// admit returns t's job, which is not forgotten before release is called.
//
// It returns nil if another message with the same error is in progress. That one
// stands for both: it is not acknowledged before the work is done. So a storm
// occupies few of the deliveries that Pub/Sub keeps open.
func (table *jobTable) admit(t *trigger) (j *job, release func()) {
	table.mu.Lock()
	defer table.mu.Unlock()
	j = table.find(jobKey{t.ref.Project, t.ref.ID})
	kind := t.kind()
	if _, known := j.waiting[kind]; !known && len(j.waiting) >= maxKinds && !t.isSweep() && !t.isFinal {
		t.isOverflow = !slices.Contains(j.told, kind)
		kind = fmt.Sprint("overflow ", t.isOverflow)
	}
	other, taken := j.waiting[kind]
	if taken && other != t.id && j.retrier != t.id {
		return nil, nil
	}
	if j.users++; !taken {
		j.waiting[kind] = t.id
	}
	return j, func() {
		table.mu.Lock()
		defer table.mu.Unlock()
		if !taken {
			delete(j.waiting, kind)
		}
		if j.users--; j.users == 0 {
			delete(table.active, j.key)
			table.idle.Add(j.key, j)
		}
	}
}

// find returns the job, and makes it active.
func (table *jobTable) find(key jobKey) *job {
	j := table.active[key]
	if j == nil {
		j, _ = table.idle.Peek(key)
		table.idle.Remove(key)
	}
	if j == nil {
		j = &job{
			key:       jobKey{strings.Clone(key.project), strings.Clone(key.id)},
			turn:      semaphore.NewWeighted(1),
			refreshes: rate.NewLimiter(rate.Every(table.refresh), refreshBurst),
			waiting:   map[string]string{},
		}
	}
	table.active[j.key] = j
	return j
}

// endTurn gives up j's turn.
func (table *jobTable) endTurn(j *job) {
	table.mu.Lock()
	defer table.mu.Unlock()
	j.retrier, j.told = j.record.Retrier, j.record.Fingerprints
	j.turn.Release(1)
}
