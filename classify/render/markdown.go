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
		bullets(factLine(known(fact{Name: "Status", Value: o.Status})...), factLine(o.Facts...), factLine(o.Assessment...)))
	top := o.RootCause
	if top != nil {
		t.section("Evidence", quotation(top))
	}
	t.section("Fix", adviceList(o.Fixes, true))
	t.section("What changed", adviceList(o.ChangeNotes, false))
	t.section("Retries", adviceList(o.RetryAdvice, false))
	t.section("Suspects, likeliest first", suspectList(o.Suspects))
	t.section(checksHeading, adviceList(o.CheckAdvice(), false))
	t.section("Launch", launchCourse(o.Launch))
	t.section("Pause", adviceList(o.PauseAdvice, false))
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
	if len(r.Jobs)-len(quiet) > fullReports {
		t.causes(groups)
	} else {
		for _, g := range groups {
			for _, job := range g.Jobs {
				t.job(newOutline(job, ticketFindings))
			}
		}
	}
	if jobCount(quiet) > 0 && len(groups) > 0 {
		t.add("## " + quietCount(jobCount(quiet)))
	}
	t.add(jobBullets(quiet))
}

func (t *ticket) causes(groups []classify.CauseGroup) {
	rows := []string{"| Jobs | Cause | Error | Pipelines | Seen | Owner | Category | Next | Rule |", "| ---: | --- | --- | --- | --- | --- | --- | --- | --- |"}
	for _, g := range groups[:min(len(groups), ticketCauses)] {
		f := g.Finding
		rows = append(rows, tableRow(strconv.Itoa(g.Size()), inertProse(f.Title), codeSpan(groupError(g)), codeSpan(pipelineNames(g)),
			inertProse(groupSeen(g)), inertProse(f.Owner), inertProse(groupCategory(g)), inertProse(nextStep(f)), codeSpan(f.Rule)))
	}
	t.add(strings.Join(rows, "\n"), andMore(len(groups)-ticketCauses), "For one job's whole report, add `--job JOB_ID`.")
	for _, g := range groups[:min(len(groups), ticketExamples)] {
		o := newOutline(g.Jobs[0], 0)
		t.add("## "+inertProse(o.Headline)+" ("+count(g.Size(), "job", "jobs")+")", o.Caveat, jobBullets(g.Jobs))
		t.section("Evidence from "+codeSpan(jobID(o.Job)), quotation(g.Finding))
		t.section("Fix", adviceList(o.Fixes, true))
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

// quotation returns a finding's decisive message, and what is known of it.
func quotation(f *classify.Finding) string {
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
	for _, detail := range slices.Concat(whereInCode(f, e), aboutFinding(f, true)) {
		details = append(details, factLine(detail))
	}
	return join("\n\n", join(" ", place, times(f.Count)), codeBlock("text", e.Text), bullets(details...))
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
			items = append(items, join("\n\n", join(" · ", title, f.Offset), quotation(f.Finding), adviceList(f.Fixes, true)))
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
		items = append(items, join(" ", codeSpan(jobID(job)), codeSpan(job.Name), inertProse(status(job)), expiry(job)))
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
