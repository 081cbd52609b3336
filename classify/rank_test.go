package classify

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func denial(bucket string) string {
	return "Forbidden: 403 GET https://storage.googleapis.com/storage/v1/b/" + bucket + "/o/a: etl@p.iam.gserviceaccount.com does not have storage.objects.get access"
}

func stageFailed(at int, stage string) string {
	return fmt.Sprintf("%d job-message ERROR Workflow failed. Causes: S02:%s failed., The job failed because a work item has failed 4 times.", at, stage)
}

func TestWhatFailedTheWorkCounts(t *testing.T) {
	goError := func(at int, step, text string) string {
		return fmt.Sprintf("%d job-message ERROR Error message from worker: process bundle failed\n\tcaused by:\nDoFn[UID:2, PID:p-4, Name: %s] failed:\n%s", at, step, text)
	}
	check(t, []scenario{
		{"a Go step in the stage that failed", []string{goError(100, "main.lookup", "dial tcp: connection refused"), goError(110, "main.parse", "runtime error: integer divide by zero"), stageFailed(120, "Read+Clean/main.parse")},
			answer{"cause family/go-runtime-error medium", "code", "FAILED", "runtime error: integer divide by zero"}},
		{"a full disk is not certain beside failed work", append(every(100, 130, 10, "job-message ERROR Error message from worker: "+nullUser+inUserCode), "120 worker ERROR No space left on device", stageFailed(140, "Post")),
			answer{"cause disk/full medium", "resource", "FAILED", "No space left on device"}},
	})
}

func TestASpellOfRetriesIsMeasuredAlikeAtAnyTimeOfDay(t *testing.T) {
	const minute, retry = 60, "worker WARNING Will retry after 5s: Connection refused"
	for start := 7200; start < 7200+10*minute; start += 70 {
		for name, c := range map[string]struct {
			lasted, gap int
			want        Verdict
		}{"long": {16 * minute, minute, VerdictCause}, "short": {14 * minute, minute, VerdictNoFailure}, "broken": {66 * minute, 11 * minute, VerdictNoFailure}} {
			rows := append(every(start, start+c.lasted, c.gap, retry), "10 "+retry)
			for _, rows := range [][]string{rows, slices.Concat(rows, rows)} {
				if got := diagnoseRows(t, rows...).Verdict; got != c.want {
					t.Errorf("a %s spell from second %d, in %d entries, gives %s", name, start, len(rows), got)
				}
			}
		}
	}
}

