package sink

import (
	"errors"
	"net/http"
	"time"

	"google.golang.org/api/googleapi"

	"github.com/logclassify/logclassify/logparse/cloudlog/fault"
)

// isPassing reports whether err is a failure that may pass by itself.
func isPassing(err error) bool {
	if _, explained := errors.AsType[*fault.Error](err); explained {
		return fault.Is(err, fault.Unavailable, fault.Quota)
	}
	if status := statusOf(err); status != 0 {
		return isPassingStatus(status)
	}
	return err != nil
}

func isPassingStatus(status int) bool {
	return status >= 500 || status == http.StatusRequestTimeout || status == http.StatusTooManyRequests
}

// statusOf returns the HTTP status with which Google answered, or 0.
func statusOf(err error) int {
	if answer, ok := errors.AsType[*googleapi.Error](err); ok {
		return answer.Code
	}
	return 0
}

// An outage is a run of passing failures.
type outage struct {
	first, last time.Time
	err         error // the last one
}

// delays notes err if it is a passing failure, and reports whether to wait for the
// outage to end. A long time after the last failure, it starts a new outage.
func (o *outage) delays(err error, grace time.Duration) bool {
	if !isPassing(err) {
		return false
	}
	if time.Since(o.last) > 3*outageGrace {
		o.first = time.Now()
	}
	o.last, o.err = time.Now(), err
	return !o.isOlder(grace)
}

// isOlder reports whether the outage has been going on for longer than grace.
func (o *outage) isOlder(grace time.Duration) bool {
	return o.last.Sub(o.first) > grace
}
