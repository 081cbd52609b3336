package cloudlog

import (
	"slices"
	"strings"
	"time"

	"github.com/logclassify/logclassify/logparse"
)

// A Filter is an expression in the Logging query language. The empty one
// selects everything. The functions that make filters quote their arguments.
type Filter string

// Dataflow selects the entries of all Dataflow jobs.
const Dataflow Filter = `resource.type="dataflow_step"`

const serial Filter = `resource.type="gce_instance" AND log_id("serialconsole.googleapis.com/serial_port_1_output")`

// And selects what all of the filters select.
func And(filters ...Filter) Filter {
	return join(" AND ", slices.DeleteFunc(slices.Clone(filters), func(f Filter) bool { return f == "" }))
}

// Or selects what any of the filters selects. There must be at least one.
func Or(filters ...Filter) Filter {
	if slices.Contains(filters, "") {
		return ""
	}
	return join(" OR ", filters)
}

// Not selects what f does not. f must not be empty.
func Not(f Filter) Filter { return "NOT (" + f + ")" }

// join puts each part in parentheses, because OR binds tighter than AND.
func join(operator string, filters []Filter) Filter {
	if len(filters) == 1 {
		return filters[0]
	}
	parts := make([]string, len(filters))
	for i, f := range filters {
		parts[i] = "(" + string(f) + ")"
	}
	return Filter(strings.Join(parts, operator))
}

var escaper = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\n", `\n`, "\r", `\r`)

// anyOf puts each value, quoted, between before and after, and joins them with OR.
func anyOf(before string, values []string, after string) Filter {
	parts := make([]string, len(values))
	for i, value := range values {
		parts[i] = before + `"` + escaper.Replace(value) + `"` + after
	}
	return Filter(strings.Join(parts, " OR "))
}

// Jobs selects the entries of the given jobs, or of all jobs if none is given.
// It leaves out serial output; see [Launchers].
func Jobs(ids ...string) Filter {
	return And(Dataflow, anyOf("resource.labels.job_id=", ids, ""))
}

// Launchers selects the serial output of the VMs whose names contain one of
// names, such as a [logparse.LauncherName] or "launcher-20260304".
func Launchers(names ...string) Filter {
	return And(serial, anyOf(`labels."compute.googleapis.com/resource_name":`, names, ""))
}

// Project selects what one project logged, among those that a log view holds.
func Project(id string) Filter { return anyOf("logName:", []string{"projects/" + id + "/logs/"}, "") }

// JobRegion narrows [Jobs] to a region. An empty region selects all.
func JobRegion(region string) Filter {
	if region == "" {
		return ""
	}
	return anyOf("resource.labels.region=", []string{region}, "")
}

// VMRegion narrows [Launchers] to a region. An empty region selects all.
func VMRegion(region string) Filter {
	if region == "" {
		return ""
	}
	return anyOf("resource.labels.zone:", []string{region + "-"}, "")
}

// Streams selects Dataflow's logs by name, such as [logparse.StreamLauncher].
func Streams(names ...string) Filter {
	ids := make([]string, len(names))
	for i, name := range names {
		ids[i] = "dataflow.googleapis.com/" + name
	}
	return anyOf("log_id(", ids, ")")
}

// Mentions selects entries whose message contains one of the phrases, in any case.
func Mentions(phrases ...string) Filter {
	return Or(anyOf("jsonPayload.message:", phrases, ""), anyOf("textPayload:", phrases, ""))
}

// AtLeast selects by the severity on the envelope, which is INFO for a
// launcher's output whatever it says.
func AtLeast(s logparse.Severity) Filter { return Filter("severity>=" + s.String()) }

// Below is the complement of [AtLeast].
func Below(s logparse.Severity) Filter { return Filter("severity<" + s.String()) }

// Since selects entries stamped t or later.
func Since(t time.Time) Filter { return stamped(">=", t) }

// Until selects entries stamped t or earlier.
func Until(t time.Time) Filter { return stamped("<=", t) }

func stamped(operator string, t time.Time) Filter {
	return Filter("timestamp" + operator + `"` + t.UTC().Format(time.RFC3339Nano) + `"`)
}
