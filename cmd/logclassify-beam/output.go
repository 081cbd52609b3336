package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"path"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/internal/glob"
)

func init() {
	register.DoFn2x2[context.Context, []byte, []byte, error](&clearFn{})
	register.DoFn3x2[context.Context, int64, func(*[]byte) bool, string, error](&writeFn{})
}

const (
	summaryFile  = "summary.json"
	problemsFile = "problems.jsonl"
	schemaFile   = "bigquery-schema.json"
	jobsFiles    = "jobs*.jsonl"
	shardFormat  = "jobs-%05d-of-%05d.jsonl"
)

var shardPattern = regexp.MustCompile(`^jobs-\d{5}-of-\d{5}\.jsonl$`)

// An outputDir holds the results of one run. Its summary is removed first and
// written last, so a folder that has one is complete.
type outputDir string

func (d outputDir) path(name string) string { return strings.TrimRight(string(d), "/") + "/" + name }

func (d outputDir) store() store { return storeOf(string(d)) }

// owns reports whether a file is one that the pipeline writes.
func (d outputDir) owns(file string) bool {
	dir, name := path.Split(filepath.ToSlash(file))
	isResult := name == summaryFile || name == problemsFile || name == schemaFile || shardPattern.MatchString(name)
	return isResult && d.store().same(string(d), dir)
}

// shards returns the jobs files of earlier runs. Any other file that would pass
// for one is an error: it is not the pipeline's to remove, and would mix with the results.
func (d outputDir) shards(ctx context.Context) (names []string, err error) {
	for f, err := range d.store().list(ctx, glob.Glob{Base: d.path(""), Segments: []string{jobsFiles}}) {
		if err != nil {
			return nil, fmt.Errorf("listing the output folder: %w", err)
		}
		if !d.owns(f.Name) {
			return nil, fmt.Errorf("%s would be taken for a result, as %s; move it, or choose another --output", f.Name, jobsFiles)
		}
		names = append(names, f.Name)
	}
	return names, nil
}

// prepare writes the schema, which shows before any work is done that the folder can be used.
func (d outputDir) prepare(ctx context.Context) error {
	if _, err := d.shards(ctx); err != nil {
		return err
	}
	return d.write(ctx, schemaFile, render.BigQuerySchema)
}

func (d outputDir) write(ctx context.Context, name string, content func(io.Writer) error) error {
	if err := d.store().write(ctx, d.path(name), content); err != nil {
		return fmt.Errorf("writing %s: %w", d.path(name), err)
	}
	return nil
}

func (d outputDir) writeJSON(ctx context.Context, name string, value any) error {
	return d.write(ctx, name, func(w io.Writer) error {
		encoder := newEncoder(w)
		encoder.SetIndent("", "  ")
		return encoder.Encode(value)
	})
}

func newEncoder(w io.Writer) *json.Encoder {
	encoder := json.NewEncoder(w)
	encoder.SetEscapeHTML(false)
	return encoder
}

// clearFn removes an earlier run's results, and then passes its impulse on.
// As a step of the pipeline, it does nothing when a job is only printed or staged.
type clearFn struct{ Output outputDir }

func (fn *clearFn) ProcessElement(ctx context.Context, impulse []byte) ([]byte, error) {
	shards, err := fn.Output.shards(ctx)
	if err != nil {
		return nil, err
	}
	for _, name := range append([]string{fn.Output.path(summaryFile), fn.Output.path(problemsFile)}, shards...) {
		if err := fn.Output.store().remove(ctx, name); err != nil {
			return nil, fmt.Errorf("removing %s: %w", name, err)
		}
	}
	return impulse, nil
}

// writeFn writes the lines of one shard and returns the file's name. A retry replaces the same file.
type writeFn struct {
	Output outputDir
	Shards int
}

func (fn *writeFn) ProcessElement(ctx context.Context, shard int64, nextLine func(*[]byte) bool) (string, error) {
	name := fmt.Sprintf(shardFormat, shard, fn.Shards)
	return name, fn.Output.write(ctx, name, func(w io.Writer) error {
		for line := range values(nextLine) {
			if _, err := w.Write(line); err != nil {
				return err
			}
		}
		return nil
	})
}
