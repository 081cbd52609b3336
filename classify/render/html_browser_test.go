package render

import (
	"context"
	"html"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"
)

var policy = regexp.MustCompile(`<meta http-equiv="Content-Security-Policy"[^>]*>`)

// browse returns the page as Chromium holds it once its scripts have run.
func browse(t *testing.T, page string) string { return chromium(t, page, "", "--dump-dom") }

// printed returns the words on the paper when Chromium prints the page.
func printed(t *testing.T, page string) string {
	t.Helper()
	if _, err := exec.LookPath("pdftotext"); err != nil {
		t.Skip("no pdftotext on PATH")
	}
	pdf := filepath.Join(t.TempDir(), "page.pdf")
	chromium(t, page, "", "--no-pdf-header-footer", "--print-to-pdf="+pdf)
	text, err := exec.CommandContext(t.Context(), "pdftotext", "-layout", pdf, "-").Output()
	if err != nil {
		t.Fatalf("pdftotext: %v", err)
	}
	return strings.Join(strings.Fields(string(text)), " ")
}

// chromium opens the page at the fragment, which may be empty, and returns the browser's output.
func chromium(t *testing.T, page, fragment string, flags ...string) string {
	t.Helper()
	var browser string
	for _, name := range []string{"chromium", "chromium-browser", "google-chrome"} {
		if path, err := exec.LookPath(name); err == nil && browser == "" {
			browser = path
		}
	}
	if browser == "" {
		t.Skip("no Chromium on PATH")
	}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path != "/" {
			t.Errorf("the page asked for %s", r.URL)
		}
		w.Write([]byte(page))
	}))
	defer server.Close()

	args := []string{"--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir()}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root without it
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, browser, slices.Concat(args, flags, []string{server.URL + "/" + fragment})...)
	cmd.Stderr, cmd.WaitDelay = &stderr, 10*time.Second
	dom, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s: %v\n%s", browser, err, &stderr)
	}
	wantNone(t, stderr.String(), "Content Security Policy")
	return string(dom)
}

func TestLogTextStaysTextInChromium(t *testing.T) {
	const (
		script = `<script>document.documentElement.setAttribute("data-" + "ran", "")</script>`
		line   = `"'></title></svg></pre>` + script + `<img src=/fetched>`
		ran    = `data-ran=""`
	)
	one, many := document(t, HTML, reportFullOf(line, 1)), document(t, HTML, reportFullOf(line, pageReports+1))
	for name, page := range map[string]string{
		"with the policy": one, "one job without it": policy.ReplaceAllString(one, ""), "many jobs without it": policy.ReplaceAllString(many, ""),
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dom := browse(t, page)
			wantNone(t, dom, ran)
			// The button shows that scripts were running, and that the policy admits the page's own.
			wantInOrder(t, dom, `<mark>"'&gt;&lt;/title&gt;&lt;/svg&gt;&lt;/pre&gt;&lt;script&gt;document.`, ">Copy</button>")
		})
	}
	t.Run("unescaped it would run", func(t *testing.T) {
		t.Parallel()
		wantInOrder(t, browse(t, policy.ReplaceAllString(one, script)), ran)
	})
}

func TestThePrintedPageHoldsWhatWasFolded(t *testing.T) {
	r := fleetOf(2)
	r.Jobs = append(r.Jobs[:3], pausedByHand())
	page := document(t, HTML, r)
	wantNone(t, page, " open>")
	noScript := func(page string) string {
		return regexp.MustCompile(`(?s)<script>.*</script>`).ReplaceAllString(page, "")
	}
	oldBrowser := strings.ReplaceAll(policy.ReplaceAllString(page, ""), "::details-content", "unknown")
	for name, page := range map[string]string{"as it is": page, "without scripts": noScript(page), "by the script alone": oldBrowser} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			paper := printed(t, page)
			wantInOrder(t, paper, "1 paused job", "jobs resume paused-one", "Arrays.copyOf", "--workerMachineType=n2-highmem-4", "Ask for more quota.", "docker images")
			wantNone(t, paper, "Copy", "Link to this job")
		})
	}
	t.Run("with neither it would not", func(t *testing.T) {
		t.Parallel()
		wantNone(t, printed(t, noScript(oldBrowser)), "n2-highmem-4")
	})
}

func TestALinkUnfoldsItsJob(t *testing.T) {
	r := fleetOf(3)
	anchor := "job-" + r.Jobs[2].ID
	dom := chromium(t, document(t, HTML, r), "#"+anchor, "--dump-dom")
	wantInOrder(t, dom, `id="`+anchor+`" open=""`)
	if n := strings.Count(dom, ` open=""`); n != 1 {
		t.Errorf("%d parts are unfolded", n)
	}
}

// onAPhone returns the words that a screen of 390 by 700 pixels shows of the page without scrolling.
func onAPhone(t *testing.T, page string) string {
	// A frame sets the width, since Chromium has no window so narrow.
	const probe = `<script>onload = () => {
		const page = frames[0].document, texts = page.createTreeWalker(page.body, NodeFilter.SHOW_TEXT), range = page.createRange();
		let seen = page.documentElement.scrollWidth > 390 ? "TOO WIDE " : "";
		while (texts.nextNode()) {
			range.selectNode(texts.currentNode);
			const box = range.getBoundingClientRect();
			if (box.height > 0 && box.bottom <= 700) seen += texts.currentNode.data;
		}
		document.body.textContent = seen;
	}</script>`
	seen := pageText(browse(t, `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">`+probe+`<iframe width="390" height="700" srcdoc="`+html.EscapeString(page)+`"></iframe>`))
	wantNone(t, seen, "TOO WIDE")
	return seen
}

func TestTheFirstScreenOfAPhone(t *testing.T) {
	paused := outOfHeapJob()
	paused.State, paused.Pause.ResumeHelps, paused.Pause.Expires = "JOB_STATE_PAUSED", new(false), nineOClock
	t.Run("a paused job", func(t *testing.T) {
		t.Parallel()
		wantInOrder(t, onAPhone(t, document(t, HTML, reportOn(paused))), "Cancel, fix and relaunch", "Deadline: 2026-03-04 09:00 UTC")
	})
	t.Run("many jobs", func(t *testing.T) {
		t.Parallel()
		seen := onAPhone(t, document(t, HTML, fleetOf(3)))
		wantInOrder(t, seen, "paused-one", "Resume when you are ready", "Deadline: 2026-03-04 09:00 UTC", "Workers ran out of Java heap", "Symptom: The launch timed out")
		wantNone(t, seen, "resource") // the column of categories is hidden
	})
}
