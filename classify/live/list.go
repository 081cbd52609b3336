package live

import (
	"context"
	"fmt"
	"time"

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

// List returns the jobs that have not ended, and those that have ended since the
// given time. It makes no call to Logging. If a page or a region does not answer,
// the error comes with the jobs of the others.
func (c *Client) List(ctx context.Context, scope Scope, since time.Time) ([]Summary, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	var jobs []Summary
	lost, err := c.listJobs(ctx, scope, func(e logparse.Entry) bool {
		if info := *e.Job; !dataflow.HasEnded(info.State) || info.StateTime.IsZero() || !info.StateTime.Before(since) {
			jobs = append(jobs, Summary{Ref{Project: scope.Project, Region: e.Region, ID: e.JobID}, e.JobName, info})
		}
		return true
	})
	if err == nil && len(lost) > 0 {
		err = &fault.Error{Kind: fault.Unavailable, Message: fmt.Sprintf("the Dataflow API did not answer for the regions %q", lost)}
	}
	return jobs, err
}
