package logparse

import (
	"slices"
	"strings"
)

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

	frames Span // indexes into Trace.Frames
}

// state is the parser's memory between lines.
type state struct {
	inPython    bool // after a Python frame: source lines or the exception follow
	sourceSeen  bool
	frameIndent int
	firstFrame  int    // of the current Python traceback
	link        string // the phrase that ties the current traceback to the one before
	outer       bool   // exceptions now being read wrap the root
	inGoroutine bool
	goCause     bool // after "caused by:"
	messageOpen bool // prose extends the last exception's message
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

// Stack returns the frames of the exception that matters, innermost first.
func (t *Trace) Stack() []Frame {
	frames := t.Frames
	if root := t.Root(); root != nil && root.frames.End > root.frames.Start {
		frames = frames[root.frames.Start:root.frames.End]
	}
	if len(frames) > 0 && frames[0].SDK == Python {
		frames = slices.Clone(frames)
		slices.Reverse(frames)
	}
	return frames
}

// UserFrame returns the innermost frame in the user's own code, or "".
func (t *Trace) UserFrame() string {
	stack := t.Stack()
	for _, f := range slices.Concat(stack, t.Frames) {
		if f.Origin() == InUserCode {
			return f.Text
		}
	}
	// A pipeline installed as a package looks like a library, but Beam calls it directly.
	for i := 1; i < len(stack); i++ {
		if containsAny(stack[i].Text, "runners/common.py", "transforms/core.py") && stack[i-1].Origin() == InLibrary {
			return stack[i-1].Text
		}
	}
	return ""
}

// Step returns the pipeline step that the trace names, or "".
func (t *Trace) Step() string {
	_, rest, _ := strings.Cut(t.text, "[while running '")
	step, _, closed := strings.Cut(rest, "']")
	if !closed {
		return ""
	}
	return step
}

func (t *Trace) line(start, end int) {
	indent := run(t.text[start:end], isBlank)
	start += indent
	for end > start && isSpace(t.text[end-1]) {
		end--
	}
	s := t.text[start:end]
	switch {
	case s == "":
	case strings.HasPrefix(s, "at ") && s[len(s)-1] == ')' && strings.IndexByte(s[3:], ' ') < 0:
		t.frame(s[3:], Java)
	case s == "caused by:":
		t.goCause = true
	case strings.HasPrefix(s, "DoFn[") && strings.HasSuffix(s, "] failed:"):
		t.goCause = true
		t.gap(start, end, indent, true)
	case isGoroutineHeader(s):
		t.inGoroutine, t.messageOpen = true, false
	case isPanicCall(s) && t.root < 0: // a stack that has lost its first lines
		t.inGoroutine = true
		t.Prose = append(t.Prose, Span{start, end})
		t.add("panic", start, end, Go)
	case isPanicCall(s) && t.inGoroutine: // the frames above it only recovered the panic
		last := &t.Exceptions[len(t.Exceptions)-1]
		if last.SDK == Go {
			t.Frames, last.frames.End = t.Frames[:last.frames.Start], last.frames.Start
		}
	case t.inGoroutine && isGoCall(s), isFiller(s), isPlanStep(s):
	case (t.inGoroutine || s[0] == '/') && isGoPlace(s):
		if !strings.Contains(s, "runtime/panic.go") { // where the panic was delivered, not raised
			t.frame(s, Go)
		}
	default:
		t.inGoroutine = false
		t.inline(start, end, indent)
	}
}

// isPlanStep recognises a line of the Go harness's plan dump, which is all step names:
//
//	3: ParDo[main.parseFn] Out:[2]
func isPlanStep(s string) bool {
	n := digits(s)
	if n == 0 || !strings.HasPrefix(s[n:], ": ") {
		return false
	}
	s = s[n+2:]
	n = run(s, isName)
	return n > 0 && isUpper(s[0]) && strings.HasPrefix(s[n:], "[")
}

// inline reads a line in which frames and prose may alternate.
func (t *Trace) inline(start, end, indent int) {
	line, gap := t.text[start:end], 0
	flush := func(from, to int) { // the prose before line[from:to]
		t.gap(start+gap, start+max(gap, from), indent, gap == 0)
		gap = to
	}
	for i := 0; i < len(line); i++ {
		if !startsTracePart[line[i]] || i < gap {
			continue
		}
		switch rest := line[i:]; rest[0] {
		case 'F':
			if n := pythonFrame(rest); n > 0 {
				flush(i, i+n)
				t.frameIndent = indent
				t.frame(rest[:n], Python)
			}
		case '(':
			if from, to, ok := javaFrame(line, i); ok {
				flush(len(strings.TrimSuffix(line[:from], "at ")), to)
				t.frame(line[from:to], Java)
			}
		case 'T', 'D':
			for _, phrase := range [...]string{tracebackHeader, duringHandling, directCause} {
				if strings.HasPrefix(rest, phrase) {
					flush(i, i+phraseEnd(rest, phrase))
					t.inPython, t.messageOpen, t.firstFrame = false, false, len(t.Frames)
					if phrase != tracebackHeader {
						t.link = phrase
					}
				}
			}
		case 'g':
			if isGoroutineHeader(rest[:min(len(rest), 80)]) {
				flush(i, len(line))
				t.inGoroutine, t.messageOpen = true, false
			}
		}
	}
	flush(len(line), len(line))
}

var startsTracePart = [256]bool{'F': true, '(': true, 'T': true, 'D': true, 'g': true}

// phraseEnd returns the length of the sentence that starts with phrase, up to its colon.
func phraseEnd(s, phrase string) int {
	if i := strings.IndexByte(s[:min(len(s), len(phrase)+40)], ':'); i >= 0 {
		return i + 1
	}
	return len(phrase)
}

func (t *Trace) frame(text, sdk string) {
	if sdk == Python && !t.inPython {
		t.firstFrame = len(t.Frames)
		if strings.HasSuffix(text, "<module>") || strings.HasSuffix(text, "_run_module_as_main") {
			t.Uncaught = true
		}
	}
	t.Frames = append(t.Frames, Frame{text, sdk})
	t.inPython, t.sourceSeen, t.messageOpen = sdk == Python, false, false
	if n := len(t.Exceptions); n > 0 && sdk != Python && t.Exceptions[n-1].SDK != Python {
		last := &t.Exceptions[n-1]
		last.SDK, last.frames.End = sdk, len(t.Frames)
	}
}

// gap reads the text between frames: a Python source line, or prose that may name exceptions.
func (t *Trace) gap(start, end, indent int, startsLine bool) {
	start += run(t.text[start:end], isBlank)
	s := t.text[start:end]
	if run(s, func(c byte) bool { return c == ' ' || c == ',' || c == '[' || c == ']' }) == len(s) {
		return
	}
	scanFrom := start
	switch {
	case t.inPython:
		deeper := startsLine && indent > t.frameIndent
		at, n := pythonException(s, deeper)
		if n > 0 {
			start += at
			t.add(s[at:at+n], start, end, Python)
			scanFrom = start + n
			break
		}
		if strings.HasPrefix(s, "line ") {
			return
		}
		if deeper || !t.sourceSeen && (t.frameIndent == 0 || !startsLine) {
			t.sourceSeen = true
			return
		}
		t.inPython = false
	case startsLine && strings.HasPrefix(s, goFatal+": "):
		t.add(goFatal, start, end, Go)
	case t.goCause:
		t.goCause = false
		t.add("error", start, end, Go)
	}
	t.Prose = append(t.Prose, Span{start, end})
	if t.messageOpen {
		t.Exceptions[len(t.Exceptions)-1].End = end
	}
	t.Uncaught = t.Uncaught || strings.Contains(s, uncaughtJava+`"main"`) || startsLine && isGoPanic(s)
	t.findExceptions(scanFrom, end)
}

func isGoPanic(s string) bool {
	return hasAnyPrefix(s, "panic: ", "fatal error: ") || s == "panic:" || isPanicCall(s)
}

func isPanicCall(s string) bool { return hasAnyPrefix(s, "panic({", "panic(0x") }

func (t *Trace) findExceptions(start, end int) {
	for i := start; i < end; i++ {
		n := run(t.text[i:end], isName)
		if n >= len("panic") {
			name, rest := t.text[i:i+n], t.text[i+n:end]
			switch {
			case name == "panic" && strings.HasPrefix(rest, ":"):
				t.add(name, i, end, Go)
			case t.messageOpen && t.Root().SDK == Java && !strings.Contains(name, ".") && strings.HasSuffix(name, "Exception"):
				// Java prints a cause with its package, so this is only a mention.
			case isExceptionName(name) && (rest == "" || rest == " " || hasAnyPrefix(rest, ":", "('", `("`) || strings.Contains(name, ".")):
				t.add(name, i, end, "")
			}
		}
		i += n
	}
}

// add records an exception and decides whether it replaces the root.
func (t *Trace) add(name string, start, end int, sdk string) {
	e := Exception{Type: name, Span: Span{start, end}, SDK: sdk, frames: Span{len(t.Frames), len(t.Frames)}}
	if sdk == Python {
		e.frames.Start = t.firstFrame
		t.outer = t.link != "" && t.root >= 0 && !(t.link == duringHandling && t.supersede(start))
		t.link, t.inPython = "", false
	} else if sdk == "" && hasAnyPrefix(name, "java.", "javax.", "scala.", "org.", "com.", "io.", "net.") {
		e.SDK = Java
	} else if root := t.Root(); sdk == "" && t.messageOpen && root.SDK == Python {
		e.SDK, e.frames = Python, root.frames // named in the message of the one raised
	}
	if t.root < 0 || !t.outer && !strings.HasSuffix(t.text[:start], "Suppressed: ") {
		t.root = len(t.Exceptions)
	}
	t.Exceptions, t.messageOpen = append(t.Exceptions, e), true
}

// supersede drops the root if it is the kind of exception that programs catch as
// a test, and the one raised while handling it, at next, does not repeat it.
func (t *Trace) supersede(next int) bool {
	root := t.Root()
	probes := []string{"KeyError", "AttributeError", "IndexError", "StopIteration", "ImportError", "ModuleNotFoundError", "TypeError", "ValueError", "_queue.Empty"}
	message := firstLine(t.Message(root))
	if !slices.Contains(probes, root.Type) || message != "" && strings.Contains(t.text[next:], strings.Trim(message, `'"`)) ||
		strings.Contains(t.text[next:], "[while running") {
		return false
	}
	root.Superseded = true
	t.Prose = slices.DeleteFunc(t.Prose, func(s Span) bool { return s.Start >= root.Start })
	return true
}

// isExceptionName recognises the type names that mean an exception wherever they stand.
func isExceptionName(name string) bool {
	dot := strings.LastIndexByte(name, '.')
	class := name[dot+1:]
	if class == "" || !isUpper(class[0]) && class[0] != '_' {
		return false
	}
	for _, suffix := range [...]string{"Exception", "Error", "Throwable", "Rendezvous"} {
		if strings.HasSuffix(class, suffix) {
			return dot > 0 || class != suffix
		}
	}
	return dot > 0 && (strings.HasSuffix(name[:dot], ".exceptions") || strings.HasSuffix(name[:dot], ".errors"))
}

// pythonException finds the type that ends a traceback in s, which follows a
// frame. Any name will do at the start, unless s is indented like source code.
func pythonException(s string, indented bool) (at, length int) {
	for i := 0; i < len(s); i++ {
		n := run(s[i:], isName)
		name, rest := s[i:i+n], s[i+n:]
		if n > 0 && (i == 0 || s[i-1] == ' ') && (rest == "" || rest == ":" || strings.HasPrefix(rest, ": ")) {
			class := name[strings.LastIndexByte(name, '.')+1:]
			plausible := class != "" && (isUpper(class[0]) || class != name && rest != "")
			if i == 0 && !indented && plausible ||
				(isExceptionName(name) || name == "Exception") && (len(rest) > 2 || i == 0) && !(indented && i > 0 && !strings.Contains(s, "  ")) {
				return i, n
			}
		}
		i += n
	}
	return 0, 0
}
