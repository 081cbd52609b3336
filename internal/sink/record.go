package sink

import (
	"cmp"
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
)

const (
	// formatVersion is the version of a stored record. Adding a field does not change it.
	formatVersion = 1
	// A record keeps only the latest alerts and fingerprints.
	alertsKept, fingerprintsKept = 100, 1000

	// A job gets at most capAlerts for new errors in any capPeriod, and one summary of the rest.
	capAlerts, capPeriod = 5, time.Hour
	// stateLag is how long a job may take from its last message, or from PAUSING, to the state that follows.
	stateLag = time.Hour
)

// A record is what has been said of a job. Its JSON form is stored in the bucket,
// so fields may be added but never change their meaning.
type record struct {
	Version int         `json:"version"`
	Alerts  []sentAlert `json:"alerts,omitempty"`

	// Fingerprints holds the errors that alerts have named since the job last recovered.
	Fingerprints []string `json:"fingerprints,omitempty"`
	// Rules holds what the first release kept in their place, until a look finds the errors.
	Rules []string `json:"told,omitempty"`
	// Erring reports that the job's last alert was about errors while it ran.
	Erring bool `json:"erring,omitempty"`
	// Recovered is the time of the last error that the job has recovered from.
	Recovered time.Time `json:"recovered,omitzero"`
	// Unread reports that the last look had to do without the log, which was down.
	Unread bool `json:"unread,omitempty"`
	// Held is the time from which errors await a summary.
	Held time.Time `json:"held,omitzero"`
	// State is a batch job's last known state; see [record.lastState].
	State knownState `json:"state,omitzero"`
	// Reviewed is the time of the last state before which all pauses have been told, and
	// RanFrom the end of the last of them, or else when the job began to run. See [Sink.lookBack].
	Reviewed time.Time `json:"reviewed,omitzero"`
	RanFrom  time.Time `json:"ran_from,omitzero"`

	// Unwritten and Unsent are the lines and the chat messages still to go out, oldest first.
	Unwritten []string `json:"unwritten,omitempty"`
	Unsent    []string `json:"unsent,omitempty"`
	// Retrier is the id of the one message that is refused until they have.
	Retrier string `json:"retrier,omitempty"`
	// Lease names the instance that is sending them. No other may change the record.
	Lease lease `json:"lease,omitzero"`
}

type lease struct {
	Holder string `json:"instance"`
	// Until is for the first release, which runs beside this one during an upgrade.
	Until time.Time `json:"until"`
}

// A reason is why an alert is sent.
type reason string

const (
	first     reason = "first"     // the job's first alert, whatever it says
	followUp  reason = "follow-up" // a change of state, or a cause for a symptom
	newCause  reason = "new-cause"
	expiring  reason = "expiring"
	recovered reason = "recovered"
	summary   reason = "summary"
)

// An end is a way for a job to stop that calls for an alert. The empty one is neither.
type end string

const (
	failed end = "failed"
	paused end = "paused"
)

type sentAlert struct {
	// Number counts from 1. The first release left it out.
	Number  int              `json:"number,omitempty"`
	Time    time.Time        `json:"time"`
	Reason  reason           `json:"reason"`
	Rule    string           `json:"rule"`
	Verdict classify.Verdict `json:"verdict"`
	End     end              `json:"end,omitempty"`
	// During is a time at which the job was failing or paused, if one is known.
	During time.Time `json:"during,omitzero"`
	// IsOver reports that it told of a pause that had ended, perhaps after the alerts of later events.
	IsOver bool `json:"over,omitempty"`
}

// during guesses, for an alert of the first release, that it took a minute to make.
func (a sentAlert) during() time.Time { return cmp.Or(a.During, a.Time.Add(-time.Minute)) }

func (r record) clone() record {
	r.Alerts, r.Fingerprints, r.Rules = slices.Clone(r.Alerts), slices.Clone(r.Fingerprints), slices.Clone(r.Rules)
	r.Unwritten, r.Unsent = slices.Clone(r.Unwritten), slices.Clone(r.Unsent)
	return r
}

