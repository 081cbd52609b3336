package render

import (
	"cmp"
	"io"
	"strings"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/rules"
)

// Rule writes all that a rule knows, for a terminal of 80 columns.
func Rule(w io.Writer, c *rules.Catalogue, r *rules.Rule, opts *TextOptions) error {
	p := &page{TextOptions: *cmp.Or(opts, new(TextOptions))}
	p.line(p.paint(bold, r.ID+": "+r.Title))
	layer, wording := "", ""
	if r.Layer != rules.Message {
		layer = string(r.Layer)
	}
	if r.Wording == "recalled" {
		wording = "wording not verified"
	}
	p.line(join(", ", string(r.Role), layer, r.Category, r.Action, wording, r.File))
	if r.About != "" {
		p.gap()
		p.hanging("", r.About)
	}
	notes := func(label string, texts ...string) {
		var list []classify.Fix
		for _, text := range texts {
			list = append(list, classify.Fix{Text: text})
		}
		p.notes(label, list)
	}
	notes("matches", r.Keywords...)
	notes("exceptions", r.Exception...)
	if len(r.Examples) > 0 {
		notes("example", r.Examples[0].Text)
	}
	if len(r.Explains) > 0 {
		notes("explains", strings.Join(r.Explains, ", "))
	}
	if r.Suspect != nil {
		p.notes("confirm", classify.Advise(c, []rules.Fix{{Text: "A suspect for " + strings.Join(r.Suspect.Of, ", ") + ".", Command: r.Suspect.Confirm}}, nil, ""))
	}
	fixes := make([]rules.Fix, len(r.Fixes))
	for i, f := range r.Fixes {
		fixes[i], fixes[i].If = f, ""
	}
	p.steps("fix", classify.Advise(c, fixes, nil, ""))
	if r.Link != "" {
		notes("more", r.Link)
	}
	_, err := io.WriteString(w, p.String())
	return err
}
