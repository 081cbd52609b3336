package sink

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"net/url"
	"strings"
	"syscall"
	"time"
)

// A webhook posts to Slack or Google Chat. Its errors hold no part of its URL,
// nor of the answer, which may repeat that.
type webhook struct {
	url    string
	client *http.Client
	// busy is full for the interval after a message has taken its turn.
	busy     chan struct{}
	interval time.Duration
}

func newWebhook(address string, interval time.Duration) (*webhook, error) {
	address = strings.TrimSpace(address) // a stored secret often ends in a newline
	if u, err := url.Parse(address); err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http" {
		return nil, errors.New("the value is not an https:// or http:// URL")
	}
	return &webhook{address, &http.Client{
		Timeout: callTimeout,
		// A redirect would turn the POST into a GET, and its 200 would pass for delivery.
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	}, make(chan struct{}, 1), interval}, nil
}

// awaitTurn reports whether a message's turn to be posted came within the limit.
func (w *webhook) awaitTurn(limit time.Duration) bool {
	select {
	case w.busy <- struct{}{}:
		time.AfterFunc(w.interval, func() { <-w.busy })
		return true
	case <-time.After(limit):
		return false
	}
}

// errRejected marks an answer that would be the same next time, such as that of a revoked webhook.
var errRejected = errors.New("the chat message is dropped; check LOGCLASSIFY_WEBHOOK_URL")

func (w *webhook) post(text string) error {
	body, err := json.Marshal(map[string]string{"text": text}) // Google Chat refuses Slack's other fields
	if err != nil {
		return err
	}
	response, err := w.client.Post(w.url, "application/json; charset=UTF-8", bytes.NewReader(body))
	if err != nil {
		return unreachable(err)
	}
	response.Body.Close()
	code := response.StatusCode
	err = fmt.Errorf("the webhook answered %d %s", code, http.StatusText(code))
	switch {
	case code/100 == 2:
		return nil
	case isPassingStatus(code):
		return err
	}
	return fmt.Errorf("%w: %w", err, errRejected)
}

// unreachable describes err without its text, which names the URL.
func unreachable(err error) error {
	why := "the connection failed"
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		why = "its host name was not found"
	} else if errno, ok := errors.AsType[syscall.Errno](err); ok {
		why = errno.Error()
	} else if failure, ok := errors.AsType[net.Error](err); ok && failure.Timeout() {
		why = "no answer in " + callTimeout.String()
	}
	return errors.New("cannot reach the webhook: " + why)
}
