package logparse

import "strings"

// Severity is a Cloud Logging severity. Greater is graver.
type Severity int16

// The severities of Cloud Logging, with its numbers.
const (
	Default Severity = 100 * iota
	Debug
	Info
	Notice
	Warning
	Error
	Critical
	Alert
	Emergency
)

var severityNames = [...]string{"DEFAULT", "DEBUG", "INFO", "NOTICE", "WARNING", "ERROR", "CRITICAL", "ALERT", "EMERGENCY"}

func (s Severity) String() string { return severityNames[min(max(s, Default), Emergency)/100] }

// ParseSeverity reads any common spelling of a severity, in any case: those of
// Cloud Logging, job messages, Java and Python, and their numbers.
func ParseSeverity(s string) (Severity, bool) {
	if level, ok := severityWord(s); ok || s == "" {
		return level, ok
	}
	if len(s) < len("100000") && digits(s) == len(s) {
		return severityNumber(number(s))
	}
	return severityWord(strings.ToUpper(strings.Trim(s, " \t\r\n\u00a0.:[]")))
}

func severityWord(upper string) (Severity, bool) {
	switch upper {
	case "INFO", "INFORMATION", "CONFIG", "JOB_MESSAGE_BASIC", "情報":
		return Info, true
	case "DEBUG", "TRACE", "FINE", "FINER", "FINEST", "VERBOSE", "JOB_MESSAGE_DEBUG", "JOB_MESSAGE_DETAILED":
		return Debug, true
	case "NOTICE":
		return Notice, true
	case "WARNING", "WARN", "JOB_MESSAGE_WARNING", "AVERTISSEMENT", "WARNUNG", "ADVERTENCIA", "警告":
		return Warning, true
	case "ERROR", "ERR", "SEVERE", "JOB_MESSAGE_ERROR", "GRAVE", "SCHWERWIEGEND", "重大", "严重":
		return Error, true
	case "CRITICAL", "CRIT", "FATAL", "PANIC":
		return Critical, true
	case "ALERT":
		return Alert, true
	case "EMERGENCY", "EMERG":
		return Emergency, true
	case "DEFAULT", "UNSPECIFIED", "NOTSET", "JOB_MESSAGE_IMPORTANCE_UNKNOWN":
		return Default, true
	}
	return Default, false
}

// severityNumber tells three scales apart by range: Python's 10 to 50, Cloud
// Logging's 100 to 800, and Logback's 5000 to 50000.
func severityNumber(n int) (Severity, bool) {
	python := [...]Severity{Debug, Debug, Info, Warning, Error, Critical}
	switch {
	case n == 0:
		return Default, true
	case n >= 10 && n <= 50:
		return python[n/10], true
	case n >= 100 && n <= 800:
		return Severity(n / 100 * 100), true
	case n >= 5000 && n <= 50000:
		return python[n/10000], true
	}
	return Default, false
}

// severityLetter reads the one-letter levels of klog, absl and the old log viewer.
func severityLetter(c byte) (Severity, bool) {
	i := strings.IndexByte("dDIWEF", c)
	if i < 0 {
		return Default, false
	}
	return [...]Severity{Debug, Debug, Info, Warning, Error, Critical}[i], true
}
