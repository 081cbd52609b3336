package rules

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/logclassify/logclassify/internal/beamsdk"
)

// Categories returns the kinds of cause, in the order in which the manual lists them.
func Categories() []string {
	return []string{"permission", "quota", "network", "dependency", "image", "config", "code", "data", "resource", "stall", "platform"}
}

// Statuses returns the names of gRPC's error statuses.
func Statuses() []string {
	return []string{"CANCELLED", "INVALID_ARGUMENT", "DEADLINE_EXCEEDED", "NOT_FOUND", "ALREADY_EXISTS", "PERMISSION_DENIED", "RESOURCE_EXHAUSTED",
		"FAILED_PRECONDITION", "ABORTED", "OUT_OF_RANGE", "UNIMPLEMENTED", "INTERNAL", "UNAVAILABLE", "DATA_LOSS", "UNAUTHENTICATED"}
}

var sdks = []string{beamsdk.Python, beamsdk.Java, beamsdk.Go}

// A checker collects the mistakes in one rule.
type checker struct {
	*Rule
	index    int
	ids      map[string]*Rule
	mistakes []mistake
}

// check returns the document's mistakes. ids holds the rules that it may refer to.
func (d *document) check(ids map[string]*Rule) []mistake {
	var mistakes []mistake
	if d.Version != FormatVersion {
		mistakes = append(mistakes, mistake{path: []any{"version"}, text: `a rule file starts with "version: 1"`})
	}
	for _, name := range slices.Sorted(maps.Keys(d.Values)) {
		for i, expr := range d.Values[name] {
			if re, err := regexp.Compile(expr); err != nil {
				mistakes = append(mistakes, mistake{path: []any{"values", name, i}, text: err.Error()})
			} else if re.SubexpIndex(name) < 0 {
				mistakes = append(mistakes, mistake{path: []any{"values", name, i}, text: fmt.Sprintf("the expression has no capture (?P<%s>...)", name)})
			}
		}
	}
	seen := map[string]bool{}
	for i, r := range d.Rules {
		if r == nil {
			mistakes = append(mistakes, mistake{path: []any{"rules", i}, text: "empty rule"})
			continue
		}
		c := checker{Rule: r, index: i, ids: ids}
		c.require(!seen[r.ID], "id", "the id is used twice in this file")
		seen[r.ID] = true
		if r.Disabled || r.Extend && r.Role == "" { // nothing was there to extend
			c.refer("id", r.ID)
		} else {
			c.identity()
			c.conditions()
			c.consequences()
		}
		mistakes = append(mistakes, c.mistakes...)
	}
	return mistakes
}

func (c *checker) identity() {
	c.require(c.ID != "" && strings.Trim(c.ID, "abcdefghijklmnopqrstuvwxyz0123456789-_./") == "", "id", "an id is lower case, such as team/ledger-locked")
	c.oneOf("role", []string{"cause", "symptom", "noise", "marker"}, string(c.Role))
	c.require(c.Title != "", "title", "a rule needs a title")
	if c.Layer != "" {
		c.oneOf("layer", []string{"message", "family", "fallback", "guess"}, string(c.Layer))
	}
	if c.Role == Cause || c.Category != "" {
		c.oneOf("category", Categories(), c.Category)
	}
	if c.Role == Cause || c.Role == Symptom || c.Action != "" {
		c.oneOf("action", []string{Retry, FixEnvironment, FixPipeline, Investigate}, c.Action)
	}
	if c.Wording != "" {
		c.oneOf("wording", []string{"seen", "recalled"}, c.Wording)
	}
	for field, link := range map[string]string{"link": c.Link, "runbook": c.Runbook} {
		c.require(link == "" || strings.HasPrefix(link, "https://") || strings.HasPrefix(link, "http://"), field, "a %s starts with https:// or http://", field)
	}
	c.require(!c.Broad || c.IsFamily(), "broad", "only a family can be broad")
}

