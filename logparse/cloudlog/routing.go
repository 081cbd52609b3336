package cloudlog

import (
	"context"
	"errors"

	logging "cloud.google.com/go/logging/apiv2"
	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/api/iterator"
	"google.golang.org/api/option"

	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A Sink routes a project's entries to a destination. The one named _Default
// fills the bucket that is read when no log view is named.
type Sink struct {
	Name, Destination string
	Filter            Filter
	Disabled          bool
	// Exclusions holds those in force. The project's own are listed with _Default.
	Exclusions []Exclusion
}

// An Exclusion keeps entries from a [Sink].
type Exclusion struct {
	Name   string
	Filter Filter
}

// DefaultSink is the name of the sink that fills a project's own bucket.
const DefaultSink = "_Default"

// Sinks returns a project's own sinks, without those of its folders and
// organisation. It uses none of the quota for list calls.
func (c *Client) Sinks(ctx context.Context, project string) ([]Sink, error) {
	logs, err := c.connect()
	if err != nil {
		return nil, err
	}
	//lint:ignore SA1019 The client has one connection, and this is the way to share it.
	config, err := logging.NewConfigClient(ctx, option.WithGRPCConn(logs.Connection()))
	if err != nil {
		return nil, fault.ExplainLogin(err)
	}
	ctx, cancel := context.WithTimeout(ctx, callTimeout/4)
	defer cancel()
	listed, err := collect(config.ListSinks(ctx, &loggingpb.ListSinksRequest{Parent: "projects/" + project}).Next)
	if err != nil {
		return nil, fault.Logging(project).Explain(err)
	}
	// _Default repeats most of these, so its own serve if they cannot be listed.
	ofProject, _ := collect(config.ListExclusions(ctx, &loggingpb.ListExclusionsRequest{Parent: "projects/" + project}).Next)
	sinks := make([]Sink, len(listed))
	for i, s := range listed {
		sinks[i] = Sink{Name: s.Name, Destination: s.Destination, Filter: Filter(s.Filter), Disabled: s.Disabled}
		if s.Name == DefaultSink {
			s.Exclusions = append(s.Exclusions, ofProject...)
		}
		seen := map[string]bool{}
		for _, e := range s.Exclusions {
			if !e.Disabled && !seen[e.Name] {
				seen[e.Name] = true
				sinks[i].Exclusions = append(sinks[i].Exclusions, Exclusion{e.Name, Filter(e.Filter)})
			}
		}
	}
	return sinks, nil
}

func collect[T any](next func() (T, error)) (items []T, err error) {
	for {
		item, err := next()
		if errors.Is(err, iterator.Done) {
			return items, nil
		} else if err != nil {
			return items, err
		}
		items = append(items, item)
	}
}
