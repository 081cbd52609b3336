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
}

// signs returns a search for trouble in streams whose severities say nothing. It
// adds to the general words the phrases of the causes that those would miss: a
// team's own first, then those written for the streams, then the rest.
func signs(streams ...string) func(*inquiry, []*subject) []string {
	rank := func(r *rules.Rule) int {
		switch {
		case r.File != "":
			return 0
		case len(r.Stream) > 0:
			return 1
		case r.AnyLevel:
			return 2
		}
		return 3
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

// withKeywords adds to phrases what is needed to find the rules' keywords, while there is room.
func withKeywords(phrases []string, from []*rules.Rule) []string {
	room := maxSearchBytes - len(cloudlog.Mentions(phrases...))
	for _, r := range from {
		for _, keyword := range r.Keywords {
			keyword = strings.ToLower(keyword)
			if slices.ContainsFunc(phrases, func(p string) bool { return strings.Contains(keyword, p) }) {
				continue
			}
			// A keyword may have gaps, and quotes that the log has escaped.
			pieces := strings.FieldsFunc(keyword, func(c rune) bool { return c == '…' || c == '"' })
			if len(pieces) == 0 {
				continue
			}
			longest := strings.TrimSpace(slices.MaxFunc(pieces, func(a, b string) int { return len(a) - len(b) }))
			if room -= len(cloudlog.Mentions(longest)); room < 0 {
				return phrases
			}
			phrases = append(phrases, longest)
		}
	}
	return phrases
}
