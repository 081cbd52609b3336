package live

import (
	"slices"

	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/internal/reporttime"
	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/logparse/cloudlog"
)

// unreadEnds returns the streams whose last remarks could change the job's verdict, and have not been read.
// Skipping can make an earlier remark look like the last, and a filter for free text can hide the last.
func (in *inquiry) unreadEnds(s *subject) (streams []string) {
	if s.isWhole(routinePart) {
		return nil
	}
	if proof, ok := s.proof(); ok && gather.IsRemark(&proof) && !reporttime.Parse(s.diagnosis.RootCause.LastSeen).After(s.plainSince) {
		streams = append(streams, proof.Stream)
	}
	for _, k := range in.kinds {
		if !k.tight && k.isRemark && s.needs(routinePart) && len(k.steps(s.ID)) > 0 && k.seenIn(s.ID)[backwards] < minCopies {
			streams = append(streams, k.stream)
		}
	}
	slices.Sort(streams)
	return slices.DeleteFunc(slices.Compact(streams), func(stream string) bool { return slices.Contains(s.endsRead, stream) })
}

// isCauseAmidSkippedOutput reports whether the root cause is a launcher's line from before
// its last ones, and errors around it were skipped. Those would show that the program went on.
func (s *subject) isCauseAmidSkippedOutput() bool {
	proof, ok := s.proof()
	return ok && proof.Stream == logparse.StreamLauncher && reporttime.Parse(s.diagnosis.RootCause.FirstSeen).Before(s.parts[launcherPart].unread.until) &&
		slices.ContainsFunc(s.floods, func(f *flood) bool { return f.stream == logparse.StreamLauncher })
}

// readsOfStreamEnds asks for the [inquiry.unreadEnds], with nothing skipped.
func (in *inquiry) readsOfStreamEnds() (reads []read) {
	for _, s := range in.jobs {
		for _, stream := range in.unreadEnds(s) {
			query := in.client.queryJobs([]*subject{s}, s.window, backwards, cloudlog.Streams(stream), belowWarning)
			reads = append(reads, read{query: query, take: func(page cloudlog.Page) error {
				s.endsRead = append(s.endsRead, stream)
				return in.addPage(page)
			}})
		}
	}
	return reads
}
