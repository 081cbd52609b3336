package match

import (
	"cmp"
	"hash/fnv"
	"iter"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// An Identity is what makes an error the same as another. Any part may be empty.
// Ids, numbers and record values are in none of them.
type Identity struct {
	Rule, Exception string
	// Frame is the innermost one in the user's code, as logged.
	Frame, Step string
	// Resource is the bucket, table, host or module that the message names.
	Resource string
	// Words is the start of the message, where no rule knows it.
	Words string
}

// Identity returns that of the message's cause, or of the message as an unknown error.
// Its Exception, Frame and Step are valid as long as the entry's strings.
func (r *Result) Identity() Identity {
	m, h := r.matcher, r.hitOf(r.Cause)
	id := Identity{Frame: m.frameOf(rules.User), Step: withoutStepID(cmp.Or(m.trace.Step(), m.entry.Step))}
	l := &m.links[h.link]
	if e := cmp.Or(l.exception, m.links[0].exception); e != nil {
		id.Exception = e.Type
	}
	says := m.message(l)
	if r.Cause != nil {
		id.Rule, id.Resource = r.Cause.ID, strings.Clone(m.resource(&h))
	}
	if r.Cause == nil || r.Cause.IsFamily() {
		id.Words = firstWords(m.prose.text()[says.Start:says.End])
	}
	return id
}

// Fingerprint is the same in every process, and never 0.
func (id Identity) Fingerprint() uint64 {
	text := make([]byte, 0, 512)
	for _, part := range id.parts() {
		text = append(append(text, part...), 0)
	}
	h := fnv.New64a()
	h.Write(text)
	return h.Sum64() | 1
}

func (id Identity) parts() [6]string {
	frame, words := id.place(), id.Words
	if frame != "" {
		words = "" // the line says more, and holds no record's values
	}
	return [...]string{id.Rule, id.Exception[strings.LastIndexByte(id.Exception, '.')+1:], frame, id.Step, id.Resource, words}
}

// place returns the file and line at which the user's code raised the error, without what differs between machines.
func (id Identity) place() string {
	if id.Exception == "" {
		return "" // a stack without an exception is only where a thread happened to be
	}
	return id.Frame[strings.LastIndexAny(id.Frame, `/\`)+1:]
}

// Includes reports whether other is the same error, told with no more detail.
// The service repeats a worker's error without its step, and often without its stack.
func (id Identity) Includes(other Identity) bool {
	mine, theirs := id.parts(), other.parts()
	mine[5] = id.Words
	for i := range mine {
		if mine[i] != theirs[i] && (theirs[i] != "" || i == 0) {
			return false
		}
	}
	return true
}

// Parts counts the parts that are known.
func (id Identity) Parts() (n int) {
	parts := id.parts()
	for _, part := range parts[:len(parts)-1] {
		if part != "" {
			n++
		}
	}
	return n
}

// withoutStepID removes the number that the service adds to a step's name: Parse-ptransform-38.
func withoutStepID(step string) string {
	name, _, _ := strings.Cut(step, "-ptransform-")
	return name
}

// firstWords returns the start of a message, less the words that hold digits or quotes.
func firstWords(text string) string {
	const most = 8
	var b strings.Builder
	n := 0
	for word := range strings.FieldsSeq(text[:min(len(text), 400)]) {
		if strings.ContainsAny(word, "{[\x00") {
			break
		}
		if strings.ContainsAny(word, `0123456789'"@/`) {
			continue
		}
		b.WriteString(word)
		if b.WriteByte(' '); n == most {
			break
		}
		n++
	}
	return b.String()
}

// resource returns the name of what a hit's link is about, without long numbers such as dates.
func (m *Matcher) resource(h *hit) string {
	const reach = 1000
	category := h.rule.Category
	if !slices.Contains([]string{"permission", "config", "network", "dependency", "image", "quota"}, category) {
		return "" // other errors name records, or nothing
	}
	span := logparse.Span{Start: max(m.links[h.link].span.Start, h.at.Start-reach), End: min(max(m.links[h.link].span.End, h.at.End), h.at.End+reach)}
	text := m.prose.text()[min(span.Start, span.End):span.End]
	for word := range wordsWithPaths(text) {
		if name := resourceName(strings.TrimRight(word, ".:;")); name != "" {
			return withoutLongNumbers(name)
		}
	}
	// No module named 'pandas'
	if quoted, found := strings.CutPrefix(strings.TrimLeft(m.prose.text()[h.at.End:], " :"), "'"); found && !h.rule.IsFamily() {
		name, _, _ := strings.Cut(quoted[:min(len(quoted), 100)], "'")
		return withoutLongNumbers(name)
	}
	return ""
}

// wordsWithPaths yields the words of text that hold a colon or a slash.
func wordsWithPaths(text string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for at := 0; at < len(text); at++ {
			if text[at] != ':' && text[at] != '/' {
				continue
			}
			start := at
			for start > 0 && !endsName[text[start-1]] {
				start--
			}
			for at < len(text) && !endsName[text[at]] {
				at++
			}
			if !yield(text[start:at]) {
				return
			}
		}
	}
}

var endsName = func() (table [256]bool) {
	for _, c := range " \x00\"'`,()[]{}<>?=" {
		table[c] = true
	}
	return table
}()

// resourceName returns the lasting part of a word that names a resource, or "":
//
//	gs://BUCKET/…   …/b/BUCKET/…   projects/P/KIND/NAME/…   PROJECT:DATASET.TABLE   https://HOST/…
func resourceName(word string) string {
	for _, lead := range [...]string{"gs://", "/b/", "/buckets/"} {
		if _, rest, found := strings.Cut(word, lead); found {
			bucket, _, _ := strings.Cut(rest, "/")
			return bucket
		}
	}
	if _, rest, found := strings.Cut(word, "projects/"); found {
		parts := strings.Split(rest, "/")
		end := 1
		for end+1 < len(parts) && !slices.Contains([]string{"jobs", "queries", "sessions", "streams", "operations", "versions"}, parts[end]) {
			end += 2
		}
		return strings.Join(parts[:end], "/")
	}
	if _, rest, found := strings.Cut(word, "://"); found {
		host, _, _ := strings.Cut(rest, "/")
		if strings.HasSuffix(host, ".google.com") {
			return "" // a link to documentation
		}
		return host[strings.LastIndexByte(host, '@')+1:]
	}
	if project, rest, found := strings.Cut(word, ":"); found && len(project) > 5 && !strings.ContainsAny(project, "./") && rest != "" && isLetter(rest[0]) && !strings.Contains(rest, ":") {
		table, _, _ := strings.Cut(word, "$")
		return table
	}
	return ""
}

// withoutLongNumbers removes the parts of a name that hold four digits or more.
func withoutLongNumbers(name string) string {
	parts := strings.FieldsFunc(name, func(c rune) bool { return c < 128 && !isAlphanumeric(byte(c)) })
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool {
		digits := 0
		for i := range len(part) {
			if isDigit(part[i]) {
				digits++
			}
		}
		return digits >= 4
	}), "-")
}
