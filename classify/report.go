package classify

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/order"
	"github.com/logclassify/logclassify/logparse"
)

// SchemaVersion is the version of the JSON form of a [Report].
const SchemaVersion = 1

// A Report is the diagnosis of every job in the input. Secrets and control
// characters have been removed from all of its text.
type Report struct {
	SchemaVersion int   `json:"schema_version"`
	Stats         Stats `json:"stats"`
	// Jobs is in the order of [CompareJobs].
	Jobs []Job `json:"jobs"`
	// Problems lists the first of the inputs and records that could not be read.
	Problems []Problem `json:"problems,omitempty"`
}

// Stats counts what was read.
type Stats struct {
	Entries int64 `json:"entries"`
	// Skipped counts damaged records, and Unreadable inputs that could not be read to their end.
	Skipped    int64 `json:"skipped"`
	Unreadable int64 `json:"unreadable,omitempty"`
	// Reports counts the inputs that were passed over because they are reports, not logs.
	Reports int64 `json:"reports,omitempty"`
}

// A Problem is an input, or a record in it, that could not be read.
type Problem struct {
	Source string `json:"source"`
	Line   int64  `json:"line,omitempty"`
	Offset int64  `json:"offset,omitempty"`
	// Record is true for a damaged record, and false for an input that could not be read.
	Record  bool   `json:"record"`
	Message string `json:"message"`
}

func (p Problem) String() string {
	switch {
	case !p.Record:
		return p.Source + ": " + p.Message
	case p.Line == 0:
		return fmt.Sprintf("%s: at byte %d: %s", p.Source, p.Offset, p.Message)
	}
	return fmt.Sprintf("%s:%d: %s", p.Source, p.Line, p.Message)
}

// A Verdict says how much the log explains.
type Verdict string

// The verdicts, gravest first.
const (
	VerdictCause     Verdict = "cause"      // the log shows why the job failed
	VerdictSymptom   Verdict = "symptom"    // it shows a failure, but not why
	VerdictUnknown   Verdict = "unknown"    // it holds errors, none recognised
	VerdictNoFailure Verdict = "no-failure" // these entries show no failure
)

// A Job is the diagnosis of one Dataflow job.
type Job struct {
	// ID is empty for entries that name no job.
	ID   string `json:"id"`
	Name string `json:"name,omitempty"`
	// Pipeline is the name without what differs from run to run.
	Pipeline   string `json:"pipeline,omitempty"`
	Project    string `json:"project,omitempty"`
	Region     string `json:"region,omitempty"`
	SDK        string `json:"sdk,omitempty"`
	SDKVersion string `json:"sdk_version,omitempty"`
	// SDKSupport is SUPPORTED, STALE, DEPRECATED or UNSUPPORTED, and SDKBugs what
	// Google knows to be wrong with that version. Both come from the Dataflow API, as does Workers.
	SDKSupport string            `json:"sdk_support,omitempty"`
	SDKBugs    []logparse.SDKBug `json:"sdk_bugs,omitempty"`
	Workers    *logparse.Workers `json:"workers,omitempty"`
	// Console is the job's page in the Google Cloud console, for a job that was read from there.
	Console string `json:"console,omitempty"`
	// State is spelled as in the Dataflow API, such as JOB_STATE_FAILED. It comes
	// from the API where that was read, and otherwise from the log.
	State string `json:"state,omitempty"`
	// Type is "batch" or "streaming", where that is known.
	Type    string            `json:"type,omitempty"`
	Labels  map[string]string `json:"labels,omitempty"`
	Entries int64             `json:"entries"`
	Verdict Verdict           `json:"verdict"`
	// Partial reports that a part of the log which could change the verdict was
	// not read. The first of Missing says which, and no cause has [High] confidence.
	Partial bool `json:"partial,omitempty"`
	// RootCause is the top finding, and nil for [VerdictNoFailure].
	RootCause *Finding `json:"root_cause,omitempty"`
	// Findings holds the others, in order of rank.
	Findings []Finding `json:"findings"`
	Missing  []Missing `json:"missing"`
	// Checks lists what was looked up in Google Cloud. They show the present, not the time of the failure.
	Checks []Check `json:"checks,omitempty"`
	// Template names the Google-provided template that the job runs, and its version, where that is known.
	Template        string `json:"template,omitempty"`
	TemplateVersion string `json:"template_version,omitempty"`
	// Ending says that the job was cancelled, drained or replaced, and by whom if the log tells.
	Ending  string   `json:"ending,omitempty"`
	Retries *Retries `json:"retries,omitempty"`
	// Baseline is the id of the last good run, if the job was compared with one. Changes lists what
	// differs, with what bears on the cause first. If nothing does, Unchanged says what was compared.
	Baseline  string    `json:"baseline,omitempty"`
	Changes   []Change  `json:"changes,omitempty"`
	Unchanged *Fix      `json:"unchanged,omitempty"`
	Launch    *Launch   `json:"launch,omitempty"`
	Pause     *Pause    `json:"pause,omitempty"`
	Timeline  *Timeline `json:"timeline,omitempty"`
}

