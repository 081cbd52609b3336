package live

import (
	"cmp"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/textpattern"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/rules"
)

// maxSearchBytes bounds the phrases of the search, which a filter holds twice.
// It leaves room for the jobs' ids and for the repeats to skip.
const maxSearchBytes = 5500

// traceLine matches the frames of a stack trace that was logged a line to an entry.
const traceLine = `^[[:blank:]]*(at [^ ]+[(]|File "|Caused by|goroutine [0-9])`

// decisiveMarks are those of the messages that can change a verdict, whatever their level.
var decisiveMarks = []rules.Mark{
	rules.ErrorWording, rules.Done, rules.Cancelled, rules.Draining, rules.Drained, rules.WorkersStopped, rules.Updated, rules.Launched, rules.Exited,
	rules.Streaming, rules.ItemFailed, rules.Stalled, rules.StageFinished, rules.LogsDropped,
}

// A search selects, among the entries below WARNING, those that can change a verdict.
type search struct {
	filter  cloudlog.Filter
	phrases []string
	// cut reports that the catalogue has more phrases than fit.
	cut bool
}

// newSearch asks for the catalogue's error words and for stack traces, and for
// those keywords of a team's rules, of recoveries and of the rules that count at
// any level which hold no such word.
func newSearch(catalogue *rules.Catalogue) search {
	var phrases []string
	for _, r := range catalogue.Rules() {
		if r.AnyLevel || len(r.Clears) > 0 || r.IsTeams() && r.Role != rules.Noise || slices.ContainsFunc(decisiveMarks, r.Has) {
			for _, keyword := range r.Keywords {
				phrases = append(phrases, longestPiece(keyword))
			}
		}
	}
	// Short phrases come first, so that they stand for the longer ones that hold them.
	slices.SortFunc(phrases, func(a, b string) int { return cmp.Or(len(a)-len(b), strings.Compare(a, b)) })
	var (
		s        search
		patterns []string
		size     int
	)
	for _, phrase := range phrases {
		if phrase == "" || slices.ContainsFunc(s.phrases, func(k string) bool { return strings.Contains(phrase, k) }) {
			continue
		}
		pattern := textpattern.Literal(phrase)
		if size += len(pattern) + len("|"); size > maxSearchBytes {
			s.cut = true
			break
		}
		s.phrases, patterns = append(s.phrases, phrase), append(patterns, pattern)
	}
	s.filter = cloudlog.Or(cloudlog.Matches("(?i)"+strings.Join(append(patterns, traceLine), "|")), cloudlog.HasException)
	return s
}

// selects reports whether the search would return the kind.
func (s search) selects(k *kind) bool {
	text := strings.ToLower(k.variants[0].example.Text)
	return k.isTraceLine || k.layouts.Exception != "" || slices.ContainsFunc(s.phrases, func(p string) bool { return strings.Contains(text, p) })
}

// longestPiece returns, in lower case, the longest part of a keyword that is
// sure to be logged as written: one without gaps, or quotes that may be escaped.
func longestPiece(keyword string) (longest string) {
	for piece := range strings.FieldsFuncSeq(keyword, func(c rune) bool { return c == '…' || c == '"' }) {
		if piece = strings.TrimSpace(piece); len(piece) > len(longest) {
			longest = piece
		}
	}
	return strings.ToLower(longest)
}
