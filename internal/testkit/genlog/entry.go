package genlog

import (
	"fmt"
	"math/rand"
	"strconv"
	"strings"
	"time"
)

type template struct{ stream, severity, logger, message string }

func parseTable(table string) (out []template) {
	unquote := strings.NewReplacer(`\n`, "\n")
	for _, line := range strings.Split(table, "\n") {
		f := strings.SplitN(line, "|", 4)
		out = append(out, template{f[0], f[1], f[2], unquote.Replace(f[3])})
	}
	return out
}

type job struct {
	id, name string
	failure  *template // nil for a healthy job
	planted  string    // set once a failure has been written
	entries  int
}

// object is a JSON object; encoding/json sorts its keys, as gcloud does.
type object = map[string]any

type generator struct{ *rand.Rand }

func pick[T any](g generator, from []T) T { return from[g.Intn(len(from))] }

// expand fills in the placeholders of s and leaves other braces alone.
func (g generator) expand(s string, j *job) string {
	var b strings.Builder
	for {
		before, after, found := strings.Cut(s, "{")
		b.WriteString(before)
		if !found {
			return b.String()
		}
		name, rest, _ := strings.Cut(after, "}")
		if value := g.value(name, j); value != "" {
			b.WriteString(value)
			s = rest
		} else {
			b.WriteByte('{')
			s = after
		}
	}
}

// value returns a random value for a placeholder, or "" if there is none.
func (g generator) value(name string, j *job) (s string) {
	switch name {
	case "d":
		s = strconv.Itoa(10 + g.Intn(50))
	case "n":
		s = strconv.Itoa(100 + g.Intn(9900))
	case "id":
		s = strconv.FormatInt(g.Int63(), 10)
	case "hex":
		s = fmt.Sprintf("%012x", g.Int63n(1<<48))
	case "uuid":
		s = fmt.Sprintf("%08x-%04x-%04x-%04x-%012x", g.Uint32(), g.Intn(1<<16), g.Intn(1<<16), g.Intn(1<<16), g.Int63n(1<<48))
	case "ip":
		s = g.expand("10.128.{d}.{d}", j)
	case "gcs":
		s = g.expand("gs://acme-dataflow/temp/"+j.name+"/{uuid}", j)
	case "job":
		s = j.id
	case "step":
		s = pick(g, steps)
	case "name":
		s = pick(g, names)
	case "java":
		for n := 6 + g.Intn(16); n > 0; n-- {
			s += g.expand("\n\tat "+pick(g, frames)+".java:{n})", j)
		}
	case "python":
		for n := 3 + g.Intn(8); n > 0; n-- {
			s += g.expand("\n  File \"apache_beam/runners/common.py\", line {n}, in process\n    return self.do_fn_invoker.invoke_process(windowed_value)", j)
		}
	}
	return s
}

// entry builds one LogEntry, and the same entry as plain text.
func (g generator) entry(j *job, t template, at time.Time) (object, string) {
	text := g.expand(t.message, j)
	if before, rest, ok := strings.Cut(text, "«"); ok {
		phrase, after, _ := strings.Cut(rest, "»")
		j.planted, text = phrase, before+phrase+after
	}
	message, exception, hasException := strings.Cut(text, "{exception}")
	vm := g.Intn(32) * 1999 // each job has 32 workers
	worker := fmt.Sprintf("%s-06190943-harness-%04x", j.name, vm)
	labels := object{"dataflow.googleapis.com/job_id": j.id, "dataflow.googleapis.com/job_name": j.name,
		"dataflow.googleapis.com/log_type": "system", "dataflow.googleapis.com/region": "us-central1"}
	resource := object{"job_id": j.id, "job_name": j.name, "project_id": "acme-data-prod", "region": "us-central1", "step_id": ""}
	e := object{
		"insertId":         g.expand("{id}:{n}:0:{n}", j),
		"labels":           labels,
		"logName":          "projects/acme-data-prod/logs/dataflow.googleapis.com%2F" + t.stream,
		"receiveTimestamp": at.Add(time.Duration(g.Int63n(5e9))).Format(time.RFC3339Nano),
		"resource":         object{"labels": resource, "type": "dataflow_step"},
		"severity":         t.severity,
		"timestamp":        at.Format(time.RFC3339Nano),
	}
	if t.stream == "job-message" {
		e["textPayload"] = message
	} else {
		labels["compute.googleapis.com/resource_id"] = fmt.Sprintf("7%s%05d", j.id[len(j.id)-13:], vm)
		labels["compute.googleapis.com/resource_name"] = worker
		labels["compute.googleapis.com/resource_type"] = "instance"
		payload := object{"message": message, "line": g.expand("exec.go:{d}", j)}
		if t.logger != "" {
			step := pick(g, steps)
			payload = object{"job": j.id, "logger": t.logger, "message": message, "stage": g.expand("S{d}", j),
				"step": step, "thread": g.value("d", j), "worker": worker}
			resource["step_id"] = step
			labels["dataflow.googleapis.com/log_type"] = "supportability"
		}
		if hasException {
			payload["exception"] = exception
			message += "\n" + exception
		}
		e["jsonPayload"] = payload
	}
	return e, fmt.Sprintf("%s %s %s %s %s", e["timestamp"], t.severity, j.id, t.stream, message)
}
