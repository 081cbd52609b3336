package render

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"
)

func TestMarkdownLayout(t *testing.T) {
	want := strings.ReplaceAll(`## Root cause: Workers ran out of Java heap

- **Status:** FAILED
- **Job:** ´orders-nightly´ · **ID:** ´2026-03-04_01_00_07-4417´ · **Project:** ´acme´ · **Region:** ´europe-west1´ · **SDK:** ´java´ · **Read:** 13514 entries
- **Next:** change and relaunch · **Category:** resource · **Confidence:** high

### Evidence

´job.jsonl:8812´ · 2026-03-04 09:05:00Z · ERROR, logged as INFO (12 times)

´´´text
java.lang.OutOfMemoryError: Java heap space
´´´

- **Match:** ´Java heap space´
- **Your code:** ´com.acme.JoinFn.process(JoinFn.java:88)´
- **Step:** ´JoinOrders´

### Fix

1. Relaunch with ´--workerMachineType=n2-highmem-4´.
2. See the options.

   ´´´sh
   gcloud dataflow jobs describe 4417 \
     --full
   ´´´
`, "´", "`")
	wantInOrder(t, document(t, Markdown, reportOn(outOfHeapJob())), want, "### Stack trace", "\tat java.util.Arrays.copyOf",
		"**More:** `logclassify explain memory/java-heap` · <https://example.com/oom>\n")
}

func TestMarkdownOfTenThousandJobsFitsATicket(t *testing.T) {
	r := fleetOf(10_000)
	for i := range 300 {
		other := *r.Jobs[i+1].RootCause
		other.Rule = fmt.Sprint("team/rule-", i)
		r.Jobs[i+1].RootCause = &other
	}
	text := document(t, Markdown, r)
	if len(text) > 30_000 {
		t.Errorf("the ticket has %d bytes", len(text))
	}
	wantInOrder(t, text, "jobs resume paused-one", "| 9700 | Workers ran out of Java heap: `java.lang.OutOfMemoryError: Java heap space` | `orders-nightly (9700 runs)` | – | change and relaunch |\n| 1 |",
		"And 262 more.", "(9700 jobs)", "And 9690 more.", "Java heap space", "Relaunch with", "101 jobs: no failure")
}

func TestInertProse(t *testing.T) {
	for prose, want := range map[string]string{
		"Don't re-run it (yet), or 2.5% fails.": "Don't re-run it (yet), or 2.5% fails.",
		"Ask @ops or a@b.com about #12, GH-7.":  "Ask `@ops` or `a@b.com` about `#12`, `GH-7`.",
		"See www.example.com (or http://x/y).":  "See `www.example.com` (or `http://x/y`).",
		"Add __init__.py and call run().":       "Add `__init__.py` and call `run()`.",
		`Set x="y" in "a.py".`:                  "Set `x=\"y\"` in \"`a.py`\".",
		`Log {"a": [1, 2]}, not [ this.`:        "Log `{\"a\": [1, 2]}`, not `[` this.",
		"In 4d7079e, at 12.":                    "In `4d7079e`, at 12.",
		"![a](b) <b> &amp; :tada:":              "`![a](b)` `<b>` `&amp`; `:tada`:",
		"`a` b``c":                              "`` `a` `` ```b``c```",
		"1. one\n\n# two":                       "1\\. one `#` two",
	} {
		if got := inertProse(prose); got != want {
			t.Errorf("inertProse(%q) = %q, want %q", prose, got, want)
		}
	}
}

var (
	fenceLine    = regexp.MustCompile("^(?: |- |[0-9]+[.] )*(```+)(?:text|sh)?$")
	backtickRuns = regexp.MustCompile("`+")
)

// outsideCode returns the lines that a reader of Markdown would look for mark-up in, less their code spans.
func outsideCode(t *rapid.T, markdown string) (lines []string) {
	fence, indent := "", ""
	for line := range strings.SplitSeq(strings.ReplaceAll(markdown, "\r", "\n"), "\n") {
		switch m := fenceLine.FindStringSubmatch(line); {
		case fence == "" && m != nil:
			fence, indent = m[1], strings.Repeat(" ", strings.Index(line, "`"))
		case fence == "":
			lines = append(lines, withoutSpans(t, line))
		case line != "" && !strings.HasPrefix(line, indent):
			t.Fatalf("%q leaves the list item that holds its fence", line)
		case strings.HasPrefix(strings.TrimSpace(line), fence):
			fence = ""
		}
	}
	if fence != "" {
		t.Fatal("a fence is left open")
	}
	return lines
}

func withoutSpans(t *rapid.T, line string) string {
	kept, from, open := "", 0, 0
	for _, run := range backtickRuns.FindAllStringIndex(line, -1) {
		if n := run[1] - run[0]; open == 0 {
			kept, open = kept+line[from:run[0]], n
		} else if n == open {
			from, open = run[1], 0
		}
	}
	if open > 0 {
		t.Fatalf("a code span is left open in %q", line)
	}
	return kept + line[from:]
}

func TestMarkdownKeepsInputInert(t *testing.T) {
	pieces := []string{"`", "```", "~~~", "\n", "\r", "\n\n", " ", "    ", "|", `\`, "(", ")", `"`, "!", ".", ":", "1", "word", "_x_", "$x$",
		"@ops", "#12", "<img>", "[a](b)", "{", "}", "www.example.com", "ftp://host", "&lt;", "> ", "==="}
	rapid.Check(t, func(rt *rapid.T) {
		s := strings.Join(rapid.SliceOfN(rapid.SampledFrom(pieces), 1, 6).Draw(rt, "pieces"), "")
		var b strings.Builder
		if err := Markdown(&b, reportFullOf(s, rapid.IntRange(1, 3).Draw(rt, "jobs"))); err != nil {
			rt.Fatal(err)
		}
		for _, line := range outsideCode(rt, b.String()) {
			if strings.ContainsAny(line, "@<>[]_$~&=") || strings.Contains(line, "#1") || strings.Contains(line, "www.") || strings.Contains(line, "://") {
				rt.Fatalf("mark-up in %q", line)
			}
		}
		_, rows, _ := strings.Cut(b.String(), "| Rule |\n")
		rows, _, _ = strings.Cut(rows, "\n\n")
		for line := range strings.Lines(rows) {
			if strings.Count(line, "|") != 10 {
				rt.Fatalf("the row %q does not have nine cells", line)
			}
		}
	})
}
