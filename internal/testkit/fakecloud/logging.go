package fakecloud

import (
	"cmp"
	"context"
	"fmt"
	"net"
	"slices"
	"sync"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"
)

// Logging serves entries.list and entries.tail over gRPC. It evaluates filters,
// pages, and allows 60 list calls in any minute.
type Logging struct {
	loggingpb.UnimplementedLoggingServiceV2Server
	// Addr is the host:port to connect to.
	Addr string

	mu        sync.Mutex
	log       []*series
	calls     []Call
	bookmarks map[string]bookmark // by page token
	intercept func(*loggingpb.ListLogEntriesRequest) error

	quota      int
	period     time.Duration
	admitted   []time.Time
	maxPage    int
	emptyPages int
	latency    time.Duration

	router router
	views  map[string][]string // the projects whose entries each holds

	tails       map[*tail]bool
	tailRefusal error
}

// A Call is one entries.list call and its outcome.
type Call struct {
	// Start is when the call came in, and Time when it was answered.
	Start, Time time.Time
	Request     *loggingpb.ListLogEntriesRequest
	Entries     int
	Err         error
}

// A bookmark is what a page token stands for.
type bookmark struct {
	request *loggingpb.ListLogEntriesRequest // without its token
	after   *position
	empties int // empty pages sent since the last entries
}

func startLogging(t testing.TB) *Logging {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	l := &Logging{
		Addr: listener.Addr().String(), quota: 60, period: time.Minute, maxPage: 1000,
		bookmarks: map[string]bookmark{}, views: map[string][]string{}, tails: map[*tail]bool{},
	}
	server := grpc.NewServer()
	loggingpb.RegisterLoggingServiceV2Server(server, l)
	loggingpb.RegisterConfigServiceV2Server(server, &l.router)
	go server.Serve(listener)
	t.Cleanup(server.Stop)
	return l
}

func (l *Logging) locked(f func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	f()
}

// Add stores entries and sends them to the open tails. They must not be changed afterwards.
func (l *Logging) Add(entries ...*loggingpb.LogEntry) {
	for _, e := range entries {
		l.Repeat(e, 1, 0)
	}
}

// Repeat adds count copies of e, each later than the last by every and with an
// insert id of its own. A million cost no more memory than one.
func (l *Logging) Repeat(e *loggingpb.LogEntry, count int, every time.Duration) {
	l.locked(func() {
		s := &series{e, count, every}
		l.log = append(l.log, s)
		for t := range l.tails {
			t.offer(s)
		}
	})
}

// SetQuota allows that many list calls in any period. Refused calls do not count.
func (l *Logging) SetQuota(calls int, period time.Duration) {
	l.locked(func() { l.quota, l.period = calls, period })
}

// SetPaging cuts pages to maxEntries, and sends emptyPages with only a token before each.
func (l *Logging) SetPaging(maxEntries, emptyPages int) {
	l.locked(func() { l.maxPage, l.emptyPages = maxEntries, emptyPages })
}

// SetLatency delays the answer to each list call.
func (l *Logging) SetLatency(d time.Duration) { l.locked(func() { l.latency = d }) }

// RoundTrips returns the length of the longest chain of list calls in which each
// came in after the one before was answered. It is exact only with some latency.
func (l *Logging) RoundTrips() (trips int) {
	var answered time.Time
	for _, call := range l.Calls() { // in the order of their answers
		if call.Start.After(answered) {
			trips, answered = trips+1, call.Time
		}
	}
	return trips
}

// Intercept has f see each list call first; an error from it fails the call.
// f may block, and may call the server's methods. A nil f ends interception.
func (l *Logging) Intercept(f func(*loggingpb.ListLogEntriesRequest) error) {
	l.locked(func() { l.intercept = f })
}

// Fail makes every list call fail with err, a gRPC status; nil mends the server.
func (l *Logging) Fail(err error) {
	l.Intercept(func(*loggingpb.ListLogEntriesRequest) error { return err })
}

