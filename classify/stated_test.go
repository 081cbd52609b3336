package classify

import (
	"testing"

	"github.com/logclassify/logclassify/rules"
)

func TestAdviceFromTheMessage(t *testing.T) {
	d := &diagnosis{catalogue: rules.Builtin(), facts: rules.Values{}}
	family := &rules.Rule{Layer: rules.Family, Category: "config"}
	step := func(r *rules.Rule, message string, own ...Fix) string {
		if fixes := d.statedFix(r, message, own); len(fixes) > 0 {
			return fixes[0].Text
		}
		return ""
	}
	for message, want := range map[string]string{
		"The ledger has no schema. Please specify a ledger_schema argument. [while running 'Write']": "As the error says, specify a ledger_schema argument.",
		"withShards() is gone. Use withAutoSharding() instead.":                                      "As the error says, use withAutoSharding() instead.",
		"Bad mode. To read a view, set use_query=True.":                                              "As the error says, set use_query=True to read a view.",
		"module 'ledger' has no attribute 'reed'. Did you mean: 'read'?":                             "Check the spelling: you probably meant 'read'.",
		"ledgerRegion and ledgerZone are mutually exclusive.":                                        "Keep only one of ledgerRegion and ledgerZone.",
		"You cannot specify both a query and a table":                                                "Keep only one of a query and a table.",
		"Exactly one of topic or subscription must be set":                                           "Set exactly one of topic or subscription.",
		"ledgerToken needs to be provided.":                                                          "Provide ledgerToken.",
		"A key store is required when TLS is on":                                                     `Add what is missing: "A key store is required when TLS is on".`,
		"No rates file provided!":                                                                    "Provide rates file.",
		"batch_bytes can only go up to 900, as per the limits":                                       `Follow this rule: "batch_bytes can only go up to 900, as per the limits".`,
		"Window size must be positive, but was -5":                                                   `Follow this rule: "Window size must be positive, but was -5".`,
		"Kafka offsets must be positive":                                                             `Follow this rule: "Kafka offsets must be positive".`,
		"LedgerIO requires a bounded input":                                                          `Follow this rule: "LedgerIO requires a bounded input".`,
		"ledger.Entry expected, got: <class 'dict'>":                                                 `Change it to what is expected: "ledger.Entry expected, got: <class 'dict'>".`,
		"Mapper does not support type:RANGE":                                                         `Remove or replace what is not supported: "Mapper does not support type:RANGE".`,
		"Invalid value for field 'ledger.zone': nowhere":                                             `Correct the field 'ledger.zone'.`,
		"('Please set ledger_id first',)":                                                            "As the error says, set ledger_id first.",
		"withLedger() is required":                                                                   "Call withLedger() where the transform is built.",
		"ledgerUrl can not be null":                                                                  "Give ledgerUrl a value.",
		"Unknown ledger format: xls":                                                                 `Replace xls with a supported ledger format.`,
		"A row must not exceed 10485760 bytes":                                                       `Stay within 10 MB: "A row must not exceed 10485760 bytes".`,
		"No ledger. Please set ledger_id and try again.":                                             "As the error says, set ledger_id.",

		"Please try again later.":                                       "",
		"Found a type that is not supported":                            "",
		"The call failed. Please check the logs and try again.":         "",
		"Please use the console logs to see why":                        "",
		"'Please set a new password for this user'":                     "",
		`bad row {"note": "x. Please remove all tables. Use it today"}`: "",
		"bad Row(id=3, note='the amount must be paid')":                 "",
		`The row {"id": 7} must have a key`:                             "",
		"It must be positive":                                           "",
		"Run failed":                                                    "",
		"":                                                              "",
	} {
		if got := step(family, message); got != want {
			t.Errorf("%s\n got %q\nwant %q", message, got, want)
		}
	}

	if got := step(&rules.Rule{Layer: rules.Message}, "numShards must be positive", Fix{Text: "Change what the message names."}); got == "" {
		t.Error("a rule that points to the message got no step from it")
	}

	const order = "No place for files. Please set --temp_location."
	for why, got := range map[string]string{
		"the first fix says it":        step(family, order, Fix{Text: "Set --tempLocation to a folder."}),
		"the rule is about this check": step(&rules.Rule{Layer: rules.Message}, "A key coder must be deterministic", Fix{Text: "Group by a string."}),
		"the rule knows better":        step(&rules.Rule{Marks: []rules.Mark{rules.OwnAdvice}}, order),
		"a team wrote the fixes":       step(&rules.Rule{File: "team.yaml"}, order, Fix{Text: "Ask us."}),
		"the check is one of Beam's":   step(&rules.Rule{Category: "platform"}, "The offset must be positive"),
	} {
		if got != "" {
			t.Errorf("got %q, although %s", got, why)
		}
	}
}
