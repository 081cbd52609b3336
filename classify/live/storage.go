package live

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"cloud.google.com/go/storage"
	"golang.org/x/sync/errgroup"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/iterator"

	"github.com/logclassify/logclassify/internal/glob"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

var errSilent = errors.New("no answer for a minute")

// Sources lists the objects at gs://BUCKET/PREFIX, such as a log sink's export,
// for [classify.Analyzer.Scan]. A prefix that is an object's whole name selects
// that object alone, and a final * is ignored. If no name starts with the prefix, its
// wildcards are expanded as by gcloud, and a folder that matches stands for all
// that is below it. Finding none is an error.
//
// Reading a source also starts to download what comes next, up to 16 MiB in all.
func (c *Client) Sources(ctx context.Context, url string) ([]logparse.Source, error) {
	path, ok := strings.CutPrefix(url, "gs://")
	bucket, pattern, _ := strings.Cut(path, "/")
	bucket, prefix := strings.TrimRight(bucket, "*"), strings.TrimRight(pattern, "*")
	if !ok || !plainName().MatchString(bucket) || pattern != "" && !strings.HasPrefix(path, bucket+"/") {
		return nil, &fault.Error{Kind: fault.Invalid, Message: fmt.Sprintf("%.200q is not of the form gs://BUCKET/PREFIX", mask.Text(url))}
	}
	client, err := c.storage()
	if err != nil {
		return nil, err
	}
	handle := client.Bucket(bucket)
	objects, _, err := listObjects(ctx, handle, storage.Query{Prefix: prefix}, prefix)
	if fault.Is(err, fault.Denied) && prefix != "" { // one may read and not list
		source := c.object(bucket, prefix)
		if r, err := source.Open(ctx); err == nil && r.Close() == nil {
			return []logparse.Source{source}, nil
		}
	}
	if err == nil && len(objects) == 0 && strings.ContainsAny(prefix, glob.Wildcards) {
		objects, err = expand(ctx, handle, pattern)
	}
	if err != nil {
		return nil, err
	}
	if len(objects) == 0 {
		return nil, fault.Storage(bucket, prefix).Missing(fmt.Sprintf("there are no objects at %q (a sink writes its first after two or three hours)", url))
	}
	return newDownload(handle, objects).sources(), nil
}

// A listedObject is an object as it was when it was listed.
type listedObject struct {
	name             string
	size, generation int64
	checksum         uint32
	gzipEncoded      bool
}

// listObjects returns what a query finds, or only the object named alone if there is one.
func listObjects(ctx context.Context, bucket *storage.BucketHandle, query storage.Query, alone string) (objects []listedObject, folders []string, err error) {
	if err := query.SetAttrSelection([]string{"Name", "Size", "Generation", "CRC32C", "ContentEncoding"}); err != nil {
		return nil, nil, err
	}
	watch := newWatchdog(ctx, fault.Storage(bucket.BucketName(), query.Prefix))
	defer watch.cancel(nil)
	for listing := bucket.Objects(watch.ctx, &query); ; {
		switch attrs, err := guard(watch, listing.Next); {
		case errors.Is(err, iterator.Done):
			return objects, folders, nil
		case err != nil:
			return nil, nil, err
		case attrs.Prefix != "":
			folders = append(folders, attrs.Prefix)
		case !strings.HasSuffix(attrs.Name, "/"): // not a folder's placeholder
			objects = append(objects, listedObject{attrs.Name, attrs.Size, attrs.Generation, attrs.CRC32C, attrs.ContentEncoding == "gzip"})
			if attrs.Name == alone {
				return objects[len(objects)-1:], nil, nil
			}
		}
	}
}

// expand returns the objects that match, by name. It goes down a level at a
// time, so that one day of a sink is found without listing its other years.
func expand(ctx context.Context, bucket *storage.BucketHandle, pattern string) (matches []listedObject, err error) {
	g, err := glob.Parse(pattern)
	if err != nil {
		return nil, &fault.Error{Kind: fault.Invalid, Message: mask.Text(err.Error())}
	}
	for level := []string{""}; len(level) > 0; {
		var (
			mu    sync.Mutex
			below []string
		)
		group, ctx := errgroup.WithContext(ctx)
		group.SetLimit(maxRequests)
		for _, folder := range level {
			group.Go(func() error {
				prefix, choosesFolders := g.Prefix(folder)
				query := storage.Query{Prefix: g.Base + prefix}
				if choosesFolders {
					query.Delimiter = "/"
				}
				objects, folders, err := listObjects(ctx, bucket, query, "")
				mu.Lock()
				defer mu.Unlock()
				for _, o := range objects {
					if g.Fit(strings.TrimPrefix(o.name, g.Base)) == glob.Fits {
						matches = append(matches, o)
					}
				}
				for _, name := range folders {
					if name = strings.TrimPrefix(name, g.Base); g.Fit(strings.TrimSuffix(name, "/")) != glob.FitsNot {
						below = append(below, name)
					}
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return nil, err
		}
		level = below
	}
	slices.SortFunc(matches, func(a, b listedObject) int { return strings.Compare(a.name, b.name) })
	return matches, nil
}

// object is a source that is read in one request.
func (c *Client) object(bucket, name string) logparse.Source {
	return logparse.Source{Name: "gs://" + bucket + "/" + name, Open: func(ctx context.Context) (io.ReadCloser, error) {
		client, err := c.storage()
		if err != nil {
			return nil, err
		}
		return openObject(ctx, client.Bucket(bucket).Object(name), 0, -1)
	}}
}

// openObject reads length bytes from offset, or all of them if length is -1.
func openObject(ctx context.Context, object *storage.ObjectHandle, offset, length int64) (objectReader, error) {
	watch := newWatchdog(ctx, fault.Storage(object.BucketName(), object.ObjectName()))
	r, err := guard(watch, func() (*storage.Reader, error) { return object.NewRangeReader(watch.ctx, offset, length) })
	if err != nil {
		watch.cancel(nil)
	}
	return objectReader{r, watch}, err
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
