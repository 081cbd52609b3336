package main

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
)

const asCommand = "LOGCLASSIFY_BEAM_TEST_COMMAND"

// TestMain lets the test binary stand in for the command, since Beam keeps its flags and its runner in globals.
func TestMain(m *testing.M) {
	if os.Getenv(asCommand) != "" {
		main()
		return
	}
	os.Exit(m.Run())
}

// A workspace is a folder to run the command in, with a Cloud Storage of its own.
type workspace struct {
	*testing.T
	dir   string
	cloud *fakecloud.Cloud
}

func newWorkspace(t *testing.T, files map[string][]byte) workspace {
	t.Parallel()
	w := workspace{t, t.TempDir(), fakecloud.Start(t)}
	for name, data := range files {
		w.put(name, data)
	}
	return w
}

func (w workspace) must(err error) {
	w.Helper()
	if err != nil {
		w.Fatal(err)
	}
}

func (w workspace) path(name string) string { return filepath.Join(w.dir, name) }

func (w workspace) put(name string, data []byte) {
	w.must(os.MkdirAll(filepath.Dir(w.path(name)), 0o777))
	w.must(os.WriteFile(w.path(name), data, 0o666))
}

// get reads a local file or an object.
func (w workspace) get(name string) []byte {
	w.Helper()
	if inBucket(name) {
		data, ok := w.cloud.Storage.Get(splitObject(name))
		if !ok {
			w.Fatalf("%s does not exist", name)
		}
		return data
	}
	data, err := os.ReadFile(w.path(name))
	w.must(err)
	return data
}

func (w workspace) names(dir string) (names []string) {
	entries, err := os.ReadDir(w.path(dir))
	w.must(err)
	for _, e := range entries {
		names = append(names, e.Name())
	}
	return names
}

// run runs the command on four lanes, and requires the exit status.
func (w workspace) run(status int, args ...string) (stdout, stderr string) {
	w.Helper()
	self, err := os.Executable()
	w.must(err)
	var out, errOut bytes.Buffer
	cmd := exec.CommandContext(w.Context(), self, args...)
	cmd.Dir, cmd.Stdout, cmd.Stderr = w.dir, &out, &errOut
	cmd.Env = append(w.cloud.Environ(), asCommand+"=1", "GOMAXPROCS=4", "TMPDIR="+w.TempDir(),
		"GOOGLE_CLOUD_UNIVERSE_DOMAIN=googleapis.com") // or Beam looks for credentials to learn it
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		w.Fatalf("%q: got %v, want status %d\n%s", args, err, status, &errOut)
	}
	return out.String(), errOut.String()
}

type results struct {
	summary
	jobs     []classify.Job // by id
	problems []classify.Problem
}

func (w workspace) results(dir outputDir) (r results) {
	w.Helper()
	w.must(json.Unmarshal(w.get(dir.path(summaryFile)), &r.summary))
	for _, shard := range r.Shards {
		r.jobs = append(r.jobs, decodeLines[classify.Job](w, dir.path(shard))...)
	}
	sortJobs(r.jobs)
	r.problems = decodeLines[classify.Problem](w, dir.path(problemsFile))
	return r
}

func decodeLines[T any](w workspace, name string) (rows []T) {
	w.Helper()
	for line := range bytes.Lines(w.get(name)) {
		var row T
		w.must(json.Unmarshal(line, &row))
		rows = append(rows, row)
	}
	return rows
}

func sortJobs(jobs []classify.Job) {
	slices.SortFunc(jobs, func(a, b classify.Job) int { return strings.Compare(a.ID, b.ID) })
}

func (w workspace) wantText(got string, wants ...string) {
	w.Helper()
	for _, want := range wants {
		if !strings.Contains(got, want) {
			w.Errorf("%q is missing from:\n%s", want, got)
		}
	}
}

