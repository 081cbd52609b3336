// Package live diagnoses Dataflow jobs straight from Google Cloud.
//
// Start with [New] and [Client.Job]. Cloud Logging allows a project 60 list
// calls a minute, so a large job is not read whole: queries are planned, and the
// report's Missing items say what was left unread. The Dataflow API and Cloud
// Storage add evidence where they may be read, and a Missing item where not.
//
// A method that fails part of the way returns its error together with a report,
// if what it had read shows a failure. Errors are a context's, or else a
// [*fault.Error], which holds the command that mends it.
package live

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"cloud.google.com/go/storage"
	"github.com/googleapis/gax-go/v2"
	dataflow "google.golang.org/api/dataflow/v1b3"
	"google.golang.org/api/option"

	"github.com/logclassify/logclassify/internal/inspect"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
	"github.com/logclassify/logclassify/rules"
)

// Endpoints names servers, as host:port, to call in plain text and without
// credentials. An empty field means Google Cloud, with Application Default
// Credentials. When Logging is set, a diagnosis does without the other
// services unless they are set too.
type Endpoints struct {
	Logging, Dataflow string
	// The storage library also reads STORAGE_EMULATOR_HOST itself; this field outranks it.
	Storage string
	// APIs takes the calls of the checks: to every other Google API, and to the image registries.
	APIs string
}

// EndpointsFromEnv reads LOGGING_EMULATOR_HOST, DATAFLOW_EMULATOR_HOST, STORAGE_EMULATOR_HOST and GOOGLE_API_EMULATOR_HOST.
func EndpointsFromEnv(getenv func(string) string) Endpoints {
	return Endpoints{getenv("LOGGING_EMULATOR_HOST"), getenv("DATAFLOW_EMULATOR_HOST"), getenv("STORAGE_EMULATOR_HOST"), getenv("GOOGLE_API_EMULATOR_HOST")}
}

// Options configures a [Client]. The zero value works.
type Options struct {
	Endpoints Endpoints
	// Rules is the catalogue to diagnose with; nil means the built-in one.
	Rules *rules.Catalogue
	// LogViews names log views to read in place of a project's own logs, each as
	// projects/P/locations/L/buckets/B/views/V; see [CheckLogViews].
	LogViews []string
	// CallsPerMinute bounds the Client's list calls to Logging in any one minute,
	// over all goroutines. Calls within the bound never wait. Zero means 60.
	CallsPerMinute int
	// Minute is the length of that minute, and scales every pause and polling
	// interval. Zero means time.Minute; tests shorten it.
	Minute time.Duration
	// Notify, if set, is told of waits and of lesser faults. It may be called concurrently.
	Notify func(message string)
}

// A Client diagnoses jobs. It is safe for concurrent use.
type Client struct {
	opts          Options
	now           func() time.Time // the clock that logs are compared with
	logs          *cloudlog.Client
	dataflow      func() (*dataflow.Service, error)
	storage       func() (*storage.Client, error)
	search        func() search
	inspector     *inspect.Client
	openedStorage atomic.Pointer[storage.Client]
}

// New returns a Client; opts may be nil. It looks for credentials and connects
// to a service when that is first needed.
func New(opts *Options) *Client {
	c := &Client{opts: *cmp.Or(opts, &Options{}), now: time.Now}
	c.opts.Minute = cmp.Or(c.opts.Minute, time.Minute)
	if c.opts.Notify == nil {
		c.opts.Notify = func(string) {}
	}
	c.logs = cloudlog.New(&cloudlog.Options{
		Endpoint: c.opts.Endpoints.Logging, CallsPerMinute: c.opts.CallsPerMinute, Minute: c.opts.Minute, Notify: c.opts.Notify,
	})
	c.dataflow, c.storage = sync.OnceValues(c.dialDataflow), sync.OnceValues(c.dialStorage)
	c.search = sync.OnceValue(func() search { return newSearch(c.catalogue()) })
	c.inspector = c.newInspector()
	return c
}

// ListCalls returns the number of list calls made to Logging so far.
func (c *Client) ListCalls() int64 { return c.logs.Calls() }

// Storage returns the Cloud Storage client, which belongs to c. It makes at most
// four attempts at a call.
func (c *Client) Storage() (*storage.Client, error) { return c.storage() }

// Close releases the connections that were made.
func (c *Client) Close() error {
	err := c.logs.Close()
	if client := c.openedStorage.Swap(nil); client != nil {
		err = errors.Join(err, client.Close())
	}
	return err
}

func (c *Client) dialDataflow() (*dataflow.Service, error) {
	if err := c.checkOptional("DATAFLOW", c.opts.Endpoints.Dataflow); err != nil {
		return nil, err
	}
	service, err := dataflow.NewService(context.Background(), httpOptions(c.opts.Endpoints.Dataflow, "/")...)
	if err != nil {
		return nil, fault.ExplainLogin(err)
	}
	return service, nil
}

func (c *Client) dialStorage() (*storage.Client, error) {
	client, err := storage.NewClient(context.Background(), httpOptions(c.opts.Endpoints.Storage, "/storage/v1/")...)
	if err != nil {
		return nil, fault.ExplainLogin(err)
	}
	client.SetRetry(storage.WithMaxAttempts(4), storage.WithBackoff(gax.Backoff{Initial: c.opts.Minute / 200}))
	c.openedStorage.Store(client)
	return client, nil
}

func httpOptions(endpoint, path string) []option.ClientOption {
	if endpoint == "" {
		return nil
	}
	if !strings.Contains(endpoint, "://") {
		endpoint = "http://" + endpoint
	}
	return []option.ClientOption{option.WithEndpoint(strings.TrimSuffix(endpoint, "/") + path), option.WithoutAuthentication()}
}

// checkOptional refuses to pair emulated logs with a real service, which would
// look for credentials and know nothing of the job.
func (c *Client) checkOptional(service, endpoint string) error {
	if endpoint != "" || c.opts.Endpoints.Logging == "" {
		return nil
	}
	return &fault.Error{Kind: fault.Disabled, Message: fmt.Sprintf("LOGGING_EMULATOR_HOST is set and %s_EMULATOR_HOST is not", service)}
}

// query returns a query of the project's logs, wherever they are kept.
func (c *Client) query(project string, filter cloudlog.Filter, newestFirst bool) cloudlog.Query {
	return cloudlog.Query{Project: project, Views: c.opts.LogViews, Filter: filter, NewestFirst: newestFirst}
}

// queryJobs returns a query for what some jobs of one project logged in a period.
func (c *Client) queryJobs(jobs []*subject, p period, how pass, filters ...cloudlog.Filter) cloudlog.Query {
	filters = append([]cloudlog.Filter{cloudlog.Jobs(ids(jobs)...), p.filter()}, filters...)
	return c.query(jobs[0].Project, cloudlog.And(filters...), how != forwards)
}

// loggedBy narrows a filter that names no job to the project, since a log view may hold several.
func (c *Client) loggedBy(project string) cloudlog.Filter {
	if len(c.opts.LogViews) == 0 {
		return ""
	}
	return cloudlog.Project(project)
}

// jobsIn selects the entries of all the scope's jobs.
func (c *Client) jobsIn(scope Scope) cloudlog.Filter {
	return cloudlog.And(cloudlog.Jobs(), c.loggedBy(scope.Project), cloudlog.JobRegion(scope.Region))
}

func (c *Client) catalogue() *rules.Catalogue {
	if c.opts.Rules != nil {
		return c.opts.Rules
	}
	return rules.Builtin()
}
