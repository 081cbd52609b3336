package sink

import (
	"cmp"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// The kinds of error that no rule knows. Rule ids, the other kinds, have no colon.
const (
	unknownJobError = "unknown:job-message"
	unknownError    = "unknown:other"
)

// maxNameBytes bounds the names that are remembered or become part of an object's name.
const maxNameBytes = 128

// A trigger is a pushed log entry of a Dataflow job.
type trigger struct {
	entry logparse.Entry
	// time is the entry's, but never after arrived.
	time, arrived time.Time
	// kind is the id of the rule that the entry matches, or one of the unknown
	// kinds. It is empty for noise and for an entry that is no error.
	kind             string
	isCause, isFinal bool
}

func (t *trigger) ref() live.Ref {
	return live.Ref{Project: t.entry.Project, Region: t.entry.Region, ID: t.entry.JobID}
}

type triggerParser struct{ rules *rules.Catalogue }

func newTriggerParser(catalogue *rules.Catalogue) *triggerParser { return &triggerParser{catalogue} }

// parse reads a request's body. An error means that the message is malformed or
// foreign, and quotes none of its text, which may be this function's own output.
func (p *triggerParser) parse(body []byte, now time.Time) (*trigger, error) {
	data, published, err := unwrap(body)
	if err != nil {
		return nil, err
	}
	entry, err := logparse.ParseEntry(data)
	if err != nil {
		return nil, errors.New("its data is not a log entry in JSON")
	}
	switch resource := gjson.GetBytes(data, "resource.type").Str; {
	case resource != "dataflow_step":
		return nil, fmt.Errorf("its resource type is %.40q, not \"dataflow_step\"; narrow the sink's filter", resource)
	case entry.JobID == "" || entry.Job != nil:
		return nil, errors.New("its entry names no Dataflow job")
	case max(len(entry.JobID), len(entry.Project), len(entry.Region)) > maxNameBytes:
		return nil, fmt.Errorf("its job id, project or region is longer than %d bytes", maxNameBytes)
	}
	t := &trigger{entry: entry, time: earlier(cmp.Or(entry.Time, published, now), now), arrived: now}
	p.classify(t)
	return t, nil
}

// unwrap returns the data of the Pub/Sub message in a push or a CloudEvent. A
// binary CloudEvent has the body of a push; a structured one holds that body.
func unwrap(body []byte) (data []byte, published time.Time, err error) {
	if !json.Valid(body) {
		return nil, published, errors.New("the body is not JSON")
	}
	push := gjson.ParseBytes(body)
	if push.Get("specversion").Exists() {
		if inner, err := base64.StdEncoding.DecodeString(push.Get("data_base64").Str); err == nil && len(inner) > 0 {
			push = gjson.ParseBytes(inner)
		} else {
			push = push.Get("data")
		}
	}
	message := push.Get("message")
	if data, err = base64.StdEncoding.DecodeString(message.Get("data").Str); err != nil || len(data) == 0 {
		return nil, published, errors.New("it has no message.data in base64")
	}
	return data, message.Get("publishTime").Time(), nil
}

// classify has the engine judge t's entry by itself.
func (p *triggerParser) classify(t *trigger) {
	analyzer := classify.New(&classify.Options{Rules: p.rules})
	_ = analyzer.Add(t.entry) // one job is within the limit
	job := analyzer.Report().Jobs[0]
	t.isFinal, t.isCause = job.State == stateFailed, job.Verdict == classify.VerdictCause
	switch {
	case job.RootCause == nil:
	case job.RootCause.Rule != classify.UnknownRule:
		t.kind = job.RootCause.Rule
	case t.entry.Stream == logparse.StreamJob:
		t.kind = unknownJobError
	default:
		t.kind = unknownError
	}
}

// identity tells the trigger from the job's others, and shares no memory with its entry.
func (t *trigger) identity() (time.Time, string) {
	return t.time, strings.Clone(t.entry.InsertID[:min(len(t.entry.InsertID), maxNameBytes)])
}
