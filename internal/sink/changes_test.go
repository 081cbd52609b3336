package sink

import (
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

func TestAlertSaysWhatChangedSinceTheLastGoodRun(t *testing.T) {
	r := newRig(t)
	good := fakecloud.NewJob(r.job.Created.Add(-24*time.Hour), 7)
	good.Name = r.job.Name
	r.Dataflow.Put(good.Resource(time.Hour, "DONE"))
	r.Logging.Add(good.Entry(time.Minute, "worker", "DEBUG", "pandas==1.5.3"), r.job.Entry(time.Minute, "worker", "DEBUG", "pandas==2.2.0"))
	r.log(2*time.Minute, "AttributeError: module 'pandas' has no attribute 'Int64Index'")
	r.setState("FAILED")
	r.deliver(r.log(3*time.Minute, "Workflow failed."))
	if texts := r.chat.Texts(); len(texts) != 1 {
		t.Fatalf("got the messages %q, want one", texts)
	}
	wantText(t, r.chat.Texts()[0], "Compared with the last good run, "+good.ID, "pandas: 1.5.3 -> 2.2.0", "pin pandas==1.5.3")
}
