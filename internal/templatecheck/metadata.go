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

// checkMetadata reads a metadata.json, or a template spec, which holds one.
func (c *Checker) checkMetadata(document gjson.Result) {
	if language := strings.ToLower(document.Get("sdkInfo.language").Str); slices.Contains([]string{"python", "java", "go"}, language) {
		c.sdk = cmp.Or(c.sdk, language)
	}
	for _, name := range slices.Concat(document.Get("parameters.#.name").Array(), document.Get("metadata.parameters.#.name").Array()) {
		if slices.Contains(reservedOptions, strings.ToLower(strings.ReplaceAll(name.Str, "_", ""))) {
			c.find("launch/options-overwritten", rules.Values{"parameter": {name.Str}}, `"name": `+name.Raw, c.lineOf(`"name": `+name.Raw, name.Raw))
		}
	}
	if document.Get("sdkInfo").Exists() && document.Get("image").Str == "" {
		c.find("launch/spec-without-image", nil, `the spec has no "image"`, 0)
	}
}
