package sink

import (
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

// A storm repeats a few texts, so the judgements of the latest are kept, unless their messages are large.
const judgementsKept, maxJudgedBytes = 256, 64 << 10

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

	// listed is the job as a sweep found it.
	listed *live.Summary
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
	content := *m.entry
	content.Time, content.InsertID, content.VM = time.Time{}, "", ""
	job, known := s.judgements.Get(content)
	if !known {
		if job = s.analyze(*m.entry); m.size <= maxJudgedBytes {
			s.judgements.Add(content, job)
		}
	}
	if job.RootCause == nil {
		return nil
	}
	now, found := time.Now(), *job.RootCause
	found.LastSeen = m.entry.Time.Format(time.RFC3339Nano)
	return &trigger{
		message: m, ref: live.Ref{Project: m.entry.Project, Region: m.entry.Region, ID: m.entry.JobID},
		time: earlier(m.entry.Time, now), arrived: now,
		errors: []classify.Finding{found}, isFinal: job.State == dataflow.Failed,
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
