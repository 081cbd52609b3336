package live_test

import (
	"errors"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"github.com/google/go-cmp/cmp"
	dataflow "google.golang.org/api/dataflow/v1b3"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
	"github.com/logclassify/logclassify/rules"
)

func TestSmallJobCostsOneCall(t *testing.T) {
	w := newWorld(t)
	w.log(60, "worker", "ERROR", noModule)
	w.fail(workflowFailed)
	w.Logging.Add(fakecloud.NewJob(lateEvening, 2).Entry(0, "worker", "ERROR", heapSpace))

	ref := w.ref()
	ref.Region = "us-east1" // the logs know better
	job := w.only(w.client.Job(t.Context(), ref, nil))
	w.wantCause(job, noModuleRule)
	got := []any{job.Entries, job.Region, job.State, job.SDK, job.SDKVersion, mentions(job, "--all"), w.client.ListCalls()}
	if diff := cmp.Diff([]any{int64(2), "europe-west1", "JOB_STATE_FAILED", "python", "2.79.0", false, int64(1)}, got); diff != "" {
		t.Error(diff)
	}
	w.wantCallsAtMost(1)
}

// A haystack buries a cause. Each flood has n entries.
type haystack struct {
	name, rule string
	bury       func(w *world, n int)
}

var haystacks = []haystack{
	{"job message", noModuleRule, func(w *world, n int) {
		w.flood(10, n, "worker", "ERROR", lostContact)
		w.log(20, "job-message", "ERROR", "Error message from worker: "+noModule)
	}},
	{"warning amid job messages", oomRule, func(w *world, n int) {
		w.flood(10, n, "job-message", "INFO", "Autoscaling is enabled.")
		w.log(20, "job-message", "WARNING", oomKill)
		w.flood(30, n, "job-message", "INFO", "Autoscaling is enabled.")
	}},
	{"error amid errors, after warnings", heapRule, func(w *world, n int) {
		w.flood(10, n, "worker", "WARNING", "slow call")
		w.flood(20, n, "worker", "ERROR", lostContact)
		w.log(30, "worker", "ERROR", heapSpace)
		w.flood(40, n, "worker", "ERROR", lostContact)
	}},
	{"error before a job message's cause", heapRule, func(w *world, n int) {
		w.log(10, "worker", "ERROR", heapSpace)
		w.log(20, "job-message", "ERROR", diskFull)
	}},
	{"INFO amid start-up", noModuleRule, func(w *world, n int) {
		w.flood(10, n, "worker-startup", "INFO", "Collecting numpy")
		w.log(20, "worker-startup", "INFO", noModule)
		w.flood(30, n, "worker-startup", "INFO", "Collecting numpy")
	}},
	{"INFO in system, every part flooded", oomRule, func(w *world, n int) {
		for _, second := range []int{10, 30} {
			w.flood(second, n, "system", "INFO", "Started Session 4 of user root.")
			w.flood(second, n, "worker-startup", "INFO", "Collecting numpy")
			w.flood(second, n, "job-message", "INFO", "Autoscaling is enabled.")
			w.flood(second, n, "worker", "WARNING", "slow call")
		}
		w.log(20, "system", "INFO", oomKill)
		w.flood(40, n, "worker", "ERROR", lostContact)
	}},
	{"last error", heapRule, func(w *world, n int) {
		w.flood(10, n, "worker", "ERROR", lostContact)
		w.log(3590, "worker", "ERROR", heapSpace)
	}},
}

func (h haystack) build(w *world, n int) {
	w.flood(1, n, "worker", "INFO", "processed a bundle")
	h.bury(w, n)
	w.fail(workflowFailed)
}

func TestMillionsOfEntriesCostTenCalls(t *testing.T) {
	for _, h := range haystacks {
		t.Run(h.name, func(t *testing.T) {
			w := newWorld(t)
			h.build(w, 1_000_000)
			job := w.diagnose()
			w.wantCause(job, h.rule)
			if job.RootCause.Count != 1 {
				t.Errorf("the cause was counted %d times", job.RootCause.Count)
			}
			w.wantCallsAtMost(10)
			w.wantMissing(job, "logclassify job "+w.job.ID+" --project=acme-prod --all")
		})
	}
}

