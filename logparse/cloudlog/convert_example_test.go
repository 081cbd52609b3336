package cloudlog_test

import (
	"fmt"
	"log"

	"cloud.google.com/go/logging"
	"cloud.google.com/go/logging/apiv2/loggingpb"
	ltype "google.golang.org/genproto/googleapis/logging/type"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

func ExampleFromEntry() {
	entries := []*logging.Entry{{ // as the iterator of logadmin.Client.Entries returns them
		LogName:  "projects/acme-prod/logs/dataflow.googleapis.com/worker",
		Labels:   map[string]string{"dataflow.googleapis.com/job_id": "2026-03-04_01_00_07-4417"},
		Severity: logging.Error,
		Payload:  map[string]any{"message": "ModuleNotFoundError: No module named 'pycountry'"},
	}}

	analyzer := classify.New(nil)
	for _, raw := range entries {
		e, err := cloudlog.FromEntry(raw)
		if err == nil {
			err = analyzer.Add(e)
		}
		if err != nil {
			log.Fatal(err)
		}
	}
	for _, job := range analyzer.Report().Jobs {
		if job.RootCause != nil {
			fmt.Println(job.ID, job.RootCause.Rule)
		}
	}
	// Output: 2026-03-04_01_00_07-4417 deps/python-module
}

func ExampleFromProto() {
	e, err := cloudlog.FromProto(&loggingpb.LogEntry{
		LogName:  "projects/acme-prod/logs/dataflow.googleapis.com%2Flauncher",
		Severity: ltype.LogSeverity_INFO,
		Payload:  &loggingpb.LogEntry_TextPayload{TextPayload: "ERROR:root:no input files"},
	})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(e.Stream, e.Severity, "logged as", e.Logged)
	// Output: launcher ERROR logged as INFO
}
