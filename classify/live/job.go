package live

import (
	"context"
	"iter"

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
		for page, err := range c.logs.Pages(ctx, cloudlog.Query{Project: ref.Project, Filter: opening(unlimited).selection([]*subject{s})}) {
			if err != nil {
				yield(logparse.Entry{}, err)
				return
			}
			s.entries += len(page.Entries) + len(page.Damaged)
			for _, damage := range page.Damaged {
				if !yield(logparse.Entry{}, damage) {
					return
				}
			}
			for _, e := range page.Entries {
				if !yield(e, nil) {
					return
				}
			}
		}
		if s.entries == 0 {
			s.describe(ctx, c)
			yield(logparse.Entry{}, s.noEntries())
		}
	}
}