// IsPaused reports whether the job is paused or pausing, and so waits for a decision.
func (j *Job) IsPaused() bool { return dataflow.IsPaused(j.State) }

// CompareJobs orders jobs as a [Report] does: paused jobs first, by their deadlines,
// then by verdict, gravest first, then by id.
func CompareJobs(a, b Job) int {
	verdicts := []Verdict{VerdictCause, VerdictSymptom, VerdictUnknown, VerdictNoFailure}
	return cmp.Or(order.FalseFirst(!a.IsPaused(), !b.IsPaused()), compareDeadlines(a.Pause, b.Pause),
		slices.Index(verdicts, a.Verdict)-slices.Index(verdicts, b.Verdict), cmp.Compare(a.ID, b.ID))
}

// compareDeadlines puts the nearest first, then the unknown ones, then those that have passed.
func compareDeadlines(a, b *Pause) int {
	var none Pause
	a, b = cmp.Or(a, &none), cmp.Or(b, &none)
	return cmp.Or(order.FalseFirst(a.Expired, b.Expired), order.FalseFirst(a.Expires.IsZero(), b.Expires.IsZero()), a.Expires.Compare(b.Expires))
}

// Confidence says how far a finding can be trusted.
type Confidence string

// The levels of confidence.
const (
	High   Confidence = "high"   // a known message
	Medium Confidence = "medium" // a family or an inference
	Low    Confidence = "low"    // a guess
)

// UnknownRule is the Rule of a [Finding] for errors that no rule recognises.
const UnknownRule = "unknown/error"

// A Finding is one distinct error in a job's log. Role, Category and Action
// take the values that package rules defines.
type Finding struct {
	Rule       string            `json:"rule"`
	Role       string            `json:"role"`
	Category   string            `json:"category,omitempty"`
	Title      string            `json:"title"`
	Confidence Confidence        `json:"confidence"`
	Action     string            `json:"action,omitempty"`
	Count      int64             `json:"count"`
	Values     map[string]string `json:"values,omitempty"`
	Fixes      []Fix             `json:"fixes"`
	Docs       string            `json:"docs,omitempty"`
	// Evidence starts with the decisive message.
	Evidence []Evidence `json:"evidence"`
	// SetAside says why the finding is not blamed: it is noise, or the job overcame it.
	SetAside string `json:"set_aside,omitempty"`

	// Fingerprint is the same for the same error, in any job and with any ids,
	// numbers and record values in its message.
	Fingerprint string `json:"fingerprint,omitempty"`
	// Exception is the type of the exception that decided, if there is one.
	Exception string `json:"exception,omitempty"`
	// Origin says where the error was raised: user, template, sdk, library or service.
	Origin string `json:"origin,omitempty"`
	// FirstSeen and LastSeen have the form of [Evidence.Time].
	FirstSeen string `json:"first_seen,omitempty"`
	LastSeen  string `json:"last_seen,omitempty"`
	// Ongoing reports that the job has not ended, and that the error still occurs at the end of its log.
	Ongoing bool `json:"ongoing,omitempty"`
	// Trend compares the recent rate of an ongoing error with the rate before: growing, steady or falling.
	Trend string `json:"trend,omitempty"`
	// PerHour is its recent rate.
	PerHour int64 `json:"per_hour,omitempty"`
	// Workers counts the VMs that logged it, up to 100.
	Workers int `json:"workers,omitempty"`
	// InBaseline reports that the last good run logged the same error.
	InBaseline bool `json:"in_baseline,omitempty"`
	// RankedLower says why the finding is below the top one.
	RankedLower string `json:"ranked_lower,omitempty"`
	// Owner and Runbook are from a team's rule.
	Owner   string `json:"owner,omitempty"`
	Runbook string `json:"runbook,omitempty"`
}

// A Fix is one thing to do. Command is ready for a POSIX shell, except for
// words in capitals, which stand for values that the log does not hold.
type Fix struct {
	Text    string `json:"text"`
	Command string `json:"command,omitempty"`
}

