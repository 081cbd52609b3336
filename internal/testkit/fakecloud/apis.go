package fakecloud

import (
	"encoding/json"
	"net/http"
	"slices"
	"strings"
	"testing"
)

// APIs serves what GOOGLE_API_EMULATOR_HOST stands for: the calls that look at a project,
// and the image registries. Whatever has not been set up is not found, not held or not enforced.
type APIs struct {
	Server

	replies  map[string]any // by path
	access   map[[3]string]string
	registry map[string]document
}

func startAPIs(t testing.TB) *APIs {
	a := &APIs{replies: map[string]any{}, access: map[[3]string]string{}, registry: map[string]document{}}
	routes := http.NewServeMux()
	routes.HandleFunc("POST /v3/iam:troubleshoot", a.troubleshoot)
	routes.HandleFunc("GET /v2/projects/{project}/policies/{policy}", func(w http.ResponseWriter, r *http.Request) { a.reply(w, r, jsonObject{}) })
	routes.HandleFunc("GET /compute/v1/projects/{project}/regions/{region}/routers", func(w http.ResponseWriter, r *http.Request) { a.reply(w, r, jsonObject{}) })
	routes.HandleFunc("GET /v2/token", a.issueToken)
	routes.HandleFunc("GET /v2/", a.serveRegistry)
	routes.HandleFunc("/", func(w http.ResponseWriter, r *http.Request) { a.reply(w, r, nil) })
	a.serve(t, routes)
	return a
}

type jsonObject = map[string]any

// Reply has requests for the path answered with body, as JSON.
func (a *APIs) Reply(path string, body any) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.replies[path] = body
}

func (a *APIs) reply(w http.ResponseWriter, r *http.Request, otherwise any) {
	if body, ok := a.replies[r.URL.Path]; ok {
		writeJSON(w, http.StatusOK, body)
	} else if otherwise != nil {
		writeJSON(w, http.StatusOK, otherwise)
	} else {
		writeError(w, http.StatusNotFound)
	}
}

// Refuse has the services answer 403. A service is the start of a host's name, such as "compute".
func (a *APIs) Refuse(services ...string) {
	a.Intercept(func(r *http.Request) int {
		if slices.ContainsFunc(services, func(s string) bool { return strings.HasPrefix(r.Host, s) }) {
			return http.StatusForbidden
		}
		return 0
	})
}

// PutSubnet sets up a subnet of the network "main", named as projects/P/regions/R/subnetworks/S.
func (a *APIs) PutSubnet(name string, privateGoogleAccess bool) {
	project, _, _ := strings.Cut(name, "/regions/")
	a.Reply("/compute/v1/"+name, jsonObject{"network": computeURL + project + "/global/networks/main", "privateIpGoogleAccess": privateGoogleAccess})
}

// PutService says whether an API is enabled in a project.
func (a *APIs) PutService(project, api string, enabled bool) {
	a.Reply("/v1/projects/"+project+"/services/"+api, jsonObject{"state": map[bool]string{true: "ENABLED", false: "DISABLED"}[enabled]})
}

// PutOrgPolicy sets the rules of a constraint's effective policy, each as JSON.
func (a *APIs) PutOrgPolicy(project, constraint string, rules ...string) {
	a.Reply("/v2/projects/"+project+"/policies/"+constraint+":getEffectivePolicy", json.RawMessage(`{"spec": {"rules": [`+strings.Join(rules, ",")+`]}}`))
}

// DeniedByPolicy is the state, for [APIs.SetAccess], of a permission that a deny policy refuses.
const DeniedByPolicy = "DENY_ACCESS_STATE_DENIED"

// SetAccess sets what Policy Troubleshooter says, such as CAN_ACCESS, of permissions on a full resource name.
func (a *APIs) SetAccess(state, principal, resource string, permissions ...string) {
	a.mu.Lock()
	defer a.mu.Unlock()
	for _, permission := range permissions {
		a.access[[3]string{principal, resource, permission}] = state
	}
}

func (a *APIs) troubleshoot(w http.ResponseWriter, r *http.Request) {
	var request struct {
		AccessTuple struct{ Principal, FullResourceName, Permission string }
	}
	err := json.NewDecoder(r.Body).Decode(&request)
	asked := [3]string{request.AccessTuple.Principal, request.AccessTuple.FullResourceName, request.AccessTuple.Permission}
	switch state := a.access[asked]; {
	case err != nil || slices.Contains(asked[:], ""):
		writeError(w, http.StatusBadRequest)
	case state == "" || state == DeniedByPolicy:
		writeJSON(w, http.StatusOK, jsonObject{"overallAccessState": "CANNOT_ACCESS", "denyPolicyExplanation": jsonObject{"denyAccessState": state}})
	default:
		writeJSON(w, http.StatusOK, jsonObject{"overallAccessState": state})
	}
}
