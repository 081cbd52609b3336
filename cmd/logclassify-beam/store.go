package main

import (
	"context"
	"fmt"
	"io"
	"iter"
	"strings"

	"github.com/logclassify/logclassify/internal/glob"
)

// A store holds files. Beam's own file systems will not do: they cannot read
// from an offset, list sizes, or match ** on disk.
type store interface {
	// list yields the files that match, in a fixed order, and stops after an error.
	list(ctx context.Context, g glob.Glob) iter.Seq2[file, error]
	// open reads the bytes as stored, from offset to the end.
	open(ctx context.Context, name string, offset int64) (io.ReadCloser, error)
	// write replaces a file with all that content writes, or leaves it as it was.
	write(ctx context.Context, name string, content func(io.Writer) error) error
	// remove succeeds if the file does not exist.
	remove(ctx context.Context, name string) error
	// same reports whether two names are of one folder.
	same(a, b string) bool
}

type file struct {
	Name string
	Size int64
}

func storeOf(name string) store {
	if inBucket(name) {
		return bucketStore{}
	}
	return diskStore{}
}

// checkLocation rejects a URL that names no store.
func checkLocation(name string) error {
	if bucket, _ := splitObject(name); strings.Contains(name, "://") && (!inBucket(name) || bucket == "" || strings.ContainsAny(bucket, glob.Wildcards)) {
		return fmt.Errorf("%q is neither a local path nor of the form gs://BUCKET/PATH", name)
	}
	return nil
}

// readHead returns the first limit bytes of a file, or all of a shorter one.
func readHead(ctx context.Context, name string, limit int64) ([]byte, error) {
	r, err := storeOf(name).open(ctx, name, 0)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	return io.ReadAll(io.LimitReader(r, limit))
}
