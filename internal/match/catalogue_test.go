package match

import (
	"slices"
	"testing"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

func TestBuiltinExamples(t *testing.T) {
	m := New(rules.Builtin())
	for _, r := range rules.Builtin().Rules() {
		for _, err := range m.Test(r) {
			t.Error(err)
		}
	}
}

// A short keyword would put every routine entry through a second pass of the literal matcher.
func TestKnownKeywordsAreLongEnoughToScanQuickly(t *testing.T) {
	for _, k := range indexOf(rules.Builtin()).known().keywords {
		if len(k.anchor()) < 11 {
			t.Errorf("rule %q: keyword %q has fewer than 11 bytes in a row", k.rule.ID, k.pieces)
		}
	}
}

// The index of keywords must nominate every rule that a plain search of the prose finds.
func TestTheIndexMissesNothing(t *testing.T) {
	m := New(rules.Builtin())
	known := m.index.known()
	for _, r := range rules.Builtin().Rules() {
		for _, x := range r.Examples {
			m.read(entryOf(x), false)
			nominees := m.nominate(known)
			for i, k := range known.keywords {
				if _, found := k.find(m.prose.text(), 0); found && !slices.Contains(nominees, i) {
					t.Errorf("%q is not nominated for %q", k.pieces, x.Text)
				}
			}
		}
	}
}

func TestTheOrderOfBuiltinRulesDoesNotMatter(t *testing.T) {
	forwards, backwards, all := New(rules.Builtin()), New(rules.Builtin()), rules.Builtin().Rules()
	slices.Reverse(all)
	backwards.index = newIndex(rules.Builtin(), all)
	for _, r := range all {
		for _, x := range slices.Concat(r.Examples, r.CounterExamples) {
			if a, b := forwards.Match(entryOf(x), true).Cause, backwards.Match(entryOf(x), true).Cause; a != b {
				t.Errorf("%q goes to %v, or in reverse order to %v", x.Text, a, b)
			}
		}
	}
}

func FuzzMatch(f *testing.F) {
	f.Add("version: 1\nrules:\n- {id: a/b, role: cause, category: code, action: retry, title: T, keywords: ['a…{…}…'], match: '(?P<x>a)', marks: [inert], examples: ['a {b}']}", "a {b} c")
	f.Add("version: 1", "a.BException: c.DError: 403 Forbidden {\"message\": \"gs://b/o\", \"reason\": \"x\"}\n\tat a.B.c(B.java:1)\nCaused by: e.FException\n  File \"a-packages/b/c.py\", line 1, in f\nKeyError: 'a'")
	f.Fuzz(func(t *testing.T, file, text string) {
		c, err := rules.Parse(rules.File{Name: "f", Data: []byte(file)})
		if err != nil {
			return
		}
		result := New(c).Match(&logparse.Entry{Text: text}, true)
		if d := result.Detail(result.Cause); d.Match.Start > d.Match.End || d.Match.End > len(text) || result.Identity().Fingerprint() == 0 {
			t.Errorf("the match %v is outside %q", d.Match, text)
		}
	})
}
