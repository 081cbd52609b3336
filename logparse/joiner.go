package logparse

import (
	"strings"
	"time"
)

// A joiner decides, line by line, where a message ends.
type joiner struct {
	part     tracePart
	uncaught bool
	depth    int    // of open brackets
	loose    int    // lines since the last one that surely belonged to a trace
	last     string // the last line that was not empty
}

// A tracePart is the part of a trace that the last line was in.
type tracePart uint8

const (
	outside       tracePart = iota
	pythonFrames            // until the exception's line
	pythonMessage           // the exception's line and what continues it
	pythonLink              // "During handling of the above exception", before the next traceback
	javaMessage             // from the exception's line to its first frame
	javaFrames
	goPanic
	goContext // until the error's own line
	pemBlock  // no trace, but one secret that must be masked whole
)

// isLost reports whether so many lines have gone by without a sign of a trace that
// the next cannot belong to one. The body of an API's reply may be long.
func (j *joiner) isLost(line string) bool {
	const most, mostInBody = 60, 2000
	if s := trimBlanks(line); j.depth > 0 && hasAnyPrefix(s, `"`, "{", "}", "]") {
		return j.loose > mostInBody
	}
	return j.loose > most
}

// isTracePart recognises, without context, a line that belongs to a trace.
func isTracePart(line string) bool {
	s := trimBlanks(line)
	if n := run(line, isLetter); n > 0 && n < len(line) && line[n] == ' ' {
		switch line[:n] { // nearly every line is a sentence that starts with some other word
		case "Traceback", "Exception", "File", "During", "The", "Caused", "caused", "at", "goroutine", "fatal", "created":
		default:
			return false
		}
	}
	return s != "" && (len(s) < len(line) || hasAnyPrefix(s, tracebackHeader, uncaughtJava) || isGoPanic(s) || pythonFrame(s) > 0 ||
		isExceptionLine(s) || extendsTrace(s) || s[len(s)-1] == ')' && isGoCall(s))
}

// ShapesMessage reports whether the line e, whatever its words, is one that holds
// a message of several lines together. Source lines and empty ones do not.
func (e *Entry) ShapesMessage() bool {
	text, bare := e.withoutCollector()
	s := trimBlanks(text)
	if s == "" || isFiller(s) {
		return false
	}
	if e.Stream == StreamSerial && (bare || len(e.Text) >= serialPiece) || strings.IndexByte(`"{}]-`, s[0]) >= 0 || isTracePart(s) || startsGoContext(s) {
		return true
	}
	// An exception's type has a module or several capitals, unlike the label in "Downloaded: a.txt".
	_, n := pythonException(s[:min(len(s), run(s, isName)+len(": x"))], false)
	return n > 0 && strings.ContainsFunc(s[1:n], func(c rune) bool { return c == '.' || c < 0x80 && isUpper(byte(c)) }) || strings.IndexByte(s, '\n') >= 0
}

// IsSourceLine guesses, without the frame above it, whether e is a line of Python source in a traceback.
func (e *Entry) IsSourceLine() bool {
	s := trimBlanks(e.Text)
	return strings.HasPrefix(s, "raise ") || strings.HasPrefix(e.Text, "    ") && containsAny(s, `("`, "('", `(f"`, "(f'", " = ", "  # ") && !isExceptionLine(s)
}

// extendsTrace recognises a line that can only follow other lines of a trace.
func extendsTrace(s string) bool {
	return hasAnyPrefix(s, duringHandling, directCause, "Caused by: ", "caused by:", "Suppressed: ", "Full error:") ||
		isJavaFrameLine(s) || isGoroutineHeader(s) || s[0] == '/' && isGoPlace(s) || isFiller(s) || isPlanStep(s)
}

func isJavaFrameLine(s string) bool {
	s = strings.TrimPrefix(s, "at ")
	open := run(s, func(c byte) bool { return c != '(' && c != ' ' })
	if open += run(s[open:], isBlank); open == len(s) || s[open] != '(' {
		return false
	}
	start, _, ok := javaFrame(s, open)
	return ok && start == 0
}

// isExceptionLine reports whether s starts with an exception's type.
func isExceptionLine(s string) bool {
	n := run(s, isName)
	return (n == len(s) || s[n] == ':' || s[n] == '\n') && isExceptionName(s[:n])
}

func (j *joiner) isOpen() bool { return j.part != outside || j.depth > 0 }

// continues reports whether next belongs to the message so far, which began with first.
func (j *joiner) continues(next, first *Entry) bool {
	line := firstLine(next.Text)
	s := trimBlanks(line)
	switch {
	case s == "":
		return j.part != outside
	case next.Stated && !isTracePart(line) && (!first.Stated || j.part != pythonFrames), isExitLine(s), strings.HasPrefix(s, uncaughtJava):
		return false
	case strings.HasPrefix(s, tracebackHeader):
		return j.part == pythonLink || strings.HasSuffix(j.last, ":")
	case extendsTrace(s):
		return true
	case isPanicCall(s):
		return j.part == goPanic
	case pythonFrame(s) > 0:
		return j.part != outside || strings.HasSuffix(j.last, ":")
	case j.isLost(line):
		return false
	}
	indented := len(s) < len(line)
	switch j.part {
	case pythonFrames:
		_, n := pythonException(s, false)
		return indented || j.loose == 0 || n > 0
	case goPanic:
		return indented || isGoCall(s) || hasAnyPrefix(s, "[signal ", "panic: ") || j.loose > 0 && !next.Stated
	case javaMessage, pemBlock, goContext:
		return true
	case pythonMessage:
		return j.uncaught || indented || j.depth > 0 || strings.HasSuffix(j.last, ":")
	case javaFrames:
		return indented || j.last == "at" || j.last == "caused by:"
	}
	return j.last == "caused by:" || first.Severity >= Error && (indented || j.depth > 0)
}

