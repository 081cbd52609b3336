package classify

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/logparse"
)

const (
	goodRun   = "2026-03-03_01_00_07-1"
	succeeded = "900 job-message DEBUG Executing success step success3"
)

func run(id, name string, rows ...string) []logparse.Entry {
	log := entries(rows...)
	for i := range log {
		log[i].JobID, log[i].JobName = id, name
	}
	return log
}

// beside diagnoses a failed run in one input with a good one.
func beside(t *testing.T, good, failed []string) Job {
	return analyze(t, slices.Concat(run(goodRun, "orders-3fa91c07", append(good, succeeded)...), run(testJob, "orders-77b0e1d2", append(failed, fourFailures)...))).Report().Jobs[0]
}

func failedWith(text string) string {
	return "2990 job-message ERROR Error message from worker: " + text
}

func TestChanges(t *testing.T) {
	installed, workers := "9 worker-startup INFO Successfully installed ", "1 job-message INFO Worker configuration: "
	frozen := func(list string) (rows []string) {
		for p := range strings.FieldsSeq(list) {
			rows = append(rows, "9 worker DEBUG "+p)
		}
		return rows
	}
	for _, c := range []struct {
		name         string
		good, failed []string
		changes, fix string
	}{
		{"the package that the error names", []string{installed + "attrs-1.0 Shapely-1.8.5 six-1.16.0"}, []string{installed + "attrs-2.0 shapely-2.0.1 six-1.16.0 zipp-1.0", failedWith("ImportError: shapely.geos is gone")},
			"shapely 1.8.5 2.0.1 true; attrs 1.0 2.0 false; ", "shapely went from 1.8.5 to 2.0.1 since the last good run; pin shapely==1.8.5."},
		{"one on the stack", frozen("acme_geo==1.0 pytz==1"), append(frozen("acme_geo==1.1 pytz==2"), failedWith(`  File "/lib/site-packages/acme_geo/a.py", line 1, in f`+"\nKeyError: 1")),
			"acme-geo 1.0 1.1 true; pytz 1 2 false; ", "pin acme-geo==1.0"},
		{"one that a whole list lacks", frozen("babel==2.0 six==1"), append(frozen("six==1"), failedWith("ModuleNotFoundError: No module named 'babel'")), "babel 2.0  true; ", "add babel==2.0"},
		{"a smaller machine", []string{workers + "n2-highmem-8 in europe-west1-b."}, []string{workers + "n2-standard-2 in europe-west1-c.", failedWith("java.lang.OutOfMemoryError: Java heap space")},
			"machine type n2-highmem-8 n2-standard-2 true; zone europe-west1-b europe-west1-c false; ", "--workerMachineType=n2-highmem-8"},
		{"options, but not those of each run",
			[]string{"1 launcher INFO Executing: python a.py --job_name=a --day=2026-03-03 --out=gs://b/20260303/x --rates=gs://rates-v1 --workers 5"},
			[]string{"1 launcher INFO Executing: python a.py --job_name=b --day=2026-03-04 --out=gs://b/20260304/x --rates=gs://rates-v2 --workers 5 --fast", failedWith("OSError: gs://rates-v2/a is odd")},
			"rates gs://rates-v1 gs://rates-v2 true; fast  true false; ", "The option rates went from gs://rates-v1 to gs://rates-v2"},
		{"options that a worker logs", []string{"1 worker INFO Pipeline_options: {'batch': 10, 'tags': ['a', 'b']}"}, []string{"1 worker INFO Pipeline_options: {'batch': 99, 'tags': ['a', 'b']}", failedWith("KeyError: 1")},
			"batch 10 99 false; ", "KeyError"},
	} {
		job, got := beside(t, c.good, c.failed), ""
		for _, change := range job.Changes {
			got += fmt.Sprintf("%s %s %s %v; ", change.What, change.Before, change.After, change.Relevant)
		}
		if fixes := job.RootCause.Fixes; job.Baseline != goodRun || got != c.changes || c.fix != "KeyError" && !strings.Contains(fixes[0].Text, c.fix) || c.fix == "KeyError" && strings.Contains(fmt.Sprint(fixes), "last good run") {
			t.Errorf("%s: against %q\n got %s%+v\nwant %s%s", c.name, job.Baseline, got, fixes, c.changes, c.fix)
		}
	}
}

func TestNothingChanged(t *testing.T) {
	same := []string{"1 job-message INFO Worker configuration: n2-standard-2 in europe-west1-b."}
	if job := beside(t, same, same); len(job.Changes) > 0 || !strings.Contains(job.Unchanged.Text, "machine type, zone. That points to the data") {
		t.Errorf("got %+v and %+v", job.Changes, job.Unchanged)
	}
	if job := beside(t, nil, same); !strings.Contains(job.Unchanged.Text, "nothing that can be compared") {
		t.Errorf("runs that show nothing are called the same: %+v", job.Unchanged)
	}
}

