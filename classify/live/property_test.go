package live_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"sync"
	"testing"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
)

var (
	seeds     = flag.Int("seeds", 30, "how many jobs to generate; a tenth as many fleets are")
	firstSeed = flag.Int("first-seed", 0, "the first seed")
)

// A score counts how the default's answers compare with those from the whole log.
type score struct {
	mu                                    sync.Mutex
	jobs, same, partial, calls, mostCalls int
}

func answer(job classify.Job) string {
	if job.RootCause == nil {
		return string(job.Verdict)
	}
	return fmt.Sprint(job.Verdict, " ", job.RootCause.Rule, " ", job.RootCause.Exception, " ", job.RootCause.Fingerprint)
}

// compare requires the answer that every entry gives, unless the report says that it is partial.
func (s *score) compare(w *world, g *generator, job classify.Job) {
	w.Helper()
	w.job.ID = job.ID
	whole := w.only(w.client.Job(w.Context(), w.ref(), &live.JobOptions{All: true}))
	same := answer(job) == answer(whole)
	about := fmt.Sprintf("job %s: got %s, and from every entry %s\nmissing: %v%s", job.ID, answer(job), answer(whole), job.Missing, g.stories[job.ID])
	switch {
	case whole.Partial, !same && !job.Partial, job.Partial && job.Verdict == classify.VerdictCause && job.RootCause.Confidence == classify.High:
		w.Error(about)
	case !same:
		w.Log("partial and different: ", about)
	case job.Partial:
		w.Log("partial: ", about)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.jobs++; same {
		s.same++
	}
	if job.Partial {
		s.partial++
	}
}

func (s *score) spend(w *world, most int) {
	calls := len(w.Logging.Calls())
	if calls > most {
		w.Errorf("%d list calls, want at most %d", calls, most)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.calls, s.mostCalls = s.calls+calls, max(s.mostCalls, calls)
}

// forSeeds also bounds the share of partial answers, since "partial" would excuse any answer.
func forSeeds(t *testing.T, n, mostPartialPercent int, try func(*world, *generator, *score)) {
	var s score
	const batch = 10 // a parallel test's servers stay in memory until its parent ends
	for start, end := *firstSeed, *firstSeed+n; start < end; start += batch {
		t.Run(fmt.Sprint("from ", start), func(t *testing.T) {
			for seed := start; seed < min(start+batch, end); seed++ {
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					w := newWorld(t, func(o *live.Options) { o.CallsPerMinute = 1000 })
					w.client.StopClock(present)
					w.Logging.SetQuota(1000, minute)
					try(w, &generator{Rand: rand.New(rand.NewPCG(uint64(seed), 16)), cloud: w.Cloud, stories: map[string]string{}}, &s)
				})
			}
		})
	}
	t.Logf("%d seeds, %d jobs: %d with the same root cause, %d partial; %.1f list calls a seed, at most %d",
		n, s.jobs, s.same, s.partial, float64(s.calls)/float64(n), s.mostCalls)
	const luck = 2 // jobs, for a short run: a new rule's examples change what the seeds give
	if s.jobs-s.same > s.jobs/200+luck || s.partial > s.jobs*mostPartialPercent/100+luck {
		t.Error("too many answers are partial or different")
	}
}

func TestDefaultGivesTheRootCauseOfTheWholeLog(t *testing.T) {
	forSeeds(t, *seeds, 5, func(w *world, g *generator, s *score) {
		state := pick(g, "FAILED", "FAILED", "FAILED", "RUNNING")
		g.generate(1, state, 1100)
		w.job = g.job
		job := w.diagnose()
		s.spend(w, 10)
		s.compare(w, g, job)
	})
}

func TestFleetGivesTheRootCausesOfTheWholeLogs(t *testing.T) {
	forSeeds(t, max(1, *seeds/10), 1, func(w *world, g *generator, s *score) {
		jobs := 2 + g.IntN(14)
		for n := range jobs {
			g.generate(n, "FAILED", pick(g, 20, 200, 1100))
		}
		report, err := w.client.Jobs(w.Context(), w.scope(), lateEvening)
		if err != nil || len(report.Jobs) != jobs {
			w.Fatalf("%v; got %+v", err, report)
		}
		s.spend(w, 55)
		for _, job := range report.Jobs {
			s.compare(w, g, job)
		}
	})
}
