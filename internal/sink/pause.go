package sink

import (
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

// A knownState is the last state of a batch job that has been dealt with. The API keeps
// no history, so comparing with it is all that tells one pause from the next.
type knownState struct {
	Name  string    `json:"name"`
	Since time.Time `json:"since,omitzero"`
	// Seconds is how long the job may stay paused, or 0 if that is not known yet.
	Seconds int64 `json:"seconds,omitempty"`
	Warned  bool  `json:"warned,omitempty"`
}

// lastState returns r's state. The first release noted only when it sent a pause's alert.
func (r *record) lastState() knownState {
	if last := r.lastEnd(); last.End == paused && r.State.Name == "" {
		return knownState{Name: dataflow.Pausing, Since: last.Time}
	}
	return r.State
}

// precedes reports whether the job has changed its state since p.
func (p knownState) precedes(info logparse.JobInfo) bool {
	return info.StateTime.After(p.Since) || info.StateTime.Equal(p.Since) && info.State != p.Name
}

// hasPauseNews reports whether the job's state may be a new pause, the next stage of the last one, or its expiry.
func (r *record) hasPauseNews(info logparse.JobInfo) bool {
	p := r.lastState()
	return dataflow.IsPaused(info.State) && p.precedes(info) ||
		info.State == dataflow.Paused && dataflow.IsPaused(p.Name) && (p.Seconds == 0 || p.needsWarning(info.StateTime))
}

// followPause moves r on to d's state, and reports whether that is a new pause.
func (r *record) followPause(d *diagnosis) (isNew bool) {
	p, info, cause := r.lastState(), d.info, d.job.RootCause
	if r.State = p; !dataflow.IsPaused(info.State) || !p.precedes(info) {
		return false
	}
	last := r.lastEnd()
	erredAgain := cause != nil && lastSeen(*cause).After(last.Time)
	r.State = knownState{Name: info.State, Since: info.StateTime.UTC()}
	if p.Name == dataflow.Pausing && info.State == dataflow.Paused && !erredAgain && info.StateTime.Sub(p.Since) < stateLag {
		return false
	}
	if cause != nil && last.End == paused && lastSeen(*cause).Before(p.Since) {
		cause.Confidence = classify.Low // it led to the pause before this one
	}
	return true
}

func (p knownState) length() time.Duration { return time.Duration(p.Seconds) * time.Second }

// needsWarning reports whether a pause that began then has entered its last quarter, and its last day.
func (p knownState) needsWarning(began time.Time) bool {
	return !p.Warned && p.Seconds > 0 && time.Until(began.Add(p.length())) <= min(p.length()/4, 24*time.Hour)
}

func decidePause(r *record, d *diagnosis, isNew bool) []*alert {
	began := d.timeOf(dataflow.Paused)
	if p := d.job.Pause; p != nil && !p.Expires.IsZero() && !began.IsZero() && !r.Unread {
		r.State.Seconds = int64(p.Expires.Sub(began).Seconds())
	}
	if began.IsZero() || !r.State.needsWarning(began) {
		return decideEnd(r, d, paused, isNew)
	}
	r.State.Warned = true
	a := d.endAlert(expiring, paused)
	a.expires = began.Add(r.State.length())
	return []*alert{r.add(a)}
}
