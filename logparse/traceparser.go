package logparse

import (
	"strings"
)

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
	goContext   bool // after a line of context, so that the next one at the margin is the error
	messageOpen bool // prose extends the last exception's message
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
			t.Frames, last.Frames.End = t.Frames[:last.Frames.Start], last.Frames.Start
		}
	case t.inGoroutine && isGoCall(s), isFiller(s), isPlanStep(s):
	case (t.inGoroutine || s[0] == '/') && isGoPlace(s):
		if !strings.Contains(s, "runtime/panic.go") { // where the panic was delivered, not raised
			place, _, _ := strings.Cut(s, " +0x")
			t.frame(place, Go)
		}
	default:
		t.inGoroutine = false
		opensContext := indent > 0 && (t.goCause || t.goContext) || startsGoContext(s) && len(t.Frames) == 0
		t.goCause, t.goContext = t.goCause || t.goContext && indent == 0, opensContext
		t.inline(start, end, indent)
	}
}

// startsGoContext recognises an error of Beam's Go SDK, which prints its contexts after tabs, a line each, and then its message:
//
//	Failed to execute job: <tab>creating a schema
//	cannot convert a map
func startsGoContext(s string) bool { return strings.Contains(s, ": \t") }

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
	for i := traceParts.next(line, 0); i < len(line); i = traceParts.next(line, max(i+1, gap)) {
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

// traceParts holds the starts of what [Trace.inline] looks for.
var traceParts = pairsOf("Fi", "(", "Tr", "Th", "Du", "go")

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
		last.SDK, last.Frames.End = sdk, len(t.Frames)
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
