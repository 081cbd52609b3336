// Package dockerfile works out what a Dockerfile says about the image that it
// builds, without building it or looking at any other image.
//
// Start with [Parse]. The syntax and the expansion of variables are BuildKit's own.
package dockerfile

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/moby/buildkit/frontend/dockerfile/command"
	"github.com/moby/buildkit/frontend/dockerfile/parser"
	"github.com/moby/buildkit/frontend/dockerfile/shell"
)

// Limits on the work that a small file can ask for.
const (
	maxInstructions  = 5000
	maxExpandedBytes = 8 << 20
)

// An Instruction is a place in the file. The zero value stands for none.
type Instruction struct {
	Line int
	Text string // with its continuation lines joined
}

// A Setting is a value and the instruction that gave it. See [IsKnown].
type Setting struct {
	Value string
	Instruction
}

// IsKnown reports whether a value is final. A variable that only the build can
// fill in, such as an ARG with no default, stays in the value as ${NAME}.
func IsKnown(value string) bool { return !strings.Contains(value, "${") }

// An Entrypoint is an ENTRYPOINT instruction, as the image will store it.
type Entrypoint struct {
	Args      []string
	ShellForm bool
	Instruction
}

// A Stage is one FROM and what follows it, with all that it inherits from earlier
// stages. What is unset comes from the Base image.
type Stage struct {
	Name       string
	Base       Setting // the outside image that the stage rests on
	Platform   Setting
	Entrypoint *Entrypoint
	User       Setting
	Workdir    string // "" if it is the base image's
	Env        map[string]Setting
	Copies     []Copy
	Commands   []Command

	args     map[string]string
	triggers []*parser.Node // ONBUILD instructions, for the stages that start from this one
}

// Parse returns the stages in order; there is at least one. A plain build makes the last.
// isKnownBase reports whether an outside image defines no variables but the usual ones, such as PATH.
func Parse(text string, isKnownBase func(image string) bool) ([]*Stage, error) {
	file, err := parser.Parse(strings.NewReader(text))
	if located, ok := errors.AsType[*parser.LocationError](err); ok && len(located.Locations) > 0 && len(located.Locations[0]) > 0 {
		return nil, fmt.Errorf("line %d: %w", max(1, located.Locations[0][0].Start.Line), err)
	} else if err != nil {
		return nil, err
	}
	if len(file.AST.Children) > maxInstructions {
		return nil, errTooLarge
	}
	b := &builder{lexer: shell.NewLex(file.EscapeToken), isKnownBase: isKnownBase, global: &Stage{args: map[string]string{}}}
	for _, node := range file.AST.Children {
		if b.apply(node); b.err != nil {
			return nil, fmt.Errorf("line %d: %w", node.StartLine, b.err)
		}
	}
	if len(b.stages) == 0 {
		return nil, errors.New("there is no FROM")
	}
	return b.stages, nil
}

var errTooLarge = fmt.Errorf("it is over the limit of %d instructions, or of 8 MiB with its variables expanded", maxInstructions)

// A builder applies instructions one by one, and keeps the first error.
type builder struct {
	lexer       *shell.Lex
	isKnownBase func(image string) bool
	global      *Stage // holds the ARGs above the first FROM
	stages      []*Stage

	applied, expandedBytes int
	err                    error
}

func (b *builder) fail(err error) { b.err = cmp.Or(b.err, err) }

func (b *builder) current() *Stage {
	if len(b.stages) == 0 {
		return b.global
	}
	return b.stages[len(b.stages)-1]
}

func (b *builder) apply(node *parser.Node) {
	name, args, s := strings.ToLower(node.Value), arguments(node), b.current()
	at := Instruction{node.StartLine, strings.Join(strings.Fields(node.Original), " ")}
	_, isInstruction := command.Commands[name]
	switch b.applied++; {
	case b.applied > maxInstructions:
		b.fail(errTooLarge)
	case !isInstruction:
		b.fail(fmt.Errorf("%.40q is not an instruction", node.Value))
	case s == b.global && name != command.From && name != command.Arg:
		b.fail(fmt.Errorf("%s comes before the first FROM", node.Value))
	case len(args) == 0 && !node.Attributes["json"]:
		b.fail(fmt.Errorf("%s has no argument", node.Value))
	}
	if b.err != nil {
		return
	}
	switch name {
	case command.From:
		b.from(args, flag(node, "platform"), at)
	case command.Arg:
		b.arg(s, args)
	case command.Env:
		b.env(s, args, at)
	case command.User:
		s.User = Setting{b.expand(s, args[0]), at}
	case command.Workdir:
		s.Workdir = s.Abs(b.expand(s, args[0]))
	case command.Entrypoint: // Docker expands no variable here
		s.Entrypoint = &Entrypoint{Args: args, Instruction: at}
		if !node.Attributes["json"] {
			s.Entrypoint.Args, s.Entrypoint.ShellForm = []string{"/bin/sh", "-c", args[0]}, true
		}
	case command.Copy, command.Add:
		b.copy(s, node, at)
	case command.Run:
		b.run(s, node, at)
	case command.Onbuild:
		for _, trigger := range node.Next.Children {
			trigger.StartLine, trigger.Heredocs = node.StartLine, node.Heredocs
			s.triggers = append(s.triggers, trigger)
		}
	}
}

func (b *builder) from(args []string, platform string, at Instruction) {
	s := &Stage{Base: Setting{b.expand(b.global, args[0]), at}, Env: map[string]Setting{}, args: map[string]string{}}
	if platform != "" {
		s.Platform = Setting{b.expand(b.global, platform), at}
	}
	var triggers []*parser.Node
	if parent := b.stageNamed(s.Base.Value); parent != nil {
		*s, triggers = *parent, parent.triggers
		s.Name, s.triggers, s.Env, s.args = "", nil, maps.Clone(s.Env), maps.Clone(s.args)
		s.Copies, s.Commands = slices.Clip(s.Copies), slices.Clip(s.Commands)
	}
	if len(args) == 3 && strings.EqualFold(args[1], "as") {
		s.Name = args[2]
	} else if len(args) != 1 {
		b.fail(errors.New("FROM takes an image and, at most, AS NAME"))
	}
	b.stages = append(b.stages, s)
	for _, trigger := range triggers {
		b.apply(trigger)
	}
}

func (b *builder) stageNamed(name string) *Stage {
	for _, s := range b.stages {
		if s.Name != "" && strings.EqualFold(s.Name, name) {
			return s
		}
	}
	return nil
}

// source returns the stage that --from names. An outside image is a stage with no instructions.
func (b *builder) source(from string, at Instruction) *Stage {
	if i, err := strconv.Atoi(from); err == nil && i >= 0 && i < len(b.stages) {
		return b.stages[i]
	}
	return cmp.Or(b.stageNamed(from), &Stage{Base: Setting{from, at}})
}

func arguments(node *parser.Node) (args []string) {
	for n := node.Next; n != nil; n = n.Next {
		args = append(args, n.Value)
	}
	return args
}

func flag(node *parser.Node, name string) string {
	for _, f := range node.Flags {
		if value, ok := strings.CutPrefix(f, "--"+name+"="); ok {
			return value
		}
	}
	return ""
}