// isExitLine recognises the launcher's report on the program that it ran.
func isExitLine(s string) bool {
	_, rest, _ := strings.Cut(s, " ")
	return strings.HasPrefix(rest, "failed with exit status")
}

// wraps is for pasted text, where a line with no envelope may be the rest of the line before.
func (j *joiner) wraps(line string, first *Entry) bool {
	const narrowest = 50
	s := trimBlanks(line)
	if isExitLine(s) || isPrompt(s) || hasAnyPrefix(s, tracebackHeader, uncaughtJava) || isGoPanic(s) || pythonFrame(s) > 0 || j.isLost(line) {
		return false
	}
	if j.last == "" || s == "" {
		return false
	}
	end := j.last[len(j.last)-1]
	if first.Stated && first.Severity < Error {
		return len(s) < len(line) || end == ':' || j.depth > 0
	}
	// An HTTP error in Java goes on with its request line and its body.
	return len(s) < len(line) || j.depth > 0 || end == ':' || end == ',' || s[0] == '{' ||
		hasAnyPrefix(s, "GET http", "POST http", "PUT http", "PATCH http", "DELETE http") ||
		!isUpper(s[0]) && s[0] != '[' && (end != '.' && len(j.last) >= narrowest || j.part != outside || first.Severity >= Error)
}

// take records the next line, or lines, of the message.
func (j *joiner) take(text string) {
	for line := range strings.Lines(text) {
		if s := strings.TrimSpace(line); s != "" {
			j.takeLine(s, isBlank(line[0]))
			j.last = s
		}
	}
}

func (j *joiner) takeLine(s string, indented bool) {
	before := j.part
	switch {
	case j.part == pemBlock:
		if strings.Contains(s, "-----END") {
			j.part = outside
		}
	case strings.HasSuffix(s, "PRIVATE KEY-----") && strings.Contains(s, "-----BEGIN") && !strings.Contains(s, "-----END"):
		j.part = pemBlock
	case hasAnyPrefix(s, duringHandling, directCause):
		j.part = pythonLink
	case strings.HasSuffix(s, tracebackHeader+":"):
		j.part = pythonFrames
	case pythonFrame(s) > 0:
		j.part, j.uncaught = pythonFrames, j.uncaught || strings.HasSuffix(s, "<module>") && strings.HasSuffix(j.last, tracebackHeader+":")
		before = outside
	case j.part == pythonFrames:
		if _, n := pythonException(s, indented); n > 0 {
			j.part = pythonMessage
		} else if isFiller(s) {
			return
		}
	case isJavaFrameLine(s):
		j.part, before = javaFrames, outside
	case isGoPanic(s) || isGoroutineHeader(s):
		j.part = goPanic
	case j.part == goContext && !indented:
		j.part = outside
	case j.part == outside && (startsGoContext(s) || indented && j.last == "caused by:"):
		j.part = goContext
	case j.part == goPanic && isGoPlace(s):
		before = outside
	case j.part != pythonMessage && (hasAnyPrefix(s, "Caused by: ", uncaughtJava) || isExceptionLine(s)):
		if j.part = pythonMessage; strings.Contains(s[:run(s, isName)], ".") || !isExceptionLine(s) {
			j.part = javaMessage
		}
	}
	if j.loose++; j.part != before {
		j.loose, j.depth = 0, 0
	}
	if j.part != javaFrames && j.part != pythonFrames && strings.ContainsAny(s, "{}") {
		j.depth = max(0, j.depth+strings.Count(s, "{")-strings.Count(s, "}"))
	}
	if strings.HasPrefix(s, "panic: ") || strings.HasPrefix(s, "fatal error: ") {
		j.loose = 1 // the message may go on for several lines
	}
}

// isTraceOf reports whether trace is the exception that the log message head reports as caught.
func isTraceOf(head, trace *Entry) bool {
	s := trimBlanks(trace.Text)
	const together = 2 * time.Second
	if !strings.HasPrefix(s, tracebackHeader) && !isExceptionLine(s) || !head.Stated && head.Logged < Warning || isPrompt(head.Text) ||
		trace.Time.Sub(head.Time) > together && !head.Time.IsZero() {
		return false
	}
	// Below WARNING a trace is seldom logged, and then its message says why.
	if head.Severity < Warning && !containsAny(strings.ToLower(head.Text), "fail", "error", "exception", "retry", "attempt", "caught", "ignor", "skip", "could not", "unable") {
		return false
	}
	t := ParseTrace(s)
	return len(t.Frames) > 0 && !t.Uncaught && len(ParseTrace(head.Text).Frames) == 0 || head.Severity >= Error && !strings.Contains(head.Text, "\n")
}
