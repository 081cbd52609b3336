package live

import (
	"context"
	"slices"
	"time"

	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/rules"
)

// StateRequests returns, by job id and oldest first, the times since the given one at which
// someone asked to change a job: to pause, resume, cancel or drain it. They come from the
// audit log, which does not say what was asked. Requests that were refused, or made after
// a cancellation had been accepted, are left out. It usually makes one list call.
func (c *Client) StateRequests(ctx context.Context, scope Scope, since time.Time) (map[string][]time.Time, error) {
	if err := scope.Check(); err != nil {
		return nil, err
	}
	filter := cloudlog.And(c.jobsIn(scope), cloudlog.Since(since), cloudlog.Or(cloudlog.JobUpdates, cancellations()))
	q := c.query(scope.Project, filter, true)
	if len(q.Views) > 0 { // the audit log stays in the project
		q.Views = append(slices.Clone(q.Views), "projects/"+scope.Project)
	}
	requests := map[string][]time.Time{}
	for page, err := range c.logs.Pages(ctx, q) {
		if err != nil {
			return nil, err
		}
		for _, e := range page.Entries {
			if e.Stream == auditStream {
				requests[e.JobID] = append(requests[e.JobID], e.Time)
			} else {
				delete(requests, e.JobID) // those that came later
			}
		}
	}
	for id, times := range requests {
		slices.Reverse(times)
		requests[id] = slices.CompactFunc(times, time.Time.Equal) // a view may hold a copy
	}
	return requests, nil
}

// cancellations selects the job messages which say that a job is being cancelled.
func cancellations() cloudlog.Filter {
	var phrases []string
	for _, r := range rules.Builtin().Rules() {
		if r.Has(rules.Cancelled) {
			for _, keyword := range r.Keywords {
				phrases = append(phrases, longestPiece(keyword))
			}
		}
	}
	return cloudlog.And(messages, cloudlog.Mentions(phrases...))
}
