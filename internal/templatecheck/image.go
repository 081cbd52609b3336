package templatecheck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/logclassify/logclassify/logparse"
	"github.com/logclassify/logclassify/rules"
)

// launchVariables lists, for each SDK, the variables without which its launcher cannot start the program.
var launchVariables = []struct {
	sdk      string
	required []string
}{
	{logparse.Python, []string{"FLEX_TEMPLATE_PYTHON_PY_FILE"}},
	{logparse.Java, []string{"FLEX_TEMPLATE_JAVA_MAIN_CLASS", "FLEX_TEMPLATE_JAVA_CLASSPATH"}},
	{logparse.Go, []string{"FLEX_TEMPLATE_GO_BINARY"}},
}

func launcherPath(sdk string) string { return "/opt/google/dataflow/" + sdk + "_template_launcher" }

// checkImage reads one element of the output of "docker inspect".
func (c *Checker) checkImage(image gjson.Result) {
	config := image.Get("Config")
	env := map[string]string{}
	for _, pair := range config.Get("Env").Array() {
		name, value, _ := strings.Cut(pair.Str, "=")
		env[name] = value
	}
	entrypoint := cmp.Or(config.Get("Entrypoint|@ugly").Raw, "null")
	sdk := ""
	for _, v := range launchVariables {
		if strings.Contains(entrypoint, launcherPath(v.sdk)) || sdk == "" && slices.ContainsFunc(v.required, func(name string) bool { return env[name] != "" }) {
			sdk = v.sdk
		}
	}
	c.sdk = cmp.Or(sdk, c.sdk)
	values := func(name, value string) rules.Values {
		v := rules.Values{}
		v.Set("image", image.Get("RepoTags.0").Str)
		v.Set(name, value)
		return v
	}
	switch first := config.Get("Entrypoint.0").Str; {
	case first == "/opt/apache/beam/boot" && sdk != "": // an image that serves the workers too
		c.find("check/entrypoint-is-boot", values("entrypoint", entrypoint), `"Entrypoint": `+entrypoint, c.lineOf(`"Entrypoint"`))
	case sdk == "" || first != launcherPath(sdk):
		c.find("launch/entrypoint-overridden", values("entrypoint", entrypoint), `"Entrypoint": `+entrypoint, c.lineOf(`"Entrypoint"`))
	}
	user := config.Get("User")
	if name, _, _ := strings.Cut(user.Str, ":"); name != "" && name != "root" && name != "0" {
		c.find("launch/non-root", values("user", user.Str), `"User": `+user.Raw, c.lineOf(`"User": `+user.Raw, `"User"`))
	}
	if architecture := image.Get("Architecture"); architecture.Str != "" && architecture.Str != "amd64" {
		c.find("check/architecture", values("architecture", architecture.Str), `"Architecture": `+architecture.Raw, c.lineOf(`"Architecture"`))
	}
	for _, v := range launchVariables {
		for _, name := range v.required {
			if v.sdk == sdk && env[name] == "" {
				c.find("check/variable-unset", values("variable", name), `"Env" does not set `+name, c.lineOf(`"Env"`))
			}
		}
	}
}
