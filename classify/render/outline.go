package render

import (
	"cmp"
	"slices"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/reporttime"
	"github.com/logclassify/logclassify/rules"
)

// What the HTML and Markdown documents say, apart from their mark-up.
// Fields are exported for the page's template.

// An outline is one job's diagnosis in sections.
type outline struct {
	*classify.Job
	Status string
	// Label introduces Headline, and is empty where there is no failure.
	Label, Headline string
	// Caveat says what the verdict does not claim.
	Caveat string
	// Decision and Deadline are those of a paused job.
	Decision, Deadline string
	// Checked is true if template files were examined, and not a log.
	Checked bool
	// Facts describe the job, and Assessment its top finding. Ongoing says since when that still happens, if it does.
	Facts, Assessment, Ongoing                               []fact
	Fixes, SDKNotes, RetryAdvice, PauseAdvice, MissingAdvice []classify.Fix
	Suspects                                                 []classify.Suspect
	Comparison                                               *comparison
	// Explain is the command that describes the top finding's rule.
	Explain                    string
	Symptoms, Others, SetAside findingList
}

// A fact is a named value. It is Literal if it comes from the input.
type fact struct {
	Name, Value string
	Literal     bool
}

// A findingList is the highest ranked of some findings. More counts the rest.
type findingList struct {
	Heading string
	Items   []listedFinding
	More    int
}

// A listedFinding is a finding other than the top one.
type listedFinding struct {
	*classify.Finding
	Summary string
	// Offset is the time from the top finding, such as "+31s", if both have times.
	Offset string
	// Pin is the finding's number on the timeline, if it is there.
	Pin string
}

// newOutline arranges a job, with at most limit findings in each list.
func newOutline(job *classify.Job, limit int) *outline {
	o := &outline{Job: job, Status: status(job), Decision: decision(job), Deadline: deadline(job),
		Checked: job.ID == "" && job.Entries == 0 && job.State == ""}
	o.Facts = known(fact{"Job", job.Name, true}, fact{"ID", job.ID, true}, fact{"Project", job.Project, true},
		fact{"Region", job.Region, true}, fact{"SDK", join(" ", job.SDK, job.SDKVersion), true}, fact{Name: "Type", Value: job.Type},
		fact{"Template", join(" ", job.Template, job.TemplateVersion), true})
	if o.Checked {
		o.Status = ""
	} else {
		o.Facts = append(o.Facts, fact{Name: "Read", Value: count(job.Entries, "entry", "entries")})
	}
	o.Facts = slices.Concat(o.Facts, workerFacts(job), known(fact{"Console", job.Console, true}))
	if o.stateVerdict(); job.Partial {
		o.Caveat = partialCaveat
	}
	o.SDKNotes = sdkNotes(job)
	o.gatherAdvice()
	o.Comparison = compareWithBaseline(job, max(limit, 5))
	symptoms, others, setAside := sortFindings(job)
	o.Symptoms = o.list("Which led to", symptoms, limit)
	slices.SortStableFunc(o.Symptoms.Items, func(a, b listedFinding) int { return beganAt(a.Finding).Compare(beganAt(b.Finding)) })
	o.Others, o.SetAside = o.list("Also found", others, limit), o.list("Set aside", setAside, limit)
	return o
}

func (o *outline) stateVerdict() {
	top := o.RootCause
	switch {
	case top == nil && o.Checked && len(o.Missing) > 0:
		o.Headline, o.Caveat = "Not fully checked", "These files show no mistake, but leave something open."
		return
	case top == nil && o.Checked:
		o.Headline, o.Caveat = "No mistake found in these files", "Only mistakes that show in a template's own files were looked for."
		return
	case top == nil:
		o.Headline = capital(noFailure)
		return
	case o.Checked && top.Confidence == classify.High:
		o.Label = "Template mistake"
	case o.Checked:
		o.Label = "Possible template mistake"
	default:
		o.Label = capital(verdictLabel(o.Job))
	}
	category := top.Category
	if o.Verdict == classify.VerdictSymptom {
		category = "" // it would read as blame
		o.Caveat = "These entries show the failure, but no cause that a rule knows."
	}
	o.Headline = top.Title
	o.Assessment = known(fact{Name: "Next", Value: nextStep(top)}, fact{Name: "Category", Value: category},
		fact{Name: "Confidence", Value: string(top.Confidence)})
	o.Assessment = append(o.Assessment, contacts(top)...)
	if top.Ongoing {
		o.Ongoing = known(occurrence(top, true))
	}
	if top.Rule != classify.UnknownRule {
		o.Explain = "logclassify explain " + top.Rule
	}
}

