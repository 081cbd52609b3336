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

// MaxFilterLength is the longest filter that Logging accepts.
const MaxFilterLength = 20000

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
func Jobs(ids ...string) Filter { return And(Dataflow, JobIDs(ids...)) }

// JobIDs narrows [Jobs] to some of them.
func JobIDs(ids ...string) Filter { return anyOf("resource.labels.job_id=", ids, "") }

// JobNames narrows [Jobs] to those whose name matches an RE2 expression.
func JobNames(pattern string) Filter { return matches("resource.labels.job_name", pattern) }

// Steps selects the entries of the named steps of a pipeline. The empty name selects those of no step.
func Steps(names ...string) Filter {
	named := slices.DeleteFunc(slices.Clone(names), func(name string) bool { return name == "" })
	var parts []Filter
	if len(named) > 0 {
		parts = append(parts, anyOf("resource.labels.step_id=", named, ""), anyOf("jsonPayload.step=", named, ""))
	}
	if len(named) < len(names) {
		parts = append(parts, Not(`resource.labels.step_id=~"." OR jsonPayload.step=~"."`))
	}
	return Or(parts...)
}

// Audit selects the calls that created or changed the given jobs, in the Admin Activity audit log.
func Audit(ids ...string) Filter {
	return And(activity, Dataflow, Or(JobIDs(ids...), anyOf("protoPayload.request.job_id=", ids, "")))
}

const activity Filter = `log_id("cloudaudit.googleapis.com/activity")`

// JobUpdates narrows [Jobs] to the accepted calls that changed a job. Google documents the call under both names.
const JobUpdates = activity + ` AND (protoPayload.methodName="dataflow.jobs.updateContents" OR protoPayload.methodName="dataflow.jobs.cancel")` +
	` AND NOT protoPayload.status.code>0`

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

// Quotes selects entries whose message or stack trace contains text, in any case.
func Quotes(text string) Filter {
	return Mentions(text) + " OR " + anyOf("jsonPayload.exception:", []string{text}, "")
}

// Matches selects entries whose message matches an RE2 expression.
func Matches(pattern string) Filter {
	return matches("jsonPayload.message", pattern) + " OR " + matches("textPayload", pattern)
}

// HasException selects entries that hold a stack trace beside their message.
const HasException Filter = `jsonPayload.exception=~"."`

// Like selects entries by an RE2 expression for each field of their payload.
// Where there is none for the exception, the entry must have none.
func Like(patterns Payload) Filter {
	if patterns.Text != "" {
		return matches("textPayload", patterns.Text)
	}
	exception := Not(HasException)
	if patterns.Exception != "" {
		exception = matches("jsonPayload.exception", patterns.Exception)
	}
	return And(matches("jsonPayload.message", patterns.Message), exception)
}

func matches(field, pattern string) Filter {
	if pattern == "" {
		return ""
	}
	return anyOf(field+"=~", []string{pattern}, "")
}

// At selects the entries with one severity on their envelope.
func At(s logparse.Severity) Filter { return Filter("severity=" + s.String()) }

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
