package cloudlog_test

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"cloud.google.com/go/logging/apiv2/loggingpb"
	"github.com/google/go-cmp/cmp"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/types/known/anypb"
	"pgregory.net/rapid"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const minute = 100 * time.Millisecond

var job = fakecloud.NewJob(time.Date(2026, 3, 4, 9, 0, 7, 0, time.UTC), 1)

func start(t *testing.T, opts cloudlog.Options) (*fakecloud.Logging, *cloudlog.Client) {
	server := fakecloud.Start(t).Logging
	server.SetQuota(cloudlog.ProjectQuota, minute)
	opts.Endpoint, opts.Minute = server.Addr, minute
	client := cloudlog.New(&opts)
	t.Cleanup(func() { client.Close() })
	return server, client
}

func texts(ctx context.Context, c *cloudlog.Client, filter cloudlog.Filter) (texts []string, err error) {
	for page, err := range c.Pages(ctx, cloudlog.Query{Project: job.Project, Filter: filter}) {
		if err != nil {
			return texts, err
		}
		for _, e := range page.Entries {
			texts = append(texts, e.Text)
		}
	}
	return texts, nil
}

func addLines(server *fakecloud.Logging, n int) (lines []string) {
	for i := range n {
		lines = append(lines, fmt.Sprint("line ", i))
		server.Add(job.Entry(time.Duration(i)*time.Second, "worker", "INFO", lines[i]))
	}
	return lines
}

func wantTexts(t *testing.T, c *cloudlog.Client, filter cloudlog.Filter, want ...string) {
	t.Helper()
	got, err := texts(t.Context(), c, filter)
	if diff := cmp.Diff(want, got); diff != "" || err != nil {
		t.Errorf("%s: error %v, texts (-want +got):\n%s", filter, err, diff)
	}
}

func TestFiltersSelect(t *testing.T) {
	server, client := start(t, cloudlog.Options{})
	other, abroad := fakecloud.NewJob(job.Created, 2), job
	other.Region, abroad.Project = "us-east1", "elsewhere"
	server.Add(
		job.Entry(1, "job-message", "ERROR", "message"),
		job.Entry(2, "launcher", "INFO", "launcher"),
		other.Entry(3, "worker", "ERROR", "other"),
		abroad.Entry(4, "worker", "ERROR", "abroad"),
		job.Serial(5, `a "serial" line`),
	)
	wantTexts(t, client, cloudlog.Jobs(), "message", "launcher", "other")
	wantTexts(t, client, cloudlog.And(cloudlog.Jobs(job.ID, other.ID), cloudlog.AtLeast(logparse.Error)), "message", "other")
	wantTexts(t, client, cloudlog.Or(
		cloudlog.And(cloudlog.Jobs(job.ID), cloudlog.Below(logparse.Error)), cloudlog.JobRegion("us-east1")), "launcher", "other")
	wantTexts(t, client, cloudlog.And(cloudlog.Jobs(), cloudlog.Not(cloudlog.Streams("launcher", "worker"))), "message")
	wantTexts(t, client, cloudlog.And(cloudlog.Since(job.Created.Add(2)), cloudlog.Until(job.Created.Add(3))), "launcher", "other")
	wantTexts(t, client, cloudlog.Mentions("MESS", "oth"), "message", "other")
	wantTexts(t, client, cloudlog.And(cloudlog.Launchers("launcher-20260304"), cloudlog.VMRegion("europe-west1")), `a "serial" line`)
	wantTexts(t, client, cloudlog.And(cloudlog.Launchers("launcher-20260304"), cloudlog.VMRegion("europe-west")))
}

