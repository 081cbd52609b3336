package classify

import (
	"cmp"
	"path"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// workers returns what the API says of the job's VMs, or nil.
func (d *diagnosis) workers() *logparse.Workers {
	w := d.info.Workers
	if w == (logparse.Workers{}) {
		return nil
	}
	for _, field := range []*string{&w.Account, &w.MachineType, &w.Zone, &w.Network, &w.Subnetwork, &w.Image} {
		*field = mask.Line(*field)
	}
	return &w
}

func (d *diagnosis) sdkBugs() (bugs []logparse.SDKBug) {
	for _, bug := range d.info.SDKBugs {
		bugs = append(bugs, logparse.SDKBug{Type: mask.Line(bug.Type), Severity: mask.Line(bug.Severity), URI: mask.Line(bug.URI)})
	}
	return bugs
}

// addWorkerFacts adds the values that a fix falls back on where its message names none.
func (d *diagnosis) addWorkerFacts(facts rules.Values) {
	w := d.workers()
	if w == nil {
		return
	}
	facts.Set("worker_account", w.Account)
	facts.Set("machine_type", w.MachineType)
	facts.Set("zone", w.Zone)
	if d.latest(rules.LaunchFailed) == nil { // after a failed launch, the image in question is the template's
		facts.Set("image", w.Image)
	}
	if w.Network != "" {
		facts.Set("network", path.Base(w.Network))
	}
	if w.Subnetwork != "" {
		facts.Set("subnet", path.Base(w.Subnetwork))
	}
	if where := cmp.Or(w.Subnetwork, w.Network); where != "" {
		// Only a Shared VPC's is given with its project.
		_, rest, _ := strings.Cut(where, "projects/")
		host, _, _ := strings.Cut(rest, "/")
		facts.Set("host_project", cmp.Or(host, facts.Get("project")))
	}
}
