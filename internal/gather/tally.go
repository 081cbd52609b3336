package gather

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unsafe"

	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

// maxDistinct bounds the distinct errors of one rule and impact.
func maxDistinct(impact Impact) int {
	if impact > Error {
		return 4
	}
	return 24
}

// Slot is the width of the intervals in [Tally.Recent].
const Slot = 10 * time.Minute

// LongSpell is the [Tally.Spell] after which retries are taken to be in vain.
const LongSpell = 15 * time.Minute

// A Key says what a [Tally] counts.
type Key struct {
	Rule   string // empty for an error that no rule knows
	Impact Impact
	// Fingerprint is 0 for a symptom, noise or a marker, and for the errors that there was no room for.
	Fingerprint uint64
}

// A Tally counts the occurrences of one error with one impact.
type Tally struct {
	Key
	Count int64
	// First and Last have times if any occurrence has one.
	First, Last *Sample
	// HasMiddle reports an occurrence between those two. Unlike Count, it is not raised by an entry that was exported twice.
	HasMiddle bool
	// Longest is the report of a stall with the greatest duration.
	Longest *Sample
	// Recent counts by [Slot], Workers by VM, and Attempts holds the failed ones by their key.
	Recent, Workers, Attempts Events
}

// A Sample is a message that a rule matched.
type Sample struct {
	logparse.Entry
	// Alone reports that it is one line, which was judged without those around it.
	Alone bool
	// Duration is how long a stall had lasted.
	Duration time.Duration
	// Identity is that of its error, if it has one.
	Identity match.Identity
	parts    []logparse.Entry // if it was joined from lines
	buffer   []byte           // holds the strings of the entry and the identity
	shared   bool             // it is held in several places, and must not change
}

// share marks s as held in one more place. If it was already, s is only read.
func (s *Sample) share() *Sample {
	if !s.shared {
		s.shared = true
	}
	return s
}

// replace returns what takes the place of s, which may be nil: from itself if that
// is shared, or else a copy of it. A flood of one error keeps reusing the memory of s.
func (s *Sample) replace(from *Sample) *Sample {
	if from.shared {
		return from
	}
	if s == nil || s.shared {
		s = new(Sample)
	}
	buffer := s.buffer
	*s = *from
	s.parts = slices.Clone(from.parts)
	e, id := &s.Entry, &s.Identity
	s.buffer = ownStrings(buffer, &e.InsertID, &e.Text, &e.Stream, &e.VM, &e.Step, &id.Exception, &id.Frame, &id.Step)
	e.JobID, e.JobName, e.Project, e.Region = "", "", "", "" // the job holds these
	return s
}

// ownStrings copies the strings into buffer, which it overwrites and returns, and points them at the copies.
func ownStrings(buffer []byte, fields ...*string) []byte {
	size := 0
	for _, field := range fields {
		size += len(*field)
	}
	buffer = slices.Grow(buffer[:0], size)
	for _, field := range fields {
		start := len(buffer)
		buffer = append(buffer, *field...)
		*field = unsafe.String(unsafe.SliceData(buffer), len(buffer))[start:]
	}
	return buffer
}

// Place returns the entry that holds the sample's line of the given index.
func (s *Sample) Place(index int) logparse.Entry {
	e := s.Entry
	for _, part := range s.parts {
		e = part
		lines := 1 + strings.Count(part.Text, "\n")
		if index < lines {
			break
		}
		index -= lines
	}
	if e.Verbatim {
		e.Line += int64(index)
	}
	return e
}

// Compare orders samples as they were written. Those with no time come first, so use it to find the latest.
func (s *Sample) Compare(other *Sample) int { return logparse.Compare(&s.Entry, &other.Entry) }

// CompareEarliest is Compare with the samples that have no time last, for finding the earliest.
func (s *Sample) CompareEarliest(other *Sample) int { return compareEarliest(&s.Entry, &other.Entry) }

func compareEarliest(a, b *logparse.Entry) int {
	if c := order.FalseFirst(a.Time.IsZero(), b.Time.IsZero()); c != 0 {
		return c
	}
	return logparse.Compare(a, b)
}

// comparePlaces orders the repeats of one entry. The first is the one that is kept, whichever was read first.
func comparePlaces(a, b *logparse.Entry) int {
	return cmp.Or(strings.Compare(a.Source, b.Source), cmp.Compare(a.Line, b.Line), cmp.Compare(a.Offset, b.Offset))
}

