package templatecheck

import (
	"path"
	"slices"
	"strings"
)

// A base is what is known of an image that a Dockerfile starts from. Every known
// base runs as root, and sets none of the launcher's variables.
type base struct {
	known      bool
	entrypoint []string
}

// plainImages are Docker's official images with no entrypoint and no launcher.
var plainImages = []string{"scratch", "alpine", "amazoncorretto", "debian", "golang", "openjdk", "python", "ubuntu"}

// knownBase recognises a base by its repository. A copy in another registry may have been changed, so it is unknown.
func knownBase(reference string) base {
	reference, _, _ = strings.Cut(reference, "@")
	dir, name := path.Split(reference)
	name, _, _ = strings.Cut(name, ":")
	switch strings.TrimPrefix(dir, "docker.io/") {
	case "gcr.io/dataflow-templates-base/":
		for _, l := range launchers {
			if strings.HasPrefix(name, l.sdk) && strings.Contains(name, "-template-launcher-base") {
				return base{true, []string{l.path()}}
			}
		}
	case "apache/", "gcr.io/cloud-dataflow/v1beta3/":
		if strings.HasPrefix(name, "beam_") && strings.HasSuffix(name, "_sdk") {
			return base{true, []string{bootProgram}}
		}
	case "", "library/":
		return base{known: slices.Contains(plainImages, name)}
	}
	return base{}
}

// holds reports whether the base has the launcher at the path.
func (b base) holds(launcherPath string) presence {
	switch {
	case !b.known:
		return mayBePresent
	case slices.Contains(b.entrypoint, launcherPath):
		return present
	}
	return absent
}
