// Package fault retries calls to Google Cloud, and explains the ones that fail
// with the command that mends them.
//
// Packages cloudlog and live return its [*Error] for every such failure. Use
// [Is] to tell one [Kind] from another.
package fault

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"al.essio.dev/pkg/shellescape"
	"cloud.google.com/go/auth"
	"github.com/googleapis/gax-go/v2/apierror"
	"google.golang.org/grpc/codes"

	"github.com/logclassify/logclassify/internal/mask"
)

// A Kind is a class of failure.
type Kind int

// The kinds. Only Unavailable and Quota are likely to pass by themselves.
const (
	Unavailable   Kind = iota // the service cannot be reached, or failed
	Quota                     // its rate quota stayed used up
	NoCredentials             // there are none, or they have expired
	Denied                    // a role or scope is missing, or a policy forbids the call
	Disabled                  // the API is switched off
	NotFound                  // no such project, job, bucket or object
	Invalid                   // the request was refused as malformed
	NoEntries                 // the query ran and found nothing
)

// An Error is a failure to read from Google Cloud. Its text has secrets masked.
type Error struct {
	Kind Kind
	// Message says what went wrong, and Command mends or confirms it.
	Message, Command string
	// Err is the underlying error, if any.
	Err error
}

func (e *Error) Error() string {
	if e.Command == "" {
		return e.Message
	}
	return e.Message + "\n  " + strings.ReplaceAll(e.Command, "\n", "\n  ")
}

func (e *Error) Unwrap() error { return e.Err }

// Is reports whether err is an [*Error] of one of the kinds.
func Is(err error, kinds ...Kind) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && slices.Contains(kinds, e.Kind)
}

// A Target is what a call reads. Make one with [Logging], [LogViews], [Dataflow] or [Storage].
type Target struct {
	service, api string
	resource     string
	project      string
	// grant gives the caller access, and confirm shows whether the resource exists.
	grant, confirm string
	role           string
}

const member = "--member=user:YOUR_EMAIL"

// Logging is a project's logs.
func Logging(project string) Target {
	return inProject("Cloud Logging", "logging", project)
}

// LogViews is log views, each named projects/P/locations/L/buckets/B/views/V.
func LogViews(names []string) Target {
	t := Target{service: "Cloud Logging", api: "logging", project: "PROJECT", role: "roles/logging.viewAccessor",
		resource: "log view " + strings.Join(names, " or ")}
	var grants, lists []string
	for _, name := range names {
		if part := strings.Split(name, "/"); len(part) == 8 {
			bucket := shellescape.QuoteCommand([]string{"--bucket=" + part[5], "--location=" + part[3], ownerFlags[part[0]] + part[1]})
			grants = append(grants, fmt.Sprintf("gcloud logging views add-iam-policy-binding %s %s %s --role=%s", shellescape.Quote(part[7]), bucket, member, t.role))
			lists = append(lists, "gcloud logging views list "+bucket)
		}
	}
	t.grant, t.confirm = strings.Join(grants, "\n"), strings.Join(lists, "\n")
	return t
}

var ownerFlags = map[string]string{"projects": "--project=", "folders": "--folder=", "organizations": "--organization="}

// Dataflow is a project's jobs.
func Dataflow(project string) Target {
	t := inProject("the Dataflow API", "dataflow", project)
	t.confirm = "gcloud dataflow jobs list --project=" + t.project
	return t
}

func inProject(service, api, project string) Target {
	role, quoted := "roles/"+api+".viewer", shellescape.Quote(project)
	return Target{
		service: service, api: api, resource: fmt.Sprintf("project %q", project), project: quoted, role: role,
		grant:   fmt.Sprintf("gcloud projects add-iam-policy-binding %s %s --role=%s", quoted, member, role),
		confirm: "gcloud projects describe " + quoted,
	}
}

// Storage is an object, or the objects under a prefix.
func Storage(bucket, name string) Target {
	const role = "roles/storage.objectViewer"
	quoted := shellescape.Quote("gs://" + bucket)
	return Target{
		service: "Cloud Storage", api: "storage", resource: fmt.Sprintf("%q", "gs://"+bucket+"/"+name), project: "PROJECT", role: role,
		grant:   fmt.Sprintf("gcloud storage buckets add-iam-policy-binding %s %s --role=%s", quoted, member, role),
		confirm: "gcloud storage ls " + quoted,
	}
}

