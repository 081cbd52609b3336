package live

import (
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/rules"
)

// A comparison is what was read to set a job beside its last good run.
type comparison struct {
	good *classify.Analyzer // nil if there is no such run
	// own holds the job's lines about its environment, which a diagnosis skips as routine.
	own []logparse.Entry
	err error
}

// startComparing returns a function that finishes the comparison, once the job's log has been read.
// For a job that is known to have failed it starts now, and so costs no round trip.
func (in *inquiry) startComparing(ctx context.Context, s *subject, opts *JobOptions) (finish func()) {
	if opts.Baseline == classify.NoBaseline {
		return func() {}
	}
	var result chan comparison
	start := func() {
		result = make(chan comparison, 1)
		job := &subject{Ref: s.Ref, now: s.now, description: s.description} // s changes meanwhile
		go func() { result <- in.client.compare(ctx, job, opts) }()
	}
	if isFailure(s.info().State) {
		start()
	}
	return func() {
		if result == nil && s.diagnosis.RootCause != nil {
			start()
		}
		if result != nil {
			in.adopt(s, <-result)
		}
	}
}

func (in *inquiry) adopt(s *subject, c comparison) {
	if c.err != nil {
		s.notes = append(s.notes, notRead("The last good run was", c.err))
	}
	in.baseline = c.good
	for _, e := range c.own {
		if in.isNew(identify(&e)) {
			_ = in.evidence.Add(e) // the job is there already, so no limit is reached
		}
	}
}

// compare makes at most three list calls, side by side, and none if there is no good run.
func (c *Client) compare(ctx context.Context, job *subject, opts *JobOptions) (result comparison) {
	var reads errgroup.Group
	read := func(into *[]logparse.Entry, s *subject, filter cloudlog.Filter, how pass) {
		reads.Go(func() error {
			page, err := c.fetch(ctx, c.queryJobs([]*subject{s}, s.lifetime(), how, filter))
			*into = page.Entries
			return err
		})
	}
	var environment, errs []logparse.Entry
	if result.good = opts.BaselineLog; result.good == nil {
		good, err := c.goodRun(ctx, job, opts.Baseline)
		if good == nil {
			return comparison{err: err}
		}
		result.good = classify.New(&classify.Options{Rules: c.opts.Rules})
		if good.description != nil {
			_ = result.good.Add(*good.description) // one job is within the limit
		}
		read(&environment, good, c.environmentLines(), forwards)
		read(&errs, good, errorsOnly, backwards)
	}
	read(&result.own, job, c.environmentLines(), forwards)
	result.err = reads.Wait()
	for _, e := range slices.Concat(environment, errs) {
		result.err = errors.Join(result.err, result.good.Add(e))
	}
	return result
}

// goodRun returns the job of the given id, or else the last good run of the job's pipeline. It is nil if there is none.
func (c *Client) goodRun(ctx context.Context, job *subject, id string) (*subject, error) {
	ref := Ref{Project: job.Project, ID: id}
	if id == "" {
		var err error
		if ref, err = c.lastGoodRun(ctx, job); ref.ID == "" {
			return nil, err
		}
	}
	if err := ref.Check(); err != nil {
		return nil, err
	}
	good := c.newSubject(ref)
	if good.describe(ctx, c); good.description == nil && job.description != nil {
		return nil, good.describeErr
	}
	return good, nil
}

// lastGoodRun looks back to when logs are seldom kept.
func (c *Client) lastGoodRun(ctx context.Context, job *subject) (Ref, error) {
	if job.description == nil || job.description.JobName == "" || job.info().Created.IsZero() {
		return Ref{}, nil
	}
	pipeline, until := dataflow.Pipeline(job.description.JobName), job.info().Created
	within := func(back time.Duration) listing {
		return listing{filter: "TERMINATED", createdSince: until.Add(-back), createdUntil: until}
	}
	found, _, err := c.newestJob(ctx, job.scope(), []listing{within(lastDays), within(defaultRetention)}, func(e logparse.Entry) bool {
		return dataflow.EndedWell(e.Job.State) && dataflow.Pipeline(e.JobName) == pipeline && e.JobID < job.ID
	})
	return Ref{Project: job.Project, Region: found.Region, ID: found.JobID}, err
}

// environmentLines selects the entries that tell a run's packages, options, versions and workers.
func (c *Client) environmentLines() cloudlog.Filter {
	var phrases []string
	for _, r := range c.catalogue().Rules() {
		if r.Has(rules.Describes) || r.Has(rules.ListsPackages) || r.Has(rules.ListsOptions) {
			for _, keyword := range r.Keywords {
				first, _, _ := strings.Cut(keyword, rules.Gap)
				phrases = append(phrases, first)
			}
		}
	}
	slices.Sort(phrases)
	const frozenPackage = `^[A-Za-z][\w.-]*==[0-9][\w.+!]*$`
	return cloudlog.Or(cloudlog.Mentions(slices.Compact(phrases)...), cloudlog.Matches(frozenPackage))
}
