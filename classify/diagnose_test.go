package classify

import (
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
)

func TestDiagnosis(t *testing.T) {
	refused := traceback("fetch", "connect()", "ConnectionRefusedError: [Errno 111] Connection refused")
	check(t, []scenario{
		{"cause over symptom", []string{"2990 worker ERROR java.lang.OutOfMemoryError: Java heap space", fourFailures},
			answer{"cause memory/java-heap high", "resource", "FAILED", "OutOfMemoryError: Java heap space"}},
		{"step names are not evidence", []string{fourFailures},
			answer{"symptom job/work-item-failed high", "code", "FAILED", "work item has failed 4 times"}},
		{"nor are source lines", []string{"50 launcher INFO " + traceback("<module>", `raise KeyError("No space left on device")`, "KeyError: 3"), exited},
			answer{"cause family/programming-error medium", "code", "FAILED", "KeyError: 3"}},
		{"nor are options", []string{"5 launcher INFO Executing: python main.py --note=No space left on device", launchFailed},
			answer{"symptom launch/failed high", "code", "FAILED", "Error occurred in the launcher container"}},
		{"nor are quoted records", []string{`5 worker ERROR Dropped record {"note":"Connection refused"}`},
			answer{"unknown unknown/error low", "", "", "Dropped record {\"note\":\"Connection refused\"}"}},
		{"the fatal exception beats a caught one", []string{"10 launcher INFO ERROR:root:no cache\n" + refused, "50 launcher INFO " + traceback("<module>", "f()", "IndexError: 3"), exited},
			answer{"cause family/programming-error medium", "code", "FAILED", "IndexError: 3"}},
		{"a retried warning is not blamed", []string{"10 launcher INFO WARNING:root:retrying\n" + refused, launchFailed},
			answer{"symptom launch/failed high", "code", "FAILED", "Error occurred in the launcher container"}},
		{"nor is a retried error, if the launch went on", []string{"10 launcher INFO ERROR:root:attempt 1 of 3\n" + refused},
			answer{"no-failure", "", "", ""}},
		{"a program's last word", []string{"50 launcher INFO bucket acme-in does not exist", exited},
			answer{"cause family/missing-resource medium", "config", "FAILED", "does not exist"}},
		{"log.Fatal through slog", []string{`50 launcher INFO time=2026-03-04T09:00:57Z level=INFO msg="Failed: dial tcp 10.0.0.1:5432: i/o timeout"`, exited},
			answer{"cause net/connect-timeout high", "network", "FAILED", "dial tcp 10.0.0.1:5432: i/o timeout"}},
		{"the retried error that pip's failure came from", []string{
			"10 worker-startup INFO WARNING: Retrying after connection broken by 'NewConnectionError(Failed to establish a new connection: [Errno 101] Network is unreachable)': /simple/acme/",
			"20 worker-startup INFO ERROR: No matching distribution found for acme"},
			answer{"cause net/no-egress medium", "network", "", "Failed to establish a new connection: [Errno 101]"}},
		{"another job's outcome", []string{`5 worker INFO Upstream job is in state JOB_STATE_DONE`, "9 worker ERROR No space left on device"},
			answer{"cause disk/full high", "resource", "", "No space left on device"}},
		{"a quoted failure", []string{"5 worker INFO Received: Workflow failed. The job failed because a work item has failed 4 times"},
			answer{"no-failure", "", "", ""}},
		{"quoted data", []string{`5 worker ERROR ValueError: Invalid status "Connection refused" in order 7`},
			answer{"cause family/exception medium", "code", "", "ValueError: Invalid status \"Connection refused\" in order 7"}},
		{"an identifier", []string{"5 worker ERROR AttributeError: 'Plan' object has no attribute 'rate_limit_exceeded'"},
			answer{"cause family/programming-error medium", "code", "", "AttributeError: 'Plan' object has no attribute 'rate_limit_exceeded'"}},
		{"the nearest error, though the service was slow to give up", []string{"1 worker ERROR Connection refused", "2700 worker ERROR KeyError: 3", fourFailures},
			answer{"cause family/programming-error medium", "code", "FAILED", "KeyError: 3"}},
		{"what failed the attempt beats what was caught", []string{"2990 worker ERROR metrics push: java.net.UnknownHostException: stats",
			"2991 job-message ERROR Error message from worker: java.lang.NullPointerException", fourFailures},
			answer{"cause family/programming-error medium", "code", "FAILED", "java.lang.NullPointerException"}},
		{"an item's failure, logged as a warning", []string{"9 harness WARNING Completed work item 7 UNSUCCESSFULLY: " + refused},
			answer{"cause net/refused high", "network", "", "Connection refused"}},
		{"a traceback that the program survived", []string{"1 launcher INFO " + traceback("<module>", "import ujson", "ModuleNotFoundError: No module named 'ujson'"),
			"2 launcher INFO INFO:root:using json", "60 launcher INFO python failed with exit status 137"},
			answer{"cause launch/killed medium", "resource", "FAILED", "failed with exit status 137"}},
		{"still retrying at the timeout", []string{"9 launcher INFO WARNING:root:retrying: [Errno 101] Network is unreachable", timedOut},
			answer{"cause net/no-egress medium", "network", "FAILED", "[Errno 101] Network is unreachable"}},
		{"a graph written too late", []string{"9 launcher INFO Executing: java Main", "719 launcher INFO Template successfully created.", timedOut},
			answer{"symptom launch/polling-timeout high", "stall", "FAILED", "Timeout in polling"}},
		{"pip had returned", []string{"9 launcher INFO INFO:root:Executing command: ['python', '-m', 'pip', 'download']", "99 launcher INFO INFO:root:listing", timedOut},
			answer{"symptom launch/polling-timeout high", "stall", "FAILED", "Timeout in polling"}},
		{"later success", []string{"10 worker ERROR java.lang.OutOfMemoryError: Java heap space", "99 job-message DEBUG Executing success step success3"},
			answer{"no-failure", "", "DONE", ""}},
		{"own recovery", []string{stockout, "99 job-message DEBUG Workers have started successfully."},
			answer{"no-failure", "", "", ""}},
		{"recovery before the failure", []string{"5 job-message DEBUG Workers have started successfully.", stockout},
			answer{"cause pool/stockout high", "quota", "", "ZONE_RESOURCE_POOL_EXHAUSTED"}},
		{"routine progress clears nothing", []string{"10 worker ERROR No space left on device", "99 job-message INFO Finished operation Read", "99 job-message DEBUG Workers have started successfully."},
			answer{"cause disk/full high", "resource", "", "No space left on device"}},
		{"the error before the failure, not the commonest", []string{"1 worker ERROR java.net.UnknownHostException: geo", "2 worker ERROR java.net.UnknownHostException: geo",
			"2990 worker ERROR java.lang.ClassCastException: x\n\tat a.B.c(B.java:1)", fourFailures},
			answer{"cause family/programming-error medium", "code", "FAILED", "java.lang.ClassCastException: x"}},
		{"an error long before is less sure", []string{"1 worker ERROR No space left on device", fourFailures},
			answer{"cause disk/full medium", "resource", "FAILED", "No space left on device"}},
		{"a stall yields to an exception", []string{"1 worker WARNING Operation ongoing in step A for at least 5m", "9 worker ERROR a.OddException: x\n\tat a.B.c(B.java:1)"},
			answer{"cause family/exception medium", "code", "", "a.OddException: x"}},
		{"a wrapper's tail", []string{"9 job-message ERROR Workflow failed. Causes: the widget service said PERMISSION_DENIED"},
			answer{"cause family/permission medium", "permission", "FAILED", "PERMISSION_DENIED"}},
		{"quota as a 403", []string{`9 worker ERROR a.ApiException: 403 Forbidden {"reason" : "dailyLimitExceeded"}`},
			answer{"cause family/quota medium", "quota", "", "dailyLimitExceeded"}},
		{"information is not an error", []string{"9 worker INFO Handler installed for No space left on device"},
			answer{"no-failure", "", "", ""}},
		{"a kernel kill is, at any level", []string{"9 system INFO Out of memory: Killed process 12 (python) total-vm:1kB"},
			answer{"cause memory/kernel-kill high", "resource", "", "Out of memory: Killed process"}},
		{"infrastructure grumbles", []string{"9 kubelet ERROR the volume plugin sulked"},
			answer{"no-failure", "", "", ""}},
		{"a start-up trace, line by line", []string{"9 worker-startup INFO " + traceback("<module>", "f()", "acme.Odd: no")},
			answer{"cause family/exception medium", "code", "", "acme.Odd: no"}},
	})
}

