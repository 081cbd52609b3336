package logparse

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"
)

// describedJob reads a Job resource of the Dataflow API. The result owns its strings.
func describedJob(raw string) Entry {
	job := gjson.Parse(strings.Clone(raw))
	environment, version := job.Get("environment"), job.Get("jobMetadata.sdkVersion")
	options := environment.Get("sdkPipelineOptions.options")
	info := &JobInfo{
		State:        job.Get("currentState").Str,
		StateTime:    parseTime(job.Get("currentStateTime").Str),
		Created:      parseTime(job.Get("createTime").Str),
		Started:      parseTime(job.Get("startTime").Str),
		Streaming:    job.Get("type").Str == "JOB_TYPE_STREAMING",
		Batch:        job.Get("type").Str == "JOB_TYPE_BATCH",
		SDKVersion:   cmp.Or(version.Get("version").String(), environment.Get("userAgent.version").String()),
		Pausable:     job.Get("pausable").Bool(),
		OptionsKnown: options.Exists() || environment.Get("serviceOptions").Exists(),
	}
	sdkName := strings.ToLower(cmp.Or(version.Get("versionDisplayName").Str, environment.Get("userAgent.name").Str))
	for _, sdk := range []string{Python, Java, Go} {
		if slices.Contains(strings.Fields(sdkName), sdk) {
			info.SDK = sdk
		}
	}
	for _, list := range []gjson.Result{environment.Get("serviceOptions"), environment.Get("experiments"),
		options.Get("dataflowServiceOptions"), options.Get("dataflow_service_options"), options.Get("experiments")} {
		for _, option := range list.Array() {
			info.Options = append(info.Options, option.String())
		}
	}
	for name, value := range job.Get("labels").Map() {
		if info.Labels == nil {
			info.Labels = map[string]string{}
		}
		info.Labels[name] = value.String()
	}
	info.VMShuffle = environment.Get("shuffleMode").Str == "VM_BASED" || slices.Contains(info.Options, "shuffle_mode=appliance")
	return Entry{JobID: job.Get("id").Str, JobName: job.Get("name").Str, Project: job.Get("projectId").Str,
		Region: job.Get("location").Str, Time: info.StateTime, Job: info}
}
