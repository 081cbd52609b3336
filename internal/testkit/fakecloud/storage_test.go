package fakecloud

import (
	"errors"
	"io"
	"net/http"
	"testing"
	"time"

	"cloud.google.com/go/storage"
	"google.golang.org/api/googleapi"
	"google.golang.org/api/option"
)

func TestStorageHonoursGenerationsAndItsWriteLimit(t *testing.T) {
	server, ctx := Start(t).Storage, t.Context()
	client, err := storage.NewClient(ctx, option.WithEndpoint("http://"+server.Addr+"/storage/v1/"), option.WithoutAuthentication())
	if err != nil {
		t.Fatal(err)
	}
	defer client.Close()
	object := client.Bucket("alerts").Object("claims/job 1").Retryer(storage.WithPolicy(storage.RetryNever))
	write := func(condition storage.Conditions, text string) error {
		w := object.If(condition).NewWriter(ctx)
		w.Metadata = map[string]string{"text": text}
		io.WriteString(w, text)
		return w.Close()
	}
	wantConflict := func(err error) {
		t.Helper()
		if e, ok := errors.AsType[*googleapi.Error](err); !ok || e.Code != http.StatusPreconditionFailed {
			t.Fatalf("got %v, want status 412", err)
		}
	}

	if err := write(storage.Conditions{DoesNotExist: true}, "first"); err != nil {
		t.Fatal(err)
	}
	wantConflict(write(storage.Conditions{DoesNotExist: true}, "rival"))
	r, err := object.NewReader(ctx)
	if err != nil {
		t.Fatal(err)
	}
	defer r.Close()
	if data, err := io.ReadAll(r); string(data) != "first" || err != nil {
		t.Fatalf("read %q, %v", data, err)
	}
	first := storage.Conditions{GenerationMatch: r.Attrs.Generation}
	server.SetWriteInterval(time.Hour)
	if e, ok := errors.AsType[*googleapi.Error](write(first, "hasty")); !ok || e.Code != http.StatusTooManyRequests || server.Throttled() != 1 {
		t.Fatalf("got %v, want status 429", e)
	}
	server.SetWriteInterval(0)
	if err := write(first, "second"); err != nil {
		t.Fatal(err)
	}
	wantConflict(write(first, "stale"))
	wantConflict(object.If(first).Delete(ctx))
	if attrs, err := object.Attrs(ctx); err != nil || attrs.Metadata["text"] != "second" {
		t.Fatalf("attributes %+v, %v", attrs, err)
	}
	if err := object.Delete(ctx); err != nil {
		t.Fatal(err)
	}
	if _, err := object.NewReader(ctx); !errors.Is(err, storage.ErrObjectNotExist) {
		t.Fatalf("after deletion: %v", err)
	}
}
