package live

import (
	"slices"
	"time"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// unreadAfterCause returns the stream of the job's root cause, if its author logged
// that as information and what followed it has not been read. Such a line may be to
// blame only for being the last, and skipping can make an earlier one look so.
func (s *subject) unreadAfterCause() (stream string, after time.Time) {
	top := s.diagnosis.RootCause
	if top == nil || len(top.Evidence) == 0 || s.isWhole(routinePart) {
		return "", after
	}
	e := logparse.Entry{Stream: top.Evidence[0].Stream}
	e.Logged, _ = logparse.ParseSeverity(top.Evidence[0].Severity)
	e.RestoreSeverity()
	after, _ = time.Parse(time.RFC3339Nano, top.LastSeen)
	if !e.Stated || e.Severity >= logparse.Warning || e.Stream == logparse.StreamJob || after.After(s.plainSince) || slices.Contains(s.endsRead, e.Stream) {
		return "", after
	}
	return e.Stream, after
}

// isCauseAmidSkippedOutput reports whether the root cause is a launcher's line from before
// its last ones, and errors around it were skipped. Those would show that the program went on.
func (s *subject) isCauseAmidSkippedOutput() bool {
	top := s.diagnosis.RootCause
	if top == nil || len(top.Evidence) == 0 || top.Evidence[0].Stream != logparse.StreamLauncher {
		return false
	}
	first, _ := time.Parse(time.RFC3339Nano, top.FirstSeen)
	return first.Before(s.parts[launcherPart].unread.until) &&
		slices.ContainsFunc(s.floods, func(f *flood) bool { return f.stream == logparse.StreamLauncher })
}

// readsAfterCause asks for the last entries of such streams.
func (in *inquiry) readsAfterCause() (reads []read) {
	for _, s := range in.jobs {
		if stream, after := s.unreadAfterCause(); stream != "" {
			filter := cloudlog.And(cloudlog.Jobs(s.ID), cloudlog.Streams(stream), belowWarning, s.window.within(period{since: after}).filter())
			reads = append(reads, read{query: in.client.query(s.Project, filter, true), take: func(page cloudlog.Page) error {
				s.endsRead = append(s.endsRead, stream)
				return in.addPage(page)
			}})
		}
	}
	return reads
}
