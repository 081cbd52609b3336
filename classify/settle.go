package classify

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// checkedReport is report, with the job's doubts settled by what observe finds.
func (d *diagnosis) checkedReport(observe Observer) Job {
	if observe == nil {
		return d.report()
	}
	doubts := d.doubts()
	ask(observe, doubts)
	d.settleSuspects(doubts)
	for _, doubt := range doubts {
		d.learn(doubt)
	}
	job := d.report()
	for _, doubt := range doubts {
		if f := findingOf(&job, slices.Index(d.candidates, doubt.cause)); f != nil {
			d.amend(f, doubt)
		}
		// Evidence that a confirmed cause has made needless is no longer missed.
		if doubt.symptom != nil || doubt.cause != nil || slices.ContainsFunc(job.Missing, func(m Missing) bool { return m.Rule == doubt.rule.ID }) {
			job.Checks = append(job.Checks, d.checks(doubt)...)
		}
	}
	order := []CheckResult{Confirmed, RuledOut, Unknown}
	slices.SortStableFunc(job.Checks, func(a, b Check) int { return slices.Index(order, a.Result) - slices.Index(order, b.Result) })
	return job
}

// ask puts all the questions at once, and records the answers, masked.
func ask(observe Observer, doubts []*doubt) {
	var questions []Question
	for _, doubt := range doubts {
		for _, check := range doubt.asked() {
			questions = append(questions, *check.question)
		}
	}
	if len(questions) == 0 {
		return
	}
	answers := observe(questions)
	for _, doubt := range doubts {
		for _, check := range doubt.asked() {
			if len(answers) == 0 {
				return
			}
			check.Observation, answers = masked(answers[0]), answers[1:]
			if check.Result == Confirmed && check.Weak && doubt.symptom != nil && !doubt.likeliest {
				check.Result, check.Detail = Unknown, check.Detail+" The log does not show that this mattered."
			}
		}
	}
}

func masked(o Observation) Observation {
	values := rules.Values{}
	for name, list := range o.Values {
		for _, value := range list {
			values[name] = append(values[name], shorten(mask.Line(value), longestValue))
		}
	}
	return Observation{cmp.Or(o.Result, Unknown), shorten(mask.Line(o.Detail), longestEvidence-len(" … ")), mask.Line(o.Source), values}
}

func (doubt *doubt) asked() []*pendingCheck {
	return slices.DeleteFunc(slices.Clone(doubt.checks), func(c *pendingCheck) bool { return c.question == nil })
}

func (doubt *doubt) with(result CheckResult) []*pendingCheck {
	return slices.DeleteFunc(slices.Clone(doubt.checks), func(c *pendingCheck) bool { return c.Result != result })
}

func (doubt *doubt) isConfirmed() bool { return len(doubt.with(Confirmed)) > 0 }

func (doubt *doubt) isRuledOut() bool { return len(doubt.with(RuledOut)) == len(doubt.checks) }

// settleSuspects makes causes of the suspects that are confirmed, and takes those that are ruled out off the list.
func (d *diagnosis) settleSuspects(doubts []*doubt) {
	var confirmed []Suspect
	for _, doubt := range doubts {
		if doubt.symptom == nil {
			continue
		} else if !doubt.isConfirmed() && !doubt.isRuledOut() {
			d.completeCommand(doubt)
			continue
		}
		d.launched.Suspects = slices.DeleteFunc(d.launched.Suspects, func(s Suspect) bool { return s.Rule == doubt.rule.ID })
		if doubt.isConfirmed() {
			doubt.cause = d.infer(doubt.rule, doubt.symptom.First)
			doubt.cause.located, doubt.cause.values = doubt.symptom.rule, doubt.values
			// Of several, the first is the one that the log points to most.
			doubt.cause.lessLikely = len(confirmed) > 0
			d.include(doubt.cause)
			confirmed = append(confirmed, Suspect{Rule: doubt.rule.ID, Title: doubt.rule.Title, Why: doubt.with(Confirmed)[0].Detail})
		}
	}
	if d.launched != nil {
		d.launched.Suspects = append(confirmed, d.launched.Suspects...)
	}
}

