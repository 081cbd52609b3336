// Package glob expands the wildcards of "gcloud storage": *, **, ? and [a-z].
package glob

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// A Glob selects files by name, in the same way on disk and in a bucket.
// A folder that matches stands for everything below it.
type Glob struct {
	// Base is the part without wildcards: a file, a folder, or "" for the working directory.
	Base string
	// Segments match the path below Base, each as for [path.Match]; "**" is any number of folders.
	Segments []string
}

// Wildcards are the characters that start one.
const Wildcards = "*?["

// Parse reads a pattern, whose folders are set off by slashes.
func Parse(pattern string) (Glob, error) {
	first := strings.IndexAny(pattern, Wildcards)
	if first < 0 {
		return Glob{Base: pattern}, nil
	}
	g := Glob{Base: pattern[:strings.LastIndexByte(pattern[:first], '/')+1]}
	for segment := range strings.FieldsFuncSeq(pattern[len(g.Base):], func(r rune) bool { return r == '/' }) {
		if strings.HasPrefix(segment, "**") && segment != "**" { // as in **.json
			g.Segments, segment = append(g.Segments, "**"), segment[1:]
		}
		segment = strings.ReplaceAll(segment, "[!", "[^")
		if _, err := path.Match(segment, ""); err != nil {
			return Glob{}, fmt.Errorf("glob %q: %w", pattern, err)
		}
		g.Segments = append(g.Segments, segment)
	}
	g.Segments = slices.CompactFunc(g.Segments, func(a, b string) bool { return a == "**" && b == "**" })
	return g, nil
}

// A Fit says how well a path matches.
type Fit int

// The fits, from worst to best.
const (
	FitsNot   Fit = iota
	FitsBelow     // something below it may match, if it is a folder
	Fits
)

// Fit matches a path relative to the base, with slashes.
func (g Glob) Fit(relative string) Fit { return fitSegments(g.Segments, strings.Split(relative, "/")) }

func fitSegments(pattern, name []string) Fit {
	switch {
	case len(pattern) == 0:
		return Fits
	case len(name) == 0:
		return FitsBelow
	case pattern[0] == "**":
		return max(fitSegments(pattern[1:], name), fitSegments(pattern, name[1:]))
	}
	if ok, _ := path.Match(pattern[0], name[0]); !ok { // Parse has checked the syntax
		return FitsNot
	}
	return fitSegments(pattern[1:], name[1:])
}

// Prefix returns text with which every match in folder starts. Both are relative to the base, and folder
// is "" or ends in a slash. It also reports whether a wildcard then chooses among folders. If so, a
// listing should stop at them, and go on in those that fit.
func (g Glob) Prefix(folder string) (prefix string, choosesFolders bool) {
	rest := g.Segments[min(strings.Count(folder, "/"), len(g.Segments)):]
	fixed := strings.Join(rest, "/")
	wild := strings.IndexAny(fixed, Wildcards+`\`)
	if wild < 0 {
		return folder + fixed, false
	}
	return folder + fixed[:wild], strings.Contains(fixed[wild:], "/") && !strings.HasPrefix(fixed[wild:], "**")
}