// checkRules checks which rule names each message. An empty id stands for no failure.
func checkRules(t *testing.T, opts *Options, ids map[string]string) {
	t.Helper()
	for text, want := range ids {
		got := ""
		if f := Message(text, opts); f != nil {
			got = f.Rule
		}
		if got != want {
			t.Errorf("%q goes to %q, want %q", text, got, want)
		}
	}
}

func TestMessages(t *testing.T) {
	checkRules(t, nil, map[string]string{
		"java.lang.RuntimeException: something went badly wrong here: java.lang.NoSuchM\nethodError: a.B.c()":                                "deps/java-linkage",
		"Error: the disk of this worker has filled up completely, so there is No space\nleft on device":                                      "disk/full",
		`"failed to \"StartContainer\" for \"sdk-0-0\" with ImagePullBackOff"`:                                                               "container/pull-failed",
		"flag provided but not defined: -machine_type":                                                                                       "launch/go-machine-type",
		"Failed to read the job file : gs://b/job_object with error message: Unable to open template file":                                   "launch/job-file-unreadable",
		"WARNING:root:Falling back: No module named 'ujson'":                                                                                 "",
		"BeamIOError: Match operation failed with exceptions {'gs://b': ValueError('GCS path must be in the form gs://<bucket>/<object>.')}": "gcs/bad-path",
		"The cache was not found; this is expected on a first run.":                                                                          "",
		"All is well.":                   "",
		"Processed 10 records, 0 errors": "",
		"":                               "",
	})
}

