package cli

import (
	"cmp"
	"context"
	"encoding/json"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	dataflow "google.golang.org/api/dataflow/v1b3"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

// A cloudRun is the command, with a fake cloud that holds one failed launch.
type cloudRun struct {
	*fakecloud.Cloud
	job fakecloud.Job
	env map[string]string
}

func newCloudRun(t *testing.T) *cloudRun {
	r := &cloudRun{fakecloud.Start(t), fakecloud.NewJob(time.Date(2026, 3, 5, 7, 38, 29, 0, time.UTC), 1), map[string]string{}}
	for i, line := range []string{
		"Executing: python main.py --password=hunter2secret", "Traceback (most recent call last):",
		`  File "/template/main.py", line 3, in <module>`, "ModuleNotFoundError: No module named 'pandas'",
	} {
		e := r.job.Entry(time.Duration(i)*time.Millisecond, "launcher", "INFO", line)
		r.Logging.Add(e)
		r.Storage.Put("sink", "dataflow.googleapis.com/launcher/"+e.InsertId+".json", fakecloud.JSON(e))
	}
	r.Logging.Add(
		r.job.Entry(time.Minute, "job-message", "ERROR", "Error occurred in the launcher container: Template launch failed. See console logs."),
		r.job.Serial(0, "write /var/lib/docker/tmp/layer: no space left on device"),
	)
	r.Dataflow.Put(r.job.Resource(time.Minute, "FAILED"))
	return r
}

// run runs a command line in which JOB stands for the job's id.
func (r *cloudRun) run(ctx context.Context, line string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	getenv := func(name string) string { return cmp.Or(r.env[name], r.Getenv(name)) }
	status = Run(ctx, strings.Fields(strings.ReplaceAll(line, "JOB", r.job.ID)), strings.NewReader(""), &out, &errs, getenv)
	return status, out.String(), errs.String()
}

func TestCloudCommands(t *testing.T) {
	const (
		cause = "root cause[deps/python-module]"
		view  = "projects/acme-logs/locations/eu/buckets/central/views/_AllLogs"
		url   = "https://console.cloud.google.com/dataflow/jobs/europe-west1/JOB;step=?project="
	)
	inProject := func(id string) func(*cloudRun) {
		return func(r *cloudRun) { r.env["CLOUDSDK_CORE_PROJECT"] = id }
	}
	for _, c := range []struct {
		line           string
		prepare        func(*cloudRun)
		status         int
		stdout, stderr string
	}{
		{"job JOB --project acme-prod", nil, 0, cause, ""},
		{"job JOB --project acme-prod --all --exit-code", nil, 3, cause, ""},
		{"job JOB", inProject("acme-prod"), 0, cause, ""},
		{"job " + url + "acme-prod", inProject("other"), 0, cause, ""},
		{"job " + url + "other --project acme-prod", nil, 0, cause, ""},
		{"job JOB --project acme-prod --follow", nil, 0, "seen cause[deps/python-module]", "Ctrl-C"},
		{"job JOB --project acme-prod", func(r *cloudRun) { r.Dataflow.Fail(http.StatusForbidden) }, 0, "roles/dataflow.viewer", ""},
		{"jobs --project acme-prod --since 2026-03-01", nil, 0, cause, ""},
		{"jobs --project acme-prod --since 1s", nil, 0, "No jobs", "no job in acme-prod is paused or has failed"},
		{"job JOB --project acme-prod --since 2026-03-05 --until 2026-03-06", nil, 0, cause, ""},
		{"job orders-1 --project acme-prod", nil, 0, cause, ""},
		{"logs --job orders-1 --project acme-prod", nil, 0, "Executing: python main.py", ""},
		{"job JOB --project acme-prod --log-view " + view, func(r *cloudRun) { r.Logging.Route("acme-prod", view) }, 0, cause, ""},
		{"jobs --project other --project acme-prod --since 2026-03-01", nil, 0, cause, ""},
		{"serial --project acme-prod --date 20260304", nil, 0, "root cause[disk/full]", ""},
		{"serial --project acme-prod --job JOB", nil, 0, "root cause[disk/full]", ""},
		{"jobs --project acme-prod --since 2026-03-01", func(r *cloudRun) { r.Logging.Route("acme-prod", view) }, 0, "job/failed", "no log was found for 1 of the jobs"},
		{"scan gs://sink/dataflow.googleapis.com/", nil, 0, cause, ""},
		{"logs --job JOB --project acme-prod", nil, 0, "Executing: python main.py", ""},
		{"logs --job JOB --project acme-prod --min-severity error --format json", nil, 0, `\nModuleNotFoundError: No module`, ""},

		{"job JOB --project acme-prod --since 2026-03-06", nil, 1, "", "within the period asked for"},
		{"job JOB --project acme-prod --until 2026-03-01", nil, 1, "", "within the period asked for"},
		{"job JOB --project acme-prod --until 1h --follow", nil, 2, "", "follow until"},
		{"job orders-2 --project acme-prod", nil, 1, "", `no job named "orders-2"`},
		{"job JOB --project other", nil, 1, "", "gcloud dataflow jobs list --project=other"},
		{"job JOB --project other --follow", nil, 1, "", "has no log entries"},
		{"logs --job JOB --project other", nil, 1, "", "has no log entries"},
		{"serial --project acme-prod --date 20260305", nil, 1, "", "enable_launcher_vm_serial_port_logging"},
		{"scan gs://sink/nothing", nil, 1, "", "gcloud storage ls gs://sink"},
		{"jobs --project acme-prod --since 2026-03-01", func(r *cloudRun) { r.Logging.Fail(status.Error(codes.PermissionDenied, "no")) },
			1, "", "--role=roles/logging.viewer"},

		{"job", nil, 2, "", "one job id"},
		{"job JOB", nil, 2, "", "add --project"},
		{"job 2026-03-04_23 --project acme-prod", nil, 2, "", "gcloud dataflow jobs list"},
		{"job JOB --project acme-prod --project other", nil, 2, "", "one --project"},
		{"job JOB --project acme-prod --log-view central", nil, 2, "", "not a log view"},
		{`job JOB --project acme"prod`, nil, 2, "", "not a project id"},
		{"jobs --project acme-prod --since yesterday", nil, 2, "", "such as 90m"},
		{"serial --project acme-prod --date 20261304", nil, 2, "", "YYYYMMDD"},
	} {
		t.Run(c.line, func(t *testing.T) {
			r := newCloudRun(t)
			if c.prepare != nil {
				c.prepare(r)
			}
			status, stdout, stderr := r.run(t.Context(), c.line)
			if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) ||
				c.stdout == "" && stdout != "" || strings.Contains(stdout, "hunter2") {
				t.Errorf("status %d\nstdout:\n%s\nstderr:\n%s", status, stdout, stderr)
			}
		})
	}
}

