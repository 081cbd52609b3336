// Package mask makes log text safe to show: no secrets, no terminal controls.
package mask

import (
	"regexp"
	"strings"
	"sync"
	"unicode"

	"github.com/logclassify/logclassify/internal/literal"
)

// Placeholder stands where a secret was.
const Placeholder = "[masked]"

// A pattern finds one kind of secret, as the last capture of an expression that
// is tried only where one of its triggers occurs.
type pattern struct {
	triggers []string
	// before is how far the expression may reach back from a trigger.
	before int
	expr   string
}

const (
	secretName = `(?i)(?:pass(?:word|wd|phrase)|pwd|secret|token|api[_.-]?key|(?:access|account|private|secret|signing|encryption|license|auth)[_.-]?key|credentials?|[_.-]pass\b)`
	// Names such as token_uri and secretId hold no secret, so the name must end with the word.
	nameEnd = `(?:[_-]?(?:value|string|json|data|b64|base64))?`
	quote   = `\\*["']`
)

var (
	secretWords = []string{"pass", "pwd", "secret", "token", "key", "credential"}
	patterns    = []pattern{
		{[]string{"PRIVATE KEY"}, 40, `-----BEGIN [A-Z ]*PRIVATE KEY(?: BLOCK)?-----((?s:.*?))(?:-----END|\z)`},
		{secretWords, 16, secretName + nameEnd + `(?:` + quote + `)? ?(?:=>|[=:]) ?[bu]?\\*"((?:[^"\\\n]|\\[^"\n]|\\"[^\s,;:}\])\\])+)`},
		{secretWords, 16, secretName + nameEnd + `(?:` + quote + `)? ?(?:=>|[=:]) ?[bu]?\\*'((?:[^'\\\n]|\\[^'\n])+)`},
		{secretWords, 16, secretName + nameEnd + `(?:=| = )([^\s"'\\][^\s"'&]*)`},
		// After a colon or a space, prose is likelier than a value, so it has to look like one.
		{secretWords, 16, secretName + nameEnd + `(?:` + quote + `)?: ?([^\s"'\\,;{\[(<]*[0-9!@#$%^&*+][^\s"',;]*)`},
		{secretWords, 16, `(?i)(?:password|passwd|secret|api[_-]?key)(?:` + quote + `)?: ?([^\s"'\\,;{\[(<]{4,})(?:[ \t]*(?:\r?\n|\z)|[,;}])`},
		{secretWords, 60, `--[\w.-]*?` + secretName + nameEnd + `(?: +|` + quote + `, ?` + quote + `)(?:"([^"\n]+)|'([^'\n]+)|([^\s"'\\-][^\s"']*))`},
		{[]string{"://"}, 0, `^://[^\s/:@"']*:([^\s/"']+|[^\s"'@\d][^\s"'@]*)@`},
		{[]string{"jdbc:oracle:"}, 0, `^jdbc:oracle:\w+:[^\s/@]+/([^\s@]+)@`},
		{[]string{"authorization"}, 0, `^(?i)authorization(?:` + quote + `)? ?[:=] ?\[?(?:` + quote + `)?(?:bearer|basic|splunk|token|apikey) +([\w.~+/=-]+)`},
		{[]string{"bearer "}, 0, `^(?i)bearer +([\w.~+/=-]{16,})`},
		{[]string{"signature=", "sig=", "key="}, 12, `(?i)[?&](?:x-(?:goog|amz)-signature|signature|sig|key)=([^\s"'&]+)`},
		{[]string{"hooks.slack.com/"}, 0, `^hooks\.slack\.com/\w+/([\w/]+)`},
		{[]string{"ya29.", "AIza", "GOCSPX-", "AKIA", "ASIA", "ghp_", "gho_", "ghs_", "github_pat_", "glpat-", "xox", "sk-", "sk_live_", "eyJ", "1//0"}, 1,
			`\b(ya29\.[\w.-]{10,}|AIza[\w-]{30,}|GOCSPX-[\w-]{20,}|A[KS]IA[A-Z0-9]{16}|gh[pos]_\w{30,}|github_pat_\w{30,}|glpat-[\w-]{20,}|` +
				`xox[abprs]-[\w-]{10,}|sk-[\w-]{32,}|sk_live_\w{16,}|eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*|1//0[\w-]{30,})`},
	}
)

