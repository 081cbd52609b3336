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
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

var traceback = []string{"Traceback (most recent call last):", `  File "/template/main.py", line 3, in <module>`, "    import pandas", noModule}

func TestLauncherCauseIsFoundInAFlood(t *testing.T) {
	for name, after := range map[string]int{"at the end": 1, "in the middle": 500_000} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.flood(1, 500_000, "launcher", "INFO", "Collecting numpy")
			for i, line := range traceback {
				w.log(10+i, "launcher", "INFO", line)
			}
			w.flood(20, after, "launcher", "INFO", "Cleaning up temporary files")
			w.fail(launchFailed)
			job := w.diagnose()
			w.wantCause(job, noModuleRule)
			w.wantMissing(job, "--all")
			w.wantCallsAtMost(10)
		})
	}
}

func TestSerialOutputIsReadOnlyWithoutACause(t *testing.T) {
	w := newWorld(t)
	w.fail(launchTimeout)
	w.Logging.Add(w.job.Serial(time.Minute, "\x1b[31m"+diskFull+"\x1b[0m"), fakecloud.NewJob(lateEvening, 2).Serial(0, oomKill))
	job := w.diagnose()
	w.wantCause(job, diskRule)
	if got := job.RootCause.Evidence[0].Text; got != diskFull || job.Entries != 2 {
		t.Errorf("evidence %q among %d entries", got, job.Entries)
	}
	w.wantCallsAtMost(2)

	w.log(5, "launcher", "INFO", noModule)
	w.wantCause(w.diagnose(), noModuleRule)
	w.wantCallsAtMost(2 + 1)
}

func TestAbsentSerialOutputSaysHowToTurnItOn(t *testing.T) {
	w := newWorld(t)
	w.fail(launchTimeout)
	job := w.diagnose()
	w.wantMissing(job, "enable_launcher_vm_serial_port_logging", "policy", "no such object", "gcloud storage ls gs://staging", "an exclusion")
	if mentions(job, "logclassify job") {
		t.Errorf("the report advises the command that made it: %+v", job.Missing)
	}
	w.wantCallsAtMost(3)
}

func TestLauncherOfTheSameSecond(t *testing.T) {
	twin, triplet := fakecloud.NewJob(lateEvening, 2), fakecloud.NewJob(lateEvening, 3)
	for name, c := range map[string]struct {
		add      func(*fakecloud.Logging)
		borrowed bool
	}{
		"is used with a warning":       {func(*fakecloud.Logging) {}, true},
		"is not used if another job's": {func(l *fakecloud.Logging) { l.Add(twin.Entry(0, "job-message", "INFO", "Queued.")) }, false},
		"is not used if one of two":    {func(l *fakecloud.Logging) { l.Add(triplet.Serial(0, "booting")) }, false},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.fail(launchTimeout)
			w.Logging.Add(twin.Serial(time.Minute, diskFull))
			c.add(w.Logging)
			job := w.diagnose()
			if (job.RootCause.Rule == diskRule) != c.borrowed || mentions(job, "only the time prefix") != c.borrowed ||
				c.borrowed && job.RootCause.Confidence == classify.High {
				t.Errorf("root cause %+v, missing %+v", job.RootCause, job.Missing)
			}
		})
	}
}

const (
	consoleAt = "Console log from launcher will be available at gs://staging/tmp/template_launches/JOB/console_logs."
	exited    = "Error: Template launch failed: exit status 1"
)

// excludeLauncher fails a launch whose output reached only the staging bucket.
func (w *world) excludeLauncher() {
	var object strings.Builder
	for i, line := range append(traceback[:4:4], exited) {
		fmt.Fprintf(&object, `{"container_id":"c1","severity":"INFO","time":"2026/03/05 07:39:0%d.000000","line":"exec.go:66","message":%q}`+"\n", i, line)
	}
	w.Storage.Put("staging", "tmp/template_launches/"+w.job.ID+"/console_logs", []byte(object.String()))
	w.log(40, "launcher", "ERROR", exited)
	w.fail(launchFailed)
}

func TestConsoleLogsStandInForExcludedOutput(t *testing.T) {
	for name, c := range map[string]struct {
		announce func(*world)
		entries  int64
	}{
		"path in Logging": {func(w *world) { w.log(1, "job-message", "INFO", consoleAt) }, 7},
		"path in the API": {func(w *world) { w.message(1, "BASIC", consoleAt); w.message(3600, "ERROR", launchFailed) }, 7},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			w.excludeLauncher()
			c.announce(w)
			job := w.diagnose()
			w.wantCause(job, noModuleRule)
			if source := job.RootCause.Evidence[0].Source; !strings.HasSuffix(source, "/console_logs") || job.Entries != c.entries {
				t.Errorf("source %q, %d entries", source, job.Entries)
			}
		})
	}
}

func TestUnreadableConsoleLogsLeaveANote(t *testing.T) {
	for note, change := range map[string]func(*live.Options){
		"--role=roles/storage.objectViewer": func(*live.Options) {},
		"logclassify scan gs://staging/":    func(o *live.Options) { o.Endpoints.Storage = "" },
	} {
		t.Run(note, func(t *testing.T) {
			w := newWorld(t, change)
			w.excludeLauncher()
			w.log(1, "job-message", "INFO", consoleAt)
			w.Storage.Fail(http.StatusForbidden)
			w.wantMissing(w.diagnose(), note)
		})
	}
}

func TestAnotherJobsConsoleLogsAreLeftAlone(t *testing.T) {
	w := newWorld(t)
	w.excludeLauncher()
	w.log(1, "job-message", "INFO", strings.Replace(consoleAt, "JOB", fakecloud.NewJob(lateEvening, 2).ID, 1))
	if w.diagnose(); len(w.Storage.Requests()) > 0 {
		t.Errorf("requests: %q", w.Storage.Requests())
	}
}

func TestLaunchersOfAPacificDay(t *testing.T) {
	w := newWorld(t)
	morning, nextDay := fakecloud.NewJob(lateEvening.Add(-23*time.Hour), 2), fakecloud.NewJob(lateEvening.Add(time.Hour), 3)
	succeeded := fakecloud.NewJob(lateEvening, 4)
	w.Dataflow.Put(succeeded.Resource(time.Hour, "DONE"))
	w.Logging.Add(w.job.Serial(time.Hour, diskFull), morning.Serial(0, oomKill), nextDay.Serial(0, heapSpace), succeeded.Serial(0, diskFull))

	report, err := w.client.Launchers(t.Context(), w.scope(), lateEvening)
	w.wantCauses(report, err, map[string]string{w.job.ID: diskRule, morning.ID: oomRule, succeeded.ID: ""})

	_, err = w.client.Launchers(t.Context(), live.Scope{Project: w.job.Project, Region: "us-east1"}, lateEvening)
	if !fault.Is(err, fault.NoEntries) || !strings.Contains(err.Error(), "launcher-20260304*") {
		t.Errorf("another region gave %v", err)
	}
}
