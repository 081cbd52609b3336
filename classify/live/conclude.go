package live

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// conclude makes the report. If reading was cut short by failure, the report keeps
// only the jobs that are known to be in trouble, since the others may be too. There
// is then no report unless some entry shows why.
func (in *inquiry) conclude(failure error) (*classify.Report, error) {
	if failure != nil {
		in.failToRead(cloudlog.Source, failure.Error())
	}
	report, err := in.analyze()
	if err != nil {
		return nil, errors.Join(failure, err)
	}
	report.Stats.Skipped += in.skipped
	report.Stats.Unreadable += in.unreadable
	report.Problems = append(report.Problems, in.problems...)
	report.Jobs = slices.DeleteFunc(report.Jobs, func(job classify.Job) bool {
		return !slices.Contains(in.jobs, in.byID[job.ID]) || failure != nil && !in.showsFailure(job) && !isFailure(job.State)
	})
	if failure != nil && !slices.ContainsFunc(report.Jobs, in.showsFailure) {
		return nil, failure
	}
	for i := range report.Jobs {
		in.annotate(&report.Jobs[i], failure)
	}
	return report, failure
}

func (in *inquiry) showsFailure(job classify.Job) bool {
	return job.Verdict != classify.VerdictNoFailure && in.byID[job.ID].entries > 0
}

// annotate adds to the engine's diagnosis what only the inquiry knows.
func (in *inquiry) annotate(job *classify.Job, failure error) {
	s := in.byID[job.ID]
	job.Project, job.Region = cmp.Or(job.Project, s.Project), cmp.Or(job.Region, mask.Text(s.Region))
	job.Console = dataflow.ConsoleURL(job.Project, job.Region, job.ID)
	if !s.serialOnly { // the engine's advice for a saved log would only repeat this run
		job.Missing = slices.DeleteFunc(job.Missing, func(m classify.Missing) bool {
			return slices.Contains([]string{"missing/all-entries", "missing/routine-entries", "missing/launcher-log", "missing/worker-log"}, m.Rule)
		})
	}
	if s.hasLog && s.lacksLauncherOutput() && s.isFinished(launcherPart) && !s.hasCause() && !isConfirmed(job) {
		job.Missing = append(job.Missing, classify.Missing{
			What:    "Cloud Logging has no launcher output below WARNING: the launcher never started, or an exclusion drops it.",
			Command: s.scope().showExclusions(),
		})
	}
	switch {
	case failure != nil:
		markPartial(job, classify.Medium, missing("Cloud Logging was not read to the end, so the job's log may show another cause: ", failure))
	case s.serialOnly:
	case !s.hasLog && !s.hasSerial:
		markPartial(job, classify.Medium, missing("In Cloud Logging, ", in.noEntries(s)))
	case !s.hasLog:
		job.Missing = append(job.Missing, missing("In Cloud Logging, ", in.noEntries(s)))
	default:
		in.noteUnread(s, job)
	}
	s.correctRate(job.RootCause)
	for i := range job.Findings {
		s.correctRate(&job.Findings[i])
	}
	if s.description == nil && s.describeErr != nil {
		job.Missing = append(job.Missing, notRead("The job's state, SDK version and options were", s.describeErr))
	}
	job.Missing = append(job.Missing, s.notes...)
	if s.borrowedVM != "" {
		job.Missing = append(job.Missing, classify.Missing{What: mask.Text(fmt.Sprintf(
			"No VM named %s logged serial output. That of %s was used: only the time prefix of its name matches, so it may be another job's.",
			logparse.LauncherName(s.ID), s.borrowedVM))})
		if cause := job.RootCause; cause != nil && cause.Confidence == classify.High && len(cause.Evidence) > 0 && cause.Evidence[0].Stream == logparse.StreamSerial {
			cause.Confidence = classify.Medium
		}
	}
}

// noteUnread says what was left out of the job's log, and whether that could change the verdict.
func (in *inquiry) noteUnread(s *subject, job *classify.Job) {
	readAll := in.jobCommand(s) + " --all"
	var names []string
	for _, p := range s.gaps() {
		names = append(names, p.String())
	}
	for _, stream := range in.unreadEnds(s) {
		names = append(names, "the last lines of the "+mask.Line(stream)+" log")
	}
	if s.inDoubt {
		names = append(names, "the copies that show when and how often a repeated error occurred")
	}
	switch {
	case len(names) > 0:
		most := classify.Medium
		if !s.parts[errorPart].left(scouting).isEmpty() {
			most = classify.Low
		}
		markPartial(job, most, classify.Missing{Command: readAll, What: fmt.Sprintf(
			"This diagnosis is partial: %d entries were read, and the rest may show another cause. Not read, or not to the end: %s.",
			s.entries, strings.Join(names, ", "))})
	case s.isRecentOnly:
		job.Missing = append(job.Missing, classify.Missing{Command: readAll, What: fmt.Sprintf(
			"The job has not ended, so its log was read from %s, without repeats and routine output. Counts are lower bounds.",
			s.window.since.UTC().Format(time.RFC3339))})
	case !s.hasWholeLog():
		job.Missing = append(job.Missing, classify.Missing{Command: readAll, What: fmt.Sprintf(
			"Repeats and routine output were skipped, and %d entries read. Counts are lower bounds.", s.entries)})
	}
}

// markPartial says why the verdict is partial, and lowers the confidence of any cause to most.
func markPartial(job *classify.Job, most classify.Confidence, why classify.Missing) {
	job.Partial, job.Missing = true, slices.Insert(job.Missing, 0, why)
	if top := job.RootCause; job.Verdict == classify.VerdictCause && top.Confidence != classify.Low {
		top.Confidence = most
	}
}

func notRead(what string, err error) classify.Missing { return missing(what+" not read: ", err) }

func missing(lead string, err error) classify.Missing {
	m := classify.Missing{What: err.Error()}
	if explained, ok := errors.AsType[*fault.Error](err); ok {
		m = classify.Missing{What: explained.Message, Command: explained.Command}
	}
	return classify.Missing{What: mask.Text(lead + m.What), Command: mask.Text(m.Command)}
}
