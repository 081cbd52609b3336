package render

import (
	"bufio"
	"crypto/sha256"
	_ "embed"
	"encoding/base64"
	"html/template"
	"io"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/classify"
)

var (
	//go:embed html.tmpl
	pageSource string
	//go:embed html.css
	pageStyle string
	//go:embed html.js
	pageScript string
)

// HTML writes the report as one page that loads nothing and needs no scripts.
//
// A page of several jobs opens with the paused jobs, then the causes, ranked by the
// jobs affected. It reports in full on every paused job and on about 60 others, at
// least one for each cause, and names the rest. Each has the anchor #job-ID.
func HTML(w io.Writer, r *classify.Report) error {
	out := bufio.NewWriter(w)
	if err := pageTemplate().Execute(out, newWebPage(r)); err != nil {
		return err
	}
	return out.Flush()
}

var pageTemplate = sync.OnceValue(func() *template.Template {
	// A browser hashes these with its own line ends, whatever those of the checkout.
	style, script := strings.ReplaceAll(pageStyle, "\r\n", "\n"), strings.ReplaceAll(pageScript, "\r\n", "\n")
	policy := "default-src 'none'; style-src " + hashSource(style) + "; script-src " + hashSource(script) +
		"; img-src data:; base-uri 'none'; form-action 'none'"
	return template.Must(template.New("page").Funcs(template.FuncMap{
		"policy":       func() string { return policy },
		"style":        func() template.CSS { return template.CSS(style) },
		"script":       func() template.JS { return template.JS(script) },
		"count":        count[int],
		"dateAndClock": dateAndClock,
		"anchor":       anchorOf,
		"pausedCount":  pausedCount,
		"verdictLine":  verdictLine,
		"flags":        flags,
		"gist":         gist,
		"isWebLink":    isWebLink,
		"jobID":        jobID,
		"nextStep":     nextStep,
		"phrases":      phrases,
		"position":     position,
		"severity":     severity,
		"stageTime":    stageTime,
		"status":       status,
		"times":        times,
	}).Parse(unindent(pageSource)))
})

// hashSource returns the Content-Security-Policy source that allows exactly this inline text.
func hashSource(text string) string {
	sum := sha256.Sum256([]byte(text))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// unindent joins the template's lines, so that its layout is not repeated for every job.
func unindent(source string) string {
	var b strings.Builder
	for line := range strings.Lines(source) {
		b.WriteString(strings.TrimSpace(line))
	}
	return b.String()
}
