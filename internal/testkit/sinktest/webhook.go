package sinktest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"slices"
	"sync"
	"testing"
	"time"
)

// Secret is part of every [Webhook]'s URL.
const Secret = "B04XQ7Zr3tPath"

// A Webhook is a loopback chat server.
type Webhook struct {
	URL string
	// Interval is the least time between two messages; more are answered with 429.
	Interval time.Duration

	mu        sync.Mutex
	texts     []string
	last      time.Time
	throttled int
	answer    func(*http.Request) int
}

// StartWebhook starts a server that stops when the test ends.
func StartWebhook(t testing.TB) *Webhook {
	w := new(Webhook)
	server := httptest.NewServer(w)
	t.Cleanup(server.Close)
	w.URL = server.URL + "/services/" + Secret
	return w
}

// Answer has f choose the status of each request, and only 200 takes the message. f may block, or be nil.
func (w *Webhook) Answer(f func(*http.Request) int) {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.answer = f
}

// Texts returns the messages taken.
func (w *Webhook) Texts() []string {
	w.mu.Lock()
	defer w.mu.Unlock()
	return slices.Clone(w.texts)
}

func (w *Webhook) ServeHTTP(response http.ResponseWriter, r *http.Request) {
	var message struct{ Text string }
	decoder := json.NewDecoder(r.Body)
	decoder.DisallowUnknownFields()
	status := http.StatusOK
	w.mu.Lock()
	answer := w.answer
	w.mu.Unlock()
	if decoder.Decode(&message) != nil {
		status = http.StatusBadRequest
	} else if answer != nil {
		status = answer(r)
	}
	w.mu.Lock()
	defer w.mu.Unlock()
	if status == http.StatusOK && time.Since(w.last) < w.Interval {
		status = http.StatusTooManyRequests
		w.throttled++
	}
	if status != http.StatusOK {
		response.Header().Set("Location", r.URL.Path)
		http.Error(response, "cannot post to "+r.URL.Path, status)
		return
	}
	w.texts, w.last = append(w.texts, message.Text), time.Now()
}

// Throttled returns the number of messages that came too soon after another.
func (w *Webhook) Throttled() int {
	w.mu.Lock()
	defer w.mu.Unlock()
	return w.throttled
}
