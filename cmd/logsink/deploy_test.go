package main

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	st "github.com/logclassify/logclassify/internal/testkit/sinktest"
)

const webhookURL = "https://hooks.example/" + st.Secret

// A project is the state of the fake gcloud in testdata/bin.
type project struct {
	*testing.T
	state string
	env   []string
}

func newProject(t *testing.T) *project {
	t.Parallel()
	bin, err := filepath.Abs("testdata/bin")
	if info, statErr := os.Stat(bin + "/gcloud"); err != nil || statErr != nil || info.Mode()&0o100 == 0 {
		t.Skip("the fake gcloud is not executable, and the real one must not run")
	}
	state := t.TempDir()
	return &project{t, state, []string{"PATH=" + bin + ":" + os.Getenv("PATH"), "STATE=" + state, "LOGCLASSIFY_WEBHOOK_URL=" + webhookURL}}
}

// script runs deploy.sh, checks its exit status, and returns what it printed and what gcloud was asked.
func (p *project) script(wantStatus int, args ...string) (printed, asked string) {
	p.Helper()
	os.Remove(p.state + ".log")
	script := exec.Command("bash", append([]string{"deploy.sh", "--project", "acme-prod", "--region=europe-west1"}, args...)...)
	script.Env = p.env
	out, _ := script.CombinedOutput()
	log, _ := os.ReadFile(p.state + ".log")
	if printed, asked = string(out), string(log); script.ProcessState.ExitCode() != wantStatus || strings.Contains(printed+asked, st.Secret) {
		p.Fatalf("%v, want status %d and no secret:\n%s\n%s", script.ProcessState, wantStatus, printed, asked)
	}
	return printed, asked
}

func (p *project) wantResources(want ...string) {
	p.Helper()
	var got []string
	files, _ := os.ReadDir(p.state)
	for _, file := range files {
		got = append(got, file.Name())
	}
	if diff := cmp.Diff(want, got); diff != "" {
		p.Errorf("resources (-want +got):\n%s", diff)
	}
}

func (p *project) wantIn(text string, parts ...string) {
	p.Helper()
	for _, part := range parts {
		if !strings.Contains(text, part) {
			p.Errorf("no %q in:\n%s", part, text)
		}
	}
}

func TestDeployTwiceAndRemoveTwice(t *testing.T) {
	p := newProject(t)
	args := []string{"--bucket", "gs://alerts", "--rules", "event.json", "--max-instances", "3"}
	_, asked := p.script(0, args...)
	p.wantIn(asked, "--no-allow-unauthenticated", "--entry-point=ClassifyLog", "--max-instances=3", "LOGCLASSIFY_BUCKET=alerts,LOGCLASSIFY_RULES=/etc/",
		"--push-endpoint=https://logclassify.example --push-auth-service-account=logclassify-push@acme-prod.iam.gserviceaccount.com",
		"--member=serviceAccount:writer@example --role=roles/pubsub.publisher")
	if secret, _ := os.ReadFile(p.state + "/secrets-logclassify-webhook"); string(secret) != webhookURL {
		t.Errorf("the secret holds %q", secret)
	}

	_, asked = p.script(0, args...)
	p.wantIn(asked, "subscriptions update logclassify --push-endpoint=", "sinks update logclassify --log-filter=", "jobs update pubsub logclassify")
	p.wantResources("artifacts-repositories-logclassify-function", "functions-logclassify",
		"iam-service-accounts-logclassify-build", "iam-service-accounts-logclassify-push", "iam-service-accounts-logclassify-run",
		"logging-sinks-logclassify", "pubsub-subscriptions-logclassify", "pubsub-topics-logclassify", "scheduler-jobs-logclassify",
		"secrets-logclassify-rules", "secrets-logclassify-webhook", "storage-buckets-alerts")

	_, asked = p.script(0, "--remove")
	p.wantIn(asked, "buckets remove-iam-policy-binding gs://alerts", "projects remove-iam-policy-binding acme-prod")
	p.wantResources("storage-buckets-alerts")
	if printed, _ := p.script(0, "--remove"); printed != "" {
		t.Errorf("with nothing to remove, it ran:\n%s", printed)
	}
}

func TestTheDefaultsAreSafe(t *testing.T) {
	p := newProject(t)
	_, asked := p.script(0)
	p.wantIn(asked, "buckets create gs://acme-prod-logclassify ", "LOGCLASSIFY_BUCKET=acme-prod-logclassify,",
		`--schedule=*/5 * * * * --topic=logclassify --message-body={"sweep": "acme-prod"}`,
		"--docker-repository=projects/acme-prod/locations/europe-west1/repositories/logclassify-function")
	var grants []string
	for _, m := range regexp.MustCompile(`(\w+) add-iam-policy-binding .*logclassify-build@\S+ --role=roles/(\S+)( --condition=title)?`).FindAllStringSubmatch(asked, -1) {
		grants = append(grants, m[1]+" "+m[2]+m[3])
	}
	want := []string{"projects logging.logWriter", "projects storage.objectViewer --condition=title", "repositories artifactregistry.writer"}
	if diff := cmp.Diff(want, grants); diff != "" {
		t.Errorf("the build account's grants (-want +got):\n%s", diff)
	}
	if _, asked = p.script(0); strings.Contains(asked, "buckets create") {
		t.Errorf("the bucket was created again:\n%s", asked)
	}
}

