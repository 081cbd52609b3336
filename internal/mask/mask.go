// Package mask makes log text safe to show: no secrets, no terminal controls.
//
// Start with [Text]. A secret is known by its name, its place or its looks. Each
// finder sees the whole text, and again with escapes and base64 decoded, and all
// that any of them finds is masked. The time taken is linear in the text's length.
package mask

import (
	"hash/maphash"
	"slices"
	"strings"
	"sync/atomic"
)

// Placeholder stands where a secret was.
const Placeholder = "[masked]"

// Text returns s with secrets replaced by [Placeholder], and with terminal
// escapes and control characters other than tab and newline removed.
// Line breaks within a secret are kept, so that line numbers hold.
func Text(s string) string {
	t := traitsOf(s)
	if t.any(hasUnusual) {
		s = Printable(s)
	}
	return replace(s, secretsByTraits(s, t, deepestEncoding))
}

// Line is [Text] for a name or a message that must stay on one line.
func Line(s string) string {
	known := &safeNames[maphash.String(nameSeed, s)%uint64(len(safeNames))]
	if name := known.Load(); name != nil && *name == s {
		return s
	}
	line := oneLine(s)
	if line == s && len(s) <= longestSafeName {
		known.Store(new(strings.Clone(s)))
	}
	return line
}

func oneLine(s string) string {
	return strings.ReplaceAll(strings.ReplaceAll(Text(s), "\n", " "), "\t", " ")
}

// safeNames holds recent texts that [Line] left as they were, since every entry repeats the names of its job, worker and step.
var (
	safeNames [4096]atomic.Pointer[string]
	nameSeed  = maphash.MakeSeed()
)

const longestSafeName = 256

// Lines applies [Text] in place to texts that were written one after another,
// so that a secret is found when its name or its start is in another of them.
func Lines(texts []string) {
	for i, text := range texts {
		texts[i] = Printable(text)
	}
	found := secrets(strings.Join(texts, "\n"), deepestEncoding)
	start := 0
	for i, text := range texts {
		end := start + len(text)
		var own []span
		for len(found) > 0 && found[0].start < end {
			own = append(own, span{max(found[0].start, start) - start, min(found[0].end, end) - start})
			if found[0].end > end {
				break
			}
			found = found[1:]
		}
		texts[i], start = replace(text, unite(own)), end+1
	}
}

// MayContinue reports whether text may hold part of a secret that is known by an
// earlier line. Where none may, [Text] serves for each, and [Lines] is not needed.
func MayContinue(text string) bool {
	first := nameBytes.skip(text, 0)
	isAlone := !strings.Contains(strings.TrimRight(text, " \\"), " ")
	return isAlone || !alnums.at(text, 0) || strings.Contains(text, "PRIVATE KEY") || isIn(byteAt(text, first), ":= ") && isValueField(text[:first])
}

// A span is the range s[start:end].
type span struct{ start, end int }

func (p span) of(s string) string { return s[p.start:p.end] }

// unite returns the spans in order, without empty ones, and with those that touch made one.
func unite(spans []span) []span {
	if len(spans) == 0 {
		return nil
	}
	slices.SortFunc(spans, func(a, b span) int { return a.start - b.start })
	united := spans[:0]
	for _, p := range spans {
		switch last := len(united) - 1; {
		case p.end <= p.start:
		case last >= 0 && p.start <= united[last].end:
			united[last].end = max(united[last].end, p.end)
		default:
			united = append(united, p)
		}
	}
	return united
}

func replace(s string, united []span) string {
	if len(united) == 0 {
		return s
	}
	var b strings.Builder
	end := 0
	for _, secret := range united {
		b.WriteString(s[end:secret.start])
		b.WriteString(Placeholder)
		b.WriteString(strings.Repeat("\n", strings.Count(secret.of(s), "\n")))
		end = secret.end
	}
	b.WriteString(s[end:])
	return b.String()
}
