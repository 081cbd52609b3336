package classify

import (
	"time"

	"github.com/logclassify/logclassify/logparse"
)

const buckets = 48

// A histogram counts entries in buckets of 2^Shift seconds, aligned to the epoch.
// The width is the least that fits the span, so it does not depend on order.
type histogram struct {
	First, Last time.Time
	Shift       uint8
	// Counts is indexed by bucket number modulo its length, then by info, warning and error.
	Counts [buckets][3]uint32
}

func (h *histogram) add(t time.Time, severity logparse.Severity) {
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
func (h *histogram) cover(t time.Time) {
	first, last := h.First, h.Last
	switch {
	case first.IsZero():
		h.First, h.Last = t.UTC(), t.UTC()
		return
	case t.After(last):
		last = t.UTC()
	case t.Before(first):
		first = t.UTC()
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
func (h *histogram) pour(other *histogram) {
	for b := other.First.Unix() >> other.Shift; b <= other.Last.Unix()>>other.Shift; b++ {
		for band, n := range other.Counts[b%buckets] {
			h.Counts[b>>(h.Shift-other.Shift)%buckets][band] += n
		}
	}
}

func (h *histogram) merge(other *histogram) {
	if !other.First.IsZero() {
		h.cover(other.First)
		h.cover(other.Last)
		h.pour(other)
	}
}

func (h *histogram) timeline() *Timeline {
	if h.First.IsZero() {
		return nil
	}
	first := h.First.Unix() >> h.Shift
	t := &Timeline{First: h.First, Last: h.Last, Start: time.Unix(first<<h.Shift, 0).UTC(), BucketSeconds: 1 << h.Shift}
	size := h.Last.Unix()>>h.Shift - first + 1
	t.Info, t.Warnings, t.Errors = make([]int64, size), make([]int64, size), make([]int64, size)
	for i := range size {
		n := h.Counts[(first+i)%buckets]
		t.Info[i], t.Warnings[i], t.Errors[i] = int64(n[0]), int64(n[1]), int64(n[2])
	}
	return t
}
