package render

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/human"
)

// The chart is laid out in percent across and in pixels down, so that it
// stretches to any screen while its text keeps its size.
const (
	pinRow     = 44 // height of the pins and their leaders
	laneHeight = 38
	barHeight  = 30
	axisHeight = 22

	maxPins  = 8
	maxTicks = 4
	// Widths on the narrowest screen.
	pinWidth    percent = 10
	letterWidth percent = 2.7
)

// A percent is a position or a width across a picture.
type percent float64

func (p percent) String() string {
	return strconv.FormatFloat(math.Round(float64(p)*100)/100, 'f', -1, 64) + "%"
}

// A timelineChart is the picture of a job's entries, launch stages and findings over time.
type timelineChart struct {
	// Period is the caption, and Description the picture in words.
	Period, Description string
	// Bars is the part of the width that the buckets cover.
	Bars   stretch
	Lanes  []chartLane
	Stages []chartStage
	Pins   []chartPin
	Ticks  []chartTick
	// CausePinned is true if the top finding is among the pins.
	CausePinned                     bool
	Buckets, StagesY, AxisY, Height int

	from, to time.Time
}

type stretch struct{ X, Width percent }

// A chartLane is the entries of one severity. Each has its own scale, or one error would vanish among routine entries.
type chartLane struct {
	Name, Class, Total string
	Y                  int
	// Path draws the bars, in units of one bucket by one pixel.
	Path string
}

type chartStage struct {
	stretch
	// Label is empty where it would not fit.
	Label, Title string
	Last         bool
}

// A chartPin marks a finding At its time. Its head is at X, clear of the other heads.
type chartPin struct {
	At, X               percent
	Label, Class, Title string
}

type chartTick struct {
	X     percent
	Label string
}

// newTimelineChart draws o and numbers its findings to match. It returns nil for a job with no times.
func newTimelineChart(o *outline) *timelineChart {
	t := o.Timeline
	if t == nil || len(t.Info) == 0 || t.BucketSeconds <= 0 {
		return nil
	}
	end := time.Unix(t.Start.Unix()+int64(len(t.Info))*t.BucketSeconds, 0)
	c := &timelineChart{from: t.Start, to: end, Buckets: len(t.Info), AxisY: pinRow}
	stages := timedStages(o.Launch)
	if len(stages) > 0 && stages[0].Time.Before(c.from) {
		c.from = stages[0].Time
	}
	c.Bars = c.stretch(t.Start, end)
	if c.addPins(o); len(c.Pins) == 0 {
		c.AxisY = 0
	}
	totals := join(", ", c.addLane("Errors", "error", t.Errors), c.addLane("Warnings", "warning", t.Warnings), c.addLane("Info", "info", t.Info))
	c.addStages(stages, o.Launch)
	c.addTicks()
	c.Height = c.AxisY + axisHeight
	c.Period = period(o.Job)
	c.Description = "Entries over time, by true severity. " + totals + "."
	for _, pin := range c.Pins {
		c.Description += " " + pin.Title + "."
	}
	return c
}

func timedStages(l *classify.Launch) []classify.Stage {
	if l == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(l.Stages), func(s classify.Stage) bool { return s.Time.IsZero() })
}

// x returns the position of t, or of the nearer edge.
func (c *timelineChart) x(t time.Time) percent {
	share := float64(t.UnixMilli()-c.from.UnixMilli()) / float64(c.to.UnixMilli()-c.from.UnixMilli())
	return percent(100 * min(max(share, 0), 1))
}

func (c *timelineChart) stretch(from, to time.Time) stretch {
	return stretch{c.x(from), c.x(to) - c.x(from)}
}

// addLane adds a row of bars, and returns its total in words.
func (c *timelineChart) addLane(name, class string, counts []int64) string {
	const lowest = 3 // pixels, so that a single entry shows
	var total, peak int64
	for _, n := range counts {
		total, peak = total+n, max(peak, n)
	}
	var path strings.Builder
	for i, n := range counts {
		if n > 0 {
			height := max(lowest, n*barHeight/peak)
			fmt.Fprintf(&path, "M%d.1 %dv-%dh.8v%dz", i, barHeight, height, height)
		}
	}
	c.Lanes = append(c.Lanes, chartLane{Name: name, Class: class, Total: strconv.FormatInt(total, 10), Y: c.AxisY, Path: path.String()})
	c.AxisY += laneHeight
	return fmt.Sprintf("%s: %d", name, total)
}

