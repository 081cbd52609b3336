package live_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

const (
	day     = 24 * time.Hour
	month   = 29 * day
	refused = "java.net.ConnectException: Connection refused"
	poison  = "Execution of work for computation 'P2' on sharding key '4417' failed with uncaught exception. Work will be retried locally.\n" +
		"java.lang.NullPointerException" + javaFrames
)

// startStream starts a streaming job a month ago.
func (w *world) startStream(n int) {
	w.job = fakecloud.NewJob(time.Now().Add(-month), n)
	resource := w.job.Resource(time.Minute, "RUNNING")
	resource.Type = "JOB_TYPE_STREAMING"
	w.Dataflow.Put(resource)
}

// stream starts one that has logged ten million entries since.
func (w *world) stream(n int) {
	w.startStream(n)
	w.repeat(month, 0, 9_000_000, "INFO", "processed a bundle")
	w.repeat(month, 0, 1_000_000, "WARNING", "slow call")
}

// repeat logs n copies between two ages.
func (w *world) repeat(from, to time.Duration, n int, severity, text string) {
	w.Logging.Repeat(w.job.Entry(month-from, "worker", severity, text), n, (from-to)/time.Duration(n))
}

func TestMonthOldJobShowsItsPresentProblem(t *testing.T) {
	for name, c := range map[string]struct {
		lasted time.Duration
		copies int
	}{"for four hours": {4 * time.Hour, 1400}, "for three days": {3 * day, 500_000}} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.stream(1)
			w.repeat(month, month-day, 50_000, "ERROR", refused)
			w.repeat(10*day, 9*day, 50_000, "ERROR", heapSpace)
			w.repeat(c.lasted, 0, c.copies, "ERROR", poison)
			job := w.diagnose()
			top := job.RootCause
			if top == nil || top.Exception != "java.lang.NullPointerException" || !top.Ongoing || job.Partial || job.Retries == nil || job.Retries.Key != "4417" {
				t.Fatalf("got %+v with root cause %+v", job, top)
			}
			began, _ := time.Parse(time.RFC3339Nano, top.FirstSeen)
			rate := float64(c.copies) / c.lasted.Hours()
			if began.Sub(w.job.Created.Add(month-c.lasted)).Abs() > time.Second || float64(top.PerHour) < rate*0.9 || float64(top.PerHour) > rate*1.1 || top.Trend != "" && top.Trend != "steady" {
				t.Errorf("since %s, %d an hour, trend %q", top.FirstSeen, top.PerHour, top.Trend)
			}
			w.wantCallsAtMost(10)
		})
	}
}

func TestRetriesAreBlamedOnceTheyLast(t *testing.T) {
	const denied = "BigQuery insertAll error, retrying: Access Denied: Table acme-prod:sales.orders: Permission bigquery.tables.updateData denied on table acme-prod:sales.orders"
	type spell struct{ from, to time.Duration }
	endless, twoShort := []spell{{4 * time.Hour, 0}}, []spell{{4 * time.Hour, 4*time.Hour - time.Minute}, {time.Minute, 0}}
	for name, c := range map[string]struct {
		severity, text string
		spells         []spell
		rule           string
	}{
		"a denial at INFO":          {"INFO", denied, endless, "iam/bigquery"},
		"a denial":                  {"WARNING", denied, endless, "iam/bigquery"},
		"a denial that came back":   {"WARNING", denied, twoShort, "iam/bigquery"},
		"an outage":                 {"WARNING", "Retrying after " + refused, endless, "net/refused"},
		"two short outages":         {"WARNING", "Retrying after " + refused, twoShort, ""},
		"two short denials at INFO": {"INFO", denied, twoShort, ""},
	} {
		for _, copies := range []int{200, 500_000} {
			t.Run(fmt.Sprint(name, ", ", copies, " copies"), func(t *testing.T) {
				w := newWorld(t)
				w.stream(1)
				for _, s := range c.spells {
					w.repeat(s.from, s.to, copies, c.severity, c.text)
				}
				job, blamed := w.diagnose(), ""
				if job.RootCause != nil {
					blamed = job.RootCause.Rule
				}
				if blamed != c.rule || job.Partial {
					t.Errorf("blamed %q, want %q; partial: %v", blamed, c.rule, job.Partial)
				}
				w.wantCallsAtMost(10)
			})
		}
	}
}

func TestJobsListsEveryJobOfASharedOutage(t *testing.T) {
	const jobs = 30 // more than there are calls to be sure of
	w := newWorld(t)
	for n := range jobs {
		w.startStream(n)
		w.repeat(4*time.Hour, 0, 30_000, "WARNING", "Retrying after "+refused)
	}
	report, err := w.client.Jobs(t.Context(), w.scope(), time.Now().Add(-day))
	if err != nil || len(report.Jobs) != jobs {
		t.Fatalf("%d jobs are listed; %v", len(report.Jobs), err)
	}
	for _, job := range report.Jobs {
		if job.RootCause == nil && !job.Partial {
			t.Errorf("job %s is said to have no failure", job.ID)
		}
	}
}