func TestFloodsOfOneKindCostAPageEach(t *testing.T) {
	w := newWorld(t)
	w.flood(1, 1_000_000, "worker", "INFO", "processed a bundle")
	w.flood(2, 1_000_000, "worker", "WARNING", "slow call")
	w.log(3590, "worker", "ERROR", heapSpace)
	w.fail(workflowFailed)
	job := w.diagnose()
	w.wantCause(job, heapRule)
	if w.wantMissing(job, "Counts are lower bounds"); job.Partial || job.RootCause.Confidence != classify.High || job.Entries > 2000 {
		t.Errorf("partial %v with confidence %s, after %d entries", job.Partial, job.RootCause.Confidence, job.Entries)
	}
}

func TestFullReadFindsTheSameCause(t *testing.T) {
	for _, h := range haystacks {
		t.Run(h.name, func(t *testing.T) {
			w := newWorld(t)
			h.build(w, 300)
			job := w.only(w.client.Job(t.Context(), w.ref(), &live.JobOptions{All: true}))
			w.wantCause(job, h.rule)
			sent := 0
			for _, call := range w.Logging.Calls() {
				sent += call.Entries
			}
			if mentions(job, "--all") || job.Entries != int64(sent) {
				t.Errorf("%d of %d entries, missing %v", job.Entries, sent, job.Missing)
			}
		})
	}
}

func TestShortAndEmptyPagesLoseNothing(t *testing.T) {
	w := newWorld(t)
	w.Logging.SetPaging(7, 2)
	w.flood(1, 200, "worker", "ERROR", lostContact)
	w.log(2, "worker", "ERROR", heapSpace)
	w.fail(workflowFailed)
	w.wantCause(w.diagnose(), heapRule)
}

const teamRules = `
version: 1
rules:
  - {id: acme/ledger, role: cause, category: config, action: retry, title: The ledger is shut, any_level: true,
     keywords: ['ledger … shut for the month'], fixes: [{text: Wait.}], examples: ['ledger eu shut for the month']}
  - {id: acme/reopened, role: marker, title: The ledger opened, clears: [acme/ledger],
     keywords: ['ledger is open again'], examples: ['ledger is open again']}
`

func withTeamRules(t *testing.T) func(*live.Options) {
	catalogue, err := rules.Parse(rules.File{Name: "team.yaml", Data: []byte(teamRules)})
	if err != nil {
		t.Fatal(err)
	}
	return func(o *live.Options) { o.Rules = catalogue }
}

func TestSearchesKnowATeamsRules(t *testing.T) {
	w := newWorld(t, withTeamRules(t))
	w.flood(1, 100_000, "worker-startup", "INFO", "Collecting numpy")
	w.log(2, "worker-startup", "INFO", "ledger eu shut for the month")
	w.flood(3, 100_000, "worker-startup", "INFO", "Collecting numpy")
	w.wantCause(w.diagnose(), "acme/ledger")

	w.log(4, "worker", "INFO", "ledger is open again")
	w.flood(5, 100_000, "worker", "INFO", "processed a bundle")
	if job := w.diagnose(); job.Verdict == classify.VerdictCause {
		t.Errorf("an error that was overcome is blamed: %+v", job.RootCause)
	}
}

func TestRefusedSearchIsReportedAsUnread(t *testing.T) {
	w := newWorld(t)
	w.flood(1, 100_000, "worker-startup", "INFO", "Collecting numpy")
	w.log(2, "worker", "ERROR", heapSpace)
	w.Logging.Intercept(func(req *loggingpb.ListLogEntriesRequest) error {
		if strings.Contains(req.Filter, "textPayload") {
			return status.Error(codes.InvalidArgument, "too complex")
		}
		return nil
	})
	job := w.diagnose()
	w.wantCause(job, heapRule)
	w.wantMissing(job, "partial", "lines below WARNING")
}

