package main

import (
	"context"
	"errors"
	"io"
	"iter"
	"strings"
	"sync"
	"time"

	"cloud.google.com/go/storage"
	"github.com/googleapis/gax-go/v2"
	"google.golang.org/api/iterator"

	"github.com/logclassify/logclassify/internal/glob"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const bucketScheme = "gs://"

func inBucket(name string) bool { return strings.HasPrefix(name, bucketScheme) }

func splitObject(name string) (bucket, object string) {
	bucket, object, _ = strings.Cut(strings.TrimPrefix(name, bucketScheme), "/")
	return bucket, object
}

// storageClient is made on first use, so a run on local files looks for no
// credentials. Nor does one with STORAGE_EMULATOR_HOST, which the library honours.
var storageClient = sync.OnceValues(func() (*storage.Client, error) {
	client, err := storage.NewClient(context.Background())
	if err != nil {
		return nil, fault.ExplainLogin(err)
	}
	// Every write and removal here can be repeated safely. By default, retries never end,
	// and those of an upload come too fast to outlast the limit of one write a second to an object.
	client.SetRetry(storage.WithPolicy(storage.RetryAlways), storage.WithMaxAttempts(8),
		storage.WithBackoff(gax.Backoff{Initial: time.Second, Max: 4 * time.Second}))
	return client, nil
})

func objectNamed(name string) (*storage.ObjectHandle, error) {
	client, err := storageClient()
	if err != nil {
		return nil, err
	}
	bucket, object := splitObject(name)
	return client.Bucket(bucket).Object(object), nil
}

// bucketStore is Cloud Storage.
type bucketStore struct{}

func (bucketStore) list(ctx context.Context, g glob.Glob) iter.Seq2[file, error] {
	return func(yield func(file, error) bool) {
		client, err := storageClient()
		if err != nil {
			yield(file{}, err)
			return
		}
		bucket, base := splitObject(g.Base)
		folder := strings.TrimPrefix(strings.TrimSuffix(base, "/")+"/", "/")
		prefix, _ := g.Prefix("")
		for objects := client.Bucket(bucket).Objects(ctx, &storage.Query{Prefix: base + prefix}); ; {
			attrs, err := objects.Next()
			if err != nil {
				if !errors.Is(err, iterator.Done) {
					yield(file{}, fault.Storage(bucket, base).Explain(err))
				}
				return
			}
			relative, below := strings.CutPrefix(attrs.Name, folder)
			matches := attrs.Name == base || below && g.Fit(relative) == glob.Fits
			isPlaceholder := strings.HasSuffix(attrs.Name, "/") // for a folder
			if matches && !isPlaceholder && !yield(file{bucketScheme + bucket + "/" + attrs.Name, attrs.Size}, nil) {
				return
			}
		}
	}
}

func (bucketStore) open(ctx context.Context, name string, offset int64) (io.ReadCloser, error) {
	object, err := objectNamed(name)
	if err != nil {
		return nil, err
	}
	// The service ignores ranges of an object that it decompresses.
	r, err := object.ReadCompressed(true).NewRangeReader(ctx, offset, -1)
	if err != nil {
		return nil, fault.Storage(splitObject(name)).Explain(err)
	}
	return r, nil
}

func (bucketStore) write(ctx context.Context, name string, content func(io.Writer) error) error {
	object, err := objectNamed(name)
	if err != nil {
		return err
	}
	ctx, abandon := context.WithCancel(ctx)
	defer abandon()
	w := object.NewWriter(ctx)
	if err := content(w); err != nil {
		return err
	}
	return w.Close()
}

func (bucketStore) remove(ctx context.Context, name string) error {
	object, err := objectNamed(name)
	if err != nil {
		return err
	}
	if err := object.Delete(ctx); !errors.Is(err, storage.ErrObjectNotExist) {
		return err
	}
	return nil
}

func (bucketStore) same(a, b string) bool {
	return strings.TrimRight(a, "/") == strings.TrimRight(b, "/")
}
