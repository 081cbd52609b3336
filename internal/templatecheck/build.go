package templatecheck

import (
	"path"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/templatecheck/dockerfile"
	"github.com/logclassify/logclassify/rules"
)

// A build is the stage of a Dockerfile that makes the template's image.
type build struct {
	file
	*dockerfile.Stage
	unknownBase    string // the base image, unless it is a known one
	needsTarget    bool   // the stage is not the last
	imageIsChecked bool   // the built image's config was given too
}

// readDockerfile describes the last stage or, if that is only the workers' image, the template's stage before it.
func readDockerfile(f file) (*description, error) {
	stages, err := dockerfile.Parse(f.text, func(image string) bool { return knownBase(image).known })
	if err != nil {
		return nil, err
	}
	last := describeStage(f, stages[len(stages)-1])
	if last.servesWorkersOnly() {
		for _, s := range slices.Backward(stages) {
			if s.Name != "" && slices.ContainsFunc(launchers, func(l launcher) bool { return s.Env[l.required[0]].Value != "" }) {
				d := describeStage(f, s)
				d.build.needsTarget = true
				return d, nil
			}
		}
	}
	return last, nil
}

func (b *build) place(at dockerfile.Instruction) place { return place{b.name, at.Line, at.Text} }

func (b *build) fact(s dockerfile.Setting) fact {
	return fact{s.Value, !dockerfile.IsKnown(s.Value), b.place(s.Instruction)}
}

func describeStage(f file, s *dockerfile.Stage) *description {
	b, base := &build{file: f, Stage: s}, knownBase(s.Base.Value)
	if !base.known {
		b.unknownBase = s.Base.Value
	}
	from := b.place(s.Base.Instruction)
	d := &description{
		build:        b,
		user:         fact{unknown: !base.known},
		architecture: b.fact(s.Platform),
		env:          map[string]fact{},
		otherEnv:     fact{unknown: !base.known, place: from.saying("the Dockerfile")},
		launchers:    map[string]presence{},
	}
	if e := s.Entrypoint; e != nil {
		d.setEntrypoint(e.Args, b.place(e.Instruction))
		d.shellForm = e.ShellForm
	} else {
		d.setEntrypoint(base.entrypoint, from.saying(from.text+", and no ENTRYPOINT"))
		d.entrypoint.unknown = !base.known
	}
	if s.User.Line > 0 {
		d.user = b.fact(s.User)
	}
	architecture := strings.TrimPrefix(strings.ToLower(s.Platform.Value), "linux")
	d.architecture.value, _, _ = strings.Cut(strings.TrimPrefix(strings.ReplaceAll(architecture, "x86_64", "amd64"), "/"), "/")
	for name, setting := range s.Env {
		d.env[name] = b.fact(setting)
	}
	for _, l := range launchers {
		d.launchers[l.sdk] = holdsLauncher(s, l.path(), map[*dockerfile.Stage]presence{})
	}
	return d
}

// holdsLauncher follows the copies that may bring a launcher to its path. seen holds the stages already followed.
func holdsLauncher(s *dockerfile.Stage, launcher string, seen map[*dockerfile.Stage]presence) presence {
	if state, ok := seen[s]; ok {
		return state
	}
	seen[s] = mayBePresent // a stage may name itself
	state := knownBase(s.Base.Value).holds(launcher)
	raise := func(to presence) {
		if state != present && to != absent {
			state = to
		}
	}
	for _, c := range s.Copies {
		switch source, certain := c.Origin(launcher); {
		case c.From != nil && source != "" && c.From.Abs(source) == launcher:
			if held := holdsLauncher(c.From, launcher, seen); certain && held != absent {
				raise(present) // or the build fails
			} else {
				raise(held)
			}
		case certain:
			raise(present)
		case source != "" || !dockerfile.IsKnown(c.Dest):
			raise(mayBePresent)
		}
	}
	if slices.ContainsFunc(s.Commands, func(c dockerfile.Command) bool {
		return c.Words[0] != "mkdir" && (c.Mentions(launcherDir) || c.Mentions(path.Base(launcher)))
	}) {
		raise(mayBePresent)
	}
	seen[s] = state
	return state
}

// checkBuild holds the checks that only a Dockerfile allows.
func (r *report) checkBuild(b *build) {
	if b.needsTarget {
		r.notChecked("missing/build-target", rules.Values{"file": {b.name}, "stage": {b.Name}})
	}
	for _, name := range []string{pythonFileVariable, requirementsVariable, setupFileVariable, goBinaryVariable} {
		setting := b.Env[name]
		if copied := b.misplaced(setting.Value); copied != "" {
			r.mistake("check/variable-path", rules.Values{"variable": {name}, "path": {setting.Value}, "copied": {copied}}, b.place(setting.Instruction))
		}
	}
}

// misplaced returns where the Dockerfile does put files, if nothing in it can put one at the absolute path.
func (b *build) misplaced(file string) (copied string) {
	name := path.Base(file)
	if !path.IsAbs(file) || !dockerfile.IsKnown(file) || b.unknownBase != "" {
		return ""
	}
	for _, c := range b.Commands {
		if c.Mentions(name) || c.Words[0] != "mkdir" && path.Dir(file) != "/" && c.Mentions(path.Dir(file)) {
			return ""
		}
	}
	for _, c := range b.Copies {
		if source, _ := c.Origin(path.Clean(file)); source != "" || !dockerfile.IsKnown(c.Source+c.Dest) {
			return ""
		}
		source := path.Base(c.Source)
		sibling := path.Join(path.Dir(file), source)
		if from, _ := c.Origin(sibling); source == name || source == "." {
			copied = c.Dest
		} else if from != "" && copied == "" && path.Ext(name) != "" && path.Ext(name) == path.Ext(source) {
			copied = sibling
		}
	}
	return copied
}
