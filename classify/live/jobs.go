package live

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// Jobs diagnoses the jobs that have failed since the given time, and those that
// are paused now. The jobs share queries, so 100 of them cost at most 55 list
// calls. If the Dataflow API cannot be read, the jobs are found by their errors.
func (c *Client) Jobs(ctx context.Context, scope Scope, since time.Time) (*classify.Report, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	in := c.newInquiry(scope)
	listErr := in.findInAPI(ctx, since)
	if listErr != nil {
		in = c.newInquiry(scope)
		if err := in.findInLogs(ctx, since, listErr); err != nil {
			return nil, err
		}
		c.opts.Notify("looking for failures in the logs alone, which may miss paused jobs: " + listErr.Error())
	}
	err := in.carryOut(ctx, fleetPlan(len(in.jobs)))
	if listErr != nil {
		for _, s := range in.jobs {
			if !s.seemsStopped() {
				delete(in.byID, s.ID)
			}
		}
	}
	return in.conclude(err)
}

// seemsStopped reports whether the job failed, or did what makes a job pause.
func (s *subject) seemsStopped() bool {
	d := s.diagnosis
	return d.State == dataflow.Failed || dataflow.IsPaused(d.State) || d.State == "" && d.Pause != nil && d.Pause.MaxItemFailures >= dataflow.Attempts
}

func (in *inquiry) findInAPI(ctx context.Context, since time.Time) error {
	lost, err := in.client.listJobs(ctx, in.scope, func(summary logparse.Entry) bool {
		info := summary.Job
		recent := info.StateTime.IsZero() || !info.StateTime.Before(since)
		if (info.State == dataflow.Failed && recent || dataflow.IsPaused(info.State)) && in.byID[summary.JobID] == nil {
			s := newSubject(Ref{in.scope.Project, summary.Region, summary.JobID})
			s.description = &summary
			in.include(s)
		}
		return true
	})
	for _, region := range lost {
		in.failToRead("Dataflow API", fmt.Sprintf("region %q did not answer, so its jobs are left out; try again", region))
	}
	return err
}

// findInLogs finds the jobs with an error among their job messages. Each query
// leaves out the jobs last found, since one that errs for ever would fill them all.
func (in *inquiry) findInLogs(ctx context.Context, since time.Time, listErr error) error {
	const maxQueries = 20
	var (
		ids  []string
		rest cloudlog.Filter
	)
	for range maxQueries {
		page, err := in.firstPage(ctx, cloudlog.And(cloudlog.Jobs(), in.client.loggedBy(in.scope.Project), cloudlog.JobRegion(in.scope.Region), messages, errorsOnly, cloudlog.Since(since), rest))
		if err != nil {
			return err
		}
		for _, e := range page.Entries {
			if e.JobID != "" && !slices.Contains(ids, e.JobID) {
				s := newSubject(Ref{in.scope.Project, e.Region, e.JobID})
				s.describeErr = listErr
				s.existedAt(e.Time)
				in.include(s)
				ids = append(ids, e.JobID)
			}
		}
		if !page.More {
			return nil
		}
		if len(ids) == 0 || len(page.Entries) == 0 {
			break
		}
		rest = cloudlog.And(cloudlog.Until(page.Entries[len(page.Entries)-1].Time), cloudlog.Not(cloudlog.Jobs(ids[max(0, len(ids)-2*jobsPerQuery):]...)))
	}
	in.failToRead(cloudlog.Source, "there are too many errors to find every job; the oldest are left out, so try a shorter period")
	return nil
}
