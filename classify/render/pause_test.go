package render

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
)

func TestAPausedJobOpensWithItsDecision(t *testing.T) {
	for want, change := range map[string]func(*classify.Job){
		"Fix the cause, then resume":       func(*classify.Job) {},
		"Cancel, fix and relaunch":         func(j *classify.Job) { j.Pause.ResumeHelps = new(false) },
		"Wait until it has paused":         func(j *classify.Job) { j.State = "JOB_STATE_PAUSING" },
		"Find the cause before you resume": func(j *classify.Job) { j.Pause.ResumeHelps = nil },
	} {
		job := pausedOnQuota("one", time.Hour)
		change(&job)
		for _, text := range forPeople(t, reportOn(job)) {
			wantInOrder(t, text, want, "Deadline: 2026-03-04 10:00 UTC", "Quota exceeded.")
		}
	}
}

func TestADeadlineThatHasPassed(t *testing.T) {
	job, fleet := pausedOnQuota("one", time.Hour), fleetOf(3)
	job.Pause.Expired = true
	fleet.Jobs = append(fleet.Jobs[:4], job)
	for _, text := range append(forPeople(t, reportOn(job)), forPeople(t, fleet)...) {
		wantInOrder(t, text, "It may have been cancelled. If not, fix the cause, then resume", "Deadline passed: 2026-03-04 10:00 UTC")
		wantNone(t, text, "Deadline:", "will ")
	}
}

func TestPausedJobsComeFirst(t *testing.T) {
	fleet := fleetOf(3)
	fleet.Jobs = append(fleet.Jobs, pausedOnQuota("later", 2*time.Hour), pausedOnQuota("sooner", time.Hour))
	for _, text := range forPeople(t, fleet) {
		before, _, _ := strings.Cut(text, "Java heap")
		wantInOrder(t, before, "paused-one", "No failure in these entries", "Resume when you are ready", "09:00 UTC",
			"sooner", "Root cause: An API's quota is used up", "Fix the cause, then resume", "10:00 UTC", "later", "11:00 UTC")
	}
	for _, text := range forPeople(t, reportOn(outOfHeapJob(), classify.Job{ID: "quiet"}, pausedByHand())) {
		wantInOrder(t, text, "jobs resume paused-one", "Relaunch with")
	}
}

func TestNoPausedJobLosesItsReport(t *testing.T) {
	r := fleetOf(200)
	for i := range 2 * pageReports {
		r.Jobs = append(r.Jobs, pausedOnQuota(fmt.Sprint("waits-", i), time.Hour))
	}
	page := document(t, HTML, r)
	for _, job := range pausedJobs(r) {
		wantInOrder(t, page, `<a href="#job-`+job.ID+`">`, `<table class="causes">`, `id="job-`+job.ID+`"`, "jobs resume "+job.ID+"<")
	}
}
