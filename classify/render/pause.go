package render

import (
	"slices"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
)

// What all formats for people say of a paused job, before anything else.

// pausedJobs returns the jobs that wait for a decision, the most urgent first.
func pausedJobs(r *classify.Report) []*classify.Job {
	paused := jobsWhere(r, (*classify.Job).IsPaused)
	slices.SortStableFunc(paused, func(a, b *classify.Job) int { return classify.CompareJobs(*a, *b) })
	return paused
}

func pausedCount(n int) string { return count(n, "paused job", "paused jobs") }

// decision says in a few words what to do with a paused job. It is empty for any other job.
func decision(job *classify.Job) string {
	switch {
	case !job.IsPaused() || job.Pause == nil:
		return ""
	case job.Pause.Expired:
		return "It may have been cancelled. If not, " + wayOut(job)
	}
	return capital(wayOut(job))
}

func wayOut(job *classify.Job) string {
	switch p := job.Pause; {
	case p.ResumeHelps != nil && !*p.ResumeHelps:
		return "cancel, fix and relaunch; resuming cannot help"
	case job.State == dataflow.Pausing:
		return "wait until it has paused"
	case p.ResumeHelps != nil:
		return "fix the cause, then resume"
	case job.RootCause == nil && job.Entries > 0:
		return "resume when you are ready"
	}
	return "find the cause before you resume"
}

// deadline says when a pause expires, or is empty. It has no tense that a saved report could outlive.
func deadline(job *classify.Job) string {
	if job.Pause == nil || job.Pause.Expires.IsZero() {
		return ""
	}
	at := job.Pause.Expires.UTC().Format("2006-01-02 15:04 UTC")
	if job.Pause.Expired {
		return "Deadline passed: " + at
	}
	return "Deadline: " + at
}

// verdictLine is a job's verdict in one line.
func verdictLine(job *classify.Job) string {
	if job.RootCause == nil {
		return capital(noFailure)
	}
	return capital(verdictLabel(job)) + ": " + job.RootCause.Title
}

// pauseAdvice adds the count of failed attempts to a job's advice on pausing: after what a
// paused job needs, and before the advice that it explains for any other.
func pauseAdvice(job *classify.Job) []classify.Fix {
	advice := job.Pause.Advice
	items := []classify.Fix{{Text: workItems(job.Pause)}}
	switch {
	case items[0].Text == "", advice == nil && job.State == dataflow.Failed: // the count alone repeats how the job ended
		return advice
	case job.IsPaused():
		return slices.Concat(advice, items)
	}
	return slices.Concat(items, advice)
}
