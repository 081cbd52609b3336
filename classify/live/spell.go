package live

import (
	"iter"
	"slices"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// The engine blames retries that have gone on without a break, and to it skipped copies look like one.

// A probe looks for the last copy before a moment. They are so far apart that those copies leave no break, and so many that they make a long spell.
const (
	probeStep  = gather.Slot * 4 / 5
	probeCount = (gather.LongSpell + probeStep - 1) / probeStep
)

// unprobed yields, for a flood of retries that has been set aside, the index and period of each probe that has not been made.
func (s *subject) unprobed(f *flood) iter.Seq2[int, period] {
	return func(yield func(int, period) bool) {
		if !f.wording.Retrying || !slices.ContainsFunc(s.diagnosis.Findings, func(of classify.Finding) bool { return f.is(&of) && of.SetAside != "" }) {
			return
		}
		until := order.Earlier(f.unseen.until, s.latest)
		for i, probed := range f.probed {
			until = until.Add(-probeStep)
			probe := period{until.Add(-probeStep), until}.within(f.unseen)
			if !probed && !probe.isEmpty() && !yield(i, probe) {
				return
			}
		}
	}
}

// readsOfSpells makes the probes of the jobs that are in doubt, once a flood's last copy is known.
func (in *inquiry) readsOfSpells() (reads []read) {
	for _, s := range in.jobs {
		for _, f := range s.floods {
			if !s.inDoubt || !f.dated[backwards] || in.patternsRefused {
				continue
			}
			for i, probe := range s.unprobed(f) {
				reads = append(reads, sideRead(in.client.queryJobs([]*subject{s}, probe, backwards, f.copiesFilter()), func(page cloudlog.Page) error {
					f.probed[i] = true
					return in.addPage(page)
				}))
			}
		}
	}
	return reads
}