func TestDiagnosisComesWithoutTheDataflowAPI(t *testing.T) {
	for name, c := range map[string]struct {
		change func(*live.Options)
		status int
		note   string
	}{
		"denied":       {func(*live.Options) {}, http.StatusForbidden, "--role=roles/dataflow.viewer"},
		"down":         {func(*live.Options) {}, http.StatusServiceUnavailable, "try again"},
		"not emulated": {func(o *live.Options) { o.Endpoints.Dataflow = "" }, 0, "DATAFLOW_EMULATOR_HOST is not"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t, c.change)
			w.log(1, "worker", "ERROR", heapSpace)
			w.fail(workflowFailed)
			w.Dataflow.Fail(c.status)
			job := w.diagnose()
			w.wantCause(job, heapRule)
			w.wantMissing(job, c.note)
		})
	}
}

func TestSummaryServesWhenThereIsNoFullView(t *testing.T) {
	w := newWorld(t)
	w.log(1, "job-message", "INFO", "Autoscaling is enabled.")
	resource := w.job.Resource(time.Minute, "FAILED")
	resource.Environment = nil
	w.Dataflow.Put(resource)
	if job := w.diagnose(); job.State != "JOB_STATE_FAILED" || job.Verdict == classify.VerdictNoFailure {
		t.Errorf("state %q, verdict %q", job.State, job.Verdict)
	}
}

func TestStateSpendsNoLoggingQuota(t *testing.T) {
	w := newWorld(t)
	for n := range 60 {
		w.Dataflow.Put(fakecloud.NewJob(lateEvening, 100+n).Resource(0, "DONE"))
	}
	w.Dataflow.Put(w.job.Resource(time.Hour, "PAUSED"))
	ref := w.ref()
	for _, ref.Region = range []string{w.job.Region, ""} {
		if info, err := w.client.State(t.Context(), ref); err != nil || info.State != "JOB_STATE_PAUSED" {
			t.Errorf("region %q: %+v, %v", ref.Region, info, err)
		}
	}
	if got := w.Dataflow.Requests(); len(got) != 1+3 {
		t.Errorf("want one get and three pages, got %q", got)
	}
	w.wantCallsAtMost(0)
}

func TestNoEntriesIsNeverNoFailure(t *testing.T) {
	for name, c := range map[string]struct {
		age     time.Duration
		state   string
		command string
	}{
		"wrong project":  {time.Hour, "", "gcloud dataflow jobs list --project=acme-prod"},
		"past retention": {31 * 24 * time.Hour, "FAILED", "gcloud logging buckets describe _Default"},
		"excluded":       {time.Hour, "RUNNING", "gcloud logging sinks describe _Default"},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			if w.job = fakecloud.NewJob(time.Now().Add(-c.age), 1); c.state != "" {
				w.Dataflow.Put(w.job.Resource(0, c.state))
			}
			report, err := w.client.Job(t.Context(), w.ref(), nil)
			got, ok := errors.AsType[*fault.Error](err)
			if report != nil || !ok || got.Kind != fault.NoEntries || !strings.HasPrefix(got.Command, c.command) {
				t.Fatalf("got %+v, %v", report, err)
			}
			for _, listErr := range w.client.Entries(t.Context(), w.ref()) {
				if listErr.Error() != err.Error() {
					t.Errorf("Entries gave %v", listErr)
				}
			}
		})
	}
}

func (w *world) message(second int, importance, text string) {
	w.Dataflow.AddMessages(w.job.ID, &dataflow.JobMessage{
		Time: w.job.Created.Add(time.Duration(second) * time.Second).Format(time.RFC3339), MessageImportance: "JOB_MESSAGE_" + importance,
		MessageText: strings.ReplaceAll(text, "/JOB/", "/"+w.job.ID+"/"),
	})
}

