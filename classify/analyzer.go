package classify

import (
	"cmp"
	"errors"
	"iter"
	"maps"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// MaxJobs is the number of jobs that one [Analyzer] can hold.
const MaxJobs = 100_000

// ErrTooManyJobs is returned when the input has more than [MaxJobs] jobs.
var ErrTooManyJobs = errors.New("the input has more than the limit of 100,000 jobs; diagnose it in parts, or with logclassify-beam")

// An Analyzer gathers entries into a bounded state for each job. Entries with
// time stamps give the same report in any order, and in any split over Analyzers
// that are merged. It is not safe for concurrent use.
type Analyzer struct {
	catalogue      *rules.Catalogue
	matcher, spare *rules.Matcher
	state
	// charge is what the kept lines count against the budget.
	charge     int64
	unreadable error // why the first unreadable input was
	dropped    [sizeClasses]*line
	scratch    logparse.Entry
}

// state is what an Analyzer stores and sends. Its fields, and those of the types
// within it, are exported for encoding/gob.
type state struct {
	Jobs map[string]*job
	// Orphans holds, by source, the entries of unlabelled input that name no job.
	// Named holds the job that such a source names, or manyJobs.
	Orphans  map[string]*job
	Named    map[string]string
	Stats    Stats
	Problems []Problem
	// Squeeze is how many times the allowance for kept lines has been halved.
	Squeeze uint
}

const manyJobs = "*"

// New returns an empty Analyzer.
func New(opts *Options) *Analyzer {
	catalogue := cmp.Or(opts, new(Options)).Rules
	if catalogue == nil {
		catalogue = rules.Builtin()
	}
	return &Analyzer{catalogue: catalogue, matcher: catalogue.NewMatcher(),
		state: state{Jobs: map[string]*job{}, Orphans: map[string]*job{}, Named: map[string]string{}}}
}

// sibling returns an empty Analyzer with the same rules and the same allowance for lines.
func (a *Analyzer) sibling() *Analyzer {
	s := New(&Options{Rules: a.catalogue})
	s.Squeeze = a.Squeeze
	return s
}

// crew returns a and a sibling for each further core, up to the given number in all.
func (a *Analyzer) crew(most int) []*Analyzer {
	const maxWorkers = 8 // each holds a state of its own
	crew := []*Analyzer{a}
	for len(crew) < min(runtime.GOMAXPROCS(0), maxWorkers, most) {
		crew = append(crew, a.sibling())
	}
	return crew
}

// Add takes in one entry, and keeps no reference to its strings. The only error is [ErrTooManyJobs].
func (a *Analyzer) Add(e logparse.Entry) error {
	e.RestoreSeverity()
	return a.add(&e)
}

// add keeps no reference to e or its strings.
func (a *Analyzer) add(e *logparse.Entry) error {
	jobs, key := a.Jobs, e.JobID
	if e.Unlabelled && key == "" {
		jobs, key = a.Orphans, e.Source
	} else if e.Unlabelled {
		a.name(e.Source, key)
	}
	j := jobs[key]
	if j == nil {
		var err error
		if j, err = a.newJob(jobs, key); err != nil {
			return err
		}
	}
	j.identify(e.JobName, e.Project, e.Region)
	if e.Job != nil {
		j.describe(e)
		return nil
	}
	a.Stats.Entries++
	j.count(e)
	if len(e.Text) <= longestLine && e.IsLine() {
		a.keep(j, e)
	} else {
		a.examine(j, e, 1, whole)
	}
	return nil
}

func (a *Analyzer) newJob(jobs map[string]*job, key string) (*job, error) {
	if len(jobs) >= MaxJobs {
		return nil, ErrTooManyJobs
	}
	j := new(job)
	jobs[strings.Clone(key)] = j
	return j, nil
}

func (a *Analyzer) name(source, id string) {
	if known := a.Named[source]; known == "" {
		a.Named[source] = strings.Clone(id)
	} else if known != id && known != manyJobs {
		a.Named[source] = manyJobs
	}
}

// Merge adds everything that other has taken in. Both must use the same rules,
// and other is left as it was. The only error is [ErrTooManyJobs].
func (a *Analyzer) Merge(other *Analyzer) error {
	a.Stats.Entries += other.Stats.Entries
	a.Stats.Skipped += other.Stats.Skipped
	a.Stats.Unreadable += other.Stats.Unreadable
	a.unreadable = cmp.Or(a.unreadable, other.unreadable)
	for _, p := range other.Problems {
		a.note(p)
	}
	for source, id := range other.Named {
		a.name(source, id)
	}
	a.squeeze(other.Squeeze)
	return errors.Join(a.mergeJobs(a.Jobs, other.Jobs), a.mergeJobs(a.Orphans, other.Orphans))
}

func (a *Analyzer) mergeJobs(into, from map[string]*job) (err error) {
	for key, other := range from {
		j := into[key]
		if j == nil {
			if j, err = a.newJob(into, key); err != nil {
				return err
			}
		}
		a.mergeJob(j, other)
	}
	return nil
}

// ByJob returns an Analyzer for each job id, so that jobs can be merged and
// reported apart. Damaged records and unreadable inputs are in none of them: see [Analyzer.Damage].
func (a *Analyzer) ByJob() iter.Seq2[string, *Analyzer] {
	return func(yield func(string, *Analyzer) bool) {
		for id, parts := range a.parts() {
			one := a.sibling()
			one.Jobs[id] = new(job)
			for _, part := range parts {
				one.mergeJob(one.Jobs[id], part)
				one.Stats.Entries += part.Entries
			}
			if !yield(id, one) {
				return
			}
		}
	}
}

// parts returns the states that make up each job: a source that names one job gives it its other entries too.
func (a *Analyzer) parts() map[string][]*job {
	parts := make(map[string][]*job, len(a.Jobs))
	for id, j := range a.Jobs {
		parts[id] = []*job{j}
	}
	for source, j := range a.Orphans {
		id := strings.TrimPrefix(a.Named[source], manyJobs)
		if a.Named[source] == "" && len(a.Jobs) == 1 {
			for only, state := range a.Jobs {
				// Such text is of no use apart from the job, so it was given as that job's.
				if state.Description != nil || j.Seen&sawLauncher != 0 {
					id = only
				}
			}
		}
		parts[id] = append(parts[id], j)
	}
	return parts
}

// Report diagnoses every job. More entries can be added afterwards.
func (a *Analyzer) Report() *Report {
	report := &Report{SchemaVersion: SchemaVersion}
	report.Stats, report.Problems = a.Damage()
	parts := a.parts()
	ids := slices.Sorted(maps.Keys(parts))
	report.Jobs = make([]Job, len(ids))
	var (
		workers sync.WaitGroup
		next    atomic.Int64
	)
	for _, w := range a.crew(len(ids)) {
		workers.Go(func() {
			for i := int(next.Add(1)) - 1; i < len(ids); i = int(next.Add(1)) - 1 {
				report.Jobs[i] = w.diagnose(ids[i], parts[ids[i]])
			}
		})
	}
	workers.Wait()
	order := []Verdict{VerdictCause, VerdictSymptom, VerdictUnknown, VerdictNoFailure}
	slices.SortStableFunc(report.Jobs, func(a, b Job) int { return slices.Index(order, a.Verdict) - slices.Index(order, b.Verdict) })
	return report
}
