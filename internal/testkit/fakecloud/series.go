package fakecloud

import (
	"cmp"
	"fmt"
	"iter"
	"sort"
	"strings"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/timestamppb"
)

// A series is count copies of an entry at regular times, made only when sent.
type series struct {
	first *loggingpb.LogEntry
	count int
	every time.Duration
}

// A position is one entry of a series.
type position struct {
	*series
	index int
}

func (p position) time() time.Time {
	return p.first.Timestamp.AsTime().Add(time.Duration(p.index) * p.every)
}

// compare orders as Logging does: by time, then by insert id as a string.
func (p position) compare(q position) int {
	return cmp.Or(p.time().Compare(q.time()), strings.Compare(p.first.InsertId, q.first.InsertId), cmp.Compare(p.index, q.index))
}

func (p position) entry() *loggingpb.LogEntry {
	if p.count == 1 {
		return p.first
	}
	e := proto.CloneOf(p.first)
	e.InsertId = fmt.Sprintf("%s:%09d", e.InsertId, p.index)
	e.Timestamp = timestamppb.New(p.time())
	return e
}

// A search is a filter, a direction and how far the search has come.
type search struct {
	*filter
	resources []string
	direction int       // 1 for oldest first, -1 for newest first
	after     *position // nil at the start
}

// in yields the matches in s that lie ahead, in the search's direction.
func (q *search) in(s *series) iter.Seq[position] {
	nth := func(n int) position {
		if q.direction < 0 {
			n = s.count - 1 - n
		}
		return position{s, n}
	}
	return func(yield func(position) bool) {
		n := 0
		if q.after != nil {
			n = sort.Search(s.count, func(n int) bool { return nth(n).compare(*q.after)*q.direction > 0 })
		}
		for n < s.count {
			at := nth(n).time()
			alike := sort.Search(s.count-n, func(i int) bool { return !q.treatsAlike(at, nth(n+i).time()) })
			if q.covers(s.first) && q.matches(s.first, at) {
				for i := range alike {
					if !yield(nth(n + i)) {
						return
					}
				}
			}
			n += alike
		}
	}
}

func (f *filter) treatsAlike(a, b time.Time) bool {
	for _, t := range f.times {
		if a.Compare(t) != b.Compare(t) {
			return false
		}
	}
	return true
}

func (q *search) covers(e *loggingpb.LogEntry) bool {
	for _, resource := range q.resources {
		if strings.HasPrefix(e.LogName, resource+"/logs/") {
			return true
		}
	}
	return false
}
