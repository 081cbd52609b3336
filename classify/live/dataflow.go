package live

import (
	"cmp"
	"context"
	"time"

	dataflowapi "google.golang.org/api/dataflow/v1b3"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const (
	summaryView = "JOB_VIEW_SUMMARY"
	fullView    = "JOB_VIEW_ALL"

	dataflowTimeout = 20 * time.Second
)

// State returns what the Dataflow API's summary says of a job. It makes no call
// to Logging, and one to the API if ref has a region.
func (c *Client) State(ctx context.Context, ref Ref) (logparse.JobInfo, error) {
	return c.info(ctx, ref, summaryView)
}

// Describe is like [Client.State], but also returns the job's options and workers.
func (c *Client) Describe(ctx context.Context, ref Ref) (logparse.JobInfo, error) {
	return c.info(ctx, ref, fullView)
}

func (c *Client) info(ctx context.Context, ref Ref, view string) (logparse.JobInfo, error) {
	if err := ref.Check(); err != nil {
		return logparse.JobInfo{}, err
	}
	description, err := c.describe(ctx, ref, view)
	if err != nil {
		return logparse.JobInfo{}, err
	}
	return *description.Job, nil
}

// callDataflow runs call with retries and a time limit.
func callDataflow[T any](ctx context.Context, c *Client, project string, call func(context.Context, *dataflowapi.ProjectsService) (T, error)) (result T, err error) {
	service, err := c.dataflow()
	if err != nil {
		return result, err
	}
	// This service is optional, so it gets a tenth of the patience that Logging does.
	err = fault.Retrier{Minute: c.opts.Minute / 10}.Do(ctx, fault.Dataflow(project), func(ctx context.Context) (err error) {
		ctx, cancel := context.WithTimeout(ctx, dataflowTimeout)
		defer cancel()
		result, err = call(ctx, service.Projects)
		return err
	})
	return result, err
}

// describe returns a job's resource as an entry whose Job field is set.
func (c *Client) describe(ctx context.Context, ref Ref, view string) (logparse.Entry, error) {
	if ref.Region == "" {
		summary, err := c.findJob(ctx, ref)
		if err != nil || view == summaryView {
			return summary, err
		}
		ref.Region = summary.Region
	}
	resource, err := callDataflow(ctx, c, ref.Project, func(ctx context.Context, api *dataflowapi.ProjectsService) (*dataflowapi.Job, error) {
		return api.Locations.Jobs.Get(ref.Project, ref.Region, ref.ID).View(view).Context(ctx).Do()
	})
	switch {
	case view == fullView && fault.Is(err, fault.Invalid): // a job that failed to launch has no full view
		return c.describe(ctx, ref, summaryView)
	case err != nil:
		return logparse.Entry{}, err
	}
	return c.describeResource(resource)
}

func (c *Client) describeResource(resource *dataflowapi.Job) (logparse.Entry, error) {
	// The graph is not used, and can be larger than a record may be.
	resource.Steps, resource.PipelineDescription, resource.StageStates = nil, nil, nil
	resource.CurrentState = cmp.Or(resource.CurrentState, dataflow.Unknown)
	record, err := resource.MarshalJSON()
	if err != nil {
		return logparse.Entry{}, err
	}
	e, err := logparse.ParseEntry(record)
	if err == nil {
		e.Job.Observed = c.now()
	}
	return e, err
}
