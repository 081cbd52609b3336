package classify

import (
	"sync"

	"github.com/logclassify/logclassify/internal/gather"
)

// ownHistory gives a job the last good run of its pipeline before it, among the jobs of one report.
// Each run hands that on to the next, which waits for it. So the jobs must be begun in the order of ids, which start with the time.
func ownHistory(ids []string, jobs map[string][]*gather.Job) baselineFinder {
	fromEarlier, toLater := map[string]chan *heldRun{}, map[string]chan *heldRun{}
	latest := map[pipeline]string{}
	for _, id := range ids {
		if p := pipelineOf(gather.NameAndProject(jobs[id])); id != "" && p.name != "" {
			if earlier, found := latest[p]; found {
				link := make(chan *heldRun, 1)
				toLater[earlier], fromEarlier[id] = link, link
			}
			latest[p] = id
		}
	}
	return func(worker *gather.State, d *diagnosis) *pastRun {
		var last *heldRun
		if link := fromEarlier[d.id]; link != nil {
			last = <-link
		}
		if link := toLater[d.id]; link != nil && d.isGoodRun() {
			link <- &heldRun{id: d.id, job: d.Job}
		} else if link != nil {
			link <- last
		}
		if last == nil || d.blamed() == nil {
			return nil
		}
		return last.asPastRun(worker)
	}
}

// A heldRun is a good run. It is made ready for comparison only if a failure follows it, as few do.
type heldRun struct {
	id   string
	job  *gather.Job
	once sync.Once
	past *pastRun
}

func (r *heldRun) asPastRun(worker *gather.State) *pastRun {
	r.once.Do(func() { r.past, r.job = diagnose(worker, r.id, r.job, nil).asPastRun(), nil })
	return r.past
}
