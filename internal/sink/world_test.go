//go:debug randseednop=0

package sink

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	globalrand "math/rand"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"cloud.google.com/go/storage"
	"github.com/tidwall/gjson"
	"google.golang.org/api/option"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/live"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
	"github.com/logclassify/logclassify/rules"
)

// A world is a project for package synctest, whose clock lets days pass with the
// real waits. That rules out sockets: the storage library and the webhook call their
// servers directly, and the engine is given the logs without package live.
type world struct {
	*testing.T
	rules        *rules.Catalogue
	storage      *fakecloud.Storage
	chat         *st.Webhook
	out          st.Output
	subscription *st.Subscription

	seed uint64

	mu        sync.Mutex
	jobs      []*simulatedJob
	instances []*instance
	// down is the service that is out. isRough adds passing faults, crashes and duplicates.
	down            string
	isRough         bool
	bucketDownUntil time.Time
	// crashesInSend counts, by job, the crashes between sending a message and the next write of the job's record.
	crashesInSend map[string]int
	reads         int
}

func newWorld(t *testing.T, seed uint64, instances int, catalogue *rules.Catalogue) *world {
	w := &world{
		T: t, rules: catalogue, storage: fakecloud.NewStorage(), chat: &st.Webhook{Interval: time.Second},
		seed: seed, crashesInSend: map[string]int{},
	}
	globalrand.Seed(int64(seed)) //lint:ignore SA1019 the storage library takes its pauses from this source
	for slot := range instances {
		w.instances = append(w.instances, w.newInstance(slot))
	}
	w.subscription = st.Subscribe(t.Context(), w.deliver)
	t.Cleanup(func() { time.Sleep(time.Hour) }) // for requests to end
	return w
}

func (w *world) locked(f func()) {
	w.mu.Lock()
	defer w.mu.Unlock()
	f()
}

// A chance decides one event. It follows from the seed, the time and the event's name, so
// it does not matter which goroutine draws first. Every step takes a random time, so
// goroutines do not race for anything else either, and a seed always gives the same run.
type chance struct {
	*rand.Rand
	isRough bool
}

func (w *world) chance(event ...any) (c chance) {
	c.Rand = rand.New(rand.NewChaCha8(sha256.Sum256(fmt.Appendln(nil, w.seed, time.Now().UnixNano(), event))))
	w.locked(func() { c.isRough = w.isRough })
	return c
}

// mishap reports whether something goes wrong, as it does that often in a rough world.
func (c chance) mishap(rate float64) bool { return c.Float64() < rate && c.isRough }

func (c chance) upTo(limit time.Duration) time.Duration { return time.Duration(c.Int64N(int64(limit))) }

func (w *world) publish(body string, event ...any) {
	c := w.chance(event...)
	if !c.isRough {
		w.subscription.Publish(body)
		return
	}
	publish, delay := func() { w.subscription.Publish(body) }, c.upTo(time.Minute)
	time.AfterFunc(delay, publish)
	for _, gap := range []time.Duration{3 * time.Second, time.Hour} {
		if c.mishap(0.2) {
			time.AfterFunc(delay+c.upTo(gap), publish)
		}
	}
}

func (w *world) deliver(body string) bool {
	var to *instance
	c := w.chance("delivery")
	w.locked(func() { to = w.instances[c.IntN(len(w.instances))] })
	time.Sleep(c.upTo(time.Millisecond))
	defer time.Sleep(c.upTo(time.Millisecond))
	response := httptest.NewRecorder()
	to.ServeHTTP(response, httptest.NewRequestWithContext(to.lifetime, http.MethodPost, "/", strings.NewReader(body)))
	return response.Code == ack && !to.isDead.Load()
}

// every calls f at that interval until stop is called or the test ends.
func (w *world) every(interval time.Duration, f func()) (stop func()) {
	ctx, stop := context.WithCancel(w.Context())
	go func() {
		for ctx.Err() == nil {
			f()
			sleepUntil(ctx, time.Now().Add(interval))
		}
	}()
	return stop
}

func (w *world) startSweeps() (stop func()) {
	return w.every(5*time.Minute, func() { w.publish(st.Sweep) })
}

// wantAlerts checks the lines, and that the webhook has as many messages.
func (w *world) wantAlerts(want ...string) {
	w.Helper()
	if w.out.WantAlerts(w, want...); len(w.chat.Texts()) != len(want) {
		w.Errorf("chat messages %q, want %d", w.chat.Texts(), len(want))
	}
}

// An instance is a Sink and its way to the services. Once dead, it reaches none.
type instance struct {
	*Sink
	world *world
	// slot is its place among the world's instances, which its heir takes.
	slot   int
	isDead atomic.Bool
	// inFlight holds the jobs with a message sent since the last write of their record. The world guards it.
	inFlight map[string]bool
}

