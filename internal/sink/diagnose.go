package sink

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A diagnosis is the outcome of one look at a job's log.
type diagnosis struct {
	// report holds that job alone.
	report *classify.Report
	// horizon is the time up to which the log was complete, and zero if it was not read.
	horizon time.Time
	calls   int
}

func (d *diagnosis) job() *classify.Job { return &d.report.Jobs[0] }

// diagnose reads the log of t's job within the budget. Where the log cannot be
// read, or lacks t, the diagnosis is that of t's entry alone and says so.
func (s *Sink) diagnose(ctx context.Context, j *job, t *trigger) (*diagnosis, error) {
	var (
		d       diagnosis
		started time.Time
		readErr error
		err     error
	)
	d.calls, err = s.budget.spend(ctx, func(ctx context.Context) {
		started = time.Now()
		d.report, readErr = s.cloud.Job(ctx, t.ref(), nil)
	})
	if err != nil {
		return nil, err
	}
	if j.logOutage.observe(isPassing(readErr)); j.logOutage.isYounger(s.logGrace) {
		return nil, readErr
	}
	alone, err := s.diagnoseEntry(t, j.state.JobInfo)
	if err != nil {
		return nil, err
	}
	if d.report == nil || len(d.report.Jobs) == 0 {
		d.report = alone
		d.job().Missing = slices.Insert(d.job().Missing, 0, logNotRead(readErr))
		return &d, nil
	}

	job, r := d.job(), j.record.Load()
	if d.horizon = t.time; job.Timeline != nil {
		d.horizon = later(t.time, earlier(job.Timeline.Last, started.Add(-s.settle)))
	}
	own := &alone.Jobs[0]
	if own.RootCause == nil {
		return &d, nil
	}
	// The first errors of a job that runs on stay its root cause, and would hide a new one for ever.
	isNewCause := own.Verdict == classify.VerdictCause && r.namedCause() && !slices.Contains(r.Told, own.RootCause.Rule) && job.State != stateFailed
	// One line of output is no match for a log in which it has been seen with its neighbours.
	explainsMore := gravity(own) > gravity(job) && (job.RootCause == nil || !t.entry.IsLine())
	switch at := slices.IndexFunc(findings(job), func(f classify.Finding) bool { return f.Rule == own.RootCause.Rule }); {
	case at > 0 && isNewCause && job.RootCause != nil && job.Findings[at-1].SetAside == "":
		promote(job, at-1)
	case at < 0 && (explainsMore || isNewCause && t.time.After(r.Alerts[len(r.Alerts)-1].Time)):
		own.State = cmp.Or(job.State, own.State)
		own.Missing = slices.Insert(own.Missing, 0, classify.Missing{What: entryAlone + "it was not among the entries read from Cloud Logging."})
		d.report = alone
	}
	return &d, nil
}

const entryAlone = "This diagnosis rests on one log entry alone: "

// diagnoseEntry reports what t's entry shows by itself.
func (s *Sink) diagnoseEntry(t *trigger, info logparse.JobInfo) (*classify.Report, error) {
	analyzer := classify.New(&classify.Options{Rules: s.rules})
	entry := t.entry
	entry.Source, entry.Unlabelled = "Pub/Sub", false
	err := analyzer.Add(entry)
	if info.State != "" {
		err = errors.Join(err, analyzer.Add(logparse.Entry{JobID: entry.JobID, Time: info.StateTime, Job: &info}))
	}
	if err != nil {
		return nil, err
	}
	report := analyzer.Report()
	if job := &report.Jobs[0]; job.Verdict == classify.VerdictCause && job.RootCause.Confidence == classify.High {
		job.RootCause.Confidence = classify.Medium // the rest of the log may hold a deeper cause
	}
	return report, nil
}

func logNotRead(err error) classify.Missing {
	explained, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return classify.Missing{What: entryAlone + "Cloud Logging did not answer in time."}
	}
	return classify.Missing{
		What:    mask.Text(entryAlone + explained.Message),
		Command: mask.Text(strings.ReplaceAll(explained.Command, "user:YOUR_EMAIL", "serviceAccount:FUNCTION_SERVICE_ACCOUNT")),
	}
}

// findings returns all of a job's findings, the top one first.
func findings(job *classify.Job) []classify.Finding {
	if job.RootCause == nil {
		return job.Findings
	}
	return append([]classify.Finding{*job.RootCause}, job.Findings...)
}

// promote makes job.Findings[i], a cause, the top finding.
func promote(job *classify.Job, i int) {
	top := job.Findings[i]
	job.Findings = slices.Insert(slices.Delete(job.Findings, i, i+1), 0, *job.RootCause)
	job.RootCause, job.Verdict = &top, classify.VerdictCause
	job.Pause = nil // its advice follows from the old top finding
}

// gravity ranks verdicts by how much they explain.
func gravity(job *classify.Job) int {
	return slices.Index([]classify.Verdict{classify.VerdictNoFailure, classify.VerdictUnknown, classify.VerdictSymptom, classify.VerdictCause}, job.Verdict)
}

// showsRetries reports whether the log, which has a top finding, is that of a
// batch job whose failed work items all have attempts left.
func (d *diagnosis) showsRetries() bool {
	const (
		attempts = 4
		// A streaming job soon repeats its error more often than this.
		mostErrors = 20
	)
	job := d.job()
	return !d.horizon.IsZero() && job.Pause != nil && job.Pause.MaxItemFailures > 0 && job.Pause.MaxItemFailures < attempts &&
		job.RootCause.Count <= mostErrors
}