func (o *outline) gatherAdvice() {
	if o.Launch != nil && o.Verdict != classify.VerdictCause {
		o.Suspects = o.Launch.Suspects
	}
	// Suspects are more specific than a symptom's own fixes.
	if o.RootCause != nil && len(o.Suspects) == 0 {
		o.Fixes = o.RootCause.Fixes
	}
	if o.Retries != nil {
		o.RetryAdvice = o.Retries.Advice
	}
	if o.Pause != nil {
		o.PauseAdvice = pauseAdvice(o.Job)
	}
	for _, m := range o.Missing {
		o.MissingAdvice = append(o.MissingAdvice, classify.Fix{Text: m.What, Command: m.Command})
	}
}

// aboutTop returns what the head of the report has not said of the top finding.
func (o *outline) aboutTop() []fact {
	return without(aboutFinding(o.RootCause, true), slices.Concat(o.Assessment, o.Ongoing))
}

func (o *outline) list(heading string, findings []classify.Finding, limit int) findingList {
	list := findingList{Heading: heading, More: max(0, len(findings)-limit)}
	for i := range len(findings) - list.More {
		f := &findings[i]
		list.Items = append(list.Items, listedFinding{Finding: f, Summary: clip(summary(f), longestLine), Offset: offset(f, o.RootCause)})
	}
	return list
}

// loggedAt returns the time of f's decisive message, or the zero time. f may be nil.
func loggedAt(f *classify.Finding) time.Time {
	if f == nil || len(f.Evidence) == 0 {
		return time.Time{}
	}
	return reporttime.Parse(f.Evidence[0].Time)
}

// nextStep puts a finding's action in plain words.
func nextStep(f *classify.Finding) string {
	switch f.Action {
	case rules.Retry:
		return "retry"
	case rules.FixEnvironment:
		return "fix the environment"
	case rules.FixPipeline:
		return "change and relaunch"
	}
	return f.Action
}

// dateAndClock returns when e was logged, to the second.
func dateAndClock(e classify.Evidence) string { return moment(e.Time, true) }

// severity returns e's true severity, with the one that it was logged at if that differs.
func severity(e classify.Evidence) string {
	if e.LoggedSeverity == "" {
		return e.Severity
	}
	return join(", ", e.Severity, "logged as "+e.LoggedSeverity)
}

// stageTime returns how long a stage of a launch took, or "" if that is unknown or under a second.
func stageTime(s classify.Stage) string {
	if s.Seconds < 1 {
		return ""
	}
	return seconds(s.Seconds)
}

// known leaves out the facts that have no value.
func known(facts ...fact) []fact {
	return slices.DeleteFunc(facts, func(f fact) bool { return f.Value == "" })
}

func hasPauseAdvice(job *classify.Job) bool { return job.Pause != nil && len(job.Pause.Advice) > 0 }

// damage sums up the input that could not be read, or is empty if there is none.
func damage(r *classify.Report) string {
	var skipped, unreadable string
	if n := r.Stats.Skipped; n > 0 {
		skipped = count(n, "damaged record was skipped", "damaged records were skipped")
	}
	if n := r.Stats.Unreadable; n > 0 {
		unreadable = count(n, "input", "inputs") + " could not be read"
	}
	if skipped+unreadable == "" && len(r.Problems) == 0 {
		return ""
	}
	return cmp.Or(join(" and ", skipped, unreadable), "Some input could not be read") + ", so this report may be incomplete."
}

// unlistedProblems counts the problems beyond the first listed ones.
func unlistedProblems(r *classify.Report, listed int) int {
	return max(int(r.Stats.Skipped+r.Stats.Unreadable), len(r.Problems)) - listed
}

// isWebLink reports whether url is safe to link to as it stands.
func isWebLink(url string) bool {
	return (strings.HasPrefix(url, "https://") || strings.HasPrefix(url, "http://")) &&
		!strings.ContainsFunc(url, func(r rune) bool { return r <= ' ' || r > '~' || strings.ContainsRune("<>\"`\\|", r) })
}

func capital(s string) string {
	first, size := utf8.DecodeRuneInString(s)
	return string(unicode.ToUpper(first)) + s[size:]
}
