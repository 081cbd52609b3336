package dockerfile

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/moby/buildkit/frontend/dockerfile/parser"
)

// A Copy is one source of a COPY or an ADD.
type Copy struct {
	From    *Stage // nil for the build context
	Source  string
	Dest    string // as [Stage.Abs] gives it
	IntoDir bool   // Dest is written as a directory
	Heredoc *string
	Instruction
}

// A Command is one simple command of a RUN, with its variables expanded.
type Command struct {
	Words   []string
	Workdir string
	Instruction
}

// Mentions reports whether any word of the command holds s.
func (c Command) Mentions(s string) bool {
	return slices.ContainsFunc(c.Words, func(word string) bool { return strings.Contains(word, s) })
}

// Abs resolves a path against the stage's working directory, taking the base image's to be the root.
func (s *Stage) Abs(name string) string { return Resolve(s.Workdir, name) }

// Resolve returns the path in an image that name stands for in the directory.
func Resolve(dir, name string) string {
	if path.IsAbs(name) {
		return path.Clean(name)
	}
	return path.Join(cmp.Or(dir, "/"), name)
}

// Origin returns the path in the copy's source that would end up at file, or "" if none can.
// A Dockerfile does not show what a directory holds, so the result is certain
// only if the copy names the file.
func (c Copy) Origin(file string) (source string, certain bool) {
	below, inside := strings.CutPrefix(file, strings.TrimSuffix(c.Dest, "/")+"/")
	dir, name := path.Split(path.Clean(c.Source))
	matches, _ := path.Match(name, below)
	switch {
	case file == c.Dest && !c.IntoDir:
		return path.Clean(c.Source), true
	case !inside:
		return "", false
	case matches:
		return path.Join(dir, below), name == below
	case c.Heredoc != nil || slices.Contains(plainFiles, path.Ext(name)):
		return "", false
	}
	return path.Join(c.Source, below), false
}

// plainFiles are the endings of names that are neither directories nor archives that ADD unpacks.
var plainFiles = []string{".py", ".txt", ".toml", ".cfg", ".in", ".lock", ".md", ".json", ".yaml", ".yml", ".xml", ".jar", ".whl", ".sh", ".go", ".mod", ".sum"}

func (b *builder) copy(s *Stage, node *parser.Node, at Instruction) {
	args := arguments(node)
	if len(args) < 2 {
		b.fail(fmt.Errorf("%s takes a source and a destination", node.Value))
		return
	}
	dest := b.expand(s, args[len(args)-1])
	c := Copy{Dest: s.Abs(dest), IntoDir: strings.HasSuffix(dest, "/") || path.Base(dest) == ".", Instruction: at}
	if from := flag(node, "from"); from != "" {
		c.From = b.source(b.expand(s, from), at)
	}
	heredocs := node.Heredocs
	for _, source := range args[:len(args)-1] {
		if parser.MustParseHeredoc(source) != nil && len(heredocs) > 0 {
			c.Source, c.Heredoc, heredocs = heredocs[0].Name, &heredocs[0].Content, heredocs[1:]
		} else {
			c.Source, c.Heredoc = b.expand(s, source), nil
		}
		s.Copies = append(s.Copies, c)
	}
}

// run splits a script into commands, closely enough to tell which program is given which file.
func (b *builder) run(s *Stage, node *parser.Node, at Instruction) {
	script := strings.Join(arguments(node), " ")
	for _, heredoc := range node.Heredocs {
		script += "\n" + strings.ReplaceAll(heredoc.Content, "\\\n", " ")
	}
	workdir := s.Workdir
	for text := range strings.FieldsFuncSeq(script, func(r rune) bool { return strings.ContainsRune("&|;\n", r) }) {
		words, err := b.lexer.ProcessWords(text, scope{b, s})
		if err != nil { // the shell knows more syntax than Docker's lexer
			words = strings.Fields(text)
		}
		if len(words) == 2 && words[0] == "cd" {
			workdir = Resolve(workdir, words[1])
		} else if len(words) > 0 && !strings.HasPrefix(words[0], "#") {
			s.Commands = append(s.Commands, Command{words, workdir, at})
		}
	}
}
