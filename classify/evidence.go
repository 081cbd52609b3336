package classify

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/internal/match"
	"github.com/logclassify/logclassify/internal/reporttime"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

const (
	longestEvidence = 600
	longestTrace    = 8 << 10
	longestValue    = 300
)

// A quotation is a masked sample with a rule located in it. It is valid until the next match.
type quotation struct {
	*match.Result
	match.Detail
	sample *gather.Sample
	text   string
	rule   *rules.Rule
}

// quote masks a sample, before anything is cut or extracted from it, and locates r in it.
func (d *diagnosis) quote(r *rules.Rule, s *gather.Sample) quotation {
	e := s.Entry
	e.Text = mask.Text(e.Text)
	result := gather.Rematch(d.matcher, e)
	return quotation{result, result.Detail(r), s, e.Text, r}
}

// values returns what r extracts from a sample, with the catalogue's values that its fixes use.
func (d *diagnosis) values(r *rules.Rule, s *gather.Sample) rules.Values {
	return d.quote(r, s).values(d.catalogue.Wanted(r))
}

func (q quotation) values(wanted []string) rules.Values {
	values := q.Captures(q.rule)
	q.AddValues(values, q.rule, wanted)
	for name, list := range values {
		if values[name] = slices.DeleteFunc(list, func(v string) bool { return len(v) > longestValue }); len(values[name]) == 0 {
			delete(values, name)
		}
	}
	return values
}

func (q quotation) evidence() Evidence {
	e, at, id := &q.sample.Entry, q.Match, q.Identity()
	cut := excerpt(q.text, q.Trace.Prose, at)
	at.End = max(at.Start, min(at.End, cut.End))
	place := q.sample.Place(strings.Count(q.text[:at.Start], "\n"))
	evidence := Evidence{Source: mask.Line(place.Source), Line: place.Line, Offset: place.Offset, Time: reporttime.Format(&place),
		Stream: mask.Line(e.Stream), Step: shorten(mask.Line(id.Step), 200), Frame: shorten(id.Frame, longestValue),
		Text: strings.TrimSpace(q.text[cut.Start:cut.End]), Match: strings.ToValidUTF8(q.text[at.Start:at.End], "")}
	evidence.CutBefore, evidence.CutAfter = isCut(q.text, q.Trace.Prose, cut)
	if q.RaisedAt != id.Frame {
		evidence.RaisedAt = shorten(q.RaisedAt, longestValue)
	}
	if e.Severity != logparse.Default {
		evidence.Severity = e.Severity.String()
	}
	if e.Logged != logparse.Default && e.Logged != e.Severity {
		evidence.LoggedSeverity = e.Logged.String()
	}
	if len(q.Trace.Frames) > 0 {
		evidence.Trace = shorten(q.text, longestTrace)
	}
	return evidence
}

// excerpt returns the part of text to quote: the prose that runs unbroken around the match.
func excerpt(text string, prose []logparse.Span, at logparse.Span) logparse.Span {
	const lead = 200 // before the match, where there is more than fits
	found := slices.IndexFunc(prose, func(s logparse.Span) bool { return s.End > at.Start })
	run := logparse.Span{End: len(text)}
	if found >= 0 {
		adjacent := func(i int) bool { return isSpacing(text[prose[i-1].End:prose[i].Start]) }
		first, last := found, found
		for first > 0 && adjacent(first) && at.Start-prose[first-1].Start < longestEvidence/2 {
			first--
		}
		for last+1 < len(prose) && (adjacent(last+1) || prose[last+1].Start < at.End) {
			last++
		}
		run = logparse.Span{Start: min(prose[first].Start, at.Start), End: prose[last].End}
	}
	if run.End-run.Start > longestEvidence && at.End-run.Start > longestEvidence-lead {
		run.Start = max(run.Start, min(at.Start, max(at.Start-lead, at.End-longestEvidence), run.End-longestEvidence))
	}
	run.End = min(run.End, run.Start+longestEvidence)
	for run.Start < at.Start && !utf8.RuneStart(text[run.Start]) {
		run.Start++
	}
	for run.End < len(text) && !utf8.RuneStart(text[run.End]) {
		run.End--
	}
	return run
}

// isSpacing reports whether text holds only white space, which may be escaped.
func isSpacing(text string) bool { return strings.Trim(text, " \t\n\\nt") == "" }

// isCut reports whether prose runs on from the start and from the end of an excerpt.
func isCut(text string, prose []logparse.Span, cut logparse.Span) (before, after bool) {
	for _, s := range prose {
		if end := min(s.End, cut.Start); s.Start < end && strings.TrimSpace(text[s.Start:end]) != "" {
			before = before || isSpacing(text[end:cut.Start])
		}
		if start := max(s.Start, cut.End); start < s.End && strings.TrimSpace(text[start:s.End]) != "" {
			after = after || isSpacing(text[cut.End:start])
		}
	}
	return before, after
}

// shorten cuts the middle out of a text longer than limit bytes.
func shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	return strings.ToValidUTF8(text[:limit/2], "") + " … " + strings.ToValidUTF8(text[len(text)-limit/2:], "")
}
