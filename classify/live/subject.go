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
	"github.com/logclassify/logclassify/internal/reporttime"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// A subject is a job under inquiry, and what is known of it so far.
type subject struct {
	Ref
	now func() time.Time
	// description is the job's resource, or nil; describeErr then says why, of the region askedIn.
	description *logparse.Entry
	describeErr error
	askedIn     string
	diagnosis   classify.Job
	notes       []classify.Missing

	// asked holds the caller's limits, and window the period that is being read.
	asked, window period
	// misdated reports that nothing was logged near the time in the job's id.
	misdated bool
	// isRecentOnly reports that the window leaves out the past of a running job.
	isRecentOnly bool
	parts        [partCount]coverage
	// skippedEarlier reports that an earlier window left out copies.
	skippedEarlier bool
	// floods holds the errors whose copies were skipped. inDoubt reports that the
	// verdict could turn on when one of them began or ended.
	floods  []*flood
	inDoubt bool
	// plainSince is the time after which nothing was skipped, and endsRead holds
	// the streams whose last entries have been read apart from that.
	plainSince time.Time
	endsRead   []string
	// hasSplitTrace reports that a trace came back without the lines that it shares with a flood.
	hasSplitTrace bool
	// reliesOnSearch reports that remarks in free text were skipped as routine, whatever words they hold.
	reliesOnSearch bool
	// The reads that are made once.
	endRead, auditRead, pastRead bool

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
	// launcherLines counts the last ones, which were read with none left out.
	launcherLines int
	// serialOnly reports that nothing but serial output was asked for.
	serialOnly bool
	// twin is the serial output of a launcher whose name matches the job's only in
	// its time, and borrowedVM that launcher once it has been taken for the job's.
	twin       []logparse.Entry
	borrowedVM string
}

const maxTexts = 5000

var seed = maphash.MakeSeed()

func (c *Client) newSubject(ref Ref) *subject {
	return &subject{Ref: ref, now: c.now, texts: map[uint64]bool{}}
}

// info is zero for a job that has not been described.
func (s *subject) info() logparse.JobInfo {
	if s.description == nil {
		return logparse.JobInfo{}
	}
	return *s.description.Job
}

// described returns the description as the engine is to take it.
func (s *subject) described() logparse.Entry {
	e, info := *s.description, s.info()
	if !s.latest.IsZero() && s.now().Sub(s.latest) > defaultRetention && s.asked.until.IsZero() {
		info.Observed = time.Time{} // a log that ended so long ago says nothing of now
	}
	e.Job = &info
	return e
}

// startReading makes the period, within the caller's limits, the one to read.
func (s *subject) startReading(p period) {
	s.window, s.endRead, s.launcherLines = p.within(s.asked), false, 0
	s.plainSince = s.window.until
	for _, p := range ownParts {
		s.skippedEarlier = s.skippedEarlier || s.parts[p].skipped
		s.parts[p] = coverage{unread: s.window, blurred: s.parts[p].blurred}
	}
	s.parts[serialPart] = coverage{unread: period{beforeDataflow, s.window.until.Add(longestLaunch)}}
}

// focusOnThePresent narrows a running job to the last day of its log, once the
// end of that is known. What stopped before then cannot be its problem now.
func (s *subject) focusOnThePresent(kinds []*kind) {
	const present = 24 * time.Hour
	switch since := s.latest.Add(-present); {
	case s.isRecentOnly && !s.isRunning(): // it proves to have ended
		s.window.since, s.isRecentOnly = s.askedLifetime().since, false
		for _, p := range ownParts {
			s.parts[p].unread.since = s.window.since
		}
	case s.isRunning() && s.endRead && since.After(s.window.since) && !s.isRecentOnly && !s.hasWholeLog():
		s.window.since, s.isRecentOnly = since, true
		for _, p := range ownParts {
			s.parts[p].unread = s.parts[p].unread.within(s.window)
		}
	}
	if !s.isRecentOnly {
		return
	}
	for _, k := range kinds { // any of them may have begun earlier
		for _, step := range k.steps(s.ID) {
			s.noteFlood(skip{k, place{s.ID, step}}, s.parts[partOf(k.severity)].unread)
		}
	}
}

// describe asks the Dataflow API about the job, unless it has refused for good.
// An answer, once had, outlives later failures.
func (s *subject) describe(ctx context.Context, c *Client) {
	if fault.Is(s.describeErr, fault.Denied, fault.Disabled, fault.NoCredentials) {
		return
	}
	s.askedIn = s.Region
	description, err := c.describe(ctx, s.Ref, fullView)
	if fault.Is(err, fault.NotFound) && s.entries == 0 && s.Region != "" { // the region is only the caller's word
		description, err = c.describe(ctx, Ref{Project: s.Project, ID: s.ID}, fullView)
	}
	if s.describeErr = err; err == nil {
		s.description, s.Region = &description, cmp.Or(description.Region, s.Region)
	}
}

const auditStream = "activity"

var launchDir = lazyRegexp(`gs://([^\s"']+?/template_launches/([\d_-]+))/`)

// observe records what later queries depend on.
func (s *subject) observe(e *logparse.Entry) {
	if e.Stream == auditStream { // it is kept even where the job's own log is not
		return
	}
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

// isSettled reports whether the cause is a known error that the service reported,
// or that lasted until the job or its launch failed.
func (s *subject) isSettled() bool {
	const justBefore = 2 * time.Minute
	top := s.diagnosis.RootCause
	proof, ok := s.proof()
	if !ok || !s.hasCause() || top.Confidence != classify.High || proof.Severity < logparse.Error {
		return false
	}
	return cmp.Or(s.info().StateTime, s.latest).Sub(cmp.Or(reporttime.Parse(top.LastSeen), proof.Time)) <= justBefore ||
		slices.ContainsFunc(top.Evidence, func(e classify.Evidence) bool {
			return e.Stream == logparse.StreamJob || e.Stream == logparse.StreamLauncher
		})
}

// proof returns the decisive entry of the job's root cause, without its text.
func (s *subject) proof() (e logparse.Entry, ok bool) {
	top := s.diagnosis.RootCause
	if top == nil || len(top.Evidence) == 0 {
		return e, false
	}
	e.Stream, e.Time = top.Evidence[0].Stream, reporttime.Parse(top.Evidence[0].Time)
	e.Logged, _ = logparse.ParseSeverity(top.Evidence[0].Severity)
	e.RestoreSeverity()
	return e, true
}

// isBlank reports that Logging has nothing on the job, and nothing else shows a failure.
func (s *subject) isBlank() bool {
	return s.entries == 0 || !s.hasLog && s.diagnosis.RootCause == nil
}

func (s *subject) hasFailed() bool { return isFailure(s.diagnosis.State) }

// isFailure counts a pause too.
func isFailure(state string) bool { return state == dataflow.Failed || dataflow.IsPaused(state) }

// isRunning reports whether the job is to be judged by what it does now. Where the
// API has not said, that is so once the end of its log shows no outcome.
func (s *subject) isRunning() bool {
	state := s.diagnosis.State
	if state == "" && s.description == nil {
		return s.endRead && s.entries > 0
	}
	if until := s.asked.until; until.IsZero() || !s.info().StateTime.After(until) {
		state = cmp.Or(state, s.info().State)
	}
	return !dataflow.HasEnded(state) && !dataflow.IsPaused(state)
}
