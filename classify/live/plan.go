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
	wanted func(*subject, part) bool
}

// The plan, in order of worth. Each round takes as many reads as it has calls for.
var (
	// The end of a log says most, and the rare error comes up once the floods are skipped.
	firstSteps = []step{
		{errorPart, scouting, nil},
		{errorPart, backwards, not(awaitsScouting)},
		{warningPart, scouting, nil},
		{warningPart, backwards, not(awaitsScouting)},
		{troublePart, scouting, nil},
		{troublePart, backwards, not(awaitsScouting)},
		{launcherPart, backwards, nil},
		{serialPart, backwards, nil},
	}
	// A page from the other end shows an earlier flood, and when the present one began.
	secondSteps = []step{
		{errorPart, forwards, nil},
		{routinePart, forwards, isFirstPage},
		{routinePart, scouting, awaitsScouting},
		{routinePart, backwards, not(awaitsScouting)},
	}
	// The calls that are left go on what scouting skips, and on the other ends.
	lastSteps = []step{
		{errorPart, backwards, awaitsScouting},
		{warningPart, backwards, awaitsScouting},
		{troublePart, backwards, awaitsScouting},
		{routinePart, backwards, awaitsScouting},
		{warningPart, forwards, nil},
		{troublePart, forwards, nil},
		{routinePart, forwards, not(isFirstPage)},
		{launcherPart, forwards, func(s *subject, _ part) bool { return s.isCauseAmidSkippedOutput() }},
		{serialPart, forwards, hasHadPage},
	}
)

func isFirstPage(s *subject, p part) bool    { return s.parts[p].pages[forwards] == 0 }
func hasHadPage(s *subject, p part) bool     { return s.parts[p].pages[backwards] > 0 }
func awaitsScouting(s *subject, p part) bool { return s.parts[p].awaitsScouting() }

func not(f func(*subject, part) bool) func(*subject, part) bool {
	return func(s *subject, p part) bool { return !f(s, p) }
}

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
	offer(in.readsOfStreamEnds())
	offer(in.readsOfSpells())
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

// wants reports whether a step could add to what is known of a job.
func (in *inquiry) wants(s *subject, st step) bool {
	// mostUnskipped is where a flood that cannot be skipped is given up, so that it starves no other job.
	const mostUnskipped = jobCalls * cloudlog.PageSize
	c := &s.parts[st.part]
	// The start of a job's log is worth a call in any case: it shows the SDK and the stages of a launch.
	isStart := st.part == routinePart && st.how == forwards && isFirstPage(s, st.part) && !in.isFleet && !s.isRunning()
	isHopeless := st.how != scouting && (c.hasRiskyFlood || st.part == launcherPart) && c.entries >= mostUnskipped
	return (s.needs(st.part) || isStart) && !s.isFinished(st.part) && !c.left(st.how).isEmpty() && !isHopeless &&
		!(st.part == troublePart && in.patternsRefused) && (st.wanted == nil || st.wanted(s, st.part))
}

// groups returns the jobs that want a step, in groups that share a query.
func (in *inquiry) groups(st step) (groups [][]*subject) {
	jobs := in.jobsThat(func(s *subject) bool { return in.wants(s, st) })
	oneWasNotEnough := slices.ContainsFunc(jobs, func(s *subject) bool { return hasHadPage(s, st.part) })
	isShortOfCalls := oneWasNotEnough && len(jobs) > 1 && 2*len(jobs) >= in.calls
	switch {
	case st.how == forwards && in.isFleet && !oneWasNotEnough:
		return nil
	case st.how == scouting && !isShortOfCalls:
		jobs = slices.DeleteFunc(jobs, func(s *subject) bool { return !s.parts[st.part].hasRiskyFlood })
	}
	reached := func(s *subject) time.Time { return s.parts[st.part].left(st.how).until }
	slices.SortStableFunc(jobs, func(a, b *subject) int { return reached(b).Compare(reached(a)) })
	// Jobs that are unlike would flood each other's pages: a running one's past, or a failed one's workers.
	var ended, launches, running []*subject
	for _, s := range jobs {
		switch {
		case s.isRunning():
			running = append(running, s)
		case s.launchFailed() && st.part < launcherPart:
			launches = append(launches, s)
		default:
			ended = append(ended, s)
		}
	}
	for _, alike := range [][]*subject{ended, launches, running} {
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
