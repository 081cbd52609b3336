package classify

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const (
	// justBefore is how long before the final failure an error counts as leading to it.
	justBefore = 2 * time.Minute
	// longBefore is how long before it an error may as well be unrelated.
	longBefore = 15 * time.Minute
)

// A closeness says how a candidate relates to the final failure. Lower ranks first.
type closeness int

const (
	namedInIt closeness = iota
	justBeforeIt
	apartFromIt
	notIt // it was caught, and another error failed the work
)

// A class is the kind of a candidate. Lower ranks first.
type class int

const (
	causeClass class = iota
	symptomClass
	unknownClass
	harmlessClass
)

// A candidate is a tally with its rule and its place in the ranking.
type candidate struct {
	*tally
	rule      *rules.Rule
	setAside  string
	explained bool
	closeness closeness
	inferred  bool        // no message says so
	wraps     bool        // it matched only the wrapper of another exception
	located   *rules.Rule // the rule that did match its samples, if it is inferred
	values    rules.Values
}

// rank orders the candidates, best first, and leaves one for each rule and variant.
func (d *diagnosis) rank() {
	for _, c := range d.candidates {
		c.setAside = cmp.Or(d.overcome(c), d.tooWeak(c))
	}
	d.measureCloseness()
	for _, c := range d.candidates {
		for _, other := range d.candidates {
			// A retried error is the cause after all if what it leads to went on to fail.
			if other.setAside == "" && c.rule.Outranks(other.rule) && d.overcome(c) == "" && c.rule.Role == other.rule.Role &&
				(c.setAside == "" || c.Last.Stream == other.First.Stream && other.First.Time.Sub(c.Last.Time).Abs() <= justBefore && c.Last.Severity == logparse.Warning) {
				c.setAside, c.closeness, other.explained = "", min(c.closeness, other.closeness), true
			}
		}
	}
	slices.SortFunc(d.candidates, compareCandidates)
	var ranked []*candidate
	for _, c := range d.candidates {
		same := slices.IndexFunc(ranked, func(r *candidate) bool { return r.rule == c.rule && r.Key.Variant == c.Key.Variant })
		if same < 0 {
			ranked = append(ranked, c)
		} else {
			ranked[same].Count += c.Count
		}
	}
	d.candidates = ranked
}

// measureCloseness relates the candidates to the last error before the failure, however long the service then took to give up.
func (d *diagnosis) measureCloseness() {
	end, ended := d.end()
	var last time.Time
	for _, c := range d.candidates {
		if c.setAside == "" && c.class() == causeClass && !c.rule.IsVague() && c.Key.Standing <= unjoined && c.Last.Time.After(last) {
			last = c.Last.Time
		}
	}
	if last.IsZero() || last.After(end) {
		last = end
	}
	isNear := func(c *candidate) bool { return ended && !c.Last.Time.Before(last.Add(-justBefore)) }
	attempted := slices.ContainsFunc(d.candidates, func(c *candidate) bool {
		return c.Key.Standing == attempt && c.class() == causeClass && !c.rule.IsVague() && (isNear(c) || !ended)
	})
	for _, c := range d.candidates {
		// An error in the worker log that failed no attempt was caught, when another did fail one.
		caught := attempted && c.Key.Standing >= live && c.Last.Stream == logparse.StreamWorker && !c.rule.AnyLevel && c.rule.Category != "resource"
		switch {
		case c.Key.Standing == fatal:
			c.closeness = namedInIt
		case caught:
			c.closeness = notIt
		case isNear(c):
			c.closeness = justBeforeIt
		default:
			c.closeness = apartFromIt
		}
	}
}

// end returns when the job failed or paused, if it did.
func (d *diagnosis) end() (time.Time, bool) {
	if d.final != nil {
		return d.final.Time, true
	}
	return d.info.StateTime, d.state == stateFailed || d.state == statePaused || d.state == statePausing
}

// precedesEnd reports whether c was last seen within the given time of the job's end, or after it.
func (d *diagnosis) precedesEnd(c *candidate, within time.Duration) bool {
	end, ended := d.end()
	return ended && (c.Last.Time.IsZero() || !c.Last.Time.Before(end.Add(-within)))
}