func (c *timelineChart) addStages(stages []classify.Stage, launch *classify.Launch) {
	const narrowest = 0.8
	for _, s := range stages {
		stage := chartStage{stretch: c.stretch(s.Time, s.Time.Add(time.Duration(s.Seconds*float64(time.Second)))),
			Title: join(" ", s.Name, stageTime(s)), Last: s.Name == launch.LastStage}
		stage.Width = max(stage.Width, narrowest)
		for _, label := range []string{s.Name, stage.Title} {
			if percent(columns(label)+1)*letterWidth <= stage.Width {
				stage.Label = label
			}
		}
		c.Stages = append(c.Stages, stage)
	}
	if len(stages) > 0 {
		c.StagesY, c.AxisY = c.AxisY, c.AxisY+laneHeight
	}
}

// addPins marks the top finding, then its symptoms and further findings while there is room.
func (c *timelineChart) addPins(o *outline) {
	add := func(f *classify.Finding, label, class, title string) bool {
		at := loggedAt(f)
		if at.Before(c.from) || at.After(c.to) || len(c.Pins) == maxPins {
			return false
		}
		c.Pins = append(c.Pins, chartPin{At: c.x(at), Label: label, Class: class, Title: title + " at " + moment(f.Evidence[0].Time, false)})
		return true
	}
	c.CausePinned = add(o.RootCause, "!", "top", o.Label)
	number := 1
	for _, items := range [][]listedFinding{o.Symptoms.Items, o.Others.Items} {
		for i, f := range items {
			if label := strconv.Itoa(number); add(f.Finding, label, "further", f.Summary) {
				items[i].Pin = label
				number++
			}
		}
	}
	c.spreadPins()
}

// spreadPins moves heads that would overlap to the right, and then back from the edge.
func (c *timelineChart) spreadPins() {
	slices.SortStableFunc(c.Pins, func(a, b chartPin) int { return cmp.Compare(a.At, b.At) })
	var free percent
	for i := range c.Pins {
		c.Pins[i].X = max(c.Pins[i].At, free)
		free = c.Pins[i].X + pinWidth
	}
	free = 100
	for i := range slices.Backward(c.Pins) {
		c.Pins[i].X = min(c.Pins[i].X, free)
		free = c.Pins[i].X - pinWidth
	}
}

// addTicks labels a few round times.
func (c *timelineChart) addTicks() {
	const minute, hour, day = 60, 60 * 60, 24 * 60 * 60
	span := c.to.Unix() - c.from.Unix()
	step := (span/maxTicks/day + 1) * day
	round := []int64{1, 2, 5, 10, 15, 30, minute, 2 * minute, 5 * minute, 10 * minute, 15 * minute, 30 * minute, hour, 2 * hour, 3 * hour, 6 * hour, 12 * hour}
	if i := slices.IndexFunc(round, func(s int64) bool { return span < s*maxTicks }); i >= 0 {
		step = round[i]
	}
	layout := "15:04"
	switch {
	case step < minute:
		layout = time.TimeOnly
	case step > 90*day:
		layout = "Jan 2006"
	case step >= day:
		layout = "Jan 2"
	}
	for s := c.from.Unix() / step * step; s <= c.to.Unix(); s += step {
		// A label at the very end would be cut off.
		if at := time.Unix(s, 0).UTC(); !at.Before(c.from) && c.x(at) <= 100-2*letterWidth {
			c.Ticks = append(c.Ticks, chartTick{c.x(at), at.Format(layout)})
		}
	}
}

// period says when the job's entries were logged. Only its evidence tells whether the log names a zone.
func period(job *classify.Job) string {
	first, last := job.Timeline.First.UTC(), job.Timeline.Last.UTC()
	text, until := first.Format(time.DateTime), last.Format(time.DateTime)
	if until != text {
		text += " to " + strings.TrimPrefix(until, first.Format(time.DateOnly+" "))
	}
	if f := job.RootCause; !loggedAt(f).IsZero() && strings.HasSuffix(f.Evidence[0].Time, "Z") {
		text += " UTC"
	}
	if span := last.Sub(first); span >= time.Second {
		text += " (" + human.Duration(span) + ")"
	}
	return text
}
