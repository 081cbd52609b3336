package fakecloud

import (
	"context"
	"slices"
	"strings"
	"sync"

	"cloud.google.com/go/logging/apiv2/loggingpb"
)

// A router serves sinks.list and exclusions.list.
type router struct {
	loggingpb.UnimplementedConfigServiceV2Server

	mu         sync.Mutex
	sinks      []*loggingpb.LogSink
	exclusions []*loggingpb.LogExclusion
}

// Route sends the project's entries to a log view, and to the project's own buckets no more.
func (l *Logging) Route(project, view string) {
	l.locked(func() { l.views[view] = append(l.views[view], "projects/"+project) })
}

// projectsIn returns the projects whose entries the resources hold.
func (l *Logging) projectsIn(resources []string) (projects []string) {
	for _, resource := range resources {
		routed := strings.Contains(resource, "/views/")
		for _, held := range l.views {
			routed = routed || slices.Contains(held, resource)
		}
		if projects = append(projects, l.views[resource]...); !routed {
			projects = append(projects, resource)
		}
	}
	return projects
}

// SetRouter sets the sinks and exclusions that every project lists. They do not affect entries.
func (l *Logging) SetRouter(sinks []*loggingpb.LogSink, exclusions []*loggingpb.LogExclusion) {
	l.router.mu.Lock()
	defer l.router.mu.Unlock()
	l.router.sinks, l.router.exclusions = sinks, exclusions
}

func (r *router) ListSinks(context.Context, *loggingpb.ListSinksRequest) (*loggingpb.ListSinksResponse, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return &loggingpb.ListSinksResponse{Sinks: r.sinks}, nil
}

func (r *router) ListExclusions(context.Context, *loggingpb.ListExclusionsRequest) (*loggingpb.ListExclusionsResponse, error) {
	r.mu.Lock()
	defer r.mu.Unlock()
	return &loggingpb.ListExclusionsResponse{Exclusions: r.exclusions}, nil
}
