package sink

import (
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
)

// decide returns the alerts that d calls for, and notes them in r.
func decide(r *record, d *diagnosis, t *trigger) []*alert {
	r.adoptRules(findings(&d.job))
	r.Unread = isPassing(d.readErr)
	state := d.job.State
	isNewPause := r.followPause(d)
	switch {
	case state == dataflow.Done:
		return nil
	case isStopped(state):
		if t.isFinal && r.lastEnd().End == "" { // it had failed before it was stopped
			return []*alert{r.add(d.endAlert(followUp, failed))}
		}
		return sumUp(r, d)
	case state == dataflow.Failed, state == "" && r.lastEnd().End == failed:
		return decideEnd(r, d, failed, !r.hasToldFailure(d.timeOf(dataflow.Failed)))
	case dataflow.IsPaused(state):
		return decidePause(r, d, isNewPause)
	case d.showsRetries():
		return nil
	}
	return decideRunning(r, d, t)
}

// decideEnd alerts a failure or a pause, and after that any other root cause.
func decideEnd(r *record, d *diagnosis, e end, isNew bool) []*alert {
	switch {
	case isNew:
		return []*alert{r.add(d.endAlert(followUp, e))}
	case d.job.Verdict == classify.VerdictCause && !r.hasTold(*d.job.RootCause) && !r.isCapped():
		return []*alert{r.add(d.endAlert(r.reasonForError(), e))}
	}
	return nil
}

func (r *record) reasonForError() reason {
	if last := r.last(); last.Verdict != classify.VerdictCause && last.Reason != recovered {
		return followUp
	}
	return newCause
}

// decideRunning alerts the new errors of a job that has not stopped, sums up those
// that were held back, and says when all are over.
func decideRunning(r *record, d *diagnosis, t *trigger) (alerts []*alert) {
	news := d.filter(func(f classify.Finding) bool { return f.SetAside == "" && !r.hasTold(f) && isWorthAlerting(f, d.info) })
	// A symptom or an unknown error beside a better finding is listed, and is no news by itself.
	canLead := func(f classify.Finding) bool {
		isPushed := !t.isSweep() && f.Fingerprint == t.errors[0].Fingerprint
		return isCause(f) || f.Fingerprint == d.job.RootCause.Fingerprint || isPushed && f.Rule == classify.UnknownRule
	}
	for d.job.RootCause != nil {
		at := slices.IndexFunc(news, canLead)
		if at < 0 {
			break
		}
		top := news[at]
		if r.isCapped() {
			r.hold(t.time)
			break
		}
		// Each owner gets an alert, which lists that owner's other errors.
		a := d.alert(r.reasonForError(), &top)
		news = slices.DeleteFunc(news, func(f classify.Finding) bool {
			isListed := f.Owner == top.Owner || !canLead(f)
			if isListed && f.Fingerprint != top.Fingerprint {
				a.others = append(a.others, f)
			}
			return isListed
		})
		alerts = append(alerts, r.add(a))
		a.isLastBeforeCap = r.isCapped()
	}
	if !t.isSweep() {
		return alerts
	}

	isOver := r.Erring && d.readErr == nil && !d.job.Partial && d.job.Verdict == classify.VerdictNoFailure && time.Since(d.lastError) > quietTime
	if r.isSummaryDue() || isOver && !r.Held.IsZero() {
		alerts = append(alerts, sumUp(r, d)...)
	}
	if isOver {
		a := d.alert(recovered, nil)
		a.others = d.filter(func(f classify.Finding) bool { return slices.Contains(r.Fingerprints, f.Fingerprint) })
		alerts = append(alerts, r.add(a))
		for _, f := range d.filter(func(f classify.Finding) bool { return !isNoise(f) }) {
			r.Recovered = order.Later(r.Recovered, lastSeen(f))
		}
		r.Recovered, r.Fingerprints, r.Rules = order.Later(r.Recovered, d.lastError).UTC(), nil, nil
	}
	return alerts
}

// sumUp alerts the errors that were held back, if there are any.
func sumUp(r *record, d *diagnosis) []*alert {
	since := r.Held
	held := d.filter(func(f classify.Finding) bool {
		return !isNoise(f) && !isSymptom(f) && !r.hasTold(f) && !lastSeen(f).Before(since)
	})
	if r.Held = (time.Time{}); since.IsZero() || len(held) == 0 && d.readErr == nil {
		return nil
	}
	a := d.alert(summary, nil)
	if len(held) > 0 {
		a = d.alert(summary, &held[0])
		a.others = held[1:]
	}
	return []*alert{r.add(a)}
}
