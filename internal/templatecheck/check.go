// Package templatecheck finds, in a Flex Template's own files, the mistakes that
// make a launch fail without a word.
//
// Give files to a [Checker], or the description of a built image to [CheckImage].
// It never builds, pulls or runs an image.
package templatecheck

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/logclassify/logclassify/rules"
)

var errUnknownFile = errors.New(`not the output of "docker inspect", a Dockerfile, a requirements.txt, a metadata.json or a template spec`)

var fromLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?im)^[ \t]*FROM[ \t]+[^\s<>=!~]`) })

// A Checker gathers one template's files, in any order, and checks them together.
type Checker struct {
	catalogue    *rules.Catalogue
	images       []*description
	requirements []file
	metadata     []metadata
}

// New returns a Checker that words its findings by the catalogue's rules, and skips those switched off.
func New(catalogue *rules.Catalogue) *Checker { return &Checker{catalogue: catalogue} }

// Add reads one file, which it recognises by content. dir is the file's directory, or nil:
// [Checker.Result] looks there for the requirements files that this one refers to.
func (c *Checker) Add(name string, r io.Reader, dir fs.FS) error {
	f, err := readFile(name, r, dir)
	if err != nil {
		return err
	}
	if err = c.add(f); err != nil && err != errUnknownFile {
		return fmt.Errorf("%w (%w)", errUnknownFile, err)
	}
	return err
}

func (c *Checker) add(f file) error {
	switch start := jsonStart(f.text); {
	case strings.TrimSpace(f.text) == "":
		return errors.New("the file is empty")
	case strings.ContainsRune(f.text, 0):
		return errors.New("it is not text")
	case fromLine().MatchString(f.text):
		d, err := readDockerfile(f)
		if err != nil {
			return fmt.Errorf("read as a Dockerfile, %w", err)
		}
		c.images = append(c.images, d)
	case start >= 0:
		return c.addJSON(f, start)
	default:
		if err := validateRequirements(f); err != nil {
			return err
		}
		c.requirements = append(c.requirements, f)
	}
	return nil
}

// Empty reports whether no file has been read.
func (c *Checker) Empty() bool { return len(c.images)+len(c.requirements)+len(c.metadata) == 0 }

// LacksArchitecture reports whether the files describe an image without showing which CPU it is built for.
func (c *Checker) LacksArchitecture() bool {
	return len(c.images) > 0 && !slices.ContainsFunc(c.images, func(d *description) bool { return d.architecture.value != "" && !d.architecture.unknown })
}

// Result checks the files that were added.
func (c *Checker) Result() Result {
	r := &report{catalogue: c.catalogue, named: c.requirements}
	c.pairImages()
	hasTemplate := slices.ContainsFunc(c.images, func(d *description) bool { return !d.servesWorkersOnly() })
	for _, d := range c.images {
		switch {
		case d.servesWorkersOnly() && hasTemplate: // the workers' image, beside the launcher's
		case d.servesWorkersOnly() && d.build != nil:
			r.notChecked("check/entrypoint-is-boot", rules.Values{"file": {d.build.name}})
		default:
			r.checkImage(d)
		}
		if d.build != nil {
			r.checkBuild(d.build)
			r.traceRequirements(d)
		}
	}
	r.checkRequirements()
	for _, m := range c.metadata {
		r.checkMetadata(m)
	}
	r.rank()
	return r.Result
}

// pairImages takes one Dockerfile and one built image to be the same image. The first
// shows which files it holds, and the second what it inherits.
func (c *Checker) pairImages() {
	if len(c.images) != 2 {
		return
	}
	for i, source := range c.images {
		if built := c.images[1-i]; source.build != nil && built.build == nil && source.servesWorkersOnly() == built.servesWorkersOnly() {
			source.build.imageIsChecked = true
			if l, _ := built.launcher(); source.launchers[l.sdk] == present {
				built.launchers = map[string]presence{l.sdk: present}
			}
		}
	}
}
