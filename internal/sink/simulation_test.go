package sink

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/internal/dataflow"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

var seeds = flag.Uint64("seeds", 5, "the number of seeds for TestSimulation")

// phase is how long a job stays as it is: longer than an outage and the sweeps after it.
const phase = 50 * time.Minute

// A history takes a job through random events, and notes the alert that each deserves.
type history struct {
	*simulatedJob
	random     *rand.Rand
	due        []dueAlert
	pastPauses int
}

type dueAlert struct {
	what string
	from time.Time
}

func (h *history) expect(alert string) { h.due = append(h.due, dueAlert{alert, time.Now()}) }

func (h *history) stay() {
	time.Sleep(phase + h.upTo(phase/5))
}

func (h *history) sometimes() bool { return h.random.IntN(2) == 0 }

// The errors, by a word that their evidence holds. The last two are of one family.
var simulatedErrors = []struct{ word, text string }{
	{"heap", st.HeapSpace}, {"pandas", st.NoModule}, {"KeyError", st.Exception("KeyError", "parse")}, {"TypeError", st.Exception("TypeError", "enrich")},
}

func (h *history) fail() {
	if h.expect("failed"); h.sometimes() { // otherwise only a sweep can tell
		h.logError(st.WorkflowFailed)
		time.Sleep(h.upTo(3 * time.Minute))
	}
	h.enter(dataflow.Failed)
	h.stay()
}

func (h *history) upTo(limit time.Duration) time.Duration {
	return time.Duration(h.random.Int64N(int64(limit)))
}

func (h *history) runBatch() {
	for range 1 + h.random.IntN(5) {
		if h.sometimes() { // otherwise no sweep may see it run
			h.stay()
		}
		text := simulatedErrors[h.random.IntN(len(simulatedErrors))].text
		switch h.random.IntN(10) {
		case 0:
			h.failItem(text, h.random.IntN(dataflow.Attempts), time.Minute)
			if h.sometimes() {
				h.enter(dataflow.Done)
			} else { // the request may come too late
				h.request([]string{dataflow.Done, dataflow.Cancelled}[h.random.IntN(2)])
			}
			return
		case 1:
			h.failItem(text, h.random.IntN(dataflow.Attempts+1), time.Minute)
			h.fail()
			return
		}
		pause := h.request
		if h.random.IntN(3) > 0 {
			h.failItem(text, dataflow.Attempts, 20*time.Second)
			pause = h.enter
		}
		time.Sleep(time.Second)
		h.expect("paused")
		pause(dataflow.Pausing)
		if h.sometimes() {
			if !h.pauseBriefly() {
				return
			}
		} else if !h.pauseLong() {
			return
		}
	}
	h.fail()
}

// pauseBriefly ends a pause within three minutes, often with no sweep, and reports whether the job runs on.
func (h *history) pauseBriefly() bool {
	time.Sleep(time.Second + h.upTo(time.Minute))
	h.enter(dataflow.Paused)
	time.Sleep(h.upTo(time.Minute))
	if h.random.IntN(4) == 0 {
		h.request(dataflow.Cancelled)
		return false
	}
	h.request(dataflow.Running)
	if time.Sleep(time.Second + h.upTo(time.Minute)); h.random.IntN(4) == 0 {
		h.enter(dataflow.Done)
		return false
	}
	return true
}

// pauseLong reports whether the job is resumed before its pause expires.
func (h *history) pauseLong() bool {
	time.Sleep(h.upTo(8 * time.Minute))
	h.enter(dataflow.Paused)
	expiry := time.Now().Add(2 * time.Hour)
	if h.stay(); h.random.IntN(5) == 0 {
		time.Sleep(time.Until(expiry.Add(-30 * time.Minute)))
		h.expect("expiring")
		time.Sleep(time.Until(expiry))
		h.enter(dataflow.Cancelled)
		return false
	}
	h.request(dataflow.Running)
	time.Sleep(h.upTo(10 * time.Minute)) // often between two sweeps
	return true
}

func (h *history) runStreaming() {
	defer h.world.every(4*time.Minute, h.logRoutine)()
	for range 1 + h.random.IntN(3) {
		var stops []func()
		if h.random.IntN(4) == 0 {
			stops = append(stops, h.keepStalling())
			h.expect("errors ongoing")
			h.stay()
		}
		for _, i := range h.random.Perm(len(simulatedErrors))[:1+h.random.IntN(3)] {
			stops = append(stops, h.keepErring(simulatedErrors[i].text))
			h.expect("errors " + simulatedErrors[i].word)
			h.stay()
		}
		for _, stop := range stops {
			stop()
		}
		switch h.random.IntN(5) {
		case 0:
			h.enter(dataflow.Cancelled)
			return
		case 1:
			h.fail()
			return
		}
		h.expect("recovered")
		time.Sleep(phase / 2)
		h.stay()
	}
}

