package main

import (
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/fakecloud"
	st "github.com/logclassify/logclassify/internal/sink/sinktest"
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

// BenchmarkManyJobs posts one error each for more jobs than are remembered. All
// have succeeded, since diagnosing them would measure only the budget.
func BenchmarkManyJobs(b *testing.B) {
	measure(b, build(b), 30_000, func(w *world) func(int) string {
		return func(i int) string {
			job := fakecloud.NewJob(time.Now(), i)
			w.Dataflow.Put(job.Resource(0, "DONE"))
			return st.Push(job.Entry(0, "job-message", "ERROR", st.HeapSpace))
		}
	})
}

func measure(b *testing.B, binary string, events int, prepare func(*world) func(int) string) {
	var calls, alerts, peakKiB int
	for b.Loop() {
		b.StopTimer()
		w := newWorld(b, binary)
		p, event, bodies := w.start(), prepare(w), make([]string, events)
		for i := range bodies {
			bodies[i] = event(i)
		}
		b.StartTimer()
		st.Each(events, parallelPosts, func(i int) { w.wantAck(p, bodies[i], true) })
		calls, alerts, peakKiB = calls+len(w.Logging.Calls()), alerts+len(w.chat.Texts()), max(peakKiB, p.peakKiB())
		p.kill()
	}
	b.ReportMetric(float64(events*b.N)/b.Elapsed().Seconds(), "events/s")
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
