// Package render writes a [classify.Report] as text, JSON, JSON Lines, Markdown or HTML.
//
// Text from logs stays text in each of them: it cannot become mark-up.
package render

import (
	"bytes"
	"io"
	"runtime"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"
	"golang.org/x/sync/errgroup"

	"github.com/logclassify/logclassify/classify"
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
	err = writeInOrder(w, len(r.Jobs), func(b *bytes.Buffer, i int) error {
		end := ","
		if i == len(r.Jobs)-1 {
			end = "\n  "
		}
		b.WriteString("\n" + indent)
		defer b.WriteString(end)
		return json.MarshalWrite(b, &r.Jobs[i], nested)
	})
	if err == nil {
		_, err = io.WriteString(w, after+"\n")
	}
	return err
}

// reportJSON gives the bytes that encoding/json does, which takes twice as long to indent them.
var reportJSON = json.JoinOptions(jsonv1.DefaultOptionsV1(), jsontext.EscapeForHTML(false))

// JSONLines writes each of the report's jobs as one line of JSON, which
// [BigQuerySchema] describes. It leaves out the report's Stats and Problems.
func JSONLines(w io.Writer, r *classify.Report) error {
	return writeInOrder(w, len(r.Jobs), func(b *bytes.Buffer, i int) error {
		defer b.WriteByte('\n')
		return json.MarshalWrite(b, &r.Jobs[i], reportJSON)
	})
}

// writeInOrder encodes n jobs side by side, a few at a time so that a large report is not held twice.
func writeInOrder(w io.Writer, n int, encode func(b *bytes.Buffer, i int) error) error {
	batch := min(1+n/256, 32) // enough to be worth a goroutine, where there are many
	buffers := make([]bytes.Buffer, min(runtime.GOMAXPROCS(0), n))
	for next := 0; next < n; {
		var group errgroup.Group
		for k := range buffers {
			start, end := next, min(next+batch, n)
			next = end
			group.Go(func() (err error) {
				for i := start; i < end && err == nil; i++ {
					err = encode(&buffers[k], i)
				}
				return err
			})
		}
		if err := group.Wait(); err != nil {
			return err
		}
		for k := range buffers {
			if _, err := buffers[k].WriteTo(w); err != nil {
				return err
			}
		}
	}
	return nil
}
