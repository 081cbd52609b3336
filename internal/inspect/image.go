package inspect

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/templatecheck"
	"github.com/logclassify/logclassify/rules"
)

const (
	registrySource = "Artifact Registry"
	// smallImage is an estimate of a size that is pulled well within a launch's time.
	smallImage = 2 << 30
)

// armSeries holds the machine series that have Arm CPUs.
var armSeries = []string{"t2a", "c4a", "n4a", "a4x"}

// imageSetting judges one setting of the template's image, as "logclassify check" does.
func (v *visit) imageSetting(q classify.Question) classify.Observation {
	image, err := once(v, "image "+q.Image, func() (Image, error) { return v.Image(v.ctx, q.Image) })
	if err != nil {
		return failed(err)
	}
	result := templatecheck.CheckImage(rules.Builtin(), image.Image)
	o := observation(classify.RuledOut, registrySource, "")
	o.Values.Set("sdk", result.SDK)
	// finds confirms o if the image has the mistake.
	finds := func(rule string) bool {
		for _, f := range result.Findings {
			if f.Rule == rule {
				o.Result = classify.Confirmed
				for name, value := range f.Values {
					o.Values.Set(name, value)
				}
			}
		}
		return o.Result == classify.Confirmed
	}
	switch q.Probe {
	case rules.ImageEntrypoint:
		entrypoint, _ := json.Marshal(image.Entrypoint) // strings cannot fail
		if o.Detail = fmt.Sprintf("%s has the entrypoint %s.", q.Image, entrypoint); len(image.Entrypoint) == 0 {
			o.Detail = q.Image + " has no entrypoint."
		}
		if !finds("launch/entrypoint-overridden") && len(result.Missing) > 0 {
			o.Result, o.Detail = classify.Unknown, o.Detail+" That is right only if it holds the launcher too."
		}
	case rules.ImageUser:
		finds("launch/non-root")
		o.Detail = fmt.Sprintf("%s runs as %s.", q.Image, cmp.Or(image.User, "root"))
	case rules.ImageArchitecture:
		o.Detail = fmt.Sprintf("%s is built for %s.", q.Image, cmp.Or(image.Architecture, "an architecture that it does not name"))
		if finds("check/architecture") && image.Architecture == "arm64" && v.isArm(q) || image.Architecture == "" {
			o.Result, o.Detail = classify.Unknown, o.Detail+" That may be right for this job's machine type."
		}
	case rules.ImageVariables:
		switch {
		case finds("check/variable-unset"):
			o.Detail = fmt.Sprintf("%s does not set %s.", q.Image, o.Values.Get("variable"))
		case result.SDK == "":
			o.Result, o.Detail = classify.Unknown, q.Image+" shows no sign of which launcher it is for."
		default:
			o.Detail = q.Image + " sets the variables that the launcher needs."
		}
	case rules.ImageSize:
		o.Detail = fmt.Sprintf("%s takes %.1f GiB, compressed.", q.Image, float64(image.Size)/(1<<30))
		if !finds("launch/image-too-large") && image.Size > smallImage {
			o.Result = classify.Unknown
		}
	}
	// A tag can be moved, and an image that is sound now need not be the one that failed.
	if launched := launchTime(q); !launched.IsZero() && image.Built.After(launched) {
		o.Detail += " It was built after this launch, at " + image.Built.UTC().Format(time.DateTime) + " UTC."
		if o.Result == classify.RuledOut {
			o.Result = classify.Unknown
		}
	}
	return o
}

func (v *visit) isArm(q classify.Question) bool {
	vm, _ := v.launcher(q)
	series, _, _ := strings.Cut(cmp.Or(vm.MachineType, q.Job.Workers.MachineType), "-")
	return slices.Contains(armSeries, series)
}

// imageAccess asks whether the account may pull the image.
func (v *visit) imageAccess(q classify.Question) classify.Observation {
	ref, err := ParseImage(q.Image)
	if err != nil {
		return failed(err)
	}
	host, path := ref.Context().RegistryStr(), strings.Split(ref.Context().RepositoryStr(), "/")
	if len(path) > 1 && strings.Contains(path[0], ".") { // the project example.com:etl is written example.com/etl
		path = slices.Replace(path, 0, 2, path[0]+":"+path[1])
	}
	project, location, repository := path[0], gcrLocations[host], host
	if m := artifactRegistry().FindStringSubmatch(host); m != nil {
		if len(path) < 3 {
			return unknown("%s names no repository.", q.Image)
		}
		location, repository = m[1], path[1]
	}
	values := rules.Values{"repo_project": {project}, "location": {location}, "repository": {repository}}
	values.Set("principal", q.Accesses[0].Principal)
	q.Accesses = rules.Builtin().Accesses(rules.CloudCheck{Permissions: []string{pullPermission}}, values)
	o := v.permissions(q)
	for name, list := range values {
		o.Values.Set(name, list[0])
	}
	return o
}
