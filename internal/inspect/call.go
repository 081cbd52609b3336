package inspect

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"

	"google.golang.org/api/googleapi"

	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

const (
	maxReplyBytes = 8 << 20
	storageHost   = "storage.googleapis.com"
)

// A call is one read-only request to a Google API.
type call struct {
	// api is the first label of the host's name. It never comes from a log.
	api string
	// path is escaped, and may end in a query.
	path string
	// body makes the call a POST.
	body any
	// needs is the permission or role that the caller must have, and project the job's.
	needs, project string
}

// segments fills in a path. A name stays one segment of it, whatever it holds.
func segments(format string, names ...string) string {
	args := make([]any, len(names))
	for i, name := range names {
		if args[i] = url.PathEscape(name); strings.Trim(name, ".") == "" {
			args[i] = "-"
		}
	}
	return fmt.Sprintf(format, args...)
}

// fetch makes the call, once in a visit, and decodes the reply.
func fetch[T any](v *visit, c call) (reply T, err error) {
	method, body := http.MethodGet, []byte(nil)
	if c.body != nil {
		method = http.MethodPost
		body, _ = json.Marshal(c.body) // maps of strings cannot fail
	}
	host := c.api + ".googleapis.com"
	data, err := once(v, host+c.path+string(body), func() (data []byte, err error) {
		login, err := v.login(v.ctx)
		if err != nil {
			return nil, err
		}
		err = v.retry(v.ctx, host, c.needs, c.project, func(ctx context.Context) (err error) {
			data, err = v.send(ctx, login, method, "https://"+host+c.path, body)
			return err
		})
		return data, err
	})
	if err == nil && json.Unmarshal(data, &reply) != nil {
		err = fmt.Errorf("the reply of %s was not understood", host)
	}
	return reply, err
}

// send follows no redirect.
func (c *Client) send(ctx context.Context, l login, method, address string, body []byte) ([]byte, error) {
	request, err := http.NewRequestWithContext(ctx, method, address, bytes.NewReader(body))
	if err != nil {
		return nil, err
	}
	if body != nil {
		request.Header.Set("Content-Type", "application/json")
	}
	if l.token != "" {
		request.Header.Set("Authorization", "Bearer "+l.token)
	}
	if l.quotaProject != "" {
		request.Header.Set("X-Goog-User-Project", l.quotaProject)
	}
	response, err := c.transport.RoundTrip(request)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if response.StatusCode/100 == 3 {
		return nil, &googleapi.Error{Code: http.StatusBadRequest, Message: "it redirects the call, which is not followed"}
	}
	response.Body = http.MaxBytesReader(nil, response.Body, maxReplyBytes)
	if err := googleapi.CheckResponse(response); err != nil {
		return nil, err
	}
	return io.ReadAll(response.Body)
}

// retry runs attempt with little patience, since a check is optional, and words a failure briefly.
func (c *Client) retry(ctx context.Context, host, needs, project string, attempt func(context.Context) error) error {
	err := fault.Retrier{Minute: c.opts.Minute / 30}.Do(ctx, fault.API(host, project), attempt)
	explained, ok := errors.AsType[*fault.Error](err)
	switch {
	case !ok:
		return err
	case explained.Kind == fault.Denied && explained.Command == "":
		explained.Message = fmt.Sprintf("%s refused the call, which needs %s", host, needs)
	case explained.Kind == fault.Disabled:
		explained.Message = host + " is disabled; enable it with:"
	case explained.Kind == fault.NotFound:
		explained.Message = host + " knows no such resource"
	}
	return explained
}

// A login is what a request says of its caller. It is empty for an emulator.
type login struct{ token, quotaProject string }

func (c *Client) login(ctx context.Context) (l login, err error) {
	creds, err := c.credentials()
	if err != nil {
		return l, fault.ExplainLogin(err)
	} else if creds == nil {
		return l, nil
	}
	token, err := creds.Token(ctx)
	if err != nil {
		return l, cmp.Or(ctx.Err(), error(fault.ExplainLogin(err)))
	}
	quotaProject, _ := creds.QuotaProjectID(ctx) // a call that needs one says so
	return login{token.Value, quotaProject}, nil
}

// An emulator sends every request to one server, in plain text. The Host header still names the service.
type emulator struct{ addr, storageAddr string }

func (e emulator) RoundTrip(original *http.Request) (*http.Response, error) {
	addr := e.addr
	if original.URL.Host == storageHost {
		addr = cmp.Or(e.storageAddr, addr)
	}
	request := original.Clone(original.Context())
	request.Host = original.URL.Host
	request.URL.Scheme, request.URL.Host = "http", strings.TrimSuffix(strings.TrimPrefix(addr, "http://"), "/")
	response, err := http.DefaultTransport.RoundTrip(request)
	if err == nil {
		response.Request = original
	}
	return response, err
}
