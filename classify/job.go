package classify

import (
	"cmp"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

// job is the bounded state of one job. Every part of it is a sum, a minimum or
// the first or last few of an order, so none depends on the order of arrival.
type job struct {
	Name, Project, Region string
	Description           *logparse.Entry // the latest from the API
	Entries               int64
	Seen                  sources
	Histogram             histogram
	Tallies               []*tally
	Groups                []*lineGroup
	LineBytes             int64         // of every line offered to Groups
	Failures              []itemFailure // the latest
}

// sources is the set of the kinds of log that a job's entries came from.
type sources uint8

const (
	sawRoutine sources = 1 << iota // entries logged below WARNING
	sawSeverity
	sawLauncher
	sawLauncherRoutine
	sawSerial
	sawWorker
	sawLocalTime
)

func (j *job) identify(name, project, region string) {
	prefer(&j.Name, name)
	prefer(&j.Project, project)
	prefer(&j.Region, region)
}

// prefer keeps the greater spelling, which puts a project's id before its number.
func prefer(kept *string, offered string) {
	if offered > *kept {
		*kept = strings.Clone(offered)
	}
}

func (j *job) describe(e *logparse.Entry) {
	if j.Description == nil || cmp.Or(e.Time.Compare(j.Description.Time), len(e.Job.Options)-len(j.Description.Job.Options),
		order.FalseFirst(e.Job.OptionsKnown, j.Description.Job.OptionsKnown), strings.Compare(e.Job.State, j.Description.Job.State)) > 0 {
		description := e.Clone()
		j.Description = &description
	}
}

func (j *job) count(e *logparse.Entry) {
	j.Entries++
	var seen sources
	if e.Logged != logparse.Default {
		if seen = sawSeverity; e.Logged < logparse.Warning {
			seen |= sawRoutine
		}
	}
	switch e.Stream {
	case "", logparse.StreamJob:
	case logparse.StreamSerial:
		seen |= sawSerial
	case logparse.StreamLauncher:
		if seen |= sawLauncher; e.Logged < logparse.Warning {
			seen |= sawLauncherRoutine
		}
	default:
		seen |= sawWorker
	}
	if e.LocalTime {
		seen |= sawLocalTime
	}
	j.Seen |= seen
	j.Histogram.add(e.Time, e.Severity)
}

// mergeJob adds other to j, and shares nothing with it that can change.
func (a *Analyzer) mergeJob(j, other *job) {
	j.mergeSummary(other)
	a.bill(j, other.LineBytes)
	for _, g := range other.Groups {
		for _, l := range slices.Concat(g.Head, g.Tail) {
			a.offer(j, g.Key, l)
		}
		if mine := a.groupFor(j, g.Key); mine != nil {
			mine.Gapped = mine.Gapped || g.Gapped
		}
	}
}

// mergeSummary adds everything but the kept lines.
func (j *job) mergeSummary(other *job) {
	j.identify(other.Name, other.Project, other.Region)
	if other.Description != nil {
		j.describe(other.Description)
	}
	j.Entries += other.Entries
	j.Seen |= other.Seen
	j.Histogram.merge(&other.Histogram)
	for _, t := range other.Tallies {
		j.tally(t.Key).merge(t)
	}
	for _, f := range other.Failures {
		j.addFailure(f)
	}
}