// completeCommand puts what the checks did find, such as the subnet's project, into the command of a suspect that stays.
func (d *diagnosis) completeCommand(doubt *doubt) {
	i := slices.IndexFunc(d.launched.Suspects, func(s Suspect) bool { return s.Rule == doubt.rule.ID })
	if i < 0 {
		return
	}
	values := doubt.values
	for _, check := range doubt.checks {
		values = withValues(values, check.Values)
	}
	d.launched.Suspects[i].Command = d.advise([]rules.Fix{{Command: doubt.rule.Suspect.Confirm}}, values)[0].Command
}

// learn gives the advice what the checks found: the result of each, and the values that tell of a fault.
func (d *diagnosis) learn(doubt *doubt) {
	for _, check := range doubt.checks {
		d.facts.Set(check.Name+"_"+strings.ReplaceAll(string(check.Result), "-", "_"), "yes")
		if sdk := check.Values.Get("sdk"); d.sdk == "" && slices.Contains([]string{logparse.Python, logparse.Java, logparse.Go}, sdk) {
			d.sdk = sdk
		}
		if c := doubt.cause; c != nil && check.Result == Confirmed {
			found := maps.Clone(check.Values)
			delete(found, "sdk")
			delete(found, "permission") // the rule's own grant covers all that is needed
			c.values = withValues(c.values, found)
		}
	}
}

// withValues returns base with more laid over it, and changes neither.
func withValues(base, more rules.Values) rules.Values {
	all := rules.Values{}
	maps.Copy(all, base)
	maps.Copy(all, more)
	return all
}

// findingOf returns the finding that was made of the i-th candidate, or nil if i is negative.
func findingOf(job *Job, i int) *Finding {
	switch {
	case i < 0 || job.RootCause == nil:
		return nil
	case i == 0:
		return job.RootCause
	}
	return &job.Findings[i-1]
}

// amend adds to a cause the facts that confirm it, or says that it has been mended.
func (d *diagnosis) amend(f *Finding, doubt *doubt) {
	for _, check := range slices.Backward(doubt.with(Confirmed)) {
		at := len(f.Evidence)
		if doubt.symptom != nil { // no message says so: the fact decides
			at = 0
		}
		f.Evidence = slices.Insert(f.Evidence, at, Evidence{Source: check.Source + ", checked now", Text: check.Detail})
		for _, fix := range slices.Backward(d.advise(check.Confirmed, withValues(doubt.values, check.Values))) {
			if !slices.Contains(f.Fixes, fix) {
				f.Fixes = slices.Insert(f.Fixes, 0, fix)
			}
		}
	}
	if !doubt.isRuledOut() || len(doubt.asked()) == 0 {
		return
	}
	check := doubt.asked()[0]
	values := withValues(doubt.values, check.Values)
	for name, holds := range map[string]bool{"ended": dataflow.HasEnded(d.state), "paused": dataflow.IsPaused(d.state), "assumed": check.assumed} {
		if holds {
			values.Set(name, "yes")
		}
	}
	switch mended := d.advise(check.Mended, values); {
	case len(mended) == 0:
	case check.assumed || f.Ongoing: // the fault may yet be there
		f.Fixes = append(mended, f.Fixes...)
	default:
		f.Fixes, f.Action = mended, rules.Retry
	}
}

// checks returns those of a doubt that were made, as a report lists them.
func (d *diagnosis) checks(doubt *doubt) []Check {
	var checks []Check
	for _, check := range doubt.asked() {
		c := Check{What: check.What, Result: check.Result, Detail: check.Detail, Rule: doubt.rule.ID}
		if c.Result == Unknown {
			c.Command = d.advise([]rules.Fix{{Command: check.Command}}, withValues(doubt.values, check.Values))[0].Command
		}
		checks = append(checks, c)
	}
	return checks
}
