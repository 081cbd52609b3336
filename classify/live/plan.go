package live

import (
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// parts is a set of the parts into which the plan divides a job's log.
type parts uint

const (
	messagePart parts = 1 << iota
	launcherPart
	errorPart
	warningPart
	startupPart
	systemPart
	workerPart
	serialPart // in another resource's log, and so outside wholeLog

	wholeLog = serialPart - 1
)

var partNames = []string{"job messages", "launcher output", "errors", "warnings", "start-up output", "system output", "worker output below WARNING", "serial output"}

func (p parts) names() []string {
	var names []string
	for i, name := range partNames {
		if p&(1<<i) != 0 {
			names = append(names, name)
		}
	}
	return names
}

// A step is one query, shared by all the jobs that want it.
type step struct {
	// The step is skipped once parts have been read. Reading the step to its
	// end reads them, unless it is an excerpt or a search.
	parts   parts
	excerpt bool
	filter  cloudlog.Filter
	// search, if set, narrows the step to the entries that mention a phrase.
	search      func(*inquiry, []*subject) []string
	newestFirst bool
	pages       int
	// wanted selects the jobs; nil means all.
	wanted func(*subject) bool
}

// A plan is the steps to take, in order, while pages last.
type plan struct {
	steps []step
	pages int
}

const (
	// jobPages is the most list calls that one job costs, empty and short pages aside.
	jobPages  = 10
	unlimited = 1 << 20
)

var (
	messages = cloudlog.Streams(logparse.StreamJob)
	launcher = cloudlog.Streams(logparse.StreamLauncher)
	startup  = cloudlog.Streams(logparse.StreamStartup, "harness-startup")
	system   = cloudlog.Streams("system", "kubelet", "docker")

	belowError   = cloudlog.Below(logparse.Error)
	belowWarning = cloudlog.Below(logparse.Warning)
	errorsOnly   = cloudlog.AtLeast(logparse.Error)
	warningsOnly = cloudlog.And(cloudlog.AtLeast(logparse.Warning), belowError)
)

var (
	// A job's outcome, and the trace that ended a launch, are at the end.
	lastMessages = step{parts: messagePart, filter: messages, newestFirst: true, pages: 1}
	lastLauncher = step{parts: launcherPart, filter: launcher, newestFirst: true, pages: 3, wanted: (*subject).launchFailed}
	// This tells how a job failed when other jobs' routine messages have used up the pages.
	lastErrorMessages = step{parts: messagePart, excerpt: true, filter: cloudlog.And(messages, errorsOnly), newestFirst: true, pages: 1}
	// The first error is the likeliest cause; later ones follow from it.
	firstErrors   = step{parts: errorPart, filter: errorsOnly, pages: 3, wanted: (*subject).ran}
	lastErrors    = step{parts: errorPart, filter: errorsOnly, newestFirst: true, pages: 2, wanted: (*subject).ranUnsettled}
	firstWarnings = step{parts: warningPart, filter: warningsOnly, pages: 1, wanted: (*subject).ranUnsettled}
	// The first worker's start-up stands for all, and keeps its traces whole.
	firstStartup = step{parts: startupPart, filter: startup, pages: 1, wanted: (*subject).ran}
	lastOutput   = step{parts: startupPart | systemPart | workerPart, filter: belowWarning, newestFirst: true, pages: jobPages, wanted: (*subject).ranUnexplained}

	messageSigns  = step{parts: messagePart, filter: cloudlog.And(messages, belowError), search: signs(logparse.StreamJob), pages: 1}
	launcherSigns = step{parts: launcherPart, filter: launcher, search: signs(logparse.StreamLauncher), pages: 1, wanted: (*subject).launchFailed}
	startupSigns  = step{parts: startupPart, filter: cloudlog.And(startup, belowError), search: signs(logparse.StreamStartup), pages: 1, wanted: (*subject).ran}
	systemSigns   = step{parts: systemPart, filter: cloudlog.And(system, belowError), search: signs("system", "kubelet", "docker"), pages: 1, wanted: (*subject).ranUnsettled}
	// Blaming an error that the job overcame is worse than naming none.
	recoveries = step{parts: wholeLog, filter: belowError, search: (*inquiry).recoveryPhrases, newestFirst: true, pages: 1}
	// Work items' failures tell why a job paused, and are logged below ERROR.
	itemFailures = step{parts: warningPart | workerPart, filter: belowError, search: itemPhrases, newestFirst: true, pages: 1, wanted: (*subject).mayPause}

	lastSerial = step{parts: serialPart, newestFirst: true, pages: 3, wanted: (*subject).needsSerial}
)

// opening reads a log from its start. Most failed jobs fit in its first page.
func opening(pages int) step { return step{parts: wholeLog, pages: pages} }

func (s step) only(wanted func(*subject) bool) step {
	s.wanted = wanted
	return s
}

func (s step) upTo(pages int) step {
	s.pages = pages
	return s
}

// jobPlan reads one job. The steps up to startupSigns are taken whatever has
// been found, because any of them may hold an earlier or deeper cause.
func jobPlan(openingPages int) plan {
	return plan{pages: openingPages - 1 + jobPages, steps: []step{
		opening(openingPages),
		lastMessages, messageSigns,
		lastLauncher.only(func(s *subject) bool { return s.launchFailed() || !s.hasWorkers && s.diagnosis.State != dataflow.Done }),
		launcherSigns,
		firstErrors, firstStartup, startupSigns,
		recoveries,
		systemSigns, firstWarnings, lastErrors, itemFailures, lastOutput,
	}}
}

// fleetPlan reads many jobs at once. Those with no known cause yet are served first.
func fleetPlan(jobs int) plan {
	const most = 180 // keeps all that is read within maxRemembered
	unsettled := (*subject).ranUnsettled
	return plan{pages: min(jobPages*min(jobs, 3)+jobs/4, most), steps: []step{
		lastMessages, lastErrorMessages, messageSigns,
		lastLauncher, launcherSigns,
		firstErrors.only(unsettled).upTo(2),
		startupSigns.only(unsettled), systemSigns,
		firstErrors.only(func(s *subject) bool { return s.ran() && s.isSettled() }).upTo(1),
		recoveries,
		firstWarnings, lastErrors.upTo(1), itemFailures,
		// Some launches are known to have failed only from the launcher's errors.
		lastLauncher.only((*subject).lacksLauncherOutput).upTo(1),
		lastOutput.upTo(1),
	}}
}

// shares returns how many times a step's pages that many jobs get between them.
func shares(jobs int) int { return min(jobs, 2) + jobs/10 }
