package gather

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

const maxPackages = 1000

// A Package is the version of a Python package that was installed last, on the workers or where the job was launched.
type Package struct {
	Name    string // in lower case, with hyphens
	Version string
	Time    time.Time
	// AtLaunch tells it from the workers'. Frozen reports that it is from a list of everything installed, and not only of what pip changed.
	AtLaunch, Frozen bool
}

func comparePackages(a, b Package) int {
	return cmp.Or(strings.Compare(a.Name, b.Name), order.FalseFirst(a.AtLaunch, b.AtLaunch))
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
	words := strings.Fields(withoutBytesLiterals.Replace(e.Text))
	for _, word := range words {
		name, version, frozen := strings.Cut(word, "==")
		if dash := strings.LastIndexByte(word, '-'); !frozen && dash > 0 {
			name, version = word[:dash], word[dash+1:]
		}
		name = strings.ReplaceAll(strings.ToLower(name), "_", "-")
		if isMadeOf(name, "-.") && name[0] >= 'a' && isMadeOf(version, ".+!") && version[0] <= '9' {
			// A worker logs the submitter's whole list in one entry, and its own a line at a time.
			j.addPackage(Package{Name: name, Version: version, Time: e.Time, AtLaunch: e.IsFromLaunch() || frozen && len(words) > 1, Frozen: frozen})
		}
	}
}

var withoutBytesLiterals = strings.NewReplacer(`\n`, " ", "b'", " ", "'", " ")

// isMadeOf reports whether s is a short run of small letters, digits and the given signs.
func isMadeOf(s, signs string) bool {
	return s != "" && len(s) <= 64 && !strings.ContainsFunc(s, func(c rune) bool {
		return !(c >= 'a' && c <= 'z' || c >= '0' && c <= '9' || strings.ContainsRune(signs, c))
	})
}

// addPackage keeps the first names of the alphabet, if there are too many.
func (j *Job) addPackage(p Package) {
	at, known := slices.BinarySearchFunc(j.Packages, p, comparePackages)
	if at == maxPackages || known && !p.replaces(&j.Packages[at]) {
		return
	}
	both := p.Name + " " + p.Version // one copy
	p.Name, p.Version = both[:len(p.Name)], both[len(p.Name)+1:]
	if known {
		j.Packages[at] = p
	} else {
		j.Packages = slices.Insert(j.Packages[:min(len(j.Packages), maxPackages-1)], at, p)
	}
}

func (p *Package) replaces(kept *Package) bool {
	return cmp.Or(order.FalseFirst(p.Frozen, kept.Frozen), p.Time.Compare(kept.Time), strings.Compare(p.Version, kept.Version)) > 0
}

func (j *Job) mergePackages(others []Package) {
	if len(j.Packages) == 0 {
		j.Packages = slices.Clone(others)
		return
	}
	for _, p := range others {
		j.addPackage(p)
	}
}
