package fakecloud

import (
	"fmt"
	"strconv"
	"sync/atomic"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	dataflow "google.golang.org/api/dataflow/v1b3"
	"google.golang.org/genproto/googleapis/api/monitoredres"
	"google.golang.org/genproto/googleapis/cloud/audit"
	logtype "google.golang.org/genproto/googleapis/logging/type"
	"google.golang.org/protobuf/encoding/protojson"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/structpb"
	"google.golang.org/protobuf/types/known/timestamppb"

	"github.com/logclassify/logclassify/logparse"
)

const vmLabel = "compute.googleapis.com/resource_name"

var lastInsertID atomic.Int64

// A Job makes the entries and the API resource of one Dataflow job.
type Job struct {
	Project, Region, ID, Name string
	Created                   time.Time
}

// NewJob returns a job in project acme-prod and region europe-west1, whose id
// holds the creation time and the number n.
func NewJob(created time.Time, n int) Job {
	return Job{
		Project: "acme-prod",
		Region:  "europe-west1",
		ID:      fmt.Sprintf("%s-1%018d", created.In(logparse.Pacific()).Format("2006-01-02_15_04_05"), n),
		Name:    fmt.Sprintf("orders-%d", n),
		Created: created,
	}
}

// Entry returns an entry logged the given time after the job's creation, with
// a fresh insert id. The severity is a name such as "ERROR".
func (j Job) Entry(after time.Duration, stream, severity, text string) *loggingpb.LogEntry {
	e := j.envelope(after, "dataflow.googleapis.com%2F"+stream, severity)
	e.Resource = &monitoredres.MonitoredResource{Type: "dataflow_step", Labels: map[string]string{
		"job_id": j.ID, "job_name": j.Name, "project_id": j.Project, "region": j.Region, "step_id": "",
	}}
	e.Labels = map[string]string{"dataflow.googleapis.com/job_id": j.ID}
	switch stream {
	case logparse.StreamJob:
		e.Payload = &loggingpb.LogEntry_TextPayload{TextPayload: text}
		return e
	case logparse.StreamLauncher:
		e.Labels[vmLabel] = logparse.LauncherName(j.ID)
	default:
		e.Labels[vmLabel] = j.Name + "-harness-0001"
	}
	e.Payload = &loggingpb.LogEntry_JsonPayload{JsonPayload: &structpb.Struct{
		Fields: map[string]*structpb.Value{"message": structpb.NewStringValue(text)},
	}}
	return e
}

// Serial returns a line of the launcher VM's serial output, escaped as Compute Engine does it.
func (j Job) Serial(after time.Duration, text string) *loggingpb.LogEntry {
	e := j.envelope(after, "serialconsole.googleapis.com%2Fserial_port_1_output", "INFO")
	e.Resource = &monitoredres.MonitoredResource{Type: "gce_instance", Labels: map[string]string{
		"instance_id": j.ID[len(j.ID)-8:], "project_id": j.Project, "zone": j.Region + "-b",
	}}
	e.Labels = map[string]string{vmLabel: logparse.LauncherName(j.ID), "is_text_escaped": "true"}
	quoted := strconv.Quote(text + "\r\n")
	e.Payload = &loggingpb.LogEntry_TextPayload{TextPayload: quoted[1 : len(quoted)-1]}
	return e
}

// Audit returns the audit log's record of a call, such as dataflow.jobs.cancel, that changed the job.
func (j Job) Audit(after time.Duration, method, caller string) *loggingpb.LogEntry {
	e := j.envelope(after, "cloudaudit.googleapis.com%2Factivity", "NOTICE")
	e.Resource = j.Entry(after, logparse.StreamJob, "INFO", "").Resource
	payload, _ := anypb.New(&audit.AuditLog{ // fails only for text that is not UTF-8
		ServiceName: "dataflow.googleapis.com", MethodName: method, AuthenticationInfo: &audit.AuthenticationInfo{PrincipalEmail: caller},
		Request: &structpb.Struct{Fields: map[string]*structpb.Value{"job_id": structpb.NewStringValue(j.ID)}},
	})
	e.Payload = &loggingpb.LogEntry_ProtoPayload{ProtoPayload: payload}
	return e
}

func (j Job) envelope(after time.Duration, logID, severity string) *loggingpb.LogEntry {
	return &loggingpb.LogEntry{
		LogName:   "projects/" + j.Project + "/logs/" + logID,
		InsertId:  strconv.FormatInt(lastInsertID.Add(1), 10),
		Timestamp: timestamppb.New(j.Created.Add(after)),
		Severity:  logtype.LogSeverity(logtype.LogSeverity_value[severity]),
	}
}

// Resource returns the job as the Dataflow API describes it: a Python batch job
// that entered a state such as "FAILED" the given time after its creation.
func (j Job) Resource(after time.Duration, state string, serviceOptions ...string) *dataflow.Job {
	return &dataflow.Job{
		Id: j.ID, Name: j.Name, ProjectId: j.Project, Location: j.Region, Type: "JOB_TYPE_BATCH",
		CreateTime:       j.Created.UTC().Format(time.RFC3339Nano),
		CurrentState:     "JOB_STATE_" + state,
		CurrentStateTime: j.Created.Add(after).UTC().Format(time.RFC3339Nano),
		Environment:      &dataflow.Environment{ServiceOptions: serviceOptions},
		JobMetadata: &dataflow.JobMetadata{SdkVersion: &dataflow.SdkVersion{
			Version: "2.79.0", VersionDisplayName: "Apache Beam Python 3.12 SDK",
		}},
	}
}

// JSON returns e on one line, as a sink exports it.
func JSON(e *loggingpb.LogEntry) []byte {
	return []byte(protojson.MarshalOptions{}.Format(e))
}
