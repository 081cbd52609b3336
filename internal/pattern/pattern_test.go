package pattern

import (
	"reflect"
	"regexp"
	"testing"

	"github.com/logclassify/logclassify/rules"
)

// Every expression of the catalogue must find, in a share of its examples, just what it finds by itself.
func TestNoMatchIsPassedOver(t *testing.T) {
	var texts []string
	users := map[string][]string{`(?i)a(?:bc|D)+é?|x{2}`: {"ABCd", "XX", "aé"}, `(late|early)\b(\d*)`: {"an EARLY early1 late2 early"}, `\bid|^at`: {"valid cat"}, `was \Q(a)`: {"it was (a)", "was a"},
		`(Use|Undo|Run)Error(: null)?\s*$`: {"UseError: x, UndoError: null ", "UseError UndoError x", "useError"}}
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
			want := re.FindAllStringSubmatch(text, 3)
			if got, _ := NewText(text).Find(expr, 3); !reflect.DeepEqual(got, want) || NewText(text).Matches(expr) != (want != nil) {
				t.Errorf("%s on %q: got %q, want %q", expr, text, got, want)
			} else if want != nil && expr != "" {
				matched++
			}
		}
	}
	if matched < 100 {
		t.Errorf("only %d pairs match, so the test shows little", matched)
	}
}
