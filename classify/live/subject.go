package live

import (
	"cmp"
	"context"
	"hash/maphash"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A subject is a job under inquiry, and what is known of it so far.
type subject struct {
	Ref
	// earliest is a time before all of the job's entries, and since one before
	// the first that is still sought.
	earliest, since time.Time
	// probed reports that Logging was asked for the job's first entry, of any age.
	probed bool
	// description is the job's resource, or nil; describeErr then says why.
	description *logparse.Entry
	describeErr error
	diagnosis   classify.Job
	// read holds the parts read to their end in this pass, and lost those that
	// an earlier pass left unfinished.
	read, lost parts
	notes      []classify.Missing

	entries int
	latest  time.Time
	// hasLog reports that Logging holds any of the job's own entries, and
	// hasMessages any of its job messages.
	hasLog, hasMessages   bool
	hasWorkers, hasSerial bool
	// hasLauncherOutput counts only what an exclusion below WARNING would remove.
	hasLauncherOutput bool
	// launchDir is the launch's folder in the staging bucket, without gs://.
	launchDir string
	// texts holds hashes of the first job and launcher messages, which other sources repeat.
	texts map[uint64]bool
	// wantedSerial reports that serial output counts among the parts to read, and
	// serialOnly that nothing else was asked for.
	wantedSerial, serialOnly bool
	// borrowedVM is a launcher whose name matches the job's only in its time.
	borrowedVM string
}

// idSlack allows for the time in a job id being of any zone: Google does not
// document that it is Pacific.
const idSlack = 24 * time.Hour

const maxTexts = 5000

var seed = maphash.MakeSeed()

func newSubject(ref Ref) *subject {
	created, _ := logparse.JobCreated(ref.ID)
	earliest := created.Add(-idSlack)
	return &subject{Ref: ref, earliest: earliest, since: earliest, texts: map[uint64]bool{}}
}

// existedAt notes that the job existed at t, whatever its id says, and reports
// whether that is before the time from which it was being read.
func (s *subject) existedAt(t time.Time) bool {
	if t.IsZero() || !t.Before(s.earliest) {
		return false
	}
	s.earliest = t.Add(-idSlack)
	s.since, s.read = s.earliest, 0
	return true
}

// redate reports whether the job proves older than its id, and must be read
// again. It goes by the description, or else looks for the job's first entry.
// That query has no time bound and is slow, so it is a last resort.
func (s *subject) redate(ctx context.Context, c *Client) (bool, error) {
	if s.description != nil {
		return s.existedAt(s.description.Job.Created), nil
	}
	if s.entries > 0 || s.probed || fault.Is(s.describeErr, fault.NotFound) {
		return false, nil
	}
	s.probed = true
	for page, err := range c.logs.Pages(ctx, c.query(s.Project, cloudlog.Jobs(s.ID), false)) {
		if err != nil || len(page.Entries) > 0 {
			return err == nil && s.existedAt(page.Entries[0].Time), err
		}
	}
	return false, nil
}

// describe asks the Dataflow API about the job, unless it has refused for good.
// An answer, once had, outlives later failures.
func (s *subject) describe(ctx context.Context, c *Client) {
	if fault.Is(s.describeErr, fault.Denied, fault.Disabled, fault.NoCredentials) {
		return
	}
	description, err := c.describe(ctx, s.Ref, fullView)
	if fault.Is(err, fault.NotFound) && s.entries == 0 && s.Region != "" { // the region is only the caller's word
		description, err = c.describe(ctx, Ref{Project: s.Project, ID: s.ID}, fullView)
	}
	if s.describeErr = err; err == nil {
		s.description, s.Region = &description, cmp.Or(description.Region, s.Region)
	}
}

var launchDir = lazyRegexp(`gs://([^\s"']+?/template_launches/([\d_-]+))/`)

// observe records what later queries depend on.
func (s *subject) observe(e *logparse.Entry) {
	s.entries++
	if e.Time.After(s.latest) {
		s.latest = e.Time
	}
	switch e.Stream {
	case logparse.StreamSerial:
		s.hasSerial = true
		return
	case logparse.StreamLauncher:
		s.hasLauncherOutput = s.hasLauncherOutput || e.Logged < logparse.Warning
	case logparse.StreamWorker, logparse.StreamStartup, logparse.StreamHarness, logparse.StreamHarnessStartup, logparse.StreamKubelet:
		s.hasWorkers = true
	case logparse.StreamJob:
		s.hasMessages = s.hasMessages || e.Source == cloudlog.Source
		if m := launchDir().FindStringSubmatch(e.Text); m != nil && m[2] == s.ID {
			s.launchDir = m[1]
		}
	}
	s.hasLog = s.hasLog || e.Source == cloudlog.Source
	if e.Region != "" {
		s.Region = e.Region
	}
	if e.Source == cloudlog.Source && len(s.texts) < maxTexts && (e.Stream == logparse.StreamJob || e.Stream == logparse.StreamLauncher) {
		s.texts[textHash(e)] = true
	}
}

func textHash(e *logparse.Entry) uint64 { return maphash.String(seed, strings.TrimSpace(e.Text)) }

func (s *subject) note(m classify.Missing) {
	if !slices.Contains(s.notes, m) {
		s.notes = append(s.notes, m)
	}
}

func (s *subject) launchFailed() bool {
	return s.diagnosis.Launch != nil && s.diagnosis.State == dataflow.Failed
}

// hasCause reports whether a cause is in sight: better than a guess.
func (s *subject) hasCause() bool {
	return s.diagnosis.Verdict == classify.VerdictCause && s.diagnosis.RootCause.Confidence != classify.Low
}

// isSettled reports whether the cause is a known message.
func (s *subject) isSettled() bool {
	return s.hasCause() && s.diagnosis.RootCause.Confidence == classify.High
}

// isBlank reports that Logging has nothing on the job, and nothing else shows a failure.
func (s *subject) isBlank() bool {
	return s.entries == 0 || !s.hasLog && s.diagnosis.RootCause == nil
}

// ran reports whether the job may have had workers.
func (s *subject) ran() bool { return !s.launchFailed() || s.hasWorkers }

// mayPause reports whether the job has paused, or could have.
func (s *subject) mayPause() bool {
	streaming := s.description != nil && s.description.Job.Streaming
	return s.ran() && !streaming && !dataflow.HasEnded(s.diagnosis.State)
}

func (s *subject) ranUnexplained() bool { return s.ran() && !s.hasCause() }

func (s *subject) ranUnsettled() bool { return s.ran() && !s.isSettled() }
