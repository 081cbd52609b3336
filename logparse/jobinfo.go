package logparse

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tidwall/gjson"

	"github.com/logclassify/logclassify/internal/dataflow"
)

// JobInfo is what the Dataflow API knows about a job.
type JobInfo struct {
	State           string // such as JOB_STATE_FAILED
	StateTime       time.Time
	Created         time.Time
	Started         time.Time
	Streaming       bool
	Batch           bool
	SDK, SDKVersion string // SDK is "python", "java" or "go"
	// SDKSupport is SUPPORTED, STALE, DEPRECATED or UNSUPPORTED, and SDKBugs what
	// Google knows to be wrong with that version.
	SDKSupport string
	SDKBugs    []SDKBug
	// Options holds the service options and experiments. OptionsKnown is false
	// for a summary view, which leaves them out.
	Options      []string
	OptionsKnown bool
	Pausable     bool
	// VMShuffle reports that the job does not use Dataflow Shuffle.
	VMShuffle bool
	// PipelineOptions holds the pipeline's options by name, as text. It is empty in a summary view.
	PipelineOptions map[string]string
	// Labels holds the job's own labels.
	Labels map[string]string
	// Workers is empty in a summary view, and for a job whose launch failed.
	Workers Workers
	// ReplacedBy is the id of the job that an update put in this one's place.
	ReplacedBy string
	// Observed is when the API was asked, or zero for a saved description. The
	// entries given beside it are taken to reach up to that time.
	Observed time.Time
}

// CanPause reports whether the job is known to be able to pause, or to have been.
func (info *JobInfo) CanPause() bool {
	return info.Pausable || slices.ContainsFunc(info.Options, func(o string) bool { return strings.HasPrefix(o, dataflow.PauseOption) })
}

// Workers is how a job's worker VMs are set up. Any field may be empty.
type Workers struct {
	Account     string `json:"account,omitempty"`
	MachineType string `json:"machine_type,omitempty"`
	Zone        string `json:"zone,omitempty"`
	Network     string `json:"network,omitempty"`
	// Subnetwork is a URL, or has the form regions/R/subnetworks/S.
	Subnetwork string `json:"subnetwork,omitempty"`
	// Image is the SDK container image.
	Image string `json:"image,omitempty"`
	// PrivateIPs reports that the VMs have no external addresses, and PublicIPs that they have. Neither is set if that is unknown.
	PrivateIPs bool `json:"private_ips,omitempty"`
	PublicIPs  bool `json:"public_ips,omitempty"`
}

// An SDKBug is a known bug in a version of the SDK.
type SDKBug struct {
	Type     string `json:"type,omitempty"`     // GENERAL, PERFORMANCE or DATALOSS
	Severity string `json:"severity,omitempty"` // NOTICE, WARNING or SEVERE
	URI      string `json:"uri,omitempty"`
}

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
		Workers:      describedWorkers(environment, options),
		ReplacedBy:   job.Get("replacedByJobId").Str,
		Pausable:     job.Get("pausable").Bool(),
		OptionsKnown: options.Exists() || environment.Get("serviceOptions").Exists(),
	}
	if support := version.Get("sdkSupportStatus").Str; support != "UNKNOWN" {
		info.SDKSupport = support
	}
	for _, bug := range version.Get("bugs").Array() {
		info.SDKBugs = append(info.SDKBugs, SDKBug{Type: bug.Get("type").Str, Severity: bug.Get("severity").Str, URI: bug.Get("uri").Str})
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
	info.Labels, info.PipelineOptions = textsOf(job.Get("labels")), textsOf(options)
	info.VMShuffle = environment.Get("shuffleMode").Str == "VM_BASED" || slices.Contains(info.Options, "shuffle_mode=appliance")
	return Entry{JobID: job.Get("id").Str, JobName: job.Get("name").Str, Project: job.Get("projectId").Str,
		Region: job.Get("location").Str, Time: info.StateTime, Job: info}
}

// textsOf returns the members of an object that are not null, or nil if there are none.
func textsOf(object gjson.Result) (texts map[string]string) {
	for name, value := range object.Map() {
		if texts == nil {
			texts = map[string]string{}
		}
		if value.Type != gjson.Null {
			texts[name] = value.String()
		}
	}
	return texts
}

// describedWorkers prefers what the service set up to what the pipeline's options asked for.
func describedWorkers(environment, options gjson.Result) Workers {
	pool := environment.Get("workerPools.0")
	option := func(java, python string) string { return cmp.Or(options.Get(java).Str, options.Get(python).Str) }
	return Workers{
		Account:     cmp.Or(environment.Get("serviceAccountEmail").Str, option("serviceAccount", "service_account_email")),
		MachineType: cmp.Or(pool.Get("machineType").Str, option("workerMachineType", "machine_type")),
		Zone:        cmp.Or(pool.Get("zone").Str, environment.Get("workerZone").Str),
		Network:     cmp.Or(pool.Get("network").Str, options.Get("network").Str),
		Subnetwork:  cmp.Or(pool.Get("subnetwork").Str, options.Get("subnetwork").Str),
		Image: cmp.Or(option("sdkContainerImage", "sdk_container_image"),
			pool.Get("sdkHarnessContainerImages.0.containerImage").Str, pool.Get("workerHarnessContainerImage").Str),
		PrivateIPs: pool.Get("ipConfiguration").Str == "WORKER_IP_PRIVATE",
		PublicIPs:  pool.Get("ipConfiguration").Str == "WORKER_IP_PUBLIC",
	}
}
