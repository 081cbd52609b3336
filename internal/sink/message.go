package sink

import (
	"cmp"
	"crypto/sha256"
	"encoding/base64"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/tidwall/gjson"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse"
)

// maxNameBytes bounds the names that are remembered or become part of an object's name.
const maxNameBytes = 128

// A message is what Pub/Sub pushed: a call to sweep a project, or else a log entry of a Dataflow job.
type message struct {
	// id is the same for every copy, also for one that the Logging sink published twice.
	id        string
	published time.Time
	sweep     live.Scope
	entry     *logparse.Entry
}

// parseMessage reads a request's body. An error means that the message is malformed
// or foreign, and quotes none of its text, which may be this function's own output.
func parseMessage(body []byte) (*message, error) {
	data, published, err := unwrap(body)
	if err != nil {
		return nil, err
	}
	m := &message{id: fmt.Sprintf("%.12x", sha256.Sum256(data)), published: cmp.Or(published, time.Now())}
	if project := gjson.GetBytes(data, "sweep"); project.Exists() {
		if m.sweep.Project = project.Str; project.Str == "" || m.sweep.Check() != nil {
			return nil, errors.New(`its "sweep" is not a project id`)
		}
		return m, nil
	}
	entry, err := logparse.ParseEntry(data)
	switch resource := gjson.GetBytes(data, "resource.type").Str; {
	case err != nil:
		return nil, errors.New(`its data is not a log entry in JSON, nor {"sweep": "PROJECT"}`)
	case resource != "dataflow_step":
		return nil, fmt.Errorf("its resource type is %.40q, not \"dataflow_step\"; narrow the sink's filter", resource)
	case entry.JobID == "" || entry.Job != nil:
		return nil, errors.New("its entry names no Dataflow job")
	case max(len(entry.JobID), len(entry.Project), len(entry.Region)) > maxNameBytes:
		return nil, fmt.Errorf("its job id, project or region is longer than %d bytes", maxNameBytes)
	}
	entry.Time, entry.Source, entry.Unlabelled = cmp.Or(entry.Time, m.published), "Pub/Sub", false
	m.entry = &entry
	return m, nil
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
