package classify

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

const (
	minute, hour, day = 60, 3600, 86400
	streaming         = "0 job-message INFO Running job using Streaming Engine"
	nullUser          = "java.lang.NullPointerException: no user"
)

func keyFailed(key, exception string) string {
	return "worker:Parse ERROR Execution of work for computation 'P1' on key '" + key + "' failed with uncaught exception. Work will be retried locally.\n" + exception + inUserCode
}

func stalled(from, to int, frames string) (rows []string) {
	for at := from + 5*minute; at <= to; at += 5 * minute {
		rows = append(rows, fmt.Sprintf("%d worker:Write WARNING Operation ongoing in step Write for at least %s without outputting or completing%s", at, time.Duration(at-from)*time.Second, frames))
	}
	return rows
}

func heartbeats(to int) []string {
	return append(every(0, to, hour, "worker INFO heartbeat"), streaming)
}

func TestARunningJobIsJudgedByNow(t *testing.T) {
	refused, poison := keyFailed("a", "java.net.ConnectException: Connection refused"), every(20*day-4*hour, 20*day, 10*minute, keyFailed("b", nullUser))
	poisoned, recovered := answer{"cause family/programming-error medium", "code", "", nullUser}, answer{verdict: "no-failure"}
	const resize = "job-message WARNING Autoscaling: Unable to reach resize target in zone europe-west1-b. QUOTA_EXCEEDED: Quota 'CPUS' exceeded. Limit: 24.0 in region europe-west1."
	check(t, []scenario{
		{"an old blip and today's poison", slices.Concat([]string{"60 " + refused}, poison), poisoned},
		{"a blip a moment ago", append(slices.Clone(poison), fmt.Sprint(20*day+5, " ", refused)), poisoned},
		{"a blip that came back twice", append(slices.Clone(poison), every(20*day, 20*day+8, 4, refused)...), poisoned},
		{"a new outage outweighs a slow trickle", append(slices.Clone(poison), every(20*day-2*minute, 20*day, 5, refused)...), answer{"cause net/refused high", "network", "", "Connection refused"}},
		{"two denials that other output follows", []string{"10 worker WARNING Retrying after 403 Forbidden", "15 worker WARNING Retrying after 403 Forbidden", "25 worker INFO uploaded"}, recovered},
		{"an error that the service no longer repeats", slices.Concat(every(0, hour, minute, "job-message ERROR Error message from worker: "+nullUser+inUserCode),
			every(0, 2*day-20*minute, 40*minute, "worker ERROR "+nullUser+inUserCode), heartbeats(2*day)), poisoned},
		{"recovered days ago", slices.Concat(every(60, 5*hour, minute, refused), heartbeats(3*day)), recovered},
		{"recovered half an hour ago", append(every(60, 5*hour, minute, refused), fmt.Sprint(5*hour+30*minute, " worker INFO heartbeat")), recovered},
		{"an hourly error has not stopped after half an hour", append(every(0, 9*hour, hour, refused), fmt.Sprint(9*hour+30*minute, " worker INFO heartbeat")),
			answer{"cause net/refused high", "network", "", "Connection refused"}},
		{"workers that never started", []string{"9 job-message ERROR ZONE_RESOURCE_POOL_EXHAUSTED: Instance creation failed", "9000 job-message INFO Still waiting"},
			answer{"cause pool/stockout high", "quota", "", "ZONE_RESOURCE_POOL_EXHAUSTED"}},
		{"a stall outlasts a passing error", slices.Concat(stalled(0, 4*hour, ""), []string{streaming, fmt.Sprint(4*hour-minute, " ", refused)}),
			answer{"cause stall/operation-ongoing medium", "stall", "", "Operation ongoing in step"}},
		{"a stall that ended", slices.Concat(stalled(0, hour, ""), heartbeats(day)), recovered},
		{"a step that went on to finish", append(stalled(0, hour, ""), "3700 job-message INFO Finished operation Read+Write"), recovered},
		{"a stage also finishes when it fails", append(stalled(0, hour, ""), "3700 job-message INFO Finished operation Read+Write", stageFailed(3701, "Read+Write")),
			answer{"cause stall/operation-ongoing medium", "stall", "FAILED", "Operation ongoing in step"}},
		{"a stall long before a failure", append(stalled(0, hour, ""), stageFailed(5*hour, "Join")), answer{"symptom job/work-item-failed high", "code", "FAILED", "work item has failed 4 times"}},
		{"autoscaling held back", slices.Concat([]string{"1 job-message DEBUG Workers have started successfully."}, every(day-2*hour, day, 10*minute, resize), heartbeats(day)),
			answer{"cause quota/compute high", "quota", "", "Quota 'CPUS' exceeded."}},
		{"workers that keep running out of memory", slices.Concat(every(day-3*hour, day, 20*minute, "system INFO Out of memory: Killed process 12 (java) total-vm:1kB"), heartbeats(day)),
			answer{"cause memory/kernel-kill high", "resource", "", "Out of memory: Killed process"}},
		{"a hot key", slices.Concat(every(day-hour, day, 5*minute, "worker WARNING A hot key was detected in step 'Sum' with age of '900s'."), heartbeats(day)),
			answer{"cause stall/hot-key medium", "data", "", "A hot key was detected"}},
		{"cancelled while it was failing", append(slices.Clone(poison), fmt.Sprint(20*day+60, " job-message INFO Cancel request is committed for workflow job: 1")),
			answer{poisoned.verdict, "code", "CANCELLED", nullUser}},
	})
	commit := "worker ERROR org.apache.beam.runners.dataflow.worker.streaming.KeyCommitTooLargeException: Commit request for stage P2 and sharding key 7 has size 3000000000 which is more than the limit of 2147483647"
	if top := diagnoseRows(t, slices.Concat(every(day-hour, day, minute, commit), heartbeats(day))...).RootCause; top == nil || top.Category != "data" || !top.Ongoing {
		t.Errorf("a commit that is too large gives %+v", top)
	}
}

