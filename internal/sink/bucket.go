package sink

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"time"

	"cloud.google.com/go/storage"
	"github.com/googleapis/gax-go/v2"
)

const maxObjectBytes = 16 << 20

// A bucket holds what outlives an instance.
type bucket struct {
	client       func() (*storage.Client, error)
	name, prefix string
	// interval is the least time between two writes to an object.
	interval time.Duration
}

var bucketName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]*$`)

func newBucket(address string, client func() (*storage.Client, error), interval time.Duration) (*bucket, error) {
	name, prefix, _ := strings.Cut(strings.TrimPrefix(address, "gs://"), "/")
	if !bucketName.MatchString(name) {
		return nil, fmt.Errorf("%.100q is neither a bucket's name nor gs://BUCKET/PREFIX", address)
	}
	return &bucket{client, name, strings.Trim(prefix, "/"), interval}, nil
}

// object returns the name of one of the job's objects.
func (k jobKey) object(name string) string {
	return "jobs/" + url.PathEscape(k.project) + "/" + url.PathEscape(k.id) + "/" + name
}

func (b *bucket) fullName(name string) string { return strings.TrimPrefix(b.prefix+"/"+name, "/") }

func (b *bucket) uri(name string) string { return "gs://" + b.name + "/" + b.fullName(name) }

// link returns the address at which a signed-in reader of the bucket can open the object.
func (b *bucket) link(name string) string {
	return (&url.URL{Scheme: "https", Host: "storage.cloud.google.com", Path: path.Join("/", b.name, b.fullName(name))}).String()
}

// access runs use on an object, within the time limit, even if the caller has left.
func (b *bucket) access(ctx context.Context, verb, name string, use func(context.Context, *storage.ObjectHandle) error) error {
	client, err := b.client()
	if err == nil {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout)
		defer cancel()
		// Every write is conditional, or else the same each time.
		err = use(ctx, client.Bucket(b.name).Object(b.fullName(name)).Retryer(
			storage.WithPolicy(storage.RetryAlways), storage.WithMaxAttempts(4), storage.WithBackoff(gax.Backoff{Initial: b.interval}),
			storage.WithErrorFunc(b.awaitRetry)))
	}
	if err != nil {
		return fmt.Errorf("cannot %s %s: %w", verb, b.uri(name), err)
	}
	return nil
}

// awaitRetry reports whether a call is worth repeating. After a write that came too soon it
// first waits out the limit, since the library's random pauses may all be shorter than that.
func (b *bucket) awaitRetry(err error) bool {
	if statusOf(err) == http.StatusTooManyRequests {
		time.Sleep(b.interval)
	}
	return storage.ShouldRetry(err)
}

// read returns an object and its generation, which is 0 if it does not exist.
func (b *bucket) read(ctx context.Context, name string) (data []byte, generation int64, err error) {
	err = b.access(ctx, "read", name, func(ctx context.Context, object *storage.ObjectHandle) error {
		r, err := object.NewReader(ctx)
		if errors.Is(err, storage.ErrObjectNotExist) {
			return nil
		} else if err != nil {
			return err
		}
		defer r.Close()
		generation = r.Attrs.Generation
		data, err = io.ReadAll(io.LimitReader(r, maxObjectBytes))
		return err
	})
	return data, generation, err
}

const anyGeneration = -1

// write replaces the given generation of an object, and returns the new one.
func (b *bucket) write(ctx context.Context, name, contentType string, data []byte, replaces int64) (generation int64, err error) {
	err = b.access(ctx, "write", name, func(ctx context.Context, object *storage.ObjectHandle) error {
		if replaces != anyGeneration {
			object = object.If(storage.Conditions{GenerationMatch: replaces, DoesNotExist: replaces == 0})
		}
		w := object.NewWriter(ctx)
		w.ContentType, w.CacheControl = contentType, "no-store"
		w.ChunkSize = len(data) + 1 // one request, without a buffer of 16 MiB
		if _, err := w.Write(data); err != nil {
			return err
		}
		if err := w.Close(); err != nil {
			return err
		}
		generation = w.Attrs().Generation
		return nil
	})
	return generation, err
}
