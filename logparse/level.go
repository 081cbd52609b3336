package logparse

import (
	"cmp"
	"strings"

	"github.com/tidwall/gjson"
)

const jobMessageLevel = "JOB_MESSAGE_"

// RestoreSeverity sets Severity and Stated from Logged and Text. The readers
// call it; it is for entries built by hand, where Severity may stand in for Logged.
// A Text that is a structured log record in JSON is replaced by its message.
func (e *Entry) RestoreSeverity() {
	if !e.Stated {
		e.unwrapJSON()
	}
	if !e.Stated {
		e.Severity = cmp.Or(e.Logged, e.Severity)
		if level, ok := statedLevel(e.Text); ok {
			e.Severity, e.Stated = level, true
		} else {
			e.Stated = e.Severity != Default && !capturesOutput(e.Stream) || e.Stream == StreamLauncher && e.Severity == Warning
		}
	}
	if e.Severity < Error && opensUncaught(e) {
		e.Severity = Error
	}
}

// opensUncaught reports whether the text is a trace that no log message introduces.
func opensUncaught(e *Entry) bool {
	s := trimBlanks(e.Text)
	if s == "" {
		return false
	}
	switch s[0] {
	case 'T':
		return strings.HasPrefix(s, tracebackHeader)
	case 'E':
		if strings.HasPrefix(s, uncaughtJava) {
			return true
		}
	case 'p', 'f':
		if isGoPanic(firstLine(s)) {
			return true
		}
	}
	return !e.Stated && (s[0] == 'F' && pythonFrame(firstLine(s)) > 0 || isExceptionLine(s)) && strings.Contains(s, "\n") && len(ParseTrace(s).Frames) > 0
}

func (e *Entry) unwrapJSON() {
	if !strings.HasPrefix(e.Text, "{") || !containsAny(e.Text, `"severity"`, `"level`) || !strings.HasSuffix(strings.TrimSpace(e.Text), "}") {
		return
	}
	var r record
	if r.readJSON(e.Text, inPayload) != nil {
		return
	}
	if level, ok := ParseSeverity(r.level); ok && level != Default {
		e.Text, e.Severity, e.Stated = cmp.Or(r.text(), e.Text), level, true
	}
}

// airflowException returns the exceptions of an Airflow 3 record as lines of text.
func airflowException(list string) string {
	var lines []string
	for e := range gjson.Parse(list).Values() {
		lines = append(lines, e.Get("exc_type").Str+": "+e.Get("exc_value").Str)
	}
	return strings.Join(lines, "\n")
}

// statedLevel reads the level that a logging library put before the message:
//
//	ERROR:root:text   [main] WARN a.B - text   2024-06-19 17:00:00,1 - app - INFO - text
//	E0619 17:00:00.1 12 main.go:3] text   time=... level=info msg=text   Error: text
func statedLevel(text string) (Severity, bool) {
	s, prefixed := text, false // prefixed: a stamp or a bracket came first
	for spare := 2; s != ""; {
		n := run(s, inLevelWord)
		word, rest := s[:n], s[n:]
		switch {
		case n > 1 && isLower(word[1]) && !prefixed && !strings.HasPrefix(rest, ":") && !strings.HasPrefix(rest, "="):
			return Default, false // an ordinary sentence
		case s[0] == '[' || s[0] == '{' && prefixed:
			n = strings.IndexAny(s[:min(len(s), 100)], "]}") + 1
			if n == 0 {
				return Default, false
			}
			if word := strings.TrimSpace(s[1 : n-1]); run(word, inLevelWord) == len(word) {
				if level, ok := severityWord(strings.ToUpper(word)); ok {
					return relayedLevel(text, level), true
				}
			}
		case n == 0 || isDigit(s[0]):
			if n = cmp.Or(parseStamp(s).length, clockLength(s), min(1, spare)*digits(s)); n == 0 || !prefixed && n == digits(s) {
				return pythonWarning(text)
			}
		case len(word) == 5 && fits(s[1:], "9999 99:99:99"):
			return severityLetter(s[0])
		case strings.HasPrefix(rest, "="):
			value := rest[1 : 1+run(rest[1:], func(c byte) bool { return c != ' ' })]
			if word == "level" || word == "severity" {
				return ParseSeverity(strings.Trim(value, `"`))
			} else if word != "time" && word != "ts" {
				return Default, false
			}
			n += 1 + len(value)
		default:
			if level, ok := levelWord(word, rest, prefixed); ok {
				return relayedLevel(text, level), true
			}
			if spare--; !prefixed || spare < 0 {
				return pythonWarning(text)
			}
			n += run(rest, func(c byte) bool { return c != ' ' })
		}
		s, prefixed = strings.TrimLeft(s[n:], " \t-|:"), true
	}
	return Default, false
}

func inLevelWord(c byte) bool { return isName(c) || c >= 0x80 }

// levelWord reports whether word is a level, and not the first word of a sentence.
func levelWord(word, rest string, prefixed bool) (Severity, bool) {
	if level, ok := severityWord(strings.TrimSuffix(word, ".")); ok {
		next := trimBlanks(rest)
		logger := next[:run(next, isName)]
		return level, level != Default && (prefixed || hasAnyPrefix(next, ":", "[", "- ", "|") || parseStamp(next).length > 0 || strings.Contains(logger, "."))
	}
	if strings.HasPrefix(rest, ":") {
		switch word {
		case "Error", "error", "fatal", "Fatal":
			return Error, true
		case "Warning", "warning", "DEPRECATION":
			return Warning, true
		}
	}
	return Default, false
}

// relayedLevel prefers the importance of a job message to the level at which a client printed it.
func relayedLevel(text string, outer Severity) Severity {
	if level, _, ok := relayedJobMessage(text); ok {
		return level
	}
	return outer
}

// relayedJobMessage finds the anchor "JOB_MESSAGE_X:" near the start of text and returns its offset.
func relayedJobMessage(text string) (level Severity, at int, ok bool) {
	head := text[:min(len(text), 240)]
	if strings.IndexByte(head, jobMessageLevel[0]) < 0 { // much quicker, on a short text
		return Default, 0, false
	}
	if at = strings.Index(head, jobMessageLevel); at < 0 || strings.Contains(text[:at], "\n") {
		return Default, 0, false
	}
	word := text[at : at+run(text[at:], isName)]
	level, ok = severityWord(word)
	return level, at, ok && strings.HasPrefix(text[at+len(word):], ":")
}

// pythonWarning recognises the output of the warnings module:
//
//	/app/main.py:27: FutureWarning: text
func pythonWarning(text string) (Severity, bool) {
	place, rest, _ := strings.Cut(text[:min(len(text), 300)], ": ")
	if strings.HasSuffix(rest[:run(rest, isName)], "Warning") && strings.Contains(place, ".py:") {
		return Warning, true
	}
	return Default, false
}
