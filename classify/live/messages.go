package live

import (
	"context"
	"time"

	dataflowapi "google.golang.org/api/dataflow/v1b3"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// jobMessages returns a job's messages from the Dataflow API, which keeps them
// whatever is excluded from Logging. The API lists them oldest first, so the
// errors are asked for on their own, and the last ones again if there are many.
// A message may be returned twice.
func (c *Client) jobMessages(ctx context.Context, ref Ref, in period, end time.Time) (messages []logparse.Entry, more bool, err error) {
	const lastMinutes = 10 * time.Minute
	read := func(importance string, in period) (more bool) {
		if err == nil {
			var list []logparse.Entry
			list, more, err = c.listMessages(ctx, ref, "JOB_MESSAGE_"+importance, in)
			messages = append(messages, list...)
		}
		return more
	}
	if read("ERROR", in) {
		read("ERROR", in.within(period{since: end.Add(-lastMinutes)}))
	}
	if more = read("DEBUG", in); more {
		read("WARNING", in)
	}
	return messages, more, err
}

func (c *Client) listMessages(ctx context.Context, ref Ref, importance string, in period) (messages []logparse.Entry, more bool, err error) {
	const maxPages = 20
	token := ""
	for range maxPages {
		page, err := callDataflow(ctx, c, ref.Project, func(ctx context.Context, api *dataflowapi.ProjectsService) (*dataflowapi.ListJobMessagesResponse, error) {
			return api.Locations.Jobs.Messages.List(ref.Project, ref.Region, ref.ID).MinimumImportance(importance).
				StartTime(in.since.UTC().Format(time.RFC3339Nano)).EndTime(in.until.UTC().Format(time.RFC3339Nano)).
				PageSize(cloudlog.PageSize).PageToken(token).Context(ctx).Do()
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
