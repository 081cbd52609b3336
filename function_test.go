package logclassify

import (
	"go/parser"
	"go/token"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/GoogleCloudPlatform/functions-framework-go/funcframework"

	"github.com/logclassify/logclassify/internal/testkit/fakecloud"
	"github.com/logclassify/logclassify/internal/testkit/sinktest"
)

// The rules are those of Google's Go buildpack, which refuses a deployment that breaks one.
func TestBuildpackRules(t *testing.T) {
	files, _ := filepath.Glob("*.go")
	registers := false
	for _, name := range files {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		if file.Name.Name != "logclassify" {
			t.Errorf("%s is in package %s; every root file, tests included, must be in one, which is not main", name, file.Name.Name)
		}
		for _, spec := range file.Imports {
			registers = registers || !strings.HasSuffix(name, "_test.go") && strings.HasSuffix(spec.Path.Value, `/functions-framework-go/functions"`)
		}
	}
	if !registers {
		t.Error("no root file imports the framework's functions package")
	}
	if host, _, _ := strings.Cut(goList(t, "-f={{.Module.Path}}")[0], "/"); !strings.Contains(host, ".") {
		t.Errorf("the module path starts with %q, which has no dot", host)
	}
	if replaced := goList(t, "-deps", "-f={{with .Module}}{{with .Replace}}{{.Path}}{{end}}{{end}}"); len(replaced) > 0 {
		t.Errorf("replacements %q may lie outside the upload", replaced)
	}
}

func TestTheUploadHoldsWhatBuildsTheFunction(t *testing.T) {
	patterns, err := os.ReadFile(".gcloudignore")
	if err != nil {
		t.Fatal(err)
	}
	// A path is left out if the last pattern to match it, or a directory above it, is not negated.
	uploaded := func(name string) bool {
		for ; name != "/"; name = path.Dir(name) {
			included := true
			for pattern := range strings.SplitSeq(string(patterns), "\n") {
				pattern, negated := strings.CutPrefix(pattern, "!")
				whole, _ := path.Match(pattern, name)
				if base, _ := path.Match(pattern, path.Base(name)); whole || base {
					included = negated
				}
			}
			if !included {
				return false
			}
		}
		return true
	}
	module := goList(t, "-f={{.Module.Path}}")[0]
	needed := goList(t, "-deps", `-f={{if and .Module .Module.Main}}{{$dir := .ImportPath}}
		{{range .GoFiles}}{{$dir}}/{{.}} {{end}}{{range .EmbedFiles}}{{$dir}}/{{.}} {{end}}{{end}}`)
	if !slices.Contains(needed, module+"/function.go") {
		t.Fatalf("go list gave %q", needed)
	}
	for _, name := range append(needed, "/go.mod", "/go.sum") {
		if name = strings.TrimPrefix(name, module); !uploaded(name) {
			t.Errorf(".gcloudignore leaves out %s", name)
		}
	}
	for _, name := range []string{"/go.work", "/key.json", "/.git/config", "/function_test.go", "/logparse/testdata/a.log", "/cmd/logclassify-beam/go.mod"} {
		if uploaded(name) {
			t.Errorf(".gcloudignore lets %s through", name)
		}
	}
}

func goList(t *testing.T, args ...string) []string {
	t.Helper()
	out, err := exec.Command("go", append([]string{"list"}, args...)...).Output()
	if err != nil {
		t.Fatalf("go list: %v", err)
	}
	return strings.Fields(string(out))
}

// The framework is started as the buildpack's generated main starts it. It cannot be stopped.
func TestTheFrameworkServesClassifyLog(t *testing.T) {
	if os.Getenv("FUNCTION_TARGET") == "" {
		// The function reads its environment once, so each run needs a process of its own.
		cloud := fakecloud.Start(t)
		child := exec.Command(os.Args[0], "-test.run=^"+t.Name()+"$")
		child.Env = append(cloud.Environ(), "FUNCTION_TARGET=ClassifyLog", "PUSH="+sinktest.Push(sinktest.Fail(cloud, sinktest.OldJob(1))))
		out, err := child.Output()
		if err != nil {
			t.Fatalf("%v:\n%s", err, out)
		}
		var lines sinktest.Output
		before, _, _ := strings.Cut(string(out), "PASS\n")
		lines.Write([]byte(before))
		lines.WantAlerts(t, "first failed "+sinktest.HeapRule)
		lines.WantNote(t, "WARNING", "not JSON")
		return
	}

	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	listener.Close()
	host, port, _ := net.SplitHostPort(listener.Addr().String())
	go func() { panic(funcframework.StartHostPort(host, port)) }()
	for _, body := range []string{"not JSON", os.Getenv("PUSH")} {
		sinktest.Await(t, "an acknowledgement", func() bool {
			response, err := http.Post("http://"+listener.Addr().String(), "application/json", strings.NewReader(body))
			return err == nil && response.Body.Close() == nil && response.StatusCode == http.StatusOK
		})
	}
}
