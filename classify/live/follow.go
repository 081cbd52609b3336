package live

import (
	"cmp"
	"context"
	"time"

	"github.com/googleapis/gax-go/v2"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
	"github.com/logclassify/logclassify/rules"
)

const (
	// overlap is how far back a catch-up starts. Entries arrive up to 22 s late.
	overlap = time.Minute
	// The pages that the first catch-up, and later ones, read before they turn to the plan.
	backfillPages, catchUpPages = 5, 20
	// youth is how long a job may have no entries and be unknown to the Dataflow API.
	youth = 2 * time.Minute
)

// isAtRest reports whether a job in this state does no more work by itself.
func isAtRest(state string) bool { return dataflow.HasEnded(state) || state == dataflow.Paused }

// Follow reads what a job has logged, then watches it until it ends or pauses,
// and returns its diagnosis; opts may be nil. It calls found, if not nil, once
// for each cause, symptom or unknown error as it appears. When ctx ends it
// returns the report so far, and no error.
//
// Whatever a broken or throttled tail missed is listed afterwards. If the job
// logs faster than that can be done, only its warnings and errors are followed
// and the report says so.
func (c *Client) Follow(ctx context.Context, ref Ref, opts *JobOptions, found func(classify.Finding)) (*classify.Report, error) {
	if err := ref.Check(); err != nil {
		return nil, err
	}
	s := c.newSubject(ref)
	opts = cmp.Or(opts, &JobOptions{})
	s.asked.since = opts.Since
	s.describe(ctx, c)
	f := &follower{inquiry: c.newInquiry(ref.scope(), s), job: s, found: found, minute: c.opts.Minute, announced: map[[2]string]bool{}}
	f.readsAll = opts.All
	err := f.follow(ctx)
	if ctx.Err() != nil && (f.passes > 0 || s.entries > 0) {
		err = nil
	}
	if err == nil && s.isBlank() {
		err = f.noEntries(s)
	}
	if ctx.Err() == nil {
		f.startComparing(ctx, s, opts)()
	}
	f.enableChecks(ctx, opts, err == nil)
	return f.conclude(err)
}

// A follower is an inquiry that goes on.
type follower struct {
	*inquiry
	job       *subject
	found     func(classify.Finding)
	announced map[[2]string]bool // by rule and title
	minute    time.Duration

	passes       int // catch-ups completed
	endedAtStart bool
	// synced is the time stamp up to which nothing was missed, late entries aside.
	synced time.Time
	// due is when to catch up on what the tail may have missed; zero if nothing.
	due time.Time
	// swamped reports that the job logs faster than it can be read.
	swamped bool
}

func (f *follower) follow(ctx context.Context) error {
	pauses := gax.Backoff{Initial: f.minute / 30, Max: f.minute / 4, Multiplier: 2}
	for warned := false; ; {
		broken, err := f.session(ctx)
		if err != nil {
			return err
		}
		if f.hasEnded() {
			return f.finish(ctx)
		}
		if broken != nil && !warned {
			warned = true
			f.client.opts.Notify("the live stream broke; reconnecting, and listing entries meanwhile: " + broken.Error())
		}
		if err := gax.Sleep(ctx, f.minute/60+pauses.Pause()); err != nil {
			return err
		}
	}
}

// session opens a tail, catches up, and reads the tail until the job ends or
// the tail is broken or must be narrowed.
func (f *follower) session(ctx context.Context) (broken, err error) {
	ctx, closeTail := context.WithCancel(ctx)
	defer closeTail()
	wasSwamped := f.swamped
	pages, failure := f.openTail(ctx)
	if err := f.catchUp(ctx); err != nil {
		return nil, err
	}
	// A tail takes a moment to start, and an entry a moment to be listed.
	f.catchUpSoon()
	poll := time.NewTicker(f.minute / 20)
	defer poll.Stop()
	for err == nil && !f.hasEnded() && f.swamped == wasSwamped {
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case broken := <-failure:
			return broken, nil
		case page := <-pages:
			err = f.receive(page)
		case <-poll.C:
			err = f.poll(ctx)
		}
	}
	return nil, err
}

// openTail delivers a tail's pages, and then the reason it broke.
func (f *follower) openTail(ctx context.Context) (<-chan cloudlog.Page, <-chan error) {
	filter := cloudlog.Jobs(f.job.ID)
	if f.swamped {
		filter = cloudlog.And(filter, cloudlog.Or(messages, cloudlog.AtLeast(logparse.Warning)))
	}
	pages, failure := make(chan cloudlog.Page), make(chan error, 1)
	tail, err := f.client.logs.Tail(ctx, f.client.query(f.scope.Project, filter, false))
	go func() {
		for err == nil {
			var page cloudlog.Page
			if page, err = tail.Next(); err == nil {
				select {
				case pages <- page:
				case <-ctx.Done():
					return
				}
			}
		}
		failure <- err
	}()
	return pages, failure
}

