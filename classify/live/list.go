package live

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	dataflowapi "google.golang.org/api/dataflow/v1b3"
	"google.golang.org/api/googleapi"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A Summary is what the Dataflow API's list of jobs says of one.
type Summary struct {
	Ref
	Name string
	Info logparse.JobInfo
}

func (s Summary) description() *logparse.Entry {
	return &logparse.Entry{Time: s.Info.StateTime, JobID: s.ID, JobName: s.Name, Project: s.Project, Region: s.Region, Job: &s.Info}
}

// List returns the jobs that have not ended, and those that have ended since the
// given time. It makes no call to Logging. If a page or a region does not answer,
// the error comes with the jobs of the others.
func (c *Client) List(ctx context.Context, scope Scope, since time.Time) ([]Summary, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	jobs, lost, err := c.listRecent(ctx, scope, since)
	if err == nil && len(lost) > 0 {
		err = noAnswerFrom(lost)
	}
	return jobs, err
}

func noAnswerFrom(regions []string) error {
	return &fault.Error{Kind: fault.Unavailable, Message: fmt.Sprintf("the Dataflow API did not answer for the regions %q; try again", regions)}
}

// listRecent returns the jobs that have not ended or have ended since the given time, and the regions that did not answer.
func (c *Client) listRecent(ctx context.Context, scope Scope, since time.Time) (jobs []Summary, lost []string, err error) {
	index := map[string]int{}
	visit := func(e logparse.Entry) bool {
		summary := Summary{Ref{Project: scope.Project, Region: e.Region, ID: e.JobID}, e.JobName, *e.Job}
		if i, listed := index[e.JobID]; listed { // it ended between the two listings
			jobs[i] = summary
		} else if info := e.Job; !dataflow.HasEnded(info.State) || info.StateTime.IsZero() || !info.StateTime.Before(since) {
			index[e.JobID], jobs = len(jobs), append(jobs, summary)
		}
		return true
	}
	// A job that has not ended has no termination time, so one bounded listing would leave it out.
	lost, err = c.listJobs(ctx, scope, listing{filter: "ACTIVE"}, visit)
	if err != nil {
		return jobs, lost, err
	}
	alsoLost, err := c.listJobs(ctx, scope, listing{filter: "TERMINATED", endedSince: since}, visit)
	return jobs, slices.Compact(slices.Sorted(slices.Values(append(lost, alsoLost...)))), err
}

// findJob looks for a job in every region, first among those of its id's day.
func (c *Client) findJob(ctx context.Context, ref Ref) (logparse.Entry, error) {
	created, _ := logparse.JobCreated(ref.ID)
	listings := []listing{{createdSince: created.Add(-idSlack), createdUntil: created.Add(idSlack), stopAtMatch: true}, {stopAtMatch: true}}
	found, lost, err := c.newestJob(ctx, ref.scope(), listings, func(e logparse.Entry) bool { return e.JobID == ref.ID })
	switch {
	case err != nil || found.Job != nil:
		return found, err
	case len(lost) > 0:
		return found, noAnswerFrom(lost)
	}
	return found, fault.Dataflow(ref.Project).Missing(fmt.Sprintf("the Dataflow API has no job %s in project %q", ref.ID, ref.Project))
}

// newestJob returns the newest match in the first listing that has any, or else a zero entry.
// Callers list ever longer periods, since a project may have years of jobs.
func (c *Client) newestJob(ctx context.Context, scope Scope, listings []listing, matches func(logparse.Entry) bool) (found logparse.Entry, lost []string, err error) {
	for _, l := range listings {
		lost, err = c.listJobs(ctx, scope, l, func(e logparse.Entry) bool {
			if matches(e) && (found.Job == nil || e.Job.Created.After(found.Job.Created)) {
				found = e
			}
			return found.Job == nil || !l.stopAtMatch
		})
		if err != nil || found.Job != nil {
			break
		}
	}
	return found, lost, err
}

// lastDays is the first and cheapest period in which to look for a job's latest run.
const lastDays = 2 * 24 * time.Hour

// A listing says which jobs the Dataflow API is to list. The zero value means all.
type listing struct {
	filter                                 string // ACTIVE or TERMINATED
	createdSince, createdUntil, endedSince time.Time
	stopAtMatch                            bool // for newestJob, where only one job can match
}

func (l listing) parameters() []googleapi.CallOption {
	options := []googleapi.CallOption{googleapi.QueryParameter("filter", cmp.Or(l.filter, "ALL"))}
	for name, t := range map[string]time.Time{
		"createTimeRange.startTime": l.createdSince, "createTimeRange.endTime": l.createdUntil, "terminationTimeRange.startTime": l.endedSince,
	} {
		if !t.IsZero() {
			options = append(options, googleapi.QueryParameter(name, t.UTC().Format(time.RFC3339)))
		}
	}
	return options
}

// listJobs passes the scope's jobs to visit until that returns false. It returns
// the regions that did not answer.
func (c *Client) listJobs(ctx context.Context, scope Scope, l listing, visit func(summary logparse.Entry) bool) (lost []string, err error) {
	const maxPages = 1000 // ends a listing whose tokens never do
	token := ""
	for range maxPages {
		page, err := callDataflow(ctx, c, scope.Project, func(ctx context.Context, api *dataflowapi.ProjectsService) (*dataflowapi.ListJobsResponse, error) {
			if scope.Region == "" {
				return api.Jobs.Aggregated(scope.Project).PageToken(token).Context(ctx).Do(l.parameters()...)
			}
			return api.Locations.Jobs.List(scope.Project, scope.Region).PageToken(token).Context(ctx).Do(l.parameters()...)
		})
		if scope.Region != "" && fault.Is(err, fault.Unavailable) {
			return nil, noAnswerFrom([]string{scope.Region})
		} else if err != nil {
			return nil, err
		}
		for _, region := range page.FailedLocation {
			if !slices.Contains(lost, region.Name) {
				lost = append(lost, region.Name)
			}
		}
		for _, resource := range page.Jobs {
			if summary, err := c.describeResource(resource); err != nil || !visit(summary) {
				return lost, err
			}
		}
		if token = page.NextPageToken; token == "" {
			return lost, nil
		}
	}
	return nil, &fault.Error{Kind: fault.Unavailable, Message: fmt.Sprintf("the Dataflow API's list of jobs did not end after %d pages", maxPages)}
}
