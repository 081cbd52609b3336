package logparse

import (
	"strings"
)

type fields struct {
	time, insertID, severity, logName      string
	message, exception, level, payload     string
	jobID, jobName, project, region        string
	vm, step, escaped, labels              string
	container, serialDump, jobMessage      string
	pubsubData, currentState, airflowError string
	method, caller, requestedJob           string // of an audit entry
	id, ignored, loggedSeverity            string
	list                                   bool // the record only wraps a list of records
}

// A section is an object within a record.
type section uint8

const (
	unknown section = iota
	inEntry
	inPayload
	inResource
	inLabels
	inLateLabels // entry labels, which mostly repeat the resource's and are read only if needed
	inAudit
	inCall
	inStatus
	inList
	ended // no section: the object has no more members
)

// slot is the one mapping from field names to entries. It returns where the
// value of a key goes if it is text, and the section that it is if it is an object.
// Lower-case spellings serve BigQuery and CSV headers.
func (r *record) slot(in section, key string) (*string, section) {
	switch in {
	case inEntry:
		switch key {
		case "timestamp", "time", "@timestamp":
			return &r.time, unknown
		case "insertId", "insert_id", "insertid":
			return &r.insertID, unknown
		case "severity":
			return &r.severity, unknown
		case "logName", "log_name", "logname":
			return &r.logName, unknown
		case "textPayload", "text_payload", "textpayload", "event":
			return &r.message, unknown
		case "jsonPayload", "json_payload", "jsonpayload":
			return nil, inPayload
		case "resource":
			return nil, inResource
		case "labels":
			return nil, inLateLabels
		case "receiveTimestamp", "receiveLocation", "errorGroups", "payload", "httpRequest", "sourceLocation":
			return &r.ignored, unknown
		case "protoPayload", "proto_payload", "protopayload", "protopayload_auditlog":
			return nil, inAudit
		case "message":
			return &r.message, inEntry // an object in a Pub/Sub envelope
		case "data":
			return &r.pubsubData, unknown
		case "container_id":
			return &r.container, unknown
		case "contents":
			return &r.serialDump, unknown
		case "messageText", "messagetext":
			return &r.jobMessage, unknown
		case "messageImportance", "messageimportance":
			return &r.severity, unknown
		case "id":
			return &r.id, unknown
		case "currentState":
			return &r.currentState, unknown
		case "logged_severity":
			return &r.loggedSeverity, unknown
		case "error_detail":
			return &r.airflowError, unknown
		case "entries", "jobMessages", "receivedMessages", "jobs":
			return nil, inList
		}
		if strings.HasPrefix(key, "jsonpayload_") {
			return nil, inPayload
		}
		fallthrough // a program's own JSON log has the payload's fields at the top
	case inPayload:
		switch key {
		case "message", "msg":
			return &r.message, unknown
		case "exception", "stack_trace", "stacktrace", "stackTrace", "exc_info":
			return &r.exception, unknown
		case "severity", "level", "levelname":
			return &r.level, unknown
		case "worker":
			return &r.vm, unknown
		case "job", "job_id":
			return &r.jobID, unknown
		case "step":
			return &r.step, unknown
		case "line", "logger", "thread", "stage", "work", "instruction", "portability_worker_id":
			return &r.ignored, unknown
		}
	case inResource:
		if key == "labels" {
			return nil, inLabels
		} else if key == "type" {
			return &r.ignored, unknown
		}
	case inLabels, inLateLabels:
		switch labelName(key) {
		case "job_id":
			return &r.jobID, unknown
		case "job_name":
			return &r.jobName, unknown
		case "project_id":
			return &r.project, unknown
		case "region":
			return &r.region, unknown
		case "step_id":
			return &r.step, unknown
		case "resource_name":
			return &r.vm, unknown
		case "is_text_escaped":
			return &r.escaped, unknown
		case "resource_id", "resource_type", "log_type":
			return &r.ignored, unknown
		}
	case inAudit:
		switch key {
		case "status":
			return nil, inStatus
		case "methodName":
			return &r.method, unknown
		case "authenticationInfo", "request":
			return nil, inCall
		}
	case inCall:
		switch key {
		case "principalEmail":
			return &r.caller, unknown
		case "job_id":
			return &r.requestedJob, unknown
		}
	case inStatus:
		if key == "message" {
			return &r.message, unknown
		}
	}
	return nil, unknown
}

// labelName drops the service from a label's key, also in BigQuery's spelling.
func labelName(key string) string {
	const dataflow, compute = "dataflow.googleapis.com/", "compute.googleapis.com/"
	switch {
	case len(key) > len(dataflow) && key[:len("dataflow")] == "dataflow":
		key = key[len(dataflow):]
	case len(key) > len(compute) && key[:len("compute")] == "compute":
		key = key[len(compute):]
	default:
		return key
	}
	return strings.TrimPrefix(key, "/") // after an escaped slash
}
