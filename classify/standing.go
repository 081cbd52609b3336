package classify

import (
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
)

const (
	// justBefore is how long before the final failure an error counts as leading to it.
	justBefore = 2 * time.Minute
	// longBefore is how long before it an error may as well be unrelated.
	longBefore = 15 * time.Minute
)

// A standing is what the rest of the job's log says of a candidate. The ranking reads it.
type standing struct {
	setAside   string // why it is not to blame, if it is not
	usual      bool   // the last good run logged it too
	explained  bool   // by another candidate, whose rule says so
	endedJob   bool   // it is in the final failure, or the program exited after it
	passing    bool   // it is rare, and another error keeps coming back
	caught     bool   // a worker only logged it, and another error failed the work
	otherStage bool   // another error is in the stage that the final failure names, and it is not
	early      bool   // it came well before the last error that preceded the failure
	lessLikely bool   // a check confirmed it, and also a likelier suspect
}

// standings returns the standing of each candidate, and changes none of them.
func (d *diagnosis) standings(candidates []*candidate) []standing {
	own := make([]standing, len(candidates))
	var rivals []*candidate // the causes that can put others in the shade
	for i, c := range candidates {
		if own[i].setAside = d.setAside(c); own[i].setAside == "" && c.isCause() && c.Impact <= gather.Error && !(d.isUsual(c) && c.Impact == gather.Error) {
			rivals = append(rivals, c)
		}
	}
	scene := d.sceneOf(rivals)
	for i, c := range candidates {
		own[i] = standing{setAside: own[i].setAside, usual: d.isUsual(c), endedJob: c.Impact == gather.Fatal,
			passing: scene.isPassing(c), caught: scene.isCaught(c), otherStage: scene.isOtherStage(c), early: scene.isEarly(c)}
	}
	// An error takes the place of one that it explains, even if the program had retried it.
	all := slices.Clone(own)
	for i, c := range candidates {
		for k, effect := range candidates {
			if own[k].setAside == "" && c.rule.Role == effect.rule.Role && c.rule.Outranks(effect.rule) &&
				(own[i].setAside == "" || d.overcome(c) == "" && isWarningOf(c, effect)) {
				all[i], all[k].explained = all[i].inPlaceOf(own[k]), true
			}
		}
	}
	return all
}

// inPlaceOf returns s improved by what speaks for an error that it explains.
func (s standing) inPlaceOf(effect standing) standing {
	return standing{explained: s.explained, usual: s.usual && effect.usual, endedJob: s.endedJob || effect.endedJob, passing: s.passing && effect.passing,
		caught: s.caught && effect.caught, otherStage: s.otherStage && effect.otherStage, early: s.early && effect.early}
}

// isWarningOf reports whether c is a warning that the same program logged shortly before or after effect.
func isWarningOf(c, effect *candidate) bool {
	return c.Last.Severity == logparse.Warning && c.Last.Stream == effect.First.Stream && effect.First.Time.Sub(c.Last.Time).Abs() <= justBefore
}

// A scene is what the job's errors, taken together, say about its failure.
type scene struct {
	failed     bool
	lastError  time.Time // before the failure, however long the service then took to give up
	stage      []string  // the steps of the stage that failed, if an error is in one of them
	failedWork bool      // an error failed work shortly before the failure, and perhaps in that stage
	repeated   bool      // one failed work more than once
	// running holds the errors of a job that runs and has not failed.
	running []*candidate
}

func (d *diagnosis) sceneOf(rivals []*candidate) *scene {
	s := new(scene)
	var end time.Time
	end, s.failed = d.failure()
	if !s.failed && d.isKnownToRun() {
		s.running = rivals
	}
	rivals = slices.DeleteFunc(slices.Clone(rivals), func(c *candidate) bool { return c.rule.IsVague() })
	for _, c := range rivals {
		if c.Last.Time.After(s.lastError) {
			s.lastError = c.Last.Time
		}
	}
	if s.lastError.IsZero() || s.lastError.After(end) {
		s.lastError = end
	}
	if stage := d.failedStage(); slices.ContainsFunc(rivals, func(c *candidate) bool { return isIn(c.identity.Step, stage) }) {
		s.stage = stage
	}
	for _, c := range rivals {
		// The stage that failed may have done so well before the last error of another.
		if c.Impact == gather.FailedWork && !s.isOtherStage(c) && (!s.isEarly(c) || isIn(c.identity.Step, s.stage)) {
			s.failedWork, s.repeated = true, s.repeated || c.recurs()
		}
	}
	return s
}

func (s *scene) isEarly(c *candidate) bool {
	return s.failed && c.Last.Time.Before(s.lastError.Add(-justBefore))
}

func (s *scene) isPassing(c *candidate) bool {
	return c.isCause() && c.Impact != gather.Fatal && (slices.ContainsFunc(s.running, c.isOutlastedBy) ||
		s.repeated && !c.recurs() && c.Impact == gather.FailedWork && !isIn(c.identity.Step, s.stage))
}

// isOutlastedBy reports whether other has gone on so much longer, or so much more often, that c is beside the point.
func (c *candidate) isOutlastedBy(other *candidate) bool {
	const times = 4
	lasted, otherLasted := c.Last.Time.Sub(c.First.Time), other.Last.Time.Sub(other.First.Time)
	if !c.recurs() {
		return otherLasted >= longBefore
	}
	return otherLasted >= lasted && other.Count >= times*c.Count && other.Impact <= c.Impact && !takesDownWorker(c)
}

func (s *scene) isCaught(c *candidate) bool {
	return s.failedWork && c.Impact >= gather.Error && c.Last.Stream == logparse.StreamWorker && !c.rule.AnyLevel
}

func (s *scene) isOtherStage(c *candidate) bool {
	mayBeAnywhere := c.identity.Step == "" && c.Impact <= gather.FailedWork || takesDownWorker(c)
	return c.isCause() && s.stage != nil && !mayBeAnywhere && !isIn(c.identity.Step, s.stage)
}

// takesDownWorker reports whether c fails all the work on a VM, wherever it was raised and whoever caught it.
func takesDownWorker(c *candidate) bool { return c.rule.Category == "resource" }

// failedStage returns the steps of the stage that the final failure names.
func (d *diagnosis) failedStage() []string {
	var steps []string
	for _, s := range d.sightings {
		if s.rule.IsFinal() && len(s.rule.Extract) > 0 {
			for _, stage := range gather.Rematch(d.matcher, s.Last.Entry).Captures(s.rule)["stage"] {
				steps = append(steps, stepsOf(stage)...)
			}
		}
	}
	return steps
}

// stepsOf splits the name of a stage, such as Read+Parse/Map+Write.
func stepsOf(stage string) []string { return strings.Split(stage, "+") }

// isIn reports whether step is one of steps, or a part or the whole of one.
func isIn(step string, steps []string) bool {
	return step != "" && slices.ContainsFunc(steps, func(other string) bool {
		return strings.HasPrefix(step+"/", other+"/") || strings.Contains("/"+other+"/", "/"+step+"/")
	})
}
