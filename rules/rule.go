// Package rules holds what logclassify knows about failures: the rule format
// and the built-in catalogue.
//
// Start with [Builtin], or with [Load] to add a team's own files. The format is
// described in docs/rule-reference.md.
package rules

import (
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// FormatVersion is the version of the rule file format.
const FormatVersion = 1

// Gap stands for any text within a phrase.
const Gap = "…"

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

// A Rule recognises one kind of message. Rules in a [Catalogue] must not be changed.
type Rule struct {
	ID       string `yaml:"id"`       // area/name; it never changes
	Disabled bool   `yaml:"disabled"` // switches off the rule of this id
	Extend   bool   `yaml:"extend"`   // changes only the given fields of the rule of this id
	Role     Role   `yaml:"role"`
	Layer    Layer  `yaml:"layer"`
	Broad    bool   `yaml:"broad"`    // a family that yields to any other that fits the same link
	Category string `yaml:"category"` // one of [Categories]
	Action   string `yaml:"action"`   // what the user must do
	Title    string `yaml:"title"`    // one line, with no placeholders
	About    string `yaml:"about"`    // background; for noise, why it is harmless
	Owner    string `yaml:"owner"`    // who in the team deals with it
	Runbook  string `yaml:"runbook"`  // the team's page on it

	// One of these three must be found. A rule with none is found by its Exception.
	Keywords []string `yaml:"keywords"` // phrases, in which … is a gap
	Status   Words    `yaml:"status"`   // gRPC status names and HTTP codes
	Reason   Words    `yaml:"reason"`   // reasons in the reply of a Google API

	// All of these that are given must hold.
	With       []string `yaml:"with"`        // one of these phrases is in the message
	Unless     []string `yaml:"unless"`      // none of these is
	Match      string   `yaml:"match"`       // this expression matches near the keyword
	Exception  []string `yaml:"exception"`   // the chain holds one of these types
	Bare       bool     `yaml:"bare"`        // the exception has no message
	Frames     []string `yaml:"frames"`      // some frame holds one of these strings
	RaisedAt   []string `yaml:"raised_at"`   // the innermost frame outside the runtime does
	RaisedIn   Words    `yaml:"raised_in"`   // who owns the innermost frame
	Origin     Words    `yaml:"origin"`      // who raised the error, or called the library that did
	CalledFrom Words    `yaml:"called_from"` // user or template if one of their frames is on the stack, else none or unknown
	Phase      string   `yaml:"phase"`       // launch or run
	Stream     Words    `yaml:"stream"`      // the entry's stream, if it has one
	SDK        Words    `yaml:"sdk"`         // the language of the stack trace, if there is one

	AnyLevel bool     `yaml:"any_level"` // counts even when logged below ERROR
	Inferred bool     `yaml:"inferred"`  // raised by the analysis, not by a message
	Suspect  *Suspect `yaml:"suspect"`   // when it may explain a failure that printed nothing

	Explains []string `yaml:"explains"` // the rules that it outranks when both are found
	Clears   []string `yaml:"clears"`   // the failures that are overcome when it follows them
	Marks    []Mark   `yaml:"marks"`    // what it tells the analysis
	Extract  []string `yaml:"extract"`  // expressions whose named captures become values
	Fixes    []Fix    `yaml:"fixes"`
	Link     string   `yaml:"link"`    // where to read more
	Wording  string   `yaml:"wording"` // seen or recalled

	Examples        []Example `yaml:"examples"`         // it must win these
	CounterExamples []Example `yaml:"counter_examples"` // and none of these

	// File names the team's file that the rule is from. It is empty for a built-in rule.
	File string `yaml:"-"`
}

// A Fix is one step of a remedy, with {placeholders} for values from the log.
type Fix struct {
	Text    string `yaml:"text"`
	Command string `yaml:"command"`
	SDK     Words  `yaml:"sdk"`
	If      string `yaml:"if"`     // values, set apart by spaces, that must all have been found
	Unless  string `yaml:"unless"` // and those of which none may have been
	Each    string `yaml:"each"`
	// From and Fixed bound the Beam releases that the step is for: the first that has a fault, and the first that does not.
	From  string `yaml:"from"`
	Fixed string `yaml:"fixed"`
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

// IsTeams reports whether a team wrote the rule, rather than extended a built-in one.
func (r *Rule) IsTeams() bool { return r.File != "" && !r.Extend }

// CanMatch reports whether the rule is found in messages, rather than raised by the analysis.
func (r *Rule) CanMatch() bool {
	return len(r.Keywords)+len(r.Status)+len(r.Reason)+len(r.Exception) > 0
}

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