func (c *checker) conditions() {
	if c.Has(QuotesData) {
		c.require(len(c.Exception) > 0, "marks", `the mark quotes-data needs "exception"`)
	}
	c.require(c.CanMatch() || !c.IsFamily() && (c.Inferred || c.Suspect != nil), "keywords", `a rule needs "keywords", "exception", "status" or "reason"`)
	c.require(!c.IsFamily() || c.Role == Cause, "role", "a family is a cause")
	for _, status := range c.Status {
		code, _ := strconv.Atoi(status)
		c.require(code >= 400 && code < 600 || slices.Contains(Statuses(), status), "status", "%q is neither an HTTP error code nor a gRPC status%s", status, suggestion(status, Statuses()))
	}
	for field, phrases := range map[string][]string{"keywords": c.Keywords, "with": c.With, "unless": c.Unless} {
		for _, p := range phrases {
			c.require(strings.TrimSpace(strings.ReplaceAll(p, Gap, "")) != "", field, "a phrase is empty")
		}
	}
	c.require(!slices.Contains(c.RaisedAt, ""), "raised_at", "a part of a frame is empty")
	_, err := regexp.Compile(c.Match)
	c.require(err == nil, "match", "%v", err)
	c.oneOf("sdk", sdks, c.SDK...)
	c.oneOf("raised_in", []string{"user", "template", "library", "sdk"}, c.RaisedIn...)
	c.oneOf("origin", []string{"user", "template", "library", "sdk", "service", "unknown"}, c.Origin...)
	c.oneOf("called_from", []string{"user", "template", "none", "unknown"}, c.CalledFrom...)
	if c.Phase != "" {
		c.oneOf("phase", []string{"launch", "run"}, c.Phase)
	}
	if s := c.Suspect; s != nil {
		c.require(len(s.Of) > 0 && len(s.Cases) > 0, "suspect", `a suspect needs "of" and "cases"`)
		c.refer("suspect", slices.Concat(s.Of, s.RuledOutBy)...)
		for _, k := range s.Cases {
			c.require(k.Why != "", "suspect", `a case needs "why"`)
			c.refer("suspect", slices.Concat(k.Seen, k.Unseen, k.Proof)...)
			c.oneOf("suspect", words(append(Stages(), "none")), words(slices.Concat(k.Stage, k.Longest))...)
		}
	}
}

func (c *checker) consequences() {
	c.refer("explains", c.Explains...)
	c.refer("clears", c.Clears...)
	c.oneOf("marks", append(words(allMarks()), sdks...), words(c.Marks)...)
	for _, expr := range c.Extract {
		_, err := regexp.Compile(expr)
		c.require(err == nil, "extract", "%v", err)
	}
	for _, f := range c.Fixes {
		c.require(f.Text != "" || f.Grant != "", "fixes", `a fix needs "text" or "grant"`)
		c.require(f.Grant == "" || f.Grant == grantNamed || isPermission(f.Grant), "fixes", `"grant" is true, or a permission such as storage.objects.get`)
		c.require(f.Grant == "" || f.Command+f.Each == "", "fixes", `a fix with "grant" has no "command" or "each"`)
		c.require(f.Grant != "" || f.To == "", "fixes", `"to" needs "grant"`)
		c.oneOf("fixes", sdks, f.SDK...)
		c.checkVersions(f)
	}
	for _, e := range slices.Concat(c.Examples, c.CounterExamples) {
		c.require(e.Text != "", "examples", `an example needs "text"`)
	}
}

func (c *checker) require(ok bool, field, format string, args ...any) {
	if !ok {
		c.mistakes = append(c.mistakes, mistake{path: []any{"rules", c.index, field}, text: fmt.Sprintf("rule %q: ", c.ID) + fmt.Sprintf(format, args...)})
	}
}

func (c *checker) oneOf(field string, allowed []string, values ...string) {
	for _, v := range values {
		if !slices.Contains(allowed, v) {
			c.require(false, field, "%s %q is not one of %s", field, v, strings.Join(allowed, ", "))
		}
	}
}

func (c *checker) refer(field string, ids ...string) {
	for _, id := range ids {
		if c.ids[id] == nil && (field == "id" || !strings.HasSuffix(id, "*")) {
			c.require(false, field, "there is no rule %q%s", id, suggestion(id, slices.Sorted(maps.Keys(c.ids))))
		}
	}
}

func words(marks []Mark) []string {
	var out []string
	for _, m := range marks {
		out = append(out, string(m))
	}
	return out
}

func fieldNames() []string {
	var names []string
	for _, v := range []any{document{}, tables{}, permission{}, resource{}, FrameSet{}, ChangeKind{}, computation{}, Rule{}, Fix{}, Example{}, Suspect{}, Case{}, CloudCheck{}} {
		for f := range reflect.TypeOf(v).Fields() {
			names = append(names, f.Tag.Get("yaml"))
		}
	}
	return names
}

// suggestion returns a hint naming the candidate closest to word, or "" if none is close.
func suggestion(word string, candidates []string) string {
	hint, best := "", 0.7
	for _, c := range candidates {
		if similarity := levenshtein.Match(word, c, nil); similarity > best && c != word {
			hint, best = fmt.Sprintf("; did you mean %q?", c), similarity
		}
	}
	return hint
}
