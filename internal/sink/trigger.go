package sink

import (
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/order"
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

	// listed is the job as a sweep found it.
	listed *live.Summary
	// isRead reports that it was the job's turn to have its errors looked for.
	isRead bool
	// unreviewedFrom is set by a visit to the time from which the job's past may hold unseen pauses.
	unreviewedFrom time.Time
	// isReview reports a second visit, only for those. requests holds the times at which the job was asked to change its state.
	isReview bool
	requests []time.Time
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

// triggerOf returns nil if m's entry is no error.
func (s *Sink) triggerOf(m *message) *trigger {
	e, now, judged := m.entry, time.Now(), s.judge(*m.entry)
	if judged.found.Fingerprint == "" {
		return nil
	}
	judged.found.LastSeen = e.Time.Format(time.RFC3339Nano)
	return &trigger{
		message: m, ref: live.Ref{Project: e.Project, Region: e.Region, ID: e.JobID}, time: order.Earlier(e.Time, now), arrived: now,
		errors: []classify.Finding{judged.found}, isFinal: judged.isFinal,
	}
}
