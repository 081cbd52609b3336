package cloudlog

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"

	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// PageSize is the most entries that one list call returns.
const PageSize = 1000

const callTimeout = time.Minute

// A Query selects entries in one project.
type Query struct {
	Project string
	// Views names log views to read in place of the project's own buckets, each
	// as projects/P/locations/L/buckets/B/views/V.
	Views []string
	// Filter should hold a [Since]: Logging is slow without one.
	Filter      Filter
	NewestFirst bool
	// MaxEmptyPages gives up a search that returns nothing but a token so often
	// in a row. Each costs a call. Zero means 120.
	MaxEmptyPages int
}

func (q Query) resources() []string {
	if len(q.Views) > 0 {
		return q.Views
	}
	return []string{"projects/" + q.Project}
}

func (q Query) target() fault.Target {
	if len(q.Views) > 0 {
		return fault.LogViews(q.Views)
	}
	return fault.Logging(q.Project)
}

// Pages returns an iterator over the pages that q selects. It makes no call
// ahead of need, skips empty pages, waits out quota errors and resumes from the
// page token. The last page has More false and may be empty. It stops after an error.
func (c *Client) Pages(ctx context.Context, q Query) iter.Seq2[Page, error] {
	return func(yield func(Page, error) bool) {
		for token := ""; ; {
			entries, next, err := c.nextEntries(ctx, q, token)
			if err != nil {
				yield(Page{}, err)
				return
			}
			page := newPage(entries)
			if page.More = next != ""; !yield(page, nil) || !page.More {
				return
			}
			token = next
		}
	}
}

// nextEntries calls until it has entries or the search has ended.
func (c *Client) nextEntries(ctx context.Context, q Query, token string) (entries []*loggingpb.LogEntry, next string, err error) {
	maxEmptyPages := cmp.Or(q.MaxEmptyPages, 120)
	for range maxEmptyPages {
		if entries, token, err = c.list(ctx, q, token); err != nil || len(entries) > 0 || token == "" {
			return entries, token, err
		}
	}
	return nil, "", &fault.Error{Kind: fault.Unavailable,
		Message: fmt.Sprintf("Cloud Logging sent %d empty pages in a row without ending its search; try again later", maxEmptyPages)}
}

// list fetches one page.
func (c *Client) list(ctx context.Context, q Query, token string) (entries []*loggingpb.LogEntry, next string, err error) {
	client, err := c.connect()
	if err != nil {
		return nil, "", err
	}
	req := &loggingpb.ListLogEntriesRequest{ResourceNames: q.resources(), Filter: string(q.Filter), OrderBy: "timestamp asc"}
	if q.NewestFirst {
		req.OrderBy = "timestamp desc"
	}
	retrier := fault.Retrier{Minute: c.opts.Minute, OnQuota: func() {
		c.opts.Notify("the project's Cloud Logging read quota is used up; waiting for it")
	}}
	err = retrier.Do(ctx, q.target(), func(ctx context.Context) error {
		return c.limited(ctx, func() (err error) {
			ctx, cancel := context.WithTimeout(ctx, callTimeout)
			defer cancel()
			// Only InternalFetch makes exactly one call: Next and Pager run through empty pages unseen.
			entries, next, err = client.ListLogEntries(ctx, req).InternalFetch(PageSize, token)
			return err
		})
	})
	return entries, next, err
}
