package fault_test

import (
	"context"
	"errors"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"cloud.google.com/go/auth"
	"google.golang.org/api/googleapi"
	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"

	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

func denied(reason, consumer string) error {
	s, _ := status.New(codes.PermissionDenied, "no").WithDetails(&errdetails.ErrorInfo{Reason: reason, Metadata: map[string]string{"consumer": consumer}})
	return s.Err()
}

func TestEachFailureHasItsCommand(t *testing.T) {
	const login = "gcloud auth application-default login"
	logging := fault.Logging("acme")
	disabled := `{"error":{"code":403,"details":[{"@type":"type.googleapis.com/google.rpc.ErrorInfo","reason":"SERVICE_DISABLED"}]}}`
	expired := &url.Error{Op: "Get", Err: &auth.Error{Response: &http.Response{StatusCode: 400}, Body: []byte("invalid_grant")}}
	for _, c := range []struct {
		target  fault.Target
		err     error
		kind    fault.Kind
		command string
		calls   int
	}{
		{logging, status.Error(codes.Unauthenticated, "expired"), fault.NoCredentials, login, 1},
		{fault.Dataflow("acme"), expired, fault.NoCredentials, login, 1},
		{logging, denied("ACCESS_TOKEN_SCOPE_INSUFFICIENT", ""), fault.NoCredentials, login, 1},
		{logging, denied("", ""), fault.Denied, "gcloud projects add-iam-policy-binding acme --member=user:YOUR_EMAIL --role=roles/logging.viewer", 1},
		{logging, denied("USER_PROJECT_DENIED", ""), fault.Denied, "gcloud auth application-default set-quota-project acme", 1},
		{logging, denied("SECURITY_POLICY_VIOLATED", ""), fault.Denied, "gcloud access-context-manager perimeters list", 1},
		{logging, denied("SERVICE_DISABLED", "projects/42"), fault.Disabled, "gcloud services enable logging.googleapis.com --project=42", 1},
		{fault.Dataflow("acme"), &googleapi.Error{Code: 403, Body: disabled}, fault.Disabled, "gcloud services enable dataflow.googleapis.com --project=acme", 1},
		{fault.Logging("a; b"), status.Error(codes.NotFound, "no"), fault.NotFound, "gcloud projects describe 'a; b'", 1},
		{fault.Storage("logs", "x"), &googleapi.Error{Code: 403}, fault.Denied,
			"gcloud storage buckets add-iam-policy-binding gs://logs --member=user:YOUR_EMAIL --role=roles/storage.objectViewer", 1},
		{fault.Dataflow("acme"), &googleapi.Error{Code: 400}, fault.Invalid, "", 1},
		{fault.Dataflow("acme"), &googleapi.Error{Code: 502}, fault.Unavailable, "", 6},
		{logging, errors.New("connection refused"), fault.Unavailable, "", 6},
	} {
		calls := 0
		err := fault.Retrier{Minute: time.Millisecond}.Do(t.Context(), c.target, func(context.Context) error { calls++; return c.err })
		got, ok := errors.AsType[*fault.Error](err)
		if !ok || got.Kind != c.kind || got.Command != c.command || calls != c.calls || !errors.Is(err, c.err) {
			t.Errorf("%v: got %#v after %d calls", c.err, err, calls)
		}
	}
}

func TestServerTextIsMasked(t *testing.T) {
	got := fault.Logging("acme").Explain(errors.New("proxy https://bob:hunter2secret@proxy\x1b[2J refused")).Error()
	if strings.Contains(got, "hunter2") || strings.Contains(got, "\x1b") || !strings.Contains(got, "refused") {
		t.Errorf("got %q", got)
	}
}