func TestJobThatRecoveredHasNoRootCause(t *testing.T) {
	w := newWorld(t)
	w.stream(1)
	w.repeat(4*day, 3*day, 50_000, "ERROR", heapSpace)
	job := w.diagnose()
	if job.Verdict != classify.VerdictNoFailure || job.Partial || len(job.Findings) == 0 || job.Findings[0].Rule != heapRule || job.Findings[0].SetAside == "" {
		t.Errorf("got %+v", job)
	}
	w.wantCallsAtMost(10)

	// As it was then, although it has been cancelled since.
	w.Dataflow.Put(w.job.Resource(month, "CANCELLED"))
	then := &live.JobOptions{Since: time.Now().Add(-5 * day), Until: time.Now().Add(-3*day - time.Hour)}
	job = w.only(w.client.Job(t.Context(), w.ref(), then))
	if w.wantCause(job, heapRule); job.Timeline.First.Before(then.Since) || job.Timeline.Last.After(then.Until) || !job.RootCause.Ongoing {
		t.Errorf("read from %v to %v, ongoing %v", job.Timeline.First, job.Timeline.Last, job.RootCause.Ongoing)
	}
}

func TestOldCauseOfAJobThatOnlySeemedToRun(t *testing.T) {
	w := newWorld(t)
	w.Dataflow.Fail(http.StatusForbidden)
	w.log(60, "worker", "ERROR", heapSpace)
	w.log(3*24*3600, "job-message", "ERROR", workflowFailed)
	w.flood(3*24*3600+1, 5000, "system", "INFO", "Stopping a service")
	w.wantCause(w.diagnose(), heapRule)
}

func TestJobsIncludesThoseErringNow(t *testing.T) {
	w := newWorld(t)
	w.stream(1) // healthy
	w.stream(2)
	w.repeat(4*day, 3*day, 50_000, "ERROR", heapSpace)
	w.stream(3)
	w.repeat(2*day, 0, 100_000, "ERROR", heapSpace)
	erring := w.job
	w.job = fakecloud.NewJob(time.Now().Add(-2*time.Hour), 4)
	w.job.Project = "acme-test"
	w.log(3590, "worker", "ERROR", noModule)
	w.fail(workflowFailed)

	scopes := []live.Scope{{Project: "acme-prod"}, {Project: "acme-test"}}
	report, err := w.client.JobsIn(t.Context(), scopes, time.Now().Add(-day))
	w.wantCauses(report, err, map[string]string{erring.ID: heapRule, w.job.ID: noModuleRule})
	if began, _ := time.Parse(time.RFC3339Nano, report.Jobs[0].RootCause.FirstSeen); time.Since(began) < 2*day || report.Jobs[0].Partial {
		t.Errorf("erring since %v, partial %v", began, report.Jobs[0].Partial)
	}
	w.wantCallsAtMost(6)
	if got := strings.Join(w.Dataflow.Requests(), " "); !strings.Contains(got, "terminationTimeRange.startTime=") {
		t.Errorf("the list of jobs is not bounded: %s", got)
	}

	w.Dataflow.Intercept(func(r *http.Request) int {
		return map[bool]int{true: http.StatusForbidden}[strings.Contains(r.URL.Path, "acme-prod")]
	})
	if report, _ = w.client.JobsIn(t.Context(), scopes, time.Now().Add(-day)); len(report.Jobs) != 1 || report.Jobs[0].ID != w.job.ID {
		t.Errorf("with one project's jobs not listed, got %+v", report.Jobs)
	}
}

func TestAuditLogSaysWhoStoppedTheJob(t *testing.T) {
	for state, want := range map[string]string{"CANCELLED": "cancelled by ada@example.com", "DRAINED": "drained by ada@example.com", "UPDATED": "asked for by ada@example.com"} {
		t.Run(state, func(t *testing.T) {
			w := newWorld(t)
			w.flood(3000, 1_000_000, "worker", "INFO", "processed a bundle")
			w.Logging.Add(w.job.Audit(0, "dataflow.jobs.create", "deploy@example.com"))
			resource, next := w.job.Resource(time.Hour, state), fakecloud.NewJob(lateEvening.Add(40*time.Minute), 2)
			if state == "UPDATED" {
				resource.ReplacedByJobId = next.ID
				w.Logging.Add(next.Audit(0, "dataflow.jobs.create", "ada@example.com"), next.Audit(time.Hour, "dataflow.jobs.cancel", "bo@example.com"))
			} else {
				call := w.job.Audit(40*time.Minute, "dataflow.jobs.cancel", "ada@example.com")
				delete(call.Resource.Labels, "job_id") // only the request names the job
				w.Logging.Add(call)
			}
			w.Dataflow.Put(resource)
			if job := w.diagnose(); !strings.Contains(job.Ending, want) || job.RootCause != nil {
				t.Errorf("ending %q, root cause %+v", job.Ending, job.RootCause)
			}
			w.wantCallsAtMost(10)
		})
	}
}
