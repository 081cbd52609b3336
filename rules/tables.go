package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// tables are the top-level keys of a rule file other than its rules and values.
type tables struct {
	Permissions map[string]permission `yaml:"permissions"`
	Resources   map[string]resource   `yaml:"resources"`
	// Options holds, for an option and an SDK, a flag that differs by more than case.
	Options  map[string]map[string]string `yaml:"options"`
	Frames   []FrameSet                   `yaml:"frames"`
	Computed map[string]computation       `yaml:"computed"`
	Changes  map[string]ChangeKind        `yaml:"changes"`
	Checks   map[string]CloudCheck        `yaml:"checks"`
}

// with returns t with the rows of docs added. A row replaces one of the same key.
func (t tables) with(docs []*document) tables {
	for _, doc := range docs {
		t.Permissions = merged(t.Permissions, doc.Tables.Permissions)
		t.Resources = merged(t.Resources, doc.Tables.Resources)
		t.Options = merged(t.Options, doc.Tables.Options)
		t.Computed = merged(t.Computed, doc.Tables.Computed)
		t.Changes = merged(t.Changes, doc.Tables.Changes)
		t.Checks = merged(t.Checks, doc.Tables.Checks)
		t.Frames = slices.Concat(t.Frames, doc.Tables.Frames)
	}
	return t
}

// merged changes neither map, and may return one of them.
func merged[V any](base, more map[string]V) map[string]V {
	if len(base) == 0 {
		return more
	}
	if len(more) > 0 {
		base = maps.Clone(base)
		maps.Copy(base, more)
	}
	return base
}

// check returns the mistakes in t, whose rows may refer to those of all.
func (t *tables) check(all *tables) []mistake {
	mistakes := append(checkFrames(t.Frames), checkChanges(t.Changes)...)
	require := func(ok bool, table, key, field, text string) {
		if !ok {
			mistakes = append(mistakes, mistake{path: []any{table, key, field}, text: fmt.Sprintf("%s %q: %s", strings.TrimSuffix(table, "s"), key, text)})
		}
	}
	kinds := slices.Sorted(maps.Keys(all.Resources))
	refer := func(table, key, field, kind string) {
		if !slices.Contains(kinds, kind) {
			require(false, table, key, field, fmt.Sprintf("there is no resource %q%s", kind, suggestion(kind, kinds)))
		}
	}
	for name, p := range t.Permissions {
		require(isPermission(name), "permissions", name, "", "a permission has three parts, such as storage.objects.get")
		require(strings.Contains(p.Role, "roles/"), "permissions", name, "role", "a role is roles/NAME, or the full name of a custom one")
		require(!slices.Contains(p.Words, ""), "permissions", name, "words", "a phrase is empty")
		refer("permissions", name, "resource", p.Resource)
	}
	for kind, r := range t.Resources {
		require(r.Name != "", "resources", kind, "name", `a resource needs "name"`)
		require(strings.Contains(r.Command, "{role}") && strings.Contains(r.Command, "{member}"), "resources", kind, "command", "the command must use {role} and {member}")
		if r.Wider != "" {
			refer("resources", kind, "wider", r.Wider)
		}
	}
	for option, flags := range t.Options {
		for sdk, flag := range flags {
			require(slices.Contains(sdks, sdk), "options", option, sdk, fmt.Sprintf("%q is not one of %s", sdk, strings.Join(sdks, ", ")))
			require(strings.HasPrefix(flag, "--"), "options", option, sdk, "a flag starts with --")
		}
	}
	for name, c := range t.Computed {
		require(c.mistake() == "", "computed", name, "", c.mistake())
	}
	slices.SortFunc(mistakes, func(a, b mistake) int { return strings.Compare(a.text, b.text) })
	return mistakes
}

func isPermission(name string) bool { return strings.Count(name, ".") == 2 }
