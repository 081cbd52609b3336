package sink

import (
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

// A pause is the last one that was alerted. The API keeps no history, so a later
// state time is all that tells the next pause from it.
type pause struct {
	// Since is the time of its last known state.
	Since time.Time `json:"since,omitzero"`
	// Pausing reports that PAUSED, which has a time of its own, may be still to come.
	Pausing bool `json:"pausing,omitempty"`
	// Seconds is how long the job may stay paused, or 0 if that is not known yet.
	Seconds int64 `json:"seconds,omitempty"`
	Warned  bool  `json:"warned,omitempty"`
}

// lastPause returns r's pause. The first release noted only when it sent the alert.
func (r *record) lastPause() pause {
	if last := r.lastEnd(); last.End == paused && last.Number == 0 && r.Pause.Since.IsZero() {
		return pause{Since: last.Time, Pausing: true}
	}
	return r.Pause
}

// hasPauseNews reports whether the job's state may be a new pause, the next stage of the last one, or its expiry.
func (r *record) hasPauseNews(info logparse.JobInfo) bool {
	p := r.lastPause()
	if info.StateTime.After(p.Since) {
		return dataflow.IsPaused(info.State) || p.Pausing
	}
	return info.State == dataflow.Paused && (p.Seconds == 0 || p.needsWarning(info.StateTime))
}

// followPause moves r's pause on to d's state, and reports whether that is a new pause.
func (r *record) followPause(d *diagnosis) (isNew bool) {
	p, last, info := r.lastPause(), r.lastEnd(), d.info
	isLater := info.StateTime.After(p.Since)
	erredAgain := d.job.RootCause != nil && lastSeen(*d.job.RootCause).After(last.Time)
	isNextStage := p.Pausing && info.State == dataflow.Paused && !erredAgain && info.StateTime.Sub(p.Since) < stateLag
	switch isNew = dataflow.IsPaused(info.State) && (last.End != paused || isLater && !isNextStage); {
	case isNew:
		if cause := d.job.RootCause; cause != nil && last.End == paused && lastSeen(*cause).Before(p.Since) {
			cause.Confidence = classify.Low // it led to the pause before this one
		}
		r.Pause = pause{Since: info.StateTime.UTC(), Pausing: info.State == dataflow.Pausing}
	case p.Pausing && (isLater || info.State == dataflow.Paused):
		r.Pause = pause{Since: later(p.Since, info.StateTime).UTC()}
	}
	return isNew
}

func (p pause) length() time.Duration { return time.Duration(p.Seconds) * time.Second }

// needsWarning reports whether a pause that began then has entered its last quarter, and its last day.
func (p pause) needsWarning(began time.Time) bool {
	return !p.Warned && p.Seconds > 0 && time.Until(began.Add(p.length())) <= min(p.length()/4, 24*time.Hour)
}

func decidePause(r *record, d *diagnosis, isNew bool) []*alert {
	began := d.timeOf(dataflow.Paused)
	if p := d.job.Pause; p != nil && !p.Expires.IsZero() && !began.IsZero() && !r.Unread {
		r.Pause.Seconds = int64(p.Expires.Sub(began).Seconds())
	}
	if began.IsZero() || !r.Pause.needsWarning(began) {
		return decideEnd(r, d, paused, isNew)
	}
	r.Pause.Warned = true
	a := d.endAlert(expiring, paused)
	a.expires = began.Add(r.Pause.length())
	return []*alert{r.add(a)}
}
