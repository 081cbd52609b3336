package rules

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestComputedValues(t *testing.T) {
	c := &Catalogue{tables: tables{Computed: map[string]computation{
		"size":  {As: "size", From: Words{"a"}},
		"over":  {As: "excess", From: Words{"a", "b"}},
		"short": {As: "shortfall", From: Words{"a"}},
		"name":  {As: "lookup", From: Words{"a"}, Table: map[string]string{"65": "21"}},
	}}}
	for _, test := range []struct {
		name   string
		values Values
		want   string
	}{
		{"size", Values{"a": {"10485760"}}, "10 MB"},
		{"size", Values{"a": {"10,000,000"}}, "10 MB"},
		{"size", Values{"a": {"13107201"}}, "12.5 MB"},
		{"size", Values{"a": {"2147483647"}}, "2 GB"},
		{"size", Values{"a": {"1024"}}, "1 KB"},
		{"size", Values{"a": {"256"}}, ""},
		{"size", Values{"a": {"NaN"}}, ""},
		{"size", Values{"a": {"1"}, "size": {"captured"}}, "captured"},
		{"over", Values{"a": {"32.0"}, "b": {"24"}}, "8"},
		{"over", Values{"a": {"3"}, "b": {"24"}}, ""},
		{"over", Values{"a": {"3"}}, ""},
		{"short", Values{"a": {"1/6 VMs", "4/3 CPUs", "9/7 disk GB"}}, "CPUs: 1 short (4 needed, 3 available)|disk GB: 2 short (9 needed, 7 available)"},
		{"name", Values{"a": {"65"}}, "21"},
		{"name", Values{"a": {"99"}}, ""},
	} {
		var got []string
		for _, f := range c.Advise([]Fix{{Text: "{" + test.name + "}", If: test.name, Each: test.name}}, test.values, "") {
			got = append(got, f.Text)
		}
		if got := strings.Join(got, "|"); got != test.want {
			t.Errorf("%s of %v = %q, want %q", test.name, test.values, got, test.want)
		}
	}
}

func TestMistakesInComputedValues(t *testing.T) {
	for row, want := range map[string]string{
		"{as: sum, from: a}":    `"as" is one of excess, lookup, part, search, shortfall, size`,
		"{as: excess, from: a}": `excess needs 2 in "from"`,
		"{as: size}":            `size needs 1 in "from"`,
		"{as: lookup, from: a}": `take a "table"`,
	} {
		_, err := Parse(File{"team.yaml", []byte("version: 1\ncomputed:\n  x: " + row + "\n")})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", row, err, want)
		}
	}
}

func TestAFixCanDependOnSeveralValues(t *testing.T) {
	fixes := []Fix{{Text: "both", If: "a b"}, {Text: "a", If: "a", Unless: "b c"}, {Text: "neither", Unless: "a b"}}
	for want, values := range map[string]Values{"both": {"a": {"1"}, "b": {"1"}}, "a": {"a": {"1"}}, "neither": {}} {
		if got := new(Catalogue).Advise(fixes, values, ""); len(got) != 1 || got[0].Text != want {
			t.Errorf("for %v got %v, want %s", values, got, want)
		}
	}
}

func TestComputedValuesShapeAFixThatDoesNotNameThem(t *testing.T) {
	lookup := func(result string) computation {
		return computation{As: "lookup", From: Words{"site"}, Table: map[string]string{"eu": result}}
	}
	c := &Catalogue{tables: tables{Computed: map[string]computation{
		workerValue: lookup("etl@acme.iam.gserviceaccount.com"), "sdk_version": lookup("2.64.0"), "template": lookup("Word_Count"),
	}}}
	got := c.Advise([]Fix{{Command: "allow {account}"}, {Text: "Mended long ago.", Fixed: "2.50"}, {Text: "Upgrade.", Fixed: "2.70"}}, Values{"site": {"eu"}}, "")
	if len(got) != 2 || got[0].Command != "allow etl@acme.iam.gserviceaccount.com" || !strings.Contains(got[1].Text, "the template's latest version") {
		t.Errorf("got %+v, want the worker's account, and only the upgrade that is due, for a template", got)
	}
}

func TestEverySlipIsCapturedAsItsRowSpellsIt(t *testing.T) {
	expressions := regexp.MustCompile(strings.Join(Builtin().Expressions("slip"), "|"))
	for words := range Builtin().tables.Computed["slip_remedy"].Table {
		if got := expressions.FindString(words); got != words {
			t.Errorf("%q is captured as %q", words, got)
		}
	}
}

func TestPlaceholders(t *testing.T) {
	got := placeholders(`{a} {option:b_2} {{c}} {} {D} {1e} {f g} {option:} {option} {"h": 1} {_i} {j`)
	if want := []string{"a", "option:b_2", "c", "option"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
