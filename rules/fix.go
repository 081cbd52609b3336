package rules

import (
	"iter"
	"maps"
	"slices"
	"strings"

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

// Advise returns the steps that apply to a job, with only Text and Command set:
// values are computed and put in, options spelled and roles chosen. sdk may be empty; fixes
// for some SDKs then say which.
func (c *Catalogue) Advise(fixes []Fix, values Values, sdk string) []Fix {
	values = c.tables.withComputed(values)
	var out []Fix
	for _, f := range fixes {
		if !f.SDK.Allows(sdk) || !f.appliesTo(values) {
			continue
		}
		f, applies := f.forVersion(values.Get("sdk_version"))
		if !applies {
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
	for name := range strings.FieldsSeq(f.If) {
		if len(values[name]) == 0 {
			return false
		}
	}
	for name := range strings.FieldsSeq(f.Unless) {
		if len(values[name]) > 0 {
			return false
		}
	}
	return true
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
	for start, end := range placeholdersIn(template) {
		names = append(names, template[start+1:end-1])
	}
	return names
}

// placeholdersIn yields the start and end of each {name} or {option:name}. A name is
// small letters, digits and underscores, and starts with a letter.
func placeholdersIn(template string) iter.Seq2[int, int] {
	return func(yield func(start, end int) bool) {
		for start := 0; ; start++ {
			brace := strings.IndexByte(template[start:], '{')
			if brace < 0 {
				return
			}
			start += brace
			name := strings.TrimPrefix(template[start+1:], "option:")
			rest := strings.TrimLeft(name, "abcdefghijklmnopqrstuvwxyz0123456789_")
			if strings.HasPrefix(rest, "}") && name[0] >= 'a' && name[0] <= 'z' && !yield(start, len(template)-len(rest)+1) {
				return
			}
		}
	}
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
	written := 0
	for start, end := range placeholdersIn(template) {
		b.WriteString(template[written:start])
		b.WriteString(value(template[start+1:end-1], template[:start], template[end:]))
		written = end
	}
	return b.String() + template[written:]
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
