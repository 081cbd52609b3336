// Package classify tells why a Dataflow job failed, from its log entries.
//
// [Read] diagnoses one saved log and [Message] one message. An [Analyzer] takes
// entries one by one, or many inputs at once. The package never uses the network,
// and its memory does not grow with the size of the input.
package classify

import (
	"context"
	"errors"
	"io"
	"strings"
	"time"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// Options configures a diagnosis. The zero value works, and so does nil.
type Options struct {
	// Rules is the catalogue to match against; nil means [rules.Builtin].
	Rules *rules.Catalogue
	// Entries before Since or after Until are passed over. A zero time sets no
	// bound, and entries that have no time are always read.
	Since, Until time.Time
	// Baseline is the id of the job in the input that failed jobs are compared with, or
	// [NoBaseline]. If it is empty, that is the last good run of each one's pipeline.
	Baseline string
	// Now is the time against which a pause's deadline is judged. The package reads no
	// clock: if Now is zero, a deadline has passed only if the input shows a later time.
	Now time.Time
}

// Read diagnoses the log in r, in any format that package logparse reads.
// Damaged records are counted in the report. If r could not be read to its end,
// or held no entries, Read returns an error together with the report so far.
func Read(r io.Reader, opts *Options) (*Report, error) {
	a := New(opts)
	source := logparse.Source{Open: func(context.Context) (io.ReadCloser, error) { return io.NopCloser(r), nil }}
	err := errors.Join(a.Scan(context.Background(), source), a.state().Reading().Err())
	report := a.Report()
	if err == nil && len(report.Jobs) == 0 {
		err = errors.New(report.Problems[0].String())
	}
	return report, err
}

// Message classifies one message, which may hold a stack trace. It returns nil
// if the message shows no failure.
func Message(text string, opts *Options) *Finding {
	a := New(opts)
	for e, err := range logparse.Entries(strings.NewReader(text), nil) {
		if err == nil {
			e.JobID, e.Source = "", ""
			_ = a.Add(e) // one job is within the limit
		}
	}
	for _, job := range a.Report().Jobs {
		return job.RootCause
	}
	return nil
}