func TestWhatTheAPIKnowsReachesEveryFormat(t *testing.T) {
	const account, bug = "etl@acme-prod.iam.gserviceaccount.com", "https://github.com/apache/beam/issues/32169"
	markUp := regexp.MustCompile("[\\\\`]|</?(span|code|wbr)[^>]*>")
	for text, fix := range map[string]string{
		"403 Forbidden: Permission 'storage.objects.get' denied on gs://acme-in/a.csv":                                                                         "serviceAccount:" + account,
		"Timed out waiting for an update from the worker. Subnetwork does not have Private Google Access, which is required for usage of private IP addresses": "update etl --project=acme-host",
		"java.lang.OutOfMemoryError: Java heap space":                                                                                                          "were n2-standard-2",
	} {
		r := newCloudRun(t)
		r.job = fakecloud.NewJob(r.job.Created, 2)
		r.Logging.Add(r.job.Entry(time.Minute, "job-message", "ERROR", "Workflow failed. Causes: "+text))
		resource := r.job.Resource(time.Minute, "FAILED")
		resource.Environment.ServiceAccountEmail = account
		resource.Environment.WorkerPools = []*dataflow.WorkerPool{{MachineType: "n2-standard-2",
			Subnetwork: "https://www.googleapis.com/compute/v1/projects/acme-host/regions/europe-west1/subnetworks/etl"}}
		sdk := resource.JobMetadata.SdkVersion
		sdk.SdkSupportStatus, sdk.Bugs = "DEPRECATED", []*dataflow.SdkBug{{Type: "DATALOSS", Severity: "SEVERE", Uri: bug}}
		r.Dataflow.Put(resource)
		for _, format := range formats {
			_, stdout, _ := r.run(t.Context(), "job JOB --project acme-prod --format "+format)
			stdout = strings.ToLower(strings.Join(strings.Fields(markUp.ReplaceAllString(stdout, "")), " "))
			for _, want := range []string{fix, bug, "deprecated", "https://console.cloud.google.com/dataflow/jobs/europe-west1/" + r.job.ID} {
				if !strings.Contains(stdout, strings.ToLower(want)) {
					t.Errorf("%s lacks %q:\n%.2000s", format, want, stdout)
				}
			}
		}
	}
}

