package main

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

const (
	noModule = "ModuleNotFoundError: No module named 'pycountry'"
	stockout = "Startup of the worker pool in zone europe-west1-b failed to bring up any of the desired 2 workers. ZONE_RESOURCE_POOL_EXHAUSTED"
)

// recipes returns the code blocks under the heading of docs/recipes.md that starts so, and requires their number.
func recipes(t *testing.T, heading string, want int) (blocks []string) {
	t.Helper()
	_, section, _ := strings.Cut(readFile(t, "../../docs/recipes.md"), "\n## "+heading)
	section, _, _ = strings.Cut(section, "\n## ")
	for _, block := range regexp.MustCompile("(?s)```\\w+\n(.*?)```").FindAllStringSubmatch(section, -1) {
		blocks = append(blocks, block[1])
	}
	if len(blocks) != want {
		t.Fatalf("%q has %d snippets, and %d are tested", heading, len(blocks), want)
	}
	return blocks
}

// A shell runs snippets in a folder of its own, with a fake Google Cloud and with stand-ins for the programs that would reach a real one.
type shell struct {
	*testing.T
	dir     string
	cloud   *fakecloud.Cloud
	project string
	jobs    int
}

func newShell(t *testing.T, programs ...string) *shell {
	t.Parallel()
	for _, program := range append(programs, "bash") {
		if _, err := exec.LookPath(program); err != nil {
			t.Skipf("%s is not installed", program)
		}
	}
	s := &shell{T: t, dir: t.TempDir(), cloud: fakecloud.Start(t), project: fakecloud.NewJob(time.Now(), 0).Project}
	for _, program := range []string{"bq", "docker", "gcloud"} {
		s.standIn(program, "exit 99")
	}
	return s
}

func (s *shell) write(name, content string) {
	if err := os.WriteFile(filepath.Join(s.dir, name), []byte(content), 0o755); err != nil {
		s.Fatal(err)
	}
}

func (s *shell) standIn(program, script string) { s.write(program, "#!/bin/sh\n"+script+"\n") }

// want runs script, and requires its exit status and that its output matches the pattern.
func (s *shell) want(script, stdin string, status int, pattern string) {
	s.Helper()
	cmd := exec.CommandContext(s.Context(), "bash", "-c", strings.NewReplacer(" PROJECT", " "+s.project, "=PROJECT", "="+s.project).Replace(script))
	cmd.Env = append(s.cloud.Environ(), "PATH="+s.dir+string(os.PathListSeparator)+os.Getenv("PATH"), "HOME="+os.Getenv("HOME"), "GORACE=atexit_sleep_ms=0")
	var stderr strings.Builder
	cmd.Dir, cmd.Stdin, cmd.Stderr = s.dir, strings.NewReader(stdin), &stderr
	out, _ := cmd.Output()
	if got := cmd.ProcessState.ExitCode(); got != status || !regexp.MustCompile(pattern).Match(out) {
		s.Errorf("%s\nwith input %s\ngave status %d, not %d, or does not match %q:\n%s%s", script, stdin, got, status, pattern, out, stderr.String())
	}
}

// job adds a job that ended that many days ago, with the error if there is one, and returns its id.
func (s *shell) job(daysAgo int, state, failure string) string {
	s.jobs++
	job := fakecloud.NewJob(time.Now().AddDate(0, 0, -daysAgo).Add(-time.Hour), s.jobs)
	job.Name = "orders"
	s.cloud.Logging.Add(job.Entry(time.Second, "job-message", "INFO", "Worker configuration: n1-standard-1 in europe-west1-b."))
	if failure != "" {
		s.cloud.Logging.Add(job.Entry(time.Minute, "job-message", "ERROR", failure))
	}
	s.cloud.Dataflow.Put(job.Resource(2*time.Minute, state))
	return job.ID
}

func TestRecipesPassShellcheck(t *testing.T) {
	s := newShell(t, "shellcheck")
	scripts := regexp.MustCompile("(?s)```(sh|bash)\n(.*?)```").FindAllStringSubmatch(readFile(t, "../../docs/recipes.md"), -1)
	for _, script := range scripts {
		s.want("shellcheck --shell="+script[1]+" -", script[2], 0, "^$")
	}
	if len(scripts) == 0 {
		t.Error("the page has no scripts")
	}
}

