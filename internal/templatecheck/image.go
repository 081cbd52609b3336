package templatecheck

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/agext/levenshtein"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// An Image describes a template's built image, as its config and manifest do.
type Image struct {
	Name         string // for evidence and printed commands; may be empty
	Entrypoint   []string
	User         string   // empty means root
	Env          []string // NAME=value
	Architecture string   // such as amd64; empty is not checked
	Size         int64    // of the compressed layers, in bytes; zero is not checked
}

// CheckImage returns the mistakes in a template's image. A wrong entrypoint is the
// finding launch/entrypoint-overridden, a wrong user launch/non-root, and so on.
func CheckImage(catalogue *rules.Catalogue, image Image) Result {
	c := New(catalogue)
	c.AddImage(image)
	return c.Result()
}

// AddImage adds a built image to the files.
func (c *Checker) AddImage(image Image) {
	c.images = append(c.images, image.describe(image.Name, func(string) int { return 0 }))
}

const (
	launcherDir = "/opt/google/dataflow"
	bootProgram = "/opt/apache/beam/boot" // what workers run

	pythonFileVariable   = "FLEX_TEMPLATE_PYTHON_PY_FILE"
	requirementsVariable = "FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE"
	setupFileVariable    = "FLEX_TEMPLATE_PYTHON_SETUP_FILE"
	goBinaryVariable     = "FLEX_TEMPLATE_GO_BINARY"

	// largeImage is an estimate of the size at which the pull takes much of a launch's time. Google gives no limit.
	largeImage = 5 << 30
)

// A launcher is the program that starts the pipelines of one SDK.
type launcher struct {
	sdk                string
	required, optional []string
	// commandSpec names a file that takes the place of the required variables, as in Google's own templates.
	commandSpec string
}

var launchers = []launcher{
	{logparse.Python, []string{pythonFileVariable},
		[]string{requirementsVariable, setupFileVariable, "FLEX_TEMPLATE_PYTHON_PY_OPTIONS", "FLEX_TEMPLATE_PYTHON_EXTRA_PACKAGES"}, "DATAFLOW_PYTHON_COMMAND_SPEC"},
	{logparse.Java, []string{"FLEX_TEMPLATE_JAVA_MAIN_CLASS", "FLEX_TEMPLATE_JAVA_CLASSPATH"},
		[]string{"FLEX_TEMPLATE_JAVA_OPTIONS"}, "DATAFLOW_JAVA_COMMAND_SPEC"},
	{logparse.Go, []string{goBinaryVariable}, nil, ""},
}

func (l launcher) path() string { return launcherDir + "/" + l.sdk + "_template_launcher" }

// A presence says whether an image holds a file.
type presence int

const (
	mayBePresent presence = iota
	present
	absent
)

// A fact is one setting of an image, and where it shows.
type fact struct {
	value   string
	unknown bool // the value is settled by a base image or by the build
	place
}

// A description is what a Dockerfile or a built image's config shows of an image. All checks of images read this.
type description struct {
	name                     string
	entrypoint               fact // the value is the program, without its arguments
	entrypointJSON           string
	shellForm                bool
	user, architecture, size fact
	bytes                    int64
	env                      map[string]fact
	otherEnv                 fact                // stands for each variable that env lacks
	launchers                map[string]presence // by SDK
	build                    *build              // nil for a built image
}

// describe quotes each setting as "docker inspect" prints it, on the line that lineOf gives for its key.
func (image Image) describe(source string, lineOf func(key string) int) *description {
	quote := func(key string, value any) place {
		return place{source, lineOf(key), fmt.Sprintf("%q: %s", key, compactJSON(value))}
	}
	d := &description{
		name:         image.Name,
		user:         fact{value: image.User, place: quote("User", image.User)},
		architecture: fact{value: image.Architecture, place: quote("Architecture", image.Architecture)},
		size:         fact{place: place{source, 0, fmt.Sprintf("the layers take %.1f GiB, compressed", float64(image.Size)/(1<<30))}},
		bytes:        image.Size,
		env:          map[string]fact{},
		otherEnv:     fact{place: place{source, lineOf("Env"), `"Env"`}},
	}
	d.setEntrypoint(image.Entrypoint, quote("Entrypoint", image.Entrypoint))
	for _, pair := range image.Env {
		name, value, _ := strings.Cut(pair, "=")
		d.env[name] = fact{value: value, place: place{source, lineOf("Env"), pair}}
	}
	return d
}

func compactJSON(value any) string {
	var b strings.Builder
	encoder := json.NewEncoder(&b)
	encoder.SetEscapeHTML(false)
	_ = encoder.Encode(value) // strings cannot fail
	return strings.TrimSpace(b.String())
}

