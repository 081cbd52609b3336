package live

import (
	"context"
	"slices"
	"time"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// jobsPerQuery keeps a filter within Logging's 20,000 bytes.
const jobsPerQuery = 100

// take takes a step for the jobs that want it.
func (in *inquiry) take(ctx context.Context, s step) error {
	jobs := slices.DeleteFunc(slices.Clone(in.jobs), func(job *subject) bool {
		return job.read&s.parts == s.parts || s.wanted != nil && !s.wanted(job)
	})
	if len(jobs) == 0 {
		return nil
	}
	if s.search != nil {
		phrases := s.search(in, jobs)
		if len(phrases) == 0 {
			return nil
		}
		s.filter = cloudlog.And(s.filter, cloudlog.Mentions(phrases...))
	}
	for group := range slices.Chunk(jobs, jobsPerQuery) {
		err := in.sweep(ctx, s, group, min(s.pages*shares(len(group)), in.pages))
		if s.search != nil && fault.Is(err, fault.Invalid) { // its part is reported as unread
			in.client.opts.Notify(err.Error())
		} else if err != nil {
			return err
		}
	}
	return in.diagnose()
}

// sweep reads a step for several jobs at once, in at most the given pages. When
// a job has had its share it is left out, and the query starts again from the
// time reached, so that a noisy job cannot starve the others.
func (in *inquiry) sweep(ctx context.Context, s step, jobs []*subject, pages int) error {
	var rest cloudlog.Filter
	for len(jobs) > 0 && pages > 0 {
		allowance := pages * cloudlog.PageSize
		share := max(allowance/len(jobs), cloudlog.PageSize/2)
		query := in.client.query(in.scope.Project, cloudlog.And(s.selection(jobs), s.filter, rest), s.newestFirst)
		got, err := in.read(ctx, query, allowance, share)
		spent := max(1, (got.total+cloudlog.PageSize-1)/cloudlog.PageSize)
		pages, in.pages = pages-spent, in.pages-spent
		switch {
		case err != nil:
			return err
		case got.ended && s.search == nil && !s.excerpt:
			for _, job := range jobs {
				job.read |= s.parts
			}
			return nil
		case got.ended:
			return nil
		}
		jobs = slices.DeleteFunc(slices.Clone(jobs), func(job *subject) bool { return got.byJob[job.ID] >= share })
		if rest = cloudlog.Since(got.reached); s.newestFirst {
			rest = cloudlog.Until(got.reached)
		}
	}
	return nil
}

// selection selects the jobs' entries in the log that the step reads.
func (s step) selection(jobs []*subject) cloudlog.Filter {
	var names []string
	since := jobs[0].since
	for _, job := range jobs {
		if job.since.Before(since) {
			since = job.since
		}
		if s.parts == serialPart {
			names = append(names, logparse.LauncherName(job.ID))
		} else {
			names = append(names, job.ID)
		}
	}
	if s.parts == serialPart {
		return cloudlog.And(cloudlog.Launchers(names...), launchWindow(jobs))
	}
	return cloudlog.And(cloudlog.Jobs(names...), cloudlog.Since(since))
}

// A haul is what one query brought in.
type haul struct {
	total   int
	byJob   map[string]int
	reached time.Time
	ended   bool
}

// read adds a query's entries until it ends, or has given allowance entries in
// all or share of one job. It counts entries and not calls, so that short pages
// lose nothing.
func (in *inquiry) read(ctx context.Context, q cloudlog.Query, allowance, share int) (haul, error) {
	got := haul{byJob: map[string]int{}}
	for page, err := range in.client.logs.Pages(ctx, q) {
		if err == nil {
			err = in.addPage(page)
		}
		if err != nil {
			return got, err
		}
		most := 0
		for _, e := range page.Entries {
			got.byJob[e.JobID]++
			most, got.reached = max(most, got.byJob[e.JobID]), e.Time
		}
		got.total += len(page.Entries) + len(page.Damaged)
		if got.ended = !page.More; got.total >= allowance || most >= share {
			break
		}
	}
	return got, nil
}
