package logparse

import "strings"

// An envelope is what a console or a relaying program put before a line of text.
type envelope struct {
	stamp
	severity      Severity
	jobID, stream string
	// present reports that there was a stamp or a severity, so the line starts an entry.
	present bool
}

// parseEnvelope splits a line of text into its envelope and the rest, as the program wrote it.
func parseEnvelope(line string) (v envelope, rest string) {
	rest = v.read(line, new(clock))
	return v, rest
}

// read is [parseEnvelope] into v, which must be zero.
func (v *envelope) read(line string, clock *clock) (rest string) {
	rest = trimGutter(line)
	if rest == "" {
		return rest
	}
	s := rest
	if s[0] == ' ' && len(s) > 1 && isDigit(s[1]) {
		s = s[1:]
	}
	if level, n := consoleLevel(s); n > 0 {
		v.severity, s = level, s[n:]
	}
	bracketed := strings.HasPrefix(s, "[")
	if bracketed {
		s = s[1:]
	}
	if v.stamp.read(s, clock); v.length > 0 && (!bracketed || strings.HasPrefix(s[v.length:], "]")) {
		v.present, rest = true, v.afterStamp(strings.TrimPrefix(s[v.length:], "]"), bracketed)
	} else {
		*v = envelope{}
		if level, n := buildToolLevel(rest); n > 0 {
			v.severity, v.present, rest = level, true, rest[n:]
		}
	}
	if level, at, ok := relayedJobMessage(rest); ok {
		const longestStamp = len("2006-01-02T15:04:05.000000000Z: ")
		for i := max(0, at-longestStamp); i < at; i++ {
			if inner := parseStamp(rest[i:]); inner.length > 0 {
				v.stamp = inner
				break
			}
		}
		_, rest, _ = strings.Cut(rest[at:], ":")
		v.severity, v.stream, v.present, rest = level, StreamJob, true, trimBlanks(rest)
	}
	return rest
}

// trimGutter removes what Terraform, Cloud Build, pytest and CI servers put before every line.
func trimGutter(s string) string {
	switch {
	case s == "":
	case s[0] == "│"[0] && hasAnyPrefix(s, "│", "╷", "╵"):
		return strings.TrimPrefix(s[len("│"):], " ")
	case s[0] == 'S' && strings.HasPrefix(s, "Step #") && strings.Contains(s, ":"):
		_, s, _ = strings.Cut(s, ":")
		return strings.TrimPrefix(s, " ")
	case s[0] == 'E' && strings.HasPrefix(s, "E   "):
		return s[len("E   "):]
	case len(s) > 2 && s[2] == ':' && fits(s, "99:99:99 "):
		return s[len("11:32:14 "):]
	}
	return s
}

// consoleLevel reads a severity word or letter that stands before a stamp.
func consoleLevel(s string) (Severity, int) {
	n := run(s, isLetter)
	blanks := run(s[n:], isBlank)
	if n == 0 || blanks == 0 || !fits(s[n+blanks:], "9999-") {
		return Default, 0
	}
	level, ok := severityLetter(s[0])
	if n > 1 {
		level, ok = ParseSeverity(s[:n])
	}
	if !ok {
		return Default, 0
	}
	return level, n + blanks
}

// buildToolLevel reads the "[ERROR] " that Maven and sbt put before every line, frames included.
func buildToolLevel(s string) (Severity, int) {
	if !hasAnyPrefix(s, "[ERROR]", "[error]", "[info]", "[warn]") && strings.TrimSpace(s) != "[WARNING]" {
		return Default, 0
	}
	n := strings.IndexByte(s, ']')
	level, _ := ParseSeverity(s[1:n])
	return level, min(len(s), n+2)
}

// afterStamp reads the columns that may follow a stamp, and returns the message.
func (v *envelope) afterStamp(s string, bracketed bool) string {
	if hasAnyPrefix(s, ": ", " - ") {
		s = s[2:]
	}
	if s != "" && isBlank(s[0]) {
		s = s[1:]
	}
	if bracketed && hasAnyPrefix(s, "{", "[worker:") { // Airflow's source position, a script's worker name
		_, s, _ = strings.Cut(s, closer(s[0])+" ")
	}
	// A level set off by plain white space after an exact stamp is a column; so is Airflow's.
	n := run(s, isUpper)
	level, isLevel := severityWord(s[:n])
	switch rest := s[n:]; {
	case isLevel && bracketed && strings.HasPrefix(rest, " -"):
		v.severity, s = level, strings.TrimPrefix(rest[len(" -"):], " ")
	case isLevel && !v.local && (rest == "" || isBlank(rest[0]) && !hasAnyPrefix(rest[1:], "[", "- ")):
		v.severity, s = level, rest[min(1, len(rest)):]
		columns := trimBlanks(s)
		if v.jobID = leadingJobID(columns); v.jobID != "" {
			s = trimBlanks(columns[len(v.jobID):])
			if word, message, _ := strings.Cut(s, " "); isStream(word) {
				v.stream, s = word, message
			}
		}
	case v.severity != Default && len(s) > 1 && s[0] == '"' && strings.HasSuffix(s, `"`):
		s = s[1 : len(s)-1]
	case leadingJobID(trimBlanks(s)) != "": // a row of "gcloud dataflow logs list"
		s = trimBlanks(s)
		v.jobID, v.stream = leadingJobID(s), StreamJob
		_, s, _ = strings.Cut(s, " ")
		s = trimBlanks(s)
	}
	return s
}

func closer(open byte) string {
	if open == '{' {
		return "}"
	}
	return "]"
}

func isStream(word string) bool {
	switch word {
	case StreamJob, StreamWorker, StreamHarness, "shuffler", "vm-health", "vm-monitor", "jvm-gc", "agent":
		return true
	}
	return word != "" && capturesOutput(word)
}
