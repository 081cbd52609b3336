package main

import (
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/logclassify/logclassify/classify"
)

func (s *summary) printCauses(w io.Writer) {
	if s.Jobs == 0 {
		return
	}
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "JOBS\tRULE\tCAUSE")
	for _, c := range s.Causes {
		fmt.Fprintf(table, "%d\t%s\t%s\n", c.Jobs, c.Rule, c.Title)
	}
	if n := s.Verdicts[string(classify.VerdictNoFailure)]; n > 0 {
		fmt.Fprintf(table, "%d\t-\tNo failure in these entries\n", n)
	}
	table.Flush()
}

// printWork reports what the run cost, and what it could not read.
func (s *summary) printWork(w io.Writer, output outputDir, elapsed time.Duration) {
	if s.Jobs > 0 {
		megabytes := float64(s.Work.Bytes) / 1e6
		fmt.Fprintf(w, "read %s, %.1f MB, from %s in %.1f s (%.0f MB/s)\n",
			counted(s.Stats.Entries, "entry", "entries"), megabytes, counted(s.Work.Files, "file", "files"), elapsed.Seconds(), megabytes/elapsed.Seconds())
		fmt.Fprintf(w, "shuffled %s, %.1f MB (%.1f kB a job)\n",
			counted(s.Work.States, "state", "states"), float64(s.Work.StateBytes)/1e6, float64(s.Work.StateBytes)/1e3/float64(s.Jobs))
		fmt.Fprintf(w, "wrote %s to %s\n", counted(int64(s.Jobs), "job", "jobs"), output.path(jobsFiles))
	}
	if s.Stats.Skipped+s.Stats.Unreadable > 0 {
		fmt.Fprintf(w, "logclassify-beam: skipped %s and could not read %s; see %s\n",
			counted(s.Stats.Skipped, "damaged record", "damaged records"), counted(s.Stats.Unreadable, "input", "inputs"), output.path(problemsFile))
	}
}

func counted(n int64, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}
