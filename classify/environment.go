package classify

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/logclassify/logclassify/rules"
)

// A listing is the settings of one kind that one source gives, by name.
// Two runs are compared only on a source that both have, since sources list different things.
type listing struct {
	kind        string
	settings    map[string]string
	complete    bool // what it lacks is absent, and not only unknown
	lastPackage string
}

// lacks reports whether a setting is known to be absent. A list of packages is in
// the order of the alphabet, and may have been read only in part.
func (l listing) lacks(name string) bool {
	return l.complete && l.settings[name] == "" && (l.kind != rules.PackageChange || name < l.lastPackage)
}

// listings returns what is known of a run's environment, by source. Options are not masked.
func (d *diagnosis) listings() map[string]listing {
	all := map[string]listing{}
	for kind := range d.catalogue.Changes() {
		if value := d.facts.Get(kind); value != "" {
			all[kind] = listing{kind: kind, settings: map[string]string{"": value}}
		}
	}
	for source, atLaunch := range map[string]bool{"packages": false, "packages at launch": true} {
		if l := d.packages(atLaunch); len(l.settings) > 0 {
			all[source] = l
		}
	}
	if len(d.info.PipelineOptions) > 0 {
		all["options"] = listing{kind: rules.OptionChange, settings: d.info.PipelineOptions, complete: true}
	}
	for _, s := range d.sightings {
		if options := optionsIn(s); len(options) > 0 {
			all["options in "+s.Last.Stream] = listing{kind: rules.OptionChange, settings: options, complete: true}
		}
	}
	return all
}

func (d *diagnosis) packages(atLaunch bool) listing {
	l := listing{kind: rules.PackageChange}
	for _, p := range d.Packages {
		if p.AtLaunch != atLaunch {
			continue
		} else if l.settings == nil {
			l.settings = make(map[string]string, len(d.Packages))
		}
		l.settings[p.Name], l.lastPackage, l.complete = p.Version, p.Name, l.complete || p.Frozen
	}
	return l
}

var dictEntry = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`'(\w+)': (?:'([^']*)'|(\[[^\]]*\]|[^,{}]+))`) })

// optionsIn reads the options of a command line, or of a Python dictionary.
func optionsIn(s *sighting) map[string]string {
	if !s.rule.Has(rules.ListsOptions) {
		return nil
	}
	options := map[string]string{}
	if before, _, isDict := strings.Cut(s.Last.Text, "{'"); isDict && !strings.Contains(before, " --") {
		for _, entry := range dictEntry().FindAllStringSubmatch(s.Last.Text, -1) {
			options[entry[1]] = entry[2] + entry[3]
		}
		return options
	}
	for _, flag := range strings.Split(s.Last.Text, " --")[1:] {
		end := strings.IndexAny(flag+" ", "= ")
		name, value := flag[:end], strings.TrimSpace(flag[min(end+1, len(flag)):])
		if value == "" {
			value = "true"
		}
		if earlier, repeated := options[name]; repeated {
			value = earlier + "," + value
		}
		options[name] = value
	}
	return options
}

// snakeCase spells an option as Python does: workerZone is worker_zone.
func snakeCase(name string) string {
	var b strings.Builder
	for _, c := range name {
		if unicode.IsUpper(c) {
			b.WriteByte('_')
		}
		b.WriteRune(unicode.ToLower(c))
	}
	return b.String()
}

// perRun matches what differs from run to run in a value: dates, times and ids.
var perRun = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`20\d\d[-_/]?\d\d[-_/]?\d\d(?:[-_T :/]?\d+)*(?:\.\d+)?|\b\d{10,}(?:\.\d+)?|[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}|\b[0-9a-f]{32}\b`)
})

// isSameButForTheRun reports whether two values of an option differ only in a date, a time or an id.
func isSameButForTheRun(a, b string) bool {
	return perRun().ReplaceAllString(a, "#") == perRun().ReplaceAllString(b, "#")
}
