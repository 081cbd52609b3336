package logparse

import "strings"

// readPaste reads an entry as the Logs Explorer shows it, and returns its length
// or 0. That is not JSON: keys are bare, strings hold raw quotes and line
// breaks, parts are folded to {4}, and braces go missing, so nesting is ignored.
// It also serves for JSON too damaged to parse.
func (r *record) readPaste(text string) int {
	const longestPaste, longestLead, mostKeys = 64 << 10, 32, 64
	text = text[:min(len(text), longestPaste)]
	if !startsPaste(text[run(text[:min(len(text), longestLead)], isPastePunctuation):]) {
		return 0
	}
	r.reset()
	end := 0
	for range mostKeys {
		at := end + run(text[end:], isPastePunctuation)
		key, value, quoted := pasteKey(text[at:])
		slot := r.pasteSlot(key)
		if key == "" || slot == nil && !hasAnyPrefix(value, `"`, "{", "[") ||
			slot != nil && *slot != "" && (slot == &r.insertID || slot == &r.message || slot == &r.time) {
			break
		}
		content, n := r.pasteValue(value, quoted)
		r.set(slot, unknown, content)
		end = len(text) - len(value) + n
	}
	if r.text() == "" && r.logName == "" {
		return 0
	}
	return end
}

func isPastePunctuation(c byte) bool {
	return isSpace(c) || c == '{' || c == '}' || c == ',' || c == ']'
}

func startsPaste(s string) bool {
	return hasAnyPrefix(strings.TrimPrefix(s, `"`), "insertId", "textPayload", "jsonPayload", "protoPayload", "errorGroups", "logName", "httpRequest") ||
		hasAnyPrefix(s, `exception: "`, `message: "`, `severity: "`, "labels: {", "resource: {")
}

// pasteKey splits `key: rest` or `"key": rest`.
func pasteKey(s string) (key, rest string, quoted bool) {
	s, quoted = strings.CutPrefix(s, `"`)
	n := run(s, func(c byte) bool { return isName(c) || c == '/' || c == '@' })
	rest, ok := strings.CutPrefix(trimBlanks(strings.TrimPrefix(s[n:], `"`)), ":")
	if !ok {
		return "", "", false
	}
	return s[:n], trimBlanks(rest), quoted
}

func (r *record) pasteSlot(key string) *string {
	for _, in := range [...]section{inEntry, inLabels, inResource} {
		if slot, inner := r.slot(in, key); slot != nil && slot != &r.pubsubData && slot != &r.id {
			return slot
		} else if inner != unknown {
			return &r.ignored
		}
	}
	return nil
}

// pasteValue returns the value that s starts with, and its length in s.
func (r *record) pasteValue(s string, escaped bool) (string, int) {
	if !strings.HasPrefix(s, `"`) {
		if hasAnyPrefix(s, "{", "[") {
			return "", 1 + digits(s[1:])
		}
		word := s[:run(s, func(c byte) bool { return !isPastePunctuation(c) })]
		return word, len(word)
	}
	for end := 1; end < len(s); end++ {
		switch {
		case s[end] == '\\':
			end++
		case s[end] != '"':
		case escaped:
			return r.unescape(s[1:end]), end + 1
		default: // a quote closes the string only if a known key, or nothing, comes next
			rest := s[end+1:]
			rest = rest[run(rest, isPastePunctuation):]
			if key, _, quoted := pasteKey(rest); rest == "" || !quoted && r.pasteSlot(key) != nil {
				return s[1:end], end + 1
			}
		}
	}
	if line := strings.TrimRight(firstLine(s), "\r, "); len(line) > 1 && strings.HasSuffix(line, `"`) {
		return line[1 : len(line)-1], len(line)
	}
	if escaped {
		return r.unescape(s[1:]), len(s)
	}
	return s[1:], len(s)
}
