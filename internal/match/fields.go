package match

import (
	"slices"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A field is the status or the reason of an API's reply, however a client spells it.
type field struct {
	kind  proof
	value string // in lower case, without underscores
}

type foundField struct {
	field
	at logparse.Span
}

func squash(name string) string { return strings.ToLower(strings.ReplaceAll(name, "_", "")) }

func fieldsOf(r *rules.Rule) (fields []field) {
	for _, status := range r.Status {
		fields = append(fields, field{byStatus, squash(status)})
	}
	for _, reason := range r.Reason {
		fields = append(fields, field{byReason, squash(reason)})
	}
	return fields
}

var statusNames = sync.OnceValue(func() map[string]bool {
	names := map[string]bool{}
	for _, name := range rules.Statuses() {
		names[squash(name)] = true
	}
	return names
})

// The words on either side of a number that make it an HTTP status.
var (
	beforeCode = []string{"code", "status", "statuscode", "status_code", "http", "error", "httperror", "response", "forbidden", "unauthorized", "notfound", "badrequest", "conflict"}
	afterCode  = []string{"client error", "server error", "client closed", "bad request", "unauthorized", "forbidden", "not found", "conflict", "gone", "precondition",
		"too many", "internal server", "bad gateway", "service unavailable", "gateway time", "get http", "post http", "put http", "patch http", "delete http"}
)

// fields returns the statuses and reasons in a link:
//
//	PERMISSION_DENIED: …    code = PermissionDenied    gax.rpc.PermissionDeniedException
//	403 Forbidden    HttpError 403    "code" : 403    "reason": "accessDenied"
func (m *Matcher) fields(at int) []foundField {
	const most, reach = 8, 16 << 10
	l := &m.links[at]
	if l.parsed {
		return l.fields
	}
	l.parsed = true
	add := func(kind proof, at logparse.Span) {
		f := field{kind, squash(strings.TrimSuffix(m.prose.original()[at.Start:at.End], "Exception"))}
		if (kind == byReason || isDigit(f.value[0]) || statusNames()[f.value]) && len(l.fields) < most && !m.isQuoted(at.Start) &&
			!slices.ContainsFunc(l.fields, func(o foundField) bool { return o.field == f }) {
			l.fields = append(l.fields, foundField{f, at})
		}
	}
	text, message := m.prose.text()[:min(l.span.End, l.span.Start+reach)], m.message(l)
	fromClient := l.exception != nil && (strings.Contains(l.exception.Type, "api_core.") || strings.Contains(l.exception.Type, "gax.rpc."))
	var previous logparse.Span
	for word := nextWord(text, l.span.Start); word.End > word.Start; previous, word = word, nextWord(text, word.End) {
		s, cased := text[word.Start:word.End], m.prose.original()[word.Start:word.End]
		before, between := text[previous.Start:previous.End], text[max(previous.End, l.span.Start):word.Start]
		isValue := len(between) <= len(`" : "`) && strings.Trim(between, ` "':=(`) == ""
		switch {
		case len(s) == 3 && (s[0] == '4' || s[0] == '5') && isDigit(s[1]) && isDigit(s[2]):
			rest := strings.TrimLeft(text[word.End:], " :(")
			if isValue && slices.Contains(beforeCode, before) || fromClient && word.Start == message.Start ||
				slices.ContainsFunc(afterCode, func(p string) bool { return strings.HasPrefix(rest, p) }) {
				add(byStatus, word)
			}
		case before == "reason" && isValue && strings.ContainsAny(between, `"'`):
			add(byReason, word)
		case len(s) >= len("aborted") && (isUpper(cased[0]) && isUpper(cased[1]) && isUpper(cased[len(s)-1]) || before == "code" && between == " = " ||
			fromClient && word.End == l.span.Start+len(l.exception.Type)):
			add(byStatus, word)
		}
	}
	return l.fields
}

// nextWord returns the first run of letters, digits and underscores in folded text from the given offset on.
func nextWord(text string, from int) logparse.Span {
	for from < len(text) && !isAlphanumeric(text[from]) {
		from++
	}
	end := from
	for end < len(text) && (isAlphanumeric(text[end]) || text[end] == '_') {
		end++
	}
	return logparse.Span{Start: from, End: end}
}

func isUpper(c byte) bool { return c-'A' < 26 }

// replyMessage returns the longest message in the body of an API's reply, if the link has one.
func (m *Matcher) replyMessage(l *link) (longest logparse.Span) {
	const member = `(?:["']message["'] ?:|\bdetails =) ?(?:"(.+?)"|'(.+?)') ?(?:[,}]|debug_|$)`
	for _, at := range m.searchable().Slice(l.span.Start, l.span.End).FindIndex(member, 20) {
		s := logparse.Span{Start: l.span.Start + max(at[2], at[4]), End: l.span.Start + max(at[3], at[5])}
		if s.End-s.Start > longest.End-longest.Start {
			longest = s
		}
	}
	return longest
}
