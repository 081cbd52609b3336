package live

import (
	"fmt"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A meaning is what the engine makes of a message, less its step and the values in it.
type meaning struct {
	// rules lists the ids of all that match.
	rules, exception, frame string
	wording                 match.Wording
	isError, isTraceLine    bool
	// isRemark reports a whole message that its author called information. Unless the search
	// selects it, the engine can blame it only for being among the last of its stream.
	isRemark bool
	// isCounted reports that the engine goes by the work item or stage that each copy names.
	isCounted bool
}

// meaningOf also returns the [classify.Finding.Fingerprint] that e has if it is an error.
func meaningOf(matcher *match.Matcher, e *logparse.Entry) (m meaning, fingerprint string) {
	result := matcher.Match(e, true)
	m = meaning{wording: result.Wording(), isError: result.IsError, isTraceLine: isTraceLine(*e), isRemark: gather.IsRemark(e) && !e.IsLine(),
		isCounted: result.Marked(rules.ItemFailed) != nil || result.Marked(rules.StageFinished) != nil}
	for _, r := range result.Others {
		m.rules += " " + r.ID
	}
	if result.Cause == nil && !m.isError {
		return m, ""
	}
	id := result.Identity()
	m.rules, m.exception, m.frame = id.Rule+m.rules, id.Exception, id.Frame
	return m, fmt.Sprintf("%016x", id.Fingerprint())
}

// isRoutine reports whether the message can have no part in a verdict.
func (m meaning) isRoutine() bool {
	return m.rules == "" && !m.isError && !m.isTraceLine && !m.wording.Alarming
}

// isTraceLine reports whether e is one line of a stack trace.
func isTraceLine(e logparse.Entry) bool {
	if e.Stream != logparse.StreamJob {
		e.Stream = logparse.StreamWorker // in which nothing else counts as a line
	}
	return e.IsLine()
}
