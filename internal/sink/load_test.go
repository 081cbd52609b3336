package sink

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/logclassify/logclassify/internal/dataflow"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
	"github.com/logclassify/logclassify/rules"
)

func TestAStormGivesOneAlertAndDelaysNoOther(t *testing.T) {
	const events = 10_000
	for name, test := range map[string]struct {
		isStreaming bool
		down        string
		want        int
	}{
		"streaming": {true, "", 1}, "batch": {false, "", 0}, "with the webhook down": {true, "webhook", 1},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, 1, 2, nil)
				noisy, other := w.startJob(test.isStreaming), w.startJob(false)
				w.down, w.chat.Interval = test.down, 0 // each instance paces only itself
				for i := range events {
					noisy.logError(fmt.Sprintf("%s %d", st.Exception("KeyError", "parse"), i))
				}
				other.enter(dataflow.Failed)
				other.logError(st.WorkflowFailed)

				time.Sleep(settleTime + 10*time.Second)
				if !strings.Contains(w.out.String(), other.Name+" "+other.ID+" failed") {
					t.Errorf("the other job's alert is late:\n%.1000s", &w.out)
				}
				time.Sleep(5 * time.Minute)
				alerts, _ := w.out.Lines(t)
				unacked, refusals := w.subscription.Counts()
				if wantUnacked := 2 * min(1, len(test.down)); len(alerts) != test.want+1 || unacked != wantUnacked || refusals > 10*wantUnacked || w.reads > 3 {
					t.Errorf("%d alerts, %d messages left, %d refusals, %d reads of the log", len(alerts), unacked, refusals, w.reads)
				}
			})
		})
	}
}

func TestManyFailuresKeepToTheLimitsOfChatAndBucket(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const jobs = 100
		w := newWorld(t, 1, 1, nil)
		for range jobs {
			j := w.startJob(false)
			j.enter(dataflow.Failed)
			j.logError(st.WorkflowFailed)
		}
		w.startSweeps()
		time.Sleep(10 * time.Minute)
		w.out.WantAlerts(t, slices.Repeat([]string{"first failed " + st.FailedRule}, jobs)...)
		if _, refusals := w.subscription.Counts(); len(w.chat.Texts()) != jobs || refusals+w.chat.Throttled()+w.storage.Throttled() > 0 {
			t.Errorf("%d chat messages, %d refusals; 429 from chat %d times and from the bucket %d", len(w.chat.Texts()), refusals, w.chat.Throttled(), w.storage.Throttled())
		}
	})
}

// Without renewal, the lease would lapse in the queue for the webhook.
func TestTwoInstancesWithALongQueueRepeatNothing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 1, 2, nil)
		w.chat.Interval = 0
		j := w.startJob(false)
		for _, in := range w.instances {
			in.webhook.busy <- struct{}{}
			time.AfterFunc(2*time.Minute, func() { <-in.webhook.busy })
		}
		j.enter(dataflow.Failed)
		w.every(10*time.Second, func() { w.publish(st.Sweep) })
		time.Sleep(10 * time.Minute)
		w.wantAlerts("first failed " + st.FailedRule)
	})
}

// The bucket goes down as a chat message is taken. When it is back, the sender has a new error to wait for.
func TestAWaitForLateEntriesDoesNotLetTheLeaseLapse(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 1, 2, nil)
		j, sender, other := w.startJob(true), w.instances[0], w.instances[1]
		w.chat.Interval = 0
		w.chat.Answer(func(*http.Request) int {
			w.chat.Answer(nil)
			w.locked(func() { w.down = "bucket" })
			return http.StatusOK
		})
		w.locked(func() { w.instances = []*instance{sender} })
		j.logError(st.HeapSpace)
		time.Sleep(2 * time.Minute)

		j.logError(st.NoModule)
		time.Sleep(8 * time.Second)
		w.locked(func() { w.down = "" })
		other.ServeHTTP(httptest.NewRecorder(), httptest.NewRequest(http.MethodPost, "/", strings.NewReader(st.Sweep)))
		time.Sleep(5 * time.Minute)
		w.wantAlerts("first errors "+st.HeapRule, "new-cause errors "+st.ModuleRule)
	})
}