func TestPartialVerdictSaysSoInEveryFormat(t *testing.T) {
	r := newCloudRun(t)
	r.Logging.Fail(status.Error(codes.PermissionDenied, "no"))
	r.Dataflow.AddMessages(r.job.ID, &dataflow.JobMessage{Time: r.job.Created.Format(time.RFC3339),
		MessageImportance: "JOB_MESSAGE_ERROR", MessageText: "Workflow failed. Causes: java.lang.OutOfMemoryError: Java heap space"})
	for _, format := range formats {
		status, stdout, _ := r.run(t.Context(), "job JOB --project acme-prod --format "+format)
		if status != 1 || !strings.Contains(stdout, "memory/java-heap") || !strings.Contains(strings.ToLower(stdout), "partial") {
			t.Errorf("%s: status %d\n%.2000s", format, status, stdout)
		}
	}
}

func TestProjectDefaultsToGclouds(t *testing.T) {
	r, dir := newCloudRun(t), t.TempDir()
	r.env["CLOUDSDK_CONFIG"] = dir
	err := os.CopyFS(dir, fstest.MapFS{
		"active_config":                 {Data: []byte("work\r\n")},
		"configurations/config_default": {Data: []byte("[core]\nproject = other\n")},
		"configurations/config_work":    {Data: []byte("[billing]\r\nproject = other\r\n\r\n[core]\r\naccount = a@example.com\r\nproject = acme-prod\r\n")},
	})
	if status, _, stderr := r.run(t.Context(), "job JOB"); status != 0 || err != nil {
		t.Errorf("status %d, %v: %s", status, err, stderr)
	}
	r.env["CLOUDSDK_ACTIVE_CONFIG_NAME"] = "default"
	if _, _, stderr := r.run(t.Context(), "job JOB"); !strings.Contains(stderr, `project "other"`) {
		t.Errorf("another configuration gave %s", stderr)
	}
}

func TestCloudFollowReportsWhenInterrupted(t *testing.T) {
	r := newCloudRun(t)
	r.job = fakecloud.NewJob(r.job.Created, 2)
	r.Logging.Add(r.job.Entry(0, "worker", "ERROR", "java.lang.OutOfMemoryError: Java heap space"))
	ctx, interrupt := context.WithCancel(t.Context())
	r.Dataflow.Intercept(func(*http.Request) int {
		if len(r.Logging.Calls()) > 0 {
			interrupt()
		}
		return 0
	})

	status, stdout, stderr := r.run(ctx, "job JOB --project acme-prod --follow --format json")
	var report classify.Report
	if err := json.Unmarshal([]byte(stdout), &report); err != nil || status != 0 || report.Jobs[0].RootCause.Rule != "memory/java-heap" {
		t.Errorf("status %d, %v\nstdout:\n%s\nstderr:\n%s", status, err, stdout, stderr)
	}
}

func TestCloudWithoutCredentials(t *testing.T) {
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", filepath.Join(t.TempDir(), "missing.json"))
	t.Setenv("STORAGE_EMULATOR_HOST", "")
	for _, line := range []string{"job 2026-03-04_01_00_07-4417 --project acme-prod", "jobs --project acme-prod", "scan gs://sink"} {
		var stdout, stderr strings.Builder
		status := Run(t.Context(), strings.Fields(line), strings.NewReader(""), &stdout, &stderr, func(string) string { return "" })
		if status != 1 || stdout.Len() > 0 || !strings.Contains(stderr.String(), "gcloud auth application-default login") {
			t.Errorf("%s: status %d\nstdout:\n%s\nstderr:\n%s", line, status, &stdout, &stderr)
		}
	}
}

func TestCloudSinceAcceptsPeriodsAndTimes(t *testing.T) {
	now := time.Date(2026, 3, 8, 12, 0, 0, 0, time.UTC)
	for text, want := range map[string]string{
		"90m": "03-08 10:30", "7d": "03-01 12:00", "2026-03-02": "03-02 00:00", "2026-03-02T05:00:00+01:00": "03-02 04:00",
		"": "", "7": "", "-1h": "", "0d": "", "2026-04-01": "",
	} {
		since, ok := parseSince(text, now)
		if ok != (want != "") || ok && since.UTC().Format("01-02 15:04") != want {
			t.Errorf("%q: got %v, %v", text, since, ok)
		}
	}
}
