package templatecheck

import (
	"cmp"
	"errors"
	"strings"

	"github.com/tidwall/gjson"
)

// jsonStart returns the offset of the first line that opens JSON, which may follow a shell prompt, or -1.
func jsonStart(text string) int {
	at := 0
	for line := range strings.Lines(text) {
		if s := strings.TrimSpace(line); strings.HasPrefix(s, "{") || strings.HasPrefix(s, "[") {
			return at
		}
		at += len(line)
	}
	return -1
}

// addJSON adds all of the file's documents, or none.
func (c *Checker) addJSON(f file, start int) error {
	text := f.text[start:]
	if text = text[:strings.LastIndexAny(text, "}]")+1]; !gjson.Valid(text) {
		return errors.New("invalid or truncated JSON")
	}
	documents := gjson.Parse(text).Array()
	if len(documents) == 0 {
		return errors.New(`the list is empty; "docker inspect" prints that for an image that has not been pulled`)
	}
	images, specs := c.images, c.metadata
	for _, d := range documents {
		if image, ok := readImage(d); ok {
			images = append(images, image.describe(f.name, func(key string) int { return lineOfKey(f, start, d, key) }))
		} else if isMetadata(d) {
			specs = append(specs, metadata{f, d})
		} else {
			return errUnknownFile
		}
	}
	c.images, c.metadata = images, specs
	return nil
}

// readImage reads an element of the output of "docker inspect", or an image's config as a registry stores it.
func readImage(d gjson.Result) (Image, bool) {
	config := d.Get(configKey(d))
	strings := func(key string) (list []string) {
		for _, item := range config.Get(key).Array() {
			list = append(list, item.Str)
		}
		return list
	}
	return Image{
		Name:         d.Get("RepoTags.0").Str,
		Entrypoint:   strings("Entrypoint"),
		User:         config.Get("User").String(),
		Env:          strings("Env"),
		Architecture: cmp.Or(d.Get("Architecture").Str, d.Get("architecture").Str),
	}, config.IsObject()
}

func configKey(d gjson.Result) string {
	if d.Get("rootfs").Exists() {
		return "config"
	}
	return "Config"
}

// lineOfKey returns the line of a key of an image's config, or of the document itself, or 0.
func lineOfKey(f file, start int, d gjson.Result, key string) int {
	for _, path := range []string{configKey(d) + "." + key, key, strings.ToLower(key)} {
		if value := d.Get(path); value.Exists() {
			return strings.Count(f.text[:min(start+value.Index, len(f.text))], "\n") + 1
		}
	}
	return 0
}