func distinctError(n int) string {
	return st.Exception("KeyError", "parse_"+string(rune('a'+n/26))+string(rune('a'+n%26)))
}

func TestErrorsBeyondTheCapAreSummedUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 1, 1, nil)
		j := w.startJob(true)
		for n := range 12 {
			j.keepErring(distinctError(n))
			time.Sleep(2 * time.Minute)
		}
		w.startSweeps()
		time.Sleep(3 * time.Hour)
		alerts, _ := w.out.Lines(t)
		if len(alerts) != capAlerts+1 || w.reads != capAlerts+1 {
			t.Fatalf("%d alerts from %d reads of the log:\n%s", len(alerts), w.reads, strings.Join(w.chat.Texts(), "\n"))
		}
		wantText(t, alerts[capAlerts-1].Message, "Further errors will be summed up")
		wantText(t, w.chat.Texts()[capAlerts], "Summary: ", "7 in all", "and 1 more")

		j.keepErring(distinctError(12))
		time.Sleep(time.Minute)
		j.enter(dataflow.Failed)
		time.Sleep(10 * time.Minute)
		wantText(t, strings.Join(w.chat.Texts()[capAlerts+1:], "\n"), "New cause: ", " failed.")
	})
}

func TestHeldErrorsAreSummedUpWhenTheJobIsCancelled(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 1, 1, nil)
		j := w.startJob(true)
		for n := range capAlerts + 2 {
			j.logError(distinctError(n))
			time.Sleep(time.Minute)
		}
		j.enter(dataflow.Cancelled)
		w.startSweeps()
		time.Sleep(time.Hour)
		wantText(t, strings.Join(w.chat.Texts()[capAlerts:], "\n"), "Summary: ", "2 in all")
		if len(w.chat.Texts()) != capAlerts+1 {
			t.Errorf("%d chat messages", len(w.chat.Texts()))
		}
	})
}

func TestAStormOfDistinctErrorsOccupiesFewDeliveries(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 1, 1, nil)
		j := w.startJob(true)
		w.startSweeps()
		time.Sleep(10 * time.Second) // for the first one to end
		for range 20 {               // these open the subscription's window
			w.publish(st.PushData("{}"))
		}
		for n := range 500 {
			j.logError(distinctError(n))
		}
		time.Sleep(time.Second)
		if unacked, _ := w.subscription.Counts(); unacked > maxKinds+1 {
			t.Errorf("%d messages are waiting", unacked)
		}
		time.Sleep(4 * time.Minute)
		alerts, _ := w.out.Lines(t)
		if unacked, refusals := w.subscription.Counts(); len(alerts) == 0 || len(alerts) > capAlerts || unacked+refusals > 0 {
			t.Errorf("%d alerts, %d messages left, %d refusals", len(alerts), unacked, refusals)
		}
	})
}

func TestEachOwnerGetsAnAlertWithTheRunbook(t *testing.T) {
	file := t.TempDir() + "/team.yaml"
	const team = `{version: 1, rules: [
  {id: memory/java-heap, extend: true, owner: platform-team, runbook: "https://wiki.example/heap"},
  {id: deps/python-module, extend: true, owner: build-team, runbook: "https://wiki.example/modules"}]}`
	if err := os.WriteFile(file, []byte(team), 0o600); err != nil {
		t.Fatal(err)
	}
	catalogue, err := rules.Load(file)
	if err != nil {
		t.Fatal(err)
	}
	synctest.Test(t, func(t *testing.T) {
		w := newWorld(t, 1, 1, catalogue)
		j := w.startJob(true)
		j.logError(st.HeapSpace)
		j.logError(st.NoModule)
		time.Sleep(time.Minute)
		alerts, _ := w.out.Lines(t)
		var got []string
		for i, a := range alerts {
			got = append(got, a.Labels["owner"]+" "+a.Runbook)
			wantText(t, w.chat.Texts()[i], "\nOwner: "+a.Owner+"\nRunbook: "+a.Runbook)
		}
		if slices.Sort(got); !slices.Equal(got, []string{"build-team https://wiki.example/modules", "platform-team https://wiki.example/heap"}) {
			t.Errorf("alerts for %q", got)
		}
	})
}
