package main

import (
	"bufio"
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"io"
	"io/fs"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"github.com/logclassify/logclassify/internal/glob"
)

// diskStore is the local file system.
type diskStore struct{}

// list passes over hidden files and does not enter linked folders, like
// "logclassify scan". A folder that it cannot or will not enter is yielded as a
// file, so that reading it fails and is reported.
func (diskStore) list(_ context.Context, g glob.Glob) iter.Seq2[file, error] {
	return func(yield func(file, error) bool) {
		base := cmp.Or(g.Base, ".")
		switch info, err := os.Stat(base); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			yield(file{}, err)
		case info.IsDir():
			walk(base, "", g, yield)
		default:
			yield(file{base, info.Size()}, nil)
		}
	}
}

// walk yields the matches in the folder base+dir, and returns false once yield has.
func walk(base, dir string, g glob.Glob, yield func(file, error) bool) bool {
	entries, err := os.ReadDir(filepath.Join(base, dir))
	if err != nil {
		return yield(file{Name: filepath.Join(base, dir)}, nil)
	}
	for _, entry := range entries {
		relative, more := dir+entry.Name(), true
		switch fit := g.Fit(relative); {
		case fit == glob.FitsNot || strings.HasPrefix(entry.Name(), "."):
		case entry.IsDir():
			more = walk(base, relative+"/", g, yield)
		default:
			name := filepath.Join(base, relative)
			if info, err := os.Stat(name); err != nil && fit == glob.Fits || err == nil && info.IsDir() {
				more = yield(file{Name: name}, nil)
			} else if fit == glob.Fits && info.Mode().IsRegular() {
				more = yield(file{name, info.Size()}, nil)
			}
		}
		if !more {
			return false
		}
	}
	return true
}

func (diskStore) open(_ context.Context, name string, offset int64) (io.ReadCloser, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	if offset > 0 { // a pipe cannot seek, even to 0
		if _, err := f.Seek(offset, io.SeekStart); err != nil {
			return nil, errors.Join(err, f.Close())
		}
	}
	return f, nil
}

func (diskStore) write(_ context.Context, name string, content func(io.Writer) error) error {
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		return err
	}
	// os.CreateTemp would make the result readable only by its owner.
	draft, err := os.Create(filepath.Join(filepath.Dir(name), ".draft-"+rand.Text()))
	if err != nil {
		return err
	}
	defer os.Remove(draft.Name())
	w := bufio.NewWriter(draft)
	if err := cmp.Or(content(w), w.Flush(), draft.Close()); err != nil {
		return err
	}
	return os.Rename(draft.Name(), name)
}

func (diskStore) remove(_ context.Context, name string) error {
	if err := os.Remove(name); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}

func (diskStore) same(a, b string) bool {
	first, errA := os.Stat(cmp.Or(a, "."))
	second, errB := os.Stat(cmp.Or(b, "."))
	return errA == nil && errB == nil && os.SameFile(first, second)
}