func TestMistakesAreExplainedAndWriteNothing(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{"logs/deep/a.json": failure(1, heapSpace), "bad.yaml": []byte("version: 1\nrules:\n  - id: x\n")})
	for _, c := range []struct {
		args   string
		status int
		want   string
	}{
		{"--help", 0, "--input GLOB --output DIR"},
		{"--input logs", statusUsage, "both --input GLOB and --output DIR"},
		{"--input a.json b.json --output out", statusUsage, "put the glob in quotes"},
		{"--input logs/[a --output out", statusUsage, "syntax error in pattern"},
		{"--input s3://b/x --output out", statusUsage, "gs://BUCKET/PATH"},
		{"--input gs://*/x --output out", statusUsage, "gs://BUCKET/PATH"},
		{"--input logs --output out --shards 0", statusUsage, "--shards"},
		{"--input logs --output out --range-bytes 1", statusUsage, "--range-bytes"},
		{"--input logs --output out --runner flink", statusUsage, "use prism or dataflow"},
		{"--input logs --output out --runner DataflowRunner", statusUsage, "must start with gs://"},
		{"--input logs --output out --template_location gs://b/t", statusUsage, "needs --runner dataflow"},
		{"--input gs://b/in --output gs://b/out --runner dataflow --template_location t", statusUsage, "--template_location"},
		{"--input logs --output out --rules bad.yaml", statusUsage, "bad.yaml:3"},
		{"--input logs --output out --rules logs", statusUsage, ".yaml or .yml"},
		{"--input logs/*.json --output out", statusFailed, `no file matches "logs/*.json"`},
		{"--input gs://sink/none --output out", statusFailed, "no file matches"},
		{"--input logs --output bad.yaml", statusFailed, "not a directory"},
	} {
		_, stderr := w.run(c.status, strings.Fields(c.args)...)
		w.wantText(stderr, c.want)
	}
	if got := w.names("."); !slices.Equal(got, []string{"bad.yaml", "logs"}) {
		t.Errorf("the folder holds %q", got)
	}
}

// The example is taken from the help itself. With --template_location, it calls only Cloud Storage.
func TestTheDataflowExampleStagesATemplate(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{"worker": []byte("a binary")})
	w.cloud.Storage.Put("my-sink", "dataflow.googleapis.com/a.json", failure(1, heapSpace))
	w.cloud.Storage.Put("my-bucket", "results/"+summaryFile, []byte("earlier"))
	examples, _, _ := strings.Cut(usage, "Flags:")
	example := examples[strings.LastIndex(examples, "--input"):]
	args := append(strings.Fields(strings.ReplaceAll(example, `\`, "")), "--template_location", "gs://my-bucket/template")

	_, stderr := w.run(0, args...)
	w.wantText(stderr, "Template staged to gs://my-bucket/template")
	w.wantText(string(w.get("gs://my-bucket/template")), `"projectId":"PROJECT"`)
	w.wantText(string(w.get("gs://my-bucket/results/"+summaryFile)), "earlier")
	if names := w.cloud.Storage.Names("my-bucket"); !slices.ContainsFunc(names, func(name string) bool {
		return strings.HasSuffix(name, "/worker") && string(w.get("gs://my-bucket/"+name)) == "a binary"
	}) {
		t.Errorf("the worker binary is not among %q", names)
	}
}

func TestInputWithNoEntriesIsAnError(t *testing.T) {
	w := newWorkspace(t, map[string][]byte{"logs/empty.json": nil})
	stdout, stderr := w.run(statusFailed, "--input", "logs", "--output", "out")
	w.wantText(stderr, "could not read 1 input", "no log entry could be read")
	if got := w.results("out"); stdout != "" || got.Jobs != 0 || len(got.problems) != 1 {
		t.Errorf("got %q and %+v", stdout, got)
	}
}

func TestTeamRulesReachTheWorkers(t *testing.T) {
	const ledger = `version: 1
rules:
  - id: acme/ledger-locked
    role: cause
    category: config
    action: fix-environment
    title: The ledger is locked
    keywords: ['ledger … is locked']
    extract: ['ledger (?P<ledger>\S+) is locked']
    fixes: [{text: 'Unlock {ledger}.'}]
    examples: ['ledger eu-1 is locked']
`
	w := newWorkspace(t, map[string][]byte{
		"a.json":                failure(1, "ledger eu-7 is locked"),
		"team/more/ledger.yaml": []byte(ledger),
		"team/README.md":        []byte("# Our rules"),
	})
	stdout, _ := w.run(0, "--input", "a.json", "--output", "out", "--rules", "team")
	w.wantText(stdout, "acme/ledger-locked")
	w.wantText(string(w.get("out/jobs-00000-of-00001.jsonl")), "Unlock eu-7.")
}
