package render

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

const (
	pageReports  = 60 // jobs reported in full on a page of several
	openSuspects = 3
	// Findings in each of a job's lists.
	findingsAlone     = 50
	findingsAmongMany = 6
)

// A webPage is what the template shows: one Job, or else Causes and Quiet.
type webPage struct {
	Title  string
	Job    *jobView
	Causes []jobGroup
	// Quiet holds the jobs that show no failure, if there are any.
	Quiet *jobGroup
	// Paused holds the jobs that will be cancelled unless someone acts.
	Paused []*classify.Job

	Read, Damage string
	Problems     []classify.Problem
	MoreProblems int
}

// A jobGroup is the jobs of one cause, or those with no failure.
type jobGroup struct {
	Title, Category string
	Finding         *classify.Finding
	About           []fact
	Size            int
	// Share is Size as a share of the largest group's, but never too small to see.
	Share percent
	Full  []*jobView
	Named []*classify.Job
}

// A jobView is an outline with its picture and its place on the page.
type jobView struct {
	*outline
	Chart *timelineChart
	// Level is that of its sections' headings.
	Level int
	Open  bool
}

func newWebPage(r *classify.Report) *webPage {
	p := &webPage{Damage: damage(r), Problems: r.Problems, MoreProblems: unlistedProblems(r, len(r.Problems))}
	if len(r.Jobs) == 1 {
		p.Job = newJobView(&r.Jobs[0], findingsAlone, 2)
		p.Title = join(" · ", p.Job.Headline, p.Job.Name)
		return p
	}
	causes, quiet := r.ByCause(), withoutFailure(r)
	p.Title, p.Read = failureCount(r), count(r.Stats.Entries, "entry", "entries")
	var sizes []int
	for _, g := range causes {
		sizes = append(sizes, len(g.Jobs))
	}
	inFull := shareOut(pageReports, append(sizes, len(quiet)))
	for i, g := range causes {
		group := newJobGroup(g.Finding.Title, g.Jobs, inFull[i])
		group.About = aboutGroup(g)
		group.Finding, group.Category, group.Share = g.Finding, groupCategory(g), percent(max(2, 100*sizes[i]/sizes[0]))
		for _, job := range group.Full {
			job.Open = len(r.Jobs)-len(quiet) <= fullReports
		}
		p.Causes = append(p.Causes, group)
	}
	if len(quiet) > 0 {
		p.Quiet = new(newJobGroup(capital(noFailure), quiet, inFull[len(causes)]))
	}
	for i := range r.Jobs {
		if expiry(&r.Jobs[i]) != "" {
			p.Paused = append(p.Paused, &r.Jobs[i])
		}
	}
	slices.SortStableFunc(p.Paused, func(a, b *classify.Job) int { return a.Pause.Expires.Compare(b.Pause.Expires) })
	return p
}

func newJobGroup(title string, jobs []*classify.Job, inFull int) jobGroup {
	g := jobGroup{Title: title, Size: jobCount(jobs), Named: jobs[inFull:]}
	for _, job := range jobs[:inFull] {
		g.Full = append(g.Full, newJobView(job, findingsAmongMany, 3))
	}
	return g
}

func newJobView(job *classify.Job, findings, level int) *jobView {
	o := newOutline(job, findings)
	return &jobView{outline: o, Chart: newTimelineChart(o), Level: level}
}

// shareOut deals a budget to groups of the given sizes, in whole rounds, so that none goes without.
func shareOut(budget int, sizes []int) []int {
	shares := make([]int, len(sizes))
	for dealt := true; dealt && budget > 0; {
		dealt = false
		for i, size := range sizes {
			if shares[i] < size {
				shares[i]++
				budget, dealt = budget-1, true
			}
		}
	}
	return shares
}

// Tone is the style class for the job's verdict.
func (v *jobView) Tone() string {
	switch {
	case v.Verdict == classify.VerdictCause:
		return "bad"
	case v.Verdict == classify.VerdictNoFailure && !hasPauseAdvice(v.Job) && !(v.Checked && len(v.Missing) > 0):
		return "calm"
	}
	return "unsure"
}

// Likeliest returns the suspects that are shown at once.
func (v *jobView) Likeliest() []classify.Suspect {
	return v.Suspects[:min(len(v.Suspects), openSuspects)]
}

// LessLikely returns the suspects that are folded away.
func (v *jobView) LessLikely() []classify.Suspect { return v.Suspects[len(v.Likeliest()):] }

// Lists returns the lists of further findings that are not empty.
func (v *jobView) Lists() []findingList {
	return slices.DeleteFunc([]findingList{v.Symptoms, v.Others, v.SetAside}, func(l findingList) bool { return len(l.Items) == 0 })
}

// An excerpt is evidence with its match picked out.
type excerpt struct {
	classify.Evidence
	Count              int64
	About              []fact
	Message, FullTrace markedText
}

// markedText is a text in three parts. Match is empty if it was not found.
type markedText struct{ Before, Match, After string }

// excerpts returns f's evidence. The first bears the number of occurrences.
func excerpts(f *classify.Finding) []excerpt {
	var list []excerpt
	for _, e := range f.Evidence {
		list = append(list, excerpt{Evidence: e, About: whereInCode(f, e), Message: markMatch(e.Text, e.Match), FullTrace: markMatch(e.Trace, e.Match)})
	}
	if len(list) > 0 {
		list[0].Count, list[0].About = f.Count, append(list[0].About, aboutFinding(f, true)...)
	}
	return list
}

func markMatch(text, match string) markedText {
	match = strings.TrimSpace(match)
	if before, after, found := strings.Cut(text, match); found {
		return markedText{before, match, after}
	}
	return markedText{Before: text}
}

// flags cuts a command after each flag, so that the page can keep a line from breaking between the dashes.
func flags(command string) []markedText {
	var parts []markedText
	for {
		start := strings.Index(command, " -") + 1
		if start == 0 {
			return append(parts, markedText{Before: command})
		}
		end := start + strings.IndexAny(command[start:]+" ", " \n")
		parts, command = append(parts, markedText{Before: command[:start], Match: command[start:end]}), command[end:]
	}
}