// Evidence is a message and its place in the input.
type Evidence struct {
	Source string `json:"source,omitempty"`
	Line   int64  `json:"line,omitempty"`
	Offset int64  `json:"offset,omitempty"`
	// Time is in RFC 3339 form, without the zone if the log names none.
	Time     string `json:"time,omitempty"`
	Severity string `json:"severity,omitempty"`
	// LoggedSeverity is set when the envelope's severity is not the true one.
	LoggedSeverity string `json:"logged_severity,omitempty"`
	Stream         string `json:"stream,omitempty"`
	Step           string `json:"step,omitempty"`
	// Text is the message as logged, cut to at most 600 characters around Match.
	Text  string `json:"text"`
	Match string `json:"match,omitempty"`
	// CutBefore and CutAfter report that the message goes on there, stack frames aside.
	CutBefore bool `json:"cut_before,omitempty"`
	CutAfter  bool `json:"cut_after,omitempty"`
	// Frame is the innermost stack frame in the user's own code.
	Frame string `json:"frame,omitempty"`
	// RaisedAt is the innermost frame outside the language's runtime, if that is not Frame.
	// For a stall it is the frame that blocks.
	RaisedAt string `json:"raised_at,omitempty"`
	// Trace is the whole message, shortened if long, when it holds a stack trace.
	Trace string `json:"trace,omitempty"`
}

// Missing is evidence that the input lacks, with the command that fetches it.
type Missing struct {
	// Rule names the kind of evidence, such as missing/launcher-log. It may be empty.
	Rule    string `json:"rule,omitempty"`
	What    string `json:"what"`
	Command string `json:"command,omitempty"`
}

// Launch is the course of a Flex Template launch that failed or was slow to start.
type Launch struct {
	// LastStage is the last stage that the log shows was reached.
	LastStage string  `json:"last_stage,omitempty"`
	Stages    []Stage `json:"stages,omitempty"`
	// Suspects ranks the possible causes of a failure that printed none.
	Suspects []Suspect `json:"suspects,omitempty"`
}

// A Stage is a step of a launch.
type Stage struct {
	Name string    `json:"name"`
	Time time.Time `json:"time,omitzero"`
	// Seconds is the time until the next stage or the failure, or 0 if unknown.
	Seconds float64 `json:"seconds,omitempty"`
}

// A Suspect is a possible cause, with the command that confirms it.
type Suspect struct {
	Rule    string `json:"rule"`
	Title   string `json:"title"`
	Why     string `json:"why"`
	Command string `json:"command,omitempty"`
}

// Pause relates a job to the pause_on_failure service option. Fields are nil or
// zero when unknown.
type Pause struct {
	MaxItemFailures int `json:"max_item_failures,omitempty"`
	// Items lists the work items nearest to four failures.
	Items       []WorkItem `json:"items,omitempty"`
	WouldPause  *bool      `json:"would_pause,omitempty"`
	ResumeHelps *bool      `json:"resume_helps,omitempty"`
	// Expires is when a paused job is due to be cancelled, and Expired reports
	// that this time has passed. See [Options.Now].
	Expires time.Time `json:"expires,omitzero"`
	Expired bool      `json:"expired,omitempty"`
	// Advice says what these facts mean and what to do.
	Advice []Fix `json:"advice,omitempty"`
}

// A WorkItem is a unit of batch work and the number of times it failed.
type WorkItem struct {
	ID       string `json:"id"`
	Failures int    `json:"failures"`
}

// A Change is a difference from the last good run.
type Change struct {
	// Kind is "package", "option", or the name of a setting such as machine_type.
	Kind string `json:"kind"`
	What string `json:"what"`
	// Before or After is empty for what was added or removed. Both are masked, so a secret may look the same in both.
	Before string `json:"before"`
	After  string `json:"after"`
	// Relevant reports that it bears on the cause.
	Relevant bool `json:"relevant,omitempty"`
}

// Retries describes work that a streaming job fails again and again.
type Retries struct {
	// Computation and Key are set if most of the recent failures were for one key.
	Computation string `json:"computation,omitempty"`
	Key         string `json:"key,omitempty"`
	// Advice says what will happen, and what each way out loses.
	Advice []Fix `json:"advice"`
}

// A Timeline counts a job's entries over time, by true severity.
type Timeline struct {
	First time.Time `json:"first"`
	Last  time.Time `json:"last"`
	// Bucket i covers BucketSeconds from Start + i*BucketSeconds.
	Start         time.Time `json:"start"`
	BucketSeconds int64     `json:"bucket_seconds"`
	Info          []int64   `json:"info"` // everything below WARNING
	Warnings      []int64   `json:"warnings"`
	Errors        []int64   `json:"errors"`
}
