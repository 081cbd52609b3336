package live

import (
	"context"
	"hash/maphash"
	"slices"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const (
	// maxRemembered is more than any plan reads, and than a tail delivers in three minutes.
	maxRemembered = 200_000
	maxProblems   = 20
)

// An inquiry gathers the evidence on some jobs of one project.
type inquiry struct {
	client *Client
	scope  Scope
	jobs   []*subject
	byID   map[string]*subject
	// evidence holds the entries. Descriptions change, so they join only the reports.
	evidence *classify.Analyzer
	seen     *simplelru.LRU[uint64, struct{}]
	// isFleet reports that the jobs were found, not named; readsAll that no entry is to be skipped.
	isFleet, readsAll bool

	// calls is what is left of the budget.
	calls   int
	repeats repeats
	kinds   []*kind
	// patternsRefused reports that Logging has refused a filter with expressions in it.
	patternsRefused bool
	// sinks is the project's routing, if a job had no entries and it could be read.
	sinks []cloudlog.Sink
	// observe and baseline are nil until the last report is made.
	observe  classify.Observer
	baseline *classify.Analyzer

	skipped, unreadable int64
	problems            []classify.Problem
}

func (c *Client) newInquiry(scope Scope, jobs ...*subject) *inquiry {
	seen, _ := simplelru.NewLRU[uint64, struct{}](maxRemembered, nil) // fails only for a size below 1
	in := &inquiry{client: c, scope: scope, byID: map[string]*subject{}, evidence: classify.New(&classify.Options{Rules: c.opts.Rules}), seen: seen}
	in.repeats = repeats{match.New(c.catalogue()), map[category]map[string]*variant{}}
	for _, s := range jobs {
		in.include(s)
	}
	return in
}

func (in *inquiry) include(s *subject) {
	in.jobs = append(in.jobs, s)
	in.byID[s.ID] = s
}

func (in *inquiry) jobsThat(holds func(*subject) bool) []*subject {
	return slices.DeleteFunc(slices.Clone(in.jobs), func(s *subject) bool { return !holds(s) })
}

// gather reads the logs of jobs that have been described, and then seeks elsewhere what those lack.
func (in *inquiry) gather(ctx context.Context, b budget) error {
	err := in.reconsider(ctx)
	if err == nil {
		err = in.readRounds(ctx, b)
	}
	return in.lookElsewhere(ctx, err)
}

// reconsider brings what is known of the jobs up to date, between two rounds.
func (in *inquiry) reconsider(ctx context.Context) error {
	for _, s := range in.jobs {
		if s.description == nil && s.Region != s.askedIn && fault.Is(s.describeErr, fault.NotFound, fault.Unavailable) && !in.isFleet {
			s.describe(ctx, in.client) // the log has told its region
		}
		if s.endRead && s.entries == 0 && s.description == nil && !s.misdated && s.asked.since.IsZero() && !in.isFleet {
			// Only the id says when the job ran. A query of all time is slow, so it is a last resort.
			s.misdated = true
			s.startReading(s.lifetime())
		}
	}
	if err := in.diagnose(); err != nil {
		return err
	}
	in.kinds = in.repeats.kinds()
	for _, s := range in.jobs {
		s.focusOnThePresent(in.kinds)
	}
	in.noteRiskyFloods()
	return in.weighDoubts()
}

// forEach runs f for the jobs, several at a time.
func forEach(jobs []*subject, f func(*subject)) {
	const parallel = 8
	var group errgroup.Group
	group.SetLimit(parallel)
	for _, s := range jobs {
		group.Go(func() error { f(s); return nil })
	}
	_ = group.Wait() // none fails
}

// addPage adds the entries that are new.
func (in *inquiry) addPage(page cloudlog.Page) error {
	for _, damage := range page.Damaged {
		in.skip(classify.Problem{Source: cloudlog.Source, Message: damage.Error()})
	}
	for _, e := range page.Entries {
		s := in.byID[e.JobID]
		if s == nil || !in.isNew(identify(&e)) {
			continue
		}
		if err := in.add(s, e); err != nil {
			return err
		}
	}
	return nil
}

// identify hashes more than the insert id, which is unique only for one VM and time.
func identify(e *logparse.Entry) uint64 {
	type identity struct {
		time, line                      int64
		insertID, job, vm, stream, text string
	}
	return maphash.Comparable(seed, identity{e.Time.UnixNano(), e.Line, e.InsertID, e.JobID, e.VM, e.Stream, e.Text})
}

func (in *inquiry) isNew(key uint64) bool {
	known := in.seen.Contains(key)
	in.seen.Add(key, struct{}{})
	return !known
}

func (in *inquiry) add(s *subject, e logparse.Entry) error {
	s.observe(&e)
	return in.evidence.Add(e)
}

// skip counts a damaged record, once however often it is read.
func (in *inquiry) skip(p classify.Problem) {
	if in.isNew(maphash.Comparable(seed, p)) {
		in.skipped++
		in.record(p)
	}
}

func (in *inquiry) failToRead(source, why string) {
	in.unreadable++
	in.record(classify.Problem{Source: source, Message: why})
}

func (in *inquiry) record(p classify.Problem) {
	if len(in.problems) < maxProblems {
		p.Source, p.Message = mask.Text(p.Source), mask.Text(p.Message)
		in.problems = append(in.problems, p)
	}
}

// analyze returns the engine's report on what has been gathered, and on any entries that are only supposed.
func (in *inquiry) analyze(supposed ...logparse.Entry) (*classify.Report, error) {
	options := &classify.Options{Rules: in.client.opts.Rules}
	if len(in.jobs) == 1 {
		options.Until = in.jobs[0].asked.until
	}
	all := classify.New(options)
	if err := all.Merge(in.evidence); err != nil {
		return nil, err
	}
	for _, s := range in.jobs {
		if s.description != nil {
			supposed = append(supposed, s.described())
		}
	}
	for _, e := range supposed {
		if err := all.Add(e); err != nil {
			return nil, err
		}
	}
	return all.CheckedReport(in.observe, in.baseline), nil
}

// diagnose brings each job's diagnosis up to date.
func (in *inquiry) diagnose() error {
	report, err := in.analyze()
	if err != nil {
		return err
	}
	for _, job := range report.Jobs {
		if s := in.byID[job.ID]; s != nil {
			s.diagnosis = job
		}
	}
	return nil
}
