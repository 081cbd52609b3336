package cloudlog

import (
	"context"
	"errors"
	"io"

	"cloud.google.com/go/logging/apiv2/loggingpb"

	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A Tail is a stream of entries as they arrive. It uses no list quota.
type Tail struct {
	stream loggingpb.LoggingServiceV2_TailLogEntriesClient
	target fault.Target
}

// Tail opens a stream of the entries that q selects, which lasts until ctx ends
// or [Tail.Next] fails. It holds nothing from before it was opened: to leave no
// gap, open it first, then list, and drop the entries that come twice.
func (c *Client) Tail(ctx context.Context, q Query) (*Tail, error) {
	client, err := c.connect()
	if err != nil {
		return nil, err
	}
	t := &Tail{target: q.target()}
	if t.stream, err = client.TailLogEntries(ctx); err == nil {
		err = t.stream.Send(&loggingpb.TailLogEntriesRequest{ResourceNames: q.resources(), Filter: string(q.Filter)})
	}
	if err != nil && !errors.Is(err, io.EOF) { // after EOF, Next has the reason
		return nil, t.target.Explain(err)
	}
	return t, nil
}

// Next waits for more entries. Any error ends the stream.
func (t *Tail) Next() (Page, error) {
	resp, err := t.stream.Recv()
	if err != nil {
		return Page{}, t.target.Explain(err)
	}
	page := newPage(resp.GetEntries())
	page.Gap = len(resp.GetSuppressionInfo()) > 0
	return page, nil
}
