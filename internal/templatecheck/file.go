package templatecheck

import (
	"errors"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/logclassify/logclassify/logparse"
)

// A file is the text of one input, or of a file that an input names.
type file struct {
	name, text string
	dir        fs.FS // its directory, or nil
	linesAbove int   // in the Dockerfile, for a here-document
}

func readFile(name string, r io.Reader, dir fs.FS) (file, error) {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(unicode.UTF8.NewDecoder())), logparse.MaxRecordBytes+1))
	if err != nil {
		return file{}, err
	}
	if len(data) > logparse.MaxRecordBytes {
		return file{}, errors.New("the file is larger than the limit of 8 MiB")
	}
	return file{name: name, text: strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data)), dir: dir}, nil
}

func (f file) is(other file) bool {
	return filepath.Clean(f.name) == filepath.Clean(other.name) && f.linesAbove == other.linesAbove
}

// lineOf returns the line that holds the first of the anchors to occur, or 0.
func (f file) lineOf(anchors ...string) int {
	for _, anchor := range anchors {
		if at := strings.Index(f.text, anchor); at >= 0 {
			return strings.Count(f.text[:at], "\n") + 1
		}
	}
	return 0
}

// takeStep counts one reference followed, and reports whether there may be more. It ends cycles.
func (r *report) takeStep() bool {
	const maxSteps = 200
	r.steps++
	return r.steps <= maxSteps
}

// open returns the requirements file that from refers to by a relative path: an input
// at that path, else a file below from's directory, else the only input with that base name.
func (r *report) open(from file, name string) (file, bool) {
	if !r.takeStep() {
		return file{}, false
	}
	name = path.Clean(name)
	wanted := file{name: filepath.Join(filepath.Dir(from.name), name)}
	if i := slices.IndexFunc(r.named, wanted.is); i >= 0 {
		return r.named[i], true
	}
	if f, err := readBelow(from.dir, name, wanted.name); err == nil {
		return f, true
	}
	return r.onlyNamed(path.Base(name), from)
}

// onlyNamed returns the one input, other than except, that has the base name.
func (r *report) onlyNamed(base string, except file) (file, bool) {
	alike := slices.DeleteFunc(slices.Clone(r.named), func(f file) bool { return f.is(except) || filepath.Base(f.name) != base })
	if len(alike) != 1 {
		return file{}, false
	}
	return alike[0], true
}

func readBelow(dir fs.FS, name, label string) (file, error) {
	if dir == nil {
		return file{}, fs.ErrNotExist
	}
	if info, err := fs.Stat(dir, name); err != nil || !info.Mode().IsRegular() {
		return file{}, fs.ErrNotExist
	}
	r, err := dir.Open(name)
	if err != nil {
		return file{}, err
	}
	defer r.Close()
	own, err := fs.Sub(dir, path.Dir(name))
	if err != nil {
		return file{}, err
	}
	return readFile(label, r, own)
}
