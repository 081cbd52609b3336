package live

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strings"
	"time"

	"cloud.google.com/go/storage"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/iterator"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

var errSilent = errors.New("no answer for a minute")

// Sources lists the objects at gs://BUCKET/PREFIX, such as a log sink's export,
// for [classify.Analyzer.Scan]. A prefix that is an object's whole name selects
// that object alone, and a final * is ignored. Finding none is an error.
func (c *Client) Sources(ctx context.Context, url string) ([]logparse.Source, error) {
	path, ok := strings.CutPrefix(url, "gs://")
	bucket, prefix, _ := strings.Cut(strings.TrimRight(path, "*"), "/")
	if !ok || !plainName().MatchString(bucket) {
		return nil, &fault.Error{Kind: fault.Invalid, Message: fmt.Sprintf("%.200q is not of the form gs://BUCKET/PREFIX", mask.Text(url))}
	}
	client, err := c.storage()
	if err != nil {
		return nil, err
	}
	watch := newWatchdog(ctx, fault.Storage(bucket, prefix))
	defer watch.cancel(nil)
	var sources []logparse.Source
	for objects := client.Bucket(bucket).Objects(watch.ctx, &storage.Query{Prefix: prefix}); ; {
		attrs, err := guard(watch, objects.Next)
		switch {
		case errors.Is(err, iterator.Done) && len(sources) == 0:
			return nil, watch.target.Missing(fmt.Sprintf("there are no objects at %q (a sink writes its first after two or three hours)", url))
		case errors.Is(err, iterator.Done):
			return sources, nil
		case fault.Is(err, fault.Denied) && prefix != "" && c.isReadable(ctx, bucket, prefix): // one may read and not list
			return []logparse.Source{c.object(bucket, prefix)}, nil
		case err != nil:
			return nil, err
		case strings.HasSuffix(attrs.Name, "/"): // a folder's placeholder
		case attrs.Name == prefix:
			return []logparse.Source{c.object(bucket, prefix)}, nil
		default:
			sources = append(sources, c.object(bucket, attrs.Name))
		}
	}
}

func (c *Client) isReadable(ctx context.Context, bucket, name string) bool {
	r, err := c.object(bucket, name).Open(ctx)
	return err == nil && r.Close() == nil
}

func (c *Client) object(bucket, name string) logparse.Source {
	return logparse.Source{Name: "gs://" + bucket + "/" + name, Open: func(ctx context.Context) (io.ReadCloser, error) {
		client, err := c.storage()
		if err != nil {
			return nil, err
		}
		watch := newWatchdog(ctx, fault.Storage(bucket, name))
		r, err := guard(watch, func() (*storage.Reader, error) { return client.Bucket(bucket).Object(name).NewReader(watch.ctx) })
		if err != nil {
			watch.cancel(nil)
			return nil, err
		}
		return objectReader{r, watch}, nil
	}}
}

// A watchdog ends a transfer, of any length, when one step of it gets no answer.
type watchdog struct {
	ctx    context.Context
	cancel context.CancelCauseFunc
	target fault.Target
}

func newWatchdog(ctx context.Context, target fault.Target) watchdog {
	ctx, cancel := context.WithCancelCause(ctx)
	return watchdog{ctx, cancel, target}
}

// guard runs one step of a transfer, and explains its failure.
func guard[T any](w watchdog, step func() (T, error)) (T, error) {
	timer := time.AfterFunc(time.Minute, func() { w.cancel(errSilent) })
	defer timer.Stop()
	result, err := step()
	switch cause := context.Cause(w.ctx); {
	case err == nil, err == io.EOF, err == iterator.Done:
		return result, err
	case cause == errSilent:
		err = cause
	case cause != nil:
		return result, w.ctx.Err()
	case errors.Is(err, storage.ErrObjectNotExist): // from a download, it has no status
		err = &googleapi.Error{Code: http.StatusNotFound, Message: "no such object"}
	}
	return result, w.target.Explain(err)
}

type objectReader struct {
	object *storage.Reader
	watch  watchdog
}

func (r objectReader) Read(p []byte) (int, error) {
	return guard(r.watch, func() (int, error) { return r.object.Read(p) })
}

func (r objectReader) Close() error {
	defer r.watch.cancel(nil)
	return r.object.Close()
}
