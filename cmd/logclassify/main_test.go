package main

import (
	"flag"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"github.com/logclassify/logclassify/internal/cli"
)

//go:generate go test -run TestCataloguePageIsCurrent -update

var update = flag.Bool("update", false, "rewrite docs/catalogue.md and the scripts' expected output")

func TestMain(m *testing.M) { testscript.Main(m, map[string]func(){"logclassify": main}) }

func TestScripts(t *testing.T) {
	testdata, err := filepath.Abs("../../testdata")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{Dir: filepath.Join(testdata, "script"), UpdateScripts: *update, Setup: func(env *testscript.Env) error {
		env.Setenv("TESTDATA", testdata)
		env.Setenv("GORACE", "atexit_sleep_ms=0")
		return nil
	}})
}

func run(t *testing.T, stdin string, args ...string) (status int, stdout, stderr string) {
	var out, errs strings.Builder
	status = cli.Run(t.Context(), args, strings.NewReader(stdin), &out, &errs, func(string) string { return "" })
	return status, out.String(), errs.String()
}

func readFile(t *testing.T, path string) string {
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func TestExitStatus(t *testing.T) {
	t.Chdir("../../testdata")
	export := readFile(t, "launch-failed.json")
	for _, c := range []struct {
		args, stdin    string
		status         int
		stdout, stderr string
	}{
		{"scan launch-failed.json", "", 0, "pycountry", ""},
		{"scan launch-failed.json --exit-code", "", 3, "pycountry", ""},
		{"scan --exit-code", "ZONE_RESOURCE_POOL_EXHAUSTED", 4, "pool/stockout", ""},
		{"scan - launch-failed.json --exit-code", "ZONE_RESOURCE_POOL_EXHAUSTED", 3, "pool/stockout", ""},
		{"scan --exit-code", "Worker pool stopped.", 0, "failure", ""},
		{"scan", `{"insertId": "a", "textPayload": "No space left on device`, 0, "disk/full", ""},
		{"scan launch-failed.json absent.json --exit-code", "", 1, "pycountry", "absent.json: "},
		{"scan", export[:len(export)-200], 1, "pycountry", "the export is truncated"},
		{"scan", "", 1, "", "<stdin>: is empty"},
		{"scan", "\x7fELF\x02\x01\x01\x00\x00\x00", 1, "", "<stdin>: is binary"},
		{"scan launch-failed.json --job other", "", 1, "", `"other"`},
		{"scan --bogus", "", 2, "", "unknown flag"},
		{"scan --rules absent.yaml", "", 2, "", "absent.yaml"},
		{"check", "", 2, "", "requires at least 1"},
		{"bogus", "", 2, "", "unknown command"},
	} {
		for _, format := range []string{"text", "json", "jsonl", "markdown", "html"} {
			status, stdout, stderr := run(t, c.stdin, append(strings.Fields(c.args), "--format", format)...)
			if status != c.status || !strings.Contains(stdout, c.stdout) || !strings.Contains(stderr, c.stderr) || (stderr == "") != (c.stderr == "") {
				t.Errorf("%s as %s: status %d, stderr %q, stdout %.200q", c.args, format, status, stderr, stdout)
			}
		}
	}
}

func TestEveryCommandHasExamples(t *testing.T) {
	for _, command := range []string{"", "scan", "job", "jobs", "serial", "logs", "check", "explain", "rules", "rules list", "rules test", "schema"} {
		if status, stdout, _ := run(t, "", strings.Fields(command+" --help")...); status != 0 || !strings.Contains(stdout, "Examples:") {
			t.Errorf("%q: status %d, help %q", command, status, stdout)
		}
	}
}

func TestCataloguePageIsCurrent(t *testing.T) {
	const path = "../../docs/catalogue.md"
	_, want, _ := run(t, "", "rules", "list", "--format", "markdown")
	if *update {
		if err := os.WriteFile(path, []byte(want), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	if readFile(t, path) != want {
		t.Error(`docs/catalogue.md is out of date; run "go generate ./..."`)
	}
}

func TestTheManualsRuleFileWorks(t *testing.T) {
	path := filepath.Join(t.TempDir(), "team.yaml")
	file := regexp.MustCompile("(?s)```yaml\n(.*?)```").FindStringSubmatch(readFile(t, "../../docs/rules.md"))[1]
	if err := os.WriteFile(path, []byte(file), 0o644); err != nil {
		t.Fatal(err)
	}
	if status, stdout, stderr := run(t, "", "rules", "test", path); status != 0 || stdout != "rules: 3 passed, 0 failed\n" {
		t.Errorf("status %d, stdout %q, stderr %q", status, stdout, stderr)
	}
}