func TestTextInAFilterStaysText(t *testing.T) {
	server, client := start(t, cloudlog.Options{CallsPerMinute: 10000})
	server.SetQuota(10000, minute)
	server.Add(job.Entry(0, "worker", "INFO", "bystander"))
	pieces := rapid.SampledFrom([]string{`"`, `\`, "\n", " OR ", "--", ")", "(", "severity>=DEFAULT", "é", `\"`})
	n := 0
	rapid.Check(t, func(rt *rapid.T) {
		n++
		text := fmt.Sprintf("<%d %s>", n, strings.Join(rapid.SliceOf(pieces).Draw(rt, "pieces"), ""))
		server.Add(job.Entry(0, "job-message", "INFO", text))
		if got, err := texts(t.Context(), client, cloudlog.Mentions(text)); err != nil || !slices.Equal(got, []string{text}) {
			rt.Fatalf("got %q, %v", got, err)
		}
	})
}

func TestEmptyPagesAndPassingFaultsLoseNothing(t *testing.T) {
	server, client := start(t, cloudlog.Options{})
	lines := addLines(server, 20)
	server.SetPaging(3, 2)
	var calls atomic.Int64
	server.Intercept(func(*loggingpb.ListLogEntriesRequest) error {
		return status.Error([]codes.Code{codes.OK, codes.ResourceExhausted, codes.Unavailable, codes.Internal}[calls.Add(1)%4], "later")
	})
	wantTexts(t, client, "", lines...)
	if got := client.Calls(); got != 7*3*4 {
		t.Errorf("%d calls, want 4 for each of 21 pages", got)
	}
}

func TestQuotaUsedUpByOthersIsWaitedOut(t *testing.T) {
	server, client := start(t, cloudlog.Options{})
	lines := addLines(server, 6)
	server.SetPaging(1, 0)
	server.SetQuota(2, minute)
	wantTexts(t, client, "", lines...)
}

func TestReadersShareOneLimit(t *testing.T) {
	server, client := start(t, cloudlog.Options{CallsPerMinute: 5})
	server.SetQuota(5, minute)
	lines := addLines(server, 4)
	server.SetPaging(1, 0)
	var readers sync.WaitGroup
	for range 4 {
		readers.Go(func() { wantTexts(t, client, "", lines...) })
	}
	readers.Wait()
	if calls := server.Calls(); len(calls) != 16 {
		t.Errorf("%d calls, want 16 with none refused", len(calls))
	}
}

func TestNoCallIsMadeAheadOfNeed(t *testing.T) {
	server, client := start(t, cloudlog.Options{})
	server.Repeat(job.Entry(0, "worker", "INFO", "busy"), 1_000_000, time.Millisecond)
	for page, err := range client.Pages(t.Context(), cloudlog.Query{Project: job.Project, NewestFirst: true}) {
		if err != nil || len(page.Entries) != 1000 || !page.More || !page.Entries[0].Time.Equal(job.Created.Add(999_999*time.Millisecond)) {
			t.Fatalf("%d entries, more %v, error %v", len(page.Entries), page.More, err)
		}
		break
	}
	if got := len(server.Calls()); got != 1 {
		t.Errorf("%d calls, want 1", got)
	}
}

func TestOddEntriesSpareTheirPage(t *testing.T) {
	server, client := start(t, cloudlog.Options{})
	unknown, damaged := job.Entry(1, "worker", "INFO", ""), job.Entry(2, "worker", "INFO", "")
	unknown.Payload = &loggingpb.LogEntry_ProtoPayload{ProtoPayload: &anypb.Any{TypeUrl: "type.googleapis.com/acme.Secret", Value: []byte{8, 1}}}
	damaged.Timestamp.Nanos = -1
	server.Add(unknown, damaged, job.Entry(time.Second, "worker", "INFO", "after"))
	wantTexts(t, client, "", "(a payload of type acme.Secret)", "after")
	for page := range client.Pages(t.Context(), cloudlog.Query{Project: job.Project}) {
		if len(page.Damaged) != 1 || page.Damaged[0].InsertID != damaged.InsertId {
			t.Errorf("damaged = %v", page.Damaged)
		}
	}
}

func TestLastingFaultsEnd(t *testing.T) {
	for code, want := range map[codes.Code]fault.Kind{
		codes.ResourceExhausted: fault.Quota, codes.Unavailable: fault.Unavailable, codes.PermissionDenied: fault.Denied,
	} {
		server, client := start(t, cloudlog.Options{})
		server.Fail(status.Error(code, "no"))
		if _, err := texts(t.Context(), client, ""); !fault.Is(err, want) {
			t.Errorf("%v gave %v", code, err)
		}
	}
	server, client := start(t, cloudlog.Options{})
	server.SetPaging(1, 1<<30)
	if _, err := texts(t.Context(), client, ""); !fault.Is(err, fault.Unavailable) || !strings.Contains(err.Error(), "120 empty pages") {
		t.Errorf("endless empty pages gave %v", err)
	}
}

func TestCancellationEndsAWaitForQuota(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	server, client := start(t, cloudlog.Options{Notify: func(string) { cancel() }})
	server.SetQuota(0, minute)
	if _, err := texts(ctx, client, ""); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestMissingCredentialsNameTheLogin(t *testing.T) {
	t.Setenv("GOOGLE_APPLICATION_CREDENTIALS", filepath.Join(t.TempDir(), "missing.json"))
	_, err := texts(t.Context(), cloudlog.New(nil), "")
	if !fault.Is(err, fault.NoCredentials) || !strings.HasSuffix(err.Error(), "\n  gcloud auth application-default login") {
		t.Errorf("got %v", err)
	}
}

func TestTailReportsEntriesGapsAndItsEnd(t *testing.T) {
	server, client := start(t, cloudlog.Options{})
	server.Add(job.Entry(0, "worker", "ERROR", "before"))
	tail, err := client.Tail(t.Context(), cloudlog.Query{Project: job.Project, Filter: cloudlog.AtLeast(logparse.Error)})
	if err != nil {
		t.Fatal(err)
	}
	for server.Tails() == 0 {
		time.Sleep(time.Millisecond)
	}
	server.Add(job.Entry(1, "worker", "INFO", "routine"), job.Entry(2, "worker", "ERROR", "during"))
	if page, err := tail.Next(); err != nil || len(page.Entries) != 1 || page.Entries[0].Text != "during" || page.Gap {
		t.Fatalf("got %+v, %v", page, err)
	}
	server.Repeat(job.Entry(3, "worker", "ERROR", "flood"), 1001, time.Millisecond)
	if page, err := tail.Next(); err != nil || !page.Gap {
		t.Fatalf("gap = %v, %v", page.Gap, err)
	}
	server.BreakTails(status.Error(codes.OutOfRange, "session too long"))
	if _, err := tail.Next(); err == nil || !strings.Contains(err.Error(), "session too long") {
		t.Fatalf("got %v", err)
	}
}
