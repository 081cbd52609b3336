package live_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	dataflow "google.golang.org/api/dataflow/v1b3"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/rules"
)

// A message is a template of what a job logs. Each copy has other values for
// <n>, <hex>, <uuid>, <name> and <words>. A Java trace follows a "|".
type message struct{ stream, severity, text string }

const (
	pythonFrames = "Traceback (most recent call last):\n  File \"/app/orders/parse.py\", line 41, in process\n    row = parse(line)\n"
	javaFrames   = "\n\tat java.base/java.lang.Long.parseLong(Long.java:711)\n\tat com.acme.orders.ParseFn.process(ParseFn.java:88)" +
		"\n\tat org.apache.beam.runners.core.SimpleDoFnRunner.processElement(SimpleDoFnRunner.java:189)"
)

var (
	troubleFloods = []message{
		{"worker", "ERROR", "Skipping record <n>\n" + pythonFrames + "ValueError: invalid literal for int() with base 10: '<name>'"},
		{"worker", "ERROR", "Cannot parse order <uuid>\n" + pythonFrames + "KeyError: '<words>'"},
		{"worker", "ERROR", `Bad row at offset <n>|java.lang.NumberFormatException: For input string: "<words>"` + javaFrames},
		{"worker", "ERROR", "Rejected customer <name> of tenant <hex>"},
		{"worker", "ERROR", "ValueError: could not convert string to float: '<hex>'"},
		{"worker", "ERROR", "Unexpected address format <words>"},
		{"job-message", "ERROR", "The worker orders-<hex>-harness-<hex> lost contact with the service."},
		{"job-message", "ERROR", "Error message from worker: " + pythonFrames + "KeyError: '<name>' [while running 'Parse']"},
		{"worker-startup", "INFO", pythonFrames + "OSError: [Errno 111] Connection refused by <name>"},
		{"kubelet", "ERROR", `"Failed to get system container stats" containerName="/system.slice/<hex>.service"`},
		{"worker", "WARNING", "Request <uuid> failed with status 503, will retry in <n> ms"},
		{"worker", "WARNING", "Retrying in <n> ms after " + refused},
		{"worker", "INFO", "BigQuery insertAll error, retrying: Access Denied: Table acme:sales.t<n>: Permission bigquery.tables.updateData denied"},
		{"worker", "WARNING", "Lookup for <name> took <n> ms"},
		{"harness", "WARNING", "Could not report progress of bundle <hex>"},
		{"worker", "INFO", "Wrote batch <n> with <n> rows and 0 errors"},
		{"worker", "INFO", "Cache entry <hex> not found, loading it"},
		{"system", "INFO", "audit: denied { read } pid=<n> comm=<name>"},
	}
	routineFloods = []message{
		{"worker", "INFO", "Processed bundle <hex> in <n> ms"},
		{"worker", "DEBUG", "Fetched gs://acme-in/<n>/<uuid>.avro"},
		{"worker-startup", "INFO", "Collecting <name>==<n>.<n>"},
		{"job-message", "INFO", "Autoscaling: Raised the number of workers to <n>"},
		{"worker", "INFO", "Customer wrote: <words>"},
	}
	// plainCauses are those that jobs most often die of. The catalogue's examples supply the others.
	plainCauses = []string{
		heapSpace, noModule, diskFull, oomKill,
		"Work failed|java.lang.OutOfMemoryError: Java heap space" + javaFrames,
		pythonFrames + "ZeroDivisionError: division by zero",
		"Skipping record 7\n" + pythonFrames + "ValueError: invalid literal for int() with base 10: 'x'\n\n" +
			"During handling of the above exception, another exception occurred:\n\n" + pythonFrames + "MemoryError",
		"Exception in thread \"main\" java.lang.IllegalStateException: no rates loaded" + javaFrames,
	}
	knownCauses = sync.OnceValue(func() (causes []message) {
		for _, r := range rules.Builtin().Rules() {
			for _, example := range r.Examples {
				if r.Role == rules.Cause && r.Phase == "" && !strings.ContainsAny(example.Text, "|<") && example.Stream != "launcher" && example.Stream != "serial" {
					causes = append(causes, message{stream: example.Stream, text: example.Text})
				}
			}
		}
		return causes
	})
)

// present is when the generated jobs are diagnosed, so that a seed gives the same job on any day.
var present = lateEvening.Add(12 * time.Hour)

// A generator makes a job's log from a seed.
type generator struct {
	*rand.Rand
	cloud *fakecloud.Cloud
	job   fakecloud.Job
	life  time.Duration
	// isLaunch reports that the job got no further than its launcher.
	isLaunch bool
	// stories says what was planted in each job, for a failing test.
	stories map[string]string
}

func (g *generator) tell(format string, args ...any) {
	g.stories[g.job.ID] += "\n" + fmt.Sprintf(format, args...)
}

func pick[T any](g *generator, list ...T) T { return list[g.IntN(len(list))] }

func (g *generator) name() string {
	letters := make([]byte, 3+g.IntN(6))
	for i := range letters {
		letters[i] = "bdfgkmpvzaiu"[g.IntN(12)]
	}
	return string(letters)
}

func (g *generator) fill(template string) string {
	var b strings.Builder
	for {
		before, rest, found := strings.Cut(template, "<")
		if b.WriteString(before); !found {
			return b.String()
		}
		var value string
		switch value, template, _ = strings.Cut(rest, ">"); value {
		case "n":
			fmt.Fprint(&b, g.IntN(1<<(1+g.IntN(20))))
		case "hex":
			fmt.Fprintf(&b, "%08x", g.Uint32())
		case "uuid":
			fmt.Fprintf(&b, "%08x-%04x-%04x-%012x", g.Uint32(), g.IntN(1<<16), g.IntN(1<<16), g.Int64N(1<<48))
		case "words":
			for range g.IntN(4) {
				b.WriteString(g.name() + " ")
			}
			fallthrough
		case "name":
			b.WriteString(g.name())
		}
	}
}

