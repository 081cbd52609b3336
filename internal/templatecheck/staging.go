package templatecheck

import (
	"path"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/templatecheck/dockerfile"
	"github.com/logclassify/logclassify/rules"
)

// requirementsCache is where Beam downloads the packages that it stages. What is there already costs no time.
const requirementsCache = "/tmp/dataflow-requirements-cache"

// A use says what a launch does with a requirements file. Later ones are worse.
type use int

const (
	harmless  use = iota // its packages are in the image, and nothing is left to download
	installed            // the build installs it; only an option of the launch could stage it
	staged               // the launcher downloads its packages
)

// traceRequirements finds the requirements files that a Dockerfile stages or installs, and notes the use of each.
func (r *report) traceRequirements(d *description) {
	b, variable := d.build, d.env[requirementsVariable]
	stagedUse, installedUse := staged, installed
	if d.servesWorkers() {
		installedUse = harmless
	}
	if b.fillsCache() {
		stagedUse, installedUse = harmless, harmless
	}
	for _, c := range b.Commands {
		for _, name := range pipInstalls(c.Words) {
			if f, ok := r.locate(b, b.Stage, dockerfile.Resolve(c.Workdir, name)); ok {
				r.noteUse(f, installedUse)
			}
		}
	}
	if variable.value == "" {
		return
	}
	f, ok := r.locate(b, b.Stage, b.Abs(variable.value))
	if !ok {
		f, ok = r.onlyNamed(path.Base(variable.value), b.file)
	}
	if ok {
		r.noteUse(f, stagedUse)
	} else if stagedUse == staged {
		r.notChecked("missing/requirements-file", rules.Values{"path": {variable.value}, "file": {b.name}})
	}
}

func (b *build) fillsCache() bool {
	return slices.ContainsFunc(b.Copies, func(c dockerfile.Copy) bool { return c.Dest == requirementsCache }) ||
		slices.ContainsFunc(b.Commands, func(c dockerfile.Command) bool {
			return c.Mentions(requirementsCache) && (slices.Contains(c.Words, "download") || slices.Contains(c.Words, "wheel"))
		})
}

// pipInstalls returns the requirements files that a command installs.
func pipInstalls(words []string) []string {
	pip := slices.IndexFunc(words, func(word string) bool { return strings.HasPrefix(path.Base(word), "pip") })
	if pip < 0 || !slices.Contains(words[pip:], "install") {
		return nil
	}
	return includedFiles(words[pip:])
}

// locate returns the file that a stage has at the path, if it is a plain copy of one that can be read.
func (r *report) locate(b *build, s *dockerfile.Stage, target string) (file, bool) {
	if slices.ContainsFunc(s.Commands, func(c dockerfile.Command) bool { return rewrites(c, target) }) {
		return file{}, false
	}
	for _, c := range slices.Backward(s.Copies) {
		source, certain := c.Origin(target)
		var (
			f  file
			ok bool
		)
		switch {
		case source == "":
			continue
		case c.Heredoc != nil:
			f, ok = file{name: b.name, text: *c.Heredoc, dir: b.dir, linesAbove: c.Line}, true
		case c.From == nil:
			f, ok = r.open(b.file, strings.TrimPrefix(source, "/"))
		case c.From != s && r.takeStep():
			f, ok = r.locate(b, c.From, dockerfile.Resolve("/", source))
		}
		if ok || certain {
			return f, ok
		}
	}
	return file{}, false
}

// rewrites reports whether a command may write the file.
func rewrites(c dockerfile.Command, file string) bool {
	for i, word := range c.Words {
		if i == 0 || dockerfile.Resolve(c.Workdir, strings.TrimLeft(word, ">")) != file {
			continue
		}
		if strings.HasPrefix(word, ">") || slices.Contains([]string{">", ">>", "-o", "--output", "--output-file"}, c.Words[i-1]) ||
			i == len(c.Words)-1 && slices.Contains([]string{"sed", "tee", "cp", "mv"}, c.Words[0]) {
			return true
		}
	}
	return false
}
