package rules

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

// grantNamed is the [Fix.Grant] that has no permission to fall back on.
const grantNamed = "true"

// The values from which a grant is made, besides those that name its resource.
const (
	permissionValue = "permission"
	wordsValue      = "permission_words" // made from the role table by [tables.wordsExpression]
	principalValue  = "principal"        // whoever the message says was denied
	accountValue    = "account"          // any service account in the message
	workerValue     = "worker_account"   // the account that the job runs as
)

// A permission is a row of the role table.
type permission struct {
	// Role is the least predefined role that holds the permission.
	Role string `yaml:"role"`
	// Resource is the narrowest kind of resource that takes a binding for it.
	Resource string `yaml:"resource"`
	// Words are phrases by which a message refuses the permission without naming it.
	Words []string `yaml:"words"`
	// Note follows the advice.
	Note string `yaml:"note"`
}

// A resource is a kind of thing on which a role can be granted.
type resource struct {
	// Name is how advice calls it. A message names the resource if it holds every value used here.
	Name string `yaml:"name"`
	// Command grants {role} to {member}.
	Command string `yaml:"command"`
	// FullName is its full resource name, by which a check asks who has access. It may be empty.
	FullName string `yaml:"full_name"`
	// Wider is the kind that is tried when a message does not name this one.
	Wider string `yaml:"wider"`
}

// grants turns f, which asks for a grant, into one step for each role that is lacking.
func (c *Catalogue) grants(f Fix, values Values, sdks Words) []Fix {
	denied := c.denied(values)
	named := len(denied) > 0
	if !named {
		denied = []string{f.Grant}
	}
	var steps []Fix
	for _, name := range denied[:min(len(denied), maxRepeats)] {
		step := c.findRole(name)
		if p, known := c.tables.Permissions[name]; known {
			step = c.grant(p, f.To, values)
			step.Text = sentences(step.Text, c.expandText(p.Note, values, sdks))
			if named {
				step.Text = sentences(name+" is missing.", step.Text)
			}
		}
		// Beside a permission to assume, the text gives the reason for assuming it.
		if f.Grant == grantNamed || !named {
			step.Text = sentences(c.expandText(f.Text, values, sdks), step.Text)
		}
		steps = append(steps, step)
	}
	return steps
}

// denied returns the permissions that the message refuses, by name or else in words.
func (c *Catalogue) denied(values Values) []string {
	if names := values[permissionValue]; len(names) > 0 {
		return names
	}
	var names []string
	for name, p := range c.tables.Permissions {
		for _, said := range values[wordsValue] {
			if slices.ContainsFunc(p.Words, func(w string) bool { return strings.EqualFold(w, said) }) {
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names
}

// findRole is the step for a permission that the table lacks. It grants nothing.
func (c *Catalogue) findRole(name string) Fix {
	service, _, _ := strings.Cut(name, ".")
	values := Values{}
	if name != grantNamed {
		values = Values{permissionValue: {name}, "service": {service}}
	}
	return c.expand(Fix{
		Text: "Look up {permission} at https://cloud.google.com/iam/docs/roles-permissions, and give the account that made the call " +
			"the smallest role that holds it, on that one resource. These are the service's roles.",
		Command: "gcloud iam roles list --filter=name:roles/{service} --format='value(name,title)'",
	}, values, nil)
}

// grant returns the step that binds p's role. to is [Fix.To].
func (c *Catalogue) grant(p permission, to string, values Values) Fix {
	values = maps.Clone(values)
	if values == nil {
		values = Values{}
	}
	principal := cmp.Or(only(values[principalValue]), to)
	values[accountValue] = slices.DeleteFunc(slices.Clone(values[accountValue]), func(a string) bool { return a == principal })
	r, doubt := c.locate(p.Resource, values)
	if principal == "" && len(values[principalValue]) == 0 && !slices.Contains(placeholders(r.Name), accountValue) {
		principal = only(values[accountValue])
	}
	if worker := only(values[workerValue]); principal == "" && len(values[principalValue]) == 0 && worker != "" {
		principal, doubt = worker, sentences("That is the job's worker service account; the message does not name the caller.", doubt)
	}
	member := "user:" + principal
	switch {
	case principal == "":
		principal, member = "the caller", "serviceAccount:EMAIL"
		doubt = sentences("On a worker or launcher, that is the worker service account; for a person, write user:EMAIL.", doubt)
	case strings.HasSuffix(principal, ".gserviceaccount.com"):
		member = "serviceAccount:" + principal
	}
	values["member"], values["role"] = []string{member}, []string{p.Role}
	step := c.expand(Fix{Text: r.Name, Command: r.Command}, values, nil)
	step.Text = sentences(fmt.Sprintf("Grant %s on %s to %s.", p.Role, step.Text, principal), doubt)
	return step
}

// locate returns the narrowest resource, from kind outwards, that values name,
// or else kind itself, and a sentence on what the message left open. Where the
// message names several it picks none, and deletes them from values.
func (c *Catalogue) locate(kind string, values Values) (r resource, doubt string) {
	for i, at := range c.tables.outwards(kind) {
		r := c.tables.Resources[at]
		parts := placeholders(r.Name)
		if slices.ContainsFunc(parts, func(part string) bool { return len(values[part]) == 0 }) {
			continue
		}
		for _, part := range parts {
			if len(values[part]) > 1 {
				doubt = "The message names " + strings.Join(values[part], " and ") + ": fill in the one that was refused."
				delete(values, part)
			}
		}
		if i > 0 {
			doubt = sentences(fmt.Sprintf("The message does not name the %s; if you know it, grant the role there instead.", kind), doubt)
		}
		return r, doubt
	}
	return c.tables.Resources[kind], ""
}

// outwards returns kind and the kinds wider than it, each once.
func (t *tables) outwards(kind string) []string {
	var kinds []string
	for ; kind != "" && !slices.Contains(kinds, kind); kind = t.Resources[kind].Wider {
		kinds = append(kinds, kind)
	}
	return kinds
}

// grantValues returns the names of the values that a grant may use.
func (t *tables) grantValues() []string {
	names := []string{permissionValue, wordsValue, principalValue, accountValue}
	for _, r := range t.Resources {
		names = append(names, placeholders(r.Name+r.Command)...)
	}
	return slices.DeleteFunc(names, func(name string) bool { return name == "member" || name == "role" })
}

// wordsExpression returns the expression that captures any permission's words.
func (t *tables) wordsExpression() string {
	var phrases []string
	for _, p := range t.Permissions {
		for _, w := range p.Words {
			phrases = append(phrases, regexp.QuoteMeta(w))
		}
	}
	// The longest first, so that a phrase cannot hide one that it begins.
	slices.SortFunc(phrases, func(a, b string) int { return cmp.Or(len(b)-len(a), strings.Compare(a, b)) })
	return "(?i)(?P<" + wordsValue + ">" + strings.Join(phrases, "|") + ")"
}

// only returns the list's value if it has exactly one.
func only(list []string) string {
	if len(list) != 1 {
		return ""
	}
	return list[0]
}

func sentences(first, second string) string { return strings.TrimSpace(first + " " + second) }
