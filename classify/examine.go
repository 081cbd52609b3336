package classify

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A setting is what is known of the output around a message.
type setting uint8

const (
	whole    setting = iota // the message is complete
	alone                   // it is one line, without its neighbours
	survived                // the program went on logging after it
	lastWord                // the program exited in failure after it
)

// longestSample bounds the text that a tally keeps of one message.
const longestSample = 64 << 10

// examine matches n occurrences of a message and tallies what it finds.
func (a *Analyzer) examine(j *job, e *logparse.Entry, n int64, in setting) {
	if result := a.match(e); result != nil && !(in == alone && e.IsSourceLine()) {
		a.record(j, e, nil, n, in, result)
	}
}

// match returns nil for a routine entry, at the cost of one pass over its text.
func (a *Analyzer) match(e *logparse.Entry) *rules.Result {
	shown := isPasted(e) && e.Severity >= logparse.Warning
	unstated := !e.Stated && (e.Unlabelled || e.Stream == "" || e.Stream == logparse.StreamLauncher)
	if e.Severity < logparse.Error && !shown && !a.matcher.MayKnow(e) &&
		!(unstated && (a.matcher.MayBeError(e.Text) || e.Verbatim && strings.Contains(e.Text, "\n"))) {
		return nil
	}
	useFamilies := shown || unstated || e.Severity >= logparse.Error || e.Stream == logparse.StreamJob && e.Severity == logparse.Warning
	if isInfrastructure(e.Stream) {
		useFamilies = e.Severity >= logparse.Error && strings.Contains(e.Text, "\n")
	}
	result := a.matcher.Match(e, useFamilies)
	if !useFamilies && result.Marks(rules.ItemFailed) { // an error at whatever level
		return a.matcher.Match(e, true)
	}
	return result
}

// isPasted reports whether e is from text that a person picked out, where even a warning may be the point.
func isPasted(e *logparse.Entry) bool { return e.Unlabelled && e.Stream != logparse.StreamLauncher }

// isHearsay reports whether e is a program's own remark, which may quote a final failure but is not one.
func isHearsay(e *logparse.Entry) bool {
	return e.Stated && e.Severity < logparse.Warning && !e.Unlabelled && e.Stream != logparse.StreamJob && e.Stream != ""
}

// isInfrastructure reports whether a stream is one in which healthy jobs log errors too.
func isInfrastructure(stream string) bool {
	switch stream {
	case "system", "kubelet", "docker", "agent", "vm-monitor", "vm-health", logparse.StreamSerial:
		return true
	}
	return false
}

// record tallies the result of the matcher's last call.
func (a *Analyzer) record(j *job, e *logparse.Entry, parts []logparse.Entry, n int64, in setting, result *rules.Result) {
	var kept *sample
	add := func(r *rules.Rule, key tallyKey) {
		j.tally(key).add(e, n, func() *sample {
			if len(e.Text) > longestSample {
				return a.cutSample(r, e)
			}
			if kept == nil {
				kept = &sample{e.Clone(), parts}
			}
			return kept
		})
	}
	if r := result.Cause; r != nil {
		key := tallyKey{Rule: r.ID, Standing: a.standing(r, e, in, result)}
		if root := result.Trace.Root(); r.IsFamily() && root != nil {
			key.Variant = hash(root.Type)
		}
		add(r, key)
	} else if result.IsError && !result.Has(rules.Symptom) && !result.Has(rules.Noise) && (len(result.Others) == 0 || e.Severity >= logparse.Error) {
		if s := a.standing(nil, e, in, result); s != routine {
			add(nil, tallyKey{Standing: s, Variant: hash(signature(e.Text))})
		}
	}
	for _, r := range result.Others {
		if r.IsFinal() && isHearsay(e) {
			continue
		}
		key := tallyKey{Rule: r.ID, Standing: live}
		if r.Role == rules.Symptom && !r.IsFinal() {
			key.Standing = max(live, a.standing(r, e, whole, result))
		}
		add(r, key)
		if r.Has(rules.ItemFailed) {
			if item := a.locator().Detail(r, e).Values["item"]; len(item) > 0 {
				j.addFailure(newItemFailure(item[0], e))
			}
		}
	}
}

// locator returns a second matcher, for use while the first one's result is still needed.
func (a *Analyzer) locator() *rules.Matcher {
	if a.spare == nil {
		a.spare = a.catalogue.NewMatcher()
	}
	return a.spare
}

// standing weighs a match of r, or an unknown error if r is nil.
func (a *Analyzer) standing(r *rules.Rule, e *logparse.Entry, in setting, result *rules.Result) standing {
	weak, known := warned, r != nil && !r.IsFamily()
	if isPasted(e) {
		weak = pasted
	}
	hasTrace, isError := len(result.Trace.Frames) > 0, e.Severity >= logparse.Error
	switch {
	case in == lastWord, result.IsFinal() && !isHearsay(e):
		return fatal
	case in == survived:
		return weak
	case result.Trace.Uncaught && isError:
		return fatal
	case slices.ContainsFunc(result.Others, func(r *rules.Rule) bool { return r.Has(rules.AttemptFailed) && (isError || r.AnyLevel) }):
		return attempt
	case isError && r == nil && isInfrastructure(e.Stream):
		return weak
	case isError && e.Stated && (e.Stream == "" || e.Stream == logparse.StreamLauncher) && a.matcher.Handled():
		return weak // the program went on, and would have said so had it given up
	case isError:
	case result.Has(rules.Noise) && (e.Stated || r == nil || !r.AnyLevel):
		return routine
	case known && r.AnyLevel && !(e.Stated && e.Stream != logparse.StreamJob && a.matcher.Handled()):
	case e.Stated && (a.matcher.Handled() || e.Severity < logparse.Warning && !(hasTrace && weak == pasted) && e.Stream != logparse.StreamJob):
		return routine
	case weak == pasted && !hasTrace && (r == nil || r.Layer == rules.Guess) && a.matcher.Handled():
		return routine // only its wording was against it
	case e.Stated || !known || a.matcher.Handled():
		return weak
	}
	if in == alone {
		return unjoined
	}
	return live
}

// cutSample returns the part of a long message around the match of r. Secrets are masked first, since a cut could hide one.
func (a *Analyzer) cutSample(r *rules.Rule, e *logparse.Entry) *sample {
	short := *e
	short.Text = mask.Text(e.Text)
	start := max(0, a.locator().Detail(r, &short).Match.Start-longestSample/2)
	if short.Verbatim {
		short.Line += int64(strings.Count(short.Text[:start], "\n"))
	}
	short.Text = strings.ToValidUTF8(short.Text[start:min(len(short.Text), start+longestSample)], "")
	return &sample{Entry: short.Clone()}
}

// signature returns the start of text with each word that holds a digit, such as an id, masked.
func signature(text string) string {
	const length = 200
	text, _, _ = strings.Cut(text[:min(len(text), 4*length)], "\n")
	var b strings.Builder
	for word := range strings.FieldsSeq(text) {
		if strings.ContainsAny(word, "0123456789") {
			word = "#"
		}
		if b.WriteString(word); b.Len() >= length {
			break
		}
	}
	return b.String()
}

// hash is the same in every process, and never 0.
func hash(s string) uint64 {
	h := fnv.New64a()
	h.Write([]byte(s))
	return h.Sum64() | 1
}
