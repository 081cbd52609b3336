package gather

import (
	"cmp"
	"strings"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

// A Job is the bounded state of one job.
type Job struct {
	Name, Project, Region string
	Description           *logparse.Entry // the latest from the API
	Entries               int64
	Seen                  Sources
	Histogram             Histogram
	LastLine              int64 // of the entries that have no time
	Tallies               map[Key]*Tally
	Windows               windows
	Failures              Events    // of work items, by the item's id
	Finished              Events    // of stages, by the text that names their steps
	Packages              []Package // by name
}

// Sources is the set of the kinds of log that a job's entries came from.
type Sources uint8

// The kinds of log.
const (
	SawRoutine Sources = 1 << iota // entries logged below WARNING
	SawSeverity
	SawLauncher
	SawLauncherRoutine
	SawSerial
	SawWorker
	SawLocalTime
)

func (j *Job) identify(name, project, region string) {
	prefer(&j.Name, name)
	prefer(&j.Project, project)
	prefer(&j.Region, region)
}

// NameAndProject returns those of the job that the parts make up.
func NameAndProject(parts []*Job) (name, project string) {
	for _, part := range parts {
		prefer(&name, part.Name)
		prefer(&project, part.Project)
	}
	return name, project
}

// prefer keeps the greater spelling, which puts a project's id before its number.
func prefer(kept *string, offered string) {
	if offered > *kept {
		*kept = strings.Clone(offered)
	}
}

func (j *Job) describe(e *logparse.Entry) {
	if j.Description == nil || cmp.Or(e.Time.Compare(j.Description.Time), len(e.Job.Options)-len(j.Description.Job.Options),
		order.FalseFirst(e.Job.OptionsKnown, j.Description.Job.OptionsKnown), strings.Compare(e.Job.State, j.Description.Job.State)) > 0 {
		description := e.Clone()
		j.Description = &description
	}
}

func (j *Job) count(e *logparse.Entry) {
	j.Entries++
	var seen Sources
	if e.Logged != logparse.Default {
		if seen = SawSeverity; e.Logged < logparse.Warning {
			seen |= SawRoutine
		}
	}
	switch e.Stream {
	case "", logparse.StreamJob:
	case logparse.StreamSerial:
		seen |= SawSerial
	case logparse.StreamLauncher:
		if seen |= SawLauncher; e.Logged < logparse.Warning {
			seen |= SawLauncherRoutine
		}
	default:
		seen |= SawWorker
	}
	if e.LocalTime {
		seen |= SawLocalTime
	}
	if e.Time.IsZero() {
		j.LastLine = max(j.LastLine, e.Line)
	}
	j.Seen |= seen
	j.Histogram.add(e.Time, e.Severity)
}

// mergeJob adds other to j, and shares nothing with it that can change.
func (s *State) mergeJob(j, other *Job) {
	j.mergeSummary(other)
	var e logparse.Entry
	for _, w := range other.Windows.List {
		for _, list := range [...]*lineList{&w.Head, &w.Tail} {
			for i := range list.Lines {
				s.offer(j, w.Key, list.read(i, w.Key.Stream, &e), list.Lines[i].Weight)
			}
		}
		if mine := j.Windows.find(w.Key); mine != nil {
			mine.Gapped = mine.Gapped || w.Gapped
		}
	}
}

// mergeSummary adds everything but the kept lines.
func (j *Job) mergeSummary(other *Job) {
	j.identify(other.Name, other.Project, other.Region)
	if other.Description != nil {
		j.describe(other.Description)
	}
	j.Entries += other.Entries
	j.Seen |= other.Seen
	j.LastLine = max(j.LastLine, other.LastLine)
	j.Histogram.merge(&other.Histogram)
	for _, t := range other.Tallies {
		j.tally(t.Key).Merge(t)
	}
	j.Failures.merge(other.Failures, MaxFailures)
	j.Finished.merge(other.Finished, maxFinished)
	j.mergePackages(other.Packages)
}
