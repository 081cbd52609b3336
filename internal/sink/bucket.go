package sink

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"path"
	"regexp"
	"strings"
	"sync"
	"time"

	"cloud.google.com/go/storage"
	"github.com/googleapis/gax-go/v2"
	"github.com/tidwall/gjson"
	"google.golang.org/api/googleapi"

	"github.com/logclassify/logclassify/logparse"
)

const (
	// formatVersion is the version of the documents in the bucket. Adding a field does not change it.
	formatVersion    = 1
	maxDocumentBytes = 1 << 20
)

// A header starts each document.
type header struct {
	Version int `json:"version"`
}

func (h *header) stamp() { h.Version = formatVersion }

// A document is a pointer to a struct that embeds a header.
type document[T any] interface {
	*T
	stamp()
}

// A bucket holds what instances share.
type bucket struct {
	client       func() (*storage.Client, error)
	name, prefix string
	out          *output
	// instance names this process in its claims, each of which lasts for lease unless renewed.
	instance string
	lease    time.Duration
}

var bucketName = regexp.MustCompile(`^[a-z0-9][a-z0-9._-]*$`)

func parseBucket(s string) (name, prefix string, err error) {
	name, prefix, _ = strings.Cut(strings.TrimPrefix(s, "gs://"), "/")
	if !bucketName.MatchString(name) {
		return "", "", fmt.Errorf("%.100q is neither a bucket's name nor gs://BUCKET/PREFIX", s)
	}
	return name, strings.Trim(prefix, "/"), nil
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

// access runs use on an object, within the time limit.
func (b *bucket) access(ctx context.Context, verb, name string, use func(context.Context, *storage.ObjectHandle) error) error {
	client, err := b.client()
	if err == nil {
		ctx, cancel := context.WithTimeout(ctx, callTimeout)
		defer cancel()
		// Every write is conditional, or else the same each time.
		err = use(ctx, client.Bucket(b.name).Object(b.fullName(name)).Retryer(storage.WithPolicy(storage.RetryAlways)))
	}
	if err != nil {
		return fmt.Errorf("cannot %s %s: %w", verb, b.uri(name), err)
	}
	return nil
}

// write stores an object; conditions may be nil.
func (b *bucket) write(ctx context.Context, name, contentType string, data []byte, conditions *storage.Conditions) error {
	return b.access(ctx, "write", name, func(ctx context.Context, object *storage.ObjectHandle) error {
		if conditions != nil {
			object = object.If(*conditions)
		}
		w := object.NewWriter(ctx)
		w.ContentType, w.CacheControl = contentType, "no-store"
		w.ChunkSize = len(data) + 1 // one request, without a buffer of 16 MiB
		if _, err := w.Write(data); err != nil {
			return err
		}
		return w.Close()
	})
}

// load returns a document, and the conditions under which it is still the same.
// One that does not exist is empty, and so is a damaged one, which would otherwise silence its job.
func load[T any](ctx context.Context, b *bucket, name string) (doc *T, unchanged storage.Conditions, err error) {
	var data []byte
	err = b.access(ctx, "read", name, func(ctx context.Context, object *storage.ObjectHandle) error {
		r, err := object.NewReader(ctx)
		if err != nil {
			return err
		}
		defer r.Close()
		unchanged.GenerationMatch = r.Attrs.Generation
		data, err = io.ReadAll(io.LimitReader(r, maxDocumentBytes))
		return err
	})
	switch version := gjson.GetBytes(data, "version").Int(); {
	case errors.Is(err, storage.ErrObjectNotExist):
		return new(T), storage.Conditions{DoesNotExist: true}, nil
	case err != nil:
		return nil, unchanged, err
	case version > formatVersion:
		return nil, unchanged, fmt.Errorf("%s has format version %d, and this release reads up to %d; deploy a newer one", b.uri(name), version, formatVersion)
	}
	doc = new(T)
	if err := json.Unmarshal(data, doc); err != nil {
		b.noteFailure(fmt.Errorf("%s is damaged and is taken as empty: %w", b.uri(name), err))
		doc = new(T)
	}
	return doc, unchanged, nil
}

// errBusy is returned by a change that must wait for another instance.
var errBusy = errors.New("another instance is at work")

// update applies change to a document, afresh whenever another write came
// between. An error from change leaves the document as it is. A write whose
// answer was lost looks like another's, so change must be safe to repeat.
func update[T any, D document[T]](ctx context.Context, b *bucket, name string, change func(D) error) error {
	ctx, cancel := context.WithTimeout(ctx, 2*callTimeout)
	defer cancel()
	return retry(ctx, gax.Backoff{Initial: b.lease / 1000, Max: b.lease / 20}, isConflict, func() error {
		doc, unchanged, err := load[T](ctx, b, name)
		if err != nil {
			return err
		}
		if err := change(doc); err != nil {
			return err
		}
		D(doc).stamp()
		data, err := json.Marshal(doc)
		if err != nil {
			return err
		}
		return b.write(ctx, name, "application/json", data, &unchanged)
	})
}

// updateWhenFree is update that waits for as long as change returns errBusy.
func updateWhenFree[T any, D document[T]](ctx context.Context, b *bucket, name string, change func(D) error) error {
	isBusy := func(err error) bool { return errors.Is(err, errBusy) }
	return retry(ctx, gax.Backoff{Initial: b.lease / 200, Max: b.lease / 10}, isBusy, func() error { return update(ctx, b, name, change) })
}

func retry(ctx context.Context, backoff gax.Backoff, when func(error) bool, call func() error) (err error) {
	// Invoke would swap an error of Google's for a type of its own, without what wraps it.
	invokeErr := gax.Invoke(ctx, func(context.Context, gax.CallSettings) error {
		if err = call(); when(err) {
			return errBusy
		}
		return nil
	}, gax.WithRetry(func() gax.Retryer { return gax.OnErrorFunc(backoff, func(error) bool { return true }) }))
	return errors.Join(err, invokeErr)
}

func isConflict(err error) bool {
	api, ok := errors.AsType[*googleapi.Error](err)
	return ok && api.Code == http.StatusPreconditionFailed
}

// keepRenewing calls renew four times a lease. stop returns after the last call.
func (b *bucket) keepRenewing(renew func()) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var renewer sync.WaitGroup
	renewer.Go(func() {
		for gax.Sleep(ctx, b.lease/4) == nil {
			renew()
		}
	})
	return func() {
		cancel()
		renewer.Wait()
	}
}

// noteFailure notes an error, if there is one, that does not hold up an alert.
func (b *bucket) noteFailure(err error) {
	if err != nil {
		b.out.note(logparse.Warning, "", err.Error())
	}
}