func (d *description) setEntrypoint(args []string, at place) {
	d.entrypoint, d.entrypointJSON = fact{place: at}, compactJSON(args)
	if len(args) > 0 {
		d.entrypoint.value = args[0]
	}
}

func (d *description) variable(name string) fact {
	if f, ok := d.env[name]; ok {
		return f
	}
	return d.otherEnv
}

// launcher returns the launcher that the image is meant for, by the strongest sign of one.
func (d *description) launcher() (launcher, bool) {
	isSet := func(name string) bool { return d.env[name].value != "" }
	started := func(l launcher) bool { return strings.Contains(d.entrypointJSON, l.path()) }
	configured := func(l launcher) bool { return slices.ContainsFunc(l.required, isSet) || isSet(l.commandSpec) }
	for _, sign := range []func(launcher) bool{
		func(l launcher) bool { return started(l) && (configured(l) || d.otherEnv.unknown) },
		configured,
		started,
		func(l launcher) bool { return slices.ContainsFunc(l.optional, isSet) || d.launchers[l.sdk] == present },
	} {
		if i := slices.IndexFunc(launchers, sign); i >= 0 {
			return launchers[i], true
		}
	}
	return launcher{}, false
}

func (d *description) servesWorkers() bool { return d.entrypoint.value == bootProgram }

func (d *description) servesWorkersOnly() bool {
	_, launches := d.launcher()
	return d.servesWorkers() && !launches
}

// checkImage holds the checks that Dockerfiles and built images share.
func (r *report) checkImage(d *description) {
	l, _ := d.launcher()
	r.SDK = cmp.Or(l.sdk, r.SDK)
	values := func(name, value string) rules.Values {
		v := rules.Values{}
		v.Set("image", d.name)
		v.Set(name, value)
		return v
	}
	var unknown []string

	switch entrypoint := values("entrypoint", d.entrypointJSON); {
	case d.entrypoint.unknown:
		unknown = append(unknown, "the entrypoint")
	// Google's images that serve the workers too start the boot program: the service runs their launcher by its path.
	case l.sdk == "" || d.entrypoint.value != l.path() && !d.servesWorkers():
		if f := r.mistake("launch/entrypoint-overridden", entrypoint, d.entrypoint.place); f != nil && d.shellForm {
			f.Fixes = append(f.Fixes, r.advice("check/shell-form", nil)...)
		}
	}
	switch state := d.launchers[l.sdk]; {
	case l.sdk == "":
	case state == absent:
		r.mistake("launch/launcher-binary-missing", values("launcher", l.path()), d.otherEnv.saying("nothing puts "+l.path()+" in the image"))
	case state == mayBePresent && (d.build != nil || d.servesWorkers()):
		r.notChecked("missing/launcher-file", values("launcher", l.path()))
	}

	switch name, _, _ := strings.Cut(d.user.value, ":"); {
	case d.user.unknown:
		unknown = append(unknown, "the user")
	case name != "" && name != "root" && name != "0":
		r.mistake("launch/non-root", values("user", d.user.value), d.user.place)
	}
	if a := d.architecture; !a.unknown && a.value != "" && a.value != "amd64" {
		r.mistake("check/architecture", values("architecture", a.value), a.place)
	}
	if d.bytes >= largeImage {
		r.possibleMistake("launch/image-too-large", values("image", d.name), d.size.place)
	}

	for _, name := range l.required {
		switch v := d.variable(name); {
		case d.env[l.commandSpec].value != "":
		case v.unknown:
			unknown = append(unknown, name)
		case v.value == "":
			r.mistake("check/variable-unset", values("variable", name), v.saying(v.text+" does not set "+name))
		}
	}
	r.checkSpelling(d.env)

	if len(unknown) > 0 && d.build != nil && !d.build.imageIsChecked {
		id, v := "missing/image-config", values("settings", strings.Join(unknown, " and "))
		if v.Set("file", d.build.name); d.build.unknownBase != "" {
			id, v["base"] = "missing/base-image", []string{d.build.unknownBase}
		}
		r.notChecked(id, v)
	}
}

// checkSpelling finds variables that are a slip away from one that a launcher reads.
func (r *report) checkSpelling(env map[string]fact) {
	const maxSlips = 2
	var known []string
	for _, l := range launchers {
		known = slices.Concat(known, l.required, l.optional)
	}
	for _, name := range slices.Sorted(maps.Keys(env)) {
		for _, meant := range known {
			if _, isSet := env[meant]; !isSet && max(len(name)-len(meant), len(meant)-len(name)) <= maxSlips &&
				levenshtein.Distance(strings.ToUpper(name), meant, nil) <= maxSlips {
				r.mistake("check/variable-misspelt", rules.Values{"variable": {name}, "meant": {meant}}, env[name].place)
			}
		}
	}
}
