package sink

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A diagnosis is the outcome of one look at a job.
type diagnosis struct {
	job   classify.Job
	stats classify.Stats
	// info is what the Dataflow API said. The job's State outranks it, since the log can be ahead.
	info logparse.JobInfo
	// readErr is why the log was not read, or not to its end.
	readErr error
	// isAlone reports that the diagnosis does without the log. The first of the job's Missing says why.
	isAlone bool
	// isEcho reports that the pushed error is the service's shorter copy of one of the findings.
	isEcho bool
	// lastError is the time of the job's latest pushed error.
	lastError time.Time
}

// diagnose reads j's state and log. An outage of either is an error at first; when
// it lasts, or the service refuses, the diagnosis does without and says so.
func (s *Sink) diagnose(ctx context.Context, j *job, t *trigger) (*diagnosis, error) {
	grace := s.scaled(outageGrace)
	if j.outage.last.After(t.arrived) && !j.outage.isOlder(grace) {
		return nil, j.outage.err // those who waited for an attempt do not each repeat it
	}
	ctx, done, err := s.startRead(ctx)
	if err != nil {
		return nil, err
	}
	defer done()

	stateErr := s.refreshState(ctx, j, t)
	if (j.info.State == "" || dataflow.IsPaused(j.info.State)) && !t.isFinal && j.outage.delays(stateErr, grace) {
		return nil, stateErr // it may be a running batch job, which will succeed
	}
	d := s.read(ctx, t, j.info, nil)
	if j.outage.delays(d.readErr, grace) {
		return nil, d.readErr
	}
	if !isPassing(stateErr) && !isPassing(d.readErr) {
		j.outage = outage{}
	}
	if stateErr == nil && d.job.State != d.info.State {
		if s.refreshState(ctx, j, t); j.info.State != d.info.State {
			return nil, errConflict
		}
	}
	if !t.isSweep() && !d.isAlone {
		s.accountFor(d, t)
	}
	d.job.State, d.lastError = stateOf(d.info, d.job.State, t.isFinal), j.lastError
	return d, nil
}

// read diagnoses t's job from its log, or without it if that cannot be read.
func (s *Sink) read(ctx context.Context, t *trigger, info logparse.JobInfo, opts *live.JobOptions) *diagnosis {
	report, err := s.cloud.Job(ctx, t.ref, opts)
	d := &diagnosis{info: info, readErr: err}
	if report != nil && len(report.Jobs) > 0 {
		d.job, d.stats = report.Jobs[0], report.Stats
	} else {
		s.diagnoseAlone(d, t, logNotRead(err))
	}
	return d
}

// startRead waits for a turn to read a log. A read cut short would waste the
// calls that it had made, so only a time limit ends the context that is returned.
func (s *Sink) startRead(ctx context.Context) (_ context.Context, done func(), err error) {
	if err := s.reads.Acquire(ctx, 1); err != nil {
		return nil, nil, err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), readTimeout)
	return ctx, func() { cancel(); s.reads.Release(1) }, nil
}

// stateOf reconciles the API's state with the log's. The API's lags a failure, but
// a job that can pause logs the same whether it then fails or pauses.
func stateOf(info logparse.JobInfo, logged string, isFinal bool) string {
	switch info.State {
	case dataflow.Running:
		if logged == dataflow.Failed && !info.Pausable {
			return logged
		}
	case "", dataflow.Queued, dataflow.Pending:
		if isFinal || logged == dataflow.Failed {
			return dataflow.Failed
		}
	}
	return cmp.Or(info.State, logged)
}

// accountFor makes sure that t's error is not lost because the log lacks it, or
// because the message came so late that the error has stopped.
func (s *Sink) accountFor(d *diagnosis, t *trigger) {
	pushed, job := *cmp.Or(s.analyze(*t.entry).RootCause, &t.errors[0]), &d.job
	isListed := d.has(func(f classify.Finding) bool { return f.Fingerprint == pushed.Fingerprint })
	d.isEcho = !isListed && d.has(func(f classify.Finding) bool {
		return f.Rule == pushed.Rule && (pushed.Exception == "" || f.Exception == pushed.Exception) &&
			(evidenceOf(pushed).Frame == "" || evidenceOf(f).Frame == evidenceOf(pushed).Frame) && !lastSeen(f).Before(t.time.Add(-settleTime))
	})
	hasStopped := dataflow.HasEnded(job.State) || dataflow.IsPaused(job.State)
	switch {
	case isListed || d.isEcho:
		// An error that ends the log has stopped, but nothing shows that the job went on.
		endsLog := func(f classify.Finding) bool {
			return !isNoise(f) && (job.Timeline == nil || !job.Timeline.Last.After(lastSeen(f).Add(time.Second)))
		}
		if job.RootCause == nil && !hasStopped && d.has(endsLog) {
			d.blame(t.time.Add(-quietTime))
		}
	case job.RootCause != nil && (t.entry.IsLine() || !isCause(pushed)), job.Verdict == classify.VerdictCause && hasStopped:
		// The log explains more than the entry can.
	default:
		state := job.State
		s.diagnoseAlone(d, t, classify.Missing{What: "it was not among the entries read from Cloud Logging."})
		job.State = cmp.Or(state, job.State)
	}
}

// diagnoseAlone makes d what t and the job's state show without the log, and says why.
func (s *Sink) diagnoseAlone(d *diagnosis, t *trigger, why classify.Missing) {
	description := logparse.Entry{JobID: t.ref.ID, Project: t.ref.Project, Region: t.ref.Region, Time: d.info.StateTime, Job: &d.info}
	basis := "one log entry"
	switch {
	case t.isSweep():
		description.JobName = t.listed.Name
		basis, d.job = "the job's state", s.analyze(description)
	case d.info.State == "":
		d.job = s.analyze(*t.entry)
	default:
		d.job = s.analyze(*t.entry, description)
	}
	if d.job.Verdict == classify.VerdictCause && d.job.RootCause.Confidence == classify.High {
		d.job.RootCause.Confidence = classify.Medium // the rest of the log may hold a deeper cause
	}
	d.job.Console = dataflow.ConsoleURL(d.job.Project, d.job.Region, d.job.ID)
	why.What = "This diagnosis rests on " + basis + " alone: " + why.What
	d.job.Missing, d.isAlone = slices.Insert(d.job.Missing, 0, why), true
}

func logNotRead(err error) classify.Missing {
	explained, ok := errors.AsType[*fault.Error](err)
	if !ok {
		return classify.Missing{What: "Cloud Logging did not answer in time."}
	}
	return classify.Missing{
		What:    mask.Text(explained.Message),
		Command: mask.Text(strings.ReplaceAll(explained.Command, "user:YOUR_EMAIL", "serviceAccount:FUNCTION_SERVICE_ACCOUNT")),
	}
}

// timeOf returns when the job entered the state, or zero if the API does not have it in that state.
func (d *diagnosis) timeOf(state string) time.Time {
	if d.info.State != state {
		return time.Time{}
	}
	return d.info.StateTime
}

// showsRetries reports whether the job's state is unknown, and its log is that of a
// batch job whose failed work items all have attempts left.
func (d *diagnosis) showsRetries() bool {
	const mostErrors = 20 // a streaming job soon repeats its error more often than this
	job := d.job
	return job.State == "" && d.readErr == nil && job.RootCause != nil && job.RootCause.Count <= mostErrors &&
		job.Pause != nil && job.Pause.MaxItemFailures > 0 && job.Pause.MaxItemFailures < dataflow.Attempts
}
