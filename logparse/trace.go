package logparse

import "strings"

const (
	tracebackHeader = "Traceback (most recent call last)"
	duringHandling  = "During handling of the above exception"
	directCause     = "The above exception was the direct cause"
	goFatal         = "fatal error"
	uncaughtJava    = "Exception in thread "
)

// A Trace is a message taken apart into exceptions, stack frames and prose.
// Offsets refer to the text that was parsed.
type Trace struct {
	// Exceptions is the chain in the order printed.
	Exceptions []Exception
	Frames     []Frame
	// Prose is what remains without frames, source lines and superseded exceptions.
	Prose []Span
	// Uncaught reports that the trace ended its program.
	Uncaught bool

	text string
	root int
	state
}

// A Span is the range text[Start:End].
type Span struct{ Start, End int }

// An Exception is one link in a chain.
type Exception struct {
	// Type is as logged, with or without its package. Go has "panic", "fatal error" and "error".
	Type string
	// Span covers the type and its message.
	Span
	SDK string
	// Superseded reports that the program handled it, then failed for another reason.
	Superseded bool
	// Suppressed reports that it was raised while cleaning up after another, and caused nothing.
	Suppressed bool
	// Quoted reports that it is named within the message of the one before. Its Frames are then that one's.
	Quoted bool
	// Frames indexes [Trace.Frames].
	Frames Span
}

// ParseTrace takes text apart. It accepts Python, Java and Go traces, nested in
// one another, and also flattened onto one line or stripped of indentation.
// Text without a trace gives a Trace with only Prose.
func ParseTrace(text string) *Trace {
	t := new(Trace)
	t.Parse(text)
	return t
}

// Parse is [ParseTrace] into t, reusing its memory.
func (t *Trace) Parse(text string) {
	*t = Trace{Exceptions: t.Exceptions[:0], Frames: t.Frames[:0], Prose: t.Prose[:0], text: text, root: -1}
	escaped := strings.Contains(text, `\n`)
	for start := 0; start < len(text); {
		end := start + len(firstLine(text[start:]))
		for escaped { // a copy from JSON, or a Python bytes literal
			i := strings.Index(text[start:end], `\n`)
			if i < 0 {
				break
			}
			t.line(start, start+i)
			start += i + 2
			if strings.HasPrefix(text[start:end], `\t`) {
				start += 2
			}
		}
		t.line(start, end)
		start = end + 1
	}
}

// Root returns the exception that matters, or nil: the deepest cause, unless
// the program handled that one.
func (t *Trace) Root() *Exception {
	if t.root < 0 {
		return nil
	}
	return &t.Exceptions[t.root]
}

// Message returns the text that follows the exception's type.
func (t *Trace) Message(e *Exception) string {
	return strings.TrimLeft(strings.TrimPrefix(t.text[e.Start:e.End], e.Type), ": \t\n")
}

// SDK returns the language of the trace, or "".
func (t *Trace) SDK() string {
	if root := t.Root(); root != nil && root.SDK != "" {
		return root.SDK
	}
	if len(t.Frames) > 0 {
		return t.Frames[0].SDK
	}
	return ""
}

// Chain appends to links the exceptions that led to one another, from the root outwards.
func (t *Trace) Chain(links []*Exception) []*Exception {
	if t.root < 0 {
		return links
	}
	add := func(i int) {
		if e := &t.Exceptions[i]; i == t.root || !e.Superseded && !e.Suppressed {
			links = append(links, e)
		}
	}
	// Java prints a wrapper before its cause, as anything does that quotes one. Python prints it after.
	before := t.root
	for add(before); t.Exceptions[before].Quoted; add(before) {
		before--
	}
	for i := t.root + 1; i < len(t.Exceptions); i++ {
		add(i)
	}
	for before--; before >= 0; before-- {
		add(before)
	}
	return links
}

// Step returns the pipeline step that the trace names, or "".
func (t *Trace) Step() string {
	if step := between(t.text, "[while running '", "']"); step != "" {
		return step
	}
	_, name, _ := strings.Cut(between(t.text, "DoFn[UID:", "] failed"), "Name: ")
	return name
}

func between(text, start, end string) string {
	_, rest, _ := strings.Cut(text, start)
	if inner, _, closed := strings.Cut(rest, end); closed {
		return inner
	}
	return ""
}
