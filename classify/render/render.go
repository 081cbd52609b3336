// Package render writes a [classify.Report] as text, JSON, JSON Lines, Markdown or HTML.
//
// Text from logs stays text in each of them: it cannot become mark-up.
package render

import (
	"bytes"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"github.com/logclassify/logclassify/classify"
	"github.com/logclassify/logclassify/internal/inorder"
)

// JSON writes the report in the versioned form that docs/report.md describes.
func JSON(w io.Writer, r *classify.Report) error {
	frame := *r
	frame.Jobs = []classify.Job{}
	const opening, indent = `"jobs": [`, "    "
	data, err := json.Marshal(frame, reportJSON, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	before, after, _ := strings.Cut(string(data), opening)
	if _, err := io.WriteString(w, before+opening); err != nil {
		return err
	}
	nested := json.JoinOptions(reportJSON, jsontext.WithIndentPrefix(indent), jsontext.WithIndent("  "))
	err = writeJobs(w, len(r.Jobs), func(b *bytes.Buffer, i int) error {
		end := ","
		if i == len(r.Jobs)-1 {
			end = "\n  "
		}
		b.WriteString("\n" + indent)
		err := json.MarshalWrite(b, &r.Jobs[i], nested)
		b.WriteString(end)
		return err
	})
	if err == nil {
		_, err = io.WriteString(w, after+"\n")
	}
	return err
}

// reportJSON gives the JSON that encoding/json does, which takes twice as long to indent it.
var reportJSON = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false))

// JSONLines writes each of the report's jobs as one line of JSON, which
// [BigQuerySchema] describes. It leaves out the report's Stats and Problems.
func JSONLines(w io.Writer, r *classify.Report) error {
	return writeJobs(w, len(r.Jobs), func(b *bytes.Buffer, i int) error {
		err := json.MarshalWrite(b, &r.Jobs[i], reportJSON)
		b.WriteByte('\n')
		return err
	})
}

func writeJobs(w io.Writer, n int, encode func(b *bytes.Buffer, i int) error) error {
	batch := min(1+n/256, 32) // enough to be worth a goroutine, where there are many
	return new(inorder.Writer).Write(w, n, batch, encode)
}
