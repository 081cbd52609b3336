package classify

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const (
	longestEvidence = 600
	longestTrace    = 8 << 10
)

func (d *diagnosis) finding(c *candidate) Finding {
	r := c.rule
	f := Finding{Rule: r.ID, Role: string(r.Role), Category: r.Category, Title: r.Title, Confidence: d.confidence(c),
		Action: r.Action, Count: c.Count, Docs: r.Link, SetAside: c.setAside}
	if c.isUnknown() && c.Key.Variant == 0 {
		f.Title = "Further errors that no rule recognises, of many kinds"
	}
	evidence, values := d.evidence(c, c.First)
	f.Evidence = []Evidence{evidence}
	if c.wraps && f.Confidence == High && r.Role == rules.Cause {
		f.Confidence = Medium // the exception underneath may tell another story
	}
	if logparse.Compare(&c.First.Entry, &c.Last.Entry) != 0 && c.setAside == "" {
		last, lastValues := d.evidence(c, c.Last)
		f.Evidence = append(f.Evidence, last)
		// Of two different errors under one rule, the one that the failure followed is the proof.
		if c.closeness == justBeforeIt && c.Last.Time.Sub(c.First.Time) > justBefore && signature(last.Text) != signature(evidence.Text) {
			slices.Reverse(f.Evidence)
			values = lastValues
		}
		f.Evidence[1].Trace = ""
	}
	maps.Copy(values, c.values)
	for name, list := range values {
		if f.Values == nil {
			f.Values = map[string]string{}
		}
		f.Values[name] = list[0]
		if slices.ContainsFunc(r.Fixes, func(fix rules.Fix) bool { return fix.Each == name }) {
			f.Values[name] = strings.Join(list, ", ")
		}
	}
	f.Fixes = d.advise(r.Fixes, values)
	return f
}

// evidence masks a sample, locates c's rule in it and extracts its values.
func (d *diagnosis) evidence(c *candidate, s *sample) (Evidence, rules.Values) {
	e := s.Entry
	e.Text = mask.Text(e.Text)
	detail := d.matcher.Detail(cmp.Or(c.located, c.rule), &e)
	trace, match := detail.Trace, detail.Match
	c.wraps = detail.Wraps
	cut := excerpt(e.Text, trace.Prose, match)
	match.End = max(match.Start, min(match.End, cut.End))
	place := s.place(strings.Count(e.Text[:match.Start], "\n"))
	evidence := Evidence{Source: mask.Line(place.Source), Line: place.Line, Offset: place.Offset, Time: formatTime(&place),
		Stream: mask.Line(e.Stream), Step: shorten(mask.Line(cmp.Or(trace.Step(), e.Step)), 200), Frame: shorten(trace.UserFrame(), 300),
		Text: strings.TrimSpace(e.Text[cut.Start:cut.End]), Match: strings.ToValidUTF8(e.Text[match.Start:match.End], "")}
	if e.Severity != logparse.Default {
		evidence.Severity = e.Severity.String()
	}
	if e.Logged != logparse.Default && e.Logged != e.Severity {
		evidence.LoggedSeverity = e.Logged.String()
	}
	if len(trace.Frames) > 0 {
		evidence.Trace = shorten(e.Text, longestTrace)
	}
	values := detail.Values
	values.Set("step", evidence.Step)
	values.Set("frame", evidence.Frame)
	if root := trace.Root(); root != nil {
		values.Set("exception", shorten(root.Type, 200))
	}
	return evidence, values
}

// excerpt returns the part of text to quote: the prose that runs unbroken around the match.
func excerpt(text string, prose []logparse.Span, match logparse.Span) logparse.Span {
	const lead = 200 // before the match, where there is more than fits
	at := slices.IndexFunc(prose, func(s logparse.Span) bool { return s.End > match.Start })
	run := logparse.Span{End: len(text)}
	if at >= 0 {
		adjacent := func(i int) bool { return strings.Trim(text[prose[i-1].End:prose[i].Start], " \t\n\\nt") == "" }
		first, last := at, at
		for first > 0 && adjacent(first) && match.Start-prose[first-1].Start < longestEvidence/2 {
			first--
		}
		for last+1 < len(prose) && (adjacent(last+1) || prose[last+1].Start < match.End) {
			last++
		}
		run = logparse.Span{Start: min(prose[first].Start, match.Start), End: prose[last].End}
	}
	if run.End-run.Start > longestEvidence && match.End-run.Start > longestEvidence-lead {
		run.Start = max(run.Start, min(match.Start, max(match.Start-lead, match.End-longestEvidence), run.End-longestEvidence))
	}
	run.End = min(run.End, run.Start+longestEvidence)
	for run.Start < match.Start && !utf8.RuneStart(text[run.Start]) {
		run.Start++
	}
	for run.End < len(text) && !utf8.RuneStart(text[run.End]) {
		run.End--
	}
	return run
}

// place returns the entry that holds the sample's line of the given index.
func (s *sample) place(index int) logparse.Entry {
	e := s.Entry
	for _, part := range s.parts {
		e = part
		lines := 1 + strings.Count(part.Text, "\n")
		if index < lines {
			break
		}
		index -= lines
	}
	if e.Verbatim {
		e.Line += int64(index)
	}
	return e
}

func formatTime(e *logparse.Entry) string {
	switch {
	case e.Time.IsZero():
		return ""
	case e.LocalTime:
		return e.Time.UTC().Format("2006-01-02T15:04:05.999999999")
	}
	return e.Time.UTC().Format(time.RFC3339Nano)
}

// shorten cuts the middle out of a text longer than limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit/2], "") + " … " + strings.ToValidUTF8(text[len(text)-limit/2:], "")
}
