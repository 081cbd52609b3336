package rules

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/logparse"
)

// holds tests a rule's conditions other than its keywords, one of which is at the given place.
func (m *Matcher) holds(r *compiled, at logparse.Span) bool {
	text := m.prose.text()
	return (len(r.Exception) == 0 || m.exception(r.Exception) != nil) &&
		r.Stream.Allows(m.entry.Stream) &&
		(len(r.SDK) == 0 || r.SDK.Allows(m.trace.SDK())) &&
		(len(r.with) == 0 || anyIn(r.with, text)) &&
		!anyIn(r.unless, text) &&
		(len(r.Frames) == 0 || m.hasFrame(r.Frames...)) &&
		(len(r.RaisedIn) == 0 || m.raisedIn(r.RaisedIn)) &&
		(r.Phase == "" || (r.Phase == "launch") == m.launching()) &&
		(r.Match == "" || m.catalogue.regexp(r.Match).Match(m.near(at)))
}

func (m *Matcher) near(at logparse.Span) []byte {
	return m.prose.cased[max(0, at.Start-maxGap):min(len(m.prose.cased), at.End+maxGap)]
}

// exception returns the link in the chain that has one of the types, preferring the root.
func (m *Matcher) exception(types []string) *logparse.Exception {
	var found *logparse.Exception
	for i := range m.trace.Exceptions {
		e := &m.trace.Exceptions[i]
		if e.Superseded || !slices.ContainsFunc(types, func(t string) bool { return typeMatches(t, e.Type) }) {
			continue
		}
		if at := m.prose.fromMessage(e.Start); at > 0 && at < len(m.prose.folded) && m.prose.folded[at-1]|m.prose.folded[at] == 0 {
			continue // named inside a quoted record
		}
		if found = e; e == m.trace.Root() {
			break
		}
	}
	return found
}

func typeMatches(pattern, name string) bool {
	if suffix, wild := strings.CutPrefix(pattern, "*"); wild {
		return strings.HasSuffix(name, suffix)
	}
	if prefix, wild := strings.CutSuffix(pattern, "*"); wild {
		return strings.HasPrefix(name, prefix)
	}
	outer, found := strings.CutSuffix(name, pattern)
	return found && (outer == "" || outer[len(outer)-1] == '.' || outer[len(outer)-1] == '$')
}

func (m *Matcher) hasFrame(parts ...string) bool {
	return slices.ContainsFunc(m.trace.Frames, func(f logparse.Frame) bool {
		return slices.ContainsFunc(parts, func(p string) bool { return strings.Contains(f.Text, p) })
	})
}

func (m *Matcher) raisedIn(origins Words) bool {
	stack := m.trace.Stack()
	return len(stack) > 0 && origins.Allows(string(stack[0].Origin()))
}

// launching reports whether the message is known to come from the program that builds the pipeline.
func (m *Matcher) launching() bool {
	switch m.entry.Stream {
	case logparse.StreamLauncher, logparse.StreamSerial:
		return true
	case "":
		return (m.trace.Uncaught || m.hasFrame("apache_beam/pipeline.py", "beam.sdk.Pipeline.", "sdk.options.", "Runner.fromOptions", "Runner.run", ".expand(", ".main(", ".main (")) &&
			!m.hasFrame("runners/common.py", "runners/worker/", "dataflow_worker", "fn.harness.", "dataflow.worker.", "runtime/harness/")
	}
	return false
}
