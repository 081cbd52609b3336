package render

import (
	"cmp"
	"fmt"

	"github.com/logclassify/logclassify/classify"
)

// changeNotes says what differs from the last good run, in at most limit lines besides the first.
func changeNotes(job *classify.Job, limit int) []classify.Fix {
	if job.Baseline == "" {
		return nil
	}
	notes := []classify.Fix{{Text: "Compared with the last good run, " + job.Baseline + ":"}}
	if job.Unchanged != nil {
		return append(notes, *job.Unchanged)
	}
	for _, c := range job.Changes[:min(len(job.Changes), limit)] {
		notes = append(notes, classify.Fix{Text: describeChange(c)})
	}
	if more := len(job.Changes) - limit; more > 0 {
		notes = append(notes, classify.Fix{Text: fmt.Sprintf("And %d more, in --format json.", more)})
	}
	return notes
}

func describeChange(c classify.Change) string {
	what := c.What
	if c.Kind == "option" {
		what = "--" + what
	}
	if c.Before == c.After {
		return what + ": a secret in it differs"
	}
	return what + ": " + cmp.Or(c.Before, "(none)") + " -> " + cmp.Or(c.After, "(none)")
}

// relevantChange returns the change that bears most on a group's cause in its latest job, or "".
func relevantChange(g classify.CauseGroup) string {
	if changes := g.Jobs[len(g.Jobs)-1].Changes; len(changes) > 0 && changes[0].Relevant {
		return describeChange(changes[0])
	}
	return ""
}
