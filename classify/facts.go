package classify

import (
	"maps"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// templateLabel starts the names of the labels that a Google-provided template gives its jobs.
const templateLabel = "goog-dataflow-provided-template-"

// findFacts returns the values that describe the job: the API's first, then those in its log.
func (d *diagnosis) findFacts() rules.Values {
	facts := rules.Values{}
	for name, value := range map[string]string{
		"job": d.id, "job_name": d.Name, "project": d.Project, "region": d.Region, "sdk_version": d.info.SDKVersion, "replaced_by": d.info.ReplacedBy,
		"template_name": d.info.Labels[templateLabel+"name"], "template_version": d.info.Labels[templateLabel+"version"],
		"machine_type": d.info.Workers.MachineType, "worker_zone": d.info.Workers.Zone, "worker_image": d.info.Workers.Image, "worker_account": d.info.Workers.Account,
	} {
		facts.Set(name, mask.Line(value))
	}
	d.addWorkerFacts(facts)
	for _, s := range slices.Backward(d.sightings) {
		if s.rule.Has(rules.Describes) {
			for name, found := range d.values(s.rule, s.Last) {
				facts.Set(name, found[0])
			}
		}
	}
	for _, c := range d.candidates {
		if facts.Get("template_name") == "" && !c.inferred {
			d.matcher.Extract(facts, d.builtin("template/main-class"), c.shown.First.Text)
		}
	}
	if d.endedByExpiry() {
		delete(facts, "stopped_by")
	}
	if d.isStreaming() {
		facts.Set("streaming", "yes")
	}
	return facts
}

// findSDK trusts the API, then what a launcher or harness says of itself, then the stack traces.
func (d *diagnosis) findSDK() string {
	if d.info.SDK != "" {
		return d.info.SDK
	}
	for _, s := range d.sightings {
		for _, sdk := range []string{logparse.Python, logparse.Java, logparse.Go} {
			if s.rule.Has(rules.Mark(sdk)) {
				return sdk
			}
		}
	}
	for _, c := range d.candidates {
		if sdk := logparse.ParseTrace(c.shown.First.Text).SDK(); sdk != "" {
			return sdk
		}
	}
	return ""
}

func (d *diagnosis) isStreaming() bool {
	return d.info.Streaming || !d.info.Batch && d.latest(rules.Streaming) != nil
}

func (d *diagnosis) jobType() string {
	switch {
	case d.isStreaming():
		return "streaming"
	case d.info.Batch:
		return "batch"
	}
	return ""
}

func (d *diagnosis) labels() map[string]string {
	if len(d.info.Labels) == 0 {
		return nil
	}
	labels := map[string]string{}
	for name, value := range d.info.Labels {
		name = mask.Line(name)
		labels[name] = strings.TrimPrefix(mask.Line(name+"="+value), name+"=") // the name may tell that it is a secret
	}
	return labels
}

// advise returns the fixes with the given values in them, and the job's where those lack one.
func (d *diagnosis) advise(fixes []rules.Fix, values rules.Values) []Fix {
	all := maps.Clone(d.facts)
	maps.Copy(all, values)
	return Advise(d.catalogue, fixes, all, d.sdk)
}

// Advise returns a rule's fixes as a report holds them, with the values put in; see [rules.Catalogue.Advise].
func Advise(c *rules.Catalogue, fixes []rules.Fix, values rules.Values, sdk string) []Fix {
	out := []Fix{}
	for _, f := range c.Advise(fixes, values, sdk) {
		out = append(out, Fix{Text: f.Text, Command: f.Command})
	}
	return out
}

func joinTexts(fixes []Fix) string {
	var texts []string
	for _, f := range fixes {
		texts = append(texts, f.Text)
	}
	return strings.Join(texts, " ")
}
