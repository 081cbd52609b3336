package gather

import (
	"cmp"
	"slices"
	"sort"
	"strings"
	"time"
)

// How many of the latest events are kept.
const (
	MaxFailures = 4096
	maxFinished = 64
	maxAttempts = 32
	maxSlots    = 72
	MaxWorkers  = 100
)

// An Event is something that happened to what it names.
type Event struct {
	Time time.Time
	Name string
	// Text tells events apart that have no time. Two with the same words may be one, pasted twice.
	Text uint64
	// Count says how often it was logged.
	Count int64
	// Earliest and Latest say how long after Time that was, where Time starts an interval.
	Earliest, Latest time.Duration
}

// Events holds the latest distinct events, in order.
type Events []Event

func (a *Event) compare(b *Event) int {
	if c := a.Time.Compare(b.Time); c != 0 {
		return c
	}
	return cmp.Or(strings.Compare(a.Name, b.Name), cmp.Compare(a.Text, b.Text))
}

// find returns where e belongs, and whether it is there already. Most come in order of time.
func (list Events) find(e *Event) (at int, found bool) {
	if n := len(list); n > 0 {
		if c := e.compare(&list[n-1]); c >= 0 {
			return n - 1 + c, c == 0
		}
	}
	return sort.Find(len(list), func(i int) int { return e.compare(&list[i]) })
}

func (list *Events) add(e Event, most int) {
	all := *list
	at, repeat := all.find(&e)
	if repeat {
		kept := &all[at]
		kept.Count, kept.Earliest, kept.Latest = kept.Count+e.Count, min(kept.Earliest, e.Earliest), max(kept.Latest, e.Latest)
	} else if at > 0 || len(all) < most {
		e.Name = strings.Clone(e.Name)
		all = slices.Insert(all, at, e)
		*list = all[max(0, len(all)-most):]
	}
}

func (list *Events) merge(other Events, most int) {
	if len(*list) == 0 {
		*list = slices.Clone(other)
		return
	}
	for _, e := range other {
		list.add(e, most)
	}
}
