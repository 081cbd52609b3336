package gather

import (
	"time"

	"github.com/logclassify/logclassify/logparse"
)

const buckets = 48

// A Histogram counts entries in buckets of 2^Shift seconds, aligned to the epoch.
// The width is the least that fits the span, so it does not depend on order.
type Histogram struct {
	First, Last time.Time
	Shift       uint8
	// Counts is indexed by bucket number modulo its length, then by info, warning and error.
	Counts [buckets][3]uint32
}

func (h *Histogram) add(t time.Time, severity logparse.Severity) {
	if t.Unix() <= 0 {
		return
	}
	h.cover(t)
	band := 0
	if severity >= logparse.Warning {
		band = min(int(severity/100)-3, 2)
	}
	h.Counts[t.Unix()>>h.Shift%buckets][band]++
}

// cover widens the span to take in t.
func (h *Histogram) cover(t time.Time) {
	first, last := h.First, h.Last
	switch {
	case first.IsZero():
		h.First, h.Last = t.UTC(), t.UTC()
		return
	case t.After(last):
		last = t.UTC()
	case t.Before(first):
		first = t.UTC()
	default:
		return
	}
	shift := h.Shift
	for last.Unix()>>shift-first.Unix()>>shift >= buckets {
		shift++
	}
	if shift != h.Shift {
		old := *h
		h.Shift, h.Counts = shift, [buckets][3]uint32{}
		h.pour(&old)
	}
	h.First, h.Last = first, last
}

// pour adds the counts of other, whose buckets are no wider and whose span is covered.
func (h *Histogram) pour(other *Histogram) {
	for b := other.First.Unix() >> other.Shift; b <= other.Last.Unix()>>other.Shift; b++ {
		for band, n := range other.Counts[b%buckets] {
			h.Counts[b>>(h.Shift-other.Shift)%buckets][band] += n
		}
	}
}

func (h *Histogram) merge(other *Histogram) {
	if !other.First.IsZero() {
		h.cover(other.First)
		h.cover(other.Last)
		h.pour(other)
	}
}

// Buckets returns the start and width of the buckets, and their counts in order of time.
func (h *Histogram) Buckets() (start time.Time, seconds int64, counts [][3]uint32) {
	first, last := h.First.Unix()>>h.Shift, h.Last.Unix()>>h.Shift
	counts = make([][3]uint32, 0, last-first+1)
	for b := first; b <= last; b++ {
		counts = append(counts, h.Counts[b%buckets])
	}
	return time.Unix(first<<h.Shift, 0).UTC(), 1 << h.Shift, counts
}
