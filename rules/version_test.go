package rules

import (
	"slices"
	"strings"
	"testing"
)

func adviceTexts(c *Catalogue, fixes []Fix, values Values) []string {
	var out []string
	for _, f := range c.Advise(fixes, values, "java") {
		out = append(out, f.Text)
	}
	return out
}

func TestFixesForSomeVersions(t *testing.T) {
	fixes := []Fix{{Text: "Old.", Fixed: "2.9"}, {Text: "Between.", From: "2.60", Fixed: "2.63"}, {Text: "New.", From: "2.63"}}
	labelled := []string{"On Beam before 2.9: Old.", "On Beam from 2.60 and before 2.63: Between.", "On Beam 2.63 or later: New."}
	for version, want := range map[string][]string{
		"1.9.1": {"Old."}, "2.8.0": {"Old."}, "2.9.0": nil, "2.59.0": nil,
		"2.60.0": {"Between."}, "2.62.1-SNAPSHOT": {"Between."},
		"2.63.0.dev": {"New."}, "2.100.0": {"New."}, "3.0.0": {"New."},
		"": labelled, "latest": labelled, "2": labelled,
	} {
		if got := adviceTexts(Builtin(), fixes, Values{"sdk_version": {version}}); !slices.Equal(got, want) {
			t.Errorf("on %q the advice is %q, want %q", version, got, want)
		}
	}
}

func TestVersionsInRuleFiles(t *testing.T) {
	for fields, want := range map[string]string{
		"from: 2.60, fixed: 2.70": "", // as numbers, these would be 2.6 and 2.7
		"from: soon":              `such as 2.61, not "soon"`,
		"fixed: 2.58.1":           `such as 2.61, not "2.58.1"`,
		"from: 2.63, fixed: 2.60": `"from" must be earlier than "fixed"`,
	} {
		c, err := Parse(File{"team.yaml", []byte("version: 1\nrules:\n- {id: a/b, role: cause, category: code, action: retry, title: T, keywords: [k], fixes: [{text: Upgrade., " + fields + "}]}")})
		switch {
		case want != "" && (err == nil || !strings.Contains(err.Error(), want)), want == "" && err != nil:
			t.Errorf("%s: got %v, want %q", fields, err, want)
		case want == "" && len(adviceTexts(c, c.Rule("a/b").Fixes, Values{"sdk_version": {"2.65.0"}})) != 1:
			t.Errorf("%s: the fix is not given for 2.65.0", fields)
		}
	}
}

func TestBuiltinRulesBlameAnIssueOnlyForItsVersions(t *testing.T) {
	for _, r := range Builtin().Rules() {
		for _, f := range r.Fixes {
			if strings.Contains(f.Text, "Beam's issue ") && f.From+f.Fixed == "" {
				t.Errorf("rule %q blames an issue on every version: %s", r.ID, f.Text)
			}
		}
	}
}

func TestATemplatesUserUpgradesTheTemplate(t *testing.T) {
	fixes := []Fix{{Text: "Upgrade.", Fixed: "2.64"}}
	got := adviceTexts(Builtin(), fixes, Values{"sdk_version": {"2.60.0"}, "template": {"word_count"}})
	if len(got) != 1 || !strings.Contains(got[0], "the template's latest version") {
		t.Errorf("the advice is %q", got)
	}
}
