// Package sink turns the Dataflow errors that a Logging sink pushes through
// Pub/Sub into one alert for each job and cause.
//
// Start with [FromEnv] or [New]; a [Sink] is an [net/http.Handler]. All work is
// done inside requests, because Cloud Run gives no CPU between them. Whatever
// must happen later rides on a message that is left unacknowledged, so Pub/Sub is
// both the timer and the durable queue.
package sink

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io"
	"path/filepath"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/rules"
)

// Options configures a [Sink]. The zero value works.
type Options struct {
	Endpoints live.Endpoints
	// Rules is the catalogue to diagnose with; nil means the built-in one.
	Rules *rules.Catalogue
	// WebhookURL, if set, is a Slack or Google Chat incoming webhook. It is a secret.
	WebhookURL string
	// Bucket, if set, is NAME or gs://NAME/PREFIX. It holds the reports and what instances share.
	Bucket string
	// Minute scales every wait, but no time limit. Zero means time.Minute; tests shorten it.
	Minute time.Duration
	// Lease is how long the claims of an instance outlive it. Zero means 20 seconds.
	Lease time.Duration
}

// A Sink handles pushed log entries. It is safe for concurrent use.
type Sink struct {
	timing
	rules    *rules.Catalogue
	cloud    *live.Client
	triggers *triggerParser
	held     *semaphore.Weighted // the memory of requests in progress
	jobs     *jobTable
	budget   *budget
	bucket   *bucket  // or nil
	webhook  *webhook // or nil
	out      *output
}

// FromEnv returns a Sink configured by the LOGCLASSIFY_* and *_EMULATOR_HOST
// variables. Fields of base that those do not cover are kept.
func FromEnv(out io.Writer, getenv func(string) string, base Options) (_ *Sink, err error) {
	base.Endpoints = live.EndpointsFromEnv(getenv)
	base.WebhookURL, base.Bucket = getenv("LOGCLASSIFY_WEBHOOK_URL"), getenv("LOGCLASSIFY_BUCKET")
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
		timing: newTiming(cmp.Or(opts.Minute, time.Minute)),
		rules:  opts.Rules,
		held:   semaphore.NewWeighted(maxHeldBytes),
		out:    newOutput(out),
	}
	if s.rules == nil {
		s.rules = rules.Builtin()
	}
	s.triggers, s.jobs = newTriggerParser(s.rules), newJobTable(s.recheck)
	s.cloud = live.New(&live.Options{Endpoints: opts.Endpoints, Rules: s.rules, CallsPerMinute: callsPerMinute, Minute: s.minute})
	if opts.WebhookURL != "" {
		if s.webhook, err = newWebhook(opts.WebhookURL); err != nil {
			return nil, fmt.Errorf("LOGCLASSIFY_WEBHOOK_URL: %w", err)
		}
	}
	if opts.Bucket != "" {
		s.bucket = &bucket{client: s.cloud.Storage, out: s.out, instance: rand.Text(), lease: cmp.Or(opts.Lease, defaultLease)}
		if s.bucket.name, s.bucket.prefix, err = parseBucket(opts.Bucket); err != nil {
			return nil, fmt.Errorf("LOGCLASSIFY_BUCKET: %w", err)
		}
	}
	s.budget = newBudget(s.cloud.ListCalls, s.bucket, s.minute)
	return s, nil
}

// Close releases the connections that were made.
func (s *Sink) Close() error { return s.cloud.Close() }