func compareCandidates(a, b *candidate) int {
	return cmp.Or(
		order.FalseFirst(a.setAside != "", b.setAside != ""),
		cmp.Compare(a.class(), b.class()),
		order.FalseFirst(a.explained, b.explained),
		cmp.Compare(a.vagueness(), b.vagueness()),
		cmp.Compare(a.closeness, b.closeness),
		order.FalseFirst(a.rule.IsFamily(), b.rule.IsFamily()),
		cmp.Compare(a.Key.Standing, b.Key.Standing),
		logparse.Compare(&a.First.Entry, &b.First.Entry),
		strings.Compare(a.rule.ID, b.rule.ID),
		cmp.Compare(a.Key.Variant, b.Key.Variant))
}

func (c *candidate) class() class {
	switch {
	case c.isUnknown():
		return unknownClass
	case c.rule.Role == rules.Cause:
		return causeClass
	case c.rule.Role == rules.Symptom:
		return symptomClass
	}
	return harmlessClass
}

func (c *candidate) isUnknown() bool { return c.Key.Rule == "" }

// vagueness puts errors before what was only logged in passing, and both before the rules of last resort.
func (c *candidate) vagueness() int {
	// Pasted text has no severities, so there an exception is as good as an error.
	weak := c.Key.Standing >= pasted && c.closeness != namedInIt && (c.First.Stated || c.Key.Standing > pasted)
	switch {
	case c.rule.Layer == rules.Guess && c.closeness != namedInIt:
		return 5
	case c.rule.IsVague() && c.closeness == namedInIt:
		return 1
	case c.rule.IsVague():
		return 3
	case weak && c.rule.IsFamily():
		return 4
	case weak:
		return 2
	}
	return 0
}

// overcome says why c is not to blame although it was an error, or returns "".
func (d *diagnosis) overcome(c *candidate) string {
	inLaunch := c.Last.Stream == logparse.StreamLauncher || c.Last.Stream == logparse.StreamSerial
	before := func(s *sample) bool { return s != nil && logparse.Compare(&c.Last.Entry, &s.Entry) < 0 }
	switch {
	case c.rule.Role == rules.Noise:
		return cmp.Or(strings.TrimSpace(c.rule.About), "This message is harmless.")
	case d.state == stateDone && (d.Description != nil || !c.Last.Unlabelled || before(d.latest(rules.Done))):
		return "The job went on to succeed."
	case d.final != nil && before(d.latest(rules.Done)) && c.Last.Unlabelled && logparse.Compare(&d.latest(rules.Done).Entry, &d.final.Entry) < 0:
		return "That run went on to succeed."
	case d.latest(rules.LaunchFailed) == nil && (inLaunch && d.latest(rules.Launched) != nil ||
		c.Last.Stream == "" && before(d.latest(rules.Launched))):
		return "The launch went on to succeed."
	case c.Key.Standing == fatal && c.First.Stream == logparse.StreamJob:
		return ""
	}
	for _, m := range d.matches {
		if c.rule.In(m.rule.Clears) && before(m.Last) {
			return "Followed by: " + m.rule.Title + "."
		}
	}
	return ""
}

// tooWeak says why c was never an error, or returns "".
func (d *diagnosis) tooWeak(c *candidate) string {
	switch {
	case c.Key.Standing == routine && c.class() == causeClass && !c.rule.IsFamily() && c.Last.Severity == logparse.Warning &&
		d.isLastOutput(c.Last) && d.endedInSilence():
		return "" // it was still retrying when the launch ran out of time
	case c.Key.Standing == routine:
		return "The program logged this below ERROR and went on."
	case c.Key.Standing != warned || d.precedesEnd(c, justBefore):
		return ""
	case c.First.Severity < logparse.Error:
		return "Logged below ERROR, and no failure follows it."
	case c.isUnknown():
		return "Healthy jobs log errors in this stream too."
	}
	return "The program caught this and went on."
}

func (d *diagnosis) confidence(c *candidate) Confidence {
	weak := c.Key.Standing >= warned || c.Key.Standing == pasted && c.First.Stated
	_, ended := d.end()
	switch {
	case c.isUnknown(), c.rule.Layer == rules.Guess, c.rule.IsFamily() && weak:
		return Low
	case c.rule.Role != rules.Cause && !c.inferred:
		return High
	case c.rule.Layer != rules.Message, c.inferred, weak,
		ended && c.closeness != namedInIt && !d.precedesEnd(c, longBefore):
		return Medium
	}
	return High
}
