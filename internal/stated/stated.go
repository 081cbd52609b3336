// Package stated finds the remedy that an error message states, or the thing that it blames.
//
// Start with [Find]. The wordings are not here but in a rule of the catalogue.
package stated

import (
	"slices"
	"strings"
	"unicode"

	"github.com/logclassify/logclassify/internal/pattern"
	"github.com/logclassify/logclassify/rules"
)

// The values that Find adds to the captures.
const (
	sentenceValue = "sentence" // the sentence that matched, to be quoted
	briefValue    = "brief"    // set if each capture is a name or a few words, which can go in another sentence
)

// Find returns the captures of the first of r's expressions to match a sentence of message, or nil.
// It passes over quoted records, and over sentences that start with "it" or hold one of the phrases in r.Unless.
func Find(r *rules.Rule, message string) rules.Values {
	list := slices.DeleteFunc(sentences(message), func(s string) bool {
		s = strings.ToLower(s)
		return strings.HasPrefix(s, "it ") || slices.ContainsFunc(r.Unless, func(phrase string) bool { return strings.Contains(s, strings.ToLower(phrase)) })
	})
	texts := make([]pattern.Text, len(list))
	for i, sentence := range list {
		texts[i] = pattern.NewText(sentence)
	}
	for _, expr := range r.Extract {
		for i, sentence := range texts {
			if matches, names := sentence.Find(expr, 1); matches != nil {
				if values := captures(names, matches[0]); values != nil {
					values.Set(sentenceValue, quotable(list[i], matches[0][0]))
					return values
				}
			}
		}
	}
	return nil
}

// longestPhrase keeps a step from being a copy of the evidence.
const longestPhrase = 200

// captures returns nil if one of them cannot stand in a step.
func captures(names, match []string) rules.Values {
	values, brief := rules.Values{}, true
	for i, name := range names {
		if name == "" || match[i] == "" {
			continue
		}
		phrase := strings.Trim(match[i], " ,;:")
		if !standsAlone(phrase) {
			return nil
		}
		values.Set(name, withinSentence(phrase))
		brief = brief && isBrief(phrase)
	}
	if brief {
		values.Set(briefValue, "yes")
	}
	return values
}

// quotable returns a sentence if it can stand in a step, or else the part of it that matched, or "".
func quotable(sentence, matched string) string {
	for _, text := range []string{sentence, matched} {
		if text = strings.Trim(text, " ,;:"); standsAlone(text) {
			return text
		}
	}
	return ""
}

const mostBriefWords = 5

// clauseWords show that a phrase is more than the name of a thing. So does a %s that was never filled in.
var clauseWords = strings.Fields("if when because since but so that which it this there is are was were has have be can cannot not no must either both only also and or you we")

func isBrief(phrase string) bool {
	list := strings.Fields(strings.ToLower(phrase))
	return len(list) <= mostBriefWords && !slices.ContainsFunc(list, func(word string) bool { return slices.Contains(clauseWords, word) || word[0] == '%' })
}

// standsAlone reports whether a phrase is short, whole, free of records, and says more than "it".
func standsAlone(phrase string) bool {
	breaksOff := slices.ContainsFunc([]string{" and", " and it", " or", " that", " which", " is", " are"}, func(end string) bool { return strings.HasSuffix(phrase, end) })
	return len(phrase) <= longestPhrase && !breaksOff && strings.Count(phrase, "(") == strings.Count(phrase, ")") &&
		!strings.Contains(phrase, omitted) && len(words(phrase)) > 0
}

// properNames keep their capital within a sentence.
var properNames = strings.Fields(`Apache Arrow Avro Beam Bigtable Cassandra Cloud Dataflow Datadog Datastore Datastream Docker Elasticsearch
	Firestore Go Google Hadoop Iceberg Java Javascript Kafka Kinesis Oracle Parquet Postgres Python Redis Runner Snowflake Spanner Splunk`)

// withinSentence drops the capital that a phrase has only because it started a sentence.
func withinSentence(phrase string) string {
	word, rest, _ := strings.Cut(phrase, " ")
	if rest == "" || slices.Contains(properNames, word) || word[0] > unicode.MaxASCII ||
		strings.ContainsFunc(word[1:], func(r rune) bool { return !unicode.IsLower(r) && r != '-' }) {
		return phrase
	}
	return strings.ToLower(phrase[:1]) + phrase[1:]
}

// IsSaid reports whether advice already holds most of what was found, word for word.
func IsSaid(found rules.Values, advice string) bool {
	known := words(advice)
	said, all := 0, 0
	for name, list := range found {
		if name == sentenceValue || name == briefValue {
			continue
		}
		for _, word := range words(list[0]) {
			if all++; slices.Contains(known, word) {
				said++
			}
		}
	}
	return all > 0 && 3*said >= 2*all
}

// words returns the words of text that carry meaning, spelled so that temp_location equals --tempLocation.
func words(text string) []string {
	list := strings.FieldsFunc(strings.ToLower(strings.ReplaceAll(text, "_", "")), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	return slices.DeleteFunc(list, func(word string) bool { return slices.Contains(fillers, word) })
}

var fillers = strings.Fields("a an and are be for in is it must not of on or please set should specify provide that the there these they this to use we which with you your")
