package render

import (
	"slices"
	"strconv"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

// causeTable has few columns, since a ticket is narrow. That of the owners is there only if a cause has one.
func causeTable(groups []classify.CauseGroup) string {
	heads := []string{"Jobs", "Cause", "Pipelines", "Last seen", "Next", "Owner"}
	if !slices.ContainsFunc(groups, func(g classify.CauseGroup) bool { return g.Finding.Owner != "" }) {
		heads = heads[:len(heads)-1]
	}
	rows := []string{tableRow(heads...), "| ---: |" + strings.Repeat(" --- |", len(heads)-1)}
	for _, g := range groups {
		span, ongoing := groupSpan(g)
		seen := inertProse(moment(span.LastSeen, true))
		if ongoing > 0 {
			seen = "**still happening**"
		}
		cells := []string{strconv.Itoa(g.Size()), join(": ", groupTitle(g), codeSpan(groupError(g, longestLine))), codeSpan(pipelineNames(g)),
			seen, inertProse(nextStep(g.Finding)), inertProse(g.Finding.Owner)}
		rows = append(rows, tableRow(cells[:len(heads)]...))
	}
	return strings.Join(rows, "\n")
}

func groupTitle(g classify.CauseGroup) string {
	return join(": ", groupLabel(g), inertProse(g.Finding.Title))
}

// changeTable marks what bears on the cause. c may be nil.
func changeTable(c *comparison) string {
	if c == nil {
		return ""
	}
	var rows []string
	if len(c.Changes) > 0 {
		rows = []string{tableRow("What", "Last good run", "This run"), "| --- | --- | --- |"}
	}
	for _, change := range c.Changes {
		what := codeSpan(change.What)
		if change.Relevant {
			what += " **(may be the cause)**"
		}
		rows = append(rows, tableRow(what, codeSpan(change.Before), codeSpan(change.After)))
	}
	return join("\n\n", "Compared with the last good run, "+codeSpan(c.Baseline)+":", adviceList(c.Unchanged, false), strings.Join(rows, "\n"), andMore(c.More))
}