func TestSecretsThatDifferStayMasked(t *testing.T) {
	described := func(id, state, password string) logparse.Entry {
		return logparse.Entry{JobID: id, JobName: "orders", Job: &logparse.JobInfo{State: state,
			PipelineOptions: map[string]string{"dbPassword": password, "url": "jdbc:postgresql://db/x?password=" + password}}}
	}
	job := analyze(t, append(run(testJob, "orders", failedWith("dbPassword was refused: PERMISSION_DENIED")),
		described(goodRun, dataflow.Done, "Tr0ub4dor"), described(testJob, dataflow.Failed, "c0rrecth0rse"))).Report().Jobs[0]
	if data, _ := json.Marshal(job); len(job.Changes) != 2 || strings.Contains(string(data), "Tr0ub") || strings.Contains(string(data), "c0rrect") {
		t.Errorf("got %s", data)
	}
}

func TestAnErrorOfTheGoodRunIsUnlikelyToBeTheCause(t *testing.T) {
	usual := "2995 worker ERROR Connection refused"
	job := beside(t, []string{usual}, []string{usual, "2990 worker ERROR KeyError: 3"})
	i := slices.IndexFunc(job.Findings, func(f Finding) bool { return f.Rule == "net/refused" })
	if f := job.Findings[i]; job.RootCause.Rule != "family/programming-error" || !f.InBaseline || f.Confidence != Low || !strings.Contains(f.RankedLower, "last good run") {
		t.Errorf("got %+v and %+v", job.RootCause, f)
	}
	if job := beside(t, []string{usual}, []string{usual}); job.Verdict != VerdictSymptom {
		t.Errorf("alone it is blamed: %+v", job.RootCause)
	}
	if top := beside(t, []string{usual}, []string{failedWith("Connection refused")}).RootCause; top.Rule != "net/refused" || !top.InBaseline || top.Confidence != Medium {
		t.Errorf("now that it fails the work: %+v", top)
	}
}

func TestWhichRunIsTheBaseline(t *testing.T) {
	const older, other, later = "2026-03-01_01_00_07-1", "2026-03-03_09_00_07-1", "2026-03-05_01_00_07-1"
	failed := run(testJob, "orders", fourFailures)
	log := slices.Concat(run(older, "orders", succeeded), run(goodRun, "orders", succeeded), run(other, "refunds", succeeded), run(later, "orders", succeeded),
		run("2026-03-03_20_00_07-1", "orders", "1 job-message INFO Cancel request is committed for workflow job: 1"), failed)
	for option, want := range map[string]string{"": goodRun, NoBaseline: "", other: other} {
		a := New(&Options{Baseline: option})
		for _, e := range log {
			a.Add(e)
		}
		if got := a.Report().Jobs[0].Baseline; got != want {
			t.Errorf("with %q it is %q, want %q", option, got, want)
		}
	}
	if got := analyze(t, failed).ReportAgainst(analyze(t, slices.Concat(run(older, "orders", succeeded), run(other, "refunds", succeeded)))).Jobs[0].Baseline; got != older {
		t.Errorf("of the given runs it is %q", got)
	}
}

func TestEachJobOfAFleetGetsItsOwnBaseline(t *testing.T) {
	const pipelines = 40
	id := func(day, pipeline int) string { return fmt.Sprintf("2026-03-%02d_01_00_07-%d", day, 100+pipeline) }
	var log []logparse.Entry
	history, given := map[string]string{}, map[string]string{}
	for p := range pipelines {
		for day, end := range []string{fourFailures, succeeded, fourFailures, fourFailures, succeeded, fourFailures} {
			log = append(log, run(id(day+1, p), fmt.Sprintf("p%d-2026030%d", p, day+1), end)...)
		}
		history[id(3, p)], history[id(4, p)], history[id(6, p)] = id(2, p), id(2, p), id(5, p)
		for _, day := range []int{1, 3, 4, 6} {
			given[id(day, p)] = id(5, p)
		}
	}
	baselines := func(r *Report) map[string]string {
		got := map[string]string{}
		for _, job := range r.Jobs {
			if job.Baseline != "" {
				got[job.ID] = job.Baseline
			}
		}
		return got
	}
	a := analyze(t, log)
	if got := baselines(a.Report()); !maps.Equal(got, history) {
		t.Errorf("by themselves: %v", got)
	}
	if got := baselines(a.ReportAgainst(a)); !maps.Equal(got, given) {
		t.Errorf("against the same runs: %v", got)
	}
	alone := analyze(t, run(testJob, "orders", fourFailures))
	if got := baselines(alone.ReportAgainst(alone)); len(got) > 0 {
		t.Errorf("a job is compared with itself: %v", got)
	}
}