// log adds a message, a line to an entry in the streams that capture output.
func (g *generator) log(at time.Duration, m message, step string) (entries int) {
	if m.stream != "worker-startup" && m.stream != "launcher" {
		g.cloud.Logging.Add(g.entry(at, m, step))
		return 1
	}
	lines := strings.Split(strings.ReplaceAll(m.text, "|", "\n"), "\n")
	for n, line := range lines {
		g.cloud.Logging.Add(g.entry(at+time.Duration(n), message{m.stream, m.severity, line}, ""))
	}
	return len(lines)
}

func (g *generator) entry(at time.Duration, m message, step string) *loggingpb.LogEntry {
	text, trace, isJava := strings.Cut(g.fill(m.text), "|")
	if m.stream == "job-message" && isJava {
		text, isJava = text+"\n"+trace, false
	}
	e := g.job.Entry(at, m.stream, m.severity, text)
	if isJava {
		e.GetJsonPayload().Fields["exception"] = structpb.NewStringValue(trace)
	}
	if m.stream == "worker" {
		e.Resource.Labels["step_id"] = step
	}
	return e
}

// flood logs n copies, throughout the job or in a part of it.
func (g *generator) flood(m message, n int) {
	if g.isLaunch {
		m.stream, m.severity = "launcher", "INFO"
	}
	from, to := time.Duration(0), g.life
	if g.IntN(2) == 0 {
		a, b := g.moment(), g.moment()
		from, to = min(a, b), max(a, b)+time.Millisecond
	}
	steps := pick(g, []string{""}, []string{"Parse"}, []string{"Parse", "Enrich"})
	if strings.HasSuffix(m.text, "<words>") && g.IntN(3) == 0 { // a cause that a filter for the flood would hide
		disguised, at := m, pick(g, to, from+(to-from)/2)
		disguised.text = strings.TrimSuffix(m.text, "<words>") + pick(g, heapSpace, noModule, "no space left on device")
		g.log(at, disguised, steps[0])
		g.tell("cause %q at %v", disguised, at.Round(time.Second))
	}
	for left := n; left > 0; {
		left -= g.log(from+time.Duration(g.Int64N(int64(to-from))), m, pick(g, steps...))
	}
	g.tell("%d of %.60q from %v to %v", n, m, from.Round(time.Second), to.Round(time.Second))
}

func (g *generator) moment() time.Duration { return time.Duration(g.Int64N(int64(g.life))) }

// plantCause logs a cause once or a few times, at any place and level.
func (g *generator) plantCause() {
	m := message{text: pick(g, plainCauses...)}
	if g.IntN(2) == 0 {
		m = pick(g, knownCauses()...)
	}
	if g.isLaunch {
		m.stream = "launcher"
	} else if m.stream == "" {
		m.stream = pick(g, "worker", "worker", "worker", "harness", "worker-startup", "system", "job-message")
	}
	m.severity = pick(g, "ERROR", "ERROR", "WARNING", "INFO")
	at, step := pick(g, g.moment(), g.life-g.moment()/30), pick(g, "", "Parse", "Write")
	for i := range pick(g, 1, 1, 4) {
		g.log(at-time.Duration(i)*time.Second, m, step)
	}
	g.tell("cause %.200q at %v", m, at.Round(time.Second))
}

// generate adds a job in the given state, with up to three floods of trouble, each of about size entries.
func (g *generator) generate(n int, state string, size int) {
	g.life = pick(g, 10*time.Minute, time.Hour, 5*time.Hour)
	g.job = fakecloud.NewJob(lateEvening.Add(g.moment()), n)
	if state == "RUNNING" {
		g.life = pick(g, time.Hour, 20*time.Hour, 20*24*time.Hour)
		g.job = fakecloud.NewJob(present.Add(-g.life), n)
	}
	g.tell("job %s, %s after %v", g.job.ID, state, g.life)
	if g.isLaunch = state == "FAILED" && g.IntN(5) == 0; !g.isLaunch {
		g.cloud.Logging.Add(g.job.Entry(time.Second, "job-message", "INFO", "Workers have started successfully."))
	}
	for range g.IntN(2) {
		g.flood(pick(g, routineFloods...), size+g.IntN(size))
	}
	for range pick(g, 0, 1, 1, 2, 2, 3) {
		g.flood(pick(g, troubleFloods...), size+g.IntN(size))
	}
	for range pick(g, 0, 1, 1, 1, 1, 2) {
		g.plantCause()
	}
	resource := g.job.Resource(g.life+time.Second, state)
	switch {
	case state == "RUNNING":
		resource = g.job.Resource(time.Second, state)
		resource.Type = "JOB_TYPE_STREAMING"
	case g.isLaunch:
		g.log(g.life+time.Millisecond, message{"launcher", "ERROR", exited}, "")
		g.log(g.life+time.Second, message{"job-message", "ERROR", launchFailed}, "")
		g.tell("the launch failed")
	default:
		g.log(g.life+time.Second, message{"job-message", "ERROR", workflowFailed}, "")
	}
	if !g.isLaunch && g.IntN(2) == 0 {
		resource.Environment.WorkerPools = []*dataflow.WorkerPool{{MachineType: "n2-standard-4", Zone: "europe-west1-b"}}
		g.tell("known to have had workers")
	}
	g.cloud.Dataflow.Put(resource)
}
