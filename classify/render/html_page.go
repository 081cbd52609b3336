package render

import (
	"net/url"
	"slices"
	"strconv"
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
	// Paused holds the jobs that wait for a decision. All are reported in full, before the groups.
	Paused []*jobView

	Read, Damage string
	Problems     []classify.Problem
	MoreProblems int
}

// A jobGroup is the jobs of one cause, or those with no failure.
type jobGroup struct {
	// Anchor is where the group's reports start.
	Anchor string
	// Label says that Title is less than a root cause, and Tone is the style class that goes with it.
	Title, Label, Tone, Category string
	Ongoing                      bool
	Finding                      *classify.Finding
	About                        []fact
	Size                         int
	// Share is Size as a share of the largest group's, but never too small to see.
	Share percent
	Full  []*jobView
	// Paused jobs are reported above, and Named ones not at all.
	Paused, Named []*classify.Job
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
		p.Job = newJobView(&r.Jobs[0], findingsAlone, 2, true)
		p.Title = join(" · ", p.Job.Headline, p.Job.Name)
		return p
	}
	causes, quiet := r.ByCause(), withoutFailure(r)
	p.Title, p.Read = failureCount(r), count(r.Stats.Entries, "entry", "entries")
	open := len(toActOn(r)) <= fullReports
	for _, job := range pausedJobs(r) {
		p.Paused = append(p.Paused, newJobView(job, findingsAmongMany, 3, open))
	}
	var sizes []int
	for _, g := range causes {
		sizes = append(sizes, len(g.Jobs))
	}
	inFull := shareOut(pageReports, append(sizes, len(quiet)))
	for i, g := range causes {
		group := newJobGroup("cause-"+strconv.Itoa(i), g.Finding.Title, g.Jobs, inFull[i], open)
		group.describe(g)
		group.Share = percent(max(2, 100*sizes[i]/sizes[0]))
		p.Causes = append(p.Causes, group)
	}
	if len(quiet) > 0 {
		p.Quiet = new(newJobGroup("quiet", capital(noFailure), quiet, inFull[len(causes)], false))
	}
	return p
}

// newJobGroup reports in full on the newest inFull of the jobs that are not paused.
func newJobGroup(anchor, title string, jobs []*classify.Job, inFull int, open bool) jobGroup {
	g := jobGroup{Anchor: anchor, Title: title, Size: jobCount(jobs)}
	for _, job := range slices.SortedStableFunc(slices.Values(jobs), newerFirst) {
		switch {
		case job.IsPaused():
			g.Paused = append(g.Paused, job)
		case len(g.Full) < inFull:
			g.Full = append(g.Full, newJobView(job, findingsAmongMany, 3, open))
		default:
			g.Named = append(g.Named, job)
		}
	}
	if g.IsAbove() {
		g.Anchor = anchorOf(jobs[0])
	}
	return g
}

// IsAbove reports whether the group is one paused job, and so needs no section.
func (g jobGroup) IsAbove() bool { return len(g.Paused) == 1 && len(g.Full)+len(g.Named) == 0 }

func (g *jobGroup) describe(cause classify.CauseGroup) {
	_, ongoing := groupSpan(cause)
	g.Finding, g.Label, g.About, g.Ongoing = cause.Finding, groupLabel(cause), aboutGroup(cause), ongoing > 0
	g.Tone = "unsure"
	if cause.Jobs[0].Verdict == classify.VerdictCause {
		g.Tone, g.Category = "bad", cause.Finding.Category
	}
}

// anchorOf returns the id of a job's place on the page. An id from Dataflow needs no escaping.
func anchorOf(job *classify.Job) string {
	return "job-" + tildeEscapes.Replace(url.QueryEscape(job.ID))
}

func newJobView(job *classify.Job, findings, level int, open bool) *jobView {
	o := newOutline(job, findings)
	return &jobView{outline: o, Chart: newTimelineChart(o), Level: level, Open: open}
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

// Excerpts returns the evidence of the top finding, if there is one.
func (v *jobView) Excerpts() []excerpt {
	if v.RootCause == nil {
		return nil
	}
	return excerpts(v.RootCause, v.aboutTop())
}

// Excerpts returns the finding's evidence.
func (f listedFinding) Excerpts() []excerpt {
	return excerpts(f.Finding, aboutFinding(f.Finding, true))
}

// excerpts returns f's evidence. The first bears the number of occurrences, and the facts about f.
func excerpts(f *classify.Finding, about []fact) []excerpt {
	var list []excerpt
	for _, e := range f.Evidence {
		list = append(list, excerpt{Evidence: e, About: whereInCode(f, e), Message: markMatch(quoted(e), e.Match), FullTrace: markMatch(e.Trace, e.Match)})
	}
	if len(list) > 0 {
		list[0].Count, list[0].About = f.Count, append(list[0].About, about...)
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

var tildeEscapes = strings.NewReplacer("%", "~", "+", "~20")
