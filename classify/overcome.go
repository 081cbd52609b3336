package classify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// setAside says why c is not to blame, or returns "".
func (d *diagnosis) setAside(c *candidate) string {
	if c.rule.Role == rules.Noise {
		return cmp.Or(strings.TrimSpace(c.rule.About), "This message is harmless.")
	}
	return cmp.Or(d.overcome(c), d.neverAnError(c))
}

// overcome says how the job got past c, or returns "".
func (d *diagnosis) overcome(c *candidate) string {
	before := func(s *gather.Sample) bool { return s != nil && c.Last.Compare(s) < 0 }
	done, launched := d.latest(rules.Done), d.latest(rules.Launched)
	switch {
	case d.state == dataflow.Done && (d.Description != nil || !c.Last.Unlabelled || before(done)):
		return "The job went on to succeed."
	case d.final != nil && c.Last.Unlabelled && before(done) && done.Compare(d.final) < 0:
		return "That run went on to succeed."
	case d.latest(rules.LaunchFailed) == nil && (c.Last.IsFromLaunch() && launched != nil || c.Last.Stream == "" && before(launched)):
		return "The launch went on to succeed."
	case c.Impact == gather.Fatal && c.First.Stream == logparse.StreamJob && d.state != dataflow.Running:
		return "" // the service's own verdict stands
	case c.rule.Has(rules.Stalled) && d.hasFinished(c):
		return "The step went on to finish."
	case d.state == dataflow.Running && d.info.CanPause() && !c.Last.Time.IsZero() && c.Last.Time.Before(d.info.StateTime):
		return "The job has started or been resumed since."
	case d.hasStopped(c):
		return "It stopped while the log went on."
	}
	for _, s := range d.sightings {
		if c.rule.In(s.rule.Clears) && before(s.Last) {
			return "Followed by: " + s.rule.Title + "."
		}
	}
	return ""
}

// hasFinished reports whether c's stage finished after it. The service says so of a stage that failed, too.
func (d *diagnosis) hasFinished(c *candidate) bool {
	marker := d.firstOf(rules.StageFinished)
	return d.state != dataflow.Cancelled && slices.ContainsFunc(d.Finished, func(finished gather.Event) bool {
		if !finished.Time.After(c.Last.Time) || d.precedesFailure(finished.Time, justBefore) {
			return false
		}
		values := rules.Values{}
		d.matcher.Extract(values, marker.rule, finished.Name)
		return isIn(c.identity.Step, stepsOf(values.Get("stage")))
	})
}

// neverAnError says why c was too slight to blame, or returns "".
func (d *diagnosis) neverAnError(c *candidate) string {
	switch {
	case c.Impact <= gather.Error, c.Impact == gather.Retried && d.isRetriedInVain(c):
		return ""
	case c.Impact >= gather.Retried:
		return "The program logged this below ERROR and went on."
	case c.rule.Layer == rules.Guess && c.First.Stated && !gather.IsPasted(&c.Last.Entry):
		return "Logged below ERROR, and only its wording is against it."
	case gather.IsPasted(&c.Last.Entry), d.precedesFailure(c.Last.Time, justBefore):
		return ""
	case c.First.Severity < logparse.Error:
		return "Logged below ERROR, and no failure follows it."
	case c.isUnknown() && c.First.IsFromMachine():
		return "Healthy jobs log errors in this stream too."
	}
	return "The program caught this and went on."
}

// isRetriedInVain reports whether the program was still retrying c when its log, or its time, ran out.
func (d *diagnosis) isRetriedInVain(c *candidate) bool {
	hopeless := slices.Contains([]string{"permission", "config", "dependency", "image"}, c.rule.Category) // no retry mends these
	spell := c.Spell()
	isLong := spell >= gather.LongSpell
	switch {
	case !c.isCause() || c.rule.Layer == rules.Guess:
		return false
	case c.Last.Severity < logparse.Warning && !(isLong && c.rule.Has(rules.BlocksWork)): // healthy jobs poll and retry at INFO
		return false
	case d.isLastOutput(c.Last) && d.endedInSilence():
		return true
	case !d.keepsRetrying(c):
		return false
	case c.Last.Time.IsZero():
		return hopeless && c.Last.Line+int64(strings.Count(c.Last.Text, "\n")) >= d.LastLine || d.final != nil && d.final.Time.IsZero()
	}
	end, failed := d.failure()
	if !failed {
		end = d.logEnd()
	}
	// Each wait is longer than the one before, but seldom longer than all of them together.
	return end.Sub(c.Last.Time) <= min(2*spell, longBefore) && (hopeless || failed || isLong)
}

// keepsRetrying reports whether c came too often for the next attempt to have simply worked.
// Twice is enough where the log cannot show that: in a paste, or at the end of a launcher's output.
func (d *diagnosis) keepsRetrying(c *candidate) bool {
	return c.recurs() && (c.HasMiddle || c.Last.Time.IsZero() || d.isLastOutput(c.Last))
}
