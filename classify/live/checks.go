package live

import (
	"context"
	"slices"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/inspect"
)

func (c *Client) newInspector() *inspect.Client {
	endpoints := c.opts.Endpoints
	return inspect.New(inspect.Options{Endpoint: endpoints.APIs, StorageEndpoint: endpoints.Storage,
		Off: c.checkOptional("GOOGLE_API", endpoints.APIs), Minute: c.opts.Minute})
}

// enableChecks has the last report settle the job's suspects. canList allows a list call for that.
func (in *inquiry) enableChecks(ctx context.Context, opts *JobOptions, canList bool) {
	if opts.NoChecks || ctx.Err() != nil {
		return
	}
	logs := in.client.logs
	if !canList {
		logs = nil
	}
	in.observe = func(questions []classify.Question) []classify.Observation {
		return in.client.inspector.Observe(ctx, questions, logs)
	}
}

// isConfirmed reports whether a check found the job's cause.
func isConfirmed(job *classify.Job) bool {
	return slices.ContainsFunc(job.Checks, func(c classify.Check) bool { return c.Result == classify.Confirmed && c.Rule == job.RootCause.Rule })
}
