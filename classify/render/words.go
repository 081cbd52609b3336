package render

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
)

// The wording that all formats for people share.

const noFailure = "no failure in these entries"

// status is the job's state in one word, or else what its log amounts to.
func status(job *classify.Job) string {
	switch {
	case job.State != "":
		return dataflow.ShortState(job.State)
	case job.RootCause != nil:
		return "ERRORS"
	}
	return ""
}

// verdictLabel introduces the top finding, and claims no more than its confidence allows.
func verdictLabel(job *classify.Job) string {
	switch {
	case job.Verdict == classify.VerdictSymptom:
		return "symptom"
	case job.Verdict == classify.VerdictUnknown:
		return "unknown error"
	case job.RootCause.Confidence == classify.Medium:
		return "likely cause"
	case job.RootCause.Confidence == classify.Low:
		return "possible cause"
	}
	return "root cause"
}

// sortFindings splits the findings after the top one into the symptoms that it
// led to, further errors, and those that are set aside.
func sortFindings(job *classify.Job) (symptoms, others, setAside []classify.Finding) {
	for _, f := range job.Findings {
		switch {
		case f.SetAside != "":
			setAside = append(setAside, f)
		case f.Role == "symptom" && f.Rule != classify.UnknownRule && job.Verdict == classify.VerdictCause:
			symptoms = append(symptoms, f)
		default:
			others = append(others, f)
		}
	}
	return symptoms, others, setAside
}

// summary is a finding in one line: its title, or its text if no rule knows it.
func summary(f *classify.Finding) string {
	if f.Rule == classify.UnknownRule && len(f.Evidence) > 0 {
		return strings.Join(strings.Fields(f.Evidence[0].Text), " ")
	}
	return f.Title
}

func position(e classify.Evidence) string {
	switch {
	case e.Line > 0:
		return fmt.Sprintf("%s:%d", e.Source, e.Line)
	case e.Offset > 0:
		return fmt.Sprintf("%s at byte %d", e.Source, e.Offset)
	}
	return cmp.Or(e.Source, e.Stream)
}

// evidenceTime returns when e was logged, or the zero time. A time without a zone is read as UTC.
func evidenceTime(e classify.Evidence) time.Time {
	t, _ := time.Parse(time.RFC3339Nano, strings.TrimSuffix(e.Time, "Z")+"Z")
	return t
}

// clock returns e's time of day, marked Z if its zone is known.
func clock(e classify.Evidence) string {
	if e.Time == "" {
		return ""
	}
	return evidenceTime(e).Format(time.TimeOnly) + e.Time[len(strings.TrimSuffix(e.Time, "Z")):]
}

func duration(d time.Duration) string {
	if d.Abs() < time.Second {
		return "0s"
	}
	s := d.Round(time.Second).String()
	if strings.HasSuffix(s, "m0s") {
		return strings.TrimSuffix(s, "0s")
	}
	return s
}

func seconds(s float64) string { return duration(time.Duration(s * float64(time.Second))) }

// count returns "1 job" or "2 jobs".
func count[N int | int64](n N, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// times returns "(3 times)", or "" for once.
func times(n int64) string {
	if n < 2 {
		return ""
	}
	return fmt.Sprintf("(%d times)", n)
}

// join joins the parts that are not empty.
func join(separator string, parts ...string) string {
	var kept []string
	for _, p := range parts {
		if p != "" {
			kept = append(kept, p)
		}
	}
	return strings.Join(kept, separator)
}

// workItems says how near the job's work items are to the four failures that end it.
func workItems(p *classify.Pause) string {
	if p.MaxItemFailures == 0 {
		return ""
	}
	var items []string
	for _, item := range p.Items {
		items = append(items, fmt.Sprintf("%s (%d)", item.ID, item.Failures))
	}
	return join(": ", fmt.Sprintf("A work item has failed %s, of %d allowed", count(p.MaxItemFailures, "time", "times"), dataflow.Attempts), strings.Join(items, ", ")) + "."
}
