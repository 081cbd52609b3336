package inspect

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
)

const (
	usageSource  = "Service Usage"
	policySource = "Organization Policy"
)

func (v *visit) apisEnabled(q classify.Question) classify.Observation {
	const maxAPIs = 10
	apis := q.APIs[:min(len(q.APIs), maxAPIs)]
	o, ok := gravest(sideBySide(apis, func(api string) classify.Observation {
		service, err := fetch[struct{ State string }](v, call{api: "serviceusage", path: segments("/v1/projects/%s/services/%s?fields=state", q.Consumer, api),
			needs: "serviceusage.services.get in the project " + q.Consumer, project: q.Project})
		switch {
		case err != nil:
			return failed(err)
		case service.State == "ENABLED":
			return classify.Observation{Result: classify.RuledOut}
		case service.State != "DISABLED":
			return unknown("%s gives no state for %s.", usageSource, api)
		}
		o := observation(classify.Confirmed, usageSource, "%s is disabled in the project %s.", api, q.Consumer)
		o.Values.Set("api", api)
		return o
	}))
	if !ok {
		o = observation(classify.RuledOut, usageSource, "Enabled in the project %s: %s.", q.Consumer, strings.Join(apis, ", "))
	}
	if o.Result == classify.Unknown {
		o.Values.Set("consumer", q.Consumer)
	}
	return o
}

// A policyRule is one rule of an organisation policy, with its conditions already evaluated.
type policyRule struct {
	Enforce, AllowAll, DenyAll bool
	Values                     struct{ AllowedValues []string }
}

func (v *visit) policyRules(project, constraint string) ([]policyRule, error) {
	policy, err := fetch[struct{ Spec struct{ Rules []policyRule } }](v, call{api: "orgpolicy",
		path: segments("/v2/projects/%s/policies/%s:getEffectivePolicy", project, constraint), needs: "orgpolicy.policy.get", project: project})
	return policy.Spec.Rules, err
}

func (v *visit) externalIPPolicy(project string) classify.Observation {
	const constraint = "compute.vmExternalIpAccess"
	list, err := v.policyRules(project, constraint)
	has := func(holds func(policyRule) bool) bool { return slices.ContainsFunc(list, holds) }
	switch {
	case err != nil:
		return failed(err)
	case has(func(r policyRule) bool { return r.DenyAll }):
		return observation(classify.Confirmed, policySource, "%s forbids external addresses in the project %s.", constraint, project)
	case has(func(r policyRule) bool { return len(r.Values.AllowedValues) > 0 }) && !has(func(r policyRule) bool { return r.AllowAll }):
		return observation(classify.Confirmed, policySource, "%s allows external addresses only for the VMs that it names, and Dataflow's have new names in each job.", constraint)
	}
	return observation(classify.RuledOut, policySource, "%s allows external addresses in the project %s.", constraint, project)
}

func (v *visit) serialPortPolicy(project string) classify.Observation {
	const constraint = "compute.disableSerialPortLogging"
	switch list, err := v.policyRules(project, constraint); {
	case err != nil:
		return failed(err)
	case slices.ContainsFunc(list, func(r policyRule) bool { return r.Enforce }):
		return observation(classify.Confirmed, policySource, "%s is enforced in the project %s. That hides evidence, and fails no launch.", constraint, project)
	}
	return observation(classify.RuledOut, policySource, "%s is not enforced in the project %s, so a launch may log serial output.", constraint, project)
}
