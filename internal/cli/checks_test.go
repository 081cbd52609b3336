package cli

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

// timedOut returns a launch that timed out, of an image with the wrong entrypoint and a secret in it.
func timedOut(t *testing.T) *cloudRun {
	r := &cloudRun{fakecloud.Start(t), fakecloud.NewJob(time.Date(2026, 3, 5, 7, 38, 29, 0, time.UTC), 1), map[string]string{"GOOGLE_CLOUD_PROJECT": "acme-prod"}}
	r.TimeOut(r.job)
	r.Logging.Add(r.job.LauncherCreated("e2-standard-2", false))
	image := fakecloud.TemplateImage()
	image.Entrypoint = []string{"python", "main.py", "--password=hunter2secret"}
	r.APIs.PutImage(fakecloud.LaunchImage, image)
	return r
}

func (r *cloudRun) want(t *testing.T, line string, wantStatus int, texts ...string) {
	t.Helper()
	status, stdout, stderr := r.run(t.Context(), line)
	got := strings.Join(strings.Fields(stdout+stderr), " ")
	if t.Logf("%s\n%.3000s%s", line, stdout, stderr); status != wantStatus || strings.Contains(got, "hunter2") {
		t.Errorf("%s: status %d, want %d and no secret", line, status, wantStatus)
	}
	for _, text := range texts {
		if !strings.Contains(got, text) {
			t.Errorf("%s: no %q", line, text)
		}
	}
}

func TestEveryFormatCarriesTheChecks(t *testing.T) {
	r := timedOut(t)
	r.APIs.Refuse("compute")
	for format, texts := range map[string][]string{
		"text":     {"likely cause[launch/entrypoint-overridden]", "checked now, not at the time", "confirmed the image's entrypoint", "ruled out the account's access", "unknown Private Google Access"},
		"json":     {`"checks": [`, `"result": "confirmed"`, `"result": "ruled-out"`, `"result": "unknown"`, "subnets describe etl --project=acme-net"},
		"jsonl":    {`"checks":[{"what":"the image's entrypoint","result":"confirmed"`},
		"markdown": {"### Checked now, not at the time", "Confirmed: the image's entrypoint", "Ruled out: ", "Unknown: Private Google Access", "subnets describe etl"},
		"html":     {"Checked now, not at the time", "Confirmed: the image&#39;s entrypoint", "Ruled out: ", "Unknown: Private Google Access", "subnets describe etl"},
	} {
		r.want(t, "job JOB --format "+format, statusOK, append(texts, "main.py")...)
	}
	r.want(t, "job JOB --follow", statusOK, "likely cause[launch/entrypoint-overridden]")
	r.want(t, "job JOB --no-checks", statusOK, "symptom[launch/polling-timeout]")
}

func TestRefusedChecksChangeNoStatus(t *testing.T) {
	r := timedOut(t)
	r.APIs.Fail(http.StatusForbidden)
	r.want(t, "job JOB", statusOK, "symptom[launch/polling-timeout]", "docker inspect "+fakecloud.LaunchImage, "needs compute.subnetworks.get", "subnets list --project=acme-net")
	r.want(t, "job JOB --exit-code", statusFailure)
}

func TestCheckTakesAnImagesName(t *testing.T) {
	const sound = "gcr.io/acme/sound"
	r := timedOut(t)
	r.APIs.PutImage(sound+":latest", fakecloud.TemplateImage())
	requirements := filepath.Join(t.TempDir(), "requirements.txt")
	if err := os.WriteFile(requirements, []byte("apache-beam[gcp]\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	r.want(t, "check --exit-code "+fakecloud.LaunchImage, statusFailure, "mistake[launch/entrypoint-overridden]", "main.py")
	r.want(t, "check --exit-code "+sound, statusOK, "no mistake found in the image's manifest and config")
	r.want(t, "check "+sound+" "+requirements, statusOK, "mistake[launch/slow-requirements]")
	r.want(t, "check "+sound+":9", statusUnreadable, "gcr.io knows no such resource")

	before := len(r.APIs.Requests())
	r.want(t, "check registry.example/acme/etl:1", statusUnreadable, "only images in Google's registries", "docker inspect registry.example/acme/etl:1 | logclassify check -")
	r.want(t, "check deploy/requirements.txt", statusUnreadable, "no such file")
	if calls := r.APIs.Requests()[before:]; len(calls) > 0 {
		t.Errorf("called %q", calls)
	}
	r.APIs.Fail(http.StatusForbidden)
	r.want(t, "check "+sound, statusUnreadable, "needs artifactregistry.repositories.downloadArtifacts")
}
