package logparse

import (
	"cmp"
	"errors"
	"fmt"
	"strings"

	"github.com/tidwall/gjson"
	"go.yaml.in/yaml/v4"
)

var (
	errCutDocument = errors.New("the export is truncated: the last entry has no timestamp")
	errRunTogether = errors.New(`several YAML records run together here; put a line of "---" between them`)
)

// yamlFormat reads gcloud's default output: one document a record, each after a line of "---".
type yamlFormat struct{}

const yamlBoundary = "\n---"

func detectYAML(head string) bool {
	first := strings.TrimSpace(firstLine(head))
	key, _, isMember := strings.Cut(first, ":")
	if first != "---" && (!isMember || run(key, isLetter) != len(key) || key == "" || !isLower(key[0])) {
		return false
	}
	end := cmp.Or(yamlFormat{}.resume(head), len(head))
	for at := range (yamlFormat{}).strays(head[:end]) {
		if (yamlFormat{}).endsAt(head[:at], head[at:]) || startsWithMark(head[at:]) {
			end = at
			break
		}
	}
	document := trimPrompt(head[:end])
	if containsAny(document, "\nlabels: {\n", "\njsonPayload: {") { // the console's paste
		return false
	}
	var r record
	if _, err := r.readYAML(document); err == nil {
		return r.isEntry() && (first == "---" || r.insertID+r.logName+r.currentState != "")
	}
	// A damaged export is still one, and a job's description can outrun the head.
	return strings.Contains(document, "\ncurrentState: JOB_STATE_") || containsAny(head[end:], "---\ninsertId: ", "---\r\ninsertId: ")
}

// startsYAML reports whether text starts with the first key of an entry or of a job's description.
func startsYAML(text string) bool {
	text = strings.TrimLeft(strings.TrimPrefix(text, "---"), "\r\n")
	return startsDescription(text) && strings.Contains(text, "\ncurrentState:") || hasAnyPrefix(text, "errorGroups:", "httpRequest:", "insertId:")
}

func startsDescription(text string) bool {
	return hasAnyPrefix(text, "clientRequestId:", "createTime:")
}

// endsYAMLEntry reports whether line is the last of an entry whose keys are sorted, as gcloud's are.
func endsYAMLEntry(line string) bool {
	return hasAnyPrefix(line, "timestamp:", "trace:", "traceSampled:")
}

// documentLength returns the length of the record that text starts with. gcloud
// puts no "---" above a job's description, so one may follow any other record.
func (f yamlFormat) documentLength(text string) int {
	document := text[:cmp.Or(f.resume(text), len(text))]
	if !strings.Contains(document, "\ncurrentState:") {
		return len(document)
	}
	at, named := 0, false
	for line := range strings.Lines(document) {
		if named && startsDescription(line) && strings.Contains(document[at:], "\ncurrentState:") {
			break
		}
		at, named = at+len(line), named || hasAnyPrefix(line, "insertId:", "currentState:")
	}
	return at
}

func trimPrompt(document string) string {
	document = strings.TrimRight(document, " \r\n")
	if last := strings.LastIndexByte(document, '\n') + 1; isPrompt(document[last:]) {
		return document[:last]
	}
	return document
}

func (yamlFormat) cut(text string) int    { return strings.LastIndex(text, yamlBoundary) + 1 }
func (yamlFormat) resume(text string) int { return strings.Index(text, yamlBoundary) + 1 }

func (f yamlFormat) parse(c *Chunk) {
	for at, end := 0, 0; at < len(c.text) && !c.stopped; at = end {
		end = at + f.documentLength(c.text[at:])
		document := trimPrompt(c.text[at:end])
		if strings.Trim(document, "- \r\n") == "" {
			continue
		}
		r := c.record
		raw, err := r.readYAML(document)
		if err == nil && yamlRecords(document) > 1 {
			err = errRunTogether
		} else if err == nil {
			err = r.entryFromJSON(&c.entry, raw)
		}
		if err == nil {
			c.emit(at, &c.entry)
		}
		if c.last && end == len(c.text) && c.line > 1 && r.insertID != "" && r.time == "" {
			err = errCutDocument
		}
		if err != nil {
			c.fail(at, err)
		}
	}
}

// yamlRecords counts the entries and job descriptions in a document.
func yamlRecords(document string) int {
	n := strings.Count(document, "\ninsertId:") + strings.Count(document, "\ncurrentState:")
	if strings.HasPrefix(document, "insertId:") {
		n++
	}
	return n
}

// readYAML reads a document by way of JSON, which it returns and which is valid until the next.
func (r *record) readYAML(document string) (string, error) {
	r.reset()
	toJSON := yamlToJSON
	if r.layouts != nil {
		toJSON = r.layouts.yaml.toJSON
	}
	raw, err := toJSON(plainSpaces(document))
	if err != nil {
		return "", err
	} else if !strings.HasPrefix(raw, "{") {
		return "", errNotAnEntry
	}
	return raw, r.readJSON(raw, inEntry)
}

func yamlToJSON(document string) (string, error) {
	var root yaml.Node
	if err := yaml.Unmarshal([]byte(document), &root); err != nil {
		if cause, ok := errors.AsType[*yaml.LoadError](err); ok {
			if strings.Contains(document, "\n\t") {
				return "", fmt.Errorf("invalid YAML, perhaps because it is indented with tabs: %s", cause.Message)
			}
			return "", fmt.Errorf("invalid YAML: %s", cause.Message)
		}
		return "", fmt.Errorf("invalid YAML: %w", err)
	}
	return view(appendJSON(make([]byte, 0, len(document)*5/4), &root)), nil
}

// appendJSON writes every scalar as a string, so that ids and times keep their spelling.
func appendJSON(dst []byte, n *yaml.Node) []byte {
	switch n.Kind {
	case yaml.DocumentNode:
		if len(n.Content) > 0 {
			return appendJSON(dst, n.Content[0])
		}
	case yaml.ScalarNode:
		if n.Tag != "!!null" {
			return gjson.AppendJSONString(dst, n.Value)
		}
	case yaml.MappingNode, yaml.SequenceNode:
		brackets, separators := "[]", ",,"
		if n.Kind == yaml.MappingNode {
			brackets, separators = "{}", ",:"
		}
		dst = append(dst, brackets[0])
		for i, child := range n.Content {
			if i > 0 {
				dst = append(dst, separators[i%2])
			}
			dst = appendJSON(dst, child)
		}
		return append(dst, brackets[1])
	}
	return append(dst, "null"...)
}
