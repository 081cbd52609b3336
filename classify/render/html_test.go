package render

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/classify"
)

var notPageText = regexp.MustCompile(`(?s)<head>.*?</head>|<script>.*?</script>|<[^>]*>`)

// pageText returns the text of a page's body.
func pageText(page string) string { return html.UnescapeString(notPageText.ReplaceAllString(page, "")) }

func TestHTMLMarksUpEvidenceAndFixes(t *testing.T) {
	wantInOrder(t, document(t, HTML, reportOn(outOfHeapJob())),
		"<title>Workers ran out of Java heap · orders-nightly · logclassify</title>",
		"<h1>Workers ran out of Java heap</h1>",
		"java.lang.OutOfMemoryError: <mark>Java heap space</mark>",
		"Stack trace", "<mark>Java heap space</mark>\n\tat java.util.Arrays.copyOf",
		"Relaunch with <code>--workerMachineType=n2-highmem-4</code>.",
		"<code>gcloud dataflow jobs describe 4417 \\\n  <span>--full</span></code>",
		`role="img"`, "Errors: 13, Warnings: 0, Info: 13501.", "Root cause at 09:05:00Z.",
		`<span class="pin">1</span> <span class="title">A worker lost contact`,
		`<a href="https://example.com/oom">`)
}

func TestHTMLFoldsUnlikelySuspects(t *testing.T) {
	job := timedOutLaunch()
	for _, title := range []string{"Second", "Third", "Fourth"} {
		job.Launch.Suspects = append(job.Launch.Suspects, classify.Suspect{Title: title})
	}
	wantInOrder(t, document(t, HTML, reportOn(job)), "The image is too large", "Third.", "<summary>1 less likely</summary>", "Fourth.")
}

func TestHTMLLoadsNothing(t *testing.T) {
	page := document(t, HTML, fleetOf(3))
	wantInOrder(t, html.UnescapeString(page), "Content-Security-Policy", "default-src 'none'", "<style>")
	wantNone(t, page, "src=", "url(", "@import", "unsafe-inline", " style=", "ZgotmplZ")
}

func TestHTMLLinksOnlyToTheWeb(t *testing.T) {
	wantNone(t, document(t, HTML, reportOn(reportFullOf("javascript:alert(1)", 1).Jobs...)), "<a ")
}

func TestHTMLOfTenThousandJobs(t *testing.T) {
	r := fleetOf(10_000)
	page := document(t, HTML, r)
	if len(page) > 1500<<10 {
		t.Errorf("the page has %d bytes", len(page))
	}
	wantInOrder(t, page, "10001 of 10102 jobs show a failure", "<b>10000</b>", "<b>1</b>", "gcloud dataflow jobs resume paused-one",
		r.Jobs[10_000].ID, "--job JOB_ID", r.Jobs[1].ID, "The pull never ended.", "quiet-0")
	if n := strings.Count(page, `class="columns"`); n < pageReports || n > pageReports+2 {
		t.Errorf("%d jobs are reported in full, want about %d", n, pageReports)
	}
	wantNone(t, page, " open>")
}

func TestEveryJobHasAnAnchorAndEveryLinkLands(t *testing.T) {
	r := fleetOf(100)
	r.Jobs = append(r.Jobs, pausedOnQuota("alone", time.Hour), classify.Job{ID: `a "b" #%`}, classify.Job{})
	page := document(t, HTML, r)
	ids := map[string]int{}
	for _, id := range regexp.MustCompile(` id="([^"]*)"`).FindAllStringSubmatch(page, -1) {
		ids[id[1]]++
	}
	for _, job := range r.Jobs[:len(r.Jobs)-2] {
		if ids["job-"+job.ID] != 1 {
			t.Errorf("%s has %d anchors", job.ID, ids["job-"+job.ID])
		}
	}
	for _, link := range regexp.MustCompile(` href="#([^"]*)"`).FindAllStringSubmatch(page, -1) {
		if ids[link[1]] != 1 {
			t.Errorf("#%s has %d targets", link[1], ids[link[1]])
		}
	}
	wantInOrder(t, document(t, HTML, reportOn(pausedByHand())), `id="job-paused-one"`)
}

func TestShareOut(t *testing.T) {
	for _, test := range []struct {
		budget      int
		sizes, want []int
	}{
		{7, []int{100, 1, 100, 0}, []int{3, 1, 3, 0}},
		{2, []int{5, 5, 5}, []int{1, 1, 1}},
		{60, []int{2, 1}, []int{2, 1}},
	} {
		if got := shareOut(test.budget, test.sizes); !slices.Equal(got, test.want) {
			t.Errorf("shareOut(%d, %v) = %v, want %v", test.budget, test.sizes, got, test.want)
		}
	}
}
