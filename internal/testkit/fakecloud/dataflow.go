package fakecloud

import (
	"net/http"
	"slices"
	"testing"

	dataflow "google.golang.org/api/dataflow/v1b3"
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

// LoseRegion makes listings name the region as one that did not answer.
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
	jobs, next := pageOf(r, d.summaries(r))
	writeJSON(w, http.StatusOK, dataflow.ListJobsResponse{Jobs: jobs, NextPageToken: next, FailedLocation: d.unreachable})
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

func (d *Dataflow) listMessages(w http.ResponseWriter, r *http.Request) {
	if len(d.summaries(r)) == 0 {
		writeError(w, http.StatusNotFound)
		return
	}
	messages, next := pageOf(r, d.messages[r.PathValue("id")])
	writeJSON(w, http.StatusOK, dataflow.ListJobMessagesResponse{JobMessages: messages, NextPageToken: next})
}
