package sink

import (
	"fmt"
	"slices"
	"strings"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/dataflow"
	"github.com/logclassify/logclassify/internal/gather"
	"github.com/logclassify/logclassify/logparse"
)

const judgementsKept = 1000

// A judgement is what one entry shows by itself.
type judgement struct {
	// found says only which error it is, and is zero if there is none.
	found   classify.Finding
	isFinal bool
}

// judge matches every entry, but diagnoses only the first with the same matches and fingerprint.
func (s *Sink) judge(e logparse.Entry) judgement {
	analyzer := s.analyzer(e)
	state, matches := (*gather.State)(analyzer), []string{e.Stream, e.Severity.String()}
	for key := range state.Finish(state.Parts()[e.JobID]).Tallies {
		matches = append(matches, fmt.Sprint(key.Rule, " ", int(key.Impact), key.Fingerprint))
	}
	slices.Sort(matches)
	key := strings.Join(matches, ",")
	judged, known := s.judgements.Get(key)
	if !known {
		job := analyzer.Report().Jobs[0]
		if f := job.RootCause; f != nil {
			judged = judgement{classify.Finding{Fingerprint: f.Fingerprint, Rule: f.Rule, Role: f.Role, Category: f.Category}, job.State == dataflow.Failed}
		}
		s.judgements.Add(key, judged)
	}
	return judged
}

// analyze diagnoses one job from at least one entry.
func (s *Sink) analyze(entries ...logparse.Entry) classify.Job {
	return s.analyzer(entries...).Report().Jobs[0]
}

func (s *Sink) analyzer(entries ...logparse.Entry) *classify.Analyzer {
	analyzer := classify.New(&classify.Options{Rules: s.rules})
	for _, e := range entries {
		_ = analyzer.Add(e) // one job is within the limit
	}
	return analyzer
}
