package cloudlog

import (
	"encoding/json"
	"errors"
	"fmt"

	"cloud.google.com/go/logging"
	"cloud.google.com/go/logging/apiv2/loggingpb"
	_ "google.golang.org/genproto/googleapis/cloud/audit" // lets protojson decode audit payloads
	ltype "google.golang.org/genproto/googleapis/logging/type"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/proto"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/logclassify/logclassify/logparse"
)

var errNilEntry = errors.New("the log entry is nil")

// FromProto converts an entry of package cloud.google.com/go/logging/apiv2.
// The result is the same as for that entry in an export, and e is not changed.
func FromProto(e *loggingpb.LogEntry) (logparse.Entry, error) {
	if e == nil {
		return logparse.Entry{}, errNilEntry
	}
	record, err := protojson.Marshal(e)
	if payload := e.GetProtoPayload(); err != nil && payload != nil { // its type is not linked in
		e = proto.CloneOf(e)
		e.Payload = &loggingpb.LogEntry_TextPayload{TextPayload: fmt.Sprintf("(a payload of type %s)", payload.MessageName())}
		record, err = protojson.Marshal(e)
	}
	if err != nil {
		return logparse.Entry{}, err
	}
	entry, err := logparse.ParseEntry(record)
	entry.Source = Source
	return entry, err
}

// FromEntry converts an entry that package logadmin has read, or one that is
// ready for [logging.Logger.Log]. The result is the same as for that entry in
// an export, and e is not changed.
func FromEntry(e *logging.Entry) (logparse.Entry, error) {
	if e == nil {
		return logparse.Entry{}, errNilEntry
	}
	// logging.ToLogEntry serves writers only: it refuses a log name, and makes up a missing time.
	raw := &loggingpb.LogEntry{LogName: e.LogName, InsertId: e.InsertID, Severity: ltype.LogSeverity(e.Severity), Labels: e.Labels, Resource: e.Resource}
	if !e.Timestamp.IsZero() {
		raw.Timestamp = timestamppb.New(e.Timestamp)
	}
	if err := setPayload(raw, e.Payload); err != nil {
		return logparse.Entry{}, fmt.Errorf("a payload of type %T is neither text, a protocol buffer nor a JSON object: %w", e.Payload, err)
	}
	return FromProto(raw)
}

func setPayload(e *loggingpb.LogEntry, payload any) error {
	switch p := payload.(type) {
	case nil:
	case string:
		e.Payload = &loggingpb.LogEntry_TextPayload{TextPayload: p}
	case *structpb.Struct:
		e.Payload = &loggingpb.LogEntry_JsonPayload{JsonPayload: p}
	case *anypb.Any:
		e.Payload = &loggingpb.LogEntry_ProtoPayload{ProtoPayload: p}
	case proto.Message:
		packed, err := anypb.New(p)
		e.Payload = &loggingpb.LogEntry_ProtoPayload{ProtoPayload: packed}
		return err
	default:
		data, err := json.Marshal(p)
		if err != nil {
			return err
		}
		object := new(structpb.Struct)
		e.Payload = &loggingpb.LogEntry_JsonPayload{JsonPayload: object}
		return protojson.Unmarshal(data, object)
	}
	return nil
}
