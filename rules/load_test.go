package rules

import (
	"strings"
	"testing"
)

func TestMistakesInAFile(t *testing.T) {
	const rule = "version: 1\nrules:\n  - {id: a/b, role: noise, title: T, keywords: [k]"
	padded := func(n int) string { return rule + "}\n#" + strings.Repeat("x", n-len(rule)-3) }
	for data, want := range map[string]string{
		rule + "}":                                "",
		padded(MaxFileBytes):                      "",
		padded(MaxFileBytes + 1):                  "f:1:1: the file is larger than the limit of 4 MiB",
		"":                                        "f:1:1: ",
		"rules: []":                               `f:1:1: a rule file starts with "version: 1"`,
		"version: 2\nrules: [{future: 1}]":        "f:1:10: version 2 needs a newer logclassify",
		"version: 1\nrules: [\n":                  "f:3:1: ",
		"version: 1\nrules: [~]":                  "f:2:9: empty rule",
		"version: 1\nvalues: {a: ['b']}":          "f:2:14: the expression has no capture",
		rule + ", with: ['…']}":                   `f:3:59: rule "a/b": a phrase is empty`,
		rule + ", examples: [{txt: x}]}":          `unknown field "txt"; did you mean "text"?`,
		rule + "}\n  - {id: a/b, disabled: true}": `f:4:10: rule "a/b": the id is used twice`,
	} {
		_, err := Parse(File{"f", []byte(data)})
		if (err == nil) != (want == "") || err != nil && !strings.Contains(err.Error(), want) {
			t.Errorf("%.70q: got %v, want %q", data, err, want)
		}
	}
}

func TestValuesStayTextInCommands(t *testing.T) {
	fixes := []Fix{{Text: "see {a} and {b}", Command: `run {a} --x={b} 'id="{a}" n="{c}"' {d}`}}
	got := Builtin().Advise(fixes, Values{"a": {"$(reboot)'"}, "c": {"safe-1"}, "d": {"--force"}}, "")[0]
	if want := `run '$(reboot)'"'"'' --x=B 'id="A" n="safe-1"' D`; got.Command != want || got.Text != "see $(reboot)' and B" {
		t.Errorf("got %q and %q, want %q", got.Text, got.Command, want)
	}
}

func FuzzParse(f *testing.F) {
	f.Add("version: 1\nrules:\n- {id: a/b, role: cause, category: code, action: retry, title: T, keywords: ['a…{…}…'], match: '(?P<x>a)', marks: [inert], examples: ['a {b}']}")
	f.Add("version: 1\nrules: [{id: disk/full, extend: true, owner: ops}]\nframes: [{owner: library, match: [a.]}]")
	f.Fuzz(func(t *testing.T, file string) {
		if _, err := Parse(File{"f", []byte(file)}); err != nil && !strings.HasPrefix(err.Error(), "f:") {
			t.Errorf("%q has no position", err)
		}
	})
}
