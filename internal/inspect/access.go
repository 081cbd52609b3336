package inspect

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/rules"
)

const troubleshooterSource = "Policy Troubleshooter"

// permissions asks whether someone lacks any of the accesses in q.
func (v *visit) permissions(q classify.Question) classify.Observation {
	accesses := slices.Clone(q.Accesses)
	for i := range accesses {
		if accesses[i].Principal == "" {
			accesses[i].Principal = v.account(q)
		}
	}
	parts := sideBySide(accesses, func(a rules.Access) classify.Observation {
		o := v.permission(q.Project, a)
		for name, value := range map[string]string{"principal": a.Principal, "permission": a.Permission, "resource": a.Resource} {
			o.Values.Set(name, value)
		}
		return o
	})
	if o, ok := gravest(parts); ok {
		return o
	}
	var details []string
	for _, part := range parts {
		details = append(details, part.Detail)
	}
	if first := accesses[0]; len(parts) > 1 && !slices.ContainsFunc(accesses, func(a rules.Access) bool { return a.Resource != first.Resource }) {
		for _, a := range accesses[1:] {
			first.Permission += ", " + a.Permission
		}
		details = []string{strings.Replace(parts[0].Detail, accesses[0].Permission, first.Permission, 1)}
	}
	parts[0].Detail = strings.Join(details, " ")
	return parts[0]
}

// permission asks Policy Troubleshooter, which alone sees inherited roles, groups and deny
// policies. Without its answer, a policy can show that a permission is held, but never that it is not.
func (v *visit) permission(project string, a rules.Access) classify.Observation {
	if a.Principal == "" {
		return unknown("Neither the log nor the Dataflow API names the account.")
	}
	reply, err := fetch[struct {
		OverallAccessState    string
		DenyPolicyExplanation struct{ DenyAccessState string }
	}](v, call{api: "policytroubleshooter", path: "/v3/iam:troubleshoot", needs: "roles/iam.securityReviewer", project: project,
		body: map[string]any{"accessTuple": map[string]string{"principal": a.Principal, "permission": a.Permission, "fullResourceName": a.Resource}}})
	access := a.Permission + " on " + shortName(a.Resource)
	switch {
	case reply.OverallAccessState == "CAN_ACCESS":
		return observation(classify.RuledOut, troubleshooterSource, "%s has %s.", a.Principal, access)
	case reply.OverallAccessState == "CANNOT_ACCESS" && reply.DenyPolicyExplanation.DenyAccessState == "DENY_ACCESS_STATE_DENIED":
		o := observation(classify.Confirmed, troubleshooterSource, "A deny policy refuses %s %s.", a.Principal, access)
		o.Values.Set("deny_policy", "yes")
		return o
	case reply.OverallAccessState == "CANNOT_ACCESS":
		return observation(classify.Confirmed, troubleshooterSource, "%s lacks %s.", a.Principal, access)
	case reply.OverallAccessState == "UNKNOWN_CONDITIONAL":
		return unknown("Whether %s has %s depends on a condition in a policy.", a.Principal, access)
	}
	if role, on := v.findGrant(project, a); role != "" {
		return observation(classify.RuledOut, "IAM", "%s has %s, through %s on %s. Deny policies were not read.", a.Principal, access, role, shortName(on))
	}
	return failed(cmp.Or(err, errors.New("you may not see all the policies and groups that decide it")))
}

// shortName gives gs://BUCKET for a bucket, and for other resources the name without its service.
func shortName(resource string) string {
	if bucket, ok := strings.CutPrefix(resource, bucketPrefix); ok {
		return "gs://" + bucket
	}
	_, name := splitResource(resource)
	return name
}

// splitResource takes //API.googleapis.com/NAME apart.
func splitResource(resource string) (api, name string) {
	api, name, _ = strings.Cut(strings.TrimPrefix(resource, "//"), ".googleapis.com/")
	return api, name
}