// last returns the last alert, or a zero one.
func (r *record) last() sentAlert {
	if len(r.Alerts) == 0 {
		return sentAlert{}
	}
	return r.Alerts[len(r.Alerts)-1]
}

// lastEnd returns the last alert about the job's latest failure or pause, or a zero one.
func (r *record) lastEnd() (last sentAlert) {
	for _, a := range r.Alerts {
		if a.End != "" && (!a.IsOver || a.During.After(last.during())) {
			last = a
		}
	}
	return last
}

// hasToldEnd reports whether an alert told of such an end after r.RanFrom and up to the given time.
func (r *record) hasToldEnd(e end, until time.Time) bool {
	return slices.ContainsFunc(r.Alerts, func(a sentAlert) bool {
		return a.End == e && a.during().After(r.RanFrom) && !a.during().After(until)
	})
}

func (r *record) count() int { return max(r.last().Number, len(r.Alerts)) }

func (r *record) owesAlerts() bool { return len(r.Unwritten)+len(r.Unsent) > 0 }

func (r *record) hasTold(f classify.Finding) bool {
	return slices.Contains(r.Fingerprints, f.Fingerprint) || !r.Recovered.IsZero() && !lastSeen(f).After(r.Recovered)
}

// hasToldFailure reports whether an alert told of a failure at that time, which is zero if unknown.
func (r *record) hasToldFailure(at time.Time) bool {
	last := r.lastEnd()
	return last.End == failed && at.Before(last.Time.Add(stateLag))
}

func (r *record) recent(reasons ...reason) (n int) {
	for _, a := range r.Alerts {
		if time.Since(a.Time) < capPeriod && slices.Contains(reasons, a.Reason) {
			n++
		}
	}
	return n
}

func (r *record) isCapped() bool { return r.recent(first, followUp, newCause) >= capAlerts }

func (r *record) isSummaryDue() bool { return !r.Held.IsZero() && r.recent(summary) == 0 }

// hold leaves the errors from that time on to a summary.
func (r *record) hold(from time.Time) {
	if r.Held.IsZero() {
		r.Held = from.Add(-quietTime).UTC() // messages come in any order
	}
}

func (r *record) tell(findings ...classify.Finding) {
	for _, f := range findings {
		if !slices.Contains(r.Fingerprints, f.Fingerprint) {
			r.Fingerprints = append(r.Fingerprints, f.Fingerprint)
		}
	}
	r.Fingerprints = r.Fingerprints[max(0, len(r.Fingerprints)-fingerprintsKept):]
}

// add numbers a, and notes it and the errors that it names.
func (r *record) add(a *alert) *alert {
	if len(r.Alerts) == 0 {
		a.reason = first
	}
	a.number, a.previous = r.count()+1, r.last().Rule
	r.Alerts = append(r.Alerts[max(0, len(r.Alerts)+1-alertsKept):], sentAlert{
		Number: a.number, Time: time.Now().UTC(), Reason: a.reason, Rule: a.top().Rule, Verdict: a.job.Verdict, End: a.end,
		During: a.during.UTC(), IsOver: a.isOver,
	})
	if a.job.RootCause != nil {
		r.tell(a.top())
	}
	r.tell(a.others...)
	if !a.isOver {
		r.Erring = a.end == "" && a.reason != recovered
	}
	return a
}

// adoptRules turns the rules that the first release told of into fingerprints: for
// each rule its earliest error, and any other from before that release's last alert.
func (r *record) adoptRules(findings []classify.Finding) {
	if len(r.Rules) == 0 {
		return
	}
	var until time.Time
	for _, a := range r.Alerts {
		if a.Number == 0 {
			until = a.Time
		}
	}
	rules := slices.Clone(r.Rules)
	for _, f := range slices.SortedFunc(slices.Values(findings), func(a, b classify.Finding) int { return firstSeen(a).Compare(firstSeen(b)) }) {
		if slices.Contains(r.Rules, f.Rule) || slices.Contains(rules, f.Rule) && firstSeen(f).Before(until) {
			r.tell(f)
			r.Rules = slices.DeleteFunc(r.Rules, func(rule string) bool { return rule == f.Rule })
			r.Erring = r.Erring || f.Ongoing && r.last().End == ""
		}
	}
}
