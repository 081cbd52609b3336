package main

import (
	"iter"

	"github.com/apache/beam/sdks/v2/go/pkg/beam"
	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"
)

func init() { register.Function1x1(laneOf) }

// newPipeline connects the steps. Log entries never leave Read: what is
// shuffled is file names, the bounded state of each job, and diagnoses.
//
//	Clear -> List -> Split -> Read -> Diagnose -> Write -> Summarise
func newPipeline(opts *options, team teamRules, runID string) *beam.Pipeline {
	p, s := beam.NewPipelineWithRoot()

	cleared := beam.ParDo(s.Scope("Clear"), &clearFn{Output: opts.output}, beam.Impulse(s))
	files := beam.ParDo(s.Scope("List"), &listFn{Glob: opts.input, Output: opts.output}, cleared)
	pieces := beam.ParDo(s.Scope("Split"), &splitFn{RangeBytes: opts.rangeBytes, Lanes: int64(opts.lanes())}, beam.Reshuffle(s, files))
	states, receipts, problems := read(s.Scope("Read"), pieces, opts.lanes(), team)
	lines, outcomes := beam.ParDo2(s.Scope("Diagnose"), &diagnoseFn{Rules: team, Shards: opts.shards}, beam.GroupByKey(s, states))
	shards := beam.ParDo(s.Scope("Write"), &writeFn{Output: opts.output, Shards: opts.shards}, beam.GroupByKey(s, lines))
	beam.ParDo0(s.Scope("Summarise"), &summariseFn{Output: opts.output, RunID: runID}, beam.Impulse(s),
		beam.SideInput{Input: shards}, beam.SideInput{Input: outcomes}, beam.SideInput{Input: receipts}, beam.SideInput{Input: problems})
	return p
}

func read(s beam.Scope, pieces beam.PCollection, lanes int, team teamRules) (states, receipts, problems beam.PCollection) {
	var laneStates, laneReceipts, laneProblems []beam.PCollection
	for _, lane := range beam.Partition(s, lanes, laneOf, pieces) {
		states, receipts, problems := beam.ParDo3(s, &readFn{HeldBytes: heldBytes, Rules: team}, beam.Reshuffle(s, lane))
		laneStates, laneReceipts, laneProblems = append(laneStates, states), append(laneReceipts, receipts), append(laneProblems, problems)
	}
	return beam.Flatten(s, laneStates...), beam.Flatten(s, laneReceipts...), beam.Flatten(s, laneProblems...)
}

func laneOf(p piece) int { return int(p.Lane) }

// values adapts one of Beam's iterators.
func values[T any](next func(*T) bool) iter.Seq[T] {
	return func(yield func(T) bool) {
		for {
			var v T
			if !next(&v) || !yield(v) {
				return
			}
		}
	}
}
