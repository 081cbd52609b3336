package templatecheck

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tidwall/gjson"

	"github.com/logclassify/logclassify/rules"
)

// reservedOptions are set by the launcher. They are spelled without case or underscores, to cover both SDK styles.
var reservedOptions = []string{"runner", "project", "jobname", "templatelocation", "region"}

// metadataFields are the fields of a metadata.json besides its parameters.
var metadataFields = []string{"name", "description", "streaming", "supportsAtLeastOnce", "supportsExactlyOnce", "defaultStreamingMode", "yamlDefinition"}

// A metadata is a metadata.json, or a template spec, which holds one.
type metadata struct {
	file
	document gjson.Result
}

// isMetadata tells a template's files from others, such as package.json, that also have a name and a description.
func isMetadata(d gjson.Result) bool {
	if d.Get("sdkInfo").Exists() || d.Get("parameters").IsArray() || d.Get("metadata.parameters").IsArray() {
		return true
	}
	fields := metadataFields
	if d.Get("image").Type == gjson.String {
		fields = []string{"image", "metadata", "defaultEnvironment"}
	}
	return d.Get(fields[0]).Exists() && !slices.ContainsFunc(d.Get("@keys").Array(), func(key gjson.Result) bool { return !slices.Contains(fields, key.Str) })
}

func (r *report) checkMetadata(m metadata) {
	document := m.document
	if language := strings.ToLower(document.Get("sdkInfo.language").Str); slices.Contains([]string{"python", "java", "go"}, language) {
		r.SDK = cmp.Or(r.SDK, language)
	}
	for _, name := range slices.Concat(document.Get("parameters.#.name").Array(), document.Get("metadata.parameters.#.name").Array()) {
		if slices.Contains(reservedOptions, strings.ToLower(strings.ReplaceAll(name.Str, "_", ""))) {
			text := `"name": ` + name.Raw
			r.mistake("launch/options-overwritten", rules.Values{"parameter": {name.Str}}, place{m.name, m.lineOf(text, name.Raw), text})
		}
	}
	if document.Get("sdkInfo").Exists() && document.Get("image").Str == "" {
		r.mistake("launch/spec-without-image", nil, place{m.name, 0, `the spec has no "image"`})
	}
}
