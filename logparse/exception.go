package logparse

import (
	"slices"
	"strings"
)

func isGoPanic(s string) bool {
	return hasAnyPrefix(s, "panic: ", "fatal error: ") || s == "panic:" || isPanicCall(s)
}

func isPanicCall(s string) bool { return hasAnyPrefix(s, "panic({", "panic(0x") }

// exceptionParts holds a piece of "panic:" and of each name that [isExceptionName] accepts.
var exceptionParts = pairsOf("c:", "Ex", "Er", "Th", "zv", "s.")

func (t *Trace) findExceptions(start, end int) {
	text := t.text[:end]
	for i := exceptionParts.next(text, start); i < end; i = exceptionParts.next(text, i) {
		from := i
		for from > start && isName(text[from-1]) {
			from--
		}
		i += run(text[i:], isName)
		switch name, rest := text[from:i], text[i:]; {
		case name == "panic" && strings.HasPrefix(rest, ":"):
			t.add(name, from, end, Go)
		case t.messageOpen && t.Root().SDK == Java && !strings.Contains(name, ".") && strings.HasSuffix(name, "Exception"):
			// Java prints a cause with its package, so this is only a mention.
		case isExceptionName(name) && (rest == "" || rest == " " || hasAnyPrefix(rest, ":", "('", `("`) || strings.Contains(name, ".")):
			t.add(name, from, end, "")
		}
	}
}

// add records an exception and decides whether it replaces the root.
func (t *Trace) add(name string, start, end int, sdk string) {
	e := Exception{Type: name, Span: Span{start, end}, SDK: sdk, Frames: Span{len(t.Frames), len(t.Frames)}}
	e.Suppressed = strings.HasSuffix(t.text[:start], "Suppressed: ")
	e.Quoted = sdk == "" && t.messageOpen && !e.Suppressed && !strings.HasSuffix(t.text[:start], "Caused by: ")
	if sdk == Python {
		e.Frames.Start = t.firstFrame
		t.outer = t.link != "" && t.root >= 0 && !(t.link == duringHandling && t.supersede(start))
		t.link, t.inPython = "", false
	} else if sdk == "" && hasAnyPrefix(name, "java.", "javax.", "scala.", "org.", "com.", "io.", "net.") {
		e.SDK = Java
	} else if root := t.Root(); sdk == "" && t.messageOpen && root.SDK == Python {
		e.SDK, e.Frames = Python, root.Frames // named in the message of the one raised
	}
	if t.root < 0 || !t.outer && !e.Suppressed {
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
