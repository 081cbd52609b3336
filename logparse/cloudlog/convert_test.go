package cloudlog_test

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/logging"
	"cloud.google.com/go/logging/apiv2/loggingpb"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/genproto/googleapis/api/monitoredres"
	"google.golang.org/genproto/googleapis/cloud/audit"
	"google.golang.org/genproto/googleapis/rpc/status"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/testing/protocmp"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

func unknownPayload() *anypb.Any {
	return &anypb.Any{TypeUrl: "type.googleapis.com/acme.Event", Value: []byte{8, 1}}
}

func TestFromEntryReadsEveryPayloadAndChangesNothing(t *testing.T) {
	at := time.Date(2026, 3, 4, 9, 0, 1, 5, time.UTC)
	payloads := func() map[string]any {
		return map[string]any{
			"text":                           "text",
			"":                               nil,
			"struct":                         &structpb.Struct{Fields: map[string]*structpb.Value{"message": structpb.NewStringValue("struct")}},
			"map\na.BException":              map[string]string{"message": "map", "exception": "a.BException"},
			"raw":                            json.RawMessage(`{"message":"raw"}`),
			"audit":                          &audit.AuditLog{Status: &status.Status{Message: "audit"}},
			"(a payload of type acme.Event)": unknownPayload(),
		}
	}
	build := func(text string) *logging.Entry {
		return &logging.Entry{Timestamp: at, InsertID: "a1", Severity: logging.Warning, Payload: payloads()[text],
			LogName:  "projects/acme/logs/dataflow.googleapis.com/worker",
			Labels:   map[string]string{"compute.googleapis.com/resource_name": "vm-1"},
			Resource: &monitoredres.MonitoredResource{Labels: map[string]string{"job_id": "J", "job_name": "orders", "region": "us-east1", "step_id": "Parse"}}}
	}
	for text := range payloads() {
		given := build(text)
		got, err := cloudlog.FromEntry(given)
		want := logparse.Entry{Time: at, InsertID: "a1", Text: text, JobID: "J", JobName: "orders", Project: "acme", Region: "us-east1",
			Stream: "worker", VM: "vm-1", Step: "Parse", Source: cloudlog.Source, Severity: logparse.Warning, Logged: logparse.Warning, Stated: true}
		if diff := cmp.Diff(want, got); diff != "" || err != nil {
			t.Errorf("%q: error %v (-want +got):\n%s", text, err, diff)
		}
		if diff := cmp.Diff(build(text), given, protocmp.Transform()); diff != "" {
			t.Errorf("%q: the argument was changed:\n%s", text, diff)
		}
	}
}

func TestFromEntryMakesUpNothing(t *testing.T) {
	e, err := cloudlog.FromEntry(&logging.Entry{Payload: "bare"})
	if err != nil || e.Text != "bare" || !e.Time.IsZero() {
		t.Errorf("got %+v, %v", e, err)
	}
}

func TestFromProtoKeepsAPayloadThatItCannotRead(t *testing.T) {
	given := &loggingpb.LogEntry{LogName: "projects/acme/logs/events", Payload: &loggingpb.LogEntry_ProtoPayload{ProtoPayload: unknownPayload()}}
	before := proto.CloneOf(given)
	if e, err := cloudlog.FromProto(given); err != nil || !strings.Contains(e.Text, "acme.Event") || !proto.Equal(before, given) {
		t.Errorf("got %q, %v; the argument is now %v", e.Text, err, given)
	}
}

func TestWhatCannotBeConvertedIsAnError(t *testing.T) {
	for _, e := range []*logging.Entry{nil, {Payload: 7}, {Payload: func() {}}} {
		if _, err := cloudlog.FromEntry(e); err == nil {
			t.Errorf("no error for %+v", e)
		}
	}
	if _, err := cloudlog.FromProto(nil); err == nil {
		t.Error("no error for nil")
	}
}
