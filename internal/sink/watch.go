package sink

import (
	"cmp"
	"errors"
	"time"
)

var errWatching = errors.New("the job may yet succeed, so this message is kept to check on it")

// A watch follows a batch job that has erred and still runs. Such a job can
// pause without logging another error, so one of its messages, the keeper, stays
// unacknowledged: each redelivery checks the state again.
type watch struct {
	until  time.Time
	latest time.Time // of the triggers
	keeper rank
	// doomed reports that the log shows a failure that the state does not show yet.
	doomed bool
}

// A rank orders a job's triggers: the first of the latest minute is the highest.
// A storm thus has few keepers, and since every instance agrees on the order, no
// two acknowledge each other's.
type rank struct {
	minute, time time.Time
	insertID     string
}

func (r rank) compare(other rank) int {
	return cmp.Or(r.minute.Compare(other.minute), other.time.Compare(r.time), cmp.Compare(other.insertID, r.insertID))
}

// keeps reports whether t must be delivered again for the watch on j to go on.
func (s *Sink) keeps(j *job, t *trigger) bool {
	w, now := &j.watch, time.Now()
	if t.time.After(w.latest) {
		w.latest, w.until = t.time, later(w.until, t.time.Add(s.watchFor))
		if j.state.pausesOnFailure() { // worth a full watch however late the message is
			w.until = now.Add(s.watchFor)
		}
	}
	if now.After(w.until) && !j.state.outage.isOn() {
		return false
	}
	var r rank
	r.time, r.insertID = t.identity()
	if r.minute = r.time.Truncate(s.minute); r.compare(w.keeper) >= 0 {
		w.keeper = r
		return true
	}
	return t.isFinal
}

// doom starts a full watch on a job whose state lags its log.
func (w *watch) doom(watchFor time.Duration) {
	w.doomed, w.until = true, time.Now().Add(watchFor)
}
