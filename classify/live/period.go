package live

import (
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

const (
	// idSlack allows for the time in a job id being of any zone: Google does not
	// document that it is Pacific.
	idSlack = 24 * time.Hour
	// clockSlack allows for clocks that differ, and for workers that log as they shut down.
	clockSlack = time.Hour
	// longestLaunch is far more than a launcher lives after its job is created.
	longestLaunch = 24 * time.Hour
	// defaultRetention is how long Logging keeps entries unless told otherwise.
	defaultRetention = 30 * 24 * time.Hour
)

// beforeDataflow is earlier than any job.
var beforeDataflow = time.Date(2014, 1, 1, 0, 0, 0, 0, time.UTC)

// A period holds both of its ends. Every query has one, because Logging is slow without.
type period struct{ since, until time.Time }

func (p period) filter() cloudlog.Filter {
	return cloudlog.And(cloudlog.Since(p.since), cloudlog.Until(p.until))
}

func (p period) isEmpty() bool { return p.until.Before(p.since) }

// within cuts p to limits, of which a zero end is open.
func (p period) within(limits period) period {
	if p.since = order.Later(p.since, limits.since); !limits.until.IsZero() {
		p.until = order.Earlier(p.until, limits.until)
	}
	return p
}

// spanning returns the shortest period that holds that of each item.
func spanning[T any](items []T, of func(T) period) period {
	all := of(items[0])
	for _, item := range items[1:] {
		p := of(item)
		all = period{order.Earlier(all.since, p.since), order.Later(all.until, p.until)}
	}
	return all
}

// lifetime returns the period in which the job can have logged, as far as is known.
func (s *subject) lifetime() period {
	info := s.info()
	named, _ := logparse.JobCreated(s.ID)
	life := period{named.Add(-idSlack), order.Later(s.now(), named.Add(idSlack), info.StateTime).Add(clockSlack)}
	switch {
	case !info.Created.IsZero():
		life.since = info.Created.Add(-clockSlack)
	case s.misdated:
		life.since = beforeDataflow
	}
	if dataflow.HasEnded(info.State) && !info.StateTime.IsZero() {
		life.until = info.StateTime.Add(clockSlack)
	}
	return life
}

// askedLifetime is the lifetime within the caller's limits.
func (s *subject) askedLifetime() period { return s.lifetime().within(s.asked) }

// launchPeriod returns the period in which the job's launcher can have run.
func (s *subject) launchPeriod() period {
	created := s.info().Created
	if !created.IsZero() {
		return period{created.Add(-clockSlack), created.Add(longestLaunch)}.within(s.asked)
	}
	created, _ = logparse.JobCreated(s.ID)
	logged := created
	if !s.latest.IsZero() { // the id's time may be far from the log's
		logged = s.latest
	}
	return period{order.Earlier(created, logged).Add(-idSlack), order.Later(created, logged).Add(idSlack + longestLaunch)}.within(s.asked)
}
