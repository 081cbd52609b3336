// Package pattern runs the catalogue's regular expressions. Most of them fit few
// messages, so one is compiled and run only on a text that has the words that it needs.
package pattern

import (
	"regexp"
	"regexp/syntax"
	"slices"
	"strings"
	"sync"
	"unsafe"

	"github.com/logclassify/logclassify/internal/literal"
	"github.com/logclassify/logclassify/internal/swar"
)

// A Text is a string made ready for many expressions.
type Text struct {
	raw    string
	folded []byte
}

// NewText returns the Text of s.
func NewText(s string) (t Text) {
	t.Reset(s)
	return t
}

// Reset makes t the Text of s, in the memory that it has.
func (t *Text) Reset(s string) {
	t.raw, t.folded = s, literal.AppendLower(slices.Grow(t.folded[:0], len(s)), s)
}

// Slice returns the part of t from start to end.
func (t Text) Slice(start, end int) Text { return Text{t.raw[start:end], t.folded[start:end]} }

func (t Text) lower() string { return unsafe.String(unsafe.SliceData(t.folded), len(t.folded)) }

type expression struct {
	needs             need
	openings          openings
	anywhere, atStart func() *regexp.Regexp
}

// expressions holds those used so far, by their source. A catalogue has a few hundred.
var expressions sync.Map

// Find returns up to n matches of expr, which must be valid, with the names of their captures.
func (t Text) Find(expr string, n int) (matches [][]string, names []string) {
	if e := t.candidate(expr); e != nil {
		return e.anywhere().FindAllStringSubmatch(t.raw[e.openings.first(t.lower()):], n), e.anywhere().SubexpNames()
	}
	return nil, nil
}

// FindIndex returns the offsets of up to n matches of expr and of their captures.
func (t Text) FindIndex(expr string, n int) [][]int {
	if e := t.candidate(expr); e != nil {
		return e.anywhere().FindAllStringSubmatchIndex(t.raw, n)
	}
	return nil
}

// Matches reports whether expr matches somewhere in t, which should be short: it is tried at each of its openings.
func (t Text) Matches(expr string) bool {
	e := t.candidate(expr)
	if e == nil || e.openings == nil {
		return e != nil && e.anywhere().MatchString(t.raw)
	}
	for at := range e.openings.places(t.lower()) {
		if e.atStart().MatchString(t.raw[at:]) {
			return true
		}
	}
	return false
}

// candidate returns expr made ready, or nil if it cannot match t.
func (t Text) candidate(expr string) *expression {
	known, found := expressions.Load(expr)
	if !found {
		known, _ = expressions.LoadOrStore(expr, newExpression(expr))
	}
	if e := known.(*expression); e.needs.isIn(t.lower()) {
		return e
	}
	return nil
}

func newExpression(expr string) *expression {
	tree, _ := syntax.Parse(expr, syntax.Perl) // checked when its rule was loaded
	grouped := expr
	if strings.Contains(expr, `\Q`) { // which could quote the group's end
		grouped = tree.String()
	}
	return &expression{needOf(tree), openingsOf(tree),
		sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(expr) }),
		sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`\A(?:` + grouped + `)`) })}
}

// A need is a word that a text must hold, with all or one of some further needs.
type need struct {
	word       string
	all, oneOf []need
}

func needOf(re *syntax.Regexp) (n need) {
	switch re.Op {
	case syntax.OpLiteral:
		n.word = asciiWord(re)
	case syntax.OpCapture, syntax.OpPlus:
		return needOf(re.Sub[0])
	case syntax.OpConcat:
		for _, sub := range re.Sub {
			if part := needOf(sub); !part.isNothing() {
				n.all = append(n.all, part)
			}
		}
		// The longest word is the likeliest to be missing, and costs less than a choice of words.
		slices.SortStableFunc(n.all, func(a, b need) int { return len(b.word) - len(a.word) })
	case syntax.OpAlternate:
		for _, sub := range re.Sub {
			n.oneOf = append(n.oneOf, needOf(sub))
		}
		if slices.ContainsFunc(n.oneOf, need.isNothing) {
			return need{}
		}
	}
	return n
}

func (n need) isNothing() bool { return n.word == "" && n.all == nil && n.oneOf == nil }

func (n *need) isIn(text string) bool {
	for i := range n.all {
		if !n.all[i].isIn(text) {
			return false
		}
	}
	for i := range n.oneOf {
		if n.oneOf[i].isIn(text) {
			return true
		}
	}
	return n.oneOf == nil && swar.Index(text, n.word) >= 0
}
