package sink

import (
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

const (
	// quietTime is how long an error that a look dismissed prompts no other, and the
	// least time from a pushed error to saying that the job has recovered.
	quietTime = 5 * time.Minute
	// echoTime takes its place for an error that is told under another fingerprint.
	echoTime = 30 * time.Minute
	// failureAge is how far back a sweep looks for failures of jobs that no sweep has seen before.
	failureAge = 24 * time.Hour
)

// needsLook reports whether j's log may hold news, going by t and by what is known
// without it. Reads of the log are scarce: see [callsPerMinute].
func (j *job) needsLook(t *trigger) bool {
	r, info := &j.record, j.info
	switch isFinalNews := t.isFinal && !r.hasToldFailure(time.Time{}) && !j.hasDismissed(t, t.kind(), t.time); {
	case info.State == dataflow.Done, t.isReview:
		return false
	case isStopped(info.State):
		return isFinalNews && r.lastEnd().End == "" || t.isSweep() && !r.Held.IsZero()
	case info.State == dataflow.Failed && t.isSweep():
		isRecent := time.Since(info.StateTime) < failureAge
		return r.Unread && isRecent || !r.hasToldFailure(info.StateTime) && (isRecent || r.State.Name != "")
	case info.State == dataflow.Failed && !r.hasToldFailure(info.StateTime), isFinalNews, r.hasPauseNews(info):
		return true
	case t.isSweep() && info.State == dataflow.Running && (r.isSummaryDue() || r.Erring && t.isRead && len(t.errors) == 0):
		return true
	}
	return j.hasNewError(t) && !r.isCapped()
}

// needsHold reports whether t's errors are the first that must be left to a summary.
func (j *job) needsHold(t *trigger) bool {
	r := &j.record
	runsOn := j.info.State == dataflow.Running || j.info.State == dataflow.Draining || j.info.State == "" && r.lastEnd().End == ""
	return r.Held.IsZero() && runsOn && (t.isOverflow && !j.info.Batch || r.isCapped() && j.hasNewError(t))
}

func (j *job) hasNewError(t *trigger) bool {
	return slices.ContainsFunc(t.errors, func(f classify.Finding) bool {
		return !j.record.hasTold(f) && !j.hasDismissed(t, f.Fingerprint, order.Earlier(lastSeen(f), t.arrived)) && isWorthAlerting(f, j.info)
	})
}

// isWorthAlerting reports whether an error matters to a job in that state. A batch
// job, or a launch, soon succeeds, fails or pauses by itself, unless it has stalled.
func isWorthAlerting(f classify.Finding, info logparse.JobInfo) bool {
	switch {
	case info.State == "" || info.State == dataflow.Failed || dataflow.IsPaused(info.State) || info.Streaming:
		return true
	case info.State == dataflow.Running:
		return !info.Batch || isCause(f) && f.Category == "stall"
	}
	return false
}

func isStopped(state string) bool { return dataflow.IsStopped(state) || state == dataflow.Cancelling }

// A dismissal is a kind of error that a look has dealt with. Sweeps keep their own,
// so that they catch what a push's look was too early to see.
type dismissal struct {
	kind    string
	isSweep bool
}

func (j *job) hasDismissed(t *trigger, kind string, at time.Time) bool {
	until, ok := j.dismissed[dismissal{kind, t.isSweep()}]
	return ok && !at.After(until)
}

// dismiss notes that d has dealt with t, and with the errors that it read.
func (j *job) dismiss(t *trigger, d *diagnosis) {
	if d.showsRetries() {
		return // the next attempt may be the last
	}
	if j.dismissed == nil || len(j.dismissed) > fingerprintsKept {
		j.dismissed = map[dismissal]time.Time{}
	}
	extend := func(kind string, until time.Time) {
		key := dismissal{kind, t.isSweep()}
		j.dismissed[key] = order.Later(j.dismissed[key], until)
	}
	for _, f := range slices.Concat(findings(&d.job), t.errors) {
		extend(f.Fingerprint, lastSeen(f).Add(quietTime))
	}
	if t.isFinal {
		extend(t.kind(), t.time)
	} else if d.isEcho {
		extend(t.kind(), t.time.Add(echoTime))
	}
}
