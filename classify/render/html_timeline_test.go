package render

import (
	"fmt"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
)

func chartOf(job classify.Job) *timelineChart {
	return newTimelineChart(newOutline(&job, findingsAlone))
}

func TestTimelinePlacesEntriesAndFindings(t *testing.T) {
	c := chartOf(outOfHeapJob())
	// Each lane is scaled to its own peak, and one entry among thousands still shows.
	for i, want := range []string{"M5.1 30v-30h.8v30zM9.1 30v-3h.8v3z", "", "M0.1 30v-30h.8v30zM1.1 30v-15h.8v15zM2.1 30v-3h.8v3z"} {
		if got := c.Lanes[i].Path; got != want {
			t.Errorf("%s: path %q, want %q", c.Lanes[i].Name, got, want)
		}
	}
	wantInOrder(t, fmt.Sprint(c.Pins), "{10% 10% 2 further The CPU quota", "{50% 50% ! top Root cause", "{55.17% 60% 1 further A worker lost")
	wantInOrder(t, fmt.Sprint(c.Ticks), "[{0% 09:00} {50% 09:05}]")
	wantInOrder(t, c.Period, "2026-03-04 09:00:00 to 09:09:50 UTC (9m50s)")
}

func TestTimelineReachesBackToTheQueue(t *testing.T) {
	c := chartOf(timedOutLaunch())
	wantInOrder(t, fmt.Sprint(c.Bars, c.Stages), "{50% 50%}", "{0% 50%} queued 10m", "{50% 49.17%} image-pulling image-pulling 9m50s true")
}

func TestTimelineKeepsCrowdedPinsApart(t *testing.T) {
	job := timedOutLaunch()
	for range 20 {
		job.Findings = append(job.Findings, *job.RootCause)
	}
	pins := chartOf(job).Pins
	if len(pins) != maxPins || pins[0].X < 0 || pins[maxPins-1].X > 100 {
		t.Fatalf("pins: %v", pins)
	}
	for i, pin := range pins[1:] {
		if pin.X-pins[i].X < pinWidth-0.01 {
			t.Errorf("heads at %v and %v overlap", pins[i].X, pin.X)
		}
	}
}

func TestTimelineLabelsAnySpan(t *testing.T) {
	for shift := range 28 {
		job := outOfHeapJob()
		job.Timeline.Start, job.Timeline.BucketSeconds = nineOClock.Add(7*time.Second), 1<<shift
		if ticks := chartOf(job).Ticks; len(ticks) == 0 || len(ticks) > maxTicks {
			t.Errorf("buckets of 2^%d seconds: ticks %v", shift, ticks)
		}
	}
}

func TestTimelineClaimsNoUnknownTime(t *testing.T) {
	job := outOfHeapJob()
	job.RootCause.Evidence[0].Time = "2026-03-04T09:05:00"
	wantNone(t, chartOf(job).Period, "UTC")
	job.RootCause.Evidence[0].Time = ""
	if chartOf(job).CausePinned {
		t.Error("a cause with no time has a pin")
	}
	job.Timeline = nil
	wantNone(t, document(t, HTML, reportOn(job)), "<svg", "Timeline", `class="pin`)
}