func TestPoisonMessages(t *testing.T) {
	job := diagnoseRows(t, slices.Concat(every(0, 3*hour, 10*minute, keyFailed("shop-7", nullUser)), every(3*hour+1, 4*hour, 10, keyFailed("shop-7", nullUser)))...)
	if top := job.RootCause; !top.Ongoing || top.Trend != "growing" || top.PerHour < 250 || top.PerHour > 360 || top.FirstSeen != "2026-03-04T09:00:07Z" || job.Type != "streaming" {
		t.Errorf("got %+v", top)
	}
	advice := fmt.Sprint(job.Retries.Advice)
	for _, want := range []string{"key shop-7", "for ever", "--update", "dead-letter", "a drain cannot finish", "jobs cancel " + testJob} {
		if !strings.Contains(advice, want) || job.Retries.Key != "shop-7" || job.Retries.Computation != "P1" {
			t.Errorf("%+v lacks %q", job.Retries, want)
		}
	}

	onRunnerV2 := every(0, hour, 10, "worker:Parse ERROR Error processing instruction 1. Original traceback is\n"+traceback("f", "g()", "KeyError: 3"))
	if job := diagnoseRows(t, append(onRunnerV2, streaming)...); job.Retries == nil || job.Retries.Key != "" || job.RootCause.Trend != "steady" {
		t.Errorf("on Runner v2: %+v and %+v", job.Retries, job.RootCause)
	}
	if job := diagnoseRows(t, onRunnerV2...); job.Retries != nil {
		t.Errorf("a job that may be a batch job is said to retry for ever: %+v", job.Retries)
	}
	var outage []string
	for i := range 20 {
		outage = append(outage, fmt.Sprint(i, " ", keyFailed(fmt.Sprint(i), "java.net.ConnectException: Connection refused")))
	}
	if r := diagnoseRows(t, outage...).Retries; r.Key != "" || !strings.Contains(fmt.Sprint(r.Advice), "catches up by itself") {
		t.Errorf("an outage gives %+v", r)
	}
}

func TestAStallGivesItsDurationWorkersAndFrame(t *testing.T) {
	const frames = "\n  at java.base@17/jdk.internal.misc.Unsafe.park(Native Method)\n  at app//com.zaxxer.hikari.pool.HikariPool.getConnection(HikariPool.java:9)" + inUserCode
	log := entries(slices.Concat(stalled(0, 4*hour, frames), stalled(4*hour, 4*hour+10*minute, frames))...)
	for i := range log {
		log[i].VM = fmt.Sprint("vm", i%3)
	}
	top := analyze(t, log).Report().Jobs[0].RootCause
	if e := top.Evidence[0]; top.Rule != "stall/connection-pool" || top.Values["longest"] != "4h" || top.Values["latest"] != "10m" || top.Workers != 3 ||
		!strings.Contains(e.Text, "4h0m0s") || !strings.Contains(e.RaisedAt, "HikariPool") || !strings.Contains(e.Frame, "Post.java") {
		t.Errorf("got %+v", top)
	}
}

