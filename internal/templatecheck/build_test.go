package templatecheck

import (
	"strings"
	"testing"
)

const (
	launcherImage  = "gcr.io/dataflow-templates-base/python312-template-launcher-base"
	pythonLauncher = "/opt/google/dataflow/python_template_launcher"

	fromLauncher  = "FROM " + launcherImage + ":latest\n"
	fromPython    = "FROM python:3.12-slim\n"
	fromUnknown   = "FROM registry.example/base\n"
	copyLauncher  = "COPY --from=" + launcherImage + " " + pythonLauncher + " " + pythonLauncher + "\n"
	setProgram    = "ENV FLEX_TEMPLATE_PYTHON_PY_FILE=main.py\n"
	startLauncher = `ENTRYPOINT ["` + pythonLauncher + `"]` + "\n"
	startBoot     = `ENTRYPOINT ["/opt/apache/beam/boot"]` + "\n"

	good = fromLauncher + setProgram
)

func TestDockerfiles(t *testing.T) {
	for name, c := range map[string]struct{ dockerfile, want string }{
		"inherited entrypoint":    {good + "CMD [\"--help\"]\n", ""},
		"overridden":              {good + `ENTRYPOINT ["python", "main.py"]`, "entrypoint-overridden:3"},
		"lower case":              {good + `entrypoint ["sh"]`, "entrypoint-overridden:3"},
		"cleared":                 {good + "ENTRYPOINT []", "entrypoint-overridden:3"},
		"restored":                {good + "ENTRYPOINT [\"sh\"]\n" + startLauncher, ""},
		"shell form":              {good + "ENTRYPOINT " + pythonLauncher, "entrypoint-overridden:3"},
		"single quotes":           {good + "ENTRYPOINT ['" + pythonLauncher + "']", "entrypoint-overridden:3"},
		"exec form has no $":      {good + "ENV L=" + pythonLauncher + "\nENTRYPOINT [\"$L\"]", "entrypoint-overridden:4"},
		"another SDK's launcher":  {good + `ENTRYPOINT ["/opt/google/dataflow/java_template_launcher"]`, "entrypoint-overridden:3"},
		"comments and heredocs":   {good + "# USER app\nRUN <<EOF\nENTRYPOINT x\nEOF\nRUN echo \\\n USER app\n", ""},
		"escape directive":        {"# escape=`\n" + fromLauncher + "ENV A=b `\n FLEX_TEMPLATE_PYTHON_PY_FILE=main.py\n", ""},
		"not a template":          {fromPython + `CMD ["python"]`, "entrypoint-overridden:1"},
		"unused stage":            {fromPython + "USER app\nENTRYPOINT [\"sh\"]\n" + good, ""},
		"inherited from a stage":  {"FROM " + launcherImage + " AS Base\nUSER app\nFROM base\n" + setProgram, "non-root:2"},
		"sibling stage":           {"FROM " + launcherImage + " AS a\n" + setProgram + "FROM a\nUSER app\nENV FLEX_TEMPLATE_PYTHON_PY_FILE=\nFROM a\n", ""},
		"ONBUILD":                 {"FROM " + launcherImage + " AS a\nONBUILD USER app\nFROM a\n" + setProgram, "non-root:2"},
		"variable in other stage": {good + fromLauncher, "variable-unset:3"},

		"copied launcher":          {fromPython + copyLauncher + setProgram + startLauncher, ""},
		"copied, never started":    {fromPython + copyLauncher + setProgram, "entrypoint-overridden:1"},
		"copied directory":         {"FROM " + launcherImage + " AS l\n" + fromPython + "COPY --from=l /opt/google /opt/google\n" + setProgram + startLauncher, ""},
		"copied by stage number":   {fromLauncher + fromPython + "WORKDIR /opt/google/dataflow\nCOPY --from=0 " + pythonLauncher + " .\n" + setProgram + startLauncher, ""},
		"copied by glob":           {fromLauncher + fromPython + "COPY --from=0 /opt/google/dataflow/* /opt/google/dataflow/\n" + setProgram + startLauncher, ""},
		"copied elsewhere":         {fromLauncher + fromPython + "COPY --from=0 " + pythonLauncher + " /bin/\n" + setProgram + startLauncher, "launcher-binary-missing:2"},
		"never copied":             {fromPython + "COPY main.py .\n" + setProgram + startLauncher, "launcher-binary-missing:1"},
		"fetched by a command":     {fromPython + "RUN fetch " + pythonLauncher + "\n" + setProgram + startLauncher, "(launcher-file)"},
		"launcher and workers":     {"FROM apache/beam_python3.12_sdk:2.61.0\n" + copyLauncher + setProgram, ""},
		"boot on a launcher image": {good + startBoot, ""},
		"boot with no launcher":    {"FROM docker.io/apache/beam_python3.12_sdk\n" + setProgram, "launcher-binary-missing:1"},
		"workers only":             {fromPython + startBoot, "(entrypoint-is-boot)"},
		"a stage for each":         {"FROM " + launcherImage + " AS l\n" + setProgram + "USER app\n" + fromPython + startBoot, "non-root:3 (build-target)"},

		"unknown base":            {fromUnknown + setProgram, "(launcher-file) (base-image)"},
		"mirror":                  {"FROM registry.example/" + launcherImage + "\n", "(base-image)"},
		"unknown base, all set":   {fromUnknown + copyLauncher + setProgram + "USER 0:0\n" + startLauncher, ""},
		"unknown base, wrong":     {fromUnknown + `ENTRYPOINT ["sh"]`, "entrypoint-overridden:2 (base-image)"},
		"unknown base's variable": {fromUnknown + copyLauncher + "ENV FLEX_TEMPLATE_PYTHON_PY_FILE=$MAIN\nUSER root\n" + startLauncher, "(base-image)"},
		"base from an ARG":        {"ARG V=312\nARG B=gcr.io/dataflow-templates-base/python${V}-template-launcher-base\nFROM $B\n" + setProgram, ""},
		"tag from the build":      {"ARG TAG\nFROM " + launcherImage + ":${TAG}\n" + setProgram, ""},
		"base from the build":     {"ARG B\nFROM $B\n", "(base-image)"},
		"base by digest":          {"FROM " + launcherImage + "@sha256:00ff\n" + setProgram, ""},

		"back to root":        {good + "USER app\nUSER root\n", ""},
		"user from an ARG":    {"ARG U=app\n" + good + "ARG U\nUSER ${U}:staff\n", "non-root:5"},
		"ENV outranks ARG":    {good + "ENV U=root\nARG U=app\nUSER $U\n", ""},
		"default of variable": {good + "USER ${U:-1000}\n", "non-root:3"},
		"user from the build": {good + "ARG U\nUSER $U\n", "(image-config)"},
		"arm":                 {"FROM --platform=linux/arm64/v8 " + launcherImage + "\n" + setProgram, "architecture:1"},
		"amd64":               {"FROM --platform=linux/amd64 " + launcherImage + "\n" + setProgram, ""},
		"build's platform":    {"FROM --platform=$BUILDPLATFORM " + launcherImage + "\n" + setProgram, ""},

		"ARG is not ENV":       {fromLauncher + "ARG FLEX_TEMPLATE_PYTHON_PY_FILE=main.py\n", "variable-unset:1"},
		"ENV with a space":     {fromLauncher + "ENV FLEX_TEMPLATE_PYTHON_PY_FILE main.py\n", ""},
		"set to nothing":       {fromLauncher + "ENV FLEX_TEMPLATE_PYTHON_PY_FILE=$MAIN\n", "variable-unset:2"},
		"misspelt":             {good + "ENV FLEX_TEMPLATE_PYTHON_REQUIREMENT_FILE=r.txt\n", "variable-misspelt?:3"},
		"another file name":    {fromLauncher + "WORKDIR /app\nCOPY main.py .\nENV FLEX_TEMPLATE_PYTHON_PY_FILE=/app/pipeline.py\n", "variable-path?:4"},
		"ARG out of scope":     {"ARG D=/app\n" + fromLauncher + "COPY main.py /app/\nENV FLEX_TEMPLATE_PYTHON_PY_FILE=$D/main.py\n", "variable-path?:4"},
		"file in a directory":  {fromLauncher + "COPY . /app\nENV FLEX_TEMPLATE_PYTHON_PY_FILE=/app/src/main.py\n", ""},
		"file moved by RUN":    {fromLauncher + "COPY . /src\nRUN cp -r /src /app\nENV FLEX_TEMPLATE_PYTHON_PY_FILE=/app/main.py\n", ""},
		"Java, no class path":  {"FROM gcr.io/dataflow-templates-base/java17-template-launcher-base\nENV FLEX_TEMPLATE_JAVA_MAIN_CLASS=a.B\n", "variable-unset:1"},
		"Java, a command spec": {"FROM gcr.io/dataflow-templates-base/java17-template-launcher-base-distroless\nENV DATAFLOW_JAVA_COMMAND_SPEC=/s.json\n", ""},
		"Go":                   {"FROM golang AS b\nFROM gcr.io/dataflow-templates-base/go-template-launcher-base\nCOPY --from=b /out/a /a\nENV FLEX_TEMPLATE_GO_BINARY=/a\n", ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got := summary(files{"Dockerfile": c.dockerfile}.check(t, "Dockerfile")); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
		})
	}
}

