package render

import (
	"cmp"
	"strings"
)

// Backslashes do not stop a tracker from making links of addresses, @names and
// #numbers. Code spans and fences do, so all that could be mark-up goes in those.

// inertProse returns prose as one line of Markdown that shows it as it is.
func inertProse(prose string) string {
	var b strings.Builder
	for _, p := range phrases(prose) {
		if p.Code {
			b.WriteString(codeSpan(p.Text))
		} else {
			b.WriteString(p.Text)
		}
	}
	line := b.String()
	// "1. " and "1) " would open a list.
	if rest := strings.TrimLeft(line, "0123456789"); rest != line && (strings.HasPrefix(rest+" ", ". ") || strings.HasPrefix(rest+" ", ") ")) {
		return line[:len(line)-len(rest)] + `\` + rest
	}
	return line
}

// codeSpan returns text as code on one line, or "" if it is blank.
func codeSpan(text string) string {
	text = strings.Join(strings.Fields(text), " ")
	if text == "" {
		return ""
	}
	if text[0] == '`' || text[len(text)-1] == '`' {
		text = " " + text + " "
	}
	ticks := backticks(text, 1)
	return ticks + text + ticks
}

// codeBlock returns text in a fence that it cannot close.
func codeBlock(language, text string) string {
	text = strings.ReplaceAll(strings.ReplaceAll(text, "\r\n", "\n"), "\r", "\n")
	fence := backticks(text, 3)
	return fence + language + "\n" + strings.TrimRight(text, "\n") + "\n" + fence
}

// backticks returns a run of at least n backticks that is longer than any in text.
func backticks(text string, n int) string {
	run := 0
	for _, r := range text {
		if run++; r != '`' {
			run = 0
		}
		n = max(n, run+1)
	}
	return strings.Repeat("`", n)
}

// tableRow joins cells of inline Markdown. Dialects disagree on how to escape a bar in code, so a broken bar stands in.
func tableRow(cells ...string) string {
	row := "|"
	for _, cell := range cells {
		row += " " + cmp.Or(strings.ReplaceAll(cell, "|", "¦"), "–") + " |"
	}
	return row
}

// listItem returns blocks as an item with the marker, such as "- ".
func listItem(marker string, blocks ...string) string {
	var b strings.Builder
	for line := range strings.Lines(join("\n\n", blocks...)) {
		if line != "\n" {
			b.WriteString(marker)
		}
		b.WriteString(line)
		marker = strings.Repeat(" ", len(marker))
	}
	return b.String()
}
