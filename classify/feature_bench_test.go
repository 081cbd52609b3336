package classify_test

import (
	"bytes"
	"fmt"
	"io"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/internal/testkit/genlog"
	"github.com/logclassify/logclassify/logparse"
)

// bySize runs a benchmark on the log of one job with 100 entries, and on that of 10,000 jobs in 200 MB.
func bySize(b *testing.B, run func(*testing.B, genlog.Options)) {
	b.Run("small", func(b *testing.B) { run(b, genlog.Options{Bytes: 110e3, Jobs: 1, Errors: 0.05, Seed: 7}) })
	b.Run("large", func(b *testing.B) { run(b, genlog.Options{Bytes: 200e6, Jobs: 10000, Errors: 0.05, Seed: 7}) })
}

func scanned(b *testing.B, o genlog.Options) *classify.Analyzer {
	data, _ := export(b, o)
	a := classify.New(nil)
	if err := a.Scan(b.Context(), source("log", data)); err != nil {
		b.Fatal(err)
	}
	return a
}

// BenchmarkFingerprints reports on errors that each have values and a frame of their own.
func BenchmarkFingerprints(b *testing.B) {
	for _, n := range []int{100, 200_000} {
		entries := make([]logparse.Entry, n)
		for i := range entries {
			entries[i] = logparse.Entry{Time: time.Unix(1.7e9+int64(i), 0), JobID: "j", Stream: logparse.StreamWorker, Logged: logparse.Error,
				Text: fmt.Sprintf("java.lang.IllegalStateException: no rate for order %d\n\tat com.acme.RateFn.processElement(RateFn.java:%[1]d)", i)}
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				a := classify.New(nil)
				for _, e := range entries {
					a.Add(e)
				}
				a.Report()
			}
		})
	}
}

// BenchmarkBaseline reports on jobs that have been read, against as many others.
func BenchmarkBaseline(b *testing.B) {
	bySize(b, func(b *testing.B, o genlog.Options) {
		failed := scanned(b, o)
		o.Seed++
		good := scanned(b, o)
		for b.Loop() {
			failed.ReportAgainst(good)
		}
	})
}

func BenchmarkJSONLines(b *testing.B) {
	bySize(b, func(b *testing.B, o genlog.Options) {
		report := scanned(b, o).Report()
		for b.Loop() {
			if err := render.JSONLines(io.Discard, report); err != nil {
				b.Fatal(err)
			}
		}
	})
}

// BenchmarkLogs reads, joins, masks and prints a log on one core.
func BenchmarkLogs(b *testing.B) {
	bySize(b, func(b *testing.B, o genlog.Options) {
		data, _ := export(b, o)
		b.SetBytes(int64(len(data)))
		var line []byte
		for b.Loop() {
			for e, err := range logparse.Join(logparse.Entries(bytes.NewReader(data), nil)) {
				if err != nil {
					b.Fatal(err)
				}
				line = render.AppendEntryText(line[:0], &e)
			}
		}
	})
}
