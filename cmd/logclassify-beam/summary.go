package main

import (
	"context"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/logclassify/logclassify/classify"
)

func init() {
	register.DoFn6x1[context.Context, []byte, func(*string) bool, func(*outcome) bool, func(*receipt) bool, func(*classify.Problem) bool, error](&summariseFn{})
	register.Iter1[string]()
	register.Iter1[outcome]()
	register.Iter1[receipt]()
	register.Iter1[classify.Problem]()
}

// maxExamples is the number of job ids listed for a cause.
const maxExamples = 10

// A summary is the content of summary.json.
type summary struct {
	SchemaVersion int            `json:"schema_version"`
	RunID         string         `json:"run_id"`
	Stats         classify.Stats `json:"stats"`
	Jobs          int            `json:"jobs"`
	Verdicts      map[string]int `json:"verdicts"`
	// Causes has the most jobs first.
	Causes []causeCount `json:"causes"`
	// Shards names the jobs files.
	Shards []string `json:"shards"`
	Work   work     `json:"work"`
}

// A cause is the rule of a job's top finding.
type cause struct {
	Rule     string `json:"rule"`
	Role     string `json:"role"`
	Category string `json:"category,omitempty"`
	Title    string `json:"title"`
	Action   string `json:"action,omitempty"`
}

type causeCount struct {
	cause
	Jobs     int      `json:"jobs"`
	Examples []string `json:"examples"`
}

// work measures the reading, and the shuffle of states that follows it.
type work struct {
	Files      int64 `json:"files"`
	Pieces     int64 `json:"pieces"`
	Bundles    int64 `json:"bundles"`
	Bytes      int64 `json:"bytes"`
	States     int64 `json:"states"`
	StateBytes int64 `json:"state_bytes"`
}

// summariseFn writes the problems and then the summary. Its side inputs hold it
// back until every shard is written, and it runs even if they are empty.
type summariseFn struct {
	Output outputDir
	RunID  string
}

func (fn *summariseFn) ProcessElement(ctx context.Context, _ []byte,
	nextShard func(*string) bool, nextOutcome func(*outcome) bool, nextReceipt func(*receipt) bool, nextProblem func(*classify.Problem) bool,
) error {
	err := fn.Output.write(ctx, problemsFile, func(w io.Writer) error {
		encoder := newEncoder(w)
		for problem := range values(nextProblem) {
			if err := encoder.Encode(problem); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return err
	}
	var total receipt
	for r := range values(nextReceipt) {
		total.add(r)
	}
	s := summarise(values(nextOutcome))
	s.RunID, s.Stats, s.Work = fn.RunID, total.Stats, total.Work
	s.Shards = slices.AppendSeq([]string{}, values(nextShard))
	slices.Sort(s.Shards)
	return fn.Output.writeJSON(ctx, summaryFile, s)
}

func summarise(outcomes iter.Seq[outcome]) *summary {
	s := &summary{SchemaVersion: classify.SchemaVersion, Verdicts: map[string]int{}, Causes: []causeCount{}}
	var failed classify.Report
	findings := map[cause]*classify.Finding{} // shared, so that a job costs little memory
	for o := range outcomes {
		s.Jobs++
		s.Verdicts[o.Verdict]++
		if c := o.Cause; c.Rule != "" {
			if findings[c] == nil {
				findings[c] = &classify.Finding{Rule: c.Rule, Role: c.Role, Category: c.Category, Title: c.Title, Action: c.Action}
			}
			failed.Jobs = append(failed.Jobs, classify.Job{ID: o.ID, RootCause: findings[c]})
		}
	}
	slices.SortFunc(failed.Jobs, func(a, b classify.Job) int { return strings.Compare(a.ID, b.ID) })
	for _, group := range failed.ByCause() {
		count := causeCount{cause: outcomeOf(group.Jobs[0]).Cause, Jobs: len(group.Jobs)}
		for _, job := range group.Jobs[:min(len(group.Jobs), maxExamples)] {
			count.Examples = append(count.Examples, job.ID)
		}
		s.Causes = append(s.Causes, count)
	}
	return s
}

// readSummary refuses the summary of another run, because Beam reports no error for a job that was cancelled.
func readSummary(ctx context.Context, output outputDir, runID string) (*summary, error) {
	r, err := output.store().open(ctx, output.path(summaryFile), 0)
	if err != nil {
		return nil, fmt.Errorf("the pipeline left no summary: %w", err)
	}
	defer r.Close()
	s := new(summary)
	if err := json.NewDecoder(r).Decode(s); err != nil {
		return nil, fmt.Errorf("reading %s: %w", output.path(summaryFile), err)
	}
	if s.RunID != runID {
		return nil, fmt.Errorf("%s is from another run: this one was cancelled, or shared its --output", output.path(summaryFile))
	}
	return s, nil
}
