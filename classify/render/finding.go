package render

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/human"
	"github.com/logclassify/logclassify/internal/reporttime"
)

// What all formats for people say of a finding.

// longestLine bounds what stands for a finding in a list or a table.
const longestLine = 160

// sortFindings splits the findings after the top one into the symptoms that it
// led to, further errors, and those that are set aside.
func sortFindings(job *classify.Job) (symptoms, others, setAside []classify.Finding) {
	for _, f := range job.Findings {
		switch {
		case f.SetAside != "":
			setAside = append(setAside, f)
		case f.Role == "symptom" && f.Rule != classify.UnknownRule && job.Verdict == classify.VerdictCause && follows(&f, job.RootCause):
			symptoms = append(symptoms, f)
		default:
			others = append(others, f)
		}
	}
	return symptoms, others, setAside
}

// follows reports whether f still occurred once top had begun, as far as their times tell.
// A service may log a symptom a moment before the error that it wraps.
func follows(f, top *classify.Finding) bool {
	const slack = 2 * time.Second
	return f.LastSeen == "" || top.FirstSeen == "" || !reporttime.Parse(f.LastSeen).Before(reporttime.Parse(top.FirstSeen).Add(-slack))
}

// offset returns the time from the start of top to f, such as "+31s", if both have times.
func offset(f, top *classify.Finding) string {
	from, at := beganAt(top), beganAt(f)
	if from.IsZero() || at.IsZero() {
		return ""
	}
	if at.Before(from) && f.Role == "symptom" && f.LastSeen != "" && follows(f, top) {
		at = reporttime.Parse(f.LastSeen)
	}
	return strings.Replace("+"+human.Duration(at.Sub(from)), "+-", "-", 1)
}

// beganAt returns when f was first seen, or the zero time. f may be nil.
func beganAt(f *classify.Finding) time.Time {
	if f != nil && f.FirstSeen != "" {
		return reporttime.Parse(f.FirstSeen)
	}
	return loggedAt(f)
}

// summary is a finding in one line: its title, or its text if no rule knows it.
func summary(f *classify.Finding) string {
	if f.Rule == classify.UnknownRule && len(f.Evidence) > 0 {
		return strings.Join(strings.Fields(quoted(f.Evidence[0])), " ")
	}
	return f.Title
}

// quoted returns e's text, with an ellipsis where it was cut.
func quoted(e classify.Evidence) string {
	if e.CutBefore {
		e.Text = "… " + e.Text
	}
	if e.CutAfter {
		e.Text += " …"
	}
	return e.Text
}

// gist returns the decisive line of a finding's evidence, which tells it from others of its rule. f may be nil.
func gist(f *classify.Finding) string {
	if f == nil || len(f.Evidence) == 0 {
		return ""
	}
	m := markMatch(quoted(f.Evidence[0]), f.Evidence[0].Match)
	lead := m.Before
	if m.Match != "" {
		lead = clipStart(lead[strings.LastIndexByte(lead, '\n')+1:], 40)
	}
	return clip(strings.Join(strings.Fields(lead+m.Match+m.After), " "), longestLine)
}

// whereInCode returns the frames and the step of one of f's messages.
func whereInCode(f *classify.Finding, e classify.Evidence) []fact {
	raised := map[string]string{"sdk": "Raised in Beam", "template": "Raised in the template"}[f.Origin]
	if e.Frame == "" {
		raised = cmp.Or(raised, "Raised at")
	}
	if f.Category == "stall" && f.Exception == "" {
		raised = "Waiting in"
	}
	if raised == "" || f.Origin == "service" {
		e.RaisedAt = ""
	}
	return known(fact{raised, e.RaisedAt, true}, fact{"Your code", e.Frame, true}, fact{"Step", e.Step, true})
}

// aboutFinding returns when and how often f occurred, and what its team has noted of it.
func aboutFinding(f *classify.Finding, dated bool) []fact {
	return append(known(occurrence(f, dated)), notesOn(f)...)
}

// occurrence says when and how often f occurred. Its value may be empty.
func occurrence(f *classify.Finding, dated bool) fact {
	seen := fact{Name: "Seen", Value: firstToLast(f, dated)}
	if f.Ongoing {
		seen = fact{Name: "Still happening", Value: "since " + moment(f.FirstSeen, true)}
	}
	var workers, rate string
	if f.Workers > 1 {
		workers = fmt.Sprintf("on %d workers", f.Workers)
	}
	if f.PerHour > 0 {
		rate = fmt.Sprintf("about %d an hour, %s", f.PerHour, f.Trend)
	}
	seen.Value = join(", ", seen.Value, workers, rate)
	return seen
}

// notesOn returns what the last good run and the team say of f.
func notesOn(f *classify.Finding) []fact {
	usual := fact{Name: "Note"}
	if f.InBaseline {
		usual.Value = "the last good run logged this too"
	}
	return append(known(usual), contacts(f)...)
}

func contacts(f *classify.Finding) []fact {
	return known(fact{Name: "Owner", Value: f.Owner}, fact{"Runbook", f.Runbook, true})
}

// without returns the facts that have not been given already.
func without(facts, given []fact) []fact {
	return slices.DeleteFunc(facts, func(f fact) bool { return slices.Contains(given, f) })
}

// firstToLast returns the first and last time of a finding that lasted, or "".
func firstToLast(f *classify.Finding, dated bool) string {
	first, last := moment(f.FirstSeen, dated), moment(f.LastSeen, dated)
	if first == last || first == "" || last == "" {
		return ""
	}
	if dated && f.FirstSeen[:len(time.DateOnly)] == f.LastSeen[:len(time.DateOnly)] {
		last = moment(f.LastSeen, false)
	}
	return first + " to " + last
}

// whenSetAside returns how often and when a finding occurred that is not blamed.
func whenSetAside(f *classify.Finding, dated bool) string {
	when := firstToLast(f, dated)
	if dated {
		when = cmp.Or(when, moment(f.FirstSeen, true))
	}
	if when = join(", ", strings.Trim(times(f.Count), "()"), when); when != "" {
		return "(" + when + ")"
	}
	return ""
}

// needsDates reports whether a time of day would be ambiguous in a job's report.
func needsDates(job *classify.Job) bool {
	t := job.Timeline
	return job.Type == "streaming" || job.RootCause != nil && job.RootCause.Ongoing ||
		t != nil && t.First.Format(time.DateOnly) != t.Last.Format(time.DateOnly)
}
