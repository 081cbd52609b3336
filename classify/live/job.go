package live

import (
	"cmp"
	"context"
	"iter"
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// JobOptions configures [Client.Job] and [Client.Follow].
type JobOptions struct {
	// All reads every entry, at 1,000 a list call.
	All bool
	// Since and Until, where not zero, limit the entries that are read. The job is
	// judged as it was at Until, which Follow ignores.
	Since, Until time.Time
	// NoChecks leaves suspects and denials as the log has them, without a look at the project.
	NoChecks bool
	// Baseline is the id of the run to compare a failure with, or [classify.NoBaseline]. If it is
	// empty, that is the pipeline's last good run. BaselineLog, if not nil, holds that run instead.
	// The comparison adds up to three list calls.
	Baseline    string
	BaselineLog *classify.Analyzer
}

// Job diagnoses one job; opts may be nil. The report holds that job alone.
//
// It makes at most ten list calls, empty and short pages aside, and in at most
// three rounds for a job that has failed. Where those end before the verdict is
// sure, the job is marked [classify.Job.Partial]. If Logging cannot be read, the
// report that comes with the error is from the Dataflow API's job messages. A
// job with no entries is an error of kind [fault.NoEntries].
func (c *Client) Job(ctx context.Context, ref Ref, opts *JobOptions) (*classify.Report, error) {
	if err := ref.Check(); err != nil {
		return nil, err
	}
	opts = cmp.Or(opts, &JobOptions{})
	s := c.newSubject(ref)
	in := c.newInquiry(ref.scope(), s)
	s.asked, in.readsAll = period{opts.Since, opts.Until}, opts.All
	s.describe(ctx, c)
	s.startReading(s.lifetime())
	finishComparing := in.startComparing(ctx, s, opts)
	err := in.gather(ctx, jobBudget(s))
	if err == nil && s.isBlank() {
		err = in.noEntries(s)
	}
	finishComparing()
	in.enableChecks(ctx, opts, err == nil && (in.calls > 0 || opts.All))
	return in.conclude(err)
}

// Entries returns an iterator over all of a job's entries, oldest first, with
// their secrets not masked. It continues after a [cloudlog.Damage] and stops
// after any other error. A job with no entries is an error, as for [Client.Job].
func (c *Client) Entries(ctx context.Context, ref Ref) iter.Seq2[logparse.Entry, error] {
	return func(yield func(logparse.Entry, error) bool) {
		if err := ref.Check(); err != nil {
			yield(logparse.Entry{}, err)
			return
		}
		s := c.newSubject(ref)
		s.describe(ctx, c)
		for c.yieldEntries(ctx, s, yield) && s.entries == 0 {
			if s.description != nil || s.misdated {
				in := c.newInquiry(ref.scope(), s)
				in.readRouting(ctx)
				yield(logparse.Entry{}, in.noEntries(s))
				return
			}
			s.misdated = true
		}
	}
}

// yieldEntries lists a job's log, and reports whether it reached the end.
func (c *Client) yieldEntries(ctx context.Context, s *subject, yield func(logparse.Entry, error) bool) bool {
	var ties []logparse.Entry
	for page, err := range c.logs.Pages(ctx, c.queryJobs([]*subject{s}, s.lifetime(), forwards)) {
		s.entries += len(page.Entries) + len(page.Damaged)
		for _, damage := range page.Damaged {
			if !yield(logparse.Entry{}, damage) {
				return false
			}
		}
		var ready []logparse.Entry
		ready, ties = inWrittenOrder(append(ties, page.Entries...), page.More)
		for _, e := range ready {
			if !yield(e, nil) {
				return false
			}
		}
		if err != nil {
			yield(logparse.Entry{}, err)
			return false
		}
	}
	return true
}

// inWrittenOrder sorts entries of the same time, which Logging sends with insert
// id 10 before 9. If more follow, it holds back those of the last time.
func inWrittenOrder(entries []logparse.Entry, more bool) (ready, ties []logparse.Entry) {
	const maxTies = 5 * cloudlog.PageSize
	slices.SortStableFunc(entries, func(a, b logparse.Entry) int {
		if a.InsertID == b.InsertID {
			return a.Time.Compare(b.Time)
		}
		return logparse.Compare(&a, &b)
	})
	cut := slices.IndexFunc(entries, func(e logparse.Entry) bool { return e.Time.Equal(entries[len(entries)-1].Time) })
	if !more || cut < 0 || len(entries)-cut > maxTies {
		return entries, nil
	}
	return entries[:cut], entries[cut:]
}
