package classify

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const (
	itemsShown   = 5
	longestPause = 7 * 24 * time.Hour
)

// pause relates the job to pause_on_failure, or returns nil where that says nothing.
func (d *diagnosis) pause() *Pause {
	p := d.countFailures()
	switch {
	case dataflow.IsPaused(d.state):
		d.advisePaused(p)
	case d.state == dataflow.Failed && d.latest(rules.LaunchFailed) == nil:
		d.adviseFailed(p)
	case d.state == dataflow.Running && d.info.CanPause() && p.MaxItemFailures > 0 && isTrue(d.resumeHelps()):
		d.addAdvice(p, "pause/pause-now", nil)
	}
	if p.MaxItemFailures == 0 && p.Advice == nil && p.WouldPause == nil {
		return nil
	}
	return p
}

func (d *diagnosis) countFailures() *Pause {
	// A running job entered that state when it started or was last resumed, which resets the counts.
	counts := func(t time.Time) bool {
		return d.state != dataflow.Running || t.IsZero() || !t.Before(d.info.StateTime)
	}
	failures := map[string]int{}
	for _, f := range d.Failures {
		if counts(f.Time) {
			failures[f.Name]++
		}
	}
	p := new(Pause)
	for item, n := range failures {
		p.Items = append(p.Items, WorkItem{mask.Line(item), n})
		p.MaxItemFailures = max(p.MaxItemFailures, n)
	}
	slices.SortFunc(p.Items, func(a, b WorkItem) int { return cmp.Or(b.Failures-a.Failures, strings.Compare(a.ID, b.ID)) })
	p.Items = p.Items[:min(len(p.Items), itemsShown)]
	if exhausted := d.latest(rules.ItemExhausted); exhausted != nil && counts(exhausted.Time) {
		p.MaxItemFailures = max(p.MaxItemFailures, dataflow.Attempts)
	}
	return p
}

func (d *diagnosis) adviseFailed(p *Pause) {
	cause := d.blamed()
	switch {
	case d.isStreaming():
		d.cannotPause(p, "pause/streaming")
	case d.info.VMShuffle || d.latest(rules.VMShuffle) != nil:
		d.cannotPause(p, "pause/no-shuffle")
	case p.MaxItemFailures >= dataflow.Attempts && d.info.CanPause():
		p.WouldPause = new(true)
		d.addAdvice(p, "pause/did-not-pause", nil)
	case p.MaxItemFailures >= dataflow.Attempts:
		p.WouldPause, p.ResumeHelps = new(true), d.resumeHelps()
		if p.ResumeHelps != nil && !*p.ResumeHelps {
			d.addAdvice(p, "pause/would-pause-in-vain", nil)
		} else {
			d.addAdvice(p, "pause/would-pause", nil)
		}
	case cause != nil && cause.rule.Category == "quota" && cause.First.Stream != logparse.StreamWorker && cause.Impact != gather.FailedWork && cause.identity.Frame == "":
		d.cannotPause(p, "pause/capacity")
	}
}

// cannotPause gives the reason only to those who asked for a pause and did not get one.
func (d *diagnosis) cannotPause(p *Pause, reason string) {
	p.WouldPause = new(false)
	if d.info.CanPause() {
		d.addAdvice(p, reason, nil)
	}
}

func (d *diagnosis) advisePaused(p *Pause) {
	p.ResumeHelps = d.resumeHelps()
	switch {
	case p.ResumeHelps != nil && !*p.ResumeHelps:
		d.addAdvice(p, "pause/relaunch", nil)
	case d.state == dataflow.Pausing:
		d.addAdvice(p, "pause/still-pausing", nil)
	case p.ResumeHelps != nil:
		d.addAdvice(p, "pause/resume", nil)
	case d.blamed() == nil && d.Entries > 0:
		d.addAdvice(p, "pause/by-hand", nil)
	default:
		d.addAdvice(p, "pause/cause-unknown", nil)
	}
	if !d.info.StateTime.IsZero() {
		d.adviseDeadline(p)
	}
}

// adviseDeadline says when the pause ends. Once that has passed it goes first, since the other advice may be too late.
func (d *diagnosis) adviseDeadline(p *Pause) {
	p.Expires = d.info.StateTime.Add(d.pauseDuration()).UTC()
	p.Expired = d.now.After(p.Expires) || d.info.Observed.After(p.Expires) || d.Histogram.Last.After(p.Expires)
	values := rules.Values{"expires": {p.Expires.Format("2006-01-02 15:04 UTC")}}
	if !d.info.OptionsKnown {
		values.Set("assumed", "yes")
	}
	if p.Expired {
		p.Advice = append(d.advise(d.builtin("pause/expired").Fixes, values), p.Advice...)
	} else {
		d.addAdvice(p, "pause/expiry", values)
	}
}

// resumeHelps reports whether the cause can be mended with the job's code and machines unchanged, or nil if that is unknown.
func (d *diagnosis) resumeHelps() *bool {
	switch c := d.blamed(); {
	case d.verdict() != VerdictCause:
		return nil
	case c.rule.Action == rules.FixPipeline, c.rule.Category == "code", c.rule.Category == "resource":
		return new(false)
	case c.rule.Action == rules.Investigate:
		return nil
	}
	return new(true)
}

func isTrue(b *bool) bool { return b != nil && *b }

func (d *diagnosis) addAdvice(p *Pause, id string, values rules.Values) {
	p.Advice = append(p.Advice, d.advise(d.builtin(id).Fixes, values)...)
}

// pauseDuration reads "pause_on_failure=pause_duration:1d". The service takes hours or days, from 1h to 7d.
func (d *diagnosis) pauseDuration() time.Duration {
	for _, option := range d.info.Options {
		value, found := strings.CutPrefix(option, dataflow.PauseOption+"=pause_duration:")
		n, err := strconv.Atoi(strings.TrimRight(value, "hd"))
		if strings.HasSuffix(value, "d") {
			n *= 24
		}
		if found && err == nil && n >= 1 && n <= int(longestPause.Hours()) {
			return time.Duration(n) * time.Hour
		}
	}
	return longestPause
}
