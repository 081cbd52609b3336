package logparse

import (
	"strings"

	"github.com/logclassify/logclassify/internal/beamsdk"
)

// The Beam SDKs, as spelled in [Trace], [Frame] and [JobInfo].
const (
	Python = beamsdk.Python // "python"
	Java   = beamsdk.Java   // "java"
	Go     = beamsdk.Go     // "go"
)

// A Frame is one stack frame, as logged.
type Frame struct {
	Text string
	SDK  string
}

// pythonFrame returns the length of the frame that s starts with, or 0:
//
//	File "main.py", line 3, in run
func pythonFrame(s string) int {
	if !hasAnyPrefix(s, `File "`, `File \"`) {
		return 0
	}
	n := strings.IndexByte(s, '"') + 1
	path := strings.IndexByte(s[n:], '"')
	if path < 0 {
		return 0
	}
	n += path + 1
	if s[n:] == "," { // wrapped again inside the frame
		return len(s)
	}
	if !strings.HasPrefix(s[n:], ", line") {
		return 0
	}
	n += len(", line")
	n += run(s[n:], isBlank)
	n += digits(s[n:])
	if strings.HasPrefix(s[n:], ", in ") {
		n += len(", in ")
		if name := strings.IndexByte(s[n:], ' '); name >= 0 {
			return n + name
		}
		return len(s)
	}
	return n
}

// javaFrame returns the bounds of the frame whose parenthesis is s[open], and false if it is none:
//
//	a.B.c(B.java:1)   a.B.c (B.java:1)   java.base/a.B.c(Native Method)   a.B.c ( a/B.java:1 )
func javaFrame(s string, open int) (start, end int, ok bool) {
	const longestPlace = 200
	n := strings.IndexByte(s[open:min(len(s), open+longestPlace)], ')')
	if n < 0 || !isJavaPlace(strings.TrimSpace(s[open+1:open+n])) {
		return 0, 0, false
	}
	start = len(strings.TrimRight(s[:open], " "))
	for start > 0 && (isName(s[start-1]) || strings.IndexByte("/<>@-", s[start-1]) >= 0) {
		start--
	}
	return start, open + n + 1, strings.Contains(s[start:open], ".")
}

func isJavaPlace(s string) bool {
	file, line, hasLine := strings.Cut(s, ":")
	if hasLine && (line == "" || digits(line) != len(line)) {
		return false
	}
	switch file[strings.LastIndexByte(file, '.')+1:] {
	case "java", "scala", "kt", "clj", "groovy", "Native Method", "Unknown Source", "<generated>":
		return true
	}
	return hasLine && file == ""
}

// isGoPlace recognises the second line of a Go frame:
//
//	/src/main.go:24 +0x1aa
func isGoPlace(s string) bool {
	place, offset, _ := strings.Cut(s, " ")
	_, line, found := strings.Cut(place, ".go:")
	return found && line != "" && digits(line) == len(line) && (offset == "" && strings.Contains(place, "/") || strings.HasPrefix(offset, "+0x"))
}

// isGoCall recognises the first line of a Go frame.
func isGoCall(s string) bool {
	name, _, found := strings.Cut(s, "(")
	return found && strings.HasSuffix(s, ")") && !strings.Contains(name, " ") || strings.HasPrefix(s, "created by ")
}

func isGoroutineHeader(s string) bool {
	return strings.HasPrefix(s, "goroutine ") && digits(s[len("goroutine "):]) > 0 && strings.Contains(s, "]:")
}

// isFiller recognises the lines of a trace that carry nothing: carets, "... 12 more".
func isFiller(s string) bool {
	return s == "at" || run(s, func(c byte) bool { return c == '^' || c == '~' || c == ' ' }) == len(s) || hasAnyPrefix(s, "[Previous line repeated") ||
		strings.HasPrefix(s, "... ") && digits(s[4:]) > 0 && len(s) < 40
}