// ExplainLogin explains err, from creating a client, as a want of credentials. It
// does not wrap err, in which a missing key file would pass for a missing input.
func ExplainLogin(err error) *Error { return loginError(errors.New(err.Error())) }

func loginError(err error) *Error {
	return newError(NoCredentials, "no usable Google Cloud credentials", "sign in with", "gcloud auth application-default login", err)
}

// Explain explains err, from a call to t.
func (t Target) Explain(err error) *Error {
	reason, text := "", err.Error()
	if api, ok := asAPIError(err); ok {
		reason = api.Reason()
	}
	failure := fmt.Sprintf("cannot read %s from %s", t.resource, t.service)
	switch kind := kindOf(err); {
	case kind == NoCredentials, reason == "ACCESS_TOKEN_SCOPE_INSUFFICIENT":
		return loginError(err)
	case kind == Denied && (reason == "USER_PROJECT_DENIED" || strings.Contains(text, "quota project")):
		return newError(Denied, failure, "choose a quota project with", "gcloud auth application-default set-quota-project "+t.project, err)
	case reason == "SERVICE_DISABLED", kind == Denied && strings.Contains(text, "or it is disabled"):
		return newError(Disabled, failure, "the API is disabled; enable it with",
			fmt.Sprintf("gcloud services enable %s.googleapis.com --project=%s", t.api, t.consumer(err)), err)
	case reason == "SECURITY_POLICY_VIOLATED":
		return newError(Denied, failure, "VPC Service Controls refused the call; see the perimeters with", "gcloud access-context-manager perimeters list", err)
	case kind == Denied:
		return newError(kind, failure, "check the name, or have "+t.role+" granted with", t.grant, err)
	case kind == NotFound:
		return newError(kind, failure, "check the name with", t.confirm, err)
	case kind == Quota:
		return newError(kind, failure, "other readers are using up the project's quota; try again in a minute", "", err)
	case kind == Invalid:
		return newError(kind, failure, "the request was refused", "", err)
	}
	return newError(Unavailable, failure, "check the network and any *_EMULATOR_HOST variable, then try again", "", err)
}

// Missing explains that a listing of t succeeded but lacked what was sought.
func (t Target) Missing(what string) *Error {
	return &Error{Kind: NotFound, Message: mask.Text(what) + "; see what is there with:", Command: t.confirm}
}

// consumer returns the project in which err says that the API is disabled. It
// is the caller's quota project, which need not be the one being read.
func (t Target) consumer(err error) string {
	if api, ok := asAPIError(err); ok {
		if project, ok := strings.CutPrefix(api.Metadata()["consumer"], "projects/"); ok {
			return shellescape.Quote(mask.Text(project))
		}
	}
	return t.project
}

func newError(kind Kind, failure, advice, command string, err error) *Error {
	const maxDetail = 400
	detail := err.Error()
	if api, ok := asAPIError(err); ok && api.Message() != "" {
		detail = api.Message()
	}
	detail = strings.Join(strings.Fields(mask.Text(detail)), " ")
	if command != "" {
		advice += ":"
	}
	return &Error{kind, fmt.Sprintf("%s (%.*s); %s", failure, maxDetail, detail, advice), command, err}
}

var kindsByCode = map[codes.Code]Kind{
	codes.InvalidArgument: Invalid, codes.FailedPrecondition: Invalid, codes.Unimplemented: Invalid,
	codes.Unauthenticated: NoCredentials, codes.PermissionDenied: Denied, codes.NotFound: NotFound, codes.ResourceExhausted: Quota,
}

func kindOf(err error) Kind {
	if token, ok := errors.AsType[*auth.Error](err); ok && !token.Temporary() {
		return NoCredentials
	}
	if api, ok := asAPIError(err); ok {
		return kindsByCode[api.GRPCStatus().Code()]
	}
	return Unavailable
}

// asAPIError reads a gRPC or HTTP error. Parsing an HTTP error twice would lose its details.
func asAPIError(err error) (*apierror.APIError, bool) {
	if api, ok := errors.AsType[*apierror.APIError](err); ok {
		return api, true
	}
	return apierror.FromError(err)
}
