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

// frameFacts is what the table says of a frame's method or file.
type frameFacts struct {
	owner            rules.Origin
	end              int // of the part that decided the owner
	inWorker, inStep bool
}

// codeOf returns the method of a Java frame, or the file of any other.
func codeOf(f logparse.Frame) string {
	switch f.SDK {
	case logparse.Java: // java.base/java.lang.Thread.run(Thread.java:1)
		method, _, _ := strings.Cut(f.Text, "(")
		if strings.Contains(method, "/") { // much quicker than looking from the end
			method = method[strings.LastIndexByte(method, '/')+1:]
		}
		return method
	case logparse.Python:
		file, _, _ := strings.Cut(f.Text, ", line")
		return file
	}
	file, _, _ := strings.Cut(f.Text, ".go:")
	return f.Text[:min(len(f.Text), len(file)+len(".go"))]
}

func (t *frameTable) lookUp(sdk, code string) frameFacts {
	facts := frameFacts{owner: rules.User, inWorker: holdsAny(code, t.places[rules.InWorker]), inStep: holdsAny(code, t.places[rules.InStep])}
	for _, o := range t.owners[sdk] {
		at := 0
		if sdk != logparse.Java {
			at = strings.Index(code, o.part)
		} else if !strings.HasPrefix(code, o.part) {
			continue
		}
		if at >= 0 && at+len(o.part) >= facts.end { // of two that end together, a team's comes last
			facts.owner, facts.end = o.owner, at+len(o.part)
		}
	}
	return facts
}

func holdsAny(text string, parts []string) bool {
	return slices.ContainsFunc(parts, func(p string) bool { return strings.Contains(text, p) })
}

// frame returns what is known of the frame of the given index. Of a deep stack, few are ever asked for.
func (m *Matcher) frame(i int) *frameFacts {
	if m.lookUp(i).owner == rules.Package {
		m.placePackages()
	}
	return &m.placed[i]
}

// lookUp is frame with the table's word alone, by which a frame may still be an installed package's.
func (m *Matcher) lookUp(i int) *frameFacts {
	if len(m.placed) == 0 {
		m.placed = append(m.placed, make([]frameFacts, len(m.trace.Frames))...)
	}
	if f := m.trace.Frames[i]; m.placed[i].owner == "" {
		code := codeOf(f)
		m.placed[i] = recall(m.frames, f.SDK, code, func() frameFacts { return m.index.frames.lookUp(f.SDK, code) })
	}
	return &m.placed[i]
}

func (m *Matcher) ownerOf(i int) rules.Origin { return m.frame(i).owner }

// placePackages decides, of each frame in an installed package, whether it is the user's or a library's.
func (m *Matcher) placePackages() {
	own := "" // the directory of an installed package that Beam calls as a step's code
	for i, f := range m.trace.Frames {
		if facts := m.lookUp(i); facts.owner == rules.Package {
			code := codeOf(f)
			if i > 0 && m.placed[i-1].inStep {
				own = code[:facts.end+1+strings.IndexAny(code[facts.end:], `/\"`)]
			}
			if facts.owner = rules.Library; own != "" && strings.HasPrefix(code, own) {
				facts.owner = rules.User
			}
		}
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
			passedThrough := m.ownerOf(i) == rules.Check || borrowed && m.frame(i).inWorker
			if !passedThrough && !yield(i) || m.endsStep(i) {
				return
			}
		}
	}
}

// endsStep reports whether the frames beyond one are those of earlier steps. Java runs fused steps on one stack.
func (m *Matcher) endsStep(i int) bool {
	return m.trace.Frames[i].SDK == logparse.Java && m.frame(i).inStep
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
	case m.noted.calledFrom != "":
	case m.frameOf(rules.User) != "":
		m.noted.calledFrom = string(rules.User)
	case m.frameOf(rules.Template) != "":
		m.noted.calledFrom = string(rules.Template)
	case m.innermost(0, rules.Runtime) >= 0:
		m.noted.calledFrom = "none"
	default:
		m.noted.calledFrom = unknown
	}
	return m.noted.calledFrom
}

func (m *Matcher) hasFrame(parts []string) bool {
	return slices.ContainsFunc(m.trace.Frames, func(f logparse.Frame) bool { return holdsAny(f.Text, parts) })
}

// launching reports whether the message is known to come from the program that builds the pipeline.
func (m *Matcher) launching() bool {
	if m.entry.Stream != "" {
		return m.entry.IsFromLaunch()
	}
	if m.noted.phase == "" {
		m.noted.phase = "run"
		places := m.index.frames.places
		if (m.trace.Uncaught || m.hasFrame(places[rules.InLaunch])) && (!m.hasFrame(places[rules.InWorker]) || m.hasFrame(places[rules.InCheck])) {
			m.noted.phase = "launch"
		}
	}
	return m.noted.phase == "launch"
}
