package gather

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

const maxProblems = 100

// A Reading says how much was read, and what could not be.
type Reading struct {
	Entries, Skipped, Unreadable int64
	Reports                      int64 // inputs that are reports, and were passed over
	FirstReport                  string
	Problems                     []Problem // the first ones, masked
	cause                        error     // why the first unreadable input was
}

// A Problem is an input, or a record in it, that could not be read.
type Problem struct {
	Source       string
	Line, Offset int64
	Record       bool
	Message      string
}

// Reading returns the counts so far. The caller must not change its Problems.
// Reports count as unreadable where there is nothing else to diagnose.
func (s *State) Reading() Reading {
	r := s.stored.Reading
	if r.Reports > 0 && len(s.stored.Jobs)+len(s.stored.Orphans) == 0 {
		r.Unreadable, r.Reports, r.Problems = r.Unreadable+r.Reports, 0, slices.Clone(r.Problems)
		r.note(Problem{Source: r.FirstReport, Message: logparse.ErrReport.Error()})
		r.cause = cmp.Or(r.cause, fmt.Errorf("%s %w", r.FirstReport, logparse.ErrReport))
	}
	return r
}

// Err returns why the first unreadable input was, or nil.
func (r Reading) Err() error { return r.cause }

// AddError records an error from reading the named source: a damaged record if
// it is a [*logparse.SyntaxError], or else an unreadable input.
func (s *State) AddError(source string, err error) {
	r := &s.stored.Reading
	if damage, ok := errors.AsType[*logparse.SyntaxError](err); ok {
		r.Skipped++
		r.note(Problem{Source: mask.Line(damage.Source), Line: damage.Line, Offset: damage.Offset, Record: true, Message: mask.Line(damage.Err.Error())})
		return
	}
	source = cmp.Or(source, "<input>")
	if errors.Is(err, logparse.ErrReport) {
		r.merge(&Reading{Reports: 1, FirstReport: mask.Line(source)})
		return
	}
	r.Unreadable++
	r.cause = cmp.Or(r.cause, err)
	if path, ok := err.(*fs.PathError); ok && path.Path == source {
		err = path.Err
	}
	r.note(Problem{Source: mask.Line(source), Message: mask.Line(strings.TrimLeft(strings.TrimPrefix(err.Error(), source), ": "))})
}

func (r *Reading) merge(other *Reading) {
	r.Entries += other.Entries
	r.Skipped += other.Skipped
	r.Unreadable += other.Unreadable
	if other.Reports > 0 && (r.Reports == 0 || other.FirstReport < r.FirstReport) {
		r.FirstReport = other.FirstReport
	}
	r.Reports += other.Reports
	r.cause = cmp.Or(r.cause, other.cause)
	for _, p := range other.Problems {
		r.note(p)
	}
}

// note keeps the first problems, with whole inputs before single records.
func (r *Reading) note(p Problem) {
	at, _ := slices.BinarySearchFunc(r.Problems, p, func(a, b Problem) int {
		return cmp.Or(order.FalseFirst(a.Record, b.Record), strings.Compare(a.Source, b.Source), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Offset, b.Offset),
			strings.Compare(a.Message, b.Message))
	})
	if at < maxProblems {
		r.Problems = slices.Insert(r.Problems[:min(len(r.Problems), maxProblems-1)], at, p)
	}
}
