package render

import (
	"cmp"
	"fmt"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/human"
	"github.com/logclassify/logclassify/internal/reporttime"
)

// The wording that all formats for people share.

const (
	noFailure = "no failure in these entries"
	rootCause = "root cause"
)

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
	return rootCause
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

// moment returns a time of a report to the second, marked Z if its zone is known.
func moment(text string, dated bool) string {
	layout := time.TimeOnly
	if text == "" {
		return ""
	} else if dated {
		layout = time.DateTime
	}
	return reporttime.Parse(text).Format(layout) + text[len(strings.TrimSuffix(text, "Z")):]
}

func seconds(s float64) string { return human.Duration(time.Duration(s * float64(time.Second))) }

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