func TestTheRolesForChecksAreGrantedOnRequestAndAsDocumented(t *testing.T) {
	p := newProject(t)
	granted := func(args ...string) (roles []string) {
		_, asked := p.script(0, args...)
		for _, m := range regexp.MustCompile(`projects add-iam-policy-binding .*logclassify-run@\S+ --role=roles/(\S+)`).FindAllStringSubmatch(asked, -1) {
			roles = append(roles, m[1])
		}
		return slices.Sorted(slices.Values(roles))
	}
	want := []string{"dataflow.viewer", "logging.viewer"}
	if diff := cmp.Diff(want, granted()); diff != "" {
		t.Errorf("by default (-want +got):\n%s", diff)
	}
	doc, err := os.ReadFile("../../docs/live.md")
	if err != nil {
		t.Fatal(err)
	}
	_, checks, _ := strings.Cut(string(doc), "\n## Checks")
	checks, _, _ = strings.Cut(checks, "\n## ")
	for _, m := range regexp.MustCompile("\\| `(\\w+\\.\\w+)` \\| (the organisation \\|)?").FindAllStringSubmatch(checks, -1) {
		if m[2] == "" { // a project cannot grant the others
			want = append(want, m[1])
		}
	}
	if diff := cmp.Diff(slices.Compact(slices.Sorted(slices.Values(want))), granted("--checks")); diff != "" {
		t.Errorf("with --checks (-documented +got):\n%s", diff)
	}

	p.env = append(p.env, "OLD_ROLE=roles/iam.securityReviewer")
	_, asked := p.script(0, "--remove")
	p.wantIn(asked, "--member=serviceAccount:logclassify-run@acme-prod.iam.gserviceaccount.com --role=roles/iam.securityReviewer")
}

func TestAnUpdateKeepsTheBucketAndDropsTheOldRole(t *testing.T) {
	p := newProject(t)
	p.script(0, "--bucket=alerts")
	p.env = append(p.env, "OLD_ROLE=roles/cloudbuild.builds.builder")
	const view = "projects/central/locations/global/buckets/all/views/"
	printed, asked := p.script(0, "--log-view", view+"a", "--log-view", view+"b")
	p.wantIn(asked, "LOGCLASSIFY_BUCKET=alerts,LOGCLASSIFY_LOG_VIEWS="+view+"a "+view+"b,", "remove-iam-policy-binding acme-prod --condition=None "+
		"--member=serviceAccount:logclassify-build@acme-prod.iam.gserviceaccount.com --role=roles/cloudbuild.builds.builder")
	p.wantIn(printed, "roles/logging.viewAccessor")
}

func TestTheScriptWaitsOnlyForWhatTakesEffectLate(t *testing.T) {
	for name, test := range map[string]struct {
		env           []string
		status, waits int
	}{
		"a new account":    {[]string{"DENY=projects add-iam", "ERROR=Service account does not exist", "TIMES=2"}, 0, 2},
		"a new grant":      {[]string{"DENY=functions deploy", "ERROR=missing permission on the build service account", "TIMES=3"}, 0, 3},
		"a lasting denial": {[]string{"DENY=functions deploy"}, 1, 7},
		"a broken build":   {[]string{"DENY=functions deploy", "ERROR=syntax error"}, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			p := newProject(t)
			p.env = append(p.env, test.env...)
			if _, asked := p.script(test.status); strings.Count(asked, "\nsleep ") != test.waits {
				t.Errorf("want %d waits:\n%s", test.waits, asked)
			}
		})
	}
}

func TestADryRunPrintsWhatARealOneDoes(t *testing.T) {
	p := newProject(t)
	args := []string{"--bucket=alerts", "--filter", `textPayload:"it's $HOME"`}
	for _, action := range [][]string{args, append(args, "--remove")} {
		dry, asked := p.script(0, append(action, "--dry-run")...)
		if asked != "" {
			t.Errorf("a dry run ran:\n%s", asked)
		}
		real, _ := p.script(0, action...)
		dry = strings.NewReplacer("FUNCTION_URL", "https://logclassify.example", "SINK_WRITER_IDENTITY", "serviceAccount:writer@example",
			"gcloud secrets delete logclassify-rules --project=acme-prod\n", "").Replace(dry)
		if diff := cmp.Diff(real, dry); diff != "" {
			t.Errorf("commands (-real +dry):\n%s", diff)
		}
	}
	dry, _ := p.script(0, append(args, "--dry-run")...)
	p.wantIn(dry, `'--log-filter=textPayload:"it'\''s $HOME"'`)
}

func TestTheScriptStopsAtWhatItCannotSee(t *testing.T) {
	p := newProject(t)
	p.env = append(p.env, "DENY=logging sinks describe")
	printed, _ := p.script(1, "--remove")
	p.wantIn(printed, "PERMISSION_DENIED")
}

func TestTheScriptRefusesBadOptions(t *testing.T) {
	p := newProject(t)
	for option, want := range map[string]string{
		"--log-view=central": "--log-view needs", "--name=A": "--name needs", "--rules=absent": "no file", "--bucket": "needs a value", "--force": "unknown option",
	} {
		printed, asked := p.script(2, option)
		if p.wantIn(printed, want); asked != "" {
			t.Errorf("%s ran:\n%s", option, asked)
		}
	}
}
