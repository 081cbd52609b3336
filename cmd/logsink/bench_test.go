package main

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

// BenchmarkStorm posts one job's errors to a fresh process, the diagnosis included in the time.
func BenchmarkStorm(b *testing.B) {
	binary := build(b)
	for _, events := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(events), func(b *testing.B) {
			measure(b, binary, events, func(w *world) func(int) string { return w.storm(events) })
		})
	}
}

// BenchmarkLongErrors is a storm of errors that each have a secret and a stack of 20 kB.
func BenchmarkLongErrors(b *testing.B) {
	const events = 5000
	stack := strings.Repeat("\n\tat org.apache.beam.fn.harness.FnApiDoFnRunner.processElement(FnApiDoFnRunner.java:810)", 220)
	measure(b, build(b), events, func(w *world) func(int) string {
		w.storm(events)
		return func(i int) string {
			text := fmt.Sprintf("%s\nin bundle %d of jdbc:mysql://db/orders?password=Tr0ub4dor%[2]d%s", st.HeapSpace, i, stack)
			return st.Push(st.OldJob(1).Entry(time.Duration(i)*time.Minute/events, "job-message", "ERROR", text))
		}
	})
}

// BenchmarkManyJobs posts one error each for more jobs than are remembered. All
// have succeeded, since diagnosing them would measure only the budget.
func BenchmarkManyJobs(b *testing.B) {
	// The fake API searches all of its jobs for each call, which would be most of the time.
	api := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"currentState":"JOB_STATE_DONE"}`)
	}))
	defer api.Close()
	measure(b, build(b), 30_000, func(*world) func(int) string {
		return func(i int) string { return st.Push(st.OldJob(i).Entry(0, "job-message", "ERROR", st.HeapSpace)) }
	}, "DATAFLOW_EMULATOR_HOST="+api.URL)
}

// BenchmarkBaseline posts the failure of a job whose pipeline has no good run, or one with so many packages and errors.
func BenchmarkBaseline(b *testing.B) {
	binary := build(b)
	for _, size := range []int{0, 10, 1000} {
		b.Run(fmt.Sprint(size), func(b *testing.B) {
			measure(b, binary, 1, func(w *world) func(int) string {
				failed := st.OldJob(1)
				good := fakecloud.NewJob(failed.Created.Add(-24*time.Hour), 2)
				if good.Name = failed.Name; size > 0 {
					w.Dataflow.Put(good.Resource(time.Hour, "DONE"))
					w.Cleanup(func() {
						if !strings.Contains(fmt.Sprint(w.chat.Texts()), good.ID) {
							w.Error("the alert compares the job with no other")
						}
					})
				}
				for i := range size {
					at := time.Duration(i) * time.Millisecond
					w.Logging.Add(good.Entry(at, "worker", "DEBUG", fmt.Sprintf("lib%d==1.0", i)), failed.Entry(at, "worker", "DEBUG", fmt.Sprintf("lib%d==1.%d", i, i%2)),
						good.Entry(time.Minute+at, "job-message", "ERROR", st.Exception(fmt.Sprint("Row", i, "Error"), "parse")))
				}
				event := st.Push(st.Fail(w.Cloud, failed))
				return func(int) string { return event }
			})
		})
	}
}

func measure(b *testing.B, binary string, events int, prepare func(*world) func(int) string, variables ...string) {
	var (
		calls, alerts, peakKiB int
		cpu                    time.Duration
	)
	for b.Loop() {
		b.StopTimer()
		w := newWorld(b, binary)
		p, event, bodies := w.start(variables...), prepare(w), make([]string, events)
		for i := range bodies {
			bodies[i] = event(i)
		}
		b.StartTimer()
		st.Each(events, parallelPosts, func(i int) { w.wantAck(p, bodies[i], true) })
		calls, alerts, peakKiB = calls+len(w.Logging.Calls()), alerts+len(w.chat.Texts()), max(peakKiB, p.peakKiB())
		p.kill()
		cpu += p.ProcessState.UserTime() + p.ProcessState.SystemTime()
	}
	b.ReportMetric(float64(events*b.N)/b.Elapsed().Seconds(), "events/s")
	b.ReportMetric(float64(cpu.Microseconds())/float64(events*b.N), "cpu-µs/event")
	b.ReportMetric(float64(calls)/float64(b.N), "list-calls")
	b.ReportMetric(float64(alerts)/float64(b.N), "alerts")
	b.ReportMetric(float64(peakKiB)/1024, "peak-MiB")
}

// peakKiB returns the most resident memory that p has had, or 0 except on Linux.
func (p *process) peakKiB() (size int) {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", p.Process.Pid))
	_, field, _ := strings.Cut(string(status), "VmHWM:")
	fmt.Sscan(field, &size)
	return size
}