// Calls returns the list calls so far, failed ones included.
func (l *Logging) Calls() (calls []Call) {
	l.locked(func() { calls = slices.Clone(l.calls) })
	return calls
}

// ListLogEntries implements entries.list.
func (l *Logging) ListLogEntries(_ context.Context, req *loggingpb.ListLogEntriesRequest) (resp *loggingpb.ListLogEntriesResponse, err error) {
	var intercept func(*loggingpb.ListLogEntriesRequest) error
	start, latency := time.Now(), time.Duration(0)
	l.locked(func() { intercept, latency = l.intercept, l.latency })
	time.Sleep(latency)
	if intercept != nil {
		err = intercept(req)
	}
	l.locked(func() {
		if err == nil {
			resp, err = l.list(req)
		}
		l.calls = append(l.calls, Call{start, time.Now(), req, len(resp.GetEntries()), err})
	})
	return resp, err
}

func (l *Logging) list(req *loggingpb.ListLogEntriesRequest) (*loggingpb.ListLogEntriesResponse, error) {
	l.admitted = slices.DeleteFunc(l.admitted, func(t time.Time) bool { return time.Since(t) >= l.period })
	if len(l.admitted) >= l.quota {
		return nil, status.Error(codes.ResourceExhausted, "Quota exceeded for quota metric 'Read requests' and limit 'Read requests per minute' of service 'logging.googleapis.com'")
	}
	l.admitted = append(l.admitted, time.Now())

	q, err := l.newSearch(req.ResourceNames, req.Filter, req.OrderBy)
	if err != nil {
		return nil, err
	}
	if req.PageSize < 0 || req.PageSize > 1000 {
		return nil, status.Error(codes.InvalidArgument, "page_size must be between 0 and 1000")
	}
	mark := bookmark{request: proto.CloneOf(req)}
	if mark.request.PageToken = ""; req.PageToken != "" {
		if !proto.Equal(mark.request, l.bookmarks[req.PageToken].request) {
			return nil, status.Error(codes.InvalidArgument, "page_token does not match the request")
		}
		mark = l.bookmarks[req.PageToken]
	}
	resp := new(loggingpb.ListLogEntriesResponse)
	if mark.empties++; mark.empties > l.emptyPages {
		q.after = mark.after
		size := min(cmp.Or(int(req.PageSize), 50), l.maxPage)
		found := l.next(q, size+1)
		for _, p := range found[:min(size, len(found))] {
			resp.Entries = append(resp.Entries, p.entry())
		}
		if len(found) <= size {
			return resp, nil
		}
		mark.after, mark.empties = &found[size-1], 0
	}
	resp.NextPageToken = fmt.Sprintf("page-%d", len(l.bookmarks))
	l.bookmarks[resp.NextPageToken] = mark
	return resp, nil
}

func (l *Logging) newSearch(resources []string, filter, order string) (*search, error) {
	f, err := parseFilter(filter)
	direction := map[string]int{"": 1, "timestamp asc": 1, "timestamp desc": -1}[order]
	switch {
	case err != nil:
		return nil, status.Error(codes.InvalidArgument, err.Error())
	case len(resources) == 0 || direction == 0:
		return nil, status.Error(codes.InvalidArgument, "resource_names is empty or order_by is unknown")
	}
	return &search{filter: f, resources: l.projectsIn(resources), direction: direction}, nil
}

// next returns the search's next matches, n at most.
func (l *Logging) next(q *search, n int) []position {
	var found []position
	for _, s := range l.log {
		limit := len(found) + n
		for p := range q.in(s) {
			if found = append(found, p); len(found) == limit {
				break
			}
		}
	}
	slices.SortFunc(found, func(a, b position) int { return a.compare(b) * q.direction })
	return slices.Clone(found[:min(n, len(found))])
}
