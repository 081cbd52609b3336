package render

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

// A ticket holds about 65,000 characters, so every list has an end.
const (
	ticketFindings = 5  // in each of a job's lists
	ticketCauses   = 40 // in the table
	ticketExamples = 8  // causes shown with proof and fix
	ticketItems    = 10 // jobs of a cause, and problems
)

// Markdown writes the report as GitHub Flavored Markdown, to paste into a ticket.
// Many jobs are grouped by cause, with one example of each of the commonest.
//
// Text from the input cannot become mark-up, a link or a mention: it is set as
// code, apart from ordinary words. The only links are those of the rules.
func Markdown(w io.Writer, r *classify.Report) error {
	t := new(ticket)
	if len(r.Jobs) == 1 {
		t.job(newOutline(&r.Jobs[0], ticketFindings))
	} else {
		t.jobs(r)
	}
	t.problems(r)
	_, err := io.WriteString(w, strings.Join(t.blocks, "\n\n")+"\n")
	return err
}

// A ticket is Markdown in the making. Its methods take Markdown, not raw text.
type ticket struct{ blocks []string }

func (t *ticket) add(blocks ...string) {
	if text := join("\n\n", blocks...); text != "" {
		t.blocks = append(t.blocks, text)
	}
}

// section adds a heading and its blocks, unless they are all empty.
func (t *ticket) section(heading string, blocks ...string) {
	if body := join("\n\n", blocks...); body != "" {
		t.add("### "+heading, body)
	}
}

func (t *ticket) job(o *outline) {
	t.add("## "+join(": ", o.Label, inertProse(o.Headline)), o.Caveat, inertProse(o.Ending),
		bullets(decisionLine(o.Job), factLine(o.Ongoing...), factLine(known(fact{Name: "Status", Value: o.Status})...), factLine(o.Facts...), factLine(o.Assessment...)))
	top := o.RootCause
	if o.IsPaused() {
		t.section("Pause", adviceList(o.PauseAdvice, false))
	}
	if top != nil {
		t.section("Evidence", quotation(top, o.aboutTop()))
	}
	t.section("Fix", adviceList(o.Fixes, true))
	t.section("What changed", changeTable(o.Comparison))
	t.section("Retries", adviceList(o.RetryAdvice, false))
	t.section("Suspects, likeliest first", suspectList(o.Suspects))
	t.section(checksHeading, adviceList(o.CheckAdvice(), false))
	t.section("Launch", launchCourse(o.Launch))
	if !o.IsPaused() {
		t.section("Pause", adviceList(o.PauseAdvice, false))
	}
	t.section("SDK", adviceList(o.SDKNotes, false))
	t.section("Missing evidence", adviceList(o.MissingAdvice, false))
	for _, list := range []findingList{o.Symptoms, o.Others, o.SetAside} {
		t.section(list.Heading, findingBullets(list))
	}
	if top != nil && len(top.Evidence) > 0 && top.Evidence[0].Trace != "" {
		t.section("Stack trace", codeBlock("text", top.Evidence[0].Trace))
	}
	t.add(furtherReading(o))
}

func (t *ticket) jobs(r *classify.Report) {
	groups, quiet := r.ByCause(), withoutFailure(r)
	t.add("## " + failureCount(r))
	if shown := toActOn(r); len(shown) > fullReports {
		t.paused(pausedJobs(r))
		t.causes(groups)
	} else {
		for _, job := range shown {
			t.job(newOutline(job, ticketFindings))
		}
	}
	if jobCount(quiet) > 0 && len(groups) > 0 {
		t.add("## " + quietCount(jobCount(quiet)))
	}
	t.add(jobBullets(quiet))
}

// paused lists the paused jobs, the most urgent of them with their commands.
func (t *ticket) paused(jobs []*classify.Job) {
	if len(jobs) == 0 {
		return
	}
	var items []string
	for i, job := range jobs[:min(len(jobs), ticketCauses)] {
		item := join(" · ", join(" ", codeSpan(job.Name), codeSpan(jobID(job))), inertProse(verdictLine(job)), decisionLine(job))
		if i < ticketItems && job.Pause != nil {
			item = join("\n\n", item, adviceList(job.Pause.Advice, false))
		}
		items = append(items, item)
	}
	t.section(pausedCount(len(jobs)), bullets(append(items, andMore(len(jobs)-len(items)))...))
}

func decisionLine(job *classify.Job) string {
	if decision(job) == "" {
		return ""
	}
	return join(" ", "**"+decision(job)+".**", deadline(job))
}

func (t *ticket) causes(groups []classify.CauseGroup) {
	if len(groups) == 0 {
		return
	}
	t.section("Causes", causeTable(groups[:min(len(groups), ticketCauses)]), andMore(len(groups)-ticketCauses), "For one job's whole report, add `--job JOB_ID`.")
	for _, g := range groups[:min(len(groups), ticketExamples)] {
		o := newOutline(latest(g.Jobs), 0)
		about := slices.Concat(known(fact{Name: "Category", Value: groupCategory(g)}), groupHistory(g))
		t.add("## "+groupTitle(g)+" ("+count(g.Size(), "job", "jobs")+")", o.Caveat, factLine(about...), jobBullets(slices.SortedStableFunc(slices.Values(g.Jobs), newerFirst)))
		t.section("Evidence from "+codeSpan(jobID(o.Job)), quotation(o.RootCause, without(aboutFinding(o.RootCause, true), about)))
		t.section("Fix", adviceList(o.Fixes, true))
		t.section("Retries", adviceList(o.RetryAdvice, false))
		t.section("Likeliest suspect", suspectList(o.Suspects[:min(len(o.Suspects), 1)]))
		t.add(furtherReading(o))
	}
}

