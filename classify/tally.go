package classify

import (
	"slices"

	"github.com/logclassify/logclassify/logparse"
)

// A standing says how far the place and level of a match speak for blaming it. Lower is stronger.
type standing uint8

const (
	fatal    standing = iota // named in the final failure, or the last word of a program that died
	attempt                  // what an attempt at a work item failed with
	live                     // an error
	unjoined                 // a line whose neighbours were not kept
	pasted                   // below ERROR, but in text that someone chose to show
	warned                   // below ERROR; counts only just before a failure
	routine                  // said to be handled, or logged as information
)

// maxVariants bounds the exception types of one family, and the texts of unknown errors.
const maxVariants = 24

type tallyKey struct {
	Rule     string // empty for an error that no rule knows
	Standing standing
	// Variant tells different errors under one rule apart. It is 0 for a known
	// message, and for the variants that there was no room for.
	Variant uint64
}

// A tally counts the matches of a rule and keeps the earliest and the latest.
type tally struct {
	Key         tallyKey
	Count       int64
	First, Last *sample
}

// A sample is a message that a rule matched. It never changes, so it can be shared.
type sample struct {
	logparse.Entry
	parts []logparse.Entry // if it was joined from lines
}

// tally returns the tally for key. Of a rule's variants it keeps the smallest,
// which are never displaced, so that their counts are exact in any order.
func (j *job) tally(key tallyKey) *tally {
	var largest *tally
	variants := 0
	for _, t := range j.Tallies {
		if t.Key == key {
			return t
		}
		if t.Key.Variant != 0 && t.Key.Standing == key.Standing && t.Key.Rule == key.Rule {
			if variants++; largest == nil || t.Key.Variant > largest.Key.Variant {
				largest = t
			}
		}
	}
	if key.Variant != 0 && variants >= maxVariants {
		others := j.tally(tallyKey{key.Rule, key.Standing, 0})
		if key.Variant > largest.Key.Variant {
			return others
		}
		others.merge(largest)
		j.Tallies = slices.DeleteFunc(j.Tallies, func(t *tally) bool { return t == largest })
	}
	t := &tally{Key: key}
	j.Tallies = append(j.Tallies, t)
	return t
}

// add counts n occurrences of e, and calls keep for a copy if e is the earliest or latest.
func (t *tally) add(e *logparse.Entry, n int64, keep func() *sample) {
	t.Count += n
	switch {
	case t.First == nil:
		t.First = keep()
		t.Last = t.First
	case logparse.Compare(e, &t.Last.Entry) > 0:
		t.Last = keep()
	case logparse.Compare(e, &t.First.Entry) < 0:
		t.First = keep()
	}
}

func (t *tally) merge(other *tally) {
	t.add(&other.First.Entry, other.Count, func() *sample { return other.First })
	t.add(&other.Last.Entry, 0, func() *sample { return other.Last })
}
