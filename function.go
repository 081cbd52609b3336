// Package logclassify is the Cloud Function that diagnoses Dataflow failures as
// a Logging sink reports them; see docs/function.md. Go's buildpack needs it at
// the module's root.
//
// To diagnose logs from Go, use package classify.
package logclassify

import (
	"encoding/json"
	"net/http"
	"os"
	"sync"

	"github.com/GoogleCloudPlatform/functions-framework-go/functions"

	"github.com/logclassify/logclassify/internal/sink"
)

// It is an HTTP function that reads CloudEvents itself. The framework's own reader
// answers a malformed message with 400, which Pub/Sub redelivers, and prints a
// warning to standard output for each plain push.
func init() { functions.HTTP("ClassifyLog", ClassifyLog) }

var instance = sync.OnceValues(func() (*sink.Sink, error) { return sink.FromEnv(os.Stdout, os.Getenv, sink.Options{}) })

// ClassifyLog handles one Pub/Sub push or CloudEvent that holds a log entry or a sweep. It is
// configured by the environment; while that is wrong, it acknowledges nothing.
func ClassifyLog(w http.ResponseWriter, r *http.Request) {
	s, err := instance()
	if err != nil {
		json.NewEncoder(os.Stdout).Encode(map[string]string{"severity": "CRITICAL", "message": err.Error()})
		http.Error(w, "the function is misconfigured; see its log", http.StatusInternalServerError)
		return
	}
	s.ServeHTTP(w, r)
}
