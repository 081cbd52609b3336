package logparse

import (
	"regexp"
	"strings"
	"sync"
)

// isReport reports whether head is the start of something that logclassify wrote about logs.
func isReport(head string) bool {
	const longestOpening = 4 << 10
	head = head[:min(len(head), longestOpening)]
	if strings.HasPrefix(head, `{"`) && !hasAnyPrefix(head, `{"schema_version"`, `{"id"`) { // as in each file of a sink
		return false
	}
	// Every opening has one of these words, and most logs have none: they are spared the compiling.
	return containsAny(head, "logclassify", "schema_version", "verdict", "cause", "symptom", "unknown error", "failure", "istake", "checked", "## ", "No jobs") &&
		reportOpening().MatchString(strings.ReplaceAll(head, "\r", ""))
}

var reportOpening = sync.OnceValue(func() *regexp.Regexp {
	const (
		status  = `([A-Z_]+(  .*)?\n|(\S+  )?\d{4}-\d\d-\d\d_\S+.*\n)?(next  .*\n( {6}.*\n)*)?`
		label   = `((root|likely|possible) cause|symptom|(possible )?(template )?mistake)`
		summary = `(\d+ of \d+ jobs shows? a failure|(\d+ jobs?: )?no failure in these entries|no jobs to report on|no mistake found in|not fully checked)`
	)
	return regexp.MustCompile(`\A\s*(logclassify: .*\n)*(` + strings.Join([]string{
		`<!doctype html>(?s:.*)logclassify</title>`,
		`\{\s*"schema_version": ?\d+,\s*"(stats|run_id)":`,
		`\{"id":"[^"]*",.*"entries":\d+,.*"verdict":"`,                                 // JSON Lines
		`\[\s*\{\s*"name": "id",\s*"type": "STRING"(?s:.*)"name": "verdict",`,          // their schema
		`## (?i:(` + label + `|unknown error): .*\n\n(.*\n\n)?- \*\*|` + summary + `)`, // Markdown
		status + `(` + label + `\[\S+\]: |unknown error: (.*\n){1,5} +--> |(?i:` + summary + `))`,
		`seen \w+\[\S+\]: `, // from job --follow
	}, "|") + `)`)
})
