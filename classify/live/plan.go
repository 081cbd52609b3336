package live

import (
	"slices"
	"time"

	"github.com/logclassify/logclassify/logparse/cloudlog"
)

const (
	// jobCalls is the most list calls that one job costs, empty and short pages aside.
	jobCalls = 10
	// jobsPerQuery leaves a filter room for the search and for the repeats to skip.
	jobsPerQuery = 60
)

// A budget bounds a diagnosis. The calls of a round are made side by side.
type budget struct {
	calls int
	// rounds holds the most calls in each round.
	rounds []int
}

// jobBudget allows three rounds for a job that has stopped. A small job ends
// with its first call, so more go beside that only if the job is known to have had workers.
func jobBudget(s *subject) budget {
	switch info := s.info(); {
	case s.isRunning():
		return budget{jobCalls, []int{1, 4, 2, 2, 1}}
	case info.Workers.MachineType != "" && info.Workers.Zone != "":
		return budget{jobCalls, []int{4, 3, jobCalls}}
	}
	return budget{jobCalls, []int{1, 5, jobCalls}}
}

// fleetBudget keeps up to 100 jobs within one minute's quota.
func fleetBudget(jobs int) budget {
	const (
		minuteCalls = cloudlog.ProjectQuota - 5
		mostCalls   = 180 // keeps all that is read within maxRemembered
	)
	calls := min(jobCalls*jobs, minuteCalls+max(0, jobs-100)/2, mostCalls)
	return budget{calls, append([]int{1}, slices.Repeat([]int{jobCalls}, calls/2)...)}
}

// A step is a question about one part, put for all the jobs that still have it.
type step struct {
	part part
	how  pass
	// wanted narrows the jobs; nil means all that need the part.
	wanted func(*coverage) bool
}

// The plan, in order of worth. Each round takes as many reads as it has calls for.
var (
	// The end of a log says most, and the rare error comes up once the floods are skipped.
	firstSteps = []step{
		{errorPart, backwards, nil},
		{warningPart, backwards, nil},
		{troublePart, backwards, nil},
		{launcherPart, backwards, nil},
		{serialPart, backwards, nil},
		{errorPart, anyJob, nil},
		{warningPart, anyJob, nil},
		{troublePart, anyJob, nil},
	}
	// A page from the other end shows an earlier flood, and when the present one began.
	secondSteps = []step{
		{errorPart, forwards, nil},
		{routinePart, forwards, isFirstPage},
		{routinePart, backwards, nil},
	}
	lastSteps = []step{
		{warningPart, forwards, nil},
		{troublePart, forwards, nil},
		{routinePart, forwards, func(c *coverage) bool { return !isFirstPage(c) }},
		{serialPart, forwards, func(c *coverage) bool { return c.pages[backwards] > 0 }},
	}
)

func isFirstPage(c *coverage) bool { return c.pages[forwards] == 0 }

// nextReads returns the most useful reads that are left, n at most.
func (in *inquiry) nextReads(n int, isLast bool) []read {
	// Each step's first read comes before any step's second, so that no part starves in a fleet.
	var turns [][]read
	offer := func(reads []read) {
		for i, r := range reads {
			if i == len(turns) {
				turns = append(turns, nil)
			}
			turns[i] = append(turns[i], r)
		}
	}
	take := func(steps []step) {
		for _, st := range steps {
			var reads []read
			for _, jobs := range in.groups(st) {
				reads = append(reads, in.readOf(st, jobs))
			}
			offer(reads)
		}
	}
	offer(in.readsOfTheEnd())
	offer(in.readsOfTwin())
	if in.calls == 1 && in.jobs[0].isRunning() { // since when is the first question about a running job
		offer(in.readsOfThePast())
	}
	take(firstSteps)
	offer(in.readsAfterCause())
	offer(in.readsOfDates(func(s *subject) bool { return s.inDoubt }))
	take(secondSteps)
	if isLast && len(turns) > 0 { // there is no round left for a doubt that this one raises
		offer(in.readsOfDates(func(s *subject) bool { return !s.inDoubt }))
	}
	if take(lastSteps); len(turns) == 0 {
		offer(in.readsOfThePast())
	}
	all := slices.Concat(turns...)
	return all[:min(n, len(all))]
}

// groups returns the jobs that want a step, in groups that share a query.
func (in *inquiry) groups(st step) (groups [][]*subject) {
	jobs := slices.DeleteFunc(slices.Clone(in.jobs), func(s *subject) bool {
		c := &s.parts[st.part]
		// The start of a job's log is worth a call in any case: it shows the SDK and the stages of a launch.
		needed := s.needs(st.part) || st.part == routinePart && st.how == forwards && isFirstPage(c) && !in.isFleet && !s.isRunning()
		return !needed || s.isFinished(st.part) || c.left(st.how).isEmpty() || st.wanted != nil && !st.wanted(c)
	})
	hasHadPage := slices.ContainsFunc(jobs, func(s *subject) bool { return s.parts[st.part].pages[backwards] > 0 })
	switch {
	case st.part == troublePart && in.patternsRefused,
		st.how != backwards && in.isFleet && !hasHadPage,
		st.how == anyJob && (len(jobs) < 2 || 2*len(jobs) < in.calls): // there are calls enough for each job
		return nil
	}
	reached := func(s *subject) time.Time { return s.parts[st.part].left(st.how).until }
	slices.SortStableFunc(jobs, func(a, b *subject) int { return reached(b).Compare(reached(a)) })
	// Jobs that are unlike would flood each other's pages: a running one's past, or a failed one's workers.
	for _, sort := range [][2]bool{{false, false}, {false, true}, {true, false}} {
		alike := slices.DeleteFunc(slices.Clone(jobs), func(s *subject) bool {
			return [2]bool{s.isRunning(), !s.isRunning() && s.launchFailed() && st.part < launcherPart} != sort
		})
		if len(alike) > 0 {
			groups = slices.AppendSeq(groups, slices.Chunk(alike, groupSize(st, alike)))
		}
	}
	return groups
}

// groupSize halves with each page that has not been enough for the jobs.
func groupSize(st step, jobs []*subject) int {
	const fewest, mostHalvings = 4, 3
	queries := (len(jobs) + jobsPerQuery - 1) / jobsPerQuery
	if st.how == backwards {
		pages := jobs[0].parts[st.part].pages[backwards]
		queries = max(queries, min(1<<min(max(0, pages-1), mostHalvings), len(jobs)/fewest))
	}
	return (len(jobs) + queries - 1) / queries
}
