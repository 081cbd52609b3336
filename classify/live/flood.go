package live

import (
	"slices"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// A flood is an error whose copies were skipped. Between two errors the engine
// may go by which came first or last, so its dates can matter.
type flood struct {
	skip
	// unseen is where its first or last copy may be, and dated says which pass has found its own.
	unseen period
	dated  [scouting]bool
	probed [probeCount]bool
	// perHour is its rate before it was skipped, or 0 if too little was read to tell.
	perHour int64
}

// noteFlood records that copies are first skipped in a period that has not been read.
func (s *subject) noteFlood(k skip, unread period) {
	if k.isRoutine() || slices.ContainsFunc(s.floods, func(f *flood) bool { return f.place == k.place && slices.Contains(k.variants, f.variants[0]) }) {
		return
	}
	seen := k.places[k.place]
	f := &flood{skip: k, unseen: unread, dated: [scouting]bool{backwards: seen[backwards] > 0, forwards: seen[forwards] > 0}}
	if read := s.latest.Sub(unread.until); read >= time.Minute && k.severity >= logparse.Warning {
		f.perHour = int64(float64(seen[backwards]) / read.Hours())
	}
	if s.isRecentOnly {
		f.unseen.since, f.dated[forwards] = s.askedLifetime().since, false
	}
	s.floods = append(s.floods, f)
}

// undated returns the floods whose last copy (backwards) or first (forwards) is not known.
func (s *subject) undated(how pass) []*flood {
	return slices.DeleteFunc(slices.Clone(s.floods), func(f *flood) bool { return f.dated[how] || f.unseen.isEmpty() })
}

// is reports whether the flood is the error of a finding, which may be nil.
func (f *flood) is(finding *classify.Finding) bool {
	return finding != nil && slices.ContainsFunc(f.variants, func(v *variant) bool {
		step, has := v.steps[finding.Fingerprint]
		return has && step == f.step
	})
}

// correctRate replaces a rate and a trend that the engine took from only some of the copies.
func (s *subject) correctRate(finding *classify.Finding) {
	const compared = 3 * time.Hour // more than the engine looks back for a frequent error
	isRecent := func(p period) bool { return !p.isEmpty() && s.latest.Sub(p.until) < compared }
	if finding != nil && (s.skippedEarlier || isRecent(s.parts[errorPart].unread)) {
		finding.Trend, finding.PerHour = "", 0
	}
	for _, f := range s.floods {
		if f.is(finding) && finding.Ongoing && isRecent(f.unseen) {
			finding.Trend, finding.PerHour = "", f.perHour
		}
	}
}

// weighDoubts asks the engine whether each job's verdict would stand if the other
// floods had begun as early, and ended as late, as they may have, with no break and as many copies.
func (in *inquiry) weighDoubts() error {
	var supposed []logparse.Entry
	for _, s := range in.jobs {
		s.inDoubt = false
		suppose := func(f *flood, at time.Time, copies int64) {
			for _, e := range s.rivalsIn(f) {
				e.JobID, e.JobName, e.Step, e.Time = s.ID, "", f.step, at
				for range copies {
					supposed = append(supposed, e)
				}
			}
		}
		for _, f := range s.undated(backwards) {
			suppose(f, order.Earlier(f.unseen.until, s.latest), 1)
		}
		for _, f := range s.undated(forwards) {
			suppose(f, f.unseen.since, 1)
		}
		for _, f := range s.floods {
			for _, probe := range s.unprobed(f) {
				suppose(f, probe.until, 1)
			}
			// Counts play a part only while the root cause goes on. That of a followed job has no bound.
			if top := s.diagnosis.RootCause; top != nil && top.Ongoing && !f.unseen.isEmpty() {
				suppose(f, f.unseen.since, min(top.Count, jobCalls*cloudlog.PageSize))
			}
		}
	}
	if len(supposed) == 0 {
		return nil
	}
	report, err := in.analyze(supposed...)
	if err != nil {
		return err
	}
	for _, job := range report.Jobs {
		if s := in.byID[job.ID]; s != nil {
			s.inDoubt = blame(&job) != blame(&s.diagnosis)
		}
	}
	return nil
}

// rivalsIn returns a copy of each error, other than the root cause, that a flood is or is a line of.
func (s *subject) rivalsIn(f *flood) (copies []logparse.Entry) {
	if !f.is(s.diagnosis.RootCause) {
		copies = append(copies, f.variants[0].example)
	}
	for _, finding := range s.diagnosis.Findings {
		if f.isTraceLine && len(finding.Evidence) > 0 && finding.Evidence[0].Stream == f.stream && finding.Evidence[0].Trace != "" {
			copies = append(copies, logparse.Entry{Stream: f.stream, Logged: f.severity, Text: finding.Evidence[0].Trace})
		}
	}
	return copies
}

// blame identifies what a job's failure is put down to.
func blame(job *classify.Job) [2]string {
	if job.RootCause == nil {
		return [2]string{}
	}
	return [2]string{job.RootCause.Rule, job.RootCause.Fingerprint}
}

// readsOfDates asks when the floods of some jobs ended and began, errors before the others.
func (in *inquiry) readsOfDates(wanted func(*subject) bool) (reads []read) {
	for _, how := range []pass{backwards, forwards} {
		for _, s := range in.jobs {
			floods := s.undated(how)
			if !wanted(s) || len(floods) == 0 || in.patternsRefused {
				continue
			}
			gravest := slices.MaxFunc(floods, func(a, b *flood) int { return int(a.severity) - int(b.severity) }).severity
			reads = append(reads, in.readOfDates(s, how, slices.DeleteFunc(floods, func(f *flood) bool { return f.severity < gravest })))
		}
	}
	return reads
}

// readOfDates asks for the last or the first copies of as many of a job's floods as fit in a filter.
func (in *inquiry) readOfDates(s *subject, how pass, floods []*flood) read {
	var (
		copies []cloudlog.Filter
		asked  []*flood
		room   = cloudlog.MaxFilterLength * 3 / 4
	)
	for _, f := range floods {
		filter := f.copiesFilter()
		if room -= len(filter); room >= 0 || len(asked) == 0 {
			copies, asked = append(copies, filter), append(asked, f)
		}
	}
	unseen := spanning(asked, func(f *flood) period { return f.unseen })
	query := in.client.queryJobs([]*subject{s}, unseen, how, cloudlog.Or(copies...))
	return sideRead(query, func(page cloudlog.Page) error {
		before := make([]int, len(asked))
		for i, f := range asked {
			before[i] = f.copies()
		}
		in.learn(page, scouting) // which dates nothing else
		for i, f := range asked {
			f.dated[how], f.unseen = f.copies() > before[i], f.unseen.after(how, page)
		}
		return in.addPage(page)
	})
}

func (f *flood) copiesFilter() cloudlog.Filter {
	return cloudlog.And(f.envelope(), cloudlog.Steps(f.step), f.filter)
}

// copies counts those that have been read so far.
func (f *flood) copies() (n int) {
	for _, v := range f.variants {
		n += v.places[f.place].copies()
	}
	return n
}
