package classify

import (
	"cmp"
	"math"
	"slices"
	"time"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const (
	noStage rules.Mark = "none"
	// A launch usually leaves the queue within a minute or two, and then has twelve minutes.
	longQueue   = 5 * time.Minute
	launchLimit = 12 * time.Minute
	// A longer wait is likelier a job id that does not belong to these entries.
	implausibleQueue = 12 * time.Hour
)

// A course is how far a launch got, and where its time went.
type course struct {
	stages        []Stage
	last, longest rules.Mark
	lasted        time.Duration // of the last stage; the longest possible if unknown
}

// launch analyses a launch that failed or waited long, and may add findings. It returns nil for any other.
func (d *diagnosis) launch() *Launch {
	delayed := d.noteQueueDelay()
	if d.latest(rules.LaunchFailed) == nil && !delayed {
		return nil
	}
	course := d.course()
	launch := &Launch{Stages: course.stages}
	if course.last != noStage {
		launch.LastStage = string(course.last)
	} else if len(course.stages) > 0 && d.couldShowStages() {
		launch.LastStage = course.stages[0].Name
	}
	if c := d.blamed(); c == nil || c.rule.Role != rules.Cause || c.rule.IsVague() || c.Impact >= gather.Warning {
		launch.Suspects = d.suspects(course)
	}
	return launch
}

// queued returns when the launch was asked for, if that can be compared with the entries' times.
func (d *diagnosis) queued() (time.Time, bool) {
	created, known := logparse.JobCreated(d.id)
	if !d.info.Created.IsZero() {
		created, known = d.info.Created, true
	}
	wait := d.Histogram.First.Sub(created)
	return created, known && d.Seen&gather.SawLocalTime == 0 && wait > -time.Minute && wait < implausibleQueue
}

func (d *diagnosis) course() course {
	c := course{last: noStage, lasted: math.MaxInt64}
	var latest *gather.Sample
	reached := slices.DeleteFunc(rules.Stages(), func(stage rules.Mark) bool { return d.firstOf(stage) == nil })
	for _, stage := range reached {
		// Stages recur (the program stages dependencies too), so the last is the one logged last.
		if last := d.latest(stage); latest == nil || last.Compare(latest) >= 0 {
			latest, c.last = last, stage
		}
	}
	if created, known := d.queued(); known && d.firstOf("queued") == nil {
		c.stages = append(c.stages, Stage{Name: "queued", Time: created})
	}
	slices.SortStableFunc(reached, func(a, b rules.Mark) int {
		return d.firstOf(a).First.Compare(d.firstOf(b).First)
	})
	for _, stage := range reached {
		c.stages = append(c.stages, Stage{Name: string(stage), Time: d.firstOf(stage).First.Time.UTC()})
	}
	if latest != nil && d.final != nil && !latest.Time.IsZero() {
		c.lasted = d.final.Time.Sub(latest.Time)
	}
	longest := 0.0
	for i := range c.stages {
		stage, end := &c.stages[i], time.Time{}
		if i+1 < len(c.stages) {
			end = c.stages[i+1].Time
		} else if d.final != nil {
			end = d.final.Time
		}
		if !stage.Time.IsZero() && end.After(stage.Time) {
			stage.Seconds = end.Sub(stage.Time).Round(time.Millisecond).Seconds()
		}
		if stage.Seconds > longest && stage.Name != "queued" {
			longest, c.longest = stage.Seconds, rules.Mark(stage.Name)
		}
	}
	return c
}

// couldShowStages reports whether the input has routine entries, so that a missing one means something.
func (d *diagnosis) couldShowStages() bool {
	return d.Seen&gather.SawRoutine != 0 || slices.ContainsFunc(rules.Stages(), func(s rules.Mark) bool { return d.firstOf(s) != nil })
}

// noteQueueDelay adds a finding if the launch was slow to leave the queue. That is never why a job failed.
func (d *diagnosis) noteQueueDelay() bool {
	created, known := d.queued()
	first, allowed := d.firstOf("vm-started"), longQueue
	if first == nil {
		first, allowed = d.firstOf("launcher-started"), longQueue+launchLimit
	}
	r := d.catalogue.Rule("launch/queue-delay")
	if !known || first == nil || r == nil || first.First.Time.Sub(created) < allowed {
		return false
	}
	c := d.infer(r, first.First)
	c.located, c.values = first.rule, rules.Values{"wait": {first.First.Time.Sub(created).Round(time.Second).String()}}
	c.setAside = "That is a delay, not a failure."
	for _, fix := range d.advise(r.Fixes, c.values) {
		c.setAside += " " + fix.Text
	}
	d.include(c)
	return true
}

// suspects ranks the rules that may explain the symptoms. The best, if it has direct evidence, becomes the root cause.
func (d *diagnosis) suspects(course course) []Suspect {
	type weighed struct {
		Suspect
		weight int
		cause  *candidate
	}
	var list []weighed
	valuesOf := map[*sighting]rules.Values{}
	for _, r := range d.catalogue.Suspects() {
		symptom := d.found(r.Suspect.Of)
		if symptom == nil || d.found(r.Suspect.RuledOutBy) != nil {
			continue
		}
		i := slices.IndexFunc(r.Suspect.Cases, func(k rules.Case) bool { return d.holds(k, course) })
		if i < 0 {
			continue
		}
		k := r.Suspect.Cases[i]
		values, known := valuesOf[symptom]
		if !known {
			values = d.values(symptom.rule, symptom.First)
			valuesOf[symptom] = values
		}
		advice := d.advise([]rules.Fix{{Text: k.Why, Command: r.Suspect.Confirm}}, values)[0]
		w := weighed{Suspect: Suspect{Rule: r.ID, Title: r.Title, Why: advice.Text, Command: advice.Command}, weight: k.Weight}
		for _, proof := range d.sightings {
			if proof.rule.In(k.Proof) && (w.cause == nil || proof.Last.Compare(w.cause.Last) > 0) {
				w.cause = d.infer(r, proof.Last)
				w.cause.located, w.cause.values = proof.rule, values
			}
		}
		list = append(list, w)
	}
	slices.SortStableFunc(list, func(a, b weighed) int { return cmp.Compare(b.weight, a.weight) })
	var suspects []Suspect
	for _, w := range list {
		suspects = append(suspects, w.Suspect)
	}
	if len(list) > 0 && list[0].cause != nil {
		d.include(list[0].cause)
	}
	return suspects
}

func (d *diagnosis) holds(k rules.Case, course course) bool {
	return (len(k.Stage)+len(k.Unseen)+len(k.Longest) == 0 || d.couldShowStages()) &&
		(len(k.Stage) == 0 || slices.Contains(k.Stage, course.last)) &&
		(len(k.Longest) == 0 || slices.Contains(k.Longest, course.longest)) &&
		(len(k.Seen) == 0 || d.found(k.Seen) != nil) &&
		(len(k.Proof) == 0 || d.found(k.Proof) != nil) &&
		(k.Lasted == 0 || course.lasted >= time.Duration(k.Lasted)*time.Second) &&
		(!k.LastOutput || slices.ContainsFunc(d.sightings, func(s *sighting) bool { return s.rule.In(k.Proof) && d.isLastOutput(s.Last) })) &&
		d.found(k.Unseen) == nil && k.SDK.Allows(d.sdk)
}

// isLastOutput reports whether s is from the launcher, whose program logged nothing later.
// Plain lines just after it are taken for the rest of the same tool's output.
func (d *diagnosis) isLastOutput(s *gather.Sample) bool {
	last, logged := d.LastOutput()
	end := s.Place(math.MaxInt32)
	return logged && s.Stream == logparse.StreamLauncher &&
		(logparse.Compare(&last, &end) <= 0 || !last.Stated && last.Time.Sub(end.Time) < time.Minute)
}

// endedInSilence reports whether the launch ended with one of the symptoms that have suspects, such as a timeout.
func (d *diagnosis) endedInSilence() bool {
	return slices.ContainsFunc(d.catalogue.Suspects(), func(r *rules.Rule) bool { return d.found(r.Suspect.Of) != nil })
}
