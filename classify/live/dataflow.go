package live

import (
	"cmp"
	"context"
	"fmt"
	"slices"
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
	// The page limits end a listing whose tokens never do.
	maxJobPages     = 1000
	maxMessagePages = 20
)

// State returns what the Dataflow API's summary says of a job. It makes no call
// to Logging, and one to the API if ref has a region.
func (c *Client) State(ctx context.Context, ref Ref) (logparse.JobInfo, error) {
	if err := ref.Check(); err != nil {
		return logparse.JobInfo{}, err
	}
	description, err := c.describe(ctx, ref, summaryView)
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
	return describeResource(resource)
}

func describeResource(resource *dataflowapi.Job) (logparse.Entry, error) {
	// The graph is not used, and can be larger than a record may be.
	resource.Steps, resource.PipelineDescription, resource.StageStates = nil, nil, nil
	resource.CurrentState = cmp.Or(resource.CurrentState, dataflow.Unknown)
	record, err := resource.MarshalJSON()
	if err != nil {
		return logparse.Entry{}, err
	}
	return logparse.ParseEntry(record)
}

// findJob looks for a job in every region.
func (c *Client) findJob(ctx context.Context, ref Ref) (logparse.Entry, error) {
	var found logparse.Entry
	_, err := c.listJobs(ctx, ref.scope(), func(summary logparse.Entry) bool {
		found = summary
		return found.JobID != ref.ID
	})
	if err == nil && found.JobID != ref.ID {
		err = fault.Dataflow(ref.Project).Missing(fmt.Sprintf("the Dataflow API has no job %s in project %q", ref.ID, ref.Project))
	}
	return found, err
}

// listJobs passes the scope's jobs to visit until that returns false. It returns
// the regions that did not answer.
func (c *Client) listJobs(ctx context.Context, scope Scope, visit func(summary logparse.Entry) bool) (lost []string, err error) {
	token := ""
	for range maxJobPages {
		page, err := callDataflow(ctx, c, scope.Project, func(ctx context.Context, api *dataflowapi.ProjectsService) (*dataflowapi.ListJobsResponse, error) {
			if scope.Region == "" {
				return api.Jobs.Aggregated(scope.Project).Filter("ALL").PageToken(token).Context(ctx).Do()
			}
			return api.Locations.Jobs.List(scope.Project, scope.Region).Filter("ALL").PageToken(token).Context(ctx).Do()
		})
		if err != nil {
			return nil, err
		}
		for _, region := range page.FailedLocation {
			if !slices.Contains(lost, region.Name) {
				lost = append(lost, region.Name)
			}
		}
		for _, resource := range page.Jobs {
			if summary, err := describeResource(resource); err != nil || !visit(summary) {
				return lost, err
			}
		}
		if token = page.NextPageToken; token == "" {
			return lost, nil
		}
	}
	return nil, &fault.Error{Kind: fault.Unavailable, Message: fmt.Sprintf("the Dataflow API's list of jobs did not end after %d pages", maxJobPages)}
}

// jobMessages returns a job's first messages from the Dataflow API, which keeps
// them whatever is excluded from Logging.
func (c *Client) jobMessages(ctx context.Context, ref Ref) (messages []logparse.Entry, more bool, err error) {
	token := ""
	for range maxMessagePages {
		page, err := callDataflow(ctx, c, ref.Project, func(ctx context.Context, api *dataflowapi.ProjectsService) (*dataflowapi.ListJobMessagesResponse, error) {
			return api.Locations.Jobs.Messages.List(ref.Project, ref.Region, ref.ID).
				MinimumImportance("JOB_MESSAGE_DEBUG").PageToken(token).Context(ctx).Do()
		})
		if err != nil {
			return messages, true, err
		}
		for _, message := range page.JobMessages {
			record, err := message.MarshalJSON()
			if err != nil {
				return messages, true, err
			}
			e, err := logparse.ParseEntry(record)
			if err != nil {
				return messages, true, err
			}
			e.Source = "Dataflow API"
			messages = append(messages, e)
		}
		if token = page.NextPageToken; token == "" {
			break
		}
	}
	return messages, token != "", nil
}
