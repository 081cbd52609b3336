package templatecheck

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/rules"
)

// files holds a directory's files by name.
type files map[string]string

// check checks the named files of a directory.
func (f files) check(t *testing.T, names ...string) Result {
	t.Helper()
	dir := fstest.MapFS{}
	for name, text := range f {
		dir[name] = &fstest.MapFile{Data: []byte(text)}
	}
	c := New(rules.Builtin())
	for _, name := range names {
		if err := c.Add(name, strings.NewReader(f[name]), dir); err != nil {
			t.Fatal(err)
		}
	}
	return c.Result()
}

// summary lists mistakes as NAME:LINE, possible ones as NAME?:LINE, and what was not checked as (NAME).
func summary(r Result) string {
	var words []string
	for _, f := range r.Findings {
		_, name, _ := strings.Cut(f.Rule, "/")
		if f.Confidence != classify.High {
			name += "?"
		}
		words = append(words, fmt.Sprintf("%s:%d", name, f.Evidence[0].Line))
	}
	for _, m := range r.Missing {
		_, name, _ := strings.Cut(m.Rule, "/")
		words = append(words, "("+name+")")
	}
	return strings.Join(words, " ")
}

func TestOtherFilesAreErrors(t *testing.T) {
	for name, c := range map[string]struct{ text, want string }{
		"empty":          {" \n", "empty"},
		"binary":         {"FROM a\n\x00", "not text"},
		"prose":          {"These are my notes.\n", ""},
		"python":         {"from os import path\n", "line 1: FROM takes"},
		"setup.py":       {"import setuptools\nsetuptools.setup(name='a')\n", ""},
		"pyproject.toml": {"[project]\nname = \"a\"\n", ""},
		"cloudbuild":     {"steps:\n- name: docker\n- name: gcloud\n- name: bash\n", ""},
		"package.json":   {`{"name":"a","description":"b","version":"1.0.0"}`, ""},
		"kubernetes":     {`{"kind":"Pod","metadata":{"name":"a"}}`, ""},
		"no FROM":        {"ENTRYPOINT [\"python\"]\n", ""},
		"misspelt":       {"FROM python\nENTRYPIONT [\"a\"]\n", `line 2: "ENTRYPIONT" is not an instruction`},
		"above FROM":     {"USER a\nFROM python\n", "line 1: USER comes before"},
		"open quote":     {"FROM python\nENV A=\"b\n", "line 2"},
		"open heredoc":   {"FROM python\nRUN <<EOF\nls\n", "line 2: unterminated heredoc"},
		"bare USER":      {"FROM python\nUSER\n", "line 2: USER has no argument"},
		"expansion":      {"FROM python\nENV A=aa\n" + strings.Repeat("ENV A=$A$A\n", 60), "over the limit"},
	} {
		checker := New(rules.Builtin())
		err := checker.Add(name, strings.NewReader(c.text), nil)
		if !errors.Is(err, errUnknownFile) || !strings.Contains(err.Error(), c.want) || !checker.Empty() {
			t.Errorf("%s: got %v, want an unknown file and %q", name, err, c.want)
		}
	}
}

func TestResultIsMasked(t *testing.T) {
	r := files{"Dockerfile": "FROM example/base\nENTRYPOINT python main.py --password=hunter2hunter2\nUSER root\n"}.check(t, "Dockerfile")
	if text := fmt.Sprint(r.Findings); len(r.Findings) != 1 || strings.Contains(text, "hunter2") {
		t.Errorf("got %s", text)
	}
}

func FuzzAdd(f *testing.F) {
	f.Add("apache-beam[gcp]==2.61.0 # pinned\n-e ./lib\n")
	f.Add(`[{"Config":{"Entrypoint":["sh"],"User":"app","Env":["A=b"]},"Architecture":"arm64"}]`)
	f.Add(`{"sdkInfo":{"language":"GO"},"metadata":{"parameters":[{"name":"jobName"}]}}`)
	f.Add("ARG V=3\nFROM python:$V AS a\nONBUILD USER b\nCOPY <<EOF /r.txt\npyarrow\nEOF\nFROM a\nCOPY --from=1 / /\n" +
		"ENV FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE=/r.txt\nRUN cd / && pip install -r r.txt\nENTRYPOINT []\n")
	f.Fuzz(func(t *testing.T, file string) {
		c := New(rules.Builtin())
		if err := c.Add("file", strings.NewReader(file), nil); (err != nil) != c.Empty() {
			t.Errorf("error %v, but Empty is %v", err, c.Empty())
		}
		if r := c.Result(); slices.ContainsFunc(r.Findings, func(f classify.Finding) bool { return len(f.Fixes) == 0 }) {
			t.Errorf("a finding has no fix: %+v", r)
		}
	})
}