func TestTheDecisiveErrorIsFound(t *testing.T) {
	const denied = "does not have storage.objects."
	retry := "worker WARNING Will retry after 5s: "
	check(t, []scenario{
		{"the stage that the final message names", slices.Concat(every(100, 190, 30, "job-message:Tax/Map ERROR "+traceback("f", "g()", "KeyError: 3")),
			every(110, 200, 30, "job-message:Load ERROR "+traceback("f", "g()", denial("rates"))), []string{stageFailed(205, "Read+Tax/Map+Write")}),
			answer{"cause family/programming-error medium", "code", "FAILED", "KeyError: 3"}},
		{"though it failed well before another stage's last error", slices.Concat(every(100, 190, 30, "job-message:Tax ERROR "+traceback("f", "g()", "KeyError: 3")),
			every(400, 460, 30, "job-message:Load ERROR "+traceback("f", "g()", denial("rates"))), []string{stageFailed(470, "Read+Tax")}),
			answer{"cause family/programming-error medium", "code", "FAILED", "KeyError: 3"}},
		{"but memory runs out for every stage", []string{"100 worker:Tax ERROR KeyError: 3", "110 system INFO Out of memory: Killed process 12 (python) total-vm:1kB", stageFailed(120, "Tax")},
			answer{"cause memory/kernel-kill high", "resource", "FAILED", "Out of memory: Killed process"}},
		{"what failed four times, not what failed once", append(every(100, 190, 30, "job-message ERROR Error message from worker: KeyError: 3"),
			"195 job-message ERROR Error message from worker: Connection refused", stageFailed(200, "Tax")),
			answer{"cause family/programming-error medium", "code", "FAILED", "KeyError: 3"}},
		{"the service's advice is no evidence", []string{stageFailed(9, "Tax") + " If the logs only contain generic timeout errors, verify that the worker service account has permission to access the subnetwork."},
			answer{"symptom job/work-item-failed high", "code", "FAILED", "work item has failed 4 times"}},
		{"a fatal line at INFO", append([]string{"9 worker INFO Fatal error: the licence has expired"}, every(10, 60, 1, "worker INFO heartbeat")...),
			answer{"unknown unknown/error low", "", "", "Fatal error: the licence has expired"}},
		{"last words at INFO", []string{"9 worker INFO could not load the model: permission denied, exiting", "10 worker INFO bye"},
			answer{"cause family/permission medium", "permission", "", "permission denied"}},
		{"a stream's last error at INFO, before a failure", []string{"2990 worker INFO write: No space left on device", fourFailures},
			answer{"cause disk/full medium", "resource", "FAILED", "No space left on device"}},
		{"but not without one", []string{"9 worker INFO the optional cache could not be read", "10 worker INFO 3 rows failed validation"}, answer{verdict: "no-failure"}},
		{"a denial retried until the log ends", every(10, 40, 10, retry+denial("rates")), answer{"cause iam/storage medium", "permission", "", denied}},
		{"in words that only a family knows", every(10, 40, 10, retry+"PERMISSION_DENIED"), answer{"cause family/permission medium", "permission", "", "PERMISSION_DENIED"}},
		{"a denial that was retried and passed", append(every(10, 40, 10, retry+denial("rates")), "400 worker INFO heartbeat"), answer{verdict: "no-failure"}},
		{"one that came back", slices.Concat(every(10, 40, 10, retry+denial("rates")), every(7210, 7240, 10, retry+denial("rates")), []string{"7245 worker INFO heartbeat"}),
			answer{"cause iam/storage medium", "permission", "", denied}},
		{"but only for one attempt", append(every(10, 40, 10, retry+denial("rates")), "7240 "+retry+denial("rates"), "7245 worker INFO heartbeat"), answer{verdict: "no-failure"}},
		{"a short outage at the end of the log", every(10, 40, 10, retry+"Connection refused"), answer{verdict: "no-failure"}},
		{"two short ones, an hour apart", []string{"10 " + retry + "Connection refused", "3700 " + retry + "Connection refused"}, answer{verdict: "no-failure"}},
		{"a long one", every(10, 3000, 60, retry+"Connection refused"), answer{"cause net/refused medium", "network", "", "Connection refused"}},
		{"a denial retried for long at INFO", every(10, 3000, 60, "worker INFO insertAll error, retrying: "+denial("rates")), answer{"cause iam/storage medium", "permission", "", denied}},
		{"but not for a short time", every(10, 600, 60, "worker INFO insertAll error, retrying: "+denial("rates")), answer{verdict: "no-failure"}},
		{"nor one that was then granted", append(every(10, 3000, 60, "worker INFO insertAll error, retrying: "+denial("rates")), "4000 worker INFO heartbeat"), answer{verdict: "no-failure"}},
		{"nor one that holds up no work", every(10, 3000, 60, "worker INFO Failed to create profile, will retry: Permission 'cloudprofiler.profiles.create' denied"), answer{verdict: "no-failure"}},
		{"nor a file that is polled for", every(10, 3000, 60, "worker INFO No such object: in/_READY, will retry"), answer{verdict: "no-failure"}},
		{"nor an outage, which a retry may get past each time", every(10, 3000, 60, "worker INFO Retrying: Connection refused"), answer{verdict: "no-failure"}},
		{"a job that Beam keeps trying to insert", every(10, 40, 10, "worker WARNING Ignore the error and retry inserting the job.\njava.io.IOException: "+denial("rates")+inUserCode),
			answer{"cause iam/storage medium", "permission", "", denied}},
		{"records that are skipped to the end", every(10, 3000, 60, "worker WARNING Skipping a record: "+denial("rates")), answer{verdict: "no-failure"}},
		{"pip finished long before the timeout", slices.Concat([]string{"5 launcher INFO Collecting pytz (from -r requirements.txt)"}, every(60, 700, 60, "launcher INFO building"), []string{timedOut}),
			answer{"symptom launch/polling-timeout high", "stall", "FAILED", "Timeout in polling"}},
		{"pip did not", []string{"5 launcher INFO Building wheel for pyarrow: started", "6 launcher INFO running bdist_wheel", timedOut},
			answer{"cause launch/slow-requirements medium", "dependency", "FAILED", "Building wheel for"}},
	})
}

