package main

import (
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/cli"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

// TestReadmeCommands runs each logclassify command in the README, those that read Google Cloud against a fake one.
func TestReadmeCommands(t *testing.T) {
	t.Chdir("../..")
	readme := readFile(t, "README.md")
	cloud, job := fakecloud.Start(t), fakecloud.NewJob(time.Now().Add(-time.Hour), 1)
	cloud.Logging.Add(job.Entry(time.Minute, "job-message", "ERROR", "Workflow failed. Causes: No space left on device"))
	cloud.Dataflow.Put(job.Resource(2*time.Minute, "FAILED"))
	placeholders := strings.NewReplacer("JOB_ID", job.ID, "PROJECT", job.Project)

	commands := regexp.MustCompile(`(?m)^(?:go run ./cmd/)?logclassify ([^#>\n]*)`).FindAllStringSubmatch(readme, -1)
	for i, command := range commands {
		var stdout, stderr strings.Builder
		status := cli.Run(t.Context(), strings.Fields(placeholders.Replace(command[1])), io.LimitReader(nil, 0), &stdout, &stderr, cloud.Getenv)
		if status != 0 || stdout.Len() == 0 {
			t.Errorf("%s: status %d, stderr %q", command[0], status, stderr.String())
		}
		if i == 0 && !strings.Contains(readme, stdout.String()) {
			t.Errorf("the README does not show what its first command prints:\n%s", stdout.String())
		}
	}
	if len(commands) < 5 {
		t.Errorf("found only %d commands", len(commands))
	}
}

func TestTheLibraryLinksNoGoogleClient(t *testing.T) {
	out, err := exec.Command("go", "list", "-deps", "../../classify/render").Output()
	if err != nil || !strings.Contains(string(out), "logclassify/logparse\n") {
		t.Fatalf("%v: %s", err, out)
	}
	if found := regexp.MustCompile(`(?m)^(cloud\.google\.com|google\.golang\.org|github\.com/apache).*`).FindString(string(out)); found != "" {
		t.Errorf("package classify depends on %s", found)
	}
}

func TestLinksInTheManualResolve(t *testing.T) {
	pages, _ := filepath.Glob("../../docs/*.md")
	for _, page := range append(pages, "../../README.md") {
		for _, link := range regexp.MustCompile(`\]\(([^:)#]+)[)#]`).FindAllStringSubmatch(readFile(t, page), -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(page), link[1])); err != nil {
				t.Errorf("%s: %v", page, err)
			}
		}
	}
}
