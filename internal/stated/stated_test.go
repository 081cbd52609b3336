package stated

import (
	"slices"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

func TestSentences(t *testing.T) {
	for message, want := range map[string][]string{
		"No shop. Set one, e.g. eu. [while running 'Use x']": {"No shop", "Set one, e.g. eu"},
		"No shop.\nSet one":                       {"No shop", "Set one"},
		"Bad row {'note': 'Use a pen.'} in input": {"Bad row … in input"},
		"('Set the shop first.',)":                {"Set the shop first"},
		`"Name the shop in each row.'shop' `:      {"Name the shop in each row", "'shop'"},
		"'No such shop is known. Add it first.'":  {"No such shop is known", "Add it first"},
		"'use the side door please'":              {"…"},
		"Short. " + strings.Repeat("long ", 500):  {"Short"},
	} {
		if got := sentences(message); !slices.Equal(got, want) {
			t.Errorf("sentences(%.60q) = %q, want %q", message, got, want)
		}
	}
}

func TestSteps(t *testing.T) {
	catalogue := rules.Builtin()
	first := catalogue.Rule("advice/first")
	for message, want := range map[string]string{
		"Invalid ledger kind:XLS. Supported ledger kinds: CSV, TSV": "Use one of these: CSV, TSV.",
		"Invalid rounding UP. Expecting ('EVEN', 'DOWN')":           "Use one of these: ('EVEN', 'DOWN').",
		"Attribute currency is missing for account Sales":           "Add attribute currency to account Sales.",
		"Unsupported ledger type: XLS":                              "Replace XLS with a supported ledger type.",
		"Provided shop code is invalid":                             "Correct the shop code.",
		"soon is not a recognizable value for DATE":                 "Replace soon with a valid DATE.",
		"'No shop is set for this row. Please add a shop column.'":  "As the error says, add a shop column.",
		"No files match the pattern: gs://acme/in/*.csv":            "Correct the path gs://acme/in/*.csv, or put the files there: it matches no file.",
		"Did you mean to pass a list?":                              "As the error says, pass a list.",
		"Invalid ledger kind:XLS. Supported ledger kinds:CSV,TSV":   "Use one of these: CSV,TSV.",
		"Invalid ledger file format, got: XLS":                      "Replace XLS with a valid ledger file format.",
		"The ledger has 2 pages. Minimum allowed is 4.":             `Keep to the limit: "Minimum allowed is 4".`,
		"The ledger contains more than one currency":                `Keep only one: "The ledger contains more than one currency".`,
		"A shop must be provided":                                   "Provide a shop.",

		"Cannot parse dueDate `soon`":                            "Correct the format of the value: \"Cannot parse dueDate `soon`\".",
		"The number of debits does not match that of credits":    `Make the two counts equal: "The number of debits does not match that of credits".`,
		"Failed to open: the rate (-2) cannot be negative":       `Follow this rule: "Failed to open: the rate (-2) cannot be negative".`,
		"If rates are given, they must come last":                `Follow this rule: "If rates are given, they must come last".`,
		"If no shop is named then a region is required":          `Add what is missing: "If no shop is named then a region is required".`,
		"Refunds are not supported on closed ledgers":            `Remove or replace what is not supported: "Refunds are not supported on closed ledgers".`,
		"A read in the constructor only supports the root entry": `Use only what is supported: "A read in the constructor only supports the root entry".`,

		"The ledger is out of balance":                "",
		"Bad row {'note': 'Please use the red door'}": "",
		"Please check the logs for the cause":         "",
	} {
		got := ""
		if steps := catalogue.Advise(first.Fixes, Find(first, message), "java"); len(steps) > 0 {
			got = steps[0].Text
		}
		if got != want {
			t.Errorf("%q gives %q, want %q", message, got, want)
		}
	}
}

func TestIsSaid(t *testing.T) {
	found := Find(rules.Builtin().Rule("advice/first"), "For all of these long jobs: temp_location must be set")
	if !IsSaid(found, "Pass --tempLocation.") || IsSaid(found, "Pass --region.") {
		t.Errorf("IsSaid does not go by the captures of %q", found)
	}
}
