package templatecheck

import (
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

type requirementPatterns struct{ named, archive, other, separators *regexp.Regexp }

var requirementSyntax = sync.OnceValue(func() requirementPatterns {
	return requirementPatterns{
		named:      regexp.MustCompile(`^([A-Za-z0-9][\w.-]*)\s*(?:\[[\w\s,.-]*\])?\s*(?:$|[<>=!~]=|[<>]\s*\d|\(\s*[<>=!~]|[;@\\]|--hash)`),
		archive:    regexp.MustCompile(`^(?:(?:-e|--editable)\s+)?(?:\S*(?:#egg=|/))?([A-Za-z][A-Za-z_-]*[A-Za-z])(?:-\d\S*\.(?:whl|tar\.gz|zip)|$|\[[\w,-]*\]$|&)`),
		other:      regexp.MustCompile(`^(?:--?[a-z]|\.{1,2}(?:$|[/\[])|/\w|[a-z+]+://|\$\{|[\w./-]+/[\w.+-]+$)`), // options, paths and URLs
		separators: regexp.MustCompile(`[-_.]+`),
	}
})

// A requirement is a line of a pip requirements file that is more than a comment.
type requirement struct {
	place
	name  string // normalised; empty for an option, a path or a URL
	valid bool
}

func (f file) requirements() iter.Seq[requirement] {
	return func(yield func(requirement) bool) {
		syntax := requirementSyntax()
		for i, line := range strings.Split(f.text, "\n") {
			text, _, _ := strings.Cut(" "+strings.Join(strings.Fields(line), " "), " #")
			if text = strings.TrimSpace(text); text == "" {
				continue
			}
			req := requirement{place: place{f.name, f.linesAbove + i + 1, text}}
			match := syntax.archive.FindStringSubmatch(text)
			if match == nil {
				match = syntax.named.FindStringSubmatch(text)
			}
			if req.valid = match != nil || syntax.other.MatchString(text); match != nil {
				req.name = syntax.separators.ReplaceAllString(strings.ToLower(match[1]), "-")
			}
			if !yield(req) {
				return
			}
		}
	}
}

// validateRequirements accepts a file in which at most one line in three is not for pip.
func validateRequirements(f file) error {
	var first requirement
	valid, invalid := 0, 0
	for req := range f.requirements() {
		if req.valid {
			valid++
		} else if invalid++; invalid == 1 {
			first = req
		}
	}
	switch {
	case invalid*2 <= valid:
		return nil
	case invalid > valid:
		return errUnknownFile
	}
	return fmt.Errorf("line %d is not a requirement", first.line)
}

// includedFiles returns the values of -r among pip's arguments.
func includedFiles(words []string) (names []string) {
	for i, word := range words {
		if name, ok := strings.CutPrefix(word, "--requirement="); ok {
			names = append(names, name)
		} else if name, ok := strings.CutPrefix(word, "-r"); ok && name != "" {
			names = append(names, name)
		} else if slices.Contains([]string{"-r", "-Ur", "-qr", "--requirement"}, word) && i+1 < len(words) {
			names = append(names, words[i+1])
		}
	}
	return names
}

// A usedFile is a requirements file with the worst of its uses.
type usedFile struct {
	file
	use use
}

// noteUse records the use of a file, and of those that it includes.
func (r *report) noteUse(f file, u use) {
	if i := slices.IndexFunc(r.used, func(o usedFile) bool { return o.is(f) }); i < 0 {
		r.used = append(r.used, usedFile{f, u})
	} else if r.used[i].use < u {
		r.used[i].use = u
	} else {
		return
	}
	for req := range f.requirements() {
		if !strings.HasPrefix(req.text, "-") {
			continue
		}
		for _, name := range includedFiles(strings.Fields(req.text)) {
			if included, ok := r.open(f, name); ok {
				r.noteUse(included, u)
			} else if u == staged {
				r.notChecked("missing/requirements-file", rules.Values{"path": {name}, "file": {f.name}})
			}
		}
	}
}

var slowPackages = map[string]string{"apache-beam": "launch/slow-requirements", "pyarrow": "check/heavy-requirement"}

// checkRequirements checks the files that Dockerfiles use, and takes any other that was named to be staged.
func (r *report) checkRequirements() {
	for _, f := range r.named {
		if !slices.ContainsFunc(r.used, func(o usedFile) bool { return o.is(f) }) {
			r.noteUse(f, staged)
		}
	}
	for _, f := range r.used {
		if f.use == harmless {
			continue
		}
		r.SDK = logparse.Python
		for req := range f.requirements() {
			id, values := slowPackages[req.name], rules.Values{"package": {req.name}}
			position := rules.Values{"package": {req.name}, "position": {fmt.Sprintf("%s:%d", f.name, req.line)}}
			switch {
			case f.use == staged && !req.valid:
				r.notChecked("missing/requirement-line", position)
			case id == "":
			case f.use == staged:
				r.mistake(id, values, req.place)
			case slices.ContainsFunc(r.named, f.is):
				r.possibleMistake(id, values, req.place)
			default:
				r.notChecked("missing/launch-options", position)
			}
		}
	}
}