func (f *follower) receive(page cloudlog.Page) error {
	if err := f.addPage(page); err != nil {
		return err
	}
	switch {
	case !f.due.IsZero():
	case page.Gap:
		f.catchUpSoon()
	default:
		f.advance(time.Now())
	}
	return f.announce()
}

func (f *follower) catchUpSoon() { f.due = time.Now().Add(f.minute / 2) }

// advance notes that nothing logged before now was missed. It goes by the log's
// clock where that is behind, since the two may differ.
func (f *follower) advance(now time.Time) { f.synced = order.Earlier(now, f.job.latest) }

func (f *follower) poll(ctx context.Context) error {
	if !f.due.IsZero() && time.Now().After(f.due) {
		return f.catchUp(ctx)
	}
	if f.job.description == nil {
		f.job.describe(ctx, f.client)
	} else if info, err := f.client.State(ctx, f.job.Ref); err != nil || info.State != f.job.description.Job.State {
		// Without the API, the logs are a better guide than its last word.
		f.job.description = nil
		f.job.describe(ctx, f.client)
	} else {
		f.job.description.Job.Observed = info.Observed
	}
	return f.announce()
}

// catchUp lists what has been logged since f.synced. After the first, one that
// fails for a passing reason is left for later.
func (f *follower) catchUp(ctx context.Context) error {
	s, start, pages := f.job, time.Now(), catchUpPages
	switch {
	case f.passes == 0:
		pages = backfillPages
	case f.swamped:
		pages = 1
	}
	if f.passes > 0 {
		s.describe(ctx, f.client)
		// What one catch-up learns of repeats is dropped, so that memory does not grow with the hours.
		s.parts[errorPart].blurred, s.floods = s.parts[errorPart].blurred || s.inDoubt, nil
		clear(f.repeats.variants)
	}
	window := s.lifetime()
	if s.entries >= cloudlog.PageSize && f.passes > 0 { // a smaller log is read again whole, however late its entries
		window.since = f.synced.Add(-overlap)
	}
	before := s.parts
	s.startReading(window)
	var err error
	if !f.readsAll {
		err = f.readWhole(ctx, s, pages)
	}
	if err == nil {
		err = f.gather(ctx, jobBudget(s))
	}
	switch {
	case ctx.Err() != nil:
		if f.passes > 0 {
			s.parts = before
		}
		return ctx.Err()
	case f.passes > 0 && fault.Is(err, fault.Unavailable, fault.Quota):
		s.parts = before
		f.client.opts.Notify(err.Error())
		f.catchUpSoon()
		return nil
	case err != nil:
		return err
	}
	return f.caughtUp(start)
}

// caughtUp takes stock after a catch-up that began at start.
func (f *follower) caughtUp(start time.Time) error {
	s := f.job
	f.swamped = f.swamped || f.passes > 0 && !s.parts[routinePart].isWhole()
	for _, p := range ownParts {
		s.parts[p].blurred = !s.isKnown(p) || f.swamped && (p == troublePart || p == routinePart)
	}
	f.endedAtStart = f.passes == 0 && f.hasEnded()
	if f.advance(start); f.passes == 0 && !s.hasWholeLog() { // what the backfill left out stays out
		f.synced = start
	}
	if f.passes == 0 && s.hasLog && s.description == nil && !f.endedAtStart {
		f.client.opts.Notify("without the Dataflow API, a pause, drain or update of the job will go unnoticed")
	}
	f.passes, f.due = f.passes+1, time.Time{}
	if s.entries == 0 && s.description == nil {
		if created, _ := logparse.JobCreated(s.ID); time.Since(created).Abs() > youth {
			return f.noEntries(s)
		}
		f.catchUpSoon()
	}
	return f.announce()
}

func (f *follower) announce() error {
	if err := f.diagnose(); err != nil || f.found == nil {
		return err
	}
	findings := f.job.diagnosis.Findings
	if top := f.job.diagnosis.RootCause; top != nil {
		findings = append([]classify.Finding{*top}, findings...)
	}
	for _, finding := range findings {
		key := [2]string{finding.Rule, finding.Title}
		if finding.SetAside == "" && finding.Role != string(rules.Noise) && !f.announced[key] {
			f.announced[key] = true
			f.found(finding)
		}
	}
	return nil
}

func (f *follower) hasEnded() bool { return isAtRest(f.job.diagnosis.State) }

// finish waits for late entries, longer if the cause may be among them, and
// reads them. A job that had ended well before it was first read needs neither.
func (f *follower) finish(ctx context.Context) error {
	ended := order.Later(f.job.latest, f.job.info().StateTime)
	if f.endedAtStart && time.Since(ended) > overlap {
		return nil
	}
	wait := f.minute / 20
	if !f.job.hasCause() && f.job.diagnosis.State != dataflow.Done {
		wait = max(wait, min(f.minute*5/12, f.minute*5/12-time.Since(ended)))
	}
	f.client.opts.Notify("the job has stopped; waiting for its last entries")
	if err := gax.Sleep(ctx, wait); err != nil {
		return err
	}
	return f.catchUp(ctx)
}
