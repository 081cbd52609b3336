package render

import (
	"cmp"
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

// TextOptions configures [Text]. The zero value works, and so does nil.
type TextOptions struct {
	// Color adds ANSI colours. The text is complete without them.
	Color bool
	// Subject names what was examined, where that is not log entries.
	Subject string
	// Explain adds why the top finding outranked the others.
	Explain bool
}

const (
	fullReports = 2 // with more failed jobs than this, a table takes their place
	listedLines = 3 // of each list of further findings
)

// Text writes the report for a terminal of 80 columns: the answer, the proof, then the fix.
func Text(w io.Writer, r *classify.Report, opts *TextOptions) error {
	p := &page{TextOptions: *cmp.Or(opts, new(TextOptions)), onlySource: onlySource(r)}
	shown, quiet := toActOn(r), withoutFailure(r)
	if len(r.Jobs) <= fullReports {
		shown, quiet = append(shown, slices.DeleteFunc(quiet, (*classify.Job).IsPaused)...), nil
	}
	if len(shown) > fullReports || len(r.Jobs) == 0 {
		p.overview(r)
	} else {
		for _, job := range shown {
			p.job(job)
		}
		p.quiet(quiet)
	}
	_, err := io.WriteString(w, p.String())
	return err
}

// onlySource returns the input that all evidence is from, or "" if there are several.
func onlySource(r *classify.Report) string {
	sources := map[string]bool{}
	for _, job := range r.Jobs {
		if job.RootCause != nil {
			for _, f := range append(slices.Clip(job.Findings), *job.RootCause) {
				for _, e := range f.Evidence {
					sources[e.Source] = true
				}
			}
		}
	}
	if names := slices.Collect(maps.Keys(sources)); len(names) == 1 {
		return names[0]
	}
	return ""
}

// overview lists the paused jobs and the causes.
func (p *page) overview(r *classify.Report) {
	paused, groups := pausedJobs(r), r.ByCause()
	p.line(p.paint(bold, failureCount(r)))
	for _, job := range paused {
		p.gap()
		p.title(job)
		p.hanging("", verdictLine(job))
		p.decision(job)
	}
	p.table(groups)
	switch {
	case len(paused) > 0:
		p.openOne(paused[0])
	case len(groups) > 0:
		p.openOne(latest(groups[0].Jobs))
	}
	if len(groups) > 0 { // or else the headline has said it
		p.quiet(withoutFailure(r))
	}
}

func (p *page) openOne(job *classify.Job) {
	p.gap()
	p.line(p.paint(bold, "open one") + " by adding --job " + cmp.Or(job.ID, "JOB_ID"))
}

// title names a job and its state.
func (p *page) title(job *classify.Job) {
	tone := red
	if job.RootCause == nil {
		tone = green
	}
	if job.State+job.Name+job.ID != "" {
		p.line(join("  ", p.paint(tone, status(job)), p.paint(bold, job.Name), job.ID, job.Region))
	}
}

func (p *page) decision(job *classify.Job) {
	if decision(job) != "" {
		p.list("next", []classify.Fix{{Text: join(". ", decision(job), strings.ReplaceAll(deadline(job), " ", unbreakable)) + "."}}, false)
	}
}

func (p *page) job(job *classify.Job) {
	if p.gap(); p.Subject != "" {
		p.mistakes(job)
		return
	}
	p.title(job)
	p.decision(job)
	if p.dated = needsDates(job); job.Template != "" {
		p.line(join(" ", "Google-provided template", job.Template, job.TemplateVersion))
	}
	if job.Ending != "" {
		p.hanging("", job.Ending)
	}
	o := newOutline(job, 0)
	symptoms, others, setAside := sortFindings(job)
	top := job.RootCause
	if top == nil {
		p.line(p.paint(green, noFailure) + fmt.Sprintf(" (%d read)", job.Entries))
		if job.Partial {
			p.line(o.Caveat)
		}
	} else {
		p.verdict(o)
	}
	p.findings("which led to", symptoms[:min(len(symptoms), 2)], top)
	p.launch(job.Launch)
	p.suspects(o.Suspects)
	p.steps("fix", o.Fixes)
	if job.IsPaused() {
		p.notes("pause", o.PauseAdvice)
	}
	p.notes("changed", o.Comparison.notes())
	p.checks(job)
	p.notes("retries", o.RetryAdvice)
	p.findings("also found", others, top)
	if !job.IsPaused() {
		p.notes("pause", o.PauseAdvice)
	}
	p.notes("sdk", o.SDKNotes)
	p.notes("missing", o.MissingAdvice)
	p.setAside(setAside, top != nil)
	if p.Explain && top != nil {
		p.ranking(job)
	}
	if o.Explain != "" {
		p.gap()
		p.line(p.paint(bold, "more") + " " + o.Explain)
		if top.Docs != "" {
			p.line("     " + top.Docs)
		}
	}
	if job.Console != "" {
		p.gap()
		p.line(p.paint(bold, "job") + "  " + job.Console)
	}
}

func (p *page) verdict(job *outline) {
	label := verdictLabel(job.Job)
	if job.RootCause.Rule != classify.UnknownRule {
		label += "[" + job.RootCause.Rule + "]"
	}
	p.headline(label, job.RootCause)
	if job.Caveat != "" {
		p.line(job.Caveat)
	}
}

// headline writes a finding's title and its decisive evidence.
func (p *page) headline(label string, f *classify.Finding) {
	for i, line := range wrap(label+": "+f.Title, width, width-2) {
		if i == 0 {
			p.line(p.paint(red, label) + p.paint(bold, strings.TrimPrefix(line, label)))
		} else {
			p.line("  " + p.paint(bold, line))
		}
	}
	if len(f.Evidence) > 0 {
		p.evidence(f)
	}
}

// findings lists findings, one a line, with their time from the top one.
func (p *page) findings(heading string, list []classify.Finding, top *classify.Finding) {
	if len(list) == 0 {
		return
	}
	p.gap()
	p.line(p.paint(bold, heading))
	shown := slices.Clone(list[:min(len(list), listedLines)])
	slices.SortStableFunc(shown, func(a, b classify.Finding) int {
		return cmp.Or(beganAt(&a).Compare(beganAt(&b)), cmp.Compare(a.Evidence[0].Line, b.Evidence[0].Line))
	})
	for _, f := range shown {
		e, after := f.Evidence[0], offset(&f, top)
		if after != "" {
			after = fmt.Sprintf("%-7s", after)
		}
		place := p.position(e)
		if e.Source == top.Evidence[0].Source && e.Line > 0 {
			place = fmt.Sprintf("line %d", e.Line)
		} else if place == p.position(top.Evidence[0]) {
			place = e.Stream
		}
		tail := join("  ", times(f.Count), place)
		text := clip(summary(&f), max(40, width-len(after)-len(tail)-5))
		p.line("  " + join(" ", after, text) + "  " + p.paint(faint, tail))
		if f.Role == "cause" {
			p.furtherCause(&f, top)
		}
	}
	if more := len(list) - len(shown); more > 0 {
		p.line(fmt.Sprintf("  and %d more, in --format json or html", more))
	}
}

// furtherCause writes a line of evidence for a cause besides the top one, and its first fix.
func (p *page) furtherCause(f, top *classify.Finding) {
	const margin = "    "
	p.line(margin + "| " + clip(gist(f), width-len(margin)-2))
	for _, about := range slices.Concat(whereInCode(f, f.Evidence[0]), notesOn(f)) {
		p.fact(margin+"= ", about)
	}
	if len(f.Fixes) > 0 && !slices.Contains(top.Fixes, f.Fixes[0]) {
		p.list(margin+"fix", f.Fixes[:1], false)
	}
}

// ranking says why each finding is below the top one.
func (p *page) ranking(job *classify.Job) {
	p.gap()
	p.line(p.paint(bold, "why") + " " + job.RootCause.Rule + " is first")
	if len(job.Findings) == 0 {
		p.line("  It is the only finding.")
	}
	for _, f := range job.Findings {
		name := join(" ", f.Rule, f.Exception)
		if len(f.Evidence) > 0 && position(f.Evidence[0]) != "" {
			name += " (" + p.position(f.Evidence[0]) + ")"
		}
		for i, line := range wrap(join(" ", name+" is lower: "+f.RankedLower+".", f.SetAside), width-2, width-4) {
			p.line(strings.Repeat("  ", min(i+1, 2)) + line)
		}
	}
}

// launch says where the time went, if that matters.
func (p *page) launch(l *classify.Launch) {
	if l == nil || len(l.Suspects) == 0 && !slices.ContainsFunc(l.Stages, func(s classify.Stage) bool { return s.Seconds > 180 }) {
		return
	}
	var stages []string
	for _, s := range l.Stages {
		if s.Seconds >= 1 {
			s.Name += unbreakable + seconds(s.Seconds)
		}
		stages = append(stages, s.Name)
	}
	if l.LastStage != "" {
		p.notes("launch", []classify.Fix{{Text: strings.Join(stages, " > ") + ". Last stage reached: " + l.LastStage + "."}})
	}
}

func (p *page) suspects(list []classify.Suspect) {
	const fullSuspects = 3
	var steps []classify.Fix
	var rest []string
	for i, s := range list {
		if i < fullSuspects {
			steps = append(steps, classify.Fix{Text: s.Title + ". " + s.Why, Command: s.Command})
		} else {
			rest = append(rest, s.Rule)
		}
	}
	if len(steps) == 0 {
		return
	}
	p.gap()
	p.line(p.paint(bold, "suspects") + ", likeliest first")
	p.list("", steps, true)
	if len(rest) > 0 {
		p.hanging("  ", "Less likely: "+strings.Join(rest, ", "))
	}
}

// setAside says why findings were not blamed. Beside a failure, noise is not worth the room.
func (p *page) setAside(list []classify.Finding, failed bool) {
	if failed {
		list = slices.DeleteFunc(list, func(f classify.Finding) bool { return f.Role == "noise" })
	}
	var notes []classify.Fix
	for _, f := range list[:min(len(list), listedLines)] {
		notes = append(notes, classify.Fix{Text: join(" ", clip(summary(&f), 100), whenSetAside(&f, p.dated)) + ". " + f.SetAside})
	}
	if more := len(list) - len(notes); more > 0 {
		notes = append(notes, classify.Fix{Text: fmt.Sprintf("And %d more, in --format json or html.", more)})
	}
	p.notes("set aside", notes)
}

// mistakes writes each finding in full, for a check whose findings are all to be mended.
func (p *page) mistakes(job *classify.Job) {
	var findings []classify.Finding
	switch {
	case job.RootCause != nil:
		findings = slices.Concat([]classify.Finding{*job.RootCause}, job.Findings)
	case len(job.Missing) > 0:
		p.line(p.paint(bold, "not fully checked") + ": these files show no mistake, but leave something open")
	default:
		p.line(p.paint(green, "no mistake found") + " in " + p.Subject)
	}
	for _, f := range findings {
		label := "mistake"
		if f.Confidence != classify.High {
			label = "possible mistake"
		}
		p.gap()
		p.headline(label+"["+f.Rule+"]", &f)
		p.list("fix", f.Fixes, len(f.Fixes) > 1)
	}
	p.notes("not checked", newOutline(job, 0).MissingAdvice)
}

// table lists the causes, with the latest run of some pipelines that each affects.
func (p *page) table(groups []classify.CauseGroup) {
	const pipelinesShown = 3
	if len(groups) == 0 {
		return
	}
	p.gap()
	p.line(p.paint(bold, fmt.Sprintf("%5s  %-13s  %-15s  %s", "JOBS", "CATEGORY", "ACTION", "CAUSE")))
	for _, g := range groups {
		f := g.Finding
		p.line(fmt.Sprintf("%5d  %-13s  %-15s  %s", g.Size(), groupCategory(g), f.Action, p.paint(bold, f.Rule)))
		p.hanging("       ", f.Title)
		p.line("       " + clip(groupError(g, width-8), width-7))
		for _, about := range groupHistory(g) {
			p.fact("       ", about)
		}
		affected := pipelines(g)
		for _, runs := range affected[:min(len(affected), pipelinesShown)] {
			name := clip(runs.String(), 32)
			if runs.String() == jobID(latest(runs)) {
				name = ""
			}
			p.line("         " + p.paint(faint, join("  ", jobID(latest(runs)), name)))
		}
		if more := len(affected) - pipelinesShown; more > 0 {
			p.line("         " + p.paint(faint, fmt.Sprintf("and %d more", more)))
		}
	}
}

// quiet sums up the jobs that show no failure.
func (p *page) quiet(jobs []*classify.Job) {
	if jobCount(jobs) == 0 {
		return
	}
	p.gap()
	p.line(p.paint(green, quietCount(jobCount(jobs))))
	if partial := partialCount(jobs); partial != "" {
		p.line("  but " + partial)
	}
}
