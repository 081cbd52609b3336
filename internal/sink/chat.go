package sink

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
)

const (
	// Slack splits a message of over 4,000 characters, which would end the block early.
	maxChatBytes     = 3900
	maxHeadlineBytes = 400
	maxLinkBytes     = 500
	fixesShown       = 3
	othersShown      = 5
	maxOtherBytes    = 200
)

// Slack and Google Chat escape text differently, so the characters that start
// mark-up are swapped for look-alikes, which works in both.
var (
	// In a code block, only a mention, a link and the block's own end are live.
	blockMarkup = strings.NewReplacer("<", "‹", "`", "ˋ", "&lt;", "‹")
	proseMarkup = strings.NewReplacer("*", "∗", "_", "ˍ", "~", "∼", ">", "›", ":", "꞉", ".", "․", "[", "(", "]", ")", "@", "＠")
	broadcast   = regexp.MustCompile(`(?i)@(all|channel|everyone|group|here)\b`)
)

func inert(s string) string { return broadcast.ReplaceAllString(blockMarkup.Replace(s), "＠$1") }

// chatMessage returns the text for a webhook: a headline, then all log text in one code block, then links.
func chatMessage(a *alert) string {
	job := a.job
	owner, runbook := a.contact()
	name := proseMarkup.Replace(clip(job.Name, maxNameBytes))
	headline := clip(inert(strings.Join(strings.Fields(a.headline(name)), " ")), maxHeadlineBytes)
	var links strings.Builder
	for _, link := range [][2]string{{"Owner", owner}, {"Runbook", runbook}, {"Report", a.reportLink}, {"Job", job.Console}, {"Docs", a.top().Docs}} {
		if link[1] != "" && len(link[1]) <= maxLinkBytes {
			fmt.Fprintf(&links, "\n%s: %s", link[0], inert(link[1]))
		}
	}
	const frame = "%s\n```\n%s\n```%s"
	return fmt.Sprintf(frame, headline, chatDetails(a, maxChatBytes-len(frame)-len(headline)-links.Len()), &links)
}

// chatDetails returns as much of the proof and the advice as fits in room.
func chatDetails(a *alert, room int) string {
	job, top := a.job, a.top()
	details := "job   " + job.ID
	if job.RootCause != nil {
		details += fmt.Sprintf("\nrule  %s (%s)", top.Rule, strings.TrimPrefix(top.Category+", "+top.Action, ", "))
	}
	if a.previous != "" && a.previous != top.Rule {
		details += "\nwas   " + a.previous
	}
	evidence := evidenceOf(top)
	if evidence.Text != "" {
		details += "\n\n" + evidence.Text
	}
	if evidence.Frame != "" {
		details += "\n  " + strings.TrimSpace(evidence.Frame)
	}
	details = clip(inert(details), room)

	add := func(label, text, command string) {
		part := "\n\n" + label + ": " + inert(text)
		if inert(command) != command { // an altered command would do something else
			part += "\n  (the command is in the function's log)"
		} else if command != "" {
			part += "\n  " + command
		}
		if len(details)+len(part) <= room {
			details += part
		}
	}
	addFixes := func(label string, fixes []classify.Fix) {
		for _, fix := range fixes[:min(len(fixes), fixesShown)] {
			add(label, fix.Text, fix.Command)
		}
	}
	missing := job.Missing
	if a.isAlone {
		add("Note", missing[0].What, missing[0].Command)
		missing = missing[1:]
	}
	if others := otherErrors(a); others != "" {
		add("Also", others, "")
	}
	if a.reason == recovered {
		return details
	}
	addFixes("Fix", top.Fixes)
	if changes := render.BriefChanges(&job); changes != "" {
		add("Changed", changes, "")
	}
	if job.Retries != nil {
		addFixes("Retries", job.Retries.Advice)
	}
	if a.end == paused && job.Pause != nil {
		addFixes("Pause", job.Pause.Advice)
	}
	if job.Verdict != classify.VerdictCause {
		if job.Launch != nil {
			for _, suspect := range job.Launch.Suspects[:min(len(job.Launch.Suspects), fixesShown)] {
				add("Suspect", suspect.Title+". "+suspect.Why, suspect.Command)
			}
		}
		for _, m := range missing {
			add("Missing", m.What, m.Command)
		}
	}
	for _, check := range render.BriefChecks(&job) {
		add("Checked now, "+string(check.Result), strings.TrimSuffix(check.What+". "+check.Detail, " "), check.Command)
	}
	return details
}

// otherErrors lists the further errors that an alert about a running job is the only news of.
func otherErrors(a *alert) string {
	if a.end != "" || a.reason == recovered {
		return ""
	}
	var list strings.Builder
	others := slices.DeleteFunc(slices.Clone(a.others), isSymptom)
	for _, f := range others[:min(len(others), othersShown)] {
		evidence := evidenceOf(f)
		fmt.Fprintf(&list, "\n- %s", clip(strings.Join(strings.Fields(cmp.Or(evidence.Text, f.Title)+" "+evidence.Frame), " "), maxOtherBytes))
	}
	if rest := len(others) - othersShown; rest > 0 {
		fmt.Fprintf(&list, "\n- and %d more", rest)
	}
	return list.String()
}
