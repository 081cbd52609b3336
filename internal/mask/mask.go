// Package mask makes log text safe to show: no secrets, no terminal controls.
package mask

import (
	"slices"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/internal/literal"
)

// Placeholder stands where a secret was.
const Placeholder = "[masked]"

// A span is the range s[start:end].
type span struct{ start, end int }

// A finder is called where its trigger occurs in s, in any case. It returns the
// secret there, or an empty span at the offset up to which there is none.
type finder struct {
	trigger string
	find    func(s string, at int) span
}

var finders = sync.OnceValues(func() ([]finder, *literal.Set) {
	list := []finder{
		{"-----BEGIN ", privateKey}, {"://", urlLogin}, {"@tcp(", loginBefore}, {"jdbc:oracle:", oracleLogin}, {" -u ", curlLogin}, {" --user ", curlLogin}, {" -p", mysqlLogin},
		{"authorization", authorization}, {"bearer ", bearer}, {"identified by ", sqlLogin}, {"hooks.slack.com/", slackHook},
	}
	for _, word := range []string{"pass", "pwd", "secret", "token", "key", "credential", "sig", "auth=", "cookie", "user.info", "userinfo"} {
		list = append(list, finder{word, namedValue})
	}
	for _, t := range tokenShapes {
		list = append(list, finder{t.prefix, t.find})
	}
	triggers := make([]string, len(list))
	for i, f := range list {
		triggers[i] = f.trigger
	}
	return list, literal.New(triggers)
})

// Text returns s with secrets replaced by [Placeholder], and with terminal
// escapes and control characters other than tab and newline removed.
func Text(s string) string {
	s = Printable(s)
	list, triggers := finders()
	var hits [][2]int // offset and finder
	triggers.Each(s, func(finder, at int) bool {
		hits = append(hits, [2]int{at, finder})
		return true
	})
	slices.SortFunc(hits, func(a, b [2]int) int { return slices.Compare(a[:], b[:]) })
	secrets, done := keyLines(s), 0
	for _, hit := range hits {
		if hit[0] < done {
			continue
		}
		found := list[hit[1]].find(s, hit[0])
		if done = found.end; found.end > found.start {
			secrets = append(secrets, found)
		}
	}
	return replace(s, secrets)
}

// Line is [Text] for a name or a message that must stay on one line.
func Line(s string) string {
	return strings.Map(func(r rune) rune {
		if r == '\n' || r == '\t' {
			return ' '
		}
		return r
	}, Text(s))
}

// replace keeps the line breaks within a secret, so that line numbers hold.
func replace(s string, secrets []span) string {
	if len(secrets) == 0 {
		return s
	}
	slices.SortFunc(secrets, func(a, b span) int { return a.start - b.start })
	var b strings.Builder
	end := 0
	for i, secret := range secrets {
		if secret.start > end || i == 0 {
			b.WriteString(s[end:secret.start] + Placeholder)
			end = secret.start
		}
		if secret.end > end {
			b.WriteString(strings.Repeat("\n", strings.Count(s[end:secret.end], "\n")))
			end = secret.end
		}
	}
	return b.String() + s[end:]
}

func nothing(at int) span { return span{at, at} }

// until returns the offset of the first of the stop bytes in s[at:], or len(s).
func until(s string, at int, stops string) int {
	if i := strings.IndexAny(s[at:], stops); i >= 0 {
		return at + i
	}
	return len(s)
}

// skip returns the offset of the first byte of s[at:] that is not in set.
func skip(s string, at int, set string) int { return len(s) - len(strings.TrimLeft(s[at:], set)) }

const (
	digits   = "0123456789"
	capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	alphanum = capitals + "abcdefghijklmnopqrstuvwxyz" + digits
	blanks   = " \t\n"
	quotes   = `"'`
)

func isIn(c byte, set string) bool { return strings.IndexByte(set, c) >= 0 }
