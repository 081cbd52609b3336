package rules

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"go.yaml.in/yaml/v4"
)

// MaxFileBytes is the size of the largest rule file that is read.
const MaxFileBytes = 4 << 20

// A File is the content of a rule file, and the name to use in messages.
type File struct {
	Name string
	Data []byte
}

// document is the top level of a rule file.
type document struct {
	Version int                 `yaml:"version"`
	Values  map[string][]string `yaml:"values"`
	Rules   []*Rule             `yaml:"rules"`
	Tables  tables              `yaml:",inline"`
}

// Load returns the built-in catalogue extended by the rule files at paths. A
// directory stands for the .yaml and .yml files below it. The error lists every
// mistake found, each with its position.
func Load(paths ...string) (*Catalogue, error) {
	var files []File
	for _, root := range paths {
		before := len(files)
		err := filepath.WalkDir(asDirectory(root), func(path string, d fs.DirEntry, err error) error {
			if err != nil || d.IsDir() {
				return err
			}
			if ext := filepath.Ext(path); path != root && ext != ".yaml" && ext != ".yml" {
				return nil
			}
			data, err := readLimited(path)
			files = append(files, File{path, data})
			return err
		})
		if err != nil {
			return nil, fmt.Errorf("reading rules: %w", err)
		}
		if len(files) == before {
			return nil, fmt.Errorf("%s: no .yaml or .yml rule files in this directory", root)
		}
	}
	return Parse(files...)
}

// asDirectory adds the slash that makes WalkDir follow a link to a directory.
func asDirectory(path string) string {
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return path + string(filepath.Separator)
	}
	return path
}

func readLimited(path string) ([]byte, error) {
	f, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return io.ReadAll(io.LimitReader(f, MaxFileBytes+1))
}

// Parse is [Load] for files that are already in memory. Where two files have a
// rule with the same id, the later one wins.
func Parse(files ...File) (*Catalogue, error) {
	if len(files) == 0 {
		return Builtin(), nil
	}
	docs, err := parseAll(files, Builtin())
	if err != nil {
		return nil, err
	}
	return newCatalogue(Builtin(), docs), nil
}

// parseAll decodes and checks files, whose rules may refer to each other and to known, which is nil for the built-in files.
func parseAll(files []File, known *Catalogue) ([]*document, error) {
	builtin := known == nil
	known = cmp.Or(known, new(Catalogue))
	docs, mistakes := make([]*document, len(files)), make([][]mistake, len(files))
	ids := map[string]*Rule{}
	maps.Copy(ids, known.byID)
	for i, f := range files {
		docs[i], mistakes[i] = decode(f.Data)
		docs[i].extend(f.Data, ids)
		for _, r := range docs[i].Rules {
			if r != nil && !builtin {
				r.File = f.Name
			}
			if r != nil && !r.Disabled && (!r.Extend || ids[r.ID] != nil) {
				ids[r.ID] = r
			}
		}
	}
	var errs []error
	all := known.tables.with(docs)
	for i, f := range files {
		if docs[i].Rules != nil || docs[i].Values != nil || docs[i].Tables.Frames != nil || mistakes[i] == nil {
			mistakes[i] = slices.Concat(mistakes[i], docs[i].check(ids), docs[i].Tables.check(&all), docs[i].Tables.checkChecks(&all, ids))
		}
		errs = append(errs, f.locate(mistakes[i])...)
	}
	return docs, errors.Join(errs...)
}

// A mistake is at a line and column, or else at a path of keys and indexes.
type mistake struct {
	line, column int
	path         []any
	text         string
}

func decode(data []byte) (*document, []mistake) {
	doc := new(document)
	if len(data) > MaxFileBytes {
		return doc, []mistake{{text: "the file is larger than the limit of 4 MiB; split it"}}
	}
	err := yaml.Load(data, doc, yaml.WithKnownFields())
	if doc.Version > FormatVersion {
		return new(document), []mistake{{path: []any{"version"}, text: fmt.Sprintf("version %d needs a newer logclassify; this one reads version %d", doc.Version, FormatVersion)}}
	}
	var causes []*yaml.LoadError
	if many, ok := errors.AsType[*yaml.LoadErrors](err); ok {
		causes = many.Errors
	} else if one, ok := errors.AsType[*yaml.LoadError](err); ok {
		causes = append(causes, one)
	} else if err != nil {
		return doc, []mistake{{text: err.Error()}}
	}
	var mistakes []mistake
	for _, e := range causes {
		mistakes = append(mistakes, mistake{line: e.Mark.Line, column: e.Mark.Column, text: rewordUnknownField(e.Message)})
	}
	return doc, mistakes
}

// rewordUnknownField replaces the YAML library's message, which names Go types.
func rewordUnknownField(message string) string {
	field, _, unknown := strings.Cut(strings.TrimPrefix(message, "field "), " not found in type ")
	if !unknown {
		return message
	}
	return fmt.Sprintf("unknown field %q%s", field, suggestion(field, fieldNames()))
}

// locate turns mistakes into errors that start with the file's name and a position.
func (f File) locate(mistakes []mistake) []error {
	if len(mistakes) == 0 {
		return nil
	}
	var root yaml.Node
	if len(f.Data) <= MaxFileBytes {
		_ = yaml.Load(f.Data, &root) // a syntax error is among the mistakes already
	}
	for i, m := range mistakes {
		if m.line == 0 {
			n := descend(&root, m.path)
			mistakes[i].line, mistakes[i].column = max(n.Line, 1), max(n.Column, 1)
		}
	}
	slices.SortStableFunc(mistakes, func(a, b mistake) int { return cmp.Compare(a.line, b.line) })
	var errs []error
	for _, m := range mistakes {
		errs = append(errs, fmt.Errorf("%s:%d:%d: %s", f.Name, m.line, m.column, m.text))
	}
	return errs
}

// descend follows path as far as it exists.
func descend(n *yaml.Node, path []any) *yaml.Node {
	if n.Kind == yaml.DocumentNode && len(n.Content) > 0 {
		return descend(n.Content[0], path)
	}
	for i, child := range n.Content {
		switch {
		case len(path) == 0:
		case n.Kind == yaml.SequenceNode && path[0] == i:
			return descend(child, path[1:])
		case n.Kind == yaml.MappingNode && i%2 == 0 && path[0] == child.Value:
			return descend(n.Content[i+1], path[1:])
		}
	}
	return n
}
