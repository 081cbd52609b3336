package templatecheck

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/rules"
)

// A Result is the outcome of a check. Its text is masked.
type Result struct {
	SDK string // empty if nothing shows it
	// Findings holds the mistakes, gravest first. Those below [classify.High] confidence are only possible ones.
	Findings []classify.Finding
	// Missing says what could not be checked, and so is not ruled out.
	Missing []classify.Missing
}

// Job returns the result as a job of a report.
func (r Result) Job() classify.Job {
	job := classify.Job{SDK: r.SDK, Verdict: classify.VerdictNoFailure, Findings: []classify.Finding{}, Missing: append([]classify.Missing{}, r.Missing...)}
	if len(r.Findings) > 0 {
		job.Verdict, job.RootCause, job.Findings = classify.VerdictCause, &r.Findings[0], r.Findings[1:]
	}
	return job
}

// A place is a line of a file, with what it holds or lacks.
type place struct {
	source string
	line   int
	text   string
}

func (p place) saying(text string) place {
	p.text = text
	return p
}

// A report is a [Result] in the making.
type report struct {
	Result
	catalogue *rules.Catalogue
	named     []file // the requirements files among the inputs
	used      []usedFile
	steps     int
}

// mistake records a finding of the rule, and returns it for the caller to amend at once. It is nil if the rule is switched off.
func (r *report) mistake(id string, values rules.Values, at place) *classify.Finding {
	rule := r.catalogue.Rule(id)
	if rule == nil {
		return nil
	}
	evidence := classify.Evidence{Source: mask.Line(at.source), Line: int64(at.line), Text: fmt.Sprintf("%.600s", mask.Line(at.text))}
	f := classify.Finding{Rule: rule.ID, Role: string(rule.Role), Category: rule.Category, Title: rule.Title, Confidence: classify.High,
		Action: rule.Action, Count: 1, Docs: rule.Link, Evidence: []classify.Evidence{evidence}, Values: map[string]string{}, Fixes: r.advice(id, values)}
	if rule.IsVague() {
		f.Confidence = classify.Medium
	}
	for name, list := range masked(values) {
		f.Values[name] = strings.Join(list, ", ")
	}
	r.Findings = append(r.Findings, f)
	return &r.Findings[len(r.Findings)-1]
}

func (r *report) possibleMistake(id string, values rules.Values, at place) {
	if f := r.mistake(id, values, at); f != nil {
		f.Confidence = classify.Medium
	}
}

// notChecked records, in the words of the rule, something that the inputs do not show.
func (r *report) notChecked(id string, values rules.Values) {
	const maxMissing = 20
	for _, fix := range r.advice(id, values) {
		if m := (classify.Missing{Rule: id, What: fix.Text, Command: fix.Command}); len(r.Missing) < maxMissing && !slices.Contains(r.Missing, m) {
			r.Missing = append(r.Missing, m)
		}
	}
}

func (r *report) advice(id string, values rules.Values) []classify.Fix {
	rule := r.catalogue.Rule(id)
	if rule == nil {
		return nil
	}
	return classify.Advise(r.catalogue, rule.Fixes, masked(values), r.SDK)
}

func masked(values rules.Values) rules.Values {
	out := rules.Values{}
	for name, list := range values {
		for _, value := range list {
			out[name] = append(out[name], fmt.Sprintf("%.600s", mask.Line(value)))
		}
	}
	return out
}

// rank puts certain mistakes first, then those that another outranks, then possible ones.
func (r *report) rank() {
	found := map[string]*rules.Rule{}
	for _, f := range r.Findings {
		found[f.Rule] = r.catalogue.Rule(f.Rule)
	}
	tier := func(f classify.Finding) int {
		if f.Confidence != classify.High {
			return 2
		}
		for _, other := range found {
			if other.Outranks(found[f.Rule]) {
				return 1
			}
		}
		return 0
	}
	slices.SortStableFunc(r.Findings, func(a, b classify.Finding) int { return cmp.Compare(tier(a), tier(b)) })
}
