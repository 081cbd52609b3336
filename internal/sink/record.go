package sink

import (
	"cmp"
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
)

// A record is what has been learnt and said of a job. Its JSON form is stored in
// the bucket, so fields may be added but never change their meaning.
type record struct {
	Alerts []sentAlert `json:"alerts,omitempty"`
	// Unsent holds the chat messages that the webhook has not taken yet, oldest first.
	Unsent []string `json:"unsent,omitempty"`
	// Told holds the rules that an alert blamed or listed.
	Told []string `json:"told,omitempty"`
	// Seen holds the kinds of trigger, and Ends the ends, that the log was read for.
	Seen []string `json:"seen,omitempty"`
	Ends []end    `json:"ends,omitempty"`
	// Horizon is the time up to which the log was complete when it was read.
	Horizon   time.Time `json:"horizon,omitzero"`
	FirstLook time.Time `json:"first_look,omitzero"`
	NextLook  time.Time `json:"next_look,omitzero"`
	// Retrying reports that the log showed only work items with attempts left.
	Retrying bool     `json:"retrying,omitempty"`
	Spending spending `json:"spending,omitempty"`
}

// A reason is why an alert is sent.
type reason string

const (
	first    reason = "first"
	followUp reason = "follow-up"
	newCause reason = "new-cause"
)

type sentAlert struct {
	Time    time.Time        `json:"time"`
	Reason  reason           `json:"reason"`
	Rule    string           `json:"rule"`
	Verdict classify.Verdict `json:"verdict"`
	End     end              `json:"end,omitempty"`
}

func (r *record) clone() *record {
	c := *r
	c.Alerts, c.Unsent, c.Told = slices.Clone(r.Alerts), slices.Clone(r.Unsent), slices.Clone(r.Told)
	c.Seen, c.Ends = slices.Clone(r.Seen), slices.Clone(r.Ends)
	return &c
}

// merged returns the stored record, unless r has an alert or a delivery that could not be stored.
func (r *record) merged(stored *record) *record {
	if cmp.Or(len(r.Alerts)-len(stored.Alerts), len(stored.Unsent)-len(r.Unsent)) > 0 {
		return r
	}
	return stored
}

func (r *record) hasAlert(match func(sentAlert) bool) bool {
	return slices.ContainsFunc(r.Alerts, match)
}

func (r *record) namedCause() bool {
	return r.hasAlert(func(a sentAlert) bool { return a.Verdict == classify.VerdictCause })
}

func (r *record) namedEnd(e end) bool {
	return r.hasAlert(func(a sentAlert) bool { return a.End == e })
}

func (r *record) followedUp() bool {
	return r.hasAlert(func(a sentAlert) bool { return a.Reason == followUp })
}

func (r *record) owesChat() bool { return len(r.Unsent) > 0 }

// needsLook reports whether t calls for a look at the log, given how the job has
// ended. It is what makes a storm cheap.
func (r *record) needsLook(t *trigger, e end, now time.Time) bool {
	if e != "" && !slices.Contains(r.Ends, e) {
		return true
	}
	unread := t.time.After(r.Horizon)
	mayImprove := !r.namedCause() || t.isCause && !slices.Contains(r.Told, t.kind)
	if mayImprove && !slices.Contains(r.Seen, t.kind) {
		// An entry from before the horizon should have been read, so it gets only spare calls.
		return unread || r.Spending.hasRoomForLook(now)
	}
	return mayImprove && unread && (r.Retrying || now.After(r.NextLook))
}

// reasonFor returns why a diagnosis with a top finding deserves an alert, or "".
func (r *record) reasonFor(job *classify.Job, e end) reason {
	isCause := job.Verdict == classify.VerdictCause
	switch {
	case len(r.Alerts) == 0:
		return first
	case !r.followedUp() && (isCause && !r.namedCause() || e != "" && !r.namedEnd(e)):
		return followUp
	case isCause && job.RootCause.Confidence != classify.Low && !slices.Contains(r.Told, job.RootCause.Rule):
		return newCause
	}
	return ""
}

func (r *record) addAlert(a *alert) {
	job := a.job()
	r.Alerts = append(r.Alerts, sentAlert{Time: time.Now().UTC(), Reason: a.reason, Rule: job.RootCause.Rule, Verdict: job.Verdict, End: a.end})
	for _, f := range findings(job) {
		if f.SetAside == "" {
			r.Told, r.Seen = include(r.Told, f.Rule), include(r.Seen, f.Rule)
		}
	}
}

// addLook notes that t has been dealt with by d.
func (r *record) addLook(t *trigger, d *diagnosis, e end, tm timing) {
	r.Seen = include(r.Seen, t.kind)
	r.Ends = include(include(r.Ends, e), endOf(d.job().State, t.isFinal))
	r.Horizon = later(r.Horizon, d.horizon).UTC()
	now := time.Now().UTC()
	if r.FirstLook.IsZero() {
		r.FirstLook = now
	}
	r.NextLook = now.Add(min(max(now.Sub(r.FirstLook), tm.minRelook), tm.maxRelook))
}

// include adds a value to a set, unless it is empty.
func include[T ~string](set []T, value T) []T {
	if value == "" || slices.Contains(set, value) {
		return set
	}
	return append(set, value)
}
