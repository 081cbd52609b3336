package cli

import (
	"fmt"
	"slices"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/rules"
)

var formats = []string{"text", "json", "jsonl", "markdown", "html"}

// report writes r in the chosen format, warns of what could not be read, and sets the exit status.
func (a *app) report(r *classify.Report) error {
	a.warnOfDamage(r.Stats, r.Problems)
	a.tellOfReports(r.Stats.Reports)
	if a.status == statusUnreadable && len(r.Jobs) == 0 && a.format != "json" {
		return nil
	}
	if a.onlyJob != "" && len(r.Jobs) > 0 {
		all := len(r.Jobs)
		r.Jobs = slices.DeleteFunc(r.Jobs, func(j classify.Job) bool { return j.ID != a.onlyJob && j.Name != a.onlyJob })
		if len(r.Jobs) == 0 {
			return fmt.Errorf("none of the %d jobs found has the id or name %q; leave out --job to list them", all, a.onlyJob)
		}
	}
	if a.exitCode && a.status == statusOK {
		a.status = failureStatus(r)
	}
	switch a.format {
	case "json":
		return render.JSON(a.stdout, r)
	case "jsonl":
		return render.JSONLines(a.stdout, r)
	case "markdown":
		return render.Markdown(a.stdout, r)
	case "html":
		return render.HTML(a.stdout, r)
	}
	return render.Text(a.stdout, r, a.textOptions())
}

func (a *app) writesJSON() bool { return a.format == "json" || a.format == "jsonl" }

func (a *app) textOptions() *render.TextOptions {
	return &render.TextOptions{Subject: a.subject, Explain: a.explain, Color: isTerminal(a.stdout) && a.getenv("NO_COLOR") == "" && a.getenv("TERM") != "dumb"}
}

const problemsShown = 10

func (a *app) warnOfDamage(stats classify.Stats, problems []classify.Problem) {
	problems = problems[:min(len(problems), problemsShown)]
	for _, p := range problems {
		a.warn("%v", p)
	}
	if more := stats.Skipped + stats.Unreadable - int64(len(problems)); more > 0 {
		a.warn("and %d more; in all, %d damaged records were skipped and %d inputs could not be read", more, stats.Skipped, stats.Unreadable)
	}
	if stats.Skipped+stats.Unreadable > 0 {
		a.status = statusUnreadable
	}
}

func (a *app) tellOfReports(n int64) {
	if n == 1 {
		a.warn("passed over 1 file that is a report, not a log")
	} else if n > 1 {
		a.warn("passed over %d files that are reports, not logs", n)
	}
}

func failureStatus(r *classify.Report) int {
	status := statusOK
	for _, job := range r.Jobs {
		if job.RootCause != nil && job.RootCause.Action != rules.Retry {
			return statusFailure
		} else if job.RootCause != nil {
			status = statusRetry
		}
	}
	return status
}
