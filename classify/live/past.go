package live

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// readsOfAudit asks, once, who cancelled, drained or replaced a job.
func (in *inquiry) readsOfAudit() (reads []read) {
	for _, s := range in.jobs {
		state := s.info().State
		if s.auditRead || in.isFleet || !dataflow.IsStopped(state) && state != dataflow.Cancelling && state != dataflow.Draining {
			continue
		}
		s.auditRead = true
		// An update is logged as the creation of the new job.
		jobs := slices.DeleteFunc([]string{s.ID, s.info().ReplacedBy}, func(id string) bool { return id == "" })
		// The audit log stays in the project, wherever its other logs are routed.
		q := cloudlog.Query{Project: s.Project, Filter: cloudlog.And(cloudlog.Audit(jobs...), s.askedLifetime().filter()), NewestFirst: true}
		r := sideRead(q, func(page cloudlog.Page) error {
			for i, e := range page.Entries {
				if e.JobID != s.ID && strings.HasPrefix(e.Text, "dataflow.jobs.create ") {
					page.Entries[i] = logparse.Entry{JobID: s.ID, Time: e.Time, InsertID: e.InsertID, Stream: e.Stream, Source: e.Source,
						Logged: e.Logged, Text: "For the job that replaced it: " + e.Text}
				}
			}
			return in.addPage(page)
		})
		r.fail = func(err error) error {
			s.note(notRead("The audit log, which says who stopped the job, was", err))
			return nil
		}
		reads = append(reads, r)
	}
	return reads
}

// readsOfThePast asks, once for each job that got past its launch, when its root cause
// began or, if it runs and has none, for the last errors before its recent log.
func (in *inquiry) readsOfThePast() (reads []read) {
	for _, s := range in.jobs {
		if s.pastRead || !s.isRunning() && (in.isFleet || s.launchFailed()) {
			continue
		}
		var r read
		present := slices.DeleteFunc(s.undated(forwards), func(f *flood) bool { return !f.is(s.diagnosis.RootCause) })
		switch {
		case len(present) > 0 && !in.patternsRefused:
			r = in.readOfDates(s, forwards, present)
		case s.diagnosis.RootCause == nil && s.isRecentOnly && !in.isFleet:
			past := period{s.askedLifetime().since, s.window.since}
			r = sideRead(in.client.queryJobs([]*subject{s}, past, backwards, errorsOnly), in.addPage)
		default:
			continue
		}
		take := r.take
		r.take = func(page cloudlog.Page) error { s.pastRead = true; return take(page) }
		r.fail = func(error) error { s.pastRead = true; return nil }
		reads = append(reads, r)
	}
	return reads
}
