package cli

import (
	"iter"
	"slices"

	"github.com/logclassify/logclassify/internal/idle"
	"github.com/logclassify/logclassify/internal/mask"
	"github.com/logclassify/logclassify/logparse"
)

const (
	// maskContext is how many entries on either side of one are read with it: a 4096-bit key has 52 lines.
	maskContext = 64
	maskBatch   = 1024
	// A longer text is a whole message, and needs no context.
	longestLine = 4 << 10
)

// maskAcrossEntries masks the secrets that output with an entry for each line
// parts from their names or first lines. Entries and errors keep their order.
func maskAcrossEntries(entries iter.Seq2[logparse.Entry, error]) iter.Seq2[logparse.Entry, error] {
	return func(yield func(logparse.Entry, error) bool) {
		var held []logparse.Entry
		sent := 0  // held[:sent] is there only as context
		fresh := 0 // how many entries have come since the source was last idle
		send := func(end int) bool {
			texts := maskedTexts(held)
			for i, e := range held[sent:end] {
				if e.Text = texts[sent+i]; !yield(e, nil) {
					return false
				}
			}
			sent = min(end, maskContext)
			held = slices.Delete(held, 0, end-sent)
			return true
		}
		for e, err := range entries {
			if notice, waiting := err.(*logparse.Idle); waiting {
				end := max(sent, maskable(held, fresh, notice))
				if end < len(held) {
					notice = new(logparse.Idle) // for those downstream, more is to come
				}
				if fresh = 0; end > sent && !send(end) || !yield(e, notice) {
					return
				}
			} else if fresh++; err != nil || len(e.Text) > longestLine {
				if !send(len(held)) || !yield(e, err) {
					return
				}
				held, sent = held[:0], 0
			} else if held = append(held, e); len(held) == maskBatch && !send(maskBatch-maskContext) {
				return
			}
		}
		send(len(held))
	}
}

// maskable returns how many of the entries can be masked without those still to come.
// A secret's name is logged before it, so in a log that runs newest first it comes after it.
func maskable(entries []logparse.Entry, fresh int, notice *logparse.Idle) int {
	end := len(entries)
	if end == 0 {
		return 0
	}
	unsure := maskContext
	if newestFirst := entries[0].Time.After(entries[end-1].Time); !newestFirst && notice.Silence >= idle.Short {
		unsure = 0
	} else if !newestFirst {
		unsure = min(unsure, fresh)
	}
	settled := map[program]bool{}
	for i := len(entries) - 1; i >= max(0, len(entries)-unsure); i-- {
		if e := &entries[i]; e.Stream == logparse.StreamJob || !mask.MayContinue(e.Text) {
			settled[programOf(e)] = true
		} else if !settled[programOf(e)] {
			end = i
		}
	}
	return end
}

type program struct{ source, job, stream, vm string }

func programOf(e *logparse.Entry) program { return program{e.Source, e.JobID, e.Stream, e.VM} }

// maskedTexts returns the text of each entry, masked with the lines that the same
// program wrote around it. A text that needs no such context may be left as it is.
func maskedTexts(entries []logparse.Entry) []string {
	programs := map[program][]int{}
	texts := make([]string, len(entries))
	for i := range entries {
		e := &entries[i]
		if texts[i] = e.Text; e.Stream != logparse.StreamJob && mask.MayContinue(e.Text) {
			programs[programOf(e)] = nil
		}
	}
	for i := range entries {
		if indexes, needed := programs[programOf(&entries[i])]; needed {
			programs[programOf(&entries[i])] = append(indexes, i)
		}
	}
	var lines []string
	for _, indexes := range programs {
		slices.SortStableFunc(indexes, func(a, b int) int { return logparse.Compare(&entries[a], &entries[b]) })
		lines = lines[:0]
		for _, i := range indexes {
			lines = append(lines, texts[i])
		}
		mask.Lines(lines)
		for line, i := range indexes {
			texts[i] = lines[line]
		}
	}
	return texts
}
