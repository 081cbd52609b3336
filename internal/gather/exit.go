package gather

import (
	"cmp"
	"slices"
	"time"

	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// markExits finds, for each failed exit of the program, the message that gave the reason.
// It returns the index after the last exit.
func (o *output) markExits() (start int) {
	for i := range o.messages {
		exit := &o.messages[i].Entry
		if o.matcher.Glance(exit) != match.Trouble {
			continue
		}
		result := o.match(exit)
		if result.Marked(rules.Exited) == nil {
			continue
		}
		o.markPassed(start, i, false)
		if reason := o.reasonForExit(start, i, result.Cause != nil); reason >= 0 {
			m := &o.messages[reason]
			o.positions[reason], m.Stream = beforeExit, cmp.Or(exit.Stream, logparse.StreamLauncher)
		}
		start = i + 1
	}
	return start
}

// reasonForExit returns the message from start on that tells why the program exited, or -1: its last
// error, or a plain line after that. explained says that the report of the exit names a cause itself.
func (o *output) reasonForExit(start, exit int, explained bool) int {
	const shutdown = 10 * time.Second // a dying program may log for this long
	cause, caught := -1, false
	var plain []int // since the cause or the last marker
	for i := start; i < exit; i++ {
		e := &o.messages[i].Entry
		switch result := o.match(e); {
		case result != nil && result.Cause != nil && impactOf(result.Cause, e, anywhere, result) <= Error:
			cause, caught, plain = i, e.Stated && len(result.Trace.Frames) > 0 && !result.Trace.Uncaught, nil
		case result != nil && result.Has(rules.Marker):
			plain = nil
		case result != nil && len(result.Others) > 0, e.Text == "":
		case !e.Stated, e.Severity >= logparse.Error, o.readsAsError(e):
			plain = append(plain, i)
		}
	}
	if cause >= 0 && o.positions[cause] == passed && o.messages[exit].Time.Sub(o.messages[cause].Time) > shutdown {
		cause = -1
	}
	if explained || cause >= 0 && !caught {
		return cause
	}
	return o.plainReason(plain, cause)
}

// plainReason returns the last of the final plain messages that reads as a cause when taken for an
// error; or else known, if there is one; or else the very last. It raises a plain message to ERROR.
func (o *output) plainReason(plain []int, known int) int {
	const searched = 2
	plain = plain[max(0, len(plain)-searched):]
	for _, i := range slices.Backward(plain) {
		e := o.messages[i].Entry
		e.Severity, e.Stream = max(e.Severity, logparse.Error), cmp.Or(e.Stream, logparse.StreamLauncher)
		if result := o.match(&e); result.Cause != nil && (known < 0 || result.Cause.Layer != rules.Guess) {
			o.messages[i].Entry = e
			return i
		}
	}
	if known >= 0 || len(plain) == 0 {
		return known
	}
	last := plain[len(plain)-1]
	o.messages[last].Severity = max(o.messages[last].Severity, logparse.Error)
	return last
}
