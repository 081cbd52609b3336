package gather

import (
	"cmp"
	"maps"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

const maxPackages = 1000

// A PackageKey names a Python package, on the workers or where the job was launched.
type PackageKey struct {
	Name     string // in lower case, with hyphens
	AtLaunch bool
}

// A Package is the version that was installed last.
type Package struct {
	Version string
	Time    time.Time
	// Frozen reports that it is from a list of everything installed, and not only of what pip changed.
	Frozen bool
}

// isFrozenLine recognises a line of "pip freeze", which a worker logs as an entry of its own:
//
//	numpy==1.26.4
func isFrozenLine(e *logparse.Entry) bool {
	const longest = 80
	return len(e.Text) <= longest && (e.Stream == logparse.StreamWorker || e.Stream == logparse.StreamStartup) &&
		strings.IndexByte(e.Text, ' ') < 0 && strings.Contains(e.Text, "==")
}

// addPackages records those in a list, as "pip install" or "pip freeze" prints it:
//
//	Successfully installed attrs-24.2.0 six-1.16.0
//	attrs==24.2.0\nsix==1.16.0
func (j *Job) addPackages(e *logparse.Entry) {
	words := strings.Fields(strings.NewReplacer(`\n`, " ", "b'", " ", "'", " ").Replace(e.Text))
	for _, word := range words {
		name, version, frozen := strings.Cut(word, "==")
		if dash := strings.LastIndexByte(word, '-'); !frozen && dash > 0 {
			name, version = word[:dash], word[dash+1:]
		}
		name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
		if isMadeOf(name, "-.") && name[0] >= 'a' && isMadeOf(version, ".+!") && version[0] <= '9' {
			// A worker logs the submitter's whole list in one entry, and its own a line at a time.
			key := PackageKey{name, e.IsFromLaunch() || frozen && len(words) > 1}
			j.addPackage(key, Package{version, e.Time, frozen})
		}
	}
}

// isMadeOf reports whether s is a short run of small letters, digits and the given signs.
func isMadeOf(s, signs string) bool {
	return s != "" && len(s) <= 64 && !strings.ContainsFunc(s, func(c rune) bool {
		return !(c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || strings.ContainsRune(signs, c))
	})
}

// addPackage keeps the first names of the alphabet, if there are too many.
func (j *Job) addPackage(key PackageKey, p Package) {
	kept, known := j.Packages[key]
	if known && cmp.Or(order.FalseFirst(p.Frozen, kept.Frozen), p.Time.Compare(kept.Time), strings.Compare(p.Version, kept.Version)) <= 0 {
		return
	}
	if j.Packages == nil {
		j.Packages = map[PackageKey]Package{}
	}
	key.Name, p.Version = strings.Clone(key.Name), strings.Clone(p.Version)
	if j.Packages[key] = p; len(j.Packages) > maxPackages {
		last := key
		for other := range maps.Keys(j.Packages) {
			if cmp.Or(strings.Compare(other.Name, last.Name), order.FalseFirst(other.AtLaunch, last.AtLaunch)) > 0 {
				last = other
			}
		}
		delete(j.Packages, last)
	}
}
