package classify

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/human"
	"github.com/logclassify/logclassify/internal/reporttime"
	"github.com/logclassify/logclassify/internal/stated"
	"github.com/logclassify/logclassify/rules"
)

// The rules whose fixes go before and after those of every cause.
const (
	leadingAdvice  = "advice/first"
	trailingAdvice = "advice/last"
)

// templateAdvice replaces the fixes that only the author of a Google-provided template could make.
const templateAdvice = "template/no-code"

func (d *diagnosis) finding(c *candidate) Finding {
	r := c.rule
	f := Finding{Rule: r.ID, Role: string(r.Role), Category: r.Category, Title: r.Title, Confidence: d.confidence(c),
		Action: r.Action, Count: c.all.Count, Docs: r.Link, SetAside: c.setAside, Owner: r.Owner, Runbook: r.Runbook,
		Fingerprint: fmt.Sprintf("%016x", cmp.Or(c.all.Fingerprint, c.identity.Fingerprint())), Workers: len(c.all.Workers),
		FirstSeen: reporttime.Format(&c.all.First.Entry), LastSeen: reporttime.Format(&c.all.Last.Entry), Ongoing: d.isOngoing(c), InBaseline: c.usual}
	if c.isUnknown() && c.all.Fingerprint == 0 {
		f.Title = "Further errors that no rule recognises, of many kinds"
	}
	if f.Ongoing && !r.Has(rules.Stalled) { // a stall is reported at a fixed rate
		f.Trend, f.PerHour = trend(c.all)
	}
	if top := d.blamed(); top != nil && top != c {
		f.RankedLower = whyLower(top, c)
	}
	decisive, other := c.samples()
	q := d.quote(cmp.Or(c.located, r), decisive)
	f.Evidence = []Evidence{q.evidence()}
	if r.Role != rules.Noise && !c.inferred {
		f.Origin, f.Exception = string(q.Origin), shorten(q.Identity().Exception, 200)
	}
	if q.Wraps && f.Confidence == High && c.isCause() {
		f.Confidence = Medium
	}
	values := d.findingValues(c, q, &f)
	f.Values, f.Fixes = reportValues(r, values), d.fixes(c, q, values)
	if other != nil && c.setAside == "" {
		f.Evidence = append(f.Evidence, d.quote(q.rule, other).evidence())
		f.Evidence[1].Trace = ""
	}
	return f
}

// samples returns the occurrence to show, and another if there is one.
func (c *candidate) samples() (decisive, other *gather.Sample) {
	first, last := c.shown.First, c.shown.Last
	if c.all.Longest != nil {
		last = c.all.Longest
	}
	switch {
	case first.Compare(last) == 0:
		return first, nil
	case last.Time.Sub(first.Time) > justBefore, c.all.Longest != nil: // the one that the failure followed, or that is happening now
		return last, first
	}
	return first, last
}

// findingValues returns what c's rule extracts, with what is known of any error.
func (d *diagnosis) findingValues(c *candidate, q quotation, f *Finding) rules.Values {
	values := q.values(d.catalogue.Wanted(q.rule))
	maps.Copy(values, c.values)
	values.Set("step", f.Evidence[0].Step)
	values.Set("frame", f.Evidence[0].Frame)
	values.Set("exception", f.Exception)
	if stall := c.all.Longest; stall != nil {
		values.Set("longest", human.Duration(stall.Duration))
		if latest := c.all.Last.Duration; latest != stall.Duration && latest > 0 {
			values.Set("latest", human.Duration(latest))
		}
		if f.Workers > 1 {
			values.Set("workers", strconv.Itoa(f.Workers))
		}
	}
	return values
}

// reportValues returns the values as a report holds them.
func reportValues(r *rules.Rule, values rules.Values) map[string]string {
	if len(values) == 0 {
		return nil
	}
	flat := map[string]string{}
	for name, list := range values {
		flat[name] = list[0]
		if slices.ContainsFunc(r.Fixes, func(fix rules.Fix) bool { return fix.Each == name }) {
			flat[name] = strings.Join(list, ", ")
		}
	}
	return flat
}

// fixes returns c's advice. That for a cause is framed by what its own message and its stack say.
func (d *diagnosis) fixes(c *candidate, q quotation, found rules.Values) []Fix {
	values := maps.Clone(found)
	for name, frame := range map[string]string{"raised_at": q.RaisedAt, "sdk_frame": q.SDKFrame, "template_frame": q.TemplateFrame} {
		values.Set(name, shorten(frame, longestValue))
	}
	values.Set("template", cmp.Or(d.facts.Get("template_name"), values.Get("template_frame")))
	if !c.isCause() || c.inferred || c.setAside != "" {
		return d.advise(c.rule.Fixes, values)
	}
	if noCode := d.builtin(templateAdvice); values.Get("template") != "" && values.Get("frame") == "" && c.rule.In(noCode.Explains) && c.rule.File == "" {
		return d.advise(noCode.Fixes, values)
	}
	last := d.builtin(trailingAdvice)
	d.matcher.Extract(values, last, q.text)
	fixes := d.advise(slices.Concat(c.rule.Fixes, last.Fixes), values)
	return slices.Insert(fixes, 0, d.statedFix(c.rule, q.Message, fixes)...)
}

// statedFix returns the one step, if any, that an error's own message adds to the fixes of its rule.
func (d *diagnosis) statedFix(r *rules.Rule, message string, fixes []Fix) []Fix {
	if r.Has(rules.OwnAdvice) || r.IsTeams() && len(fixes) > 0 {
		return nil
	}
	first := d.builtin(leadingAdvice)
	found := stated.Find(first, message)
	if found == nil || len(fixes) > 0 && stated.IsSaid(found, fixes[0].Text+" "+fixes[0].Command) {
		return nil
	}
	if r.Category == "platform" || r.Action == rules.Retry {
		found.Set("not_yours", "yes")
	}
	if len(fixes) > 0 && (r.Layer == rules.Message || fixes[0].Command != "") && !strings.Contains(fixes[0].Text, "the message") {
		found.Set("well_known", "yes")
	}
	steps := d.advise(first.Fixes, found)
	return steps[:min(1, len(steps))]
}
