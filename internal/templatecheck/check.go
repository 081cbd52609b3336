// Package templatecheck finds, in a Flex Template's own files, the mistakes that
// make a launch fail without a word.
package templatecheck

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

var errUnknownFile = errors.New(`not the output of "docker inspect", a requirements.txt, a metadata.json or a template spec`)

// A Checker gathers the findings in one template's files.
type Checker struct {
	catalogue *rules.Catalogue
	findings  []classify.Finding
	files     int64
	sdk       string

	name, text string // the file being checked
}

// New returns a Checker that words its findings by the catalogue's rules, and skips those switched off.
func New(catalogue *rules.Catalogue) *Checker { return &Checker{catalogue: catalogue} }

// Add checks one file, which it recognises by content.
func (c *Checker) Add(name string, r io.Reader) error {
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(r, unicode.BOMOverride(transform.Nop)), logparse.MaxRecordBytes+1))
	if err != nil {
		return err
	}
	if len(data) > logparse.MaxRecordBytes {
		return errors.New("the file is larger than the limit of 8 MiB")
	}
	c.name, c.text = name, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(data))
	if strings.TrimSpace(c.text) == "" {
		return errors.New("the file is empty")
	}
	if start := jsonStart(c.text); start >= 0 {
		err = c.checkJSON(c.text[start:])
	} else {
		err = c.checkRequirements()
	}
	if err == nil {
		c.files++
	}
	return err
}

// jsonStart returns the offset of the first line that opens JSON, which may follow a shell prompt, or -1.
func jsonStart(text string) int {
	at := 0
	for line := range strings.Lines(text) {
		if s := strings.TrimSpace(line); strings.HasPrefix(s, "{") || strings.HasPrefix(s, "[") {
			return at
		}
		at += len(line)
	}
	return -1
}

func (c *Checker) checkJSON(text string) error {
	text = text[:strings.LastIndexAny(text, "}]")+1]
	if !gjson.Valid(text) {
		return errors.New("invalid or truncated JSON")
	}
	documents := gjson.Parse(text).Array()
	if len(documents) == 0 {
		return errors.New(`the list is empty; "docker inspect" prints that for an image that has not been pulled`)
	}
	for _, d := range documents {
		switch {
		case d.Get("Config").IsObject():
			c.checkImage(d)
		case d.Get("parameters").IsArray(), d.Get("metadata").IsObject(), d.Get("sdkInfo").Exists(), d.Get("image").Exists(), d.Get("name").Exists() && d.Get("description").Exists():
			c.checkMetadata(d)
		default:
			return errUnknownFile
		}
	}
	return nil
}

// lineOf returns the line that holds the first of the anchors to occur, or 0.
func (c *Checker) lineOf(anchors ...string) int {
	for _, anchor := range anchors {
		if at := strings.Index(c.text, anchor); at >= 0 {
			return strings.Count(c.text[:at], "\n") + 1
		}
	}
	return 0
}

// find records a finding of the rule, with what the given line holds or lacks as its evidence.
func (c *Checker) find(id string, values rules.Values, text string, line int) {
	r := c.catalogue.Rule(id)
	if r == nil {
		return
	}
	evidence := classify.Evidence{Source: mask.Line(c.name), Line: int64(line), Text: fmt.Sprintf("%.600s", mask.Line(text))}
	f := classify.Finding{Rule: r.ID, Role: string(r.Role), Category: r.Category, Title: r.Title, Confidence: classify.High,
		Action: r.Action, Count: 1, Docs: r.Link, Evidence: []classify.Evidence{evidence}, Values: map[string]string{}}
	if r.IsVague() {
		f.Confidence = classify.Medium
	}
	for name, list := range values {
		for i := range list {
			list[i] = mask.Line(list[i])
		}
		f.Values[name] = strings.Join(list, ", ")
	}
	f.Fixes = classify.Advise(c.catalogue, r.Fixes, values, c.sdk)
	c.findings = append(c.findings, f)
}

// Jobs returns the findings as the one job of a report, or nothing if no file could be checked.
func (c *Checker) Jobs() []classify.Job {
	if c.files == 0 {
		return []classify.Job{}
	}
	job := classify.Job{SDK: c.sdk, Verdict: classify.VerdictNoFailure, Findings: []classify.Finding{}, Missing: []classify.Missing{}}
	ranked := slices.SortedStableFunc(slices.Values(c.findings), func(a, b classify.Finding) int { return cmp.Compare(c.rank(a), c.rank(b)) })
	if len(ranked) > 0 {
		job.Verdict, job.RootCause, job.Findings = classify.VerdictCause, &ranked[0], ranked[1:]
	}
	return []classify.Job{job}
}

// rank puts certain mistakes first, then those that another outranks, then possible ones.
func (c *Checker) rank(f classify.Finding) int {
	r := c.catalogue.Rule(f.Rule)
	switch {
	case r.IsVague():
		return 2
	case slices.ContainsFunc(c.findings, func(o classify.Finding) bool { return c.catalogue.Rule(o.Rule).Outranks(r) }):
		return 1
	}
	return 0
}
