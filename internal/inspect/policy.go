package inspect

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/rules"
)

const (
	bucketPrefix  = "//storage.googleapis.com/projects/_/buckets/"
	projectPrefix = "//cloudresourcemanager.googleapis.com/projects/"
	// maxRoles bounds the roles of one account in one policy whose permissions are read.
	maxRoles = 20
)

// policyAPIs give a resource's policy at /v1/NAME:getIamPolicy.
var policyAPIs = []string{"artifactregistry", "cloudkms", "pubsub", "secretmanager"}

// findGrant returns a role that gives the access without a condition, and the resource
// on which it is bound: a's own, or its project. The role is empty if none could be found.
func (v *visit) findGrant(project string, a rules.Access) (role, on string) {
	for _, find := range []func() string{func() string { return a.Resource }, func() string { return v.projectOf(project, a.Resource) }} {
		on = find()
		held := v.rolesOn(project, on, a.Principal)
		if slices.Contains(held, a.Role) {
			return a.Role, on
		}
		held = held[:min(len(held), maxRoles)]
		if i := slices.Index(sideBySide(held, func(role string) bool { return v.roleHolds(project, role, a.Permission) }), true); i >= 0 {
			return held[i], on
		}
	}
	return "", ""
}

// projectOf returns the full name of the project that holds a resource, or "".
func (v *visit) projectOf(project, resource string) string {
	if bucket, ok := strings.CutPrefix(resource, bucketPrefix); ok {
		found, err := fetch[struct{ ProjectNumber string }](v, call{api: "storage", path: segments("/storage/v1/b/%s?fields=projectNumber", bucket), project: project})
		if err != nil || found.ProjectNumber == "" {
			return ""
		}
		return projectPrefix + found.ProjectNumber
	}
	_, name := splitResource(resource)
	if parts := strings.Split(name, "/"); len(parts) > 1 && parts[0] == "projects" && parts[1] != "-" {
		return projectPrefix + parts[1]
	}
	return ""
}

// rolesOn returns the roles that a resource's own policy gives to principal by name and without a condition.
func (v *visit) rolesOn(project, resource, principal string) (roles []string) {
	api, name := splitResource(resource)
	c := call{api: api, project: project}
	switch {
	case strings.HasPrefix(resource, bucketPrefix):
		c.path = segments("/storage/v1/b/%s/iam?optionsRequestedPolicyVersion=3", strings.TrimPrefix(resource, bucketPrefix))
	case strings.HasPrefix(resource, projectPrefix):
		c.path = segments("/v1/projects/%s:getIamPolicy", strings.TrimPrefix(resource, projectPrefix))
		c.body = map[string]any{"options": map[string]int{"requestedPolicyVersion": 3}}
	case slices.Contains(policyAPIs, api):
		c.path = resourcePath(name) + ":getIamPolicy?options.requestedPolicyVersion=3"
	default:
		return nil
	}
	policy, _ := fetch[struct {
		Bindings []struct {
			Role      string
			Members   []string
			Condition *struct{}
		}
	}](v, c) // a policy that cannot be read shows no grant
	for _, binding := range policy.Bindings {
		if binding.Condition == nil && slices.ContainsFunc(binding.Members, func(member string) bool {
			return strings.EqualFold(member, "serviceAccount:"+principal) || strings.EqualFold(member, "user:"+principal) ||
				member == "allUsers" || member == "allAuthenticatedUsers"
		}) {
			roles = append(roles, binding.Role)
		}
	}
	return roles
}

func (v *visit) roleHolds(project, role, permission string) bool {
	found, _ := fetch[struct {
		IncludedPermissions []string
		Stage               string
		Deleted             bool
	}](v, call{api: "iam", path: resourcePath(role), project: project})
	return slices.Contains(found.IncludedPermissions, permission) && found.Stage != "DISABLED" && !found.Deleted
}

// resourcePath returns the path of a name such as projects/P/topics/T.
func resourcePath(name string) string {
	parts := strings.Split(name, "/")
	return segments("/v1"+strings.Repeat("/%s", len(parts)), parts...)
}
