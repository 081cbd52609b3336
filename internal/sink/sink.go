// Package sink turns what Pub/Sub pushes, Dataflow's errors and a periodic sweep,
// into one alert for each change of a job's state and each new error.
//
// Start with [FromEnv] or [New]; a [Sink] is an [net/http.Handler]. A message only
// prompts a look at a job. What is due follows from comparing the job with its
// record, so messages may repeat and come in any order. A refusal slows the whole
// subscription, so a message is refused only for a passing fault.
package sink

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/googleapis/gax-go/v2"
	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/semaphore"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const (
	// callsPerMinute is an instance's third of a project's quota of list calls.
	callsPerMinute = 20
	// parallelReads is small so that reads of the log end one after another, rather
	// than all starving together, and above 1 so that a slow one holds up no other.
	parallelReads = 3
)

// The time limits of the steps of a look at one job. Together they fit the deployment's 540 seconds.
const (
	queueTimeout = 5 * time.Minute
	readTimeout  = 3 * time.Minute
	callTimeout  = 10 * time.Second // the job's state, the bucket, the webhook
)

// The waits, which [Options.Minute] scales.
const (
	// settleTime is the age at which the entries before a given one have all arrived.
	settleTime = 30 * time.Second
	// refreshInterval paces the checks on a job that repeats itself.
	refreshInterval = 5 * time.Second
	// outageGrace is how long an outage of Logging or the Dataflow API delays an alert.
	outageGrace = 5 * time.Minute
	// leaseTime is how long an instance may be silent before another sends its alerts.
	leaseTime = 2 * callTimeout
	// writeInterval keeps within one write a second, the limit of an object and of a chat space.
	writeInterval = 1100 * time.Millisecond
)

// Options configures a [Sink]. The zero value works.
type Options struct {
	Endpoints live.Endpoints
	// Rules is the catalogue to diagnose with; nil means the built-in one.
	Rules *rules.Catalogue
	// WebhookURL, if set, is a Slack or Google Chat incoming webhook. It is a secret.
	WebhookURL string
	// Bucket, if set, is NAME or gs://NAME/PREFIX. It holds the reports and the jobs' records.
	Bucket string
	// LogViews, if set, are read in place of a project's own logs.
	LogViews []string
	// Minute scales every wait, but no time limit. Zero means time.Minute; tests shorten it.
	Minute time.Duration
}

// A cloud is what a Sink uses of a [live.Client].
type cloud interface {
	State(context.Context, live.Ref) (logparse.JobInfo, error)
	Describe(context.Context, live.Ref) (logparse.JobInfo, error)
	StateRequests(context.Context, live.Scope, time.Time) (map[string][]time.Time, error)
	List(context.Context, live.Scope, time.Time) ([]live.Summary, error)
	Job(context.Context, live.Ref, *live.JobOptions) (*classify.Report, error)
	JobsAmong(context.Context, live.Scope, []live.Summary) (*classify.Report, error)
	Close() error
}

// A Sink handles pushed log entries and sweeps. It is safe for concurrent use.
type Sink struct {
	minute, lease time.Duration
	rules         *rules.Catalogue
	cloud         cloud
	bucket        *bucket  // or nil
	webhook       *webhook // or nil
	out           *output

	memory, reads *semaphore.Weighted
	jobs          *lru.Cache[jobKey, *job]
	judgements    *lru.Cache[string, judgement]
	swept         *lru.Cache[live.Scope, time.Time] // when each project last had a complete sweep
	sweeping      sync.Map                          // the projects with a sweep in progress
	// lifetime ends when the Sink is closed.
	lifetime context.Context
	stop     context.CancelFunc
}

// FromEnv returns a Sink configured by the LOGCLASSIFY_* and *_EMULATOR_HOST
// variables. Fields of base that those do not cover are kept.
func FromEnv(out io.Writer, getenv func(string) string, base Options) (_ *Sink, err error) {
	base.Endpoints = live.EndpointsFromEnv(getenv)
	base.WebhookURL, base.Bucket = getenv("LOGCLASSIFY_WEBHOOK_URL"), getenv("LOGCLASSIFY_BUCKET")
	base.LogViews = strings.Fields(strings.ReplaceAll(getenv("LOGCLASSIFY_LOG_VIEWS"), ",", " "))
	if paths := filepath.SplitList(getenv("LOGCLASSIFY_RULES")); len(paths) > 0 {
		if base.Rules, err = rules.Load(paths...); err != nil {
			return nil, fmt.Errorf("LOGCLASSIFY_RULES: %w", err)
		}
	}
	return New(out, base)
}

// New returns a Sink that writes JSON lines to out. It connects to a service when that is first needed.
func New(out io.Writer, opts Options) (_ *Sink, err error) {
	s := &Sink{
		minute: cmp.Or(opts.Minute, time.Minute), rules: opts.Rules, out: newOutput(out),
		memory: semaphore.NewWeighted(maxHeldBytes), reads: semaphore.NewWeighted(parallelReads),
	}
	s.lease = s.scaled(leaseTime)
	s.jobs, _ = lru.New[jobKey, *job](jobsKept) // fails only for a size below 1
	s.swept, _ = lru.New[live.Scope, time.Time](jobsKept)
	s.judgements, _ = lru.New[string, judgement](judgementsKept)
	if err := live.CheckLogViews(opts.LogViews); err != nil {
		return nil, fmt.Errorf("LOGCLASSIFY_LOG_VIEWS: %w", err)
	}
	client := live.New(&live.Options{Endpoints: opts.Endpoints, Rules: s.rules, LogViews: opts.LogViews, CallsPerMinute: callsPerMinute, Minute: s.minute})
	s.cloud = client
	if opts.WebhookURL != "" {
		if s.webhook, err = newWebhook(opts.WebhookURL, s.scaled(writeInterval)); err != nil {
			return nil, fmt.Errorf("LOGCLASSIFY_WEBHOOK_URL: %w", err)
		}
	}
	if opts.Bucket != "" {
		if s.bucket, err = newBucket(opts.Bucket, client.Storage, s.scaled(writeInterval)); err != nil {
			return nil, fmt.Errorf("LOGCLASSIFY_BUCKET: %w", err)
		}
	}
	s.lifetime, s.stop = context.WithCancel(context.Background())
	return s, nil
}

// Close releases the connections that were made.
func (s *Sink) Close() error {
	s.stop()
	return s.cloud.Close()
}

func (s *Sink) scaled(wait time.Duration) time.Duration {
	return time.Duration(wait.Minutes() * float64(s.minute))
}

func sleepUntil(ctx context.Context, t time.Time) error {
	if wait := time.Until(t); wait > 0 {
		return gax.Sleep(ctx, wait)
	}
	return nil
}
