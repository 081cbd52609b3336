package render

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

// checksHeading warns that a check shows the present.
const checksHeading = "Checked now, not at the time of the failure"

var checkLabels = map[classify.CheckResult]string{classify.Confirmed: "Confirmed", classify.RuledOut: "Ruled out", classify.Unknown: "Unknown"}

// ChecksHeading is for the page's template.
func (*outline) ChecksHeading() string { return checksHeading }

// CheckAdvice lists every check, for a document. Those that failed for one reason share an item.
func (o *outline) CheckAdvice() []classify.Fix {
	var list []classify.Fix
	for _, c := range mergeChecks(o.Checks) {
		list = append(list, classify.Fix{Text: checkLabels[c.Result] + ": " + c.What + ". " + c.Detail, Command: c.Command})
	}
	return list
}

// mergeChecks joins the checks that have the same result and detail, and their distinct commands.
func mergeChecks(checks []classify.Check) []classify.Check {
	var merged []classify.Check
	for _, c := range checks {
		i := slices.IndexFunc(merged, func(other classify.Check) bool { return other.Result == c.Result && other.Detail == c.Detail })
		if i < 0 {
			merged = append(merged, c)
			continue
		}
		merged[i].What += ", " + c.What
		if !slices.Contains(strings.Split(merged[i].Command, "\n"), c.Command) {
			merged[i].Command = join("\n", merged[i].Command, c.Command)
		}
	}
	return merged
}

// BriefChecks returns a job's checks where room is short, as on one screen or in a chat message.
// It leaves out the facts and commands that the top finding and the suspects give, and the
// details of suspects that were ruled out.
func BriefChecks(job *classify.Job) []classify.Check {
	var brief []classify.Check
	for _, c := range job.Checks {
		isTop := job.RootCause != nil && job.RootCause.Rule == c.Rule
		isQuoted := isTop && len(job.RootCause.Evidence) > 0 && job.RootCause.Evidence[0].Text == c.Detail
		if isQuoted || !isTop && (c.Result == classify.RuledOut || c.Result == classify.Unknown && job.Verdict == classify.VerdictCause) {
			c.Detail = ""
		}
		if !isTop {
			c.Command = ""
		}
		brief = append(brief, c)
	}
	return mergeChecks(brief)
}

func (p *page) checks(job *classify.Job) {
	const labelWidth = len("  ruled out")
	if len(job.Checks) == 0 {
		return
	}
	p.gap()
	p.line(p.paint(bold, "checked now") + strings.TrimPrefix(checksHeading, "Checked now"))
	for _, c := range BriefChecks(job) {
		label := "  " + strings.ToLower(checkLabels[c.Result])
		p.list(label+strings.Repeat(" ", labelWidth-len(label)), []classify.Fix{{Text: join(". ", c.What, c.Detail), Command: c.Command}}, false)
	}
}