func (w *world) newInstance(slot int) *instance {
	in := &instance{world: w, slot: slot, inFlight: map[string]bool{}}
	var err error
	if in.Sink, err = New(in, Options{Rules: w.rules, Bucket: testBucket, WebhookURL: "http://webhook.invalid/"}); err != nil {
		w.Error(err)
	}
	client, err := storage.NewClient(context.Background(),
		option.WithHTTPClient(&http.Client{Transport: in}), option.WithEndpoint("http://bucket.invalid/storage/v1/"), option.WithoutAuthentication())
	in.bucket.client = func() (*storage.Client, error) { return client, err }
	in.webhook.client.Transport, in.cloud = in, simulatedCloud{in}
	context.AfterFunc(w.Context(), in.stop)
	return in
}

func (in *instance) crash() {
	if in.isDead.Swap(true) {
		return
	}
	in.stop()
	w, heir := in.world, in.world.newInstance(in.slot)
	w.locked(func() {
		w.instances[in.slot] = heir
		for id := range in.inFlight {
			w.crashesInSend[id]++
		}
	})
}

var jobID = regexp.MustCompile(`\d{4}-\d\d-\d\d_\d\d_\d\d_\d\d-\d+`)

func (in *instance) noteSent(message []byte) {
	in.world.locked(func() { in.inFlight[string(jobID.Find(message))] = true })
}

var errDead = errors.New("the instance has crashed")

// reach takes the time of a call, and returns why it does not get through.
func (in *instance) reach(service, subject string) (err error) {
	w, c := in.world, in.world.chance(in.slot, service, subject)
	if time.Sleep(20*time.Millisecond + c.upTo(60*time.Millisecond)); c.mishap(0.002) {
		in.crash()
	}
	isDown := c.mishap(0.03)
	w.locked(func() {
		isDown = isDown || w.down == service || service == "bucket" && time.Now().Before(w.bucketDownUntil)
	})
	if in.isDead.Load() {
		return errDead
	} else if isDown {
		return &fault.Error{Kind: fault.Unavailable, Message: service + " is down"}
	}
	return nil
}

func (in *instance) Write(line []byte) (int, error) {
	if in.isDead.Load() {
		return 0, errDead
	}
	if gjson.GetBytes(line, "job").Exists() {
		in.noteSent(line)
	}
	// The stamp is the one that Cloud Logging would add.
	fmt.Fprintf(&in.world.out, `{"time":%q,%s`, time.Now().Format(time.RFC3339Nano), line[1:])
	return len(line), nil
}

func (in *instance) RoundTrip(r *http.Request) (*http.Response, error) {
	if r.Body == nil {
		r.Body = http.NoBody
	}
	body, _ := io.ReadAll(r.Body)
	r.Body.Close()
	r.Body = io.NopCloser(bytes.NewReader(body))
	w, response := in.world, httptest.NewRecorder()
	service, c := strings.TrimSuffix(r.URL.Host, ".invalid"), w.chance(in.slot, "answer", r.URL)
	switch {
	case in.reach(service, r.URL.String()) != nil:
		response.WriteHeader(http.StatusServiceUnavailable)
	case service == "webhook":
		if w.chat.ServeHTTP(response, r); response.Code == http.StatusOK {
			in.noteSent(body)
		}
		if c.mishap(0.05) {
			in.crash()
		} else if c.mishap(0.05) { // the worst moment for it
			until := time.Now().Add(c.upTo(3 * time.Minute))
			w.locked(func() { w.bucketDownUntil = until })
		}
	default:
		w.storage.ServeHTTP(response, r)
		if name := r.URL.Query().Get("name"); r.Method == http.MethodPost && response.Code == http.StatusOK && strings.HasSuffix(name, stateObject) {
			w.locked(func() { delete(in.inFlight, jobID.FindString(name)) })
		}
		if c.mishap(0.03) { // the answer is lost
			response = httptest.NewRecorder()
			response.WriteHeader(http.StatusBadGateway)
		}
	}
	return response.Result(), nil
}

type simulatedCloud struct{ *instance }

func (simulatedCloud) Close() error { return nil }

func (c simulatedCloud) selectJobs(keep func(*simulatedJob) bool) (jobs []simulatedJob) {
	c.world.locked(func() {
		for _, j := range c.world.jobs {
			if keep(j) {
				jobs = append(jobs, *j)
			}
		}
	})
	return jobs
}

func (c simulatedCloud) State(_ context.Context, ref live.Ref) (logparse.JobInfo, error) {
	if err := c.reach("dataflow", ref.ID); err != nil {
		return logparse.JobInfo{}, err
	}
	return c.selectJobs(func(j *simulatedJob) bool { return j.ID == ref.ID })[0].info, nil
}

func (c simulatedCloud) Describe(ctx context.Context, ref live.Ref) (logparse.JobInfo, error) {
	return c.State(ctx, ref)
}

func (c simulatedCloud) StateRequests(context.Context, live.Scope, time.Time) (map[string][]time.Time, error) {
	if err := c.reach("logging", "requests"); err != nil {
		return nil, err
	}
	requests := map[string][]time.Time{}
	for _, j := range c.selectJobs(func(*simulatedJob) bool { return true }) {
		requests[j.ID] = slices.DeleteFunc(slices.Clone(j.requests), func(at time.Time) bool { return time.Since(at) < 3*time.Minute }) // not yet arrived
	}
	return requests, nil
}

