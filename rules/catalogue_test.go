package rules

import (
	"slices"
	"strings"
	"testing"
)

func TestBuiltinFilesHaveNoMistakes(t *testing.T) {
	docs, err := parseAll(builtinFiles(), nil)
	if err != nil {
		t.Fatal(err)
	}
	seen := map[string]bool{}
	for _, doc := range docs {
		for _, r := range doc.Rules {
			if seen[r.ID] {
				t.Errorf("rule %q is in two files", r.ID)
			}
			seen[r.ID] = true
		}
	}
}

func TestBuiltinRulesAreComplete(t *testing.T) {
	for _, r := range Builtin().Rules() {
		if (r.Role == Cause || r.Role == Symptom) && (len(r.Fixes) == 0 || r.Link == "") {
			t.Errorf("rule %q needs a fix and a link", r.ID)
		}
		if len(r.Keywords) > 0 && r.Wording == "" {
			t.Errorf("rule %q does not say whether its wording was seen or recalled", r.ID)
		}
		if r.IsFamily() && len(r.CounterExamples) == 0 {
			t.Errorf("family %q needs a counter-example", r.ID)
		}
		if len(r.Title) > 72 {
			t.Errorf("the title of %q does not fit a line", r.ID)
		}
	}
}

func TestEveryPlaceholderHasASource(t *testing.T) {
	always := []string{"", "job", "job_name", "project", "region", "step", "exception", "frame", "raised_at", "sdk_frame", "template_frame",
		"template", "template_name", "template_version", "sdk_version", "streaming", "machine_type", "worker_account", "longest", "latest", "workers"}
	for name := range Builtin().tables.Checks {
		always = append(always, name+"_confirmed", name+"_ruled_out")
	}
	for _, r := range Builtin().Rules() {
		if r.Inferred || r.Suspect != nil {
			continue
		}
		own := r.Match + strings.Join(r.Extract, "")
		for _, name := range Builtin().Wanted(r) {
			own += strings.Join(Builtin().values[name], "")
		}
		for _, name := range Builtin().Wanted(r) {
			_, computed := Builtin().tables.Computed[name]
			if !computed && !slices.Contains(always, name) && !strings.HasPrefix(name, "option:") && !strings.Contains(own, "<"+name+">") {
				t.Errorf("rule %q uses {%s}, which nothing extracts", r.ID, name)
			}
		}
	}
}
