package gather

import (
	"hash/fnv"
	"strings"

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

// isRoutine costs a pass or two over e's text.
func (s *State) isRoutine(e *logparse.Entry) bool {
	return !s.mayBeTrouble(e) && s.matcher.Glance(e) == match.Nothing
}

// match returns nil for a routine entry.
func (s *State) match(e *logparse.Entry) *match.Result {
	if s.isRoutine(e) {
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
	if !s.isRoutine(e) {
		s.record(j, e, nil, n, at)
	}
}

// record tallies n occurrences of a message, which was joined from parts if it has any.
func (s *State) record(j *Job, e *logparse.Entry, parts []logparse.Entry, n int64, at position) {
	judged, sample := s.recall(e, at), &s.sample
	if len(judged.hits) == 0 {
		return
	}
	*sample = Sample{Entry: *e, Alone: at == alone, Duration: judged.stalled, Identity: judged.identity, parts: parts}
	for i := range judged.hits {
		h := &judged.hits[i]
		if h.isTallied {
			t := j.tally(h.Key)
			t.noteMiddle(e)
			if t.Count += n; len(e.Text) <= LongestSample {
				t.keep(sample)
			} else if t.wouldKeep(e) {
				t.keep(s.cut(h, *sample))
			}
			if h.rule == nil || h.rule.Role == rules.Cause || h.rule.Role == rules.Symptom {
				t.spread(e, n)
			}
			if h.Impact == FailedWork {
				t.Attempts.add(event(e, h.workKey), maxAttempts)
			}
		}
		if h.failedItem != "" {
			j.Failures.add(event(e, h.failedItem), MaxFailures)
		}
		if h.listsPackages {
			j.addPackages(e)
		}
		if h.finishesStage {
			j.Finished.add(event(e, e.Text[:min(len(e.Text), longestLine/4)]), maxFinished)
		}
	}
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

// cut returns the part of a long message around a hit.
func (s *State) cut(h *hit, long Sample) *Sample {
	short, start := long, h.start
	short.parts, short.Text = nil, mask.Text(long.Text) // first, since a cut could hide a secret
	if short.Text != long.Text {
		start = Rematch(s.matcher, short.Entry).Detail(h.rule).Match.Start
	}
	if start = max(0, start-LongestSample/2); short.Verbatim {
		short.Line += int64(strings.Count(short.Text[:start], "\n"))
	}
	short.Text = strings.ToValidUTF8(short.Text[start:min(len(short.Text), start+LongestSample)], "")
	for _, part := range [...]*string{&short.Identity.Exception, &short.Identity.Frame, &short.Identity.Step} {
		if len(*part) > longestLine {
			masked := mask.Text(*part)
			*part = masked[max(0, len(masked)-longestLine):] // a name's end tells most
		}
	}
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
