package main

import (
	"bytes"
	"hash/crc32"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/classify/render"
	"github.com/logclassify/logclassify/internal/gather"
)

func init() {
	register.DoFn4x1[string, func(*[]byte) bool, func(int64, []byte), func(outcome), error](&diagnoseFn{})
	register.Iter1[[]byte]()
	register.Emitter2[int64, []byte]()
	register.Emitter1[outcome]()
}

// diagnoseFn merges the states of one job. It emits the diagnosis as a line of
// JSON, keyed by its shard, and in short for the summary.
type diagnoseFn struct {
	Rules  teamRules
	Shards int

	options *classify.Options
}

// An outcome is what the summary needs of a diagnosis. Cause is zero for a job that shows no failure.
type outcome struct {
	ID      string
	Verdict string
	Cause   cause
}

func (fn *diagnoseFn) Setup() (err error) {
	fn.options, err = fn.Rules.options()
	return err
}

func (fn *diagnoseFn) ProcessElement(id string, nextState func(*[]byte) bool, emitLine func(int64, []byte), emitOutcome func(outcome)) error {
	merged := gather.New(gather.Options(*fn.options))
	for state := range values(nextState) {
		if err := merged.MergeEncoded(state); err != nil {
			return err
		}
	}
	shard := int64(crc32.ChecksumIEEE([]byte(id))) % int64(fn.Shards)
	for _, job := range (*classify.Analyzer)(merged).Report().Jobs {
		var line bytes.Buffer
		if err := render.JSONLines(&line, &classify.Report{Jobs: []classify.Job{job}}); err != nil {
			return err
		}
		emitLine(shard, line.Bytes())
		emitOutcome(outcomeOf(&job))
	}
	return nil
}

func outcomeOf(job *classify.Job) outcome {
	o := outcome{ID: job.ID, Verdict: string(job.Verdict)}
	if f := job.RootCause; f != nil {
		o.Cause = cause{Rule: f.Rule, Role: f.Role, Category: f.Category, Title: f.Title, Action: f.Action}
	}
	return o
}
