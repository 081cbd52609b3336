// Package genlog writes synthetic Cloud Logging exports of Dataflow jobs, for
// benchmarks and tests. The same options always give the same bytes.
package genlog

import (
	"bufio"
	"fmt"
	"io"
	"math/rand"
	"slices"
	"strings"
	"time"
)

// Options describes an export.
type Options struct {
	Bytes  int64 // it ends with the first entry that reaches this size
	Seed   int64
	Jobs   int     // every third one is healthy
	Format string  // one of [Formats]
	Errors float64 // the share of entries that are failures
	// Stream, if set, is the only stream of routine entries.
	Stream string
	// Repeat makes each routine message this many times as long.
	Repeat int
	// ShuffleKeys puts the members of JSON objects in random order.
	ShuffleKeys bool
}

// A Truth is what an export holds for one job.
type Truth struct {
	ID      string
	Entries int
	Planted string // a phrase of its failure, or "" if it has none
}

// Write writes an export to w.
func Write(w io.Writer, o Options) ([]Truth, error) {
	g := generator{rand.New(rand.NewSource(o.Seed))}
	healthy := slices.DeleteFunc(parseTable(healthyTable), func(t template) bool { return o.Stream != "" && t.stream != o.Stream })
	f, known := formats[o.Format]
	if !known || o.Jobs < 1 || len(healthy) == 0 {
		return nil, fmt.Errorf("cannot generate %+v", o)
	}
	for i := range healthy {
		healthy[i].message += strings.Repeat(" "+healthy[i].message, max(0, o.Repeat-1))
	}
	jobs, failing := g.jobs(o.Jobs)

	out := bufio.NewWriterSize(w, 1<<20) // Flush reports any write error
	at := time.Date(2024, 6, 19, 17, 0, 0, 0, time.UTC)
	shuffler := rand.New(rand.NewSource(o.Seed))
	for written, lead := int64(0), f.start; written < o.Bytes; lead = f.between {
		j, t := pick(g, jobs), pick(g, healthy)
		if g.Float64() < o.Errors {
			j = pick(g, failing)
			t = *j.failure
		}
		j.entries++
		at = at.Add(time.Duration(g.Intn(20000)) * time.Microsecond)
		e, text := g.entry(j, t, at)
		var value any = e
		if o.ShuffleKeys {
			value = shuffled{e, shuffler}
		}
		data := f.encode(value, text)
		out.WriteString(lead)
		out.Write(data)
		written += int64(len(lead) + len(data))
	}
	out.WriteString(f.end)
	var truths []Truth
	for _, j := range jobs {
		truths = append(truths, Truth{j.id, j.entries, j.planted})
	}
	return truths, out.Flush()
}

func (g generator) jobs(n int) (all, failing []*job) {
	failures := parseTable(failureTable)
	for i := range n {
		j := &job{name: fmt.Sprintf("orders-etl-%d", i)}
		j.id = g.expand("2024-06-19_09_{d}_{d}-{id}", j)
		if i%3 != 2 {
			j.failure = &failures[len(failing)%len(failures)]
			failing = append(failing, j)
		}
		all = append(all, j)
	}
	return all, failing
}
