package sink

import (
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/semaphore"
	"golang.org/x/time/rate"

	"github.com/logclassify/logclassify/classify/live"
)

const (
	maxIdleJobs = 10_000
	// refreshBurst is the number of a job's triggers that are checked at once, before the rest are paced.
	refreshBurst = 5
)

// A job is what this instance knows of one Dataflow job.
type job struct {
	key jobKey
	// record is never nil, and what it points to is never changed.
	record atomic.Pointer[record]

	// turn is held by the one request that works on the job, and guards the fields below.
	turn      *semaphore.Weighted
	refreshes *rate.Limiter
	state     jobState
	watch     watch
	logOutage outage
	failure   error
	failedAt  time.Time

	users int // guarded by the table
}

type jobKey struct{ project, id string }

// A jobTable holds the jobs that have requests in progress, and the latest of the rest.
type jobTable struct {
	recheck time.Duration

	mu     sync.Mutex
	active map[jobKey]*job
	idle   *simplelru.LRU[jobKey, *job]
}

func newJobTable(recheck time.Duration) *jobTable {
	idle, _ := simplelru.NewLRU[jobKey, *job](maxIdleJobs, nil) // fails only for a size below 1
	return &jobTable{recheck: recheck, active: map[jobKey]*job{}, idle: idle}
}

// acquire returns the job, which is not forgotten before it is released.
func (t *jobTable) acquire(ref live.Ref) *job {
	t.mu.Lock()
	defer t.mu.Unlock()
	key := jobKey{ref.Project, ref.ID}
	j := t.active[key]
	if j == nil {
		j, _ = t.idle.Peek(key)
		t.idle.Remove(key)
	}
	if j == nil {
		j = &job{
			key:       jobKey{strings.Clone(key.project), strings.Clone(key.id)},
			turn:      semaphore.NewWeighted(1),
			refreshes: rate.NewLimiter(rate.Every(t.recheck), refreshBurst),
		}
		j.record.Store(new(record))
	}
	j.users++
	t.active[j.key] = j
	return j
}

func (t *jobTable) release(j *job) {
	t.mu.Lock()
	defer t.mu.Unlock()
	if j.users--; j.users == 0 {
		delete(t.active, j.key)
		t.idle.Add(j.key, j)
	}
}
