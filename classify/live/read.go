package live

import (
	"cmp"
	"context"
	"slices"
	"sync"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// unlimited is more pages than any log has.
const unlimited = 1 << 20

// A read is one page of one query, and what to do with it.
type read struct {
	query cloudlog.Query
	take  func(cloudlog.Page) error
	// fail, if set, deals with a failure in place of the diagnosis.
	fail func(error) error
}

// sideRead returns a read that a diagnosis can do without, and so gives up quickly.
func sideRead(q cloudlog.Query, take func(cloudlog.Page) error) read {
	q.MaxEmptyPages = 3
	return read{query: q, take: take, fail: func(error) error { return nil }}
}

// readRounds spends the budget, until nothing is left to ask.
func (in *inquiry) readRounds(ctx context.Context, b budget) error {
	in.calls = b.calls
	for i, most := range b.rounds {
		if s := in.jobs[0]; in.readsAll && !s.endRead {
			if err := cmp.Or(in.readWhole(ctx, s, unlimited), in.reconsider(ctx)); err != nil {
				return err
			}
		}
		reads := in.readsOfAudit()
		if in.calls -= len(reads); in.calls > 0 {
			next := in.nextReads(min(most, in.calls), i == len(b.rounds)-1)
			reads, in.calls = append(reads, next...), in.calls-len(next)
		}
		if len(reads) == 0 {
			break
		}
		if err := cmp.Or(in.readSideBySide(ctx, reads), in.reconsider(ctx)); err != nil {
			return err
		}
	}
	return nil
}

// readSideBySide takes in the pages in the order of the reads, so that the result does not depend on their speed.
func (in *inquiry) readSideBySide(ctx context.Context, reads []read) (first error) {
	pages, errs := make([]cloudlog.Page, len(reads)), make([]error, len(reads))
	var calls sync.WaitGroup
	for i, r := range reads {
		calls.Go(func() { pages[i], errs[i] = in.client.fetch(ctx, r.query) })
	}
	calls.Wait()
	for i, r := range reads {
		err := errs[i]
		if err == nil || len(pages[i].Entries) > 0 {
			err = cmp.Or(r.take(pages[i]), err)
		}
		if err != nil && r.fail != nil && ctx.Err() == nil {
			err = r.fail(err)
		}
		first = cmp.Or(first, err)
	}
	return first
}

// fetch returns a query's first entries, up to a full page. It counts entries
// and not calls, so that short pages lose nothing.
func (c *Client) fetch(ctx context.Context, q cloudlog.Query) (all cloudlog.Page, err error) {
	for page, err := range c.logs.Pages(ctx, q) {
		if err != nil {
			return all, err
		}
		all.Entries, all.Payloads = append(all.Entries, page.Entries...), append(all.Payloads, page.Payloads...)
		all.Damaged, all.More = append(all.Damaged, page.Damaged...), page.More
		if len(all.Entries)+len(all.Damaged) >= cloudlog.PageSize {
			break
		}
	}
	return all, nil
}

func ids(jobs []*subject) []string {
	list := make([]string, len(jobs))
	for i, s := range jobs {
		list[i] = s.ID
	}
	return list
}

// readsOfTheEnd asks for the last entries of any kind, which are all that a small job has.
func (in *inquiry) readsOfTheEnd() []read {
	jobs := in.jobsThat(func(s *subject) bool { return !s.endRead && !s.window.isEmpty() })
	if len(jobs) == 0 || len(jobs) > jobsPerQuery || slices.ContainsFunc(jobs, func(s *subject) bool { return s.isRunning() != jobs[0].isRunning() }) {
		return nil
	}
	return []read{{query: in.wholeQuery(jobs), take: func(page cloudlog.Page) error { return in.takeWhole(jobs, page) }}}
}

func (in *inquiry) wholeQuery(jobs []*subject) cloudlog.Query {
	return in.client.queryJobs(jobs, spanning(jobs, func(s *subject) period { return s.window }), backwards)
}

// takeWhole takes in a page of a wholeQuery.
func (in *inquiry) takeWhole(jobs []*subject, page cloudlog.Page) error {
	for _, s := range jobs {
		s.endRead, s.plainSince = true, s.window.after(backwards, page).until
		for _, p := range ownParts {
			s.parts[p].advance(backwards, page)
		}
	}
	if in.countLauncherLines(page); page.More && !in.readsAll {
		in.learn(page, backwards)
	}
	return in.addPage(page)
}

// readWhole reads a job's log backwards with nothing skipped, for at most the given pages.
func (in *inquiry) readWhole(ctx context.Context, s *subject, pages int) error {
	if s.window.isEmpty() {
		return nil
	}
	left := pages * cloudlog.PageSize
	for page, err := range in.client.logs.Pages(ctx, in.wholeQuery([]*subject{s})) {
		if err == nil {
			err = in.takeWhole([]*subject{s}, page)
		}
		if left -= len(page.Entries) + len(page.Damaged); err != nil || left <= 0 {
			return err
		}
	}
	return nil
}

// readOf returns the next page of a step for some jobs.
func (in *inquiry) readOf(st step, jobs []*subject) read {
	if st.part == serialPart {
		return in.readOfSerial(st.how, jobs)
	}
	unread := spanning(jobs, func(s *subject) period { return s.parts[st.part].left(st.how) })
	r := read{query: in.client.queryJobs(jobs, unread, st.how, in.selection(st.part))}
	kinds := in.kindsIn(st.part)
	if st.part == errorPart && st.how == forwards && isFirstPage(jobs[0], st.part) {
		kinds = nil // so that it shows when a flood began
	}
	exclusion, skips := skipping(kinds, st, jobs, cloudlog.MaxFilterLength-len(r.query.Filter))
	if exclusion != "" {
		r.query.Filter += " AND " + exclusion
	}
	r.take = func(page cloudlog.Page) error {
		for _, s := range jobs {
			s.cover(st, skips, page)
			if st.part == troublePart && in.client.search().cut {
				s.parts[troublePart].blurred = true
			}
		}
		if st.part == launcherPart && st.how == backwards {
			in.countLauncherLines(page)
		}
		in.learn(page, st.how)
		return in.addPage(page)
	}
	if len(skips) > 0 || st.part == troublePart {
		r.fail = in.doWithoutPatterns
	}
	return r
}

func (in *inquiry) selection(p part) cloudlog.Filter {
	switch p {
	case errorPart:
		return errorsOnly
	case warningPart:
		return warningsOnly
	case troublePart:
		return cloudlog.And(belowWarning, in.client.search().filter)
	case launcherPart:
		return cloudlog.Streams(logparse.StreamLauncher)
	}
	return belowWarning
}

// kindsIn returns the kinds that a part holds.
func (in *inquiry) kindsIn(p part) []*kind {
	return slices.DeleteFunc(slices.Clone(in.kinds), func(k *kind) bool {
		holder := partOf(k.severity)
		return in.patternsRefused || holder != p && !(holder == routinePart && p == troublePart && in.client.search().selects(k))
	})
}

func (in *inquiry) learn(page cloudlog.Page, how pass) {
	for i := range page.Entries {
		in.repeats.learn(&page.Entries[i], page.Payloads[i], how)
	}
}

// countLauncherLines counts those of a page that leaves none out.
func (in *inquiry) countLauncherLines(page cloudlog.Page) {
	for _, e := range page.Entries {
		if s := in.byID[e.JobID]; s != nil && e.Stream == logparse.StreamLauncher {
			s.launcherLines++
		}
	}
}

// doWithoutPatterns goes on with plain pages if Logging refuses a filter that holds expressions.
func (in *inquiry) doWithoutPatterns(err error) error {
	if !fault.Is(err, fault.Invalid) {
		return err
	}
	in.patternsRefused = true
	in.client.opts.Notify(err.Error())
	return nil
}
