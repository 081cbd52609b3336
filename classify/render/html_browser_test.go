package render

import (
	"context"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"testing"
	"time"
)

// browse returns the page as Chromium holds it once its scripts have run.
func browse(t *testing.T, page string) string {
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
		"--disable-component-update", "--disable-sync", "--user-data-dir=" + t.TempDir(), "--dump-dom"}
	if os.Geteuid() == 0 {
		args = append(args, "--no-sandbox") // Chromium does not start as root without it
	}
	ctx, cancel := context.WithTimeout(t.Context(), time.Minute)
	defer cancel()
	var stderr strings.Builder
	cmd := exec.CommandContext(ctx, browser, append(args, server.URL)...)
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
	policy := regexp.MustCompile(`<meta http-equiv="Content-Security-Policy"[^>]*>`)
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
