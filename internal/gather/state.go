// Package gather holds what is kept of a job's log until its report is made.
//
// Every part of that is a sum, a minimum, or the first or last few of an order,
// so entries with time stamps give the same state in any order and in any split.
// Every bound is a job's own: no job's state depends on another's.
// Fields are exported for encoding/gob.
package gather

import (
	"cmp"
	"errors"
	"iter"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// MaxJobs is the number of jobs that one [State] can hold.
const MaxJobs = 100_000

// ErrTooManyJobs is returned when the input has more than [MaxJobs] jobs.
var ErrTooManyJobs = errors.New("the input has more than the limit of 100,000 jobs; diagnose it in parts, or with logclassify-beam")

// A State gathers entries by job. It is not safe for concurrent use.
type State struct {
	options  Options
	matcher  *match.Matcher
	stored   stored
	repeats  repeats
	pool     *pool                 // during a scan
	borrowed map[string]*pooledJob // spares a look in the pool
	spare    []byte                // for compacting a lineList
	scratch  logparse.Entry
	run      []keptLine         // being read
	entries  []logparse.Entry   // of run
	messages []logparse.Message // of entries
	sample   Sample             // of the message that is being tallied
}

// stored is the part of a State that is merged and sent.
type stored struct {
	Jobs map[string]*Job
	// Orphans holds, by source, the entries of unlabelled input that name no job.
	// Named holds the job that such a source names, or manyJobs.
	Orphans map[string]*Job
	Named   map[string]string
	Reading Reading
}

const manyJobs = "*"

func (s *stored) everyJob(yield func(*Job) bool) {
	for _, jobs := range [...]map[string]*Job{s.Jobs, s.Orphans} {
		for _, j := range jobs {
			if !yield(j) {
				return
			}
		}
	}
}

// Options has the fields of classify.Options.
type Options struct {
	Rules        *rules.Catalogue
	Since, Until time.Time
	Baseline     string
	Now          time.Time
}

// New returns an empty State.
func New(opts Options) *State {
	if opts.Rules == nil {
		opts.Rules = rules.Builtin()
	}
	return newState(opts, match.New(opts.Rules))
}

func newState(opts Options, matcher *match.Matcher) *State {
	return &State{options: opts, matcher: matcher,
		stored: stored{Jobs: map[string]*Job{}, Orphans: map[string]*Job{}, Named: map[string]string{}}}
}

// WithoutJobs returns an empty State that shares the matcher of s, and so must not be used at the same time.
func (s *State) WithoutJobs() *State { return newState(s.options, s.matcher) }

// Options returns those of s, with the rules filled in.
func (s *State) Options() Options { return s.options }

// Matcher returns the matcher that s uses, for use between its own calls.
func (s *State) Matcher() *match.Matcher { return s.matcher }

// Add takes in an entry whose severity has been restored, and keeps no reference
// to it or its strings. The only error is [ErrTooManyJobs].
func (s *State) Add(e *logparse.Entry) error {
	if e.Job == nil && !s.options.covers(e.Time) {
		return nil
	}
	jobs, key := s.stored.Jobs, e.JobID
	if e.Unlabelled && (key == "" || s.namesOtherJob(e)) {
		jobs, key = s.stored.Orphans, e.Source
	} else if e.Unlabelled {
		s.name(e.Source, key)
	} else if j := s.borrow(key); j != nil {
		s.addTo(&j.Job, e)
		j.Unlock()
		return nil
	}
	j, err := jobFor(jobs, key)
	if err == nil {
		s.addTo(j, e)
	}
	return err
}

func (s *State) addTo(j *Job, e *logparse.Entry) {
	j.identify(e.JobName, e.Project, e.Region)
	if e.Job != nil {
		j.describe(s.options.asOfUntil(e))
		return
	}
	s.stored.Reading.Entries++
	j.count(e)
	if isFrozenLine(e) {
		j.addPackages(e)
	}
	s.take(j, e)
}

func (o *Options) covers(t time.Time) bool {
	return o.Since.IsZero() && o.Until.IsZero() || t.IsZero() || !t.Before(o.Since) && (o.Until.IsZero() || !t.After(o.Until))
}

// asOfUntil returns a job's description without what happened after Until.
func (o *Options) asOfUntil(e *logparse.Entry) *logparse.Entry {
	if o.Until.IsZero() {
		return e
	}
	then, info := *e, *e.Job
	if info.Observed.After(o.Until) {
		info.Observed = o.Until
	}
	if info.StateTime.After(o.Until) {
		info.State, info.StateTime = "", time.Time{}
	}
	then.Job = &info
	return &then
}

func jobFor(jobs map[string]*Job, key string) (*Job, error) {
	j := jobs[key]
	if j == nil {
		if len(jobs) >= MaxJobs {
			return nil, ErrTooManyJobs
		}
		j = new(Job)
		jobs[strings.Clone(key)] = j
	}
	return j, nil
}

// namesOtherJob reports whether the id in e's text is that of another job, such as the one that an update would replace.
func (s *State) namesOtherJob(e *logparse.Entry) bool {
	return s.matcher.Glance(e) != match.Nothing && s.matcher.Match(e, false).Marked(rules.OtherJob) != nil
}

func (s *State) name(source, id string) {
	if known := s.stored.Named[source]; known == "" {
		s.stored.Named[source] = strings.Clone(id)
	} else if known != id && known != manyJobs {
		s.stored.Named[source] = manyJobs
	}
}

// Merge adds everything that other has taken in. Both must use the same rules,
// and other is left as it was. The only error is [ErrTooManyJobs].
func (s *State) Merge(other *State) error { return s.merge(other, false) }

// Absorb is [State.Merge] for a State that is not used again, whose memory s takes over or frees as it goes.
func (s *State) Absorb(other *State) error { return s.merge(other, true) }

func (s *State) merge(other *State, absorb bool) error {
	s.stored.Reading.merge(&other.stored.Reading)
	for source, id := range other.stored.Named {
		s.name(source, id)
	}
	return cmp.Or(s.mergeJobs(s.stored.Jobs, other.stored.Jobs, absorb), s.mergeJobs(s.stored.Orphans, other.stored.Orphans, absorb))
}

func (s *State) mergeJobs(into, from map[string]*Job, absorb bool) (err error) {
	var pairs [][2]*Job
	for key, other := range from {
		if absorb && into[key] == nil && len(into) < MaxJobs {
			into[key] = other
			continue
		}
		var j *Job
		if j, err = jobFor(into, key); err != nil {
			break
		}
		pairs = append(pairs, [2]*Job{j, other})
	}
	s.InParallel(len(pairs), func(w *State, i int) {
		if w.mergeJob(pairs[i][0], pairs[i][1]); absorb {
			*pairs[i][1] = Job{}
		}
	})
	return err
}

// ByJob returns a State for each job id, so that jobs can be merged and reported
// apart. Damaged records and unreadable inputs are in none of them. Changing one changes s.
func (s *State) ByJob() iter.Seq2[string, *State] {
	return func(yield func(string, *State) bool) {
		for id, parts := range s.Parts() {
			one := New(s.options)
			one.stored.Jobs[id] = one.unite(parts)
			one.stored.Reading.Entries = one.stored.Jobs[id].Entries
			if !yield(id, one) {
				return
			}
		}
	}
}

// Parts returns what makes up each job: a source that names one job gives it its other entries too.
func (s *State) Parts() map[string][]*Job {
	jobs, named := s.stored.Jobs, s.stored.Named
	parts := make(map[string][]*Job, len(jobs))
	for id, j := range jobs {
		parts[id] = []*Job{j}
	}
	for source, j := range s.stored.Orphans {
		id := strings.TrimPrefix(named[source], manyJobs)
		if named[source] == "" && len(jobs) == 1 {
			for only, state := range jobs {
				// Such text is of no use apart from the job, so it was given as that job's.
				if state.Description != nil || j.Seen&SawLauncher != 0 {
					id = only
				}
			}
		}
		parts[id] = append(parts[id], j)
	}
	return parts
}

// unite returns the job that the parts make up, which is the part itself if there is only one.
func (s *State) unite(parts []*Job) *Job {
	if len(parts) == 1 {
		return parts[0]
	}
	whole := new(Job)
	for _, part := range parts {
		s.mergeJob(whole, part)
	}
	return whole
}

// Finish returns the job that the parts make up, with its kept lines joined and
// judged. The parts are left as they were, and may be another State's.
func (s *State) Finish(parts []*Job) *Job {
	whole := s.unite(parts)
	j := &Job{Windows: whole.Windows}
	j.mergeSummary(whole)
	s.readWindows(j)
	return j
}
