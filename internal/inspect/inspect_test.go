package inspect

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"cloud.google.com/go/auth"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/rules"
)

const registryHost = "europe-docker.pkg.dev"

type fixedToken struct{}

func (fixedToken) Token(context.Context) (*auth.Token, error) {
	return &auth.Token{Value: "made-up"}, nil
}

// A rig is a client with made-up credentials. Whatever host it calls, the request
// reaches one loopback server, which notes it and passes it to the fake APIs.
type rig struct {
	*testing.T
	*fakecloud.APIs
	client *Client

	mu sync.Mutex
	// calls holds the host of each request, with "+" if it carried credentials.
	calls []string
}

// newRig lets answer, if not nil, take a request from the fake APIs.
func newRig(t *testing.T, answer func(http.ResponseWriter, *http.Request) bool) *rig {
	t.Parallel()
	r := &rig{T: t, APIs: fakecloud.Start(t).APIs}
	r.PutImage(fakecloud.LaunchImage, fakecloud.TemplateImage())
	apis := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: r.Addr})
	front := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		r.mu.Lock()
		r.calls = append(r.calls, request.Host+map[bool]string{true: "+"}[request.Header.Get("Authorization") != ""])
		r.mu.Unlock()
		if answer == nil || !answer(w, request) {
			apis.ServeHTTP(w, request)
		}
	}))
	t.Cleanup(front.Close)
	r.client = New(Options{Endpoint: front.Listener.Addr().String(), Minute: 200 * time.Millisecond})
	r.client.credentials = func() (*auth.Credentials, error) {
		return auth.NewCredentials(&auth.CredentialsOptions{TokenProvider: fixedToken{},
			QuotaProjectIDProvider: auth.CredentialsPropertyFunc(func(context.Context) (string, error) { return "acme-quota", nil })}), nil
	}
	return r
}

func (r *rig) want(q classify.Question, result classify.CheckResult, detail string) classify.Observation {
	r.Helper()
	q.Project = "acme-prod"
	o := r.client.Observe(r.Context(), []classify.Question{q}, nil)[0]
	if o.Result != result || !strings.Contains(o.Detail, detail) {
		r.Errorf("got %s, %q; want %s, %q", o.Result, o.Detail, result, detail)
	}
	return o
}

func (r *rig) wantHosts(want ...string) {
	r.Helper()
	r.mu.Lock()
	defer r.mu.Unlock()
	if got := slices.Compact(slices.Sorted(slices.Values(r.calls))); !slices.Equal(got, want) {
		r.Errorf("called %q, want %q", got, want)
	}
}

var (
	entrypoint = classify.Question{Probe: rules.ImageEntrypoint, Image: fakecloud.LaunchImage}
	serialPort = classify.Question{Probe: rules.SerialPortPolicy}
)

func TestOnlyGooglesRegistriesAreCalled(t *testing.T) {
	for _, image := range []string{"gcr.io/acme/etl", "eu.gcr.io/acme/etl:1", "us-central1-docker.pkg.dev/acme/r/etl:1", "asia-docker.pkg.dev/acme/r/etl@sha256:" + strings.Repeat("a", 64)} {
		if _, err := ParseImage(image); err != nil {
			t.Errorf("%s: %v", image, err)
		}
	}
	r := newRig(t, nil)
	for _, image := range []string{"python:3.12", "docker.io/acme/etl", "gcr.io.example.com/acme/etl", "examplegcr.io/acme/etl", "example.com/gcr.io/etl", "x.gcr.io/acme/etl",
		"gcr.io:8443/acme/etl", "gcr.io@example.com/acme/etl", "europe-docker.pkg.dev.example.com/a/r/etl", "a.europe-docker.pkg.dev/a/r/etl", "gcr.io/acme/../etl", "https://gcr.io/acme/etl", ""} {
		r.want(classify.Question{Probe: rules.ImageEntrypoint, Image: image}, classify.Unknown, "image")
		r.want(classify.Question{Probe: rules.ImageAccess, Image: image, Accesses: []rules.Access{{}}}, classify.Unknown, "image")
	}
	r.wantHosts()
}

