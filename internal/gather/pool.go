package gather

import (
	"strings"
	"sync"
)

// ownJobs is how many jobs a worker gathers by itself before it turns to the pool.
const ownJobs = 64

// A pool holds the jobs that the workers of a scan gather together, so that a fleet is not held once for each core.
// Among many jobs two workers seldom want the same one. If they do, one goes on with a copy of its own, and never waits.
type pool struct {
	mu   sync.Mutex
	jobs map[string]*pooledJob
}

type pooledJob struct {
	sync.Mutex
	Job
}

// borrow returns the pool's job for an id, locked, or nil if s is to use its own.
func (s *State) borrow(id string) *pooledJob {
	if s.pool == nil || len(s.stored.Jobs) < ownJobs || s.stored.Jobs[id] != nil {
		return nil
	}
	j := s.borrowed[id]
	if j == nil {
		id = strings.Clone(id)
		if j = s.pool.find(id); j == nil {
			return nil
		}
		s.borrowed[id] = j
	}
	if !j.TryLock() {
		return nil
	}
	return j
}

// find returns nil if the job is new and the pool is full.
func (p *pool) find(id string) *pooledJob {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.jobs[id] == nil && len(p.jobs) < MaxJobs {
		p.jobs[id] = new(pooledJob)
	}
	return p.jobs[id]
}

// state returns the jobs, once no worker uses them.
func (p *pool) state() *State {
	jobs := make(map[string]*Job, len(p.jobs))
	for id, j := range p.jobs {
		jobs[id] = &j.Job
	}
	return &State{stored: stored{Jobs: jobs}}
}
