// Package rules holds what logclassify knows about failures: the rule format,
// the built-in catalogue and the matcher.
//
// Start with [Builtin], or with [Load] to add a team's own files. The format is
// described in docs/rules.md.
package rules

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// FormatVersion is the version of the rule file format.
const FormatVersion = 1

// A Role says what a match means for the diagnosis.
type Role string

// The roles.
const (
	Cause   Role = "cause"   // can be the answer
	Symptom Role = "symptom" // wraps or follows a cause
	Noise   Role = "noise"   // harmless
	Marker  Role = "marker"  // records progress or outcome
)

// A Layer says how specific a rule is.
type Layer string

// The layers, most specific first.
const (
	Message  Layer = "message"  // a known message
	Family   Layer = "family"   // a kind of error
	Fallback Layer = "fallback" // a known but vague message
	Guess    Layer = "guess"    // a vague family
)

// The actions that a rule can call for.
const (
	Retry          = "retry"
	FixEnvironment = "fix-environment"
	FixPipeline    = "fix-pipeline"
	Investigate    = "investigate"
)

// A Mark is something that a message tells the analysis.
type Mark string

// The marks, apart from the launch [Stages] and the names of the SDKs.
const (
	Failed        Mark = "failed"
	LaunchFailed  Mark = "launch-failed"
	NoLauncher    Mark = "no-launcher"
	Exited        Mark = "exited"
	Done          Mark = "done"
	Cancelled     Mark = "cancelled"
	Launched      Mark = "launched"
	Streaming     Mark = "streaming"
	VMShuffle     Mark = "vm-shuffle"
	AttemptFailed Mark = "attempt-failed"
	QuotesData    Mark = "quotes-data"
	ItemFailed    Mark = "item-failed"
	ItemExhausted Mark = "item-exhausted"
	LogsDropped   Mark = "logs-dropped"
	Inert         Mark = "inert"
	Handled       Mark = "handled"
	ErrorWording  Mark = "error"
)

// Stages returns the marks for the stages of a Flex Template launch, in order.
func Stages() []Mark {
	return []Mark{"queued", "vm-started", "image-pulling", "image-pulled", "launcher-started",
		"dependencies-staging", "dependencies-staged", "program-running", "graph-written", "result-written"}
}

// A Rule recognises one kind of message. Rules in a [Catalogue] must not be changed.
type Rule struct {
	ID       string `yaml:"id"`
	Disabled bool   `yaml:"disabled"`
	Role     Role   `yaml:"role"`
	Layer    Layer  `yaml:"layer"`
	Category string `yaml:"category"`
	Action   string `yaml:"action"`
	Title    string `yaml:"title"`
	About    string `yaml:"about"`

	Keywords  []string `yaml:"keywords"`
	With      []string `yaml:"with"`
	Unless    []string `yaml:"unless"`
	Match     string   `yaml:"match"`
	Exception []string `yaml:"exception"`
	Frames    []string `yaml:"frames"`
	RaisedIn  Words    `yaml:"raised_in"`
	Phase     string   `yaml:"phase"`
	Stream    Words    `yaml:"stream"`
	SDK       Words    `yaml:"sdk"`
	AnyLevel  bool     `yaml:"any_level"`
	Inferred  bool     `yaml:"inferred"`
	Suspect   *Suspect `yaml:"suspect"`

	Explains []string `yaml:"explains"`
	Clears   []string `yaml:"clears"`
	Marks    []Mark   `yaml:"marks"`
	Extract  []string `yaml:"extract"`
	Fixes    []Fix    `yaml:"fixes"`
	Link     string   `yaml:"link"`
	Wording  string   `yaml:"wording"`

	Examples        []Example `yaml:"examples"`
	CounterExamples []Example `yaml:"counter_examples"`

	// File names the team's file that the rule is from. It is empty for a built-in rule.
	File string `yaml:"-"`
}

// A Fix is one step of a remedy, with {placeholders} for values from the log.
type Fix struct {
	Text    string `yaml:"text"`
	Command string `yaml:"command"`
	SDK     Words  `yaml:"sdk"`
	If      string `yaml:"if"`
	Unless  string `yaml:"unless"`
	Each    string `yaml:"each"`
	// Grant asks for the role table's grant of what the message denies, in place of a
	// Command. It is "true", or the permission to assume if the message gives none.
	Grant string `yaml:"grant"`
	// To is the address that gets the grant if the message does not say who was denied.
	To string `yaml:"to"`
}

// An Example is a message that a rule must, or must not, match.
type Example struct {
	Text   string            `yaml:"text"`
	Stream string            `yaml:"stream"`
	Values map[string]string `yaml:"values"`
	Why    string            `yaml:"why"`
}

// A Suspect says when a rule may explain a symptom that has no cause in the log.
type Suspect struct {
	Of         []string `yaml:"of"`
	RuledOutBy []string `yaml:"ruled_out_by"`
	Cases      []Case   `yaml:"cases"`
	Confirm    string   `yaml:"confirm"`
}

// A Case is one situation in which a [Suspect] is plausible.
type Case struct {
	Stage      []Mark   `yaml:"stage"`
	Longest    []Mark   `yaml:"longest"`
	Seen       []string `yaml:"seen"`
	Unseen     []string `yaml:"unseen"`
	Proof      []string `yaml:"proof"`
	SDK        Words    `yaml:"sdk"`
	Lasted     int      `yaml:"lasted"`
	LastOutput bool     `yaml:"last_output"`
	Weight     int      `yaml:"weight"`
	Why        string   `yaml:"why"`
}

// Words is a list that may be written as a single word.
type Words []string

// Allows reports whether word is listed. An empty list, or an unknown word, rules nothing out.
func (w Words) Allows(word string) bool { return len(w) == 0 || word == "" || slices.Contains(w, word) }

// UnmarshalYAML implements [yaml.Unmarshaler].
func (w *Words) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*w = Words{n.Value}
		return nil
	}
	return n.Decode((*[]string)(w))
}

// UnmarshalYAML implements [yaml.Unmarshaler], so that an example may be just its text.
func (e *Example) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		e.Text = n.Value
		return nil
	}
	type example Example
	return n.Load((*example)(e), yaml.WithKnownFields())
}

// Has reports whether the rule carries the mark.
func (r *Rule) Has(m Mark) bool { return slices.Contains(r.Marks, m) }

// IsFinal reports whether the rule's message ends a job or its launch in failure.
func (r *Rule) IsFinal() bool { return r.Has(Failed) || r.Has(LaunchFailed) }

// IsFamily reports whether the rule classifies errors by kind rather than by a known message.
func (r *Rule) IsFamily() bool { return r.Layer == Family || r.Layer == Guess }

// IsVague reports whether the rule yields to more specific findings.
func (r *Rule) IsVague() bool { return r.Layer == Fallback || r.Layer == Guess }

// In reports whether the rule is named by one of patterns: an id, or "area/*".
func (r *Rule) In(patterns []string) bool {
	return slices.ContainsFunc(patterns, func(p string) bool {
		prefix, wild := strings.CutSuffix(p, "*")
		return p == r.ID || wild && strings.HasPrefix(r.ID, prefix)
	})
}

// Outranks reports whether r explains other, and other does not explain r.
func (r *Rule) Outranks(other *Rule) bool { return other.In(r.Explains) && !r.In(other.Explains) }
