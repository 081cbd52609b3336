package rules

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"al.essio.dev/pkg/shellescape"
)

// Values maps a name to its distinct captures, in the order found.
type Values map[string][]string

// Set gives name a value, unless it has one or value is empty.
func (v Values) Set(name, value string) {
	if len(v[name]) == 0 && value != "" {
		v[name] = []string{value}
	}
}

// Get returns the first value of name, or "".
func (v Values) Get(name string) string {
	if len(v[name]) == 0 {
		return ""
	}
	return v[name][0]
}

// maxRepeats bounds the steps that one fix can become.
const maxRepeats = 5

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{((?:option:)?[a-z][a-z0-9_]*)\}`) })

// Advise returns the steps that apply to a job, with only Text and Command set:
// values are computed and put in, options spelled and roles chosen. sdk may be empty; fixes
// for some SDKs then say which.
func (c *Catalogue) Advise(fixes []Fix, values Values, sdk string) []Fix {
	values = c.tables.withComputed(values)
	var out []Fix
	for _, f := range fixes {
		f, applies := f.forVersion(values.Get("sdk_version"))
		if !applies || !f.SDK.Allows(sdk) || !f.appliesTo(values) {
			continue
		}
		if f.Fixed != "" && values.Get("template") != "" {
			f.Text += " A Google-provided template brings its own Beam, so run the template's latest version."
		}
		possible := f.SDK
		if sdk != "" {
			possible = Words{sdk}
		}
		for _, step := range c.steps(f, values, possible) {
			if sdk == "" && len(f.SDK) > 0 {
				step.Text = sdkLabel(f.SDK) + ": " + step.Text
			}
			// Two permissions, or two fixes, may come to the same grant.
			if f.Grant == "" || !slices.ContainsFunc(out, func(earlier Fix) bool { return earlier.Command == step.Command }) {
				out = append(out, step)
			}
		}
	}
	return out
}

func (f *Fix) appliesTo(values Values) bool {
	found := func(name string) bool { return len(values[name]) > 0 }
	return !slices.ContainsFunc(strings.Fields(f.If), func(name string) bool { return !found(name) }) &&
		!slices.ContainsFunc(strings.Fields(f.Unless), found)
}

// steps returns what one fix becomes for a job that uses one of sdks, or any if that is empty.
func (c *Catalogue) steps(f Fix, values Values, sdks Words) []Fix {
	if f.Grant != "" {
		return c.grants(f, values, sdks)
	}
	if len(values[accountValue]) == 0 && len(values[workerValue]) > 0 {
		values = maps.Clone(values)
		values[accountValue] = values[workerValue]
	}
	each := values[f.Each]
	if len(each) < 2 {
		return []Fix{c.expand(f, values, sdks)}
	}
	var steps []Fix
	one := maps.Clone(values)
	for _, v := range each[:min(len(each), maxRepeats)] {
		one[f.Each] = []string{v}
		steps = append(steps, c.expand(f, one, sdks))
	}
	return steps
}

// Wanted returns the names of the values that are used in r's fixes, or in the
// advice of the suspects that r raises. The caller must not change the result.
func (c *Catalogue) Wanted(r *Rule) []string {
	if names, ok := c.wantedBy.Load(r); ok {
		return names.([]string)
	}
	fixes := slices.Clone(r.Fixes)
	for _, other := range c.suspects {
		if r.In(other.Suspect.Of) {
			fixes = append(append(fixes, other.Fixes...), Fix{Command: other.Suspect.Confirm})
		}
	}
	var names []string
	for _, f := range fixes {
		names = slices.Concat(names, strings.Fields(f.If+" "+f.Unless+" "+f.Each), placeholders(f.Text+f.Command))
		if f.Grant != "" {
			names = append(names, c.tables.grantValues()...)
		}
	}
	for _, name := range names {
		names = append(names, c.tables.Computed[name].From...)
	}
	slices.Sort(names)
	names = slices.Compact(names)
	c.wantedBy.Store(r, names)
	return names
}

// placeholders returns the names between braces in template.
func placeholders(template string) []string {
	var names []string
	for _, match := range placeholder().FindAllStringSubmatch(template, -1) {
		names = append(names, match[1])
	}
	return names
}

func sdkLabel(list Words) string {
	names := make([]string, len(list))
	for i, sdk := range list {
		names[i] = capitalise(sdk)
	}
	return strings.Join(names, " and ")
}

func (c *Catalogue) expand(f Fix, values Values, sdks Words) Fix {
	return Fix{Text: c.expandText(f.Text, values, sdks), Command: c.expandCommand(f.Command, values, sdks)}
}

func (c *Catalogue) expandText(template string, values Values, sdks Words) string {
	return replace(template, func(name, _, after string) string {
		if option, ok := strings.CutPrefix(name, "option:"); ok {
			flag, others := c.tables.spell(option, sdks)
			if others == "" || strings.HasPrefix(after, "=") {
				return flag
			}
			return flag + " (" + others + ")"
		}
		if found := values[name]; len(found) > 0 {
			return found[0]
		}
		return strings.ToUpper(name)
	})
}

func (c *Catalogue) expandCommand(template string, values Values, sdks Words) string {
	return replace(template, func(name, before, _ string) string {
		if option, ok := strings.CutPrefix(name, "option:"); ok {
			flag, _ := c.tables.spell(option, sdks)
			return flag
		}
		if found := values[name]; len(found) > 0 && !strings.HasPrefix(found[0], "-") {
			// Inside the template's own quotes, only a value that needs none is safe.
			if quoted := shellescape.Quote(found[0]); quoted == found[0] || !inQuotes(before) {
				return quoted
			}
		}
		return strings.ToUpper(name)
	})
}

// replace puts in each placeholder's value, which may depend on the template's text around it.
func replace(template string, value func(name, before, after string) string) string {
	var b strings.Builder
	end := 0
	for _, at := range placeholder().FindAllStringSubmatchIndex(template, -1) {
		b.WriteString(template[end:at[0]])
		end = at[1]
		b.WriteString(value(template[at[2]:at[3]], template[:at[0]], template[end:]))
	}
	return b.String() + template[end:]
}

// inQuotes reports whether a shell that has read s is inside a quoted string.
func inQuotes(s string) bool {
	var open rune
	for _, c := range s {
		if c == open {
			open = 0
		} else if open == 0 && (c == '\'' || c == '"') {
			open = c
		}
	}
	return open != 0
}
