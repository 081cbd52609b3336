package fakecloud

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
)

const maxFilterLength = 20000

// A predicate tests e as if its time stamp were at.
type predicate func(e *loggingpb.LogEntry, at time.Time) bool

// A filter is a parsed expression of the Logging query language. NOT binds
// tightest, then OR, then AND, which may be left out.
type filter struct {
	matches predicate
	// times holds the time stamps compared with. Between two of them, the
	// answer for an entry does not depend on its time.
	times []time.Time
}

var filterToken = regexp.MustCompile(`^(?:\s+|--.*|` + // space and comments
	`([()]|=~|!~|!=|<=|>=|[=<>:*]|-\b|"(?:[^"\\]|\\.)*"|\w(?:[\w/-]|\.(?:"(?:[^"\\]|\\.)*")?)*))`)

type filterParser struct {
	tokens []string
	times  []time.Time
	err    error // the first mistake
}

func parseFilter(text string) (*filter, error) {
	if len(text) > maxFilterLength {
		return nil, errors.New("the filter is longer than 20000 characters")
	}
	var p filterParser
	for text != "" {
		m := filterToken.FindStringSubmatch(text)
		if m == nil {
			return nil, fmt.Errorf("unparseable filter at %q", text)
		}
		if m[1] != "" {
			p.tokens = append(p.tokens, m[1])
		}
		text = text[len(m[0]):]
	}
	matches := p.conjunction(p.restriction)
	if len(p.tokens) > 0 {
		p.fail(fmt.Errorf("unexpected %q", p.tokens[0]))
	}
	return &filter{matches, p.times}, p.err
}

func (p *filterParser) fail(err error) {
	if p.err == nil {
		p.err = err
	}
	p.tokens = nil
}

func (p *filterParser) accept(token string) bool {
	if len(p.tokens) == 0 || p.tokens[0] != token {
		return false
	}
	p.tokens = p.tokens[1:]
	return true
}

func (p *filterParser) expect(token string) {
	if !p.accept(token) {
		p.fail(fmt.Errorf("missing %q", token))
	}
}

// word consumes a name or a value.
func (p *filterParser) word() string {
	if len(p.tokens) == 0 || slices.Contains([]string{"AND", "OR", ")"}, p.tokens[0]) || isOperator(p.tokens[0]) {
		p.fail(errors.New("missing operand"))
		return ""
	}
	word := p.tokens[0]
	p.tokens = p.tokens[1:]
	return word
}

func isOperator(token string) bool { return strings.ContainsAny(token[:1], "=!<>:") }

// conjunction parses an expression whose operands leaf parses: restrictions, or
// the values in field=("a" OR "b").
func (p *filterParser) conjunction(leaf func() predicate) predicate {
	var parts []predicate
	for len(p.tokens) > 0 && p.tokens[0] != ")" {
		if len(parts) > 0 {
			p.accept("AND")
		}
		parts = append(parts, p.disjunction(leaf))
	}
	return func(e *loggingpb.LogEntry, at time.Time) bool {
		return !slices.ContainsFunc(parts, func(part predicate) bool { return !part(e, at) })
	}
}

func (p *filterParser) disjunction(leaf func() predicate) predicate {
	parts := []predicate{p.term(leaf)}
	for p.accept("OR") {
		parts = append(parts, p.term(leaf))
	}
	return func(e *loggingpb.LogEntry, at time.Time) bool {
		return slices.ContainsFunc(parts, func(part predicate) bool { return part(e, at) })
	}
}

func (p *filterParser) term(leaf func() predicate) predicate {
	switch {
	case p.accept("NOT"), p.accept("-"):
		inner := p.term(leaf)
		return func(e *loggingpb.LogEntry, at time.Time) bool { return !inner(e, at) }
	case p.accept("("):
		if p.accept(")") {
			p.fail(errors.New("empty parentheses"))
		}
		defer p.expect(")")
		return p.conjunction(leaf)
	}
	return leaf()
}

func (p *filterParser) restriction() predicate {
	name := p.word()
	if name == "log_id" && p.accept("(") {
		defer p.expect(")")
		return inLog(p.unquote(p.word()))
	}
	if len(p.tokens) == 0 || !isOperator(p.tokens[0]) {
		return anyFieldHas(p.unquote(name))
	}
	operator := p.tokens[0]
	p.accept(operator)
	return p.term(func() predicate {
		matches, err := p.comparison(name, operator, p.word())
		if err != nil {
			p.fail(err)
		}
		return matches
	})
}

func (p *filterParser) unquote(word string) string {
	if !strings.HasPrefix(word, `"`) {
		return word
	}
	if text, err := strconv.Unquote(word); err == nil {
		return text
	}
	return strings.ReplaceAll(word[1:len(word)-1], `\"`, `"`) // a regular expression keeps its other escapes
}
