package classify

import (
	"cmp"
	"slices"
	"time"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// readOutput joins the kept lines of a group into messages and tallies them.
func (a *Analyzer) readOutput(j *job, g *lineGroup) {
	runs := [][]*line{slices.Concat(g.Head, g.Tail)}
	if g.Gapped {
		runs = [][]*line{g.Head, g.Tail}
	}
	for _, run := range runs {
		run = inWrittenOrder(run)
		entries := make([]logparse.Entry, len(run))
		for i, l := range run {
			entries[i] = l.entry(g.Key)
		}
		messages := logparse.Messages(entries)
		found := a.tallyMessages(messages, run, nil)
		if slices.ContainsFunc(found.Tallies, func(t *tally) bool { return t.Key.Rule != "" && a.catalogue.Rule(t.Key.Rule).Has(rules.Exited) }) {
			found = a.tallyMessages(messages, run, a.lastWords(messages))
		}
		j.mergeSummary(found)
	}
}

func (a *Analyzer) tallyMessages(messages []logparse.Message, lines []*line, last map[int]bool) *job {
	found := new(job)
	for i := range messages {
		m, in := &messages[i], whole
		if last[i] {
			in = lastWord
		} else if isSurvived(messages, i) {
			in = survived
		}
		if result := a.match(&m.Entry); result != nil {
			a.record(found, &m.Entry, m.Parts, lines[0].Count, in, result)
		}
		lines = lines[len(m.Parts):]
	}
	return found
}

// isSurvived reports whether a message is a launcher's bare traceback after which the program logged as usual.
func isSurvived(messages []logparse.Message, i int) bool {
	m := &messages[i]
	return i+1 < len(messages) && m.Stream == logparse.StreamLauncher && len(m.Parts) > 1 && !m.Stated &&
		messages[i+1].Stated && messages[i+1].Severity < logparse.Error
}

// inWrittenOrder reverses the lines that share a time stamp, if they come from
// text that runs newest first and have nothing else to order them by.
func inWrittenOrder(run []*line) []*line {
	backwards := 0
	for i := 1; i < len(run); i++ {
		if a, b := run[i-1], run[i]; b.InsertID == "" && a.Source == b.Source && !a.Time.IsZero() && !a.Time.Equal(b.Time) {
			if backwards++; a.Line < b.Line {
				return run
			}
		}
	}
	if backwards == 0 {
		return run
	}
	run = slices.Clone(run)
	slices.Reverse(run)
	slices.SortStableFunc(run, func(a, b *line) int { return a.Time.Compare(b.Time) })
	return run
}

// lastWords finds, for each failed exit of the program, the message that gave
// the reason. It raises that message to ERROR if it had no severity of its own.
func (a *Analyzer) lastWords(messages []logparse.Message) map[int]bool {
	const searched = 2                // messages before the exit that may give a reason no rule knows
	const shutdown = 10 * time.Second // a dying program may log for this long
	last := map[int]bool{}
	cause, caught := -1, false
	var plain []int // since the cause or the last marker
	for i := range messages {
		e := &messages[i].Entry
		result := a.match(e)
		switch {
		case result != nil && result.Marks(rules.Exited):
			if cause >= 0 && isSurvived(messages, cause) && e.Time.Sub(messages[cause].Time) > shutdown {
				cause = -1
			}
			if result.Cause == nil && (cause < 0 || caught) {
				cause = a.reason(messages, plain[max(0, len(plain)-searched):], cause)
			}
			if cause >= 0 {
				last[cause], messages[cause].Stream = true, cmp.Or(e.Stream, logparse.StreamLauncher)
			}
			cause, plain = -1, nil
		case result != nil && result.Cause != nil && a.standing(result.Cause, e, whole, result) <= live:
			cause, caught, plain = i, e.Stated && len(result.Trace.Frames) > 0 && !result.Trace.Uncaught, nil
		case result != nil && result.Has(rules.Marker):
			plain = nil
		case result != nil && len(result.Others) > 0, e.Text == "":
		case !e.Stated, e.Severity >= logparse.Error, a.isQuietError(e):
			plain = append(plain, i)
		}
	}
	return last
}

// isQuietError recognises an error that is stated to be less, as Go's log.Fatal is when it goes through slog.
func (a *Analyzer) isQuietError(e *logparse.Entry) bool {
	unstated := *e
	unstated.Stated = false
	return a.matcher.Match(&unstated, false).IsError && !a.matcher.Handled()
}

// reason returns the last of the candidates that reads as a cause when taken for
// an error; or else known, if there is one; or else the last candidate.
func (a *Analyzer) reason(messages []logparse.Message, candidates []int, known int) int {
	for _, i := range slices.Backward(candidates) {
		e := messages[i].Entry
		e.Severity, e.Stream = max(e.Severity, logparse.Error), cmp.Or(e.Stream, logparse.StreamLauncher)
		if result := a.match(&e); result.Cause != nil && (known < 0 || result.Cause.Layer != rules.Guess) {
			messages[i].Entry = e
			return i
		}
	}
	if known >= 0 || len(candidates) == 0 {
		return known
	}
	i := candidates[len(candidates)-1]
	messages[i].Severity = max(messages[i].Severity, logparse.Error)
	return i
}
