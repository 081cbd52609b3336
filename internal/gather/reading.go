package gather

import (
	"cmp"
	"errors"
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
func (s *State) Reading() Reading { return s.stored.Reading }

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
	r.Unreadable++
	r.cause = cmp.Or(r.cause, err)
	if path, ok := err.(*fs.PathError); ok && path.Path == source {
		err = path.Err
	}
	source = cmp.Or(source, "<input>")
	r.note(Problem{Source: mask.Line(source), Message: mask.Line(strings.TrimLeft(strings.TrimPrefix(err.Error(), source), ": "))})
}

func (r *Reading) merge(other *Reading) {
	r.Entries += other.Entries
	r.Skipped += other.Skipped
	r.Unreadable += other.Unreadable
	r.cause = cmp.Or(r.cause, other.cause)
	for _, p := range other.Problems {
		r.note(p)
	}
}

// note keeps the first problems, with whole inputs before single records.
func (r *Reading) note(p Problem) {
	at, _ := slices.BinarySearchFunc(r.Problems, p, func(a, b Problem) int {
		return cmp.Or(order.FalseFirst(a.Record, b.Record), strings.Compare(a.Source, b.Source), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Offset, b.Offset))
	})
	if at < maxProblems {
		r.Problems = slices.Insert(r.Problems[:min(len(r.Problems), maxProblems-1)], at, p)
	}
}