func TestExcludedJobMessagesComeFromTheAPI(t *testing.T) {
	w := newWorld(t)
	w.Dataflow.Put(w.job.Resource(time.Hour, "FAILED"))
	for second := range 30 {
		w.message(second, "BASIC", "Autoscaling is enabled.")
	}
	w.message(60, "ERROR", "Error message from worker: "+noModule)
	job := w.diagnose()
	w.wantCause(job, noModuleRule)
	w.wantMissing(job, "gcloud logging")

	w.job = fakecloud.NewJob(lateEvening, 2)
	w.Dataflow.Put(w.job.Resource(time.Hour, "RUNNING"))
	w.message(1, "BASIC", "Autoscaling is enabled.")
	if report, err := w.client.Job(t.Context(), w.ref(), nil); report != nil || !fault.Is(err, fault.NoEntries) {
		t.Errorf("routine messages alone gave %+v, %v", report, err)
	}
}

func TestFailureMidwayKeepsWhatShowsAFailure(t *testing.T) {
	for text, wantReport := range map[string]bool{heapSpace: true, "processed a bundle": false} {
		t.Run(text, func(t *testing.T) {
			w := newWorld(t)
			w.flood(1, 5000, "launcher", "INFO", text)
			w.Logging.Intercept(func(*loggingpb.ListLogEntriesRequest) error {
				if len(w.Logging.Calls()) == 0 {
					return nil
				}
				return status.Error(codes.Unavailable, "outage")
			})
			report, err := w.client.Job(t.Context(), w.ref(), nil)
			if !fault.Is(err, fault.Unavailable) || (report != nil) != wantReport || wantReport && report.Stats.Unreadable != 1 {
				t.Errorf("got %+v, %v", report, err)
			}
		})
	}
}

func TestDamagedEntryIsCountedOnce(t *testing.T) {
	w := newWorld(t)
	damaged := w.job.Entry(0, "worker", "ERROR", "unreadable")
	damaged.Timestamp.Nanos = -1
	w.Logging.Add(damaged)
	w.flood(1, 1200, "worker", "ERROR", heapSpace)
	report, err := w.client.Job(t.Context(), w.ref(), nil)
	w.wantCause(w.only(report, err), heapRule)
	if report.Stats.Skipped != 1 || report.Stats.Entries != 1200 || !strings.Contains(report.Problems[0].Message, damaged.InsertId) {
		t.Errorf("got %+v, %+v", report.Stats, report.Problems)
	}
}

func TestTimeInTheIDNeedNotBeTheLogs(t *testing.T) {
	const year = 365 * 24 * time.Hour
	for name, c := range map[string]struct {
		ahead  time.Duration
		status int
	}{
		"in UTC":                        {8 * time.Hour, 0},
		"a year ahead":                  {year, 0},
		"a year ahead, without the API": {year, http.StatusForbidden},
		"a year behind":                 {-year, 0},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.job.ID = fakecloud.NewJob(lateEvening.Add(c.ahead), 1).ID
			w.Logging.Add(w.job.Serial(time.Minute, diskFull))
			w.fail(launchTimeout)
			w.Dataflow.Fail(c.status)
			w.wantCause(w.diagnose(), diskRule)
			w.wantCause(w.only(w.client.Follow(t.Context(), w.ref(), nil, nil)), diskRule)
			w.wantCause(w.only(w.client.Jobs(t.Context(), w.scope(), lateEvening)), diskRule)
			entries := 0
			for _, err := range w.client.Entries(t.Context(), w.ref()) {
				if entries++; err != nil {
					t.Error(err)
				}
			}
			if entries != 1 {
				t.Errorf("%d entries, want 1", entries)
			}
		})
	}
}

func TestEntriesOfOneTimeComeAsWritten(t *testing.T) {
	w := newWorld(t)
	w.Logging.SetPaging(3, 0)
	for i, line := range traceback {
		e := w.job.Entry(time.Second, "launcher", "INFO", line)
		e.InsertId = fmt.Sprintf("1:2:3:%d", 8+i)
		w.Logging.Add(e)
	}
	var got []string
	for e, err := range w.client.Entries(t.Context(), w.ref()) {
		if got = append(got, e.Text); err != nil {
			t.Fatal(err)
		}
	}
	if diff := cmp.Diff(traceback, got); diff != "" {
		t.Error(diff)
	}
}
