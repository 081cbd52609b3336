package match

import (
	"iter"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A frameTable is what the catalogue knows of stack frames.
type frameTable struct {
	owners map[string][]owned // by SDK
	places map[rules.Place][]string
}

type owned struct {
	part  string
	owner rules.Origin
}

func newFrameTable(sets []rules.FrameSet) *frameTable {
	t := &frameTable{map[string][]owned{}, map[rules.Place][]string{}}
	for _, set := range sets {
		if set.Place != "" {
			t.places[set.Place] = append(t.places[set.Place], set.Match...)
			continue
		}
		for _, sdk := range []string{logparse.Python, logparse.Java, logparse.Go} {
			for _, part := range set.Match {
				if set.SDK.Allows(sdk) {
					t.owners[sdk] = append(t.owners[sdk], owned{part, set.Owner})
				}
			}
		}
	}
	return t
}

// owner returns whose frame f is, and where in its text the part that decided ends.
func (t *frameTable) owner(f logparse.Frame) (owner rules.Origin, end int) {
	owner, text := rules.User, f.Text
	switch f.SDK {
	case logparse.Java: // java.base/java.lang.Thread.run(Thread.java:1)
		text, _, _ = strings.Cut(text, "(")
		text = text[strings.LastIndexByte(text, '/')+1:]
	case logparse.Python:
		text, _, _ = strings.Cut(text, ", line")
	}
	for _, o := range t.owners[f.SDK] {
		at := 0
		if f.SDK != logparse.Java {
			at = strings.Index(text, o.part)
		} else if !strings.HasPrefix(text, o.part) {
			continue
		}
		if at >= 0 && at+len(o.part) >= end { // of two that end together, a team's comes last
			owner, end = o.owner, at+len(o.part)
		}
	}
	return owner, end
}

func (t *frameTable) isIn(place rules.Place, f logparse.Frame) bool {
	return holdsAny(f, t.places[place])
}

func holdsAny(f logparse.Frame, parts []string) bool {
	return slices.ContainsFunc(parts, func(p string) bool { return strings.Contains(f.Text, p) })
}

// ownerOf returns whose the frame of the given index is.
func (m *Matcher) ownerOf(i int) rules.Origin {
	if len(m.owners) == 0 {
		m.findOwners()
	}
	return m.owners[i]
}

func (m *Matcher) findOwners() {
	table, frames := m.index.frames, m.trace.Frames
	own := "" // the directory of an installed package that Beam calls as a step's code
	for i, f := range frames {
		owner, end := table.owner(f)
		if owner == rules.Package && i > 0 && table.isIn(rules.InStep, frames[i-1]) {
			own = f.Text[:end+1+strings.IndexAny(f.Text[end:], `/\"`)]
		}
		if owner == rules.Package {
			if owner = rules.Library; own != "" && strings.HasPrefix(f.Text, own) {
				owner = rules.User
			}
		}
		m.owners = append(m.owners, owner)
	}
}

// stack yields the indexes of a link's frames, innermost first. A link with none
// of its own has those of its wrapper, less the runner's, which any error passes through.
func (m *Matcher) stack(at int) iter.Seq[int] {
	return func(yield func(int) bool) {
		span, borrowed := logparse.Span{End: len(m.trace.Frames)}, len(m.links) > 1
		for i, l := range m.links[at:] {
			if e := l.exception; e != nil && e.Frames.End > e.Frames.Start {
				span, borrowed = e.Frames, i > 0 || e.Quoted
				break
			}
		}
		for n := range span.End - span.Start {
			i := span.Start + n
			if m.trace.Frames[span.Start].SDK == logparse.Python {
				i = span.End - 1 - n
			}
			passedThrough := m.ownerOf(i) == rules.Check || borrowed && m.index.frames.isIn(rules.InWorker, m.trace.Frames[i])
			if !passedThrough && !yield(i) || m.endsStep(i) {
				return
			}
		}
	}
}

// endsStep reports whether the frames beyond one are those of earlier steps. Java runs fused steps on one stack.
func (m *Matcher) endsStep(i int) bool {
	return m.trace.Frames[i].SDK == logparse.Java && m.index.frames.isIn(rules.InStep, m.trace.Frames[i])
}

// innermost returns the first frame of a link that has none of the owners, or -1.
func (m *Matcher) innermost(at int, skipped ...rules.Origin) int {
	for i := range m.stack(at) {
		if !slices.Contains(skipped, m.ownerOf(i)) {
			return i
		}
	}
	return -1
}

// raisedIn returns the owner of a link's innermost frame, or "".
func (m *Matcher) raisedIn(at int) rules.Origin {
	switch i := m.innermost(at); {
	case i < 0:
		return ""
	case m.ownerOf(i) == rules.Runtime:
		return rules.Library
	default:
		return m.ownerOf(i)
	}
}

// origin returns who raised a link's error or called the library that did, or "".
func (m *Matcher) origin(at int) rules.Origin {
	if len(m.fields(at)) > 0 || len(m.links) == 1 && len(m.trace.Frames) == 0 && m.entry.Stream == logparse.StreamJob {
		return rules.Service
	}
	if i := m.innermost(at, rules.Runtime, rules.Library); i >= 0 {
		return m.ownerOf(i)
	}
	if m.innermost(at, rules.Runtime) >= 0 {
		return rules.Library
	}
	return ""
}

// frameOf returns the frame of an owner that is nearest to where the root was raised, or "".
func (m *Matcher) frameOf(owner rules.Origin) string {
	for at := range m.links {
		for i := range m.stack(at) {
			if m.ownerOf(i) == owner {
				return m.trace.Frames[i].Text
			} else if m.endsStep(i) {
				return ""
			}
		}
	}
	return ""
}

// calledFrom is the value of the condition "called_from".
func (m *Matcher) calledFrom() string {
	switch {
	case m.frameOf(rules.User) != "":
		return string(rules.User)
	case m.frameOf(rules.Template) != "":
		return string(rules.Template)
	case m.innermost(0, rules.Runtime) >= 0:
		return "none"
	}
	return unknown
}

func (m *Matcher) hasFrame(parts []string) bool {
	return slices.ContainsFunc(m.trace.Frames, func(f logparse.Frame) bool { return holdsAny(f, parts) })
}

// launching reports whether the message is known to come from the program that builds the pipeline.
func (m *Matcher) launching() bool {
	places := m.index.frames.places
	return m.entry.IsFromLaunch() || m.entry.Stream == "" && (m.trace.Uncaught || m.hasFrame(places[rules.InLaunch])) && !m.hasFrame(places[rules.InWorker])
}
