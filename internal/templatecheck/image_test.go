package templatecheck

import (
	"testing"

	"github.com/logclassify/logclassify/rules"
)

func TestCheckImage(t *testing.T) {
	launcher, boot := []string{pythonLauncher}, []string{bootProgram}
	env := []string{"FLEX_TEMPLATE_PYTHON_PY_FILE=/main.py"}
	for _, c := range []struct {
		image Image
		want  string
	}{
		{Image{Entrypoint: launcher, Env: env, User: "root", Architecture: "amd64", Size: 1 << 30}, ""},
		{Image{Entrypoint: []string{"python"}, Env: env, User: "1000", Architecture: "arm64"}, "entrypoint-overridden:0 non-root:0 architecture:0"},
		{Image{}, "entrypoint-overridden:0"},
		{Image{Entrypoint: launcher}, "variable-unset:0"},
		{Image{Entrypoint: launcher, Env: env, Size: 9 << 30}, "image-too-large?:0"},
		{Image{Entrypoint: boot, Env: env}, "(launcher-file)"},
		{Image{Entrypoint: boot}, "entrypoint-overridden:0"},
	} {
		if got := summary(CheckImage(rules.Builtin(), c.image)); got != c.want {
			t.Errorf("%+v: got %q, want %q", c.image, got, c.want)
		}
	}
}

func TestBuiltImages(t *testing.T) {
	const dualUse = `"Entrypoint":["/opt/apache/beam/boot"],"Env":["FLEX_TEMPLATE_PYTHON_PY_FILE=main.py"]`
	dir := files{
		"Dockerfile":   fromUnknown + copyLauncher + setProgram + startBoot,
		"worker":       fromPython + "USER app\n" + startBoot,
		"inspect.json": `[{"Config":{` + dualUse + `}}]`,
		"legacy.json":  "$ docker inspect a\n[{\"ContainerConfig\":{\"User\":\"\"},\n\"Config\":{\n\"User\":\"app\"," + dualUse + "}}]",
		"config.json":  "{\"rootfs\":{},\n\"architecture\":\"arm64\",\"config\":{" + dualUse + "}}",
	}
	for _, c := range []struct {
		names []string
		want  string
	}{
		{[]string{"Dockerfile"}, "(base-image)"},
		{[]string{"inspect.json"}, "(launcher-file)"},
		{[]string{"inspect.json", "Dockerfile"}, ""},
		{[]string{"worker", "Dockerfile"}, "(base-image)"},
		{[]string{"legacy.json"}, "non-root:4 (launcher-file)"},
		{[]string{"config.json"}, "architecture:2 (launcher-file)"},
	} {
		if got := summary(dir.check(t, c.names...)); got != c.want {
			t.Errorf("%q: got %q, want %q", c.names, got, c.want)
		}
	}
}
