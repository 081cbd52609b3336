package sink

import (
	"slices"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

func TestManyJobsShareTheBudget(t *testing.T) {
	const minute, jobs = time.Second, 45
	for name, bucket := range map[string]string{"one instance": "", "two with a bucket": testBucket} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, minuteOf(minute), func(o *Options) { o.Bucket, o.Lease = bucket, 5*time.Second })
			instances := []*Sink{r.sink}
			if bucket != "" {
				r.restart()
				instances = append(instances, r.sink)
			}
			st.Each(jobs, jobs, func(i int) {
				if got := r.postTo(instances[i%len(instances)], st.Push(st.Fail(r.Cloud, st.OldJob(i)))); got != ack {
					t.Errorf("job %d: status %d", i, got)
				}
			})
			r.wantAlerts(slices.Repeat([]string{"first failed " + st.HeapRule}, jobs)...)
			r.wantCalls(jobs)
			calls := r.Logging.Calls()
			slices.SortFunc(calls, func(a, b fakecloud.Call) int { return a.Time.Compare(b.Time) })
			for i := callsPerMinute; i < len(calls); i++ {
				if span := calls[i].Time.Sub(calls[i-callsPerMinute].Time); span < minute {
					t.Errorf("%d calls in %v", callsPerMinute+1, span)
				}
			}
		})
	}
}

func TestOneJobLeavesCallsForOthers(t *testing.T) {
	r := newRig(t)
	spentUntil := time.Now().Add(200 * time.Millisecond)
	last := st.Fail(r.Cloud, r.job)
	j := r.sink.jobs.acquire(live.Ref{Project: r.job.Project, ID: r.job.ID})
	j.record.Store(&record{Spending: spending{{Calls: lookCalls + 1, Until: spentUntil}}})
	r.push(last, ack)
	if r.wantAlerts("first failed " + st.HeapRule); r.Logging.Calls()[0].Time.Before(spentUntil) {
		t.Error("the job got a look while it had over half the budget")
	}
}