func TestPastes(t *testing.T) {
	const item = "Completed work item 7 UNSUCCESSFULLY: Connection refused\n"
	read := func(text string) Job {
		report, err := Read(strings.NewReader(text), nil)
		if err != nil {
			t.Fatal(err)
		}
		return report.Jobs[0]
	}
	if job := read("ERROR: No space left on device\nAirflowException: Job a is in an unexpected terminal state: JOB_STATE_FAILED, expected terminal state: JOB_STATE_DONE"); answerOf(&job).state != "FAILED" || job.Verdict != VerdictCause {
		t.Errorf("the expected state is taken for the real one: %+v", job)
	}
	if job := read("Workflow failed. Causes: The new job is not compatible with " + testJob + ". The original job has not been aborted."); job.ID != "" {
		t.Errorf("the job that was to be replaced is taken for the one that failed: %+v", job)
	}
	if job := read(strings.Repeat(item, 4)); job.Pause.MaxItemFailures != 1 {
		t.Errorf("lines that may be copies count as attempts: %+v", job.Pause)
	}
	retry := "WARNING:root:Retry in %ds after " + denial("rates") + "\n"
	if job := read(fmt.Sprintf(retry+retry, 1, 2)); job.Verdict != VerdictCause {
		t.Errorf("a denial retried to the end gives %+v", job)
	}
	for _, text := range []string{fmt.Sprintf(retry+retry, 1, 1), fmt.Sprintf(retry+retry+"INFO:root:staged\n", 1, 2)} {
		if job := read(text); job.Verdict != VerdictNoFailure {
			t.Errorf("%q gives %+v", text, job)
		}
	}
}

func TestEachDistinctErrorAppearsOnce(t *testing.T) {
	job := diagnoseRows(t, slices.Concat([]string{"100 worker ERROR " + denial("early")},
		every(2900, 2990, 30, "worker:Load ERROR Error processing instruction 1.\n"+traceback("f", "g()", denial("late"))),
		every(2901, 2991, 30, "job-message ERROR Error message from worker: "+denial("late")), []string{fourFailures})...)
	top, other := job.RootCause, job.Findings[0]
	if top.Count != 8 || top.Values["bucket"] != "late" || top.Evidence[0].Step != "Load" || top.FirstSeen != "2026-03-04T09:48:27Z" || top.LastSeen != "2026-03-04T09:49:58Z" ||
		top.Exception != "Forbidden" || top.Origin != "service" || top.Ongoing || top.RankedLower != "" {
		t.Errorf("got %+v", top)
	}
	if other.Rule != top.Rule || other.Count != 1 || other.Values["bucket"] != "early" || other.Fingerprint == top.Fingerprint || !strings.Contains(other.RankedLower, "only logged it") {
		t.Errorf("got %+v", other)
	}
}

func TestRoutineLinesAndOtherJobsChangeNoAnswer(t *testing.T) {
	routine := []string{"INFO:root:building step", "Collecting pytz (from -r requirements.txt)", "  Downloading pytz-1.whl", "INFO:apache_beam.io:listing", "WARNING:root:a slow step", "INFO:root:0 errors"}
	caught := []string{"WARNING:root:no plugin\n" + traceback("f", "g()", "ModuleNotFoundError: No module named 'ujson'"), traceback("f", "g()", "ConnectionRefusedError: Connection refused")}
	ends := []string{"", traceback("<module>", "g()", "KeyError: 3"), "bucket acme-in does not exist", traceback("f", "g()", "acme.Odd: no") +
		"\n\nDuring handling of the above exception, another exception occurred:\n\n" + traceback("f", "g()", "RuntimeError: no")}
	rapid.Check(t, func(rt *rapid.T) {
		filler, first, end := rapid.SampledFrom(routine).Draw(rt, "filler"), rapid.SampledFrom(caught).Draw(rt, "caught"), rapid.SampledFrom(ends).Draw(rt, "end")
		log := func(before, after int) []string {
			rows := []string{"1 launcher INFO " + strings.Repeat(filler+"\n", before) + first, "40 launcher INFO " + strings.Repeat(filler+"\n", after) + routine[0]}
			if end != "" {
				rows = append(rows, "59 launcher INFO "+end, exited, launchFailed)
			}
			return rows
		}
		sizes := rapid.SampledFrom([]int{0, 20, 150, 1200})
		crowded := entries(log(sizes.Draw(rt, "before"), sizes.Draw(rt, "after"))...)
		for i := range rapid.IntRange(0, 20).Draw(rt, "other jobs") {
			for _, e := range entries(log(5, 5)...) {
				e.JobID = fmt.Sprint(testJob, i)
				crowded = append(crowded, e)
			}
		}
		jobs := analyze(t, crowded).Report().Jobs
		got, want := answerOf(&jobs[slices.IndexFunc(jobs, func(j Job) bool { return j.ID == testJob })]), answerOf(diagnoseRows(t, log(0, 0)...))
		if got != want || (end == "") != (want.verdict == "no-failure") {
			rt.Fatalf("got %q, but alone %q", got, want)
		}
	})
}

func TestTheManualHoldsTheRankingTable(t *testing.T) {
	page, err := os.ReadFile("../docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	for i, row := range ranking {
		if want := fmt.Sprintf("| %d | %s |", i+1, row.why); !strings.Contains(string(page), want) {
			t.Errorf("docs/architecture.md lacks %q", want)
		}
	}
}
