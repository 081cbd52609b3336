package dockerfile

import (
	"maps"
	"slices"
	"strings"
)

// platformArgs are the ARGs that Docker itself defines above the first FROM.
var platformArgs = []string{"BUILDPLATFORM", "BUILDOS", "BUILDARCH", "BUILDVARIANT", "TARGETPLATFORM", "TARGETOS", "TARGETARCH", "TARGETVARIANT"}

// baseVariables are those that an image commonly takes from its base.
var baseVariables = []string{"PATH", "HOME", "JAVA_HOME", "GOPATH", "PYTHONPATH", "VIRTUAL_ENV"}

func placeholder(name string) string { return "${" + name + "}" }

func (b *builder) arg(s *Stage, args []string) {
	for _, arg := range args {
		name, value, hasDefault := strings.Cut(arg, "=")
		if hasDefault {
			s.args[name] = b.expand(s, value)
		} else if global, ok := b.global.args[name]; ok {
			s.args[name] = global
		} else if _, ok := s.args[name]; !ok {
			s.args[name] = placeholder(name)
		}
	}
}

// env takes the parser's triples of name, value and separator. No value sees the others of its instruction.
func (b *builder) env(s *Stage, args []string, at Instruction) {
	set := map[string]Setting{}
	for triple := range slices.Chunk(args, 3) {
		set[b.expand(s, triple[0])] = Setting{b.expand(s, triple[1]), at}
	}
	maps.Copy(s.Env, set)
}

func (b *builder) expand(s *Stage, word string) string {
	value, _, err := b.lexer.ProcessWord(word, scope{b, s})
	b.fail(err)
	return value
}

// A scope gives BuildKit's lexer the variables of a stage.
type scope struct {
	*builder
	stage *Stage
}

func (s scope) Get(name string) (string, bool) {
	value, ok := s.stage.args[name]
	if setting, isEnv := s.stage.Env[name]; isEnv {
		value, ok = setting.Value, true
	}
	if !ok && s.mayInherit(name) {
		return placeholder(name), true
	}
	if s.expandedBytes += len(value); s.expandedBytes > maxExpandedBytes {
		s.fail(errTooLarge)
		return "", false
	}
	return value, ok
}

// mayInherit reports whether a variable that the Dockerfile does not define may still have a value.
func (s scope) mayInherit(name string) bool {
	if s.stage == s.global {
		return slices.Contains(platformArgs, name)
	}
	return slices.Contains(baseVariables, name) || !s.isKnownBase(s.stage.Base.Value)
}

// Keys serves only BuildKit's suggestions for misspelt names.
func (scope) Keys() []string { return nil }
