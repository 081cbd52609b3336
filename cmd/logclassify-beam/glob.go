package main

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

// A glob selects files by name, in the same way on disk and in a bucket.
// A folder that matches stands for everything below it.
type glob struct {
	// base is the part without wildcards: a file, a folder, or "" for the working directory.
	base string
	// segments match the path below base, each as for [path.Match]; "**" is any number of folders.
	segments []string
}

const wildcards = "*?["

func parseGlob(pattern string) (glob, error) {
	first := strings.IndexAny(pattern, wildcards)
	if first < 0 {
		return glob{base: pattern}, nil
	}
	g := glob{base: pattern[:strings.LastIndexByte(pattern[:first], '/')+1]}
	for segment := range strings.FieldsFuncSeq(pattern[len(g.base):], func(r rune) bool { return r == '/' }) {
		if strings.HasPrefix(segment, "**") && segment != "**" { // as in **.json
			g.segments, segment = append(g.segments, "**"), segment[1:]
		}
		segment = strings.ReplaceAll(segment, "[!", "[^")
		if _, err := path.Match(segment, ""); err != nil {
			return glob{}, fmt.Errorf("glob %q: %w", pattern, err)
		}
		g.segments = append(g.segments, segment)
	}
	g.segments = slices.CompactFunc(g.segments, func(a, b string) bool { return a == "**" && b == "**" })
	return g, nil
}

// A fit says how well a path matches.
type fit int

const (
	fitsNot   fit = iota
	fitsBelow     // something below it may match, if it is a folder
	fits
)

// fit matches a path relative to the base, with slashes.
func (g glob) fit(relative string) fit { return fitSegments(g.segments, strings.Split(relative, "/")) }

func fitSegments(pattern, name []string) fit {
	switch {
	case len(pattern) == 0:
		return fits
	case len(name) == 0:
		return fitsBelow
	case pattern[0] == "**":
		return max(fitSegments(pattern[1:], name), fitSegments(pattern, name[1:]))
	}
	if ok, _ := path.Match(pattern[0], name[0]); !ok { // parseGlob has checked the syntax
		return fitsNot
	}
	return fitSegments(pattern[1:], name[1:])
}

// prefix returns text with which every matching path, relative to the base, starts.
func (g glob) prefix() string {
	if len(g.segments) == 0 {
		return ""
	}
	return g.segments[0][:strings.IndexAny(g.segments[0], wildcards+`\`)]
}
