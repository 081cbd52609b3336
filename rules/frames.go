package rules

import (
	"fmt"
	"slices"
	"strings"
)

// An Origin says whose code a stack frame is in, or where an error was raised.
type Origin string

// The origins.
const (
	User     Origin = "user"
	Template Origin = "template" // one that Google provides
	SDK      Origin = "sdk"      // Beam, or Dataflow's worker
	Library  Origin = "library"
	Service  Origin = "service" // of an error only: the answer of an API, or a job message
	// Of a frame only: a Runtime frame is in the language's own library. A Check frame raises
	// errors on behalf of its caller. A Package frame is in a library, unless Beam calls it as a step's code.
	Runtime Origin = "runtime"
	Check   Origin = "check"
	Package Origin = "package"
)

// A Place is where in a job's life a stack frame occurs.
type Place string

// The places.
const (
	InLaunch Place = "launch" // building or submitting the pipeline
	InWorker Place = "worker" // the runner's own work, which any error on a worker passes through
	InCheck  Place = "check"  // a check of the pipeline as it is built, which goes through the runner's code
	InStep   Place = "step"   // the frame that calls a step's code
)

// A FrameSet says of some stack frames either whose they are or where they occur.
type FrameSet struct {
	Owner Origin `yaml:"owner"`
	Place Place  `yaml:"place"`
	SDK   Words  `yaml:"sdk"`
	// Match lists parts of a frame. For an Owner they are the start of a Java
	// method or part of a path, and the one that ends last in the frame decides.
	Match []string `yaml:"match"`
}

// Frames returns what the catalogue knows of stack frames. The caller must not change it.
func (c *Catalogue) Frames() []FrameSet { return c.tables.Frames }

func checkFrames(sets []FrameSet) (mistakes []mistake) {
	for i, s := range sets {
		require := func(ok bool, field, text string) {
			if !ok {
				mistakes = append(mistakes, mistake{path: []any{"frames", i, field}, text: "frames: " + text})
			}
		}
		require((s.Owner == "") != (s.Place == ""), "", `give either "owner" or "place"`)
		require(slices.Contains([]Origin{"", User, Template, SDK, Library, Runtime, Check, Package}, s.Owner), "owner", "the owner is user, template, sdk, library, runtime, check or package")
		require(slices.Contains([]Place{"", InLaunch, InWorker, InCheck, InStep}, s.Place), "place", "the place is launch, worker, check or step")
		require(len(s.Match) > 0 && !slices.Contains(s.Match, ""), "match", `"match" lists parts of frames, none empty`)
		for _, sdk := range s.SDK {
			require(slices.Contains(sdks, sdk), "sdk", fmt.Sprintf("%q is not one of %s", sdk, strings.Join(sdks, ", ")))
		}
	}
	return mistakes
}
