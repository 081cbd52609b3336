package gather

import (
	"hash/fnv"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// LongestSample bounds the text that a tally keeps of one message.
const LongestSample = 64 << 10

// mayBeTrouble is a quick test, for an entry that holds no known message, of whether it needs matching.
func (s *State) mayBeTrouble(e *logparse.Entry) bool {
	switch {
	case e.Severity >= logparse.Error, e.Severity == logparse.Warning && IsPasted(e):
		return true
	case e.Severity == logparse.Warning && !e.IsFromMachine():
		return s.matcher.MayBeError(e.Text)
	}
	return hasNoLevel(e) && (s.matcher.MayBeError(e.Text) || e.Verbatim && strings.Contains(e.Text, "\n"))
}

// hasNoLevel reports whether e is a program's plain output, whose words alone say how grave it is.
func hasNoLevel(e *logparse.Entry) bool {
	return !e.Stated && (e.Unlabelled || e.Stream == "" || e.Stream == logparse.StreamLauncher)
}

// match returns nil for a routine entry, at the cost of a pass or two over its text.
func (s *State) match(e *logparse.Entry) *match.Result {
	if !s.mayBeTrouble(e) && s.matcher.Glance(e) == match.Nothing {
		return nil
	}
	return s.matchFully(e)
}

// matchFully tries the families too, where an entry's level and stream make it likely to be an error.
func (s *State) matchFully(e *logparse.Entry) *match.Result {
	if e.IsFromMachine() {
		return s.matcher.Match(e, e.Severity >= logparse.Error && strings.Contains(e.Text, "\n"))
	}
	return s.matcher.Match(e, e.Severity >= logparse.Warning || hasNoLevel(e))
}

// examine matches n occurrences of a message and tallies what it finds.
func (s *State) examine(j *Job, e *logparse.Entry, n int64, at position) {
	if result := s.match(e); result != nil {
		s.record(j, e, nil, n, at, result)
	}
}

// record tallies n occurrences of a message, which was joined from parts if it has any.
func (s *State) record(j *Job, e *logparse.Entry, parts []logparse.Entry, n int64, at position, result *match.Result) {
	sample := &s.sample
	*sample = Sample{Entry: *e, Alone: at == alone, parts: parts}
	add := func(r *rules.Rule, key Key) *Tally {
		t := j.tally(key)
		if t.Count += n; len(e.Text) <= LongestSample {
			t.keep(sample)
		} else if t.wouldKeep(e) {
			t.keep(s.cut(r, *sample))
		}
		if r == nil || r.Role == rules.Cause || r.Role == rules.Symptom {
			t.spread(e, n)
		}
		return t
	}
	if r := result.Marked(rules.Stalled); r != nil {
		sample.Duration = parseDuration(result.Captures(r).Get("duration"))
	}
	if key, found := errorKey(e, at, result); found {
		if t := add(result.Cause, key); key.Impact == FailedWork {
			t.Attempts.add(event(e, workKey(result)), maxAttempts)
		}
	}
	for _, r := range result.Others {
		key := Key{Rule: r.ID, Impact: Error}
		if r.IsFinal() && IsRemark(e) {
			continue
		} else if r.Role == rules.Symptom && !r.IsFinal() {
			key.Impact = max(Error, impactOf(r, e, anywhere, result))
		}
		// What only introduces an error is no finding beside it.
		if result.Cause == nil || !r.Has(rules.AttemptFailed) {
			add(r, key)
		}
		if r.Has(rules.ItemFailed) {
			if item := result.Captures(r).Get("item"); item != "" {
				j.Failures.add(event(e, item), MaxFailures)
			}
		}
		if r.Has(rules.ListsPackages) {
			j.addPackages(e)
		}
		if r.Has(rules.StageFinished) {
			j.Finished.add(event(e, e.Text[:min(len(e.Text), longestLine/4)]), maxFinished)
		}
	}
}

// errorKey returns the key of the message's cause, or of the message itself if it is an error that no rule knows.
func errorKey(e *logparse.Entry, at position, result *match.Result) (Key, bool) {
	key := Key{Impact: impactOf(result.Cause, e, at, result)}
	if result.Cause != nil {
		key.Rule = result.Cause.ID
	} else if !result.IsError || result.Has(rules.Symptom) || result.Has(rules.Noise) || key.Impact == Handled ||
		len(result.Others) > 0 && e.Severity < logparse.Error {
		return key, false
	}
	key.Fingerprint = result.Identity().Fingerprint()
	return key, true
}

// workKey returns the computation and key whose work failed, with a space between them, or "".
func workKey(result *match.Result) string {
	const longest = 200
	r := result.Marked(rules.KeyFailed)
	if r == nil {
		return ""
	}
	values := result.Captures(r)
	if key := values.Get("work_key"); key != "" && len(key) <= longest {
		return values.Get("computation") + " " + key
	}
	return ""
}

func event(e *logparse.Entry, name string) Event {
	event := Event{Time: e.Time, Name: name, Count: 1}
	if e.Time.IsZero() {
		h := fnv.New64a()
		h.Write([]byte(e.Text))
		event.Text = h.Sum64()
	}
	return event
}

// parseDuration reads "04h05m00s" or "312.45 seconds", and gives 0 for anything else.
func parseDuration(text string) time.Duration {
	d, _ := time.ParseDuration(strings.NewReplacer(" seconds", "s", " minutes", "m").Replace(strings.ToLower(strings.TrimPrefix(text, "PT"))))
	return d
}

// cut returns the part of a long message around the match of r.
func (s *State) cut(r *rules.Rule, short Sample) *Sample {
	short.parts, short.Text = nil, mask.Text(short.Text) // first, since a cut could hide a secret
	start := max(0, Rematch(match.New(s.options.Rules), short.Entry).Detail(r).Match.Start-LongestSample/2)
	if short.Verbatim {
		short.Line += int64(strings.Count(short.Text[:start], "\n"))
	}
	short.Text = strings.ToValidUTF8(short.Text[start:min(len(short.Text), start+LongestSample)], "")
	return &short
}

// Rematch matches a message that has been tallied, so that its rule can be located in it.
func Rematch(m *match.Matcher, e logparse.Entry) *match.Result {
	e.Severity = max(e.Severity, logparse.Error)
	return m.Match(&e, true)
}

// matchAsError matches e as if its author had given it no level.
func (s *State) matchAsError(e *logparse.Entry) *match.Result {
	s.scratch = *e
	s.scratch.Stated = false
	return s.matcher.Match(&s.scratch, true)
}