// displaces reports whether e takes the place of s, given a comparison that is positive if e is the better of the two.
func displaces(e *logparse.Entry, s *Sample, better int) bool {
	return better > 0 || better == 0 && comparePlaces(e, &s.Entry) < 0
}

// tally returns the tally for key. Of a rule's fingerprints it keeps the smallest,
// which are never displaced, so that their counts are exact in any order.
func (j *Job) tally(key Key) *Tally {
	if t := j.Tallies[key]; t != nil {
		return t
	}
	var largest *Tally
	distinct := 0
	for k, t := range j.Tallies {
		if k.Fingerprint != 0 && k.Impact == key.Impact && k.Rule == key.Rule {
			if distinct++; largest == nil || k.Fingerprint > largest.Fingerprint {
				largest = t
			}
		}
	}
	if key.Fingerprint != 0 && distinct >= maxDistinct(key.Impact) {
		others := j.tally(Key{key.Rule, key.Impact, 0})
		if key.Fingerprint > largest.Fingerprint {
			return others
		}
		others.Merge(largest)
		delete(j.Tallies, largest.Key)
	}
	if j.Tallies == nil {
		j.Tallies = map[Key]*Tally{}
	}
	j.Tallies[key] = &Tally{Key: key}
	return j.Tallies[key]
}

// noteMiddle is called for each occurrence before it is kept.
func (t *Tally) noteMiddle(e *logparse.Entry) {
	differ := func(a, b *logparse.Entry) bool { return !a.Time.Equal(b.Time) || a.InsertID != b.InsertID }
	t.HasMiddle = t.HasMiddle || t.First != nil && !e.Time.IsZero() && !t.First.Time.IsZero() &&
		differ(&t.First.Entry, &t.Last.Entry) && differ(e, &t.First.Entry) && differ(e, &t.Last.Entry)
}

// wouldKeep reports whether e would be the earliest or the latest.
func (t *Tally) wouldKeep(e *logparse.Entry) bool {
	first, last := t.ends(e)
	return first || last
}

// ends reports which of First and Last e would become.
func (t *Tally) ends(e *logparse.Entry) (first, last bool) {
	if t.First == nil {
		return true, true
	}
	return displaces(e, t.First, compareEarliest(&t.First.Entry, e)), displaces(e, t.Last, logparse.Compare(e, &t.Last.Entry))
}

// keep holds on to s, or a copy of it, if it is the earliest, the latest or the longest stall.
func (t *Tally) keep(s *Sample) {
	switch first, last := t.ends(&s.Entry); {
	case first && last:
		t.First = t.First.replace(s).share()
		t.Last = t.First
	case last:
		t.Last = t.Last.replace(s)
	case first:
		t.First = t.First.replace(s)
	}
	if s.Duration > 0 && (t.Longest == nil || displaces(&s.Entry, t.Longest, cmp.Or(order.FalseFirst(!s.Time.IsZero(), !t.Longest.Time.IsZero()),
		cmp.Compare(s.Duration, t.Longest.Duration), s.Compare(t.Longest)))) {
		t.Longest = t.Longest.replace(s)
	}
}

// spread records when and where n occurrences of e were logged.
func (t *Tally) spread(e *logparse.Entry, n int64) {
	if !e.Time.IsZero() {
		slot := e.Time.Truncate(Slot).UTC()
		within := e.Time.Sub(slot)
		t.Recent.add(Event{Time: slot, Count: n, Earliest: within, Latest: within}, maxSlots)
	}
	if e.VM != "" {
		t.Workers.add(Event{Name: e.VM, Count: n}, MaxWorkers)
	}
}

// Spell returns how long the error had gone on at its latest occurrence, with no break longer than a [Slot].
// It looks back only as far as Recent does.
func (t *Tally) Spell() time.Duration {
	since := t.Last.Time
	for _, slot := range slices.Backward(t.Recent) {
		if since.Sub(slot.Time.Add(slot.Latest)) > Slot {
			break
		}
		since = slot.Time.Add(slot.Earliest)
	}
	return t.Last.Time.Sub(since)
}

// Merge adds other's occurrences to t, and shares nothing with it that can change.
func (t *Tally) Merge(other *Tally) {
	t.Count, t.HasMiddle = t.Count+other.Count, t.HasMiddle || other.HasMiddle
	for _, s := range [...]*Sample{other.First, other.Last, other.Longest} {
		if s != nil {
			t.noteMiddle(&s.Entry)
			t.keep(s.share())
		}
	}
	t.Recent.merge(other.Recent, maxSlots)
	t.Workers.merge(other.Workers, MaxWorkers)
	t.Attempts.merge(other.Attempts, maxAttempts)
}
