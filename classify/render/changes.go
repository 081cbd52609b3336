package render

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

// A comparison is what differs from the last good run. More counts the changes that are left out.
type comparison struct {
	Baseline string
	Changes  []classify.Change
	More     int
	// Unchanged says what was compared, if nothing differs.
	Unchanged []classify.Fix
}

// compareWithBaseline returns at most limit changes, worded for people, or nil if the job has no baseline.
func compareWithBaseline(job *classify.Job, limit int) *comparison {
	if job.Baseline == "" {
		return nil
	}
	c := &comparison{Baseline: job.Baseline, More: max(0, len(job.Changes)-limit)}
	if job.Unchanged != nil {
		c.Unchanged = []classify.Fix{*job.Unchanged}
	}
	for _, change := range job.Changes[:len(job.Changes)-c.More] {
		c.Changes = append(c.Changes, worded(change))
	}
	return c
}

func worded(c classify.Change) classify.Change {
	if c.Kind == "option" {
		c.What = "--" + c.What
	}
	if c.Before == c.After {
		c.After = secretDiffers
	}
	c.Before, c.After = cmp.Or(c.Before, "(none)"), cmp.Or(c.After, "(none)")
	return c
}

const secretDiffers = "(a secret in it differs)"

// BriefChanges says in one line what differs from the last good run, or returns "" if there was no comparison.
func BriefChanges(job *classify.Job) string {
	var texts []string
	for _, note := range compareWithBaseline(job, 3).notes() {
		texts = append(texts, strings.TrimSuffix(note.Text, "."))
	}
	if len(texts) == 0 {
		return ""
	}
	return texts[0] + " " + strings.Join(texts[1:], "; ") + "."
}

// describeChange puts a worded change on one line.
func describeChange(c classify.Change) string {
	if c.After == secretDiffers {
		return c.What + ": " + strings.Trim(secretDiffers, "()")
	}
	return c.What + ": " + c.Before + " -> " + c.After
}

// notes returns the comparison as lines of text. c may be nil.
func (c *comparison) notes() []classify.Fix {
	if c == nil {
		return nil
	}
	notes := append([]classify.Fix{{Text: "Compared with the last good run, " + c.Baseline + ":"}}, c.Unchanged...)
	for _, change := range c.Changes {
		notes = append(notes, classify.Fix{Text: describeChange(change)})
	}
	if c.More > 0 {
		notes = append(notes, classify.Fix{Text: fmt.Sprintf("And %d more, in --format json.", c.More)})
	}
	return notes
}

// relevantChange returns the change that bears most on a group's cause in its latest job, or "".
func relevantChange(g classify.CauseGroup) string {
	if changes := latest(g.Jobs).Changes; len(changes) > 0 && changes[0].Relevant {
		return describeChange(worded(changes[0]))
	}
	return ""
}
