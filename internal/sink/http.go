package sink

import (
	"errors"
	"io"
	"net/http"

	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
)

const (
	// maxBodyBytes fits the largest record in base64, with its envelope.
	maxBodyBytes = logparse.MaxRecordBytes * 3 / 2
	// A request counts as requestBytes, for its stack and buffers, and twice its body.
	maxHeldBytes = 256 << 20
	requestBytes = 32 << 10
)

// ServeHTTP handles one Pub/Sub push or CloudEvent. Status 200 acknowledges it,
// and 503 asks for it again.
func (s *Sink) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodPost {
		w.Header().Set("Allow", http.MethodPost)
		http.Error(w, "POST a Pub/Sub push or a CloudEvent", http.StatusMethodNotAllowed)
		return
	}
	if err := s.receive(w, r); err != nil {
		http.Error(w, "deliver this again later: "+mask.Line(err.Error()), http.StatusServiceUnavailable)
	}
}

var errOverloaded = errors.New("too many messages are waiting")

func (s *Sink) receive(w http.ResponseWriter, r *http.Request) error {
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		s.out.note(logparse.Warning, "", "ignored a message: it is larger than 12 MiB")
		return nil
	} else if err != nil {
		return err
	}
	weight := int64(requestBytes + 2*len(body))
	if !s.memory.TryAcquire(weight) {
		return errOverloaded
	}
	defer s.memory.Release(weight)

	m, err := parseMessage(body)
	if err != nil {
		s.out.note(logparse.Warning, "", "ignored a message: "+err.Error())
		return nil
	}
	if m.entry == nil {
		return s.sweep(r.Context(), m)
	}
	if t := s.triggerOf(m); t != nil {
		return s.handle(r.Context(), t)
	}
	return nil
}
