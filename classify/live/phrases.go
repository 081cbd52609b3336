package live

import (
	"slices"
	"strings"

	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/rules"
)

// maxSearchBytes is a search's part of the 20,000 bytes that a filter may have;
// the ids of the jobs take up to 8,000.
const maxSearchBytes = 11000

// troubleWords occur in most lines that report a failure.
var troubleWords = []string{
	"error", "exception", "fatal", "panic", "failed", "denied", "unable to", "cannot", "could not",
	"not found", "no such", "no space", "no matching", "out of memory", "oom-kill", "killed process",
	"invalid", "exceed", "unsupported", "timed out", "unavailable", "permission", "does not", "is not", "must",
}

// earlyCategories are those of the causes that strike before a pipeline runs, likeliest first.
var earlyCategories = []string{"dependency", "image", "resource", "network", "permission", "config"}

// signs returns a search for trouble in streams whose severities say nothing. It
// adds to the general words the phrases of the causes that those would miss: a
// team's own first, then the likeliest.
func signs(streams ...string) func(*inquiry, []*subject) []string {
	rank := func(r *rules.Rule) int {
		if r.File != "" {
			return -1
		}
		if i := slices.Index(earlyCategories, r.Category); i >= 0 {
			return i
		}
		return len(earlyCategories)
	}
	return func(in *inquiry, _ []*subject) []string {
		causes := slices.DeleteFunc(in.client.catalogue().Rules(), func(r *rules.Rule) bool {
			return r.Role != rules.Cause || r.IsFamily() || !slices.ContainsFunc(streams, r.Stream.Allows)
		})
		slices.SortStableFunc(causes, func(a, b *rules.Rule) int { return rank(a) - rank(b) })
		return withKeywords(slices.Clone(troubleWords), causes)
	}
}

// recoveryPhrases returns the phrases that would show that a job overcame what it is blamed for.
func (in *inquiry) recoveryPhrases(jobs []*subject) []string {
	catalogue := in.client.catalogue()
	return withKeywords(nil, slices.DeleteFunc(catalogue.Rules(), func(r *rules.Rule) bool {
		return !slices.ContainsFunc(jobs, func(s *subject) bool {
			if s.diagnosis.RootCause == nil {
				return false
			}
			blamed := catalogue.Rule(s.diagnosis.RootCause.Rule)
			return blamed != nil && blamed.In(r.Clears)
		})
	}))
}

// itemPhrases finds "Completed work item N UNSUCCESSFULLY".
func itemPhrases(*inquiry, []*subject) []string { return []string{"UNSUCCESSFULLY"} }

// withKeywords adds to phrases what is needed to find the rules' keywords, while
// there is room. A built-in keyword with no example comes last, because its line
// probably has one of the general words.
func withKeywords(phrases []string, from []*rules.Rule) []string {
	type need struct {
		piece string
		lines []string // that must be found
	}
	var sure, unsure []need
	for _, r := range from {
		for _, keyword := range r.Keywords {
			piece := longestPiece(keyword)
			bare := need{piece, []string{strings.ToLower(keyword)}}
			switch lines := linesWith(piece, r.Examples); {
			case piece == "":
			case r.File != "":
				sure = append(sure, bare)
			case len(lines) > 0:
				sure = append(sure, need{piece, lines})
			default:
				unsure = append(unsure, bare)
			}
		}
	}
	room := maxSearchBytes - len(cloudlog.Mentions(phrases...))
	for _, n := range slices.Concat(sure, unsure) {
		if allMention(n.lines, phrases) {
			continue
		}
		if room -= len(cloudlog.Mentions(n.piece)); room < 0 {
			break
		}
		phrases = append(phrases, n.piece)
	}
	return phrases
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

// linesWith returns, in lower case, the lines in which the examples show a piece of a keyword.
func linesWith(piece string, examples []rules.Example) (lines []string) {
	for _, example := range examples {
		for line := range strings.Lines(strings.ToLower(example.Text)) {
			if strings.Contains(line, piece) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func allMention(lines, phrases []string) bool {
	for _, line := range lines {
		if !slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(line, p) }) {
			return false
		}
	}
	return true
}
