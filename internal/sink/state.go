package sink

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const (
	statePrefix  = "JOB_STATE_"
	stateRunning = statePrefix + "RUNNING"
	stateDone    = statePrefix + "DONE"
	stateFailed  = statePrefix + "FAILED"
)

// An end is a way for a job to stop that calls for an alert. The empty one is neither.
type end string

const (
	failed end = "failed"
	paused end = "paused"
)

// endOf returns the end that a state names, or else that a final message implies.
func endOf(state string, isFinal bool) end {
	switch {
	case strings.HasPrefix(state, statePrefix+"PAUS"): // PAUSING, PAUSED
		return paused
	case state == stateFailed || isFinal:
		return failed
	}
	return ""
}

// needsNoAlert reports whether the job succeeded, or someone stopped it before it could fail.
func needsNoAlert(state string, isFinal bool) bool {
	switch strings.TrimPrefix(state, statePrefix) {
	case "DONE":
		return true
	case "CANCELLING", "CANCELLED", "DRAINED", "UPDATED":
		return !isFinal
	}
	return false
}

// A jobState is the Dataflow API's last answer about a job, and is zero if there was none.
type jobState struct {
	logparse.JobInfo
	asked  time.Time
	outage outage
}

func (s *jobState) refresh(ctx context.Context, cloud *live.Client, ref live.Ref) {
	if s.State == stateFailed || s.State == stateDone {
		return
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), callTimeout)
	defer cancel()
	s.asked = time.Now()
	info, err := cloud.State(ctx, ref)
	if s.outage.observe(isPassing(err)); !s.outage.isOn() {
		// The strings would keep the whole resource in memory.
		info.State, info.SDKVersion = strings.Clone(info.State), strings.Clone(info.SDKVersion)
		for i, option := range info.Options {
			info.Options[i] = strings.Clone(option)
		}
		s.JobInfo = info
	}
}

// mayYetSucceed reports whether the job is a batch job, or a launch, that has not ended.
func (s *jobState) mayYetSucceed() bool {
	switch strings.TrimPrefix(s.State, statePrefix) {
	case "QUEUED", "PENDING":
		return !s.Streaming
	case "RUNNING", "STOPPED", "RESOURCE_CLEANING_UP":
		return s.Batch
	}
	return false
}

func (s *jobState) pausesOnFailure() bool {
	return s.Pausable || strings.Contains(strings.Join(s.Options, " "), "pause_on_failure")
}

// isPassing reports whether err is a failure that may pass by itself.
func isPassing(err error) bool {
	_, explained := errors.AsType[*fault.Error](err)
	return err != nil && (!explained || fault.Is(err, fault.Unavailable, fault.Quota))
}
