package rules

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// A Probe is a kind of fact that can be looked up in Google Cloud.
type Probe string

// The probes, each with the fault that it looks for.
const (
	ImageEntrypoint   Probe = "image-entrypoint"   // it is not the template launcher
	ImageUser         Probe = "image-user"         // it is not root
	ImageArchitecture Probe = "image-architecture" // it is not the launcher VM's
	ImageVariables    Probe = "image-variables"    // one that the launcher needs is not set
	ImageSize         Probe = "image-size"         // the image is very large
	ImageAccess       Probe = "image-access"       // the account may not pull the image
	Permission        Probe = "permission"         // the account lacks a permission on a resource
	GoogleAccess      Probe = "google-access"      // a VM with no external address has no way to Google's APIs
	APIEnabled        Probe = "api-enabled"        // an API is disabled
	ExternalIPPolicy  Probe = "external-ip-policy" // an organisation policy forbids external addresses
	SerialPortPolicy  Probe = "serial-port-policy" // one forbids logging serial output
)

var probes = []Probe{ImageEntrypoint, ImageUser, ImageArchitecture, ImageVariables, ImageSize, ImageAccess,
	Permission, GoogleAccess, APIEnabled, ExternalIPPolicy, SerialPortPolicy}

// A CloudCheck says which rules a [Probe] settles. A rule is confirmed by any one of
// its checks, and ruled out by all of them together.
type CloudCheck struct {
	// Name is the check's key in a rule file.
	Name string `yaml:"-"`
	// What is the thing that is looked at, such as "the image's entrypoint".
	What  string `yaml:"what"`
	Probe Probe  `yaml:"probe"`
	// Settles names rules. The check is made when one is a suspect, the cause, or missing evidence.
	Settles []string `yaml:"settles"`
	// Also names symptoms that the settled rules may explain without being listed as suspects.
	Also []string `yaml:"also"`
	// RuledOutBy names messages that show that the fault was absent at the time, so that no call is made.
	RuledOutBy []string `yaml:"ruled_out_by"`
	// Weak means that the fault may be harmless, so it confirms only the log's own likeliest suspect.
	Weak bool `yaml:"weak"`
	// Permissions are looked for in place of those that the message denies.
	Permissions []string `yaml:"permissions"`
	// AsWorker means that a call whose message names no caller was made by the worker service account.
	AsWorker bool `yaml:"as_worker"`
	// APIs are looked for if the message names none.
	APIs []string `yaml:"apis"`
	// Command makes the check by hand.
	Command string `yaml:"command"`
	// Mended is the advice for a cause whose fault is gone, and Confirmed goes before that of one whose fault is found.
	Mended    []Fix `yaml:"mended"`
	Confirmed []Fix `yaml:"confirmed"`
}

// Checks returns the checks that settle r, in the order of their names.
func (c *Catalogue) Checks(r *Rule) []CloudCheck {
	var checks []CloudCheck
	for _, name := range slices.Sorted(maps.Keys(c.tables.Checks)) {
		if check := c.tables.Checks[name]; r.In(check.Settles) {
			check.Name = name
			checks = append(checks, check)
		}
	}
	return checks
}

// An Access is a permission that someone needs on one resource.
type Access struct {
	// Principal is an e-mail address. It is empty if the message does not say who was denied.
	Principal  string
	Permission string
	// Role is the least predefined role that holds the permission.
	Role string
	// Resource is a full resource name, such as //storage.googleapis.com/projects/_/buckets/NAME.
	Resource string
}

// Accesses returns what a check of permissions must find, given the values in a message.
// It returns nil unless the role table knows every permission and the values name one resource for each.
func (c *Catalogue) Accesses(check CloudCheck, values Values) []Access {
	names := check.Permissions
	if len(names) == 0 {
		names = c.denied(values)
	}
	if len(names) > maxRepeats {
		return nil
	}
	var accesses []Access
	for _, name := range names {
		p, principal := c.tables.Permissions[name], only(values[principalValue])
		named := maps.Clone(values)
		named[accountValue] = slices.DeleteFunc(slices.Clone(values[accountValue]), func(a string) bool { return a == principal })
		// The lack of a permission on a wider resource says nothing of the one that a message denies.
		kinds := []string{p.Resource}
		if len(check.Permissions) > 0 {
			kinds = c.tables.outwards(p.Resource)
		}
		resource := ""
		for _, kind := range kinds {
			resource = cmp.Or(resource, c.tables.Resources[kind].fullName(named))
		}
		if resource == "" || len(values[principalValue]) > 1 {
			return nil
		}
		accesses = append(accesses, Access{principal, name, p.Role, resource})
	}
	return accesses
}

// fullName returns "" unless values name exactly one such resource.
func (r resource) fullName(values Values) string {
	if slices.ContainsFunc(placeholders(r.FullName), func(part string) bool { return only(values[part]) == "" }) {
		return ""
	}
	return replace(r.FullName, func(part, _, _ string) string { return values.Get(part) })
}

// checkChecks returns the mistakes in t's checks, which may refer to the permissions of all and the rules in ids.
func (t *tables) checkChecks(all *tables, ids map[string]*Rule) []mistake {
	var mistakes []mistake
	for _, name := range slices.Sorted(maps.Keys(t.Checks)) {
		check := t.Checks[name]
		require := func(ok bool, field, text string) {
			if !ok {
				mistakes = append(mistakes, mistake{path: []any{"checks", name, field}, text: fmt.Sprintf("check %q: %s", name, text)})
			}
		}
		require(slices.Equal(placeholders("{"+name+"}"), []string{name}), "", "a name has lower-case letters, digits and _, such as staging_bucket")
		require(check.What != "", "what", `a check needs "what"`)
		require(slices.Contains(probes, check.Probe), "probe", fmt.Sprintf("probe %q is not one of %s", check.Probe, strings.Trim(fmt.Sprint(probes), "[]")))
		for field, list := range map[string][]string{"settles": check.Settles, "also": check.Also, "ruled_out_by": check.RuledOutBy} {
			for _, id := range list {
				if ids[id] == nil && !strings.HasSuffix(id, "*") {
					require(false, field, fmt.Sprintf("there is no rule %q%s", id, suggestion(id, slices.Sorted(maps.Keys(ids)))))
				}
			}
		}
		for _, p := range check.Permissions {
			require(all.Permissions[p].Role != "", "permissions", fmt.Sprintf("the role table has no permission %q", p))
		}
	}
	return mistakes
}

// Unlisted returns the rules that a check looks for after the symptom, though they are not among its suspects.
func (c *Catalogue) Unlisted(symptom *Rule) []*Rule {
	var settled []string
	for _, check := range c.tables.Checks {
		if symptom.In(check.Also) {
			settled = append(settled, check.Settles...)
		}
	}
	return slices.DeleteFunc(c.Rules(), func(r *Rule) bool { return !r.In(settled) || r.Suspect != nil && symptom.In(r.Suspect.Of) })
}
