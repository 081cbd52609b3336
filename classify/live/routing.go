package live

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

func (s Scope) showExclusions() string { return "gcloud logging sinks describe _Default " + s.flag() }

// noEntries explains why Logging has nothing on the job, as far as that can be told.
func (in *inquiry) noEntries(s *subject) error {
	created, _ := logparse.JobCreated(s.ID)
	project := s.scope().flag()
	var (
		findJob    = "gcloud dataflow jobs list " + project + " --filter=id=" + shellescape.Quote(s.ID)
		retention  = "gcloud logging buckets describe _Default --location=global " + project
		exclusions = s.scope().showExclusions()
		where      = fmt.Sprintf("project %q has", s.Project)
	)
	if len(in.client.opts.LogViews) > 0 {
		where = "the log views have"
	}
	why, command := "the project or the id may be wrong, or Dataflow's logs excluded; check both with:", findJob+"\n"+exclusions
	switch route, readRoute := routeOf(s.Ref, in.sinks); {
	case s.asked != period{}:
		why, command = "that is within the period asked for; read its whole log with:", in.jobCommand(s)
	case route != "" && !slices.Contains(strings.Split(readRoute, "\n"), in.jobCommand(s)): // which has just been run
		why, command = route, cmp.Or(readRoute, exclusions)
	case s.description == nil && fault.Is(s.describeErr, fault.Unavailable):
		why, command = "whether it exists is unknown, because "+s.describeErr.Error(), ""
	case s.now().Sub(created) > defaultRetention && s.description != nil:
		why, command = "it is older than the default retention of 30 days; see the project's with:", retention
	case s.now().Sub(created) > defaultRetention:
		why, command = "it is older than the default retention of 30 days, or the project is wrong, or its logs are excluded; check with:", retention+"\n"+findJob+"\n"+exclusions
	case s.description != nil:
		why, command = "the job exists, so its logs are excluded, not yet written, or routed by a folder or the organisation to a bucket that --log-view can read; see the exclusions with:", exclusions
	case fault.Is(s.describeErr, fault.NotFound):
		why, command = "the Dataflow API does not know it either, so the project or the id is probably wrong; look for it with:", findJob
	}
	if s.description != nil {
		why = "its state is " + s.info().State + "; " + why
	}
	return &fault.Error{Kind: fault.NoEntries, Command: mask.Text(command), Message: mask.Text(fmt.Sprintf("%s no log entries for job %s: %s", where, s.ID, why))}
}

// routeOf says what a project's sinks do with Dataflow's logs, and returns the
// commands that read them where they went. It says nothing if they do as by default.
func routeOf(ref Ref, sinks []cloudlog.Sink) (route, commands string) {
	var facts, reads []string
	for _, sink := range sinks {
		isDefault := sink.Name == cloudlog.DefaultSink
		switch {
		case isDefault && sink.Disabled:
			facts = append(facts, "the _Default sink is disabled")
		case sink.Disabled || sink.Name == "_Required":
		case isDefault && !mayHoldDataflow(sink.Filter):
			facts = append(facts, fmt.Sprintf("the _Default sink takes only %.200q", sink.Filter))
		case mayHoldDataflow(sink.Filter) && !(isDefault && isOwnDefaultBucket(ref, sink.Destination)):
			facts = append(facts, fmt.Sprintf("sink %q sends logs to %s", sink.Name, sink.Destination))
			if command := commandToRead(ref, sink.Destination); command != "" {
				reads = append(reads, command)
			}
		}
		for _, e := range sink.Exclusions {
			if isDefault && mayHoldDataflow(e.Filter) {
				facts = append(facts, fmt.Sprintf("exclusion %q drops %.200q", e.Name, e.Filter))
			}
		}
	}
	switch {
	case len(facts) == 0:
		return "", ""
	case len(reads) == 0:
		return strings.Join(facts, "; ") + "; see the project's routing with:", ""
	}
	return strings.Join(facts, "; ") + "; read them there with:", strings.Join(slices.Compact(reads), "\n")
}

func isOwnDefaultBucket(ref Ref, destination string) bool {
	return destination == "" || strings.Contains(destination, "/projects/"+ref.Project+"/") && strings.HasSuffix(destination, "/buckets/_Default")
}

// picksOtherLogs matches a filter that asks for a resource or log by name, and is not negated.
var picksOtherLogs = lazyRegexp(`(?i)(^|AND|\n)[\s(]*(resource\.type\s*[=:]|logName\s*[=:]|log_id\(|protoPayload\.)`)

// mayHoldDataflow guesses, without evaluating a filter, whether it selects any of Dataflow's entries.
func mayHoldDataflow(filter cloudlog.Filter) bool {
	return strings.Contains(strings.ToLower(string(filter)), "dataflow") || !picksOtherLogs().MatchString(string(filter))
}

// commandToRead returns the command that diagnoses the job from a sink's destination, if there is one.
func commandToRead(ref Ref, destination string) string {
	switch service, name, _ := strings.Cut(destination, "/"); service {
	case "logging.googleapis.com":
		if !strings.Contains(name, "/buckets/") { // another project, which routes it again
			name += "/locations/global/buckets/_Default"
		}
		return jobCommand(ref, name+"/views/_AllLogs")
	case "storage.googleapis.com":
		return shellescape.QuoteCommand([]string{"logclassify", "scan", "gs://" + name + "/dataflow.googleapis.com/", "--job=" + ref.ID})
	}
	return ""
}

// jobCommand returns the command that diagnoses a job.
func jobCommand(ref Ref, views ...string) string {
	words := []string{"logclassify", "job", ref.ID, "--project=" + ref.Project}
	for _, view := range views {
		words = append(words, "--log-view="+view)
	}
	return shellescape.QuoteCommand(words)
}

func (in *inquiry) jobCommand(s *subject) string {
	return jobCommand(s.Ref, in.client.opts.LogViews...)
}
