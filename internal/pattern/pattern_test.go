package pattern

import (
	"regexp"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

// Every expression of the catalogue must find, in a share of its examples, just what it finds by itself.
func TestNoMatchIsPassedOver(t *testing.T) {
	var texts []string
	users := map[string][]string{`(?i)a(?:bc|D)+é?|x{2}`: {"ABCd", "XX", "aé"}}
	for _, r := range rules.Builtin().Rules() {
		exprs := append([]string{r.Match}, r.Extract...)
		for _, name := range rules.Builtin().Wanted(r) {
			exprs = append(exprs, rules.Builtin().Expressions(name)...)
		}
		for _, x := range r.Examples {
			texts = append(texts, x.Text)
			for _, expr := range exprs {
				users[expr] = append(users[expr], x.Text)
			}
		}
	}
	matched := 0
	for expr, own := range users {
		re := regexp.MustCompile(expr)
		for _, text := range append(own, texts[:40]...) {
			want := re.MatchString(text)
			if NewText(text).Matches(expr) != want {
				t.Errorf("%s on %q: want %v", expr, text, want)
			} else if want && expr != "" {
				matched++
			}
		}
	}
	if matched < 100 {
		t.Errorf("only %d pairs match, so the test shows little", matched)
	}
}
