package live

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"sync"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// recently is how much of a running job's log tells whether it is erring now.
const recently = 6 * time.Hour

// Jobs diagnoses the jobs that have failed since the given time, those that are
// paused now, and those that are running and erring now. The jobs share queries,
// so 100 of them cost at most 55 list calls. If the Dataflow API cannot be read,
// the jobs are found by their errors.
func (c *Client) Jobs(ctx context.Context, scope Scope, since time.Time) (*classify.Report, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	in, spent := c.newInquiry(scope), 0
	if listErr := in.findInAPI(ctx, since); listErr != nil {
		var err error
		if spent, err = in.findInLogs(ctx, since, listErr); err != nil {
			return nil, err
		}
		if why := "looking for failures in the logs alone, which may miss paused jobs: " + listErr.Error(); fault.Is(listErr, fault.Unavailable) {
			in.failToRead("Dataflow API", why) // another try may give more
		} else {
			c.opts.Notify(why)
		}
	}
	return in.diagnoseFleet(ctx, spent)
}

// JobsAmong is [Client.Jobs] for some of those that [Client.List] found in the scope.
func (c *Client) JobsAmong(ctx context.Context, scope Scope, jobs []Summary) (*classify.Report, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	in := c.newInquiry(scope)
	in.includeListed(ctx, jobs)
	return in.diagnoseFleet(ctx, 0)
}

// diagnoseFleet reads the jobs that have been found, for which so many calls were spent, and reports those in trouble.
func (in *inquiry) diagnoseFleet(ctx context.Context, spent int) (*classify.Report, error) {
	c := in.client
	if in.isFleet = true; len(in.jobs) == 0 {
		return in.conclude(nil)
	}
	b := fleetBudget(len(in.jobs))
	b.calls -= min(spent, b.calls/4)
	err := in.gather(ctx, b)
	in.jobs = in.jobsThat(func(s *subject) bool {
		return s.seemsStopped() || s.isErring() || err == nil && s.description != nil && (s.inDoubt || !s.isFinished(errorPart))
	})
	forEach(in.jobs, func(s *subject) {
		if s.description != nil && s.isRunning() {
			s.describe(ctx, c)
		}
	})
	// A summary of many jobs has no room for each one's notes.
	if unlogged := in.jobsThat(func(s *subject) bool { return !s.hasLog && !s.hasSerial }); len(unlogged) > 0 && err == nil {
		c.opts.Notify(fmt.Sprintf("no log was found for %d of the jobs listed; for example, %v", len(unlogged), in.noEntries(unlogged[0])))
	}
	return in.conclude(err)
}

// JobsIn is [Client.Jobs] for several projects, in one report. A project that
// cannot be read is among its problems, and its error is returned too.
func (c *Client) JobsIn(ctx context.Context, scopes []Scope, since time.Time) (*classify.Report, error) {
	if len(scopes) == 1 {
		return c.Jobs(ctx, scopes[0], since)
	}
	reports, errs := make([]*classify.Report, len(scopes)), make([]error, len(scopes))
	var projects sync.WaitGroup
	for i, scope := range scopes {
		projects.Go(func() { reports[i], errs[i] = c.Jobs(ctx, scope, since) })
	}
	projects.Wait()
	if !slices.ContainsFunc(reports, func(r *classify.Report) bool { return r != nil }) {
		return nil, errors.Join(errs...)
	}
	all := &classify.Report{SchemaVersion: classify.SchemaVersion, Jobs: []classify.Job{}}
	for i, r := range reports {
		if r == nil {
			r = &classify.Report{Stats: classify.Stats{Unreadable: 1}, Problems: []classify.Problem{{Source: scopes[i].Project, Message: errs[i].Error()}}}
		}
		all.Jobs, all.Problems = append(all.Jobs, r.Jobs...), append(all.Problems, r.Problems...)
		all.Stats.Entries += r.Stats.Entries
		all.Stats.Skipped += r.Stats.Skipped
		all.Stats.Unreadable += r.Stats.Unreadable
	}
	slices.SortFunc(all.Jobs, classify.CompareJobs)
	return all, errors.Join(errs...)
}

// isErring reports whether a running job has a problem that has not stopped.
func (s *subject) isErring() bool {
	// Without the API, a log that ended long ago is no sign that the job runs.
	return s.isRunning() && s.diagnosis.RootCause != nil && (s.description != nil || s.diagnosis.RootCause.Ongoing && s.now().Sub(s.latest) < clockSlack)
}

// seemsStopped reports whether the job failed, or did what makes a job pause.
func (s *subject) seemsStopped() bool {
	d := s.diagnosis
	return s.hasFailed() || d.State == "" && d.Pause != nil && d.Pause.MaxItemFailures >= dataflow.Attempts
}

func (in *inquiry) findInAPI(ctx context.Context, since time.Time) error {
	summaries, lost, err := in.client.listRecent(ctx, in.scope, since)
	if err != nil {
		return err
	}
	in.includeListed(ctx, summaries)
	for _, region := range lost {
		in.failToRead("Dataflow API", fmt.Sprintf("region %q did not answer, so its jobs are left out; try again", region))
	}
	return nil
}

// includeListed takes in the jobs that have failed or have not ended.
func (in *inquiry) includeListed(ctx context.Context, summaries []Summary) {
	for _, summary := range summaries {
		if state := summary.Info.State; state == dataflow.Failed || !dataflow.HasEnded(state) {
			s := in.client.newSubject(summary.Ref)
			s.description = summary.description()
			in.include(s)
		}
	}
	forEach(in.jobs, func(s *subject) {
		if !s.isRunning() { // a running one is described in full only if it proves to be erring
			s.describe(ctx, in.client)
		}
		life := s.lifetime()
		if since := s.now().Add(-recently); s.isRunning() && since.After(life.since) {
			life.since, s.isRecentOnly = since, true
		}
		s.startReading(life)
	})
}

// findInLogs finds the jobs with an error among their job messages. Each query
// leaves out the jobs last found, since one that errs for ever would fill them all.
// It returns the number of queries.
func (in *inquiry) findInLogs(ctx context.Context, since time.Time, listErr error) (queries int, err error) {
	const maxQueries, maxLeftOut = 20, 200
	var others cloudlog.Filter
	for left := (period{since, in.client.now().Add(clockSlack)}); !left.isEmpty(); queries++ {
		if queries == maxQueries {
			in.failToRead(cloudlog.Source, "there are too many errors to find every job; the oldest are left out, so try a shorter period")
			break
		}
		filter := cloudlog.And(in.client.jobsIn(in.scope), messages, errorsOnly, left.filter(), others)
		page, err := in.client.fetch(ctx, in.client.query(in.scope.Project, filter, true))
		if err != nil {
			return queries, err
		}
		for _, e := range page.Entries {
			if e.JobID != "" && in.byID[e.JobID] == nil {
				s := in.client.newSubject(Ref{in.scope.Project, e.Region, e.JobID})
				s.describeErr, s.misdated = listErr, e.Time.Before(s.lifetime().since)
				s.startReading(s.lifetime())
				in.include(s)
			}
		}
		if left = left.after(backwards, page); len(in.jobs) > 0 {
			others = cloudlog.Not(cloudlog.JobIDs(ids(in.jobs[max(0, len(in.jobs)-maxLeftOut):])...))
		}
	}
	return queries, nil
}
