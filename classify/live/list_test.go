package live_test

import (
	"slices"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

func TestListGivesActiveAndLatelyEndedJobs(t *testing.T) {
	cloud, created := fakecloud.Start(t), time.Now().Add(-48*time.Hour)
	cloud.Dataflow.Put(fakecloud.NewJob(created, 1).Resource(time.Hour, "PAUSED"))
	cloud.Dataflow.Put(fakecloud.NewJob(created, 2).Resource(time.Hour, "FAILED"))
	cloud.Dataflow.Put(fakecloud.NewJob(created, 3).Resource(47*time.Hour, "FAILED"))
	cloud.Dataflow.LoseRegion("asia-east1")
	client := live.New(&live.Options{Endpoints: live.EndpointsFromEnv(cloud.Getenv)})
	defer client.Close()

	jobs, err := client.List(t.Context(), live.Scope{Project: "acme-prod"}, created.Add(24*time.Hour))
	var got []string
	for _, job := range jobs {
		got = append(got, job.Name+" "+job.Region+" "+job.Info.State)
	}
	slices.Sort(got)
	want := []string{"orders-1 europe-west1 JOB_STATE_PAUSED", "orders-3 europe-west1 JOB_STATE_FAILED"}
	if !slices.Equal(got, want) || !fault.Is(err, fault.Unavailable) || len(cloud.Logging.Calls()) > 0 {
		t.Errorf("got %q, %v, after %d calls to Logging; want %q and the lost region", got, err, len(cloud.Logging.Calls()), want)
	}
}