func TestShellFormIsExplained(t *testing.T) {
	fixes := files{"Dockerfile": good + "ENTRYPOINT " + pythonLauncher}.check(t, "Dockerfile").Findings[0].Fixes
	if len(fixes) != 2 || !strings.Contains(fixes[0].Text, strings.TrimSpace(startLauncher)) || !strings.Contains(fixes[1].Text, "JSON list") {
		t.Errorf("got %+v", fixes)
	}
}

func TestRequirements(t *testing.T) {
	const (
		stage   = "ENV FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE=/app/requirements.txt\n"
		copyAll = "WORKDIR /app\nCOPY . .\n"
		install = "RUN apt-get update && python -m pip install -U -r ./requirements.txt\n"
		beam    = "slow-requirements:2"
	)
	for name, c := range map[string]struct{ dockerfile, also, want string }{
		"staged":                  {good + copyAll + stage + install, "", beam},
		"staged and named":        {good + copyAll + stage, "requirements.txt", beam},
		"staged, for workers":     {good + copyAll + stage + install + startBoot, "", beam},
		"renamed":                 {good + "COPY deps/clean.txt /app/requirements.txt\n" + stage, "", ""},
		"replaced":                {good + copyAll + "COPY deps/clean.txt requirements.txt\n" + stage, "", ""},
		"included":                {good + "COPY deps/all.txt /app/requirements.txt\n" + stage, "", "heavy-requirement?:1"},
		"through a stage":         {fromPython + copyAll + good + "COPY --from=0 /app /app\n" + stage, "", beam},
		"here-document":           {good + "COPY <<EOF /app/requirements.txt\nsix\napache-beam\nEOF\n" + stage, "", "slow-requirements:5"},
		"not there":               {good + "COPY other.txt /app/requirements.txt\n" + stage, "", "(requirements-file)"},
		"outside the context":     {good + "COPY ../requirements.txt /app/\n" + stage, "", "(requirements-file)"},
		"edited by the build":     {good + copyAll + "RUN sed -i /beam/d requirements.txt\n" + stage, "", "(requirements-file)"},
		"downloaded by the build": {good + copyAll + stage + "RUN pip download --dest /tmp/dataflow-requirements-cache -r $FLEX_TEMPLATE_PYTHON_REQUIREMENTS_FILE\n", "requirements.txt", ""},
		"installed":               {good + copyAll + install, "", "(launch-options)"},
		"installed and named":     {good + copyAll + install, "requirements.txt", "slow-requirements?:2"},
		"installed for workers":   {good + copyAll + install + startBoot, "requirements.txt", ""},
		"named, unused":           {good, "requirements.txt", beam},
		"include not found":       {good, "lost.txt", "(requirements-file)"},
		"line not understood":     {good, "typo.txt", "(requirement-line)"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := files{"Dockerfile": c.dockerfile, "requirements.txt": "six\napache-beam[gcp]==2.61.0\n", "deps/clean.txt": "six\n",
				"deps/all.txt": "-r heavy.txt\n", "deps/heavy.txt": "pyarrow\n-r all.txt\n", "lost.txt": "-r none.txt\n", "typo.txt": "a\nb\napache beam\n"}
			names := strings.Fields("Dockerfile " + c.also)
			if got := summary(dir.check(t, names...)); got != c.want {
				t.Errorf("got %q, want %q", got, c.want)
			}
			if got := summary(dir.check(t, strings.Fields(c.also+" Dockerfile")...)); got != c.want {
				t.Errorf("in the other order, got %q", got)
			}
		})
	}
}