func (t *ticket) problems(r *classify.Report) {
	if damage(r) == "" {
		return
	}
	var items []string
	for _, p := range r.Problems[:min(len(r.Problems), ticketItems)] {
		items = append(items, codeSpan(p.String()))
	}
	t.add("## Input that was not read", damage(r), bullets(append(items, andMore(unlistedProblems(r, len(items))))...))
}

// quotation returns a finding's decisive message, its place in the code, and the further facts.
func quotation(f *classify.Finding, about []fact) string {
	if len(f.Evidence) == 0 {
		return ""
	}
	e := f.Evidence[0]
	match := e.Match
	if match == e.Text {
		match = ""
	}
	place := join(" · ", codeSpan(position(e)), dateAndClock(e), inertProse(severity(e)))
	details := []string{factLine(known(fact{"Match", match, true})...)}
	for _, detail := range slices.Concat(whereInCode(f, e), about) {
		details = append(details, factLine(detail))
	}
	return join("\n\n", join(" ", place, times(f.Count)), codeBlock("text", quoted(e)), bullets(details...))
}

// findingBullets lists findings a line each, but a further cause with its proof and fixes.
func findingBullets(list findingList) string {
	var items []string
	for _, f := range list.Items {
		title, place := inertProse(f.Summary), ""
		if f.Rule == classify.UnknownRule {
			title = codeSpan(f.Summary)
		}
		if f.Role == "cause" && f.Rule != classify.UnknownRule && f.SetAside == "" {
			items = append(items, join("\n\n", join(" · ", title, f.Offset), quotation(f.Finding, aboutFinding(f.Finding, true)), adviceList(f.Fixes, true)))
			continue
		}
		if len(f.Evidence) > 0 {
			place = codeSpan(position(f.Evidence[0]))
		}
		often := times(f.Count)
		if f.SetAside != "" {
			often = whenSetAside(f.Finding, true)
		}
		items = append(items, join(" · ", join(" ", title, often), f.Offset, place, inertProse(f.SetAside)))
	}
	return bullets(append(items, andMore(list.More))...)
}

func launchCourse(l *classify.Launch) string {
	if l == nil {
		return ""
	}
	var stages []string
	for _, s := range l.Stages {
		stages = append(stages, join(" ", codeSpan(s.Name), stageTime(s)))
	}
	return join("\n\n", strings.Join(stages, " → "), factLine(known(fact{"Last stage reached", l.LastStage, true})...))
}

func jobBullets(jobs []*classify.Job) string {
	var items []string
	for _, job := range jobs[:min(len(jobs), ticketItems)] {
		items = append(items, join(" ", codeSpan(jobID(job)), codeSpan(job.Name), inertProse(status(job))))
	}
	return bullets(append(items, andMore(len(jobs)-len(items)))...)
}

// adviceList lists advice with its commands, in numbered steps if it is ranked.
func adviceList(advice []classify.Fix, ranked bool) string {
	var items []string
	for i, fix := range advice {
		marker, command := "- ", ""
		if ranked {
			marker = strconv.Itoa(i+1) + ". "
		}
		if fix.Command != "" {
			command = codeBlock("sh", fix.Command)
		}
		items = append(items, listItem(marker, inertProse(fix.Text), command))
	}
	return join("\n", items...)
}

func suspectList(suspects []classify.Suspect) string {
	var advice []classify.Fix
	for _, s := range suspects {
		advice = append(advice, classify.Fix{Text: s.Title + ". " + s.Why, Command: s.Command})
	}
	return adviceList(advice, true)
}

func furtherReading(o *outline) string {
	if o.Explain == "" {
		return ""
	}
	link := ""
	if isWebLink(o.RootCause.Docs) {
		link = "<" + o.RootCause.Docs + ">"
	}
	return "**More:** " + join(" · ", codeSpan(o.Explain), link)
}

func factLine(facts ...fact) string {
	var parts []string
	for _, f := range facts {
		value := inertProse(f.Value)
		if (f.Name == "Runbook" || f.Name == "Console") && isWebLink(f.Value) {
			value = "<" + f.Value + ">"
		} else if f.Literal {
			value = codeSpan(f.Value)
		}
		parts = append(parts, "**"+f.Name+":** "+value)
	}
	return strings.Join(parts, " · ")
}

// bullets lists the items that are not empty.
func bullets(items ...string) string {
	var list []string
	for _, item := range items {
		list = append(list, listItem("- ", item))
	}
	return join("\n", list...)
}

func andMore(n int) string {
	if n <= 0 {
		return ""
	}
	return fmt.Sprintf("And %d more.", n)
}
