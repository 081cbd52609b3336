package main

import (
	"context"

	"github.com/apache/beam/sdks/v2/go/pkg/beam/register"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/gather"
)

func init() {
	register.DoFn5x1[context.Context, piece, func(string, []byte), func(receipt), func(classify.Problem), error](&readFn{})
	register.Emitter2[string, []byte]()
	register.Emitter1[receipt]()
	register.Emitter1[classify.Problem]()
}

// heldBytes is the size of the states at which a bundle sends them on.
const heldBytes = 128 << 20

// readFn turns pieces into the state of each job, keyed by its id. It merges a
// bundle's states before they are shuffled. Beam would do that for a CombineFn,
// but holds 2,000 accumulators, and decodes them where the rules are out of reach.
type readFn struct {
	Rules     teamRules
	HeldBytes int

	gatherer gatherer
	held     map[string]*gather.State
	size     int // of held
	receipt  receipt
}

// A receipt counts what one bundle read and sent on. Beam's counters are not
// used, because they include attempts that failed and no later step can read them.
type receipt struct {
	Stats classify.Stats
	Work  work
}

func (fn *readFn) Setup() (err error) {
	fn.gatherer.options, err = fn.Rules.options()
	return err
}

func (fn *readFn) StartBundle(context.Context, func(string, []byte), func(receipt), func(classify.Problem)) {
	fn.held, fn.size, fn.receipt = map[string]*gather.State{}, 0, receipt{}
}

func (fn *readFn) ProcessElement(ctx context.Context, p piece, emitState func(string, []byte), _ func(receipt), emitProblem func(classify.Problem)) error {
	size, err := fn.gatherer.gather(ctx, p, func(gathered *gather.State) error {
		read := gathered.Reading()
		fn.receipt.add(receipt{Stats: classify.Stats{Entries: read.Entries, Skipped: read.Skipped, Unreadable: read.Unreadable}})
		for _, problem := range read.Problems {
			emitProblem(classify.Problem(problem))
		}
		return fn.hold(gathered, emitState)
	})
	if p.Start == 0 {
		fn.receipt.Work.Files++
	}
	fn.receipt.add(receipt{Work: work{Pieces: 1, Bytes: size}})
	return err
}

func (fn *readFn) FinishBundle(_ context.Context, emitState func(string, []byte), emitReceipt func(receipt), _ func(classify.Problem)) error {
	if err := fn.flush(emitState); err != nil || fn.receipt.Work.Pieces == 0 {
		return err
	}
	fn.receipt.Work.Bundles = 1
	emitReceipt(fn.receipt)
	return nil
}

func (fn *readFn) hold(gathered *gather.State, emit func(string, []byte)) error {
	for id, job := range gathered.ByJob() {
		held := fn.held[id]
		if held == nil {
			held, fn.held[id] = job, job
		} else {
			fn.size -= held.Size()
			if err := held.Absorb(job); err != nil {
				return err
			}
		}
		fn.size += held.Size()
	}
	if fn.size < fn.HeldBytes {
		return nil
	}
	return fn.flush(emit)
}

func (fn *readFn) flush(emit func(string, []byte)) error {
	for id, job := range fn.held {
		state, err := job.Encode()
		if err != nil {
			return err
		}
		fn.receipt.add(receipt{Work: work{States: 1, StateBytes: int64(len(id) + len(state))}})
		emit(id, state)
	}
	clear(fn.held)
	fn.size = 0
	return nil
}

func (r *receipt) add(other receipt) {
	r.Stats.Entries += other.Stats.Entries
	r.Stats.Skipped += other.Stats.Skipped
	r.Stats.Unreadable += other.Stats.Unreadable
	r.Work.Files += other.Work.Files
	r.Work.Pieces += other.Work.Pieces
	r.Work.Bundles += other.Work.Bundles
	r.Work.Bytes += other.Work.Bytes
	r.Work.States += other.Work.States
	r.Work.StateBytes += other.Work.StateBytes
}
