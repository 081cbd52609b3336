package live

import (
	"slices"
	"time"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// A part is a piece of a job's log that has queries of its own, so that a flood in one cannot hide another.
type part int

const (
	errorPart   part = iota // ERROR and above
	warningPart             // WARNING
	troublePart             // what the search selects from routinePart
	routinePart             // everything below WARNING
	launcherPart
	serialPart // in another resource's log
	partCount
)

// ownParts make up the job's own log.
var ownParts = []part{errorPart, warningPart, troublePart, routinePart, launcherPart}

func (p part) String() string {
	return [...]string{"errors", "warnings", "lines below WARNING that read like errors", "routine output", "launcher output", "serial output"}[p]
}

// partOf returns the one of errorPart, warningPart and routinePart that holds an envelope's severity.
func partOf(logged logparse.Severity) part {
	switch {
	case logged >= logparse.Error:
		return errorPart
	case logged >= logparse.Warning:
		return warningPart
	}
	return routinePart
}

var (
	messages     = cloudlog.Streams(logparse.StreamJob)
	belowWarning = cloudlog.Below(logparse.Warning)
	errorsOnly   = cloudlog.AtLeast(logparse.Error)
	warningsOnly = cloudlog.And(cloudlog.AtLeast(logparse.Warning), cloudlog.Below(logparse.Error))
)

// A pass is a way through a part. Backwards and forwards skip only what cannot hide a cause.
type pass int

const (
	backwards pass = iota
	forwards
	// scouting goes backwards and skips every flood: those in free text too, and those of other
	// jobs. It finds the rare errors in one page, and proves nothing about the rest.
	scouting
	passCount
)

// A coverage is how much of one part of a job's log has been read.
type coverage struct {
	// unread lies between the pages read forwards and those read backwards.
	unread period
	// scouted is how far back scouting has come.
	scouted time.Time
	pages   [passCount]int
	// entries counts the job's share of those pages.
	entries int
	// hasRiskyFlood reports a flood that only scouting may skip.
	hasRiskyFlood bool
	// skipped reports that copies were left out.
	skipped bool
	// blurred reports that a cause may have been missed for good: by the search, or in an earlier window.
	blurred bool
}

// left returns what a pass has still to read.
func (c *coverage) left(how pass) period {
	if how == scouting {
		return c.unread.within(period{until: c.scouted})
	}
	return c.unread
}

func (c *coverage) advance(how pass, page cloudlog.Page) {
	if left := c.left(how).after(how, page); how == scouting {
		c.scouted = left.until
	} else {
		c.unread = left
	}
}

// after returns what is left of p once a page of it has been read.
func (p period) after(how pass, page cloudlog.Page) period {
	switch n := len(page.Entries); {
	case !page.More:
		p.until = p.since.Add(-1)
	case n > 0 && how == forwards:
		p.since = order.Later(p.since, page.Entries[n-1].Time)
	case n > 0:
		p.until = order.Earlier(p.until, page.Entries[n-1].Time)
	}
	return p
}

// awaitsScouting reports whether a rare error may lie unseen behind a risky flood.
func (c *coverage) awaitsScouting() bool { return c.hasRiskyFlood && !c.left(scouting).isEmpty() }

// isFinished reports whether there is no more to read in a part.
func (s *subject) isFinished(p part) bool {
	const launcherTail = 300 // lines: more than the longest trace with which a launch ends
	return s.parts[p].unread.isEmpty() || s.isKnownFromRoutine(p) ||
		p == launcherPart && (s.launcherLines >= launcherTail && !s.isCauseAmidSkippedOutput() || s.isWhole(routinePart))
}

// isKnown reports whether every message in a part that could be a cause has been seen.
func (s *subject) isKnown(p part) bool {
	return s.isFinished(p) && !s.parts[p].blurred || s.isKnownFromRoutine(p)
}

func (s *subject) isKnownFromRoutine(p part) bool {
	return p == troublePart && !s.reliesOnSearch && s.isKnown(routinePart)
}

// isWhole reports whether every entry of a part has been read.
func (s *subject) isWhole(p part) bool {
	return s.parts[p].isWhole() && !s.parts[p].blurred
}

func (c *coverage) isWhole() bool { return c.unread.isEmpty() && !c.skipped }

// hasWholeLog reports whether every entry that was asked for has been read.
func (s *subject) hasWholeLog() bool {
	return !s.isRecentOnly && !s.skippedEarlier && s.isWhole(errorPart) && s.isWhole(warningPart) && s.isWhole(routinePart)
}

// gaps returns the parts that could change the job's verdict and are not known.
func (s *subject) gaps() []part {
	return slices.DeleteFunc([]part{errorPart, warningPart, troublePart, routinePart, launcherPart, serialPart}, func(p part) bool {
		return !s.needs(p) || s.isKnown(p)
	})
}

// needs reports whether the verdict so far could turn on a part.
func (s *subject) needs(p part) bool {
	switch p {
	case routinePart: // a line with no error word cannot outrank a known error that ended the job
		return s.hasFailed() && !s.isSettled()
	case launcherPart:
		return s.launchFailed() || s.isCauseAmidSkippedOutput()
	case serialPart:
		return !s.hasCause() && (s.launchFailed() || s.hasFailed() && !s.hasWorkers) || s.entries == 0 && s.endRead && (s.description != nil || s.misdated)
	}
	return true
}
