package logparse

import (
	"io"
	"slices"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/logclassify/logclassify/internal/idle"
)

// follow writes the pieces to a pipe with a pause after each. It returns what
// Follow has yielded while the pipe is still open, and what it has in the end.
func follow(t *testing.T, pause time.Duration, pieces ...string) (open, closed []string) {
	synctest.Test(t, func(*testing.T) {
		r, w := io.Pipe()
		go func() {
			for e, err := range Follow(r, &Options{Name: "in"}) {
				if _, waiting := err.(*Idle); !waiting {
					closed = append(closed, describe(e, err))
				}
			}
		}()
		for _, piece := range pieces {
			io.WriteString(w, piece)
			time.Sleep(pause)
		}
		time.Sleep(2 * idle.Long)
		synctest.Wait()
		open = slices.Clone(closed)
		w.Close()
		synctest.Wait()
	})
	return open, closed
}

func TestFollowYieldsEntriesBeforeThePipeCloses(t *testing.T) {
	all := exports(t)
	all["trace"] = "ERROR:root:no\nTraceback (most recent call last):\n  File \"a.py\", line 1, in f\nKeyError: 1\n"
	all["joined"] = all["one line"] + all["array"] + all["YAML"] + all["CSV"] + byteOrderMark + all["text"]
	delete(all, "description") // nothing marks its end
	for name, input := range all {
		var bits []string
		for bit := range slices.Chunk([]byte(input), 37) {
			bits = append(bits, string(bit))
		}
		for how, pieces := range map[string][]string{"at once": {input}, "by line": slices.Collect(strings.Lines(input)), "in bits": bits} {
			open, closed := follow(t, idle.Short*3/4, pieces...)
			if diff := cmp.Diff([][]string{read(input), read(input)}, [][]string{open, closed}); diff != "" {
				t.Errorf("%s, %s (-want +got):\n%.1500s", name, how, diff)
			}
		}
	}
}

func TestFollowWaitsForTheRestOfARecord(t *testing.T) {
	for _, name := range []string{"array", "YAML", "other CSV"} {
		input := exports(t)[name]
		if _, got := follow(t, time.Minute, slices.Collect(strings.Lines(input))...); !slices.Equal(got, read(input)) {
			t.Errorf("%s: got %q", name, got)
		}
	}
	if _, got := follow(t, time.Minute, "[\n"+logEntry); len(got) != 2 || !strings.Contains(got[1], "truncated") {
		t.Errorf("an array that is never closed gave %q", got)
	}
}
