// Package dataflow holds the facts about the Dataflow service that several packages need.
package dataflow

import "strings"

// Attempts is how many failures of one work item fail or pause a batch job.
const Attempts = 4

// PauseOption is the service option that a job needs to pause, even by hand.
const PauseOption = "pause_on_failure"

const statePrefix = "JOB_STATE_"

// The states of a job, as the API spells them.
const (
	Unknown    = statePrefix + "UNKNOWN"
	Queued     = statePrefix + "QUEUED"
	Pending    = statePrefix + "PENDING"
	Running    = statePrefix + "RUNNING"
	Pausing    = statePrefix + "PAUSING"
	Paused     = statePrefix + "PAUSED"
	Draining   = statePrefix + "DRAINING"
	Cancelling = statePrefix + "CANCELLING"
	Done       = statePrefix + "DONE"
	Failed     = statePrefix + "FAILED"
	Cancelled  = statePrefix + "CANCELLED"
	Drained    = statePrefix + "DRAINED"
	Updated    = statePrefix + "UPDATED"
)

// ShortState returns a state without its prefix, such as FAILED.
func ShortState(state string) string { return strings.TrimPrefix(state, statePrefix) }

// IsPaused reports whether a job is paused, or on its way there.
func IsPaused(state string) bool { return state == Paused || state == Pausing }

// IsStopped reports whether someone cancelled, drained or replaced the job.
func IsStopped(state string) bool { return state == Cancelled || state == Drained || state == Updated }

// EndedWell reports whether a job succeeded, or was drained or replaced.
func EndedWell(state string) bool { return state == Done || state == Drained || state == Updated }

// HasEnded reports whether a job will never run again.
func HasEnded(state string) bool { return state == Done || state == Failed || IsStopped(state) }