func TestFixesUseTheLogsValuesAndTheJobsSDK(t *testing.T) {
	for sdk, want := range map[string]string{"java": "jobName, templateLocation", "python": "job_name, template_location"} {
		job := analyze(t, entries("1 launcher INFO Executing: "+sdk+" x", "9 job-message ERROR Failed to read the job file : gs://b/job_object")).Report().Jobs[0]
		if fixes := fmt.Sprint(job.RootCause.Fixes); job.SDK != sdk || !strings.Contains(fixes, want) || strings.Count(fixes, "runner,") != 1 {
			t.Errorf("%s: the SDK is %q and the fixes are %s", sdk, job.SDK, fixes)
		}
	}
	f := Message("The template parameters are invalid. Details: a: Unrecognized parameter b: Unrecognized parameter", nil)
	if fixes := fmt.Sprint(f.Fixes); !strings.Contains(fixes, `{"name": "a", "isOptional": true`) || !strings.Contains(fixes, `{"name": "b",`) {
		t.Errorf("the fixes are %s", fixes)
	}
}

func TestUnknownErrorsAreGroupedByText(t *testing.T) {
	job := analyze(t, entries("1 worker ERROR shard 17 sulked", "2 worker ERROR the moon is full", "3 worker ERROR shard 9f3 sulked")).Report().Jobs[0]
	if job.RootCause.Count != 2 || len(job.Findings) != 1 || job.Findings[0].Evidence[0].Text != "the moon is full" {
		t.Errorf("got %+v and %+v", job.RootCause, job.Findings)
	}
}

func TestAFailedJobIsNeverWithoutAFinding(t *testing.T) {
	description := logparse.Entry{JobID: testJob, Job: &logparse.JobInfo{State: dataflow.Failed}}
	job := analyze(t, append(entries("1 worker INFO up"), description)).Report().Jobs[0]
	if job.Verdict != VerdictSymptom || job.RootCause.Rule != "job/failed" || job.Entries != 1 {
		t.Errorf("got %+v", job)
	}
}

func TestAMatchSurvivesInOutputTooLongToKeep(t *testing.T) {
	filler := "launcher INFO " + strings.Repeat("Could not copy a file\n", 3000)
	job := analyze(t, entries("1 "+filler, "2 launcher INFO flag provided but not defined: -x", "3 "+filler, launchFailed)).Report().Jobs[0]
	if job.RootCause.Rule != "launch/go-flag-undefined" {
		t.Errorf("got %+v", job.RootCause)
	}
	job = analyze(t, entries("1 "+filler, launchFailed)).Report().Jobs[0]
	if !strings.Contains(fmt.Sprint(job.Missing), "matched line by line") {
		t.Errorf("the overflow is not reported: %v", job.Missing)
	}
}

func TestSecretsAreMaskedBeforeTextIsCut(t *testing.T) {
	const secret = "Tr0ub4dor-and-3"
	for _, padding := range []int{0, 560, 580, 590, gather.LongestSample / 2, gather.LongestSample} {
		for shift := range 20 {
			filler := strings.Repeat("x", padding+shift)
			text := fmt.Sprintf("password=%s %s No space left on device %[2]s password=%[1]s", secret, filler)
			data, _ := json.Marshal(analyze(t, entries("1 worker ERROR "+text)).Report())
			if report := string(data); strings.Contains(report, secret[:4]) || strings.Contains(report, secret[8:]) || !strings.Contains(report, "No space left") {
				t.Fatalf("with %d bytes between: %.900s", padding+shift, report)
			}
		}
	}
}

