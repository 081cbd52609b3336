package classify

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const (
	attempts     = 4 // failures of one work item that fail or pause a batch job
	maxFailures  = 4096
	itemsShown   = 5
	pauseOption  = "pause_on_failure"
	longestPause = 7 * 24 * time.Hour
)

// An itemFailure is one failed attempt at a work item.
type itemFailure struct {
	Time time.Time
	Item string
	Line int64 // tells attempts apart in text without time stamps
}

func newItemFailure(item string, e *logparse.Entry) itemFailure {
	f := itemFailure{Time: e.Time, Item: item}
	if e.Time.IsZero() {
		f.Line = e.Line
	}
	return f
}

// addFailure keeps the latest distinct failures, since it is the last ones that end a job.
func (j *job) addFailure(f itemFailure) {
	at, repeat := slices.BinarySearchFunc(j.Failures, f, func(a, b itemFailure) int {
		return cmp.Or(a.Time.Compare(b.Time), cmp.Compare(a.Line, b.Line), strings.Compare(a.Item, b.Item))
	})
	if !repeat && (at > 0 || len(j.Failures) < maxFailures) {
		j.Failures = slices.Insert(j.Failures, at, f)
		j.Failures = j.Failures[max(0, len(j.Failures)-maxFailures):]
	}
}

// pause relates the job to pause_on_failure, or returns nil where that says nothing.
func (d *diagnosis) pause() *Pause {
	p := d.countFailures()
	switch {
	case d.state == statePaused || d.state == statePausing:
		d.advisePaused(p)
	case d.state == stateFailed && d.latest(rules.LaunchFailed) == nil:
		d.adviseFailed(p)
	case d.state == stateRunning && d.canPause() && p.MaxItemFailures > 0 && isTrue(d.resumeHelps()):
		d.addAdvice(p, "pause/pause-now", nil)
	}
	if p.MaxItemFailures == 0 && p.Advice == nil && p.WouldPause == nil {
		return nil
	}
	return p
}

func (d *diagnosis) countFailures() *Pause {
	// A running job entered that state when it started or was last resumed, which resets the counts.
	counts := func(t time.Time) bool { return d.state != stateRunning || t.IsZero() || !t.Before(d.info.StateTime) }
	failures := map[string]int{}
	for _, f := range d.Failures {
		if counts(f.Time) {
			failures[f.Item]++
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
		p.MaxItemFailures = max(p.MaxItemFailures, attempts)
	}
	return p
}

func (d *diagnosis) adviseFailed(p *Pause) {
	cause := d.blamed()
	switch {
	case d.info.Streaming || !d.info.Batch && d.latest(rules.Streaming) != nil:
		p.WouldPause = new(false)
		d.addAdvice(p, "pause/streaming", nil)
	case d.info.VMShuffle || d.latest(rules.VMShuffle) != nil:
		p.WouldPause = new(false)
		d.addAdvice(p, "pause/no-shuffle", nil)
	case p.MaxItemFailures >= attempts && d.canPause():
		p.WouldPause = new(true)
		d.addAdvice(p, "pause/did-not-pause", nil)
	case p.MaxItemFailures >= attempts:
		p.WouldPause, p.ResumeHelps = new(true), d.resumeHelps()
		if p.ResumeHelps != nil && !*p.ResumeHelps {
			d.addAdvice(p, "pause/would-pause-in-vain", nil)
		} else {
			d.addAdvice(p, "pause/would-pause", nil)
		}
	case cause != nil && cause.rule.Category == "quota" && cause.First.Stream != logparse.StreamWorker && len(logparse.ParseTrace(cause.First.Text).Frames) == 0:
		p.WouldPause = new(false)
		d.addAdvice(p, "pause/capacity", nil)
	}
}

func (d *diagnosis) advisePaused(p *Pause) {
	p.ResumeHelps = d.resumeHelps()
	switch {
	case p.ResumeHelps != nil && !*p.ResumeHelps:
		d.addAdvice(p, "pause/relaunch", nil)
	case d.state == statePausing:
		d.addAdvice(p, "pause/still-pausing", nil)
	case p.ResumeHelps != nil:
		d.addAdvice(p, "pause/resume", nil)
	case d.blamed() == nil && d.Entries > 0:
		d.addAdvice(p, "pause/by-hand", nil)
	default:
		d.addAdvice(p, "pause/cause-unknown", nil)
	}
	if !d.info.StateTime.IsZero() {
		p.Expires = d.info.StateTime.Add(d.pauseDuration()).UTC()
		values := rules.Values{"expires": {p.Expires.Format("2006-01-02 15:04 UTC")}}
		if !d.info.OptionsKnown {
			values.Set("assumed", "yes")
		}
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

func (d *diagnosis) canPause() bool {
	return d.info.Pausable || slices.ContainsFunc(d.info.Options, func(o string) bool { return strings.HasPrefix(o, pauseOption) })
}

// pauseDuration reads "pause_on_failure=pause_duration:1d". The service takes hours or days, from 1h to 7d.
func (d *diagnosis) pauseDuration() time.Duration {
	for _, option := range d.info.Options {
		value, found := strings.CutPrefix(option, pauseOption+"=pause_duration:")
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
