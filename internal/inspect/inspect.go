// Package inspect looks at a Google Cloud project, with read-only calls, to answer
// the questions that package classify asks about a failure.
//
// Start with [New] and [Client.Observe]. It observes and does not diagnose: a call
// that is refused or fails makes an unknown observation, never an error. Credentials
// go only to the APIs named in this package and to Google's image registries.
package inspect

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"time"

	"cloud.google.com/go/auth"
	"cloud.google.com/go/auth/credentials"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/rules"
)

// Options configures a [Client]. The zero value works.
type Options struct {
	// Endpoint, as host:port, takes every call in plain text and without credentials.
	// StorageEndpoint then takes those to Cloud Storage, if it is set.
	Endpoint, StorageEndpoint string
	// Off, if set, is why no call may be made.
	Off error
	// Timeout bounds one call of Observe; zero means 8 seconds.
	Timeout time.Duration
	// Minute scales the pauses between attempts; zero means time.Minute.
	Minute time.Duration
}

// A Client observes. It is safe for concurrent use.
type Client struct {
	opts      Options
	transport http.RoundTripper
	// credentials returns nil for an emulator.
	credentials func() (*auth.Credentials, error)
}

// New returns a Client. It looks for credentials when they are first needed.
func New(opts Options) *Client {
	opts.Timeout, opts.Minute = cmp.Or(opts.Timeout, 8*time.Second), cmp.Or(opts.Minute, time.Minute)
	if opts.Endpoint != "" {
		return &Client{opts, emulator{opts.Endpoint, opts.StorageEndpoint}, func() (*auth.Credentials, error) { return nil, nil }}
	}
	return &Client{opts, http.DefaultTransport, sync.OnceValues(func() (*auth.Credentials, error) {
		return credentials.DetectDefault(&credentials.DetectOptions{Scopes: []string{"https://www.googleapis.com/auth/cloud-platform"}})
	})}
}

// Observe answers the questions side by side. If logs is not nil, it may spend one
// list call on the audit log, which describes the launcher VM.
func (c *Client) Observe(ctx context.Context, questions []classify.Question, logs *cloudlog.Client) []classify.Observation {
	ctx, cancel := context.WithTimeout(ctx, c.opts.Timeout)
	defer cancel()
	v := &visit{Client: c, ctx: ctx, logs: logs}
	return sideBySide(questions, v.observe)
}

// A visit is one call of Observe. It asks for nothing twice, and keeps nothing for the next.
type visit struct {
	*Client
	ctx     context.Context
	logs    *cloudlog.Client
	answers sync.Map
}

// once returns what fetch returned when it was first called with key in this visit.
func once[T any](v *visit, key string, fetch func() (T, error)) (T, error) {
	first, _ := v.answers.LoadOrStore(key, sync.OnceValues(fetch))
	return first.(func() (T, error))()
}

func (v *visit) observe(q classify.Question) classify.Observation {
	if v.opts.Off != nil {
		return failed(v.opts.Off)
	}
	switch q.Probe {
	case rules.ImageEntrypoint, rules.ImageUser, rules.ImageArchitecture, rules.ImageVariables, rules.ImageSize:
		return v.imageSetting(q)
	case rules.ImageAccess:
		return v.imageAccess(q)
	case rules.Permission:
		return v.permissions(q)
	case rules.GoogleAccess:
		return v.googleAccess(q)
	case rules.APIEnabled:
		return v.apisEnabled(q)
	case rules.ExternalIPPolicy:
		return v.externalIPPolicy(q.Project)
	case rules.SerialPortPolicy:
		return v.serialPortPolicy(q.Project)
	}
	return unknown("There is no probe %q.", q.Probe)
}

func sideBySide[In, Out any](list []In, f func(In) Out) []Out {
	results := make([]Out, len(list))
	var group sync.WaitGroup
	for i, item := range list {
		group.Go(func() { results[i] = f(item) })
	}
	group.Wait()
	return results
}

// gravest returns the first of the parts that is confirmed, else the first that is unknown. ok is false if all are ruled out.
func gravest(parts []classify.Observation) (o classify.Observation, ok bool) {
	for _, result := range []classify.CheckResult{classify.Confirmed, classify.Unknown} {
		for _, part := range parts {
			if part.Result == result {
				return part, true
			}
		}
	}
	return o, false
}

func observation(result classify.CheckResult, source, format string, args ...any) classify.Observation {
	return classify.Observation{Result: result, Source: source, Detail: fmt.Sprintf(format, args...), Values: rules.Values{}}
}

func unknown(format string, args ...any) classify.Observation {
	return observation(classify.Unknown, "", format, args...)
}

// failed is the observation of a call that failed.
func failed(err error) classify.Observation { return unknown("Not read: %s.", reason(err)) }

// reason puts an error on one line.
func reason(err error) string {
	if errors.Is(err, context.DeadlineExceeded) {
		return "no answer came in time"
	}
	return strings.Join(strings.Fields(err.Error()), " ")
}