func TestAnImageIsReadOnceAndNotPulled(t *testing.T) {
	r := newRig(t, func(_ http.ResponseWriter, request *http.Request) bool {
		if user, password, _ := request.BasicAuth(); request.URL.Path == "/v2/token" && user+":"+password != "oauth2accesstoken:made-up" {
			t.Errorf("the registry was given %s:%s", user, password)
		}
		return false
	})
	questions := []classify.Question{entrypoint, {Probe: rules.ImageUser, Image: entrypoint.Image}, {Probe: rules.ImageSize, Image: entrypoint.Image}}
	for _, o := range r.client.Observe(t.Context(), questions, nil) {
		if o.Result != classify.RuledOut {
			t.Errorf("got %+v", o)
		}
	}
	if got := r.Requests(); len(got) != 4 {
		t.Errorf("want a ping, a token, the manifest and the config; got %q", got)
	}
}

func TestATokenRealmElsewhereIsNotCalled(t *testing.T) {
	for _, host := range []string{"auth.example", storageHost} {
		t.Run(host, func(t *testing.T) {
			r := newRig(t, func(w http.ResponseWriter, _ *http.Request) bool {
				w.Header().Set("WWW-Authenticate", fmt.Sprintf(`Bearer realm="https://%s/token"`, host))
				w.WriteHeader(http.StatusUnauthorized)
				return true
			})
			r.want(entrypoint, classify.Unknown, "not followed")
			r.wantHosts(registryHost)
		})
	}
}

func TestRedirects(t *testing.T) {
	redirect := func(from, to string) func(http.ResponseWriter, *http.Request) bool {
		return func(w http.ResponseWriter, r *http.Request) bool {
			switch {
			case r.Host == storageHost: // it serves what the registry would have
				r.Host = registryHost
				r.Header.Set("Authorization", "Bearer registry-token")
			case strings.Contains(r.URL.Path, from):
				http.Redirect(w, r, to+r.URL.Path, http.StatusTemporaryRedirect)
				return true
			}
			return false
		}
	}
	for name, c := range map[string]struct {
		from, to string
		question classify.Question
		result   classify.CheckResult
		hosts    []string
	}{
		"of a token":          {"/token", "https://other.example", entrypoint, classify.Unknown, []string{registryHost, registryHost + "+"}},
		"of a manifest":       {"/manifests/", "https://other.example", entrypoint, classify.Unknown, []string{registryHost, registryHost + "+"}},
		"to plain text":       {"/blobs/", "http://" + storageHost, entrypoint, classify.Unknown, []string{registryHost, registryHost + "+"}},
		"to Cloud Storage":    {"/blobs/", "https://" + storageHost, entrypoint, classify.RuledOut, []string{registryHost, registryHost + "+", storageHost}},
		"of a call to an API": {"/policies/", "https://other.example", serialPort, classify.Unknown, []string{"orgpolicy.googleapis.com+"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, redirect(c.from, c.to))
			r.want(c.question, c.result, map[classify.CheckResult]string{classify.Unknown: "not followed"}[c.result])
			r.wantHosts(c.hosts...)
		})
	}
}

func TestANameStaysOneSegmentOfAPath(t *testing.T) {
	r := newRig(t, nil)
	r.want(classify.Question{Probe: rules.APIEnabled, Consumer: "..", APIs: []string{"a/b?c"}}, classify.Unknown, "no such resource")
	if got, want := r.Requests(), []string{"GET /v1/projects/-/services/a%2Fb%3Fc?fields=state"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPoliciesShowAGrantButNeverItsLack(t *testing.T) {
	const (
		member                      = "serviceAccount:" + fakecloud.LaunchAccount
		bucketPolicy, projectPolicy = "/storage/v1/b/acme-staging/iam", "/v1/projects/4829:getIamPolicy"
	)
	for name, c := range map[string]struct {
		policy, role, member string
		condition            any
		result               classify.CheckResult
		detail               string
	}{
		"the least role":          {bucketPolicy, "roles/storage.objectViewer", member, nil, classify.RuledOut, "through roles/storage.objectViewer on gs://acme-staging"},
		"a wider one, inherited":  {projectPolicy, "roles/dataflow.worker", member, nil, classify.RuledOut, "through roles/dataflow.worker on projects/4829"},
		"a role without it":       {projectPolicy, "roles/logging.viewer", member, nil, classify.Unknown, "securityReviewer"},
		"a group's role":          {bucketPolicy, "roles/storage.objectViewer", "group:etl@acme.example", nil, classify.Unknown, "securityReviewer"},
		"a conditional role":      {bucketPolicy, "roles/storage.objectViewer", member, map[string]string{"expression": "false"}, classify.Unknown, "securityReviewer"},
		"a role in job's project": {"/v1/projects/acme-prod:getIamPolicy", "roles/storage.objectViewer", member, nil, classify.Unknown, "securityReviewer"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, nil)
			r.Refuse("policytroubleshooter")
			r.Reply("/storage/v1/b/acme-staging", map[string]string{"projectNumber": "4829"})
			r.Reply("/v1/roles/dataflow.worker", map[string][]string{"includedPermissions": {"storage.objects.get"}})
			r.Reply("/v1/roles/logging.viewer", map[string][]string{"includedPermissions": {"logging.logEntries.list"}})
			r.Reply(c.policy, map[string]any{"bindings": []any{map[string]any{"role": c.role, "members": []string{c.member}, "condition": c.condition}}})
			r.want(classify.Question{Probe: rules.Permission, Accesses: []rules.Access{
				{Principal: fakecloud.LaunchAccount, Permission: "storage.objects.get", Role: "roles/storage.objectViewer", Resource: fakecloud.LaunchBucket},
			}}, c.result, c.detail)
		})
	}
}