func (c simulatedCloud) List(context.Context, live.Scope, time.Time) (list []live.Summary, err error) {
	if err := c.reach("dataflow", "list"); err != nil {
		return nil, err
	}
	for _, j := range c.selectJobs(func(*simulatedJob) bool { return true }) {
		list = append(list, live.Summary{Ref: live.Ref{Project: j.Project, Region: j.Region, ID: j.ID}, Name: j.Name, Info: j.info})
	}
	return list, nil
}

func (c simulatedCloud) Job(_ context.Context, ref live.Ref, opts *live.JobOptions) (*classify.Report, error) {
	opts = cmp.Or(opts, new(live.JobOptions))
	c.world.locked(func() { c.world.reads++ })
	return c.diagnoseJobs(ref.ID, opts.Since, opts.Until, func(j *simulatedJob) bool { return j.ID == ref.ID })
}

func (c simulatedCloud) JobsAmong(_ context.Context, _ live.Scope, jobs []live.Summary) (*classify.Report, error) {
	return c.diagnoseJobs("running", time.Now().Add(-time.Hour), time.Time{}, func(j *simulatedJob) bool {
		return slices.ContainsFunc(jobs, func(listed live.Summary) bool { return listed.ID == j.ID })
	})
}

func (c simulatedCloud) diagnoseJobs(subject string, since, until time.Time, keep func(*simulatedJob) bool) (*classify.Report, error) {
	analyzer, isDescribed := classify.New(&classify.Options{Rules: c.rules, Since: since, Until: until}), c.reach("dataflow", subject) == nil
	for _, j := range c.selectJobs(keep) {
		if j.info.Observed = time.Now(); isDescribed {
			analyzer.Add(logparse.Entry{JobID: j.ID, JobName: j.Name, Project: j.Project, Region: j.Region, Time: j.info.StateTime, Job: &j.info})
		}
		for _, e := range j.entries {
			analyzer.Add(e)
		}
	}
	time.Sleep(c.world.chance(c.slot, subject).upTo(5 * time.Second))
	if err := c.reach("logging", subject); err != nil {
		return nil, err
	}
	return analyzer.Report(), nil
}

type simulatedJob struct {
	fakecloud.Job
	world *world
	// These are guarded by the world.
	info     logparse.JobInfo
	entries  []logparse.Entry
	requests []time.Time
}

// startJob adds a running job. A batch job pauses on failure, for two hours.
func (w *world) startJob(isStreaming bool) *simulatedJob {
	j := &simulatedJob{world: w, info: logparse.JobInfo{
		State: dataflow.Running, Created: time.Now(), StateTime: time.Now(), Streaming: isStreaming, Batch: !isStreaming, OptionsKnown: true,
	}}
	if !isStreaming {
		j.info.Pausable, j.info.Options = true, []string{"pause_on_failure=pause_duration:2h"}
	}
	w.locked(func() {
		j.Job = fakecloud.NewJob(time.Now(), len(w.jobs))
		w.jobs = append(w.jobs, j)
	})
	j.logRoutine()
	return j
}

func (j *simulatedJob) enter(state string) {
	j.world.locked(func() {
		j.info.State, j.info.StateTime = state, time.Now()
		j.info.Pausable = j.info.Batch && state == dataflow.Running
	})
}

// request has someone ask for a state, which the job enters a moment later.
func (j *simulatedJob) request(state string) {
	j.world.locked(func() { j.requests = append(j.requests, time.Now()) })
	time.Sleep(100 * time.Millisecond)
	j.enter(state)
}

// log adds an entry, and publishes it if the default filter of the Logging sink would.
func (j *simulatedJob) log(stream, severity, text string) {
	e := j.Entry(time.Since(j.Created), stream, severity, text)
	entry, err := logparse.ParseEntry(fakecloud.JSON(e))
	if err != nil {
		j.world.Error(err)
	}
	j.world.locked(func() { j.entries = append(j.entries, entry) })
	if stream == logparse.StreamJob && severity == "ERROR" {
		j.world.publish(st.Push(e), j.ID, text)
	}
}

func (j *simulatedJob) logError(text string) { j.log(logparse.StreamJob, "ERROR", text) }
func (j *simulatedJob) logRoutine()          { j.log(logparse.StreamWorker, "INFO", "Finished a bundle") }

// failItem logs that many failed attempts at one work item, each after the gap.
func (j *simulatedJob) failItem(text string, attempts int, gap time.Duration) {
	item := time.Now().UnixNano()
	for range attempts {
		time.Sleep(gap)
		j.log(logparse.StreamHarness, "INFO", st.ItemFailed(item))
		j.logError(text)
	}
}

// keepErring logs the error each minute.
func (j *simulatedJob) keepErring(text string) (stop func()) {
	return j.world.every(time.Minute, func() { j.logError(text) })
}

// keepStalling logs what a stuck step does, which is no error and so is not pushed.
func (j *simulatedJob) keepStalling() (stop func()) {
	return j.world.every(5*time.Minute, func() { j.log(logparse.StreamWorker, "WARNING", st.Stuck) })
}
