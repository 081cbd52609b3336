package fakecloud

import (
	"fmt"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/genproto/googleapis/api/monitoredres"
	"google.golang.org/genproto/googleapis/cloud/audit"
	"google.golang.org/protobuf/types/known/anypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/logclassify/logclassify/logparse"
)

const computeURL = "https://www.googleapis.com/compute/v1/"

// What the launch of [Cloud.TimeOut] uses. The subnet is on a Shared VPC.
const (
	LaunchAccount    = "etl@acme-prod.iam.gserviceaccount.com"
	LaunchImage      = "europe-docker.pkg.dev/acme-build/templates/orders:41"
	LaunchSubnet     = "projects/acme-net/regions/europe-west1/subnetworks/etl"
	LaunchBucket     = "//storage.googleapis.com/projects/_/buckets/acme-staging"
	LaunchRepository = "//artifactregistry.googleapis.com/projects/acme-build/locations/europe/repositories/templates"
)

// TimeOut fails the job's launch with a polling timeout and no other word, in a project
// where nothing is wrong. It returns the entry that says so, which it has logged.
func (c *Cloud) TimeOut(j Job) *loggingpb.LogEntry {
	const limit = 12 * time.Minute
	dir := "gs://acme-staging/template_launches/" + j.ID
	timeout := j.Entry(limit, logparse.StreamJob, "ERROR",
		fmt.Sprintf("Timeout in polling result file: %s/operation_result.\nService account: %s\nImage URL: %s", dir, LaunchAccount, LaunchImage))
	c.Logging.Add(j.Entry(9*time.Second, logparse.StreamJob, "INFO", "Console log from launcher will be available at "+dir+"/console_logs."), timeout)
	resource := j.Resource(limit, "FAILED")
	resource.Environment, resource.JobMetadata = nil, nil
	c.Dataflow.Put(resource)
	c.APIs.PutImage(LaunchImage, TemplateImage())
	c.APIs.PutSubnet(LaunchSubnet, true)
	c.APIs.SetAccess("CAN_ACCESS", LaunchAccount, LaunchBucket, "storage.objects.create", "storage.objects.get")
	c.APIs.SetAccess("CAN_ACCESS", LaunchAccount, LaunchRepository, "artifactregistry.repositories.downloadArtifacts")
	return timeout
}

// LauncherCreated returns the audit log's record of the launcher VM, in [LaunchSubnet].
func (j Job) LauncherCreated(machineType string, externalAddress bool) *loggingpb.LogEntry {
	nic := jsonObject{"subnetwork": computeURL + LaunchSubnet}
	if externalAddress {
		nic["accessConfigs"] = []any{jsonObject{"type": "ONE_TO_ONE_NAT"}}
	}
	request, _ := structpb.NewStruct(jsonObject{ // plain values cannot fail
		"name": logparse.LauncherName(j.ID), "machineType": "zones/" + j.Region + "-b/machineTypes/" + machineType,
		"networkInterfaces": []any{nic}, "serviceAccounts": []any{jsonObject{"email": LaunchAccount}},
	})
	payload, _ := anypb.New(&audit.AuditLog{ServiceName: "compute.googleapis.com", MethodName: "v1.compute.instances.insert", Request: request})
	e := j.envelope(5*time.Second, "cloudaudit.googleapis.com%2Factivity", "NOTICE")
	e.Resource = &monitoredres.MonitoredResource{Type: "gce_instance", Labels: map[string]string{"project_id": j.Project, "zone": j.Region + "-b"}}
	e.Payload = &loggingpb.LogEntry_ProtoPayload{ProtoPayload: payload}
	return e
}
