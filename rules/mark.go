package rules

// A Mark is something that a message tells the analysis. Besides those below,
// the launch [Stages] and the names of the SDKs are marks.
type Mark string

// How a job or its launch ended.
const (
	Failed       Mark = "failed"        // the job failed for good
	LaunchFailed Mark = "launch-failed" // its launch did
	NoLauncher   Mark = "no-launcher"   // the launcher VM never ran
	Exited       Mark = "exited"        // the launcher's program ended in failure
	Launched     Mark = "launched"      // the launch succeeded
	Done         Mark = "done"          // the job succeeded
	Cancelled    Mark = "cancelled"
	Draining     Mark = "draining" // a drain has begun; it is over when the workers stop
	Drained      Mark = "drained"
	Updated      Mark = "updated" // another job replaced it
)

// What the job is, and how its work goes.
const (
	Streaming      Mark = "streaming"
	VMShuffle      Mark = "vm-shuffle"     // it does not use Dataflow Shuffle
	Describes      Mark = "describes"      // the rule's captures are facts about the job, such as sdk_version
	ListsPackages  Mark = "lists-packages" // it lists Python packages with their versions
	ListsOptions   Mark = "lists-options"  // it lists the pipeline's options
	AttemptFailed  Mark = "attempt-failed" // the message carries the error that an attempt at some work failed with
	KeyFailed      Mark = "key-failed"     // that work is for the captures "computation" and "work_key"
	ItemFailed     Mark = "item-failed"    // the work item in the capture "item" failed once
	ItemExhausted  Mark = "item-exhausted" // some work item failed four times
	Stalled        Mark = "stalled"        // a step has been busy for the capture "duration"; this repeats while it lasts
	StageFinished  Mark = "stage-finished" // the steps in the capture "stage" are no longer running
	WorkersStopped Mark = "workers-stopped"
	LogsDropped    Mark = "logs-dropped" // entries were lost before they reached the log
)

// How to read a message.
const (
	Inert        Mark = "inert"       // no rule may match in the gaps of this phrase
	QuotesData   Mark = "quotes-data" // these exceptions quote the data at fault
	OwnAdvice    Mark = "own-advice"  // what the message tells the reader to do would mislead, or is in the rule's fixes
	OtherJob     Mark = "other-job"   // the job id in the message is not this job's
	ErrorWording Mark = "error"       // it reads like an error
	Handled      Mark = "handled"     // the program says that it went on
	Retrying     Mark = "retrying"    // the program says that it will try again
	BlocksWork   Mark = "blocks-work" // the work waits while this is retried, even if that is logged as INFO
	GivesUp      Mark = "gives-up"    // the program says that it stops
)

// Stages returns the marks for the stages of a Flex Template launch, in order.
func Stages() []Mark {
	return []Mark{"queued", "vm-started", "image-pulling", "image-pulled", "launcher-started",
		"dependencies-staging", "dependencies-staged", "program-running", "graph-written", "result-written"}
}

func allMarks() []Mark {
	return append(Stages(), Failed, LaunchFailed, NoLauncher, Exited, Launched, Done, Cancelled, Draining, Drained, Updated,
		Streaming, VMShuffle, Describes, ListsPackages, ListsOptions, AttemptFailed, KeyFailed, ItemFailed, ItemExhausted, Stalled, StageFinished, WorkersStopped, LogsDropped,
		Inert, QuotesData, OwnAdvice, OtherJob, ErrorWording, Handled, Retrying, BlocksWork, GivesUp)
}
