package classify

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/logclassify/logclassify/rules"
)

// A doubt is a rule that checks may settle: a suspect, the cause, or missing evidence.
type doubt struct {
	rule *rules.Rule
	// A suspect has the symptom that it may explain, and is likeliest if the log points to it most.
	symptom   *sighting
	likeliest bool
	// cause is set for the cause that the log states.
	cause  *candidate
	values rules.Values
	checks []*pendingCheck
}

// A pendingCheck is one check of a doubt. It has no question if the log answers it, or lacks what it needs.
type pendingCheck struct {
	rules.CloudCheck
	question *Question
	Observation
	// assumed reports that the message did not name the caller or the API.
	assumed bool
}

// doubts returns what is worth a look, with the suspects first, in their order.
func (d *diagnosis) doubts() []*doubt {
	top := d.blamed()
	if top == nil || top.inferred && top.isCause() { // the log has proved a suspect
		return nil
	}
	doubts := d.suspectDoubts()
	if top.isCause() && !top.isUnknown() {
		decisive, _ := top.samples()
		doubts = append(doubts, &doubt{rule: top.rule, cause: top, values: d.values(top.rule, decisive)})
	}
	for _, m := range d.missing() {
		doubts = append(doubts, &doubt{rule: d.builtin(m.Rule)})
	}
	for _, doubt := range doubts {
		for _, check := range d.catalogue.Checks(doubt.rule) {
			pending := &pendingCheck{CloudCheck: check, Observation: Observation{Result: Unknown}}
			if d.found(check.RuledOutBy) != nil {
				pending.Result = RuledOut
			} else {
				pending.question, pending.assumed = d.question(doubt, check)
			}
			doubt.checks = append(doubt.checks, pending)
		}
	}
	return slices.DeleteFunc(doubts, func(doubt *doubt) bool { return len(doubt.checks) == 0 })
}

func (d *diagnosis) suspectDoubts() (doubts []*doubt) {
	if d.launched == nil || len(d.launched.Suspects) == 0 {
		return nil
	}
	add := func(r *rules.Rule, symptom *sighting) {
		if !slices.ContainsFunc(doubts, func(other *doubt) bool { return other.rule == r }) {
			doubts = append(doubts, &doubt{rule: r, symptom: symptom, likeliest: len(doubts) == 0, values: d.values(symptom.rule, symptom.First)})
		}
	}
	for _, suspect := range d.launched.Suspects {
		r := d.catalogue.Rule(suspect.Rule)
		add(r, d.found(r.Suspect.Of))
	}
	for _, s := range d.sightings {
		if s.rule.Role == rules.Symptom {
			for _, r := range d.catalogue.Unlisted(s.rule) {
				add(r, s)
			}
		}
	}
	return doubts
}

// question returns what to ask for a check, or nil if the log does not say what to look at.
func (d *diagnosis) question(doubt *doubt, check rules.CloudCheck) (q *Question, assumed bool) {
	values := withValues(d.facts, doubt.values)
	q = &Question{Probe: check.Probe, JobID: d.id, Project: d.Project, Region: d.Region, Job: d.info, Launcher: d.latest(rules.LaunchFailed) != nil}
	canAsk := true
	switch check.Probe {
	case rules.ImageAccess:
		q.Accesses = []rules.Access{{Principal: values.Get("principal")}}
		fallthrough
	case rules.ImageEntrypoint, rules.ImageUser, rules.ImageArchitecture, rules.ImageVariables, rules.ImageSize:
		q.Image = values.Get("image")
		canAsk = q.Image != ""
	case rules.Permission:
		q.Accesses = d.catalogue.Accesses(check, values)
		assumed = values.Get("principal") == ""
		canAsk = len(q.Accesses) > 0 && (!assumed || check.AsWorker)
	case rules.GoogleAccess:
		if subnet, host, region := doubt.values.Get("subnet"), doubt.values.Get("host_project"), values.Get("region"); subnet != "" && host != "" && region != "" {
			q.Subnet = fmt.Sprintf("projects/%s/regions/%s/subnetworks/%s", host, region, subnet)
		}
	case rules.APIEnabled:
		q.APIs, q.Consumer = values["api"], cmp.Or(values.Get("consumer"), d.Project)
		if assumed = len(q.APIs) == 0; assumed {
			q.APIs = check.APIs
		}
		canAsk = len(q.APIs) > 0
	}
	if !canAsk || q.Project == "" {
		return nil, false
	}
	return q, assumed
}
