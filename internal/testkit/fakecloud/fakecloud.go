// Package fakecloud runs loopback stand-ins for Cloud Logging, the Dataflow API,
// Cloud Storage and the APIs that checks read, for tests that use the real client libraries.
//
// Start with [Start], and make entries with [Job]. The servers follow Google's
// documentation; they have not been compared with the services themselves.
package fakecloud

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
)

// A Cloud is the four servers. They are safe for concurrent use.
type Cloud struct {
	Logging  *Logging
	Dataflow *Dataflow
	Storage  *Storage
	APIs     *APIs
}

// Start starts empty servers, which stop when the test ends.
func Start(t testing.TB) *Cloud {
	t.Helper()
	return &Cloud{Logging: startLogging(t), Dataflow: startDataflow(t), Storage: startStorage(t), APIs: startAPIs(t)}
}

// Getenv is an environment that holds only the four *_EMULATOR_HOST variables.
func (c *Cloud) Getenv(name string) string { return c.variables()[name] }

// Environ returns those variables as NAME=value, for a child process.
func (c *Cloud) Environ() []string {
	var environ []string
	for name, value := range c.variables() {
		environ = append(environ, name+"="+value)
	}
	return environ
}

func (c *Cloud) variables() map[string]string {
	return map[string]string{
		"LOGGING_EMULATOR_HOST":    c.Logging.Addr,
		"DATAFLOW_EMULATOR_HOST":   c.Dataflow.Addr,
		"STORAGE_EMULATOR_HOST":    c.Storage.Addr,
		"GOOGLE_API_EMULATOR_HOST": c.APIs.Addr,
	}
}

// A Server is what the HTTP servers have in common.
type Server struct {
	// Addr is the host:port to connect to.
	Addr string

	mu        sync.Mutex // also held while a handler runs
	requests  []string
	intercept func(*http.Request) int
}

// Intercept has f see each request first. If f returns an HTTP status other
// than 0, the request fails with it. f may block. A nil f ends interception.
func (s *Server) Intercept(f func(*http.Request) int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.intercept = f
}

// Fail makes every request fail with the HTTP status; 0 mends the server.
func (s *Server) Fail(status int) { s.Intercept(func(*http.Request) int { return status }) }

// Requests returns the method and URI of each request so far.
func (s *Server) Requests() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return append([]string(nil), s.requests...)
}

func (s *Server) serve(t testing.TB, routes http.Handler) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		s.requests = append(s.requests, r.Method+" "+r.RequestURI)
		intercept := s.intercept
		s.mu.Unlock()
		if intercept != nil {
			if status := intercept(r); status != 0 {
				writeError(w, status)
				return
			}
		}
		s.mu.Lock()
		defer s.mu.Unlock()
		routes.ServeHTTP(w, r)
	}))
	t.Cleanup(server.Close)
	s.Addr = server.Listener.Addr().String()
}

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	json.NewEncoder(w).Encode(body) // fails only when the client has gone
}

func writeError(w http.ResponseWriter, status int) {
	writeJSON(w, status, map[string]any{"error": map[string]any{"code": status, "message": http.StatusText(status)}})
}
