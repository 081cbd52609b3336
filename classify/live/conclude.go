package live

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"al.essio.dev/pkg/shellescape"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// defaultRetention is how long Logging keeps entries unless told otherwise.
const defaultRetention = 30 * 24 * time.Hour

// conclude makes the report. If reading was cut short by failure, the report
// keeps only the jobs that show one, since the others may in what was not read.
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
		s := in.byID[job.ID]
		return s == nil || failure != nil && (job.Verdict == classify.VerdictNoFailure || s.entries == 0)
	})
	if failure != nil && len(report.Jobs) == 0 {
		return nil, failure
	}
	for i := range report.Jobs {
		in.byID[report.Jobs[i].ID].annotate(&report.Jobs[i])
	}
	return report, failure
}

// annotate adds to the engine's diagnosis what only the inquiry knows.
func (s *subject) annotate(job *classify.Job) {
	job.Project, job.Region = cmp.Or(job.Project, s.Project), cmp.Or(job.Region, mask.Text(s.Region))
	if !s.serialOnly { // the engine's advice for a saved log would only repeat this run
		job.Missing = slices.DeleteFunc(job.Missing, func(m classify.Missing) bool {
			return slices.Contains([]string{"missing/all-entries", "missing/routine-entries", "missing/launcher-log", "missing/worker-log"}, m.Rule)
		})
	}
	if s.hasLog && s.lacksLauncherOutput() && s.read&launcherPart != 0 && !s.hasCause() {
		job.Missing = append(job.Missing, classify.Missing{
			What:    "Cloud Logging has no launcher output below WARNING: the launcher never started, or an exclusion drops it.",
			Command: s.scope().showExclusions(),
		})
	}
	switch unread := s.unread(); {
	case s.serialOnly:
	case !s.hasLog && s.read&messagePart != 0:
		job.Missing = append(job.Missing, missing("In Cloud Logging, ", s.noEntries()))
	case unread != 0:
		job.Missing = append(job.Missing, classify.Missing{
			What: fmt.Sprintf("Only %d of the job's entries were read. Not read, or not to the end: %s.",
				s.entries, strings.Join(unread.names(), ", ")),
			Command: fmt.Sprintf("logclassify job %s %s --all", shellescape.Quote(job.ID), s.scope().flag()),
		})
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

// unread returns the parts that could hold evidence and were not read to their end.
func (s *subject) unread() parts {
	relevant := wholeLog
	if !s.ran() {
		relevant = messagePart | launcherPart
	} else if s.hasWorkers && !s.launchFailed() {
		relevant &^= launcherPart
	}
	if s.wantedSerial {
		relevant |= serialPart
	}
	return relevant & (^s.read | s.lost)
}

func notRead(what string, err error) classify.Missing { return missing(what+" not read: ", err) }

func missing(lead string, err error) classify.Missing {
	m := classify.Missing{What: err.Error()}
	if explained, ok := errors.AsType[*fault.Error](err); ok {
		m = classify.Missing{What: explained.Message, Command: explained.Command}
	}
	return classify.Missing{What: mask.Text(lead + m.What), Command: mask.Text(m.Command)}
}

func (s Scope) showExclusions() string { return "gcloud logging sinks describe _Default " + s.flag() }

// noEntries explains why Logging has nothing on the job, as far as that can be told.
func (s *subject) noEntries() error {
	created, _ := logparse.JobCreated(s.ID)
	project := s.scope().flag()
	var (
		findJob    = "gcloud dataflow jobs list " + project + " --filter=id=" + shellescape.Quote(s.ID)
		retention  = "gcloud logging buckets describe _Default --location=global " + project
		exclusions = s.scope().showExclusions()
	)
	why, command := "the project or the id may be wrong, or Dataflow's logs excluded; check both with:", findJob+"\n"+exclusions
	switch age := time.Since(created); {
	case age > defaultRetention && s.description != nil:
		why, command = "it is older than the default retention of 30 days; see the project's with:", retention
	case age > defaultRetention:
		why, command = "it is older than the default retention of 30 days, or the project is wrong, or its logs are excluded; check with:", retention+"\n"+findJob+"\n"+exclusions
	case s.description != nil:
		why, command = "the job exists, so its logs are excluded, routed elsewhere or not yet written; see the exclusions with:", exclusions
	case fault.Is(s.describeErr, fault.NotFound):
		why, command = "the Dataflow API does not know it either, so the project or the id is probably wrong; look for it with:", findJob
	}
	if s.description != nil {
		why = "its state is " + mask.Text(s.description.Job.State) + "; " + why
	}
	return &fault.Error{Kind: fault.NoEntries, Command: command,
		Message: fmt.Sprintf("project %q has no log entries for job %s: %s", s.Project, s.ID, why)}
}
