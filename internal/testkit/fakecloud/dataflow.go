package fakecloud

import (
	"net/http"
	"slices"
	"testing"
	"time"

	dataflow "google.golang.org/api/dataflow/v1b3"

	states "github.com/logclassify/logclassify/internal/dataflow"
)

// Dataflow serves jobs.get, jobs.list, jobs.aggregated and jobs.messages.list.
type Dataflow struct {
	Server

	jobs        []dataflow.Job
	messages    map[string][]*dataflow.JobMessage
	unreachable []*dataflow.FailedLocation
}

func startDataflow(t testing.TB) *Dataflow {
	d := &Dataflow{messages: map[string][]*dataflow.JobMessage{}}
	const jobs = "GET /v1b3/projects/{project}/locations/{region}/jobs"
	routes := http.NewServeMux()
	routes.HandleFunc("GET /v1b3/projects/{project}/jobs:aggregated", d.list)
	routes.HandleFunc(jobs, d.list)
	routes.HandleFunc(jobs+"/{id}", d.get)
	routes.HandleFunc(jobs+"/{id}/messages", d.listMessages)
	d.serve(t, routes)
	return d
}

// Put adds a job, or replaces the one with its id.
func (d *Dataflow) Put(job *dataflow.Job) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.jobs = append(slices.DeleteFunc(d.jobs, func(j dataflow.Job) bool { return j.Id == job.Id }), *job)
}

// AddMessages appends to a job's messages.
func (d *Dataflow) AddMessages(jobID string, messages ...*dataflow.JobMessage) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.messages[jobID] = append(d.messages[jobID], messages...)
}

// LoseRegion makes listings leave out the region's jobs, and name it as one that did not answer.
func (d *Dataflow) LoseRegion(region string) {
	d.mu.Lock()
	defer d.mu.Unlock()
	d.unreachable = append(d.unreachable, &dataflow.FailedLocation{Name: region})
}

// summaries returns the jobs that r's path selects, in their summary view.
func (d *Dataflow) summaries(r *http.Request) []*dataflow.Job {
	var found []*dataflow.Job
	for _, job := range d.jobs {
		if selects(r, &job) {
			job.Environment = nil
			found = append(found, &job)
		}
	}
	return found
}

func selects(r *http.Request, job *dataflow.Job) bool {
	region, id := r.PathValue("region"), r.PathValue("id")
	return job.ProjectId == r.PathValue("project") && (region == "" || job.Location == region) && (id == "" || job.Id == id)
}

func (d *Dataflow) list(w http.ResponseWriter, r *http.Request) {
	jobs, next := pageOf(r, slices.DeleteFunc(d.summaries(r), func(job *dataflow.Job) bool {
		ended := states.HasEnded(job.CurrentState)
		return slices.ContainsFunc(d.unreachable, func(lost *dataflow.FailedLocation) bool { return lost.Name == job.Location }) ||
			r.FormValue("filter") == map[bool]string{true: "ACTIVE", false: "TERMINATED"}[ended] ||
			!within(job.CreateTime, r, "createTimeRange.") ||
			r.FormValue("terminationTimeRange.startTime") != "" && !(ended && within(job.CurrentStateTime, r, "terminationTimeRange."))
	}))
	writeJSON(w, http.StatusOK, dataflow.ListJobsResponse{Jobs: jobs, NextPageToken: next, FailedLocation: d.unreachable})
}

// within reports whether a time lies in the range that two of r's parameters give.
func within(stamp string, r *http.Request, prefix string) bool {
	t, _ := time.Parse(time.RFC3339Nano, stamp)
	start, _ := time.Parse(time.RFC3339Nano, r.FormValue(prefix+"startTime"))
	end, err := time.Parse(time.RFC3339Nano, r.FormValue(prefix+"endTime"))
	return !t.Before(start) && (err != nil || t.Before(end))
}

func (d *Dataflow) get(w http.ResponseWriter, r *http.Request) {
	i := slices.IndexFunc(d.jobs, func(job dataflow.Job) bool { return selects(r, &job) })
	switch {
	case i < 0:
		writeError(w, http.StatusNotFound)
	case r.FormValue("view") != "JOB_VIEW_ALL":
		writeJSON(w, http.StatusOK, d.summaries(r)[0])
	case d.jobs[i].Environment == nil: // as for a job that failed to launch
		writeError(w, http.StatusBadRequest)
	default:
		writeJSON(w, http.StatusOK, d.jobs[i])
	}
}

var importances = []string{"JOB_MESSAGE_DEBUG", "JOB_MESSAGE_DETAILED", "JOB_MESSAGE_BASIC", "JOB_MESSAGE_WARNING", "JOB_MESSAGE_ERROR"}

func (d *Dataflow) listMessages(w http.ResponseWriter, r *http.Request) {
	if len(d.summaries(r)) == 0 {
		writeError(w, http.StatusNotFound)
		return
	}
	messages, next := pageOf(r, slices.DeleteFunc(slices.Clone(d.messages[r.PathValue("id")]), func(m *dataflow.JobMessage) bool {
		return slices.Index(importances, m.MessageImportance) < slices.Index(importances, r.FormValue("minimumImportance")) || !within(m.Time, r, "")
	}))
	writeJSON(w, http.StatusOK, dataflow.ListJobMessagesResponse{JobMessages: messages, NextPageToken: next})
}
