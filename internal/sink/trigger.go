package sink

import (
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

// A trigger prompts a look at a job: a pushed error, or a sweep's visit.
type trigger struct {
	*message
	ref live.Ref
	// time is that of the entry or the state, but never after arrived.
	time, arrived time.Time
	// errors holds what the entry shows by itself, or what the sweep found to be going on.
	errors []classify.Finding
	// isFinal reports that the entry says that the job has failed.
	isFinal bool
	// isOverflow reports that the trigger stands for more new errors than may wait.
	isOverflow bool

	// listed is the job as a sweep found it, and isQuiet reports that it was not erring.
	listed  *live.Summary
	isQuiet bool
}

func (t *trigger) isSweep() bool { return t.listed != nil }

// kind is the same for triggers that call for the same work.
func (t *trigger) kind() string {
	switch {
	case t.isSweep():
		return "sweep"
	case t.isFinal:
		return "final"
	}
	return t.errors[0].Fingerprint
}

// triggerOf has the engine judge m's entry by itself, and returns nil if that is no error.
func (s *Sink) triggerOf(m *message) *trigger {
	job, now := s.analyze(*m.entry), time.Now()
	if job.RootCause == nil {
		return nil
	}
	return &trigger{
		message: m, ref: live.Ref{Project: m.entry.Project, Region: m.entry.Region, ID: m.entry.JobID},
		time: earlier(m.entry.Time, now), arrived: now,
		errors: []classify.Finding{*job.RootCause}, isFinal: job.State == dataflow.Failed,
	}
}

// analyze diagnoses one job from at least one entry.
func (s *Sink) analyze(entries ...logparse.Entry) classify.Job {
	analyzer := classify.New(&classify.Options{Rules: s.rules})
	for _, e := range entries {
		_ = analyzer.Add(e) // one job is within the limit
	}
	return analyzer.Report().Jobs[0]
}

func earlier(a, b time.Time) time.Time {
	if a.Before(b) {
		return a
	}
	return b
}

func later(a, b time.Time) time.Time {
	if a.After(b) {
		return a
	}
	return b
}
