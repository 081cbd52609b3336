// Package logparse turns Dataflow logs, in any of the shapes in which people
// save or paste them, into [Entry] values.
//
// Start with [Entries]. It recognises the format by content, holds a bounded
// amount of input at a time and never uses the network. Entries are returned as
// logged: secrets in them are not masked.
package logparse

import (
	"cmp"
	"context"
	"io"
	"strings"
	"time"
)

// An Entry is one log record. Any field may be empty.
type Entry struct {
	Time     time.Time
	InsertID string
	// Text is the message, followed by its stack trace if that has a field of its own.
	Text string

	JobID, JobName, Project, Region string
	Stream, VM, Step                string

	// Source names the input. Line counts from 1. Offset is in bytes, and is set
	// in place of Line when only a byte range of the input was read.
	Source       string
	Line, Offset int64

	// Job is set when the record describes a job, as the output of
	// "gcloud dataflow jobs describe" does, and is not a log entry.
	Job *JobInfo

	// Severity is the true severity; Logged is the one on the envelope.
	Severity, Logged Severity
	// Stated reports that the author of Text chose Severity. It is false for
	// captured output, which a collector stamps INFO whatever it says.
	Stated bool
	// LocalTime reports that the time stamp names no known offset, so Time
	// holds its wall clock reading as if that were UTC.
	LocalTime bool
	// Unlabelled reports that the format has no field for the job, so JobID is
	// set only if Text names one.
	Unlabelled bool
	// Verbatim reports that the lines of Text are consecutive lines of the source.
	Verbatim bool
}

// A Source is a named input that is opened when its turn comes.
type Source struct {
	Name string
	Open func(context.Context) (io.ReadCloser, error)
}

// Clone returns a copy of e that shares no memory with the buffer it was read from.
func (e *Entry) Clone() Entry {
	c := *e
	fields := c.strings()
	size := 0
	for _, f := range fields {
		size += len(*f)
	}
	var all strings.Builder
	all.Grow(size)
	for _, f := range fields {
		start := all.Len()
		all.WriteString(*f)
		*f = all.String()[start:]
	}
	return c
}

// strings returns the fields that may borrow a reader's memory.
func (e *Entry) strings() [9]*string {
	return [...]*string{&e.InsertID, &e.Text, &e.JobID, &e.JobName, &e.Project, &e.Region, &e.Stream, &e.VM, &e.Step}
}

// Compare orders entries as they were written: by time, then by the numbers in
// their insert ids, then by position in the input.
func Compare(a, b *Entry) int {
	if c := a.Time.Compare(b.Time); c != 0 {
		return c
	}
	if c := compareNumbered(a.InsertID, b.InsertID); c != 0 {
		return c
	}
	if a.InsertID != "" { // a repeat is the same entry wherever it stands
		return cmp.Or(strings.Compare(a.VM, b.VM), strings.Compare(a.Stream, b.Stream), strings.Compare(a.Text, b.Text))
	}
	return cmp.Or(strings.Compare(a.Source, b.Source), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Offset, b.Offset), strings.Compare(a.Text, b.Text))
}

// compareNumbered compares strings with each run of digits ordered by its length first.
func compareNumbered(a, b string) int {
	for a != "" && b != "" {
		m, n := digits(a), digits(b)
		if m == 0 || n == 0 {
			m, n = 1, 1
		}
		if c := cmp.Or(cmp.Compare(m, n), strings.Compare(a[:m], b[:n])); c != 0 {
			return c
		}
		a, b = a[m:], b[n:]
	}
	return cmp.Compare(len(a), len(b))
}
