package classify_test

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/genlog"
	"github.com/logclassify/logclassify/logparse"
)

func source(name string, data []byte) logparse.Source {
	return logparse.Source{Name: name, Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(data)), nil }}
}

func TestEveryFormatGivesThePlantedFailures(t *testing.T) {
	for _, format := range genlog.Formats() {
		data, truths := export(t, genlog.Options{Bytes: 1.5e6, Seed: 2, Jobs: 18, Format: format, Errors: 0.1})
		report, err := classify.Read(bytes.NewReader(data), nil)
		if err != nil || len(report.Jobs) != len(truths) {
			t.Fatalf("%s: %d jobs, error %v", format, len(report.Jobs), err)
		}
		for _, truth := range truths {
			job := report.Jobs[slices.IndexFunc(report.Jobs, func(j classify.Job) bool { return j.ID == truth.ID })]
			if job.Entries != int64(truth.Entries) || (job.RootCause == nil) != (truth.Planted == "") ||
				job.RootCause != nil && !strings.Contains(job.RootCause.Evidence[0].Text, truth.Planted) {
				t.Errorf("%s: want %+v, got %d entries and %+v", format, truth, job.Entries, job.RootCause)
			}
		}

		oneByOne := classify.New(nil)
		for e := range logparse.Entries(bytes.NewReader(data), nil) {
			oneByOne.Add(e)
		}
		if diff := cmp.Diff(report, oneByOne.Report()); diff != "" {
			t.Errorf("%s (-Read +Add):\n%.2000s", format, diff)
		}
	}
}

func TestScanReportsWhatItCannotReadAndGoesOn(t *testing.T) {
	data, _ := export(t, genlog.Options{Bytes: 20e3, Jobs: 1})
	sources := []logparse.Source{{Name: "locked", Open: func(context.Context) (io.ReadCloser, error) { return nil, errors.New("password=hunter2 refused") }}}
	for i := range 20 {
		sources = append(sources, source(fmt.Sprint("part", i), data))
	}
	a := classify.New(nil)
	if err := a.Scan(t.Context(), append(sources, source("cut", data[:len(data)-9]))...); err != nil {
		t.Fatal(err)
	}
	lines := int64(bytes.Count(data, []byte("\n")))
	report := a.Report()
	want := fmt.Sprintf("[locked: password=[masked] refused cut:%d: the export is truncated: the JSON ends too soon]", lines)
	if report.Stats != (classify.Stats{Entries: 21*lines - 1, Skipped: 1, Unreadable: 1}) || fmt.Sprint(report.Problems) != want {
		t.Errorf("got %+v and %v", report.Stats, report.Problems)
	}
}

func TestScanStopsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if err := classify.New(nil).Scan(ctx, source("log", []byte("up"))); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// Past a few dozen jobs, the workers of a scan gather into the same ones.
func TestAFleetGivesTheSameReportOnManyCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8))
	fleet, _ := export(t, genlog.Options{Bytes: 3e6, Seed: 3, Jobs: 150, Errors: 0.05})
	busy, _ := export(t, genlog.Options{Bytes: 2e6, Seed: 4, Jobs: 1, Errors: 0.05}) // which every worker wants at once
	data := slices.Concat(fleet, busy)
	scanned, oneByOne := classify.New(nil), classify.New(nil)
	for range 2 {
		if err := scanned.Scan(t.Context(), source("log", data)); err != nil {
			t.Fatal(err)
		}
		for e := range logparse.Entries(bytes.NewReader(data), &logparse.Options{Name: "log"}) {
			oneByOne.Add(e)
		}
	}
	got, _ := json.Marshal(scanned.Report())
	if want, _ := json.Marshal(oneByOne.Report()); !bytes.Equal(got, want) {
		t.Errorf("(-Add +Scan):\n%.2000s", cmp.Diff(oneByOne.Report(), scanned.Report()))
	}
}

func TestScanKeepsToTheJobLimit(t *testing.T) {
	var log []byte
	for i := range classify.MaxJobs + 1 {
		log = fmt.Appendf(log, `{"resource":{"labels":{"job_id":"%d"}},"logName":"job-message","severity":"INFO","textPayload":"up"}`+"\n", i)
	}
	_, allButOne, _ := bytes.Cut(log, []byte("\n"))
	if err := classify.New(nil).Scan(t.Context(), source("log", allButOne)); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if err := classify.New(nil).Scan(t.Context(), source("log", log)); !errors.Is(err, classify.ErrTooManyJobs) {
		t.Errorf("past the limit: %v", err)
	}
}
