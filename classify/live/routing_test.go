package live_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"

	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const centralView = "projects/acme-logs/locations/eu/buckets/central/views/_AllLogs"

func TestLogViewIsReadInPlaceOfTheProject(t *testing.T) {
	w := newWorld(t, func(o *live.Options) { o.LogViews = []string{centralView} })
	w.Logging.Route(w.job.Project, centralView)
	w.log(60, "worker", "ERROR", noModule)
	w.fail(workflowFailed)
	w.wantCause(w.diagnose(), noModuleRule)
	w.wantCause(w.only(w.client.Jobs(t.Context(), w.scope(), lateEvening)), noModuleRule)

	w.Logging.SetRouter([]*loggingpb.LogSink{{Name: "central", Destination: "logging.googleapis.com/projects/acme-logs/locations/eu/buckets/central"}}, nil)
	unlogged := live.Ref{Project: w.job.Project, ID: fakecloud.NewJob(lateEvening, 2).ID}
	if _, err := w.client.Job(t.Context(), unlogged, nil); !fault.Is(err, fault.NoEntries) || strings.Contains(err.Error(), centralView) {
		t.Errorf("got %v; want no advice to read the view that was read", err)
	}

	w.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
	const grant = "gcloud logging views add-iam-policy-binding _AllLogs --bucket=central --location=eu --project=acme-logs"
	if _, err := w.client.Job(t.Context(), w.ref(), nil); err == nil || !strings.Contains(err.Error(), grant) {
		t.Errorf("a denial gave %v", err)
	}
}

func TestNoEntriesSaysWhereTheLogsWent(t *testing.T) {
	const own = "logging.googleapis.com/projects/acme-prod/locations/global/buckets/_Default"
	usual := &loggingpb.LogSink{Name: "_Default", Destination: own, Filter: `NOT LOG_ID("cloudaudit.googleapis.com/activity") AND NOT LOG_ID("externalaudit.googleapis.com/activity")`}
	unrelated := &loggingpb.LogSink{Name: "gke", Destination: "storage.googleapis.com/gke-logs", Filter: `resource.type="k8s_container"`}
	for name, c := range map[string]struct {
		sinks      []*loggingpb.LogSink
		exclusions []*loggingpb.LogExclusion
		want       []string
	}{
		"a central bucket": {[]*loggingpb.LogSink{{Name: "_Default", Destination: own, Disabled: true}, unrelated,
			{Name: "central", Destination: "logging.googleapis.com/projects/acme-logs/locations/eu/buckets/central"}}, nil,
			[]string{"_Default sink is disabled", "--project=acme-prod --log-view=" + centralView}},
		"Cloud Storage": {[]*loggingpb.LogSink{usual, {Name: "cold", Destination: "storage.googleapis.com/cold", Filter: `resource.type="dataflow_step"`}}, nil,
			[]string{"logclassify scan gs://cold/dataflow.googleapis.com/ --job="}},
		"an exclusion": {[]*loggingpb.LogSink{usual, unrelated}, []*loggingpb.LogExclusion{
			{Name: "thrift", Filter: `resource.type="dataflow_step"`}, {Name: "gke", Filter: `resource.type="k8s_node"`}},
			[]string{`exclusion "thrift" drops`, "gcloud logging sinks describe _Default"}},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.Logging.SetRouter(c.sinks, c.exclusions)
			w.Logging.Add(w.job.Audit(0, "dataflow.jobs.create", "ada@example.com")) // which no routing removes
			w.Dataflow.Put(w.job.Resource(time.Hour, "FAILED"))
			_, err := w.client.Job(t.Context(), w.ref(), nil)
			for _, want := range c.want {
				if !fault.Is(err, fault.NoEntries) || !strings.Contains(err.Error(), want) || strings.Contains(err.Error(), "gke") {
					t.Errorf("got %v; want %q", err, want)
				}
			}
		})
	}
}

func TestDeniedLoggingLeavesTheAPIAndTheBucket(t *testing.T) {
	for name, build := range map[string]func(*world){
		"an error after 1,000 routine messages": func(w *world) {
			for second := range 1000 {
				w.message(second, "DEBUG", "Fusing consumer Parse into Read")
			}
			w.message(3590, "ERROR", "Error message from worker: "+noModule)
			w.fail(workflowFailed)
		},
		"a launch": func(w *world) {
			w.excludeLauncher()
			w.message(1, "BASIC", consoleAt)
			w.message(3600, "ERROR", launchFailed)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			build(w)
			w.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
			report, err := w.client.Job(t.Context(), w.ref(), nil)
			job := w.only(report, nil)
			w.wantCause(job, noModuleRule)
			if w.wantMissing(job, "--role=roles/logging.viewer"); !fault.Is(err, fault.Denied) || !job.Partial || job.RootCause.Confidence == classify.High {
				t.Errorf("%v, partial %v, confidence %s", err, job.Partial, job.RootCause.Confidence)
			}
		})
	}
}

func TestDeniedLoggingHidesNoFailedOrPausedJob(t *testing.T) {
	w := newWorld(t)
	w.message(3590, "ERROR", "Error message from worker: "+noModule)
	w.fail(workflowFailed)
	for n, state := range []string{"FAILED", "PAUSED", "RUNNING"} {
		w.Dataflow.Put(fakecloud.NewJob(lateEvening, 2+n).Resource(time.Hour, state))
	}
	w.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
	report, err := w.client.Jobs(t.Context(), w.scope(), lateEvening)
	if !fault.Is(err, fault.Denied) || len(report.Jobs) != 3 || slices.ContainsFunc(report.Jobs, func(job classify.Job) bool { return !job.Partial }) {
		t.Errorf("%v; got %+v, want all but the running job, as partial", err, report)
	}
}

func TestSerialOutputIsReadWhenOnlyTheAPIShowsAFailedLaunch(t *testing.T) {
	w := newWorld(t)
	w.log(1, "job-message", "INFO", "Queued.")
	w.Logging.Add(w.job.Serial(time.Minute, diskFull))
	w.Dataflow.Put(w.job.Resource(12*time.Minute, "FAILED"))
	w.wantCause(w.diagnose(), diskRule)
}