func TestEndsThatAreNotFailures(t *testing.T) {
	const audit = `{"logName":"projects/p/logs/cloudaudit.googleapis.com%2Factivity","severity":"NOTICE","timestamp":"2026-03-04T10:00:00Z","resource":{"labels":{"job_id":"` + testJob + `"}},` +
		`"protoPayload":{"methodName":"dataflow.jobs.cancel","authenticationInfo":{"principalEmail":"ops@example.com"}}}`
	asked, err := logparse.ParseEntry([]byte(audit))
	if err != nil {
		t.Fatal(err)
	}
	replaced := logparse.Entry{JobID: testJob, Job: &logparse.JobInfo{State: dataflow.Updated, ReplacedBy: testJob + "9"}}
	expired := logparse.Entry{JobID: testJob, Job: &logparse.JobInfo{State: dataflow.Cancelled, StateTime: asked.Time.Add(2 * time.Hour), Options: []string{"pause_on_failure=pause_duration:2h"}}}
	drain := "9 job-message INFO Drain request is committed for workflow job: 1"
	for want, log := range map[string][]logparse.Entry{
		"CANCELLED The job was cancelled by ops@example.com.": append(entries("9 job-message INFO Cancel request is committed for workflow job: 1"), asked),
		"CANCELLED The job was cancelled. ":                   {asked, expired},
		"DRAINED The job was drained.":                        entries(drain, "99 job-message INFO Worker pool stopped."),
		"DRAINING ":                                           entries(drain),
		"UPDATED An update replaced the job with " + testJob:  append(entries("1 worker INFO up"), replaced),
	} {
		job := analyze(t, log).Report().Jobs[0]
		if got := dataflow.ShortState(job.State) + " " + job.Ending; !strings.HasPrefix(got, want) || job.Verdict != VerdictNoFailure {
			t.Errorf("got %q and %s, want %q", got, job.Verdict, want)
		}
	}
}

func TestTheLogReachesUpToWhenTheJobWasDescribed(t *testing.T) {
	for after, want := range map[time.Duration]Verdict{5 * time.Minute: VerdictCause, 24 * time.Hour: VerdictNoFailure} {
		description := logparse.Entry{JobID: testJob, Job: &logparse.JobInfo{State: dataflow.Running, Streaming: true, Observed: jobStart.Add(after)}}
		if job := analyze(t, append(entries("1 worker ERROR Connection refused"), description)).Report().Jobs[0]; job.Verdict != want {
			t.Errorf("%v later: got %s, want %s", after, job.Verdict, want)
		}
	}
}

func TestSinceAndUntil(t *testing.T) {
	failed := logparse.Entry{JobID: testJob, Job: &logparse.JobInfo{State: dataflow.Failed, StateTime: jobStart.Add(time.Hour)}}
	a := New(&Options{Since: jobStart.Add(time.Minute), Until: jobStart.Add(2 * time.Minute)})
	for _, e := range append(entries("59 worker ERROR KeyError: 3", "60 worker ERROR Connection refused", "120 worker INFO up", "121 worker ERROR No space left on device"), failed) {
		a.Add(e)
	}
	if job := a.Report().Jobs[0]; job.Entries != 2 || job.RootCause.Rule != "net/refused" || len(job.Findings) != 0 || job.State != "" {
		t.Errorf("got %+v", job)
	}
}

func TestAnErrorBeforeAResumeIsSetAside(t *testing.T) {
	resumed := logparse.Entry{JobID: testJob, Job: &logparse.JobInfo{State: dataflow.Running, Pausable: true, StateTime: jobStart.Add(time.Minute)}}
	if job := analyze(t, append(entries("1 worker ERROR Connection refused"), resumed)).Report().Jobs[0]; job.Verdict != VerdictNoFailure {
		t.Errorf("got %+v", job.RootCause)
	}
}

func TestAJobThatRunsOnGotPastAnUncaughtException(t *testing.T) {
	running := logparse.Entry{JobID: testJob, Job: &logparse.JobInfo{State: dataflow.Running, Streaming: true}}
	log := entries(append(heartbeats(3*day), `60 job-message ERROR Exception in thread "main" `+nullUser+inUserCode)...)
	if job := analyze(t, append(log, running)).Report().Jobs[0]; job.Verdict != VerdictNoFailure {
		t.Errorf("got %+v", job.RootCause)
	}
}
