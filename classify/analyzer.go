package classify

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
)

// MaxJobs is the number of jobs that one [Analyzer] can hold.
const MaxJobs = gather.MaxJobs

// ErrTooManyJobs is returned when the input has more than [MaxJobs] jobs.
var ErrTooManyJobs = gather.ErrTooManyJobs

// An Analyzer gathers entries into a bounded state for each job. Entries with
// time stamps give the same report in any order, and in any split over Analyzers
// that are merged. It is not safe for concurrent use.
type Analyzer gather.State

func (a *Analyzer) state() *gather.State { return (*gather.State)(a) }

// New returns an empty Analyzer.
func New(opts *Options) *Analyzer {
	opts = cmp.Or(opts, new(Options))
	return (*Analyzer)(gather.New(gather.Options(*opts)))
}

// Add takes in one entry, and keeps no reference to its strings. The only error is [ErrTooManyJobs].
func (a *Analyzer) Add(e logparse.Entry) error {
	e.RestoreSeverity()
	return a.state().Add(&e)
}

// Scan reads the sources, side by side and each on several cores. What cannot
// be read is listed in the report's Problems, and the rest is still diagnosed.
// The error is that of ctx, or [ErrTooManyJobs].
func (a *Analyzer) Scan(ctx context.Context, sources ...logparse.Source) error {
	return a.state().Scan(ctx, sources...)
}

// AddError records, for the report, an error from reading the named source:
// a damaged record if it is a [*logparse.SyntaxError], or else an unreadable input.
func (a *Analyzer) AddError(source string, err error) { a.state().AddError(source, err) }

// Merge adds everything that other has taken in. Both must use the same rules,
// and other is left as it was. The only error is [ErrTooManyJobs].
func (a *Analyzer) Merge(other *Analyzer) error { return a.state().Merge(other.state()) }

// Stats returns the Stats and Problems that a report would have, without diagnosing any job.
func (a *Analyzer) Stats() (Stats, []Problem) {
	read := a.state().Reading()
	var problems []Problem
	for _, p := range read.Problems {
		problems = append(problems, Problem(p))
	}
	return Stats{read.Entries, read.Skipped, read.Unreadable, read.Reports}, problems
}

// Report diagnoses every job. More entries can be added afterwards.
func (a *Analyzer) Report() *Report { return a.CheckedReport(nil, nil) }

// ReportAgainst is [Analyzer.Report] with the baseline taken from another Analyzer, which must use
// the same rules. If that holds several jobs, a good run of the same pipeline is preferred.
func (a *Analyzer) ReportAgainst(baseline *Analyzer) *Report { return a.CheckedReport(nil, baseline) }

// CheckedReport is [Analyzer.ReportAgainst], with suspects and causes settled by what observe
// finds. It calls observe at most once for each job, perhaps concurrently. Either argument may be nil.
func (a *Analyzer) CheckedReport(observe Observer, baseline *Analyzer) *Report {
	parts, worker := a.state().Parts(), a.state().WithoutJobs()
	report := &Report{SchemaVersion: SchemaVersion, Jobs: make([]Job, len(parts))}
	report.Stats, report.Problems = a.Stats()
	ids := slices.Sorted(maps.Keys(parts))
	baselineOf := a.baselines(ids, parts, baseline)
	// From here on nothing refers to a. Unless the caller does, each job's state is freed once it is reported.
	waiting := make([][]*gather.Job, len(ids))
	for i, id := range ids {
		waiting[i] = parts[id]
	}
	worker.InParallel(len(ids), func(w *gather.State, i int) {
		d := diagnose(w, ids[i], w.Finish(waiting[i]), nil)
		if good := baselineOf(w, d); good != nil && d.blamed() != nil {
			d = diagnose(w, d.id, d.Job, good)
		}
		report.Jobs[i], waiting[i] = d.checkedReport(observe), nil
	})
	slices.SortFunc(report.Jobs, CompareJobs)
	return report
}