func TestRepositoryOfAnImage(t *testing.T) {
	r := newRig(t, nil)
	for image, repository := range map[string]string{
		"gcr.io/acme/etl:1":                           "acme/locations/us/repositories/gcr.io",
		"eu.gcr.io/acme.com/data/etl":                 "acme.com:data/locations/europe/repositories/eu.gcr.io",
		"us-east1-docker.pkg.dev/acme/images/a/etl:1": "acme/locations/us-east1/repositories/images",
	} {
		r.want(classify.Question{Probe: rules.ImageAccess, Image: image, Accesses: []rules.Access{{Principal: fakecloud.LaunchAccount}}}, classify.Confirmed, " on projects/"+repository+".")
	}
}

func TestFaults(t *testing.T) {
	reply := func(status int, body string) func(http.ResponseWriter, *http.Request) bool {
		return func(w http.ResponseWriter, _ *http.Request) bool {
			w.WriteHeader(status)
			fmt.Fprint(w, body)
			return true
		}
	}
	t.Run("a disabled API", func(t *testing.T) {
		newRig(t, reply(403, `{"error": {"code": 403, "message": "Off.", "details": [{"@type": "type.googleapis.com/google.rpc.ErrorInfo", "reason": "SERVICE_DISABLED", "metadata": {"consumer": "projects/77"}}]}}`)).
			want(serialPort, classify.Unknown, "gcloud services enable orgpolicy.googleapis.com --project=77")
	})
	t.Run("a proxy's page", func(t *testing.T) {
		r := newRig(t, reply(200, "<html>Sign in</html>"))
		r.want(serialPort, classify.Unknown, "not understood")
		r.want(entrypoint, classify.Unknown, "Not read")
	})
	t.Run("a passing outage", func(t *testing.T) {
		var failed sync.Map
		r := newRig(t, func(w http.ResponseWriter, request *http.Request) bool {
			if request.Host != registryHost && request.Header.Get("X-Goog-User-Project") != "acme-quota" {
				t.Errorf("no quota project in %v", request.Header)
			}
			_, again := failed.LoadOrStore(request.URL.Path, true)
			return !again && reply(503, "")(w, request)
		})
		r.want(serialPort, classify.RuledOut, "not enforced")
		r.want(entrypoint, classify.RuledOut, "template_launcher")
	})
	t.Run("no answer", func(t *testing.T) {
		r := newRig(t, func(_ http.ResponseWriter, request *http.Request) bool { <-request.Context().Done(); return true })
		r.client.opts.Timeout = 50 * time.Millisecond
		r.want(serialPort, classify.Unknown, "in time")
		r.want(entrypoint, classify.Unknown, "in time")
	})
	t.Run("no credentials", func(t *testing.T) {
		r := newRig(t, nil)
		r.client.credentials = func() (*auth.Credentials, error) { return nil, errors.New("none") }
		r.want(serialPort, classify.Unknown, "application-default login")
		r.want(entrypoint, classify.RuledOut, "template_launcher")
		r.Refuse(registryHost)
		r.want(entrypoint, classify.Unknown, "application-default login")
	})
}
