package render

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/reporttime"
)

// What all formats for people say of many jobs.

// jobCount leaves out the entries that name no job.
func jobCount(jobs []*classify.Job) int { return classify.CauseGroup{Jobs: jobs}.Size() }

func jobsWhere(r *classify.Report, holds func(*classify.Job) bool) (jobs []*classify.Job) {
	for i := range r.Jobs {
		if holds(&r.Jobs[i]) {
			jobs = append(jobs, &r.Jobs[i])
		}
	}
	return jobs
}

// toActOn returns the paused jobs, then the others that show a failure.
func toActOn(r *classify.Report) []*classify.Job {
	return append(pausedJobs(r), jobsWhere(r, func(job *classify.Job) bool { return job.RootCause != nil && !job.IsPaused() })...)
}

func withoutFailure(r *classify.Report) []*classify.Job {
	return jobsWhere(r, func(job *classify.Job) bool { return job.RootCause == nil })
}

// newerFirst compares jobs by their ids, which start with the time.
func newerFirst(a, b *classify.Job) int { return cmp.Compare(b.ID, a.ID) }

func latest(jobs []*classify.Job) *classify.Job { return slices.MinFunc(jobs, newerFirst) }

// failureCount is the headline of a report on no job or on several.
func failureCount(r *classify.Report) string {
	var failed, all int
	for _, job := range r.Jobs {
		if job.ID != "" {
			if all++; job.RootCause != nil {
				failed++
			}
		}
	}
	switch {
	case len(r.Jobs) == 0:
		return "No jobs to report on"
	case failed == 0:
		return quietCount(all)
	case failed == 1:
		return fmt.Sprintf("1 of %s shows a failure", count(all, "job", "jobs"))
	}
	return fmt.Sprintf("%d of %d jobs show a failure", failed, all)
}

func quietCount(n int) string { return count(n, "job", "jobs") + ": " + noFailure }

// groupCategory is the category of a cause, or else says that the group has none.
func groupCategory(g classify.CauseGroup) string {
	if g.Jobs[0].Verdict != classify.VerdictCause {
		return verdictLabel(g.Jobs[0])
	}
	return g.Finding.Category
}

// groupLabel says how much a group's title explains, where that is less than a root cause.
func groupLabel(g classify.CauseGroup) string {
	if slices.ContainsFunc(g.Jobs, func(job *classify.Job) bool { return verdictLabel(job) == rootCause }) {
		return ""
	}
	return capital(verdictLabel(g.Jobs[0]))
}

// jobID names a job in a list of jobs.
func jobID(job *classify.Job) string { return cmp.Or(job.ID, "(entries that name no job)") }

// A pipeline is the runs of one pipeline that a cause affects.
type pipeline []*classify.Job

// String returns its name, with the number of runs if there are several.
func (p pipeline) String() string {
	name := cmp.Or(p[0].Pipeline, p[0].Name, jobID(p[0]))
	if len(p) > 1 {
		return fmt.Sprintf("%s (%d runs)", name, len(p))
	}
	return name
}

// pipelines returns those of a group, with the most runs first.
func pipelines(g classify.CauseGroup) []pipeline {
	var list []pipeline
	index := map[string]int{}
	for _, job := range g.Jobs {
		key := job.Project + " " + cmp.Or(job.Pipeline, job.Name, job.ID)
		if _, known := index[key]; !known {
			index[key], list = len(list), append(list, nil)
		}
		list[index[key]] = append(list[index[key]], job)
	}
	slices.SortStableFunc(list, func(a, b pipeline) int { return len(b) - len(a) })
	return list
}

// pipelineNames lists the first few pipelines of a group.
func pipelineNames(g classify.CauseGroup) string {
	const shown = 3
	var names []string
	all := pipelines(g)
	for _, p := range all[:min(len(all), shown)] {
		names = append(names, p.String())
	}
	if len(all) > shown {
		names = append(names, fmt.Sprintf("and %d more", len(all)-shown))
	}
	return join(", ", names...)
}

// groupSpan returns when a cause was first and last seen in any of its jobs, and in how many it goes on.
func groupSpan(g classify.CauseGroup) (span classify.Finding, ongoing int) {
	for _, job := range g.Jobs {
		f := job.RootCause
		if f.FirstSeen != "" && (span.FirstSeen == "" || reporttime.Parse(f.FirstSeen).Before(reporttime.Parse(span.FirstSeen))) {
			span.FirstSeen = f.FirstSeen
		}
		if reporttime.Parse(f.LastSeen).After(reporttime.Parse(span.LastSeen)) {
			span.LastSeen = f.LastSeen
		}
		if f.Ongoing {
			ongoing++
		}
	}
	return span, ongoing
}

func groupSeen(g classify.CauseGroup) string {
	span, ongoing := groupSpan(g)
	seen := cmp.Or(firstToLast(&span, true), moment(span.FirstSeen, true))
	if ongoing > 0 {
		seen += ", still happening in " + count(ongoing, "job", "jobs")
	}
	return seen
}

// groupError names the exception of a group and its place, which tell it from other groups of its rule.
// It shortens the place to fit in about room columns.
func groupError(g classify.CauseGroup, room int) string {
	f := g.Finding
	if f.Exception == "" || len(f.Evidence) == 0 {
		return gist(f)
	}
	if frame := f.Evidence[0].Frame; frame != "" {
		return f.Exception + " at " + clipStart(frame, max(30, room-len(f.Exception+" at ")))
	}
	return gist(f)
}

// aboutGroup returns what a row of the table of causes holds besides the title.
func aboutGroup(g classify.CauseGroup) []fact {
	return append(known(fact{"Error", groupError(g, longestLine), true}, fact{"Pipelines", pipelineNames(g), true}), groupHistory(g)...)
}

// groupHistory says when a cause was seen, what changed before it, and whose it is.
func groupHistory(g classify.CauseGroup) []fact {
	return append(known(fact{Name: "Seen", Value: groupSeen(g)}, fact{Name: "Changed", Value: relevantChange(g)},
		fact{Name: "Partial", Value: partialCount(g.Jobs)}), notesOn(g.Finding)...)
}
