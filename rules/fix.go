package rules

import (
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"al.essio.dev/pkg/shellescape"

	"github.com/logclassify/logclassify/logparse"
)

var placeholder = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\{((?:option:)?[a-z][a-z0-9_]*)\}`) })

// Advise returns the fixes that apply to a job, with the values put in. sdk may
// be empty; fixes for one SDK then say which.
func (c *Catalogue) Advise(fixes []Fix, values Values, sdk string) []Fix {
	const maxRepeats = 5
	var out []Fix
	for _, f := range fixes {
		if !f.SDK.Allows(sdk) || f.If != "" && len(values[f.If]) == 0 {
			continue
		}
		if sdk == "" && len(f.SDK) > 0 {
			f.Text = sdkLabel(f.SDK) + ": " + f.Text
		}
		if sdk := sdk; f.Each == "" || len(values[f.Each]) < 2 {
			if len(f.SDK) > 0 && sdk == "" {
				sdk = f.SDK[0]
			}
			out = append(out, f.expand(values, sdk))
			continue
		}
		one := maps.Clone(values)
		for _, v := range values[f.Each][:min(len(values[f.Each]), maxRepeats)] {
			one[f.Each] = []string{v}
			out = append(out, f.expand(one, sdk))
		}
	}
	return out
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
		names = append(names, f.If, f.Each)
		for _, match := range placeholder().FindAllStringSubmatch(f.Text+f.Command, -1) {
			names = append(names, match[1])
		}
	}
	slices.Sort(names)
	names = slices.Compact(names)
	c.wantedBy.Store(r, names)
	return names
}

func sdkLabel(list Words) string {
	names := make([]string, len(list))
	for i, sdk := range list {
		names[i] = capitalise(sdk)
	}
	return strings.Join(names, " and ")
}

func (f Fix) expand(values Values, sdk string) Fix {
	return Fix{Text: expand(f.Text, values, sdk, false), Command: expand(f.Command, values, sdk, true)}
}

func expand(template string, values Values, sdk string, shell bool) string {
	var b strings.Builder
	end := 0
	for _, at := range placeholder().FindAllStringSubmatchIndex(template, -1) {
		b.WriteString(template[end:at[0]])
		end = at[1]
		name := template[at[2]:at[3]]
		if option, ok := strings.CutPrefix(name, "option:"); ok {
			b.WriteString(spellOption(option, sdk))
			if java := spellOption(option, logparse.Java); sdk == "" && !shell && java != "--"+option && !strings.HasPrefix(template[end:], "=") {
				b.WriteString(" (Java: " + java + ")")
			}
			continue
		}
		value := strings.ToUpper(name)
		if found := values[name]; len(found) > 0 && !shell {
			value = found[0]
		} else if len(found) > 0 && !strings.HasPrefix(found[0], "-") {
			// Inside the template's own quotes, only a value that needs none is safe.
			if quoted := shellescape.Quote(found[0]); quoted == found[0] || !inQuotes(template[:at[0]]) {
				value = quoted
			}
		}
		b.WriteString(value)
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

func spellOption(name, sdk string) string {
	if sdk != logparse.Java {
		return "--" + name
	}
	words := strings.Split(name, "_")
	for i := 1; i < len(words); i++ {
		words[i] = capitalise(words[i])
	}
	return "--" + strings.Join(words, "")
}

func capitalise(word string) string {
	first := min(1, len(word))
	return strings.ToUpper(word[:first]) + word[first:]
}
