package classify

import (
	"cmp"
	"slices"
	"sync"

	"github.com/logclassify/logclassify/internal/gather"
)

// A history compares each failed run of a pipeline with the last good one before it, among the jobs of one report.
// Which runs are good is known only once all are diagnosed, so until then it holds those that may have a part in that.
type history struct {
	first, last map[pipeline]string // ids, which start with the time
	runs        []*heldRun          // in the order of all the jobs' ids
}

type heldRun struct {
	index    int
	id       string
	pipeline pipeline
	parts    []*gather.Job // which take less memory than the finished job
	isGood   bool
	baseline *heldRun // of one that failed

	once sync.Once
	past *pastRun // of a good one, once it is needed
}

func newHistory(jobs map[string][]*gather.Job) *history {
	h := &history{map[pipeline]string{}, map[pipeline]string{}, make([]*heldRun, len(jobs))}
	for id, parts := range jobs {
		name, project := gather.NameAndProject(parts)
		if p := pipelineOf(name, project); id != "" && p.name != "" {
			h.first[p], h.last[p] = min(id, cmp.Or(h.first[p], id)), max(id, h.last[p])
		}
	}
	return h
}

// take is given each job once, with its place among the sorted ids, perhaps concurrently.
// It reports whether the job is to wait for [history.compare].
func (h *history) take(index int, d *diagnosis, parts []*gather.Job) (waits bool) {
	first, known := h.first[d.pipeline]
	waits = known && d.id > first && d.blamed() != nil
	if waits || known && d.id != "" && d.id < h.last[d.pipeline] && d.isGoodRun() {
		h.runs[index] = &heldRun{index: index, id: d.id, pipeline: d.pipeline, parts: parts, isGood: !waits}
	}
	return waits
}

// compare diagnoses the jobs that wait, each beside its baseline if it has one, and calls done concurrently. It empties h.
func (h *history) compare(state *gather.State, done func(index int, d *diagnosis)) {
	lastGood := map[pipeline]*heldRun{}
	for _, r := range h.runs {
		if r != nil && r.isGood {
			lastGood[r.pipeline] = r
		} else if r != nil {
			r.baseline = lastGood[r.pipeline]
		}
	}
	failed := slices.DeleteFunc(h.runs, func(r *heldRun) bool { return r == nil || r.isGood })
	state.InParallel(len(failed), func(w *gather.State, i int) {
		r := failed[i]
		failed[i] = nil
		done(r.index, diagnose(w, r.id, w.Finish(r.parts), r.baseline.asPastRun(w)))
	})
}

// asPastRun returns nil if r is.
func (r *heldRun) asPastRun(state *gather.State) *pastRun {
	if r == nil {
		return nil
	}
	r.once.Do(func() { r.past, r.parts = diagnose(state, r.id, state.Finish(r.parts), nil).asPastRun(), nil })
	return r.past
}