func TestAirflowRecipe(t *testing.T) {
	s := newShell(t, "python3")
	s.write("callback.py", recipes(t, "Attach", 1)[0])
	s.write("airflow.py", readFile(t, "testdata/airflow_standin.py"))
	id := s.job(0, "FAILED", noModule)
	type object = map[string]any
	const ended, refused = "Google Cloud Dataflow job orders is in an unexpected terminal state: JOB_STATE_FAILED", "No space left on device"
	for _, c := range []struct {
		task, xcoms     object
		exception, want string
	}{
		{object{}, object{"dataflow_job_config": object{"job_id": id, "project_id": s.project}}, ended, "pycountry"},
		{object{"dataflow_config": object{"project_id": s.project}}, object{"dataflow_job_id": id}, "Apache Beam process failed with return code 1", "pycountry"},
		{object{"project_id": s.project}, object{}, "Job with id '" + id + "' is already in terminal state: JOB_STATE_FAILED", "pycountry"},
		{object{}, object{}, refused, "disk/full"},
		{object{"project_id": nil}, object{"dataflow_job_config": object{"job_id": id, "project_id": nil}}, refused, "(?s)disk/full.*no project is named"},
	} {
		context, _ := json.Marshal(object{"task": c.task, "xcoms": c.xcoms, "exception": c.exception})
		s.want("python3 airflow.py", string(context), 0, c.want)
	}
}

func TestCIRecipe(t *testing.T) {
	s := newShell(t)
	step := recipes(t, "Stop a broken template", 1)[0]
	for _, name := range []string{"inspect-good.json", "inspect-bad.json"} {
		s.write(name, readFile(t, "../../testdata/template/"+name))
	}
	s.write("Dockerfile", "FROM gcr.io/dataflow-templates-base/python312-template-launcher-base\nCOPY main.py /app/\nENV FLEX_TEMPLATE_PYTHON_PY_FILE=/app/main.py\n")
	s.write("requirements.txt", "pycountry==24.6.1\n")
	s.write("metadata.json", `{"name": "orders", "parameters": []}`)
	s.want(step, "", 99, "^$")
	s.standIn("docker", "cat inspect-good.json")
	s.want(step, "", 0, "no mistake")
	s.standIn("docker", "cat inspect-bad.json")
	s.want(step, "", 3, "image.json")
}

func TestRetryRecipe(t *testing.T) {
	s := newShell(t, "jq")
	blocks := recipes(t, "Retry", 2)
	s.standIn("retry-job", `exec bash retry.bash "$@"`)
	s.write("retry.bash", blocks[0])
	s.standIn("sleep", "true")
	s.standIn("gcloud", "head -n 1 ids; tail -n +2 ids > rest; mv rest ids")
	done, passing := s.job(0, "DONE", ""), s.job(0, "FAILED", stockout)
	for _, c := range []struct {
		ids              []string
		launches, status int
	}{
		{[]string{passing, done, done}, 2, 0},
		{[]string{passing, passing, passing, done}, 3, 1},
		{[]string{s.job(0, "FAILED", noModule), done}, 1, 1},
		{[]string{s.job(0, "PAUSED", stockout), done}, 1, 1},
		{[]string{s.job(0, "CANCELLED", ""), done}, 1, 1},
	} {
		s.write("ids", strings.Join(c.ids, "\n")+"\n")
		s.want(blocks[1], "", c.status, fmt.Sprintf(`^(\S+  JOB_STATE_.*\n){%d}$`, c.launches))
	}
}

func TestReviewRecipes(t *testing.T) {
	s := newShell(t, "jq", "python3")
	s.job(5, "FAILED", noModule)
	again, odd := s.job(1, "FAILED", noModule), s.job(1, "FAILED", "The ledger said no")
	s.job(1, "DONE", "")

	review := recipes(t, "Review", 4)
	s.want(review[0], "", 0, "^$")
	s.want(review[1], "", 0, "^2\tdeps/python-module\tfix-pipeline\n1\t.*\n$")
	s.want(review[2], "", 0, "^2\torders\t.*module.*\n$")
	s.want(review[3], "", 0, "^"+odd+"\t.+\n$")

	history := recipes(t, "Keep a history", 5)
	s.write("bq.py", readFile(t, "testdata/bq_standin.py"))
	s.standIn("bq", `exec python3 bq.py "$@"`)
	s.want(history[0]+history[0], "", 0, "^$") // the same jobs in two weeks' files
	since := time.Now().AddDate(0, 0, -3).Format(time.DateOnly)
	for i, want := range []string{"^deps/python-module\t1\t" + again + "\n.*\t1\t" + odd + "\n$", "^" + odd + "\t.*\n$", "^pycountry\t1\n$"} {
		s.write("query.sql", history[1+i])
		s.want(strings.Replace(history[4], "DATE", since, 1), "", 0, want)
	}
}