type compiled struct {
	triggers *literal.Set
	re       func() *regexp.Regexp
	before   int
}

var compile = sync.OnceValues(func() (*literal.Set, []compiled) {
	var all []string
	var list []compiled
	for _, p := range patterns {
		all = append(all, p.triggers...)
		list = append(list, compiled{literal.New(p.triggers), sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(p.expr) }), p.before})
	}
	return literal.New(all), list
})

// Text returns s with secrets replaced by [Placeholder], and with terminal
// escapes and control characters other than tab and newline removed.
func Text(s string) string {
	s = keyBodies(Printable(s))
	anyTrigger, list := compile()
	if !anyTrigger.Any(s) {
		return s
	}
	var hidden []bool
	for _, p := range list {
		p.triggers.Each(s, func(_, at int) bool {
			if hidden == nil || !hidden[at] {
				hidden = p.hide(s, at, hidden)
			}
			return true
		})
	}
	return replace(s, hidden)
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

// hide marks the secret, if any, that belongs to the trigger at s[at].
func (p compiled) hide(s string, at int, hidden []bool) []bool {
	const probe, longest = 160, 16 << 10
	from := max(0, at-p.before)
	for _, reach := range [...]int{probe, longest} {
		to := min(len(s), at+reach)
		cut := false
		for _, m := range p.re().FindAllStringSubmatchIndex(s[from:to], -1) {
			for i := 2; i < len(m) && from+m[0] <= at; i += 2 {
				if m[i] < 0 || isHarmless(s[from+m[i]:from+m[i+1]]) {
					continue
				}
				if hidden == nil {
					hidden = make([]bool, len(s))
				}
				for j := from + m[i]; j < from+m[i+1]; j++ {
					hidden[j] = true
				}
				cut = cut || from+m[1] >= to-2
			}
		}
		if !cut && !strings.HasPrefix(s[at:], "eyJ") { // a token's header alone can outrun the probe
			break
		}
	}
	return hidden
}

// isHarmless recognises values that say there is no secret, or only where it is kept.
func isHarmless(value string) bool {
	switch strings.ToLower(strings.TrimRight(value, ",;)}].")) {
	case "none", "null", "true", "false", "yes", "no", "", strings.TrimRight(Placeholder, "]"):
		return true
	}
	return strings.HasPrefix(value, "projects/") && strings.Contains(value, "/secrets/")
}

// replace puts one placeholder for each hidden run, keeping its line breaks so that line numbers hold.
func replace(s string, hidden []bool) string {
	if hidden == nil {
		return s
	}
	var b strings.Builder
	for i := range len(s) {
		if hidden[i] && (i == 0 || !hidden[i-1]) {
			b.WriteString(Placeholder)
		}
		if !hidden[i] || s[i] == '\n' {
			b.WriteByte(s[i])
		}
	}
	return b.String()
}

// keyBodies masks what looks like a line of a PEM key, which a launcher logs apart from its header.
func keyBodies(s string) string {
	const pemLine = 64
	var hidden []bool
	start := 0
	for line := range strings.Lines(s) {
		text := strings.TrimRight(line, " \n")
		body := text[strings.LastIndexAny(text, " \t")+1:]
		if len(body) >= pemLine && len(body) <= 76 && isBase64(body) {
			if hidden == nil {
				hidden = make([]bool, len(s))
			}
			for i := len(text) - len(body); i < len(text); i++ {
				hidden[start+i] = true
			}
		}
		start += len(line)
	}
	return replace(s, hidden)
}

func isBase64(s string) bool {
	const lower, upper = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
	capitals := 0
	for _, c := range s {
		if unicode.IsUpper(c) {
			capitals++
		}
	}
	// Class names and paths have far fewer capitals than random text.
	return strings.Trim(s, lower+upper+"0123456789+/=") == "" && capitals >= len(s)/5
}
