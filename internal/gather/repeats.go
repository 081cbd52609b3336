package gather

import (
	"hash/maphash"
	"slices"

	"github.com/logclassify/logclassify/logparse"
)

const (
	// repeatsFrom is how many messages are judged before it is worth looking for repeats.
	repeatsFrom = 64
	// repeatBytes bounds what is remembered. All is forgotten when there is more.
	repeatBytes = 512 << 10
)

// repeats remembers the judgements of the messages that have come more than once, as those of a storm do.
// A message that has not costs only a hash.
type repeats struct {
	judged int
	last   judgement // of a message that is not remembered
	seen   *[1024]uint32
	known  map[message]*judgement
	size   int
}

// A message is all of an entry that its judgement depends on.
type message struct {
	text, stream, step string
	severity, logged   logparse.Severity
	stated, unlabelled bool
	at                 position
}

var textSeed = maphash.MakeSeed()

// recall returns the judgement of e, which is valid until the next call.
func (s *State) recall(e *logparse.Entry, at position) *judgement {
	r := &s.repeats
	if !r.mayHaveSeen(e.Text) {
		s.judge(&r.last, e, at)
		return &r.last
	}
	m := message{e.Text, e.Stream, e.Step, e.Severity, e.Logged, e.Stated, e.Unlabelled, at}
	judged := r.known[m]
	if judged == nil {
		s.judge(&r.last, e, at)
		judged = new(r.last)
		judged.hits = slices.Clone(judged.hits)
		const overhead = 384
		id := &judged.identity
		size := len(ownStrings(nil, &m.text, &m.stream, &m.step, &id.Exception, &id.Frame, &id.Step)) + overhead
		if r.size += size; r.known == nil || r.size > repeatBytes {
			r.known, r.size = map[message]*judgement{}, size
		}
		r.known[m] = judged
	}
	return judged
}

func (r *repeats) mayHaveSeen(text string) bool {
	if r.judged++; r.judged < repeatsFrom || len(text) > LongestSample {
		return false
	}
	if r.seen == nil {
		r.seen = new([1024]uint32)
	}
	hash := maphash.String(textSeed, text)
	slot := &r.seen[hash%uint64(len(r.seen))]
	before := *slot
	*slot = uint32(hash >> 32)
	return before == *slot
}
