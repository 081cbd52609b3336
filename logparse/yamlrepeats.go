package logparse

import (
	"crypto/rand"
	"strings"
	"sync"
)

// yamlRepeats remembers, by their exact bytes, the members that YAML entries repeat.
// They are half of an entry, and parsing YAML is slow. The zero value is empty.
type yamlRepeats struct {
	known      map[string]string // each member as JSON, or "" if it cannot be read by itself
	size       int
	short, raw []byte // reused from document to document
}

const maxYAMLRepeatBytes = 512 << 10

// repeatedKeys is in gcloud's order.
var repeatedKeys = [...]string{"labels", "resource"}

// standIn takes the place of a known member, as a key with no value. No document holds it.
var standIn = sync.OnceValue(rand.Text)

// toJSON is [yamlToJSON], with less to parse if the document has known members. The result is valid until the next call.
func (y *yamlRepeats) toJSON(document string) (string, error) {
	members, rest := make([]string, 0, len(repeatedKeys)), document
	y.short, y.raw = y.short[:0], y.raw[:0]
	for _, key := range repeatedKeys {
		at := yamlMember(rest, key)
		if member := y.recall(rest[at.Start:at.End]); member != "" {
			y.short = append(append(append(y.short, rest[:at.Start]...), standIn()...), ":\n"...)
			members, rest = append(members, member), rest[at.End:]
		}
	}
	y.short = append(y.short, rest...)
	raw, err := yamlToJSON(view(y.short))
	for _, member := range members {
		before, after, found := strings.Cut(raw, `"`+standIn()+`":null`)
		if !found { // the document is damaged, or those lines were within a string
			return yamlToJSON(document)
		}
		y.raw, raw = append(append(y.raw, before...), member...), after
	}
	y.raw = append(y.raw, raw...)
	return view(y.raw), err
}

// yamlMember returns the lines that seem to be the member with the given key, or an empty span.
func yamlMember(document, key string) Span {
	start := strings.Index(document, "\n"+key+":") + 1
	end := start + indentedRun(document[start:])
	if start == 0 || end < len(document) && !isLetter(document[end]) {
		return Span{}
	}
	return Span{start, end}
}

// recall returns a member as JSON, or "" if it is new and there is no room for it.
func (y *yamlRepeats) recall(member string) string {
	asJSON, known := y.known[member]
	if known || y.size > maxYAMLRepeatBytes {
		return asJSON
	}
	const otherLineBreaks, overhead = "\r\u0085\u2028\u2029", 64 // after such a break, the document might end
	if raw, _ := yamlToJSON(member); strings.HasPrefix(raw, "{") && !strings.ContainsAny(strings.ReplaceAll(member, "\r\n", ""), otherLineBreaks) {
		asJSON = strings.Clone(raw[1 : len(raw)-1])
	}
	if y.known == nil {
		y.known = map[string]string{}
	}
	y.known[strings.Clone(member)], y.size = asJSON, y.size+len(member)+len(asJSON)+overhead
	return asJSON
}
