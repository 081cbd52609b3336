package classify

import (
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// A Check is one fact that was looked up in Google Cloud, to settle a rule.
type Check struct {
	// What is the thing that was looked at, such as "the image's entrypoint".
	What   string      `json:"what"`
	Result CheckResult `json:"result"`
	// Detail is what was found, or why nothing was.
	Detail string `json:"detail"`
	// Rule is the suspect, cause or missing evidence that the check bears on.
	Rule string `json:"rule,omitempty"`
	// Command makes the check by hand. It is set if the result is [Unknown].
	Command string `json:"command,omitempty"`
}

// A CheckResult says whether a fault is there now.
type CheckResult string

// The results of a check.
const (
	Confirmed CheckResult = "confirmed"
	RuledOut  CheckResult = "ruled-out"
	Unknown   CheckResult = "unknown" // the call was refused or failed, or its answer does not decide
)

// An Observer looks up facts, and returns one Observation for each Question, in the same order.
type Observer func([]Question) []Observation

// A Question asks whether a fault is there now. Its fields come from log text,
// so they must never choose a host. Those that are unknown or not needed are empty.
type Question struct {
	Probe rules.Probe
	// Job is the job that failed, with what the Dataflow API says of it.
	JobID, Project, Region string
	Job                    logparse.JobInfo
	// Launcher reports that the question is about the launcher VM, and not the workers.
	Launcher bool

	Image string
	// Accesses are all needed. One with no Principal is the VM's service account's.
	Accesses []rules.Access
	// Subnet has the form projects/P/regions/R/subnetworks/S, and is one that a message says lacks Private Google Access.
	Subnet string
	// APIs must all be enabled in the project Consumer.
	APIs     []string
	Consumer string
}

// An Observation answers a [Question].
type Observation struct {
	Result CheckResult
	// Detail states the fact in a sentence or two, and Source names the service that gave it.
	Detail, Source string
	// Values are for the advice, such as the subnet that was found. The value "sdk" is the image's SDK.
	Values rules.Values
}
