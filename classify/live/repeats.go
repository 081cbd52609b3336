package live

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/internal/textpattern"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

const (
	// minCopies is how often a kind must have been seen before it is skipped.
	minCopies = 10
	// minFreeText is that number for messages that differ in free text.
	minFreeText = 100
	// minCounted is that number for messages whose count decides something.
	minCounted = cloudlog.PageSize / 2
	maxSamples = 500
)

// repeats sorts the entries read so far into kinds, so that a filter can skip further copies.
type repeats struct {
	matcher  *match.Matcher
	variants map[category]map[string]*variant // by skeleton
}

// A category holds messages that mean the same to the engine, and are logged alike.
type category struct {
	meaning
	stream   string
	severity logparse.Severity
	// layouts has the [textpattern.Text.Layout] of each field.
	layouts cloudlog.Payload
}

// A variant is the messages of a category that differ only in ids and numbers.
type variant struct {
	example logparse.Entry
	// samples holds the message and the exception.
	samples [][2]textpattern.Text
	places  map[place]sighting
	total   int
	// steps holds the step of each fingerprint that a copy has had.
	steps map[string]string
}

// A place is a step of a job. The same message in another place is another error.
type place struct{ job, step string }

// A sighting counts the copies that each pass has read in one place.
type sighting [passCount]int

func (s sighting) plus(other sighting) sighting {
	for how, n := range other {
		s[how] += n
	}
	return s
}

func (s sighting) copies() int { return s[backwards] + s[forwards] + s[scouting] }

// learn takes in an entry that a pass has read.
func (r *repeats) learn(e *logparse.Entry, p cloudlog.Payload, how pass) {
	message, ok := textpattern.Parse(cmp.Or(p.Text, p.Message))
	exception, ok2 := textpattern.Parse(p.Exception)
	if !ok || !ok2 || p == (cloudlog.Payload{}) {
		return
	}
	meaning, fingerprint := meaningOf(r.matcher, e)
	c := category{meaning: meaning, stream: e.Stream, severity: e.Logged}
	if p.Text != "" {
		c.layouts.Text = message.Layout()
	} else if p.Message != "" {
		c.layouts.Message = message.Layout()
	}
	if p.Exception != "" {
		c.layouts.Exception = exception.Layout()
	}
	if r.variants[c] == nil {
		r.variants[c] = map[string]*variant{}
	}
	skeleton := message.Skeleton() + exception.Skeleton()
	v := r.variants[c][skeleton]
	if v == nil {
		v = &variant{example: *e, places: map[place]sighting{}, steps: map[string]string{}}
		r.variants[c][skeleton] = v
	}
	if len(v.samples) < maxSamples {
		v.samples = append(v.samples, [2]textpattern.Text{message, exception})
	}
	at, once := place{e.JobID, e.Step}, sighting{}
	once[how] = 1
	v.total, v.places[at], v.steps[fingerprint] = v.total+1, v.places[at].plus(once), e.Step
}

// A kind is the variants that one filter selects.
type kind struct {
	category
	variants []*variant
	total    int
	places   map[place]sighting
	filter   cloudlog.Filter
	// tight reports that the filter selects nothing that means something else.
	tight bool
}

// kinds returns those that are worth skipping, the commonest first.
func (r *repeats) kinds() []*kind {
	var kinds []*kind
	for c, variants := range r.variants {
		least := minCopies
		if c.isCounted {
			least = minCounted
		}
		rare := map[string]*kind{} // by their first words
		for _, k := range resembling(c, variants) {
			if k.total >= least {
				kinds = append(kinds, k)
				continue
			}
			opening := k.opening()
			rare[opening] = cmp.Or(rare[opening], &kind{category: c})
			rare[opening].add(k.variants...)
		}
		for _, k := range rare {
			if k.total >= max(least, minFreeText) {
				kinds = append(kinds, k)
			}
		}
	}
	for _, k := range kinds {
		k.places = map[place]sighting{}
		for _, v := range k.variants {
			for at, seen := range v.places {
				k.places[at] = k.places[at].plus(seen)
			}
		}
		k.writeFilter()
	}
	slices.SortFunc(kinds, func(a, b *kind) int {
		return cmp.Or(b.total-a.total, cmp.Compare(a.filter, b.filter), cmp.Compare(a.stream, b.stream), cmp.Compare(a.severity, b.severity))
	})
	return kinds
}

// resembling groups the variants that differ in a few words, such as a name.
func resembling(c category, variants map[string]*variant) []*kind {
	const compared = 50 // neighbours in the order of the skeletons; it bounds the work on routine output
	var kinds []*kind
	for _, skeleton := range slices.Sorted(maps.Keys(variants)) {
		v, recent := variants[skeleton], kinds[max(0, len(kinds)-compared):]
		i := slices.IndexFunc(recent, func(k *kind) bool {
			a, b := k.variants[0].samples[0], v.samples[0]
			return slices.Concat(a[:]...).Resembles(slices.Concat(b[:]...))
		})
		if i < 0 {
			kinds = append(kinds, &kind{category: c})
			recent, i = kinds, len(kinds)-1
		}
		recent[i].add(v)
	}
	return kinds
}

func (k *kind) add(variants ...*variant) {
	for _, v := range variants {
		k.variants, k.total = append(k.variants, v), k.total+v.total
	}
}

// opening returns the first two words of the kind's message.
func (k *kind) opening() string {
	line := k.variants[0].samples[0][0][0]
	return textpattern.Text{line[:min(2, len(line))]}.Skeleton()
}

func (k *kind) writeFilter() {
	k.tight = true
	cover := func(layout string, field int) string {
		if layout == "" {
			return ""
		}
		var texts []textpattern.Text
		for _, v := range k.variants {
			for _, sample := range v.samples {
				texts = append(texts, sample[field])
			}
		}
		pattern, tight := textpattern.Cover(texts)
		// An exception from one line of the user's code is one error, whatever it says.
		k.tight = k.tight && (tight || k.exception != "" && k.frame != "")
		return pattern
	}
	k.filter = cloudlog.Like(cloudlog.Payload{Text: cover(k.layouts.Text, 0), Message: cover(k.layouts.Message, 0), Exception: cover(k.layouts.Exception, 1)})
	if k.frame != "" && strings.Contains(k.layouts.Text+k.layouts.Message+k.layouts.Exception, "f") {
		k.filter = cloudlog.And(k.filter, cloudlog.Quotes(k.frame))
	}
}

// envelope selects the stream and severity in which the kind was logged.
func (k *kind) envelope() cloudlog.Filter {
	return cloudlog.And(cloudlog.Streams(k.stream), cloudlog.At(k.severity))
}

// floodsSomewhere tells a flood from an error that many jobs have a few times each.
func (k *kind) floodsSomewhere() bool {
	const copies = cloudlog.PageSize / 10
	for _, seen := range k.places {
		if seen.copies() >= copies {
			return true
		}
	}
	return false
}

// seenIn counts the copies in all of a job's steps.
func (k *kind) seenIn(job string) (all sighting) {
	for at, seen := range k.places {
		if at.job == job {
			all = all.plus(seen)
		}
	}
	return all
}

// steps returns those of a job in which the kind has been seen often enough to be skipped.
func (k *kind) steps(job string) (steps []string) {
	for at, seen := range k.places {
		if at.job == job && seen.copies() >= minCopies {
			steps = append(steps, at.step)
		}
	}
	slices.Sort(steps)
	return steps
}
