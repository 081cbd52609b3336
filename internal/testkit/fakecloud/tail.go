package fakecloud

import (
	"cloud.google.com/go/logging/apiv2/loggingpb"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/status"
)

const (
	maxTails = 10
	// tailBacklog is the number of entries that may wait for a slow client.
	// Further ones are dropped and reported as suppressed.
	tailBacklog = 1000
)

// A tail is an open entries.tail stream. Logging.mu guards it.
type tail struct {
	search  *search
	waiting []*loggingpb.LogEntry
	dropped int32
	err     error
	wake    chan struct{}
}

func (t *tail) offer(s *series) {
	for p := range t.search.in(s) {
		if len(t.waiting) < tailBacklog {
			t.waiting = append(t.waiting, p.entry())
		} else {
			t.dropped++
		}
		t.signal()
	}
}

func (t *tail) signal() {
	select {
	case t.wake <- struct{}{}:
	default:
	}
}

// Tails returns the number of open tails.
func (l *Logging) Tails() (n int) {
	l.locked(func() { n = len(l.tails) })
	return n
}

// BreakTails ends the open tails with err, and new ones too until it is called with nil.
func (l *Logging) BreakTails(err error) {
	l.locked(func() {
		if l.tailRefusal = err; err == nil {
			return
		}
		for t := range l.tails {
			t.err = err
			t.signal()
		}
		clear(l.tails)
	})
}

// TailLogEntries implements entries.tail.
func (l *Logging) TailLogEntries(stream loggingpb.LoggingServiceV2_TailLogEntriesServer) error {
	req, err := stream.Recv()
	if err != nil {
		return err
	}
	t := &tail{wake: make(chan struct{}, 1)}
	if l.locked(func() { t.search, err = l.newSearch(req.ResourceNames, req.Filter, "") }); err != nil {
		return err
	}
	l.locked(func() {
		if err = l.tailRefusal; len(l.tails) == maxTails {
			err = status.Error(codes.ResourceExhausted, "too many tail sessions")
		}
		if err == nil {
			l.tails[t] = true
		}
	})
	defer l.locked(func() { delete(l.tails, t) })
	for err == nil {
		select {
		case <-stream.Context().Done():
			return nil
		case <-t.wake:
		}
		var resp *loggingpb.TailLogEntriesResponse
		if l.locked(func() { resp, err = t.take(), t.err }); err == nil && len(resp.Entries) > 0 {
			err = stream.Send(resp)
		}
	}
	return err
}

func (t *tail) take() *loggingpb.TailLogEntriesResponse {
	resp := &loggingpb.TailLogEntriesResponse{Entries: t.waiting}
	if t.dropped > 0 {
		resp.SuppressionInfo = []*loggingpb.TailLogEntriesResponse_SuppressionInfo{{
			Reason: loggingpb.TailLogEntriesResponse_SuppressionInfo_NOT_CONSUMED, SuppressedCount: t.dropped,
		}}
	}
	t.waiting, t.dropped = nil, 0
	return resp
}
