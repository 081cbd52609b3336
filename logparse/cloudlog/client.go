// Package cloudlog reads [logparse.Entry] values from Cloud Logging.
//
// Start with [New], build a [Filter], and read with [Client.Pages] or
// [Client.Tail]. Logging allows a project 60 list calls a minute, of 1,000
// entries each; all reads through one Client share one limit. Errors are a
// context's, or else a [*fault.Error]. Secrets in entries are not masked.
package cloudlog

import (
	"cmp"
	"context"
	"sync"
	"sync/atomic"
	"time"

	logging "cloud.google.com/go/logging/apiv2"
	"golang.org/x/sync/semaphore"
	"google.golang.org/api/option"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// ProjectQuota is the number of list calls that Logging allows a project in a minute.
const ProjectQuota = 60

// Options configures a [Client]. The zero value reads from Google Cloud with
// Application Default Credentials.
type Options struct {
	// Endpoint is the host:port of a server to call in plain text, without credentials.
	Endpoint string
	// CallsPerMinute bounds the list calls, retries included, in any one minute.
	// Calls within the bound never wait. Zero means [ProjectQuota].
	CallsPerMinute int
	// Minute is the length of that minute, and scales every pause. Zero means
	// time.Minute; tests shorten it.
	Minute time.Duration
	// Notify, if set, is told of waits for quota. It may be called concurrently.
	Notify func(message string)
}

// A Client reads from Cloud Logging. It is safe for concurrent use.
type Client struct {
	opts    Options
	slots   *semaphore.Weighted
	calls   atomic.Int64
	connect func() (*logging.Client, error)
	opened  atomic.Pointer[logging.Client]
}

// New returns a Client; opts may be nil. It looks for credentials and connects
// when first used.
func New(opts *Options) *Client {
	c := &Client{opts: *cmp.Or(opts, &Options{})}
	c.opts.Minute = cmp.Or(c.opts.Minute, time.Minute)
	if c.opts.CallsPerMinute <= 0 {
		c.opts.CallsPerMinute = ProjectQuota
	}
	if c.opts.Notify == nil {
		c.opts.Notify = func(string) {}
	}
	c.slots = semaphore.NewWeighted(int64(c.opts.CallsPerMinute))
	c.connect = sync.OnceValues(c.dial)
	return c
}

func (c *Client) dial() (*logging.Client, error) {
	opts := []option.ClientOption{option.WithScopes("https://www.googleapis.com/auth/logging.read")}
	if c.opts.Endpoint != "" {
		opts = append(opts, option.WithEndpoint(c.opts.Endpoint), option.WithoutAuthentication(),
			option.WithGRPCDialOption(grpc.WithTransportCredentials(insecure.NewCredentials())))
	}
	client, err := logging.NewClient(context.Background(), opts...)
	if err != nil {
		return nil, fault.ExplainLogin(err)
	}
	// The library's own retries would spend quota behind the limiter's back.
	client.CallOptions.ListLogEntries, client.CallOptions.TailLogEntries = nil, nil
	c.opened.Store(client)
	return client, nil
}

// Calls returns the number of list calls made so far.
func (c *Client) Calls() int64 { return c.calls.Load() }

// Close releases the connection, if one was made.
func (c *Client) Close() error {
	if client := c.opened.Swap(nil); client != nil {
		return client.Close()
	}
	return nil
}

// limited runs call in a slot that stays taken until a minute after it returns.
// A token bucket would either slow a short run or let through more than the
// limit in its first minute.
func (c *Client) limited(ctx context.Context, call func() error) error {
	if !c.slots.TryAcquire(1) {
		c.opts.Notify("keeping within the limit on Cloud Logging calls a minute")
		if err := c.slots.Acquire(ctx, 1); err != nil {
			return err
		}
	}
	defer time.AfterFunc(c.opts.Minute, func() { c.slots.Release(1) })
	c.calls.Add(1)
	return call()
}
