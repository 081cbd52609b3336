package gather

import (
	"slices"

	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// An Impact is what one message shows that its error did to the job, the gravest first.
type Impact uint8

// The impacts, each with a message that has it.
const (
	Fatal      Impact = iota // Workflow failed. Causes: ERROR; or the last output of a program that exited
	FailedWork               // Error message from worker: ERROR
	Error                    // ERROR, logged as an error
	Warning                  // ERROR, logged as a warning; or a traceback after which the program went on
	Retried                  // Will retry in 5s: ERROR
	Handled                  // Skipping the cache: ERROR; or ERROR, logged as information
)

// A position is what the output around a message says of it.
type position uint8

const (
	anywhere   position = iota // nothing
	alone                      // it is one line, and those around it were not kept
	passed                     // the program went on after it
	lastLogged                 // it is the last in its stream that reads like an error
	beforeExit                 // the program then exited in failure
)

// IsPasted reports whether e is from text that a person picked out, where even a warning may be the point.
func IsPasted(e *logparse.Entry) bool { return e.Unlabelled && e.Stream != logparse.StreamLauncher }

// IsRemark reports whether e is a program's own information, which may quote a final failure but is not one.
func IsRemark(e *logparse.Entry) bool {
	return e.Stated && e.Severity < logparse.Warning && !e.Unlabelled && e.Stream != logparse.StreamJob && e.Stream != ""
}

// impactOf weighs a match of r, or an unknown error if r is nil.
func impactOf(r *rules.Rule, e *logparse.Entry, at position, result *match.Result) Impact {
	isError, fromService := e.Severity >= logparse.Error, e.Stream == logparse.StreamJob
	failsWork := slices.ContainsFunc(result.Others, func(o *rules.Rule) bool { return o.Has(rules.AttemptFailed) && (isError || o.AnyLevel) })
	switch {
	case at == beforeExit, result.IsFinal() && !IsRemark(e):
		return Fatal
	case at == passed:
		return max(Warning, statedImpact(r, e, at, result))
	case result.Trace.Uncaught && isError:
		return Fatal
	case failsWork, fromService && isError && len(result.Trace.Frames) > 0: // the service reports each failed attempt
		return FailedWork
	case !isError:
		return statedImpact(r, e, at, result)
	case r == nil && e.IsFromMachine():
		return Warning
	case e.Stated && (e.Stream == "" || e.Stream == logparse.StreamLauncher) && result.Wording().Handled:
		return Warning // the program would have said so had it given up
	}
	return Error
}

// statedImpact weighs a message by what its author said of it, where that is less than an error.
func statedImpact(r *rules.Rule, e *logparse.Entry, at position, result *match.Result) Impact {
	known, hasTrace, fromService := r != nil && !r.IsFamily(), len(result.Trace.Frames) > 0, e.Stream == logparse.StreamJob
	anyLevel, wording := known && r.AnyLevel, result.Wording()
	switch {
	case e.Severity >= logparse.Error:
		return Error
	case result.Has(rules.Noise) && (e.Stated || !anyLevel):
		return Handled
	case wording.GivesUp, anyLevel && (fromService || !e.Stated || !wording.Handled):
		return Error
	case e.Stated && wording.Retrying:
		return Retried
	case wording.Handled && (e.Stated || !hasTrace && (r == nil || r.Layer == rules.Guess)):
		return Handled
	case e.Stated && e.Severity < logparse.Warning && !fromService && at != lastLogged && !(hasTrace && IsPasted(e)):
		return Handled
	case !e.Stated && !wording.Handled && (known || IsPasted(e)):
		return Error // output with no severity says only what its words do
	}
	return Warning
}