// disturb has one service after another go down, and instances restart.
func (w *world) disturb() (stop func()) {
	w.locked(func() { w.isRough = true })
	stopRestarts := w.every(47*time.Minute, func() {
		var in *instance
		c := w.chance("restart")
		time.Sleep(c.upTo(time.Second))
		w.locked(func() { in = w.instances[c.IntN(len(w.instances))] })
		in.crash()
	})
	stopOutages := w.every(20*time.Minute, func() {
		c := w.chance("outage")
		service, longest := []string{"bucket", "webhook", "logging", "dataflow"}[c.IntN(4)], 12*time.Minute
		if service == "dataflow" { // after its grace, the errors of batch jobs are alerted too
			longest = outageGrace / 2
		}
		w.locked(func() { w.down = service })
		time.Sleep(c.upTo(longest))
		w.locked(func() { w.down = "" })
	})
	return func() {
		stopRestarts()
		stopOutages()
		w.locked(func() { w.isRough = false })
	}
}

// A seed always gives the same run, as the digest of its output shows.
func TestSimulation(t *testing.T) {
	var due, pastPauses, repeats, crashes int
	for seed := range *seeds {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				w := newWorld(t, seed, 2, nil)
				stopFaults, stopSweeps := w.disturb(), w.startSweeps()
				histories := make([]*history, 12)
				var jobs sync.WaitGroup
				for i := range histories {
					h := &history{simulatedJob: w.startJob(i%2 == 0), random: rand.New(rand.NewPCG(seed, uint64(i+1)))}
					histories[i] = h
					jobs.Go(map[bool]func(){true: h.runStreaming, false: h.runBatch}[i%2 == 0])
				}
				jobs.Wait()
				stopFaults()
				time.Sleep(time.Hour)
				stopSweeps()
				time.Sleep(10 * time.Minute)

				if unacked, _ := w.subscription.Counts(); unacked > 0 {
					t.Errorf("%d messages are still refused", unacked)
				}
				alerts, _ := w.out.Lines(t)
				t.Logf("digest %.8x", sha256.Sum256([]byte(w.out.String())))
				for _, h := range histories {
					due, repeats, crashes = due+len(h.due), repeats+h.check(alerts), crashes+w.crashesInSend[h.ID]
					pastPauses += h.pastPauses
				}
			})
		})
	}
	t.Logf("%d alerts were due, %d of them for pauses that were over when found; %d messages were repeated, after %d crashes in mid-send",
		due, pastPauses, repeats, crashes)
}

var pausedUntil = regexp.MustCompile(`was paused until (.*?) UTC`)

// check compares what was said of the job with what was due, and returns the number of repeated lines and chat messages.
func (h *history) check(alerts []st.Line) (repeats int) {
	var (
		w            = h.world
		want, got    []string
		latest       = map[string]st.Line{}
		lines, chats = map[int]int{}, map[int]int{}
	)
	for i, due := range h.due {
		want = append(want, fmt.Sprint(i, " ", due.what))
	}
	for _, a := range alerts {
		if a.Job.ID != h.ID {
			continue
		}
		if lines[a.Number]++; lines[a.Number] > 1 {
			continue
		}
		// An alert belongs to the last event before it, and must come before the next, unless it is for a pause that is over.
		at := a.Time
		if m := pausedUntil.FindStringSubmatch(a.Message); m != nil {
			at, _ = time.Parse(time.DateTime, m[1])
			h.pastPauses++
		}
		event := sort.Search(len(h.due), func(i int) bool { return h.due[i].from.After(at) }) - 1
		what := fmt.Sprint(event, " ", describe(a))
		// One that had to do without the log may be followed by a better diagnosis.
		last := latest[what]
		isBetter := strings.Contains(last.Message, " alone") && a.Job.Verdict == "cause" &&
			(last.Job.RootCause == nil || last.Job.RootCause.Fingerprint != a.Job.RootCause.Fingerprint)
		if !isBetter {
			got = append(got, what)
		}
		latest[what] = a
	}
	slices.Sort(want)
	slices.Sort(got)
	if diff := cmp.Diff(want, got); diff != "" {
		w.Errorf("alerts of %s (-due +sent):\n%s", h.Name, diff)
		for _, a := range alerts {
			if a.Job.ID == h.ID {
				w.Log(a.Time, a.Number, a.Message)
			}
		}
	}

	link := regexp.MustCompile(h.ID + `/report-(\d+)\.html`)
	for _, text := range w.chat.Texts() {
		if m := link.FindStringSubmatch(text); m != nil {
			number, _ := strconv.Atoi(m[1])
			chats[number]++
		}
	}
	for number, copies := range lines {
		if chats[number] == 0 {
			w.Errorf("alert %d of %s has no chat message", number, h.Name)
		}
		repeats += copies - 1 + max(0, chats[number]-1)
	}
	if crashes := w.crashesInSend[h.ID]; repeats > crashes || len(chats) > len(lines) {
		w.Errorf("%s: copies of lines %v and of chat messages %v, after %d crashes in mid-send", h.Name, lines, chats, crashes)
	}
	return repeats
}

func describe(a st.Line) string {
	switch outcome := a.Labels["outcome"]; {
	case strings.Contains(a.Message, "pause expires"):
		return "expiring"
	case outcome != "errors":
		return outcome
	}
	return "errors " + regexp.MustCompile(`heap|pandas|KeyError|TypeError|ongoing`).FindString(a.Job.RootCause.Evidence[0].Text)
}
