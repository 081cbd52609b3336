package live

import (
	"context"
	"hash/maphash"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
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
	// pages is what is left of the plan's pages.
	pages int

	skipped, unreadable int64
	problems            []classify.Problem
}

func (c *Client) newInquiry(scope Scope, jobs ...*subject) *inquiry {
	seen, _ := simplelru.NewLRU[uint64, struct{}](maxRemembered, nil) // fails only for a size below 1
	in := &inquiry{client: c, scope: scope, byID: map[string]*subject{}, evidence: c.newAnalyzer(), seen: seen}
	for _, s := range jobs {
		in.include(s)
	}
	return in
}

func (c *Client) newAnalyzer() *classify.Analyzer {
	return classify.New(&classify.Options{Rules: c.opts.Rules})
}

func (in *inquiry) include(s *subject) {
	in.jobs = append(in.jobs, s)
	in.byID[s.ID] = s
}

// carryOut takes the plan's steps, then looks outside the jobs' own logs.
func (in *inquiry) carryOut(ctx context.Context, p plan) error {
	in.pages = p.pages
	if err := in.begin(ctx, p.steps[0]); err != nil {
		return err
	}
	for _, s := range p.steps[1:] {
		if err := in.take(ctx, s); err != nil {
			return err
		}
	}
	return in.lookElsewhere(ctx)
}

// begin takes the first step, which gives the jobs' regions, and describes them.
// It takes the step again for those that prove older than their ids.
func (in *inquiry) begin(ctx context.Context, first step) error {
	if err := in.take(ctx, first); err != nil {
		return err
	}
	if err := in.describe(ctx); err != nil {
		return err
	}
	older := map[*subject]bool{}
	for _, s := range in.jobs {
		var err error
		if older[s], err = s.redate(ctx, in.client); err != nil {
			return err
		}
		if older[s] && s.description == nil { // a query told that
			in.pages--
		}
	}
	return in.take(ctx, first.only(func(s *subject) bool { return older[s] }))
}

// describe asks the Dataflow API about each job.
func (in *inquiry) describe(ctx context.Context) error {
	const parallel = 8
	var group errgroup.Group
	group.SetLimit(parallel)
	for _, s := range in.jobs {
		group.Go(func() error {
			s.describe(ctx, in.client)
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	return in.diagnose()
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

// analyze returns the engine's report on what has been gathered.
func (in *inquiry) analyze() (*classify.Report, error) {
	all := in.client.newAnalyzer()
	if err := all.Merge(in.evidence); err != nil {
		return nil, err
	}
	for _, s := range in.jobs {
		if s.description != nil {
			if err := all.Add(*s.description); err != nil {
				return nil, err
			}
		}
	}
	return all.Report(), nil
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
