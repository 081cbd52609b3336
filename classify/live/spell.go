package live

import (
	"iter"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// The engine blames retries that have gone on without a break, and to it skipped copies look like one.

// spellSlots is how many slots before its latest must have a copy, for the engine to take a spell of retries as long.
const spellSlots = 2

// unprobed yields those slots of a flood of retries, by their index, in which copies may have been skipped.
func (s *subject) unprobed(f *flood) iter.Seq2[int, period] {
	return func(yield func(int, period) bool) {
		end := order.Earlier(f.unseen.until, s.latest).Truncate(gather.Slot)
		for i, probed := range f.probed {
			slot := period{end.Add(-gather.Slot), end.Add(-1)}.within(f.unseen)
			if f.wording.Retrying && !probed && !slot.isEmpty() && !yield(i, slot) {
				return
			}
			end = end.Add(-gather.Slot)
		}
	}
}

// readsOfSpells asks for copies in the unprobed slots of the jobs that are in doubt.
func (in *inquiry) readsOfSpells() (reads []read) {
	for _, s := range in.jobs {
		for _, f := range s.floods {
			if !s.inDoubt || !f.dated[backwards] || in.patternsRefused {
				continue
			}
			for i, slot := range s.unprobed(f) {
				reads = append(reads, sideRead(in.client.queryJobs([]*subject{s}, slot, backwards, f.copiesFilter()), func(page cloudlog.Page) error {
					f.probed[i] = true
					return in.addPage(page)
				}))
			}
		}
	}
	return reads
}
