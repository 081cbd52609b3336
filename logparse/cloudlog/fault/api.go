package fault

import (
	"strings"

	"al.essio.dev/pkg/shellescape"
)

// API is any other service, by the name of its host, called on behalf of a project.
// Its errors of kind [Denied] and [NotFound] have no command for a missing role or resource.
func API(host, project string) Target {
	return Target{service: host, api: strings.TrimSuffix(host, ".googleapis.com"), resource: "a resource", role: "a role", project: shellescape.Quote(project)}
}