func TestAVeryLongMessageIsCutAroundItsMatch(t *testing.T) {
	words := strings.Repeat("and so on ", gather.LongestSample/4)
	for name, before := range map[string]string{"words": words, "a secret as long": words + "password=" + strings.Repeat("Tr0ub4dor", gather.LongestSample/4)} {
		text := "java.io.IOException: " + before + " No space left on device " + words + "\n\tat com.acme.Fn.run(Fn.java:7)"
		cause := analyze(t, entries("1 worker ERROR "+text, "2 worker ERROR "+text)).Report().Jobs[0].RootCause
		if cause.Rule != "disk/full" || cause.Count != 2 || cause.Evidence[0].Match != "No space left on device" {
			t.Errorf("after %s: %s, %d times, matching %.80q", name, cause.Rule, cause.Count, cause.Evidence[0].Match)
		}
	}
}

func TestAFingerprintDoesNotDependOnTheLengthOfTheMessage(t *testing.T) {
	raised := func(second, words, line int) string {
		return fmt.Sprintf("%d worker ERROR java.lang.NumberFormatException: %s\n\tat com.acme.Fn.run(Fn.java:%d)", second, strings.Repeat("and so on ", words), line)
	}
	job := analyze(t, entries(raised(1, gather.LongestSample/4, 7), raised(2, 1, 7), raised(3, gather.LongestSample/4, 99))).Report().Jobs[0]
	if job.RootCause.Count != 2 || len(job.Findings) != 1 || job.Findings[0].Count != 1 {
		t.Errorf("the root cause came %d times, beside %d other findings; want 2 and 1", job.RootCause.Count, len(job.Findings))
	}
}

func TestTextThatNamesOneJobIsAllThatJobs(t *testing.T) {
	const cause = "No space left on device\n"
	for text, want := range map[string]string{
		cause + "Submitted job: " + testJob:                                    testJob + " ",
		cause + "Submitted job: " + testJob + "\nJob " + testJob + "9 is next": " " + testJob + " " + testJob + "9 ",
	} {
		report, err := Read(strings.NewReader(text), nil)
		got := ""
		for _, job := range report.Jobs {
			got += job.ID + " "
		}
		if err != nil || got != want || report.Jobs[0].Verdict != VerdictCause {
			t.Errorf("%q: jobs %q, error %v; want %q", text, got, err, want)
		}
	}
}

func TestNewestFirstPasteWithTiedStamps(t *testing.T) {
	lines := strings.Split("Started.\n"+traceback("<module>", "f()", "acme.Odd: no"), "\n")
	text := ""
	for i, line := range lines {
		text = fmt.Sprintf("2026-03-04 09:00:0%d.000 UTC\n%s\n", min(i, 1), line) + text
	}
	if f := Message(text, nil); f == nil || f.Values["exception"] != "acme.Odd" || f.Evidence[0].Line != 2 {
		t.Errorf("got %+v", f)
	}
}

func TestReadingNothingIsAnError(t *testing.T) {
	if _, err := Read(strings.NewReader(""), nil); !errors.Is(err, logparse.ErrNoEntries) {
		t.Errorf("got %v", err)
	}
	if _, err := Read(strings.NewReader("severity,textPayload,timestamp\nINFO,x,noon\n"), nil); err == nil {
		t.Error("input whose only record is damaged gave no error")
	}
}

func FuzzRead(f *testing.F) {
	f.Add("2026-03-04 09:00:01.000 UTC\n" + traceback("<module>", "f()", "ModuleNotFoundError: No module named 'é' [while running 'A']"))
	f.Add("Timeout in polling result file: gs://b/" + testJob + "\nCompleted work item 1 UNSUCCESSFULLY\nrecord {\\\"a\\\": 1} java.io.IOException: 403 Forbidden a.B.c(B.java:1)")
	f.Fuzz(func(t *testing.T, text string) {
		report, _ := Read(strings.NewReader(text), nil)
		for _, job := range report.Jobs {
			if (job.RootCause == nil) != (job.Verdict == VerdictNoFailure) || job.RootCause != nil && len(job.RootCause.Evidence[0].Text) > longestEvidence {
				t.Errorf("got %+v", job)
			}
		}
	})
}
