package live

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// JobOptions configures [Client.Job] and [Client.Follow].
type JobOptions struct {
	// All reads every entry, at 1,000 a list call.
	All bool
}

// openingPages returns the pages to read from the start of the log: usual, or all.
func (o *JobOptions) openingPages(usual int) int {
	if o != nil && o.All {
		return unlimited
	}
	return usual
}

// Job diagnoses one job; opts may be nil. The report holds that job alone.
//
// It makes one list call for a job of up to 1,000 entries (up to three more for
// serial output), and at most ten for any job, empty and short pages aside. A
// job with no entries is an error of kind [fault.NoEntries].
func (c *Client) Job(ctx context.Context, ref Ref, opts *JobOptions) (*classify.Report, error) {
	if err := ref.Check(); err != nil {
		return nil, err
	}
	s := newSubject(ref)
	in := c.newInquiry(ref.scope(), s)
	err := in.carryOut(ctx, jobPlan(opts.openingPages(1)))
	if err == nil && s.isBlank() {
		err = s.noEntries()
	}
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
		s := newSubject(ref)
		for c.yieldEntries(ctx, s, yield) && s.entries == 0 {
			s.describe(ctx, c)
			if older, err := s.redate(ctx, c); !older {
				yield(logparse.Entry{}, cmp.Or(err, s.noEntries()))
				return
			}
		}
	}
}

// yieldEntries lists a job's log, and reports whether it reached the end.
func (c *Client) yieldEntries(ctx context.Context, s *subject, yield func(logparse.Entry, error) bool) bool {
	var ties []logparse.Entry
	for page, err := range c.logs.Pages(ctx, c.query(s.Project, opening(unlimited).selection([]*subject{s}), false)) {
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
